# Model-written ways of asking how things work. They are training data and hold no answers.
- entries: [专线和宽带有什么区别？, line-against-broadband]
  asks: |
    不都是上网吗 一个几百一个几千|专线那个专字专在哪儿|多花十倍的钱拉专线图个啥|一百兆专线比千兆宽带还贵 没道理啊|我这规模用普通的还是用专的|这两样东西我分不清 你给比比|专线是不是就我一家用|跟别人合用的和自己独占的差多少|企业宽带跟互联网专线哪个适合我|用起来能感觉出专线和宽带的差异吗
    专线到底多了啥|宽带便宜那么多 为啥还有人买专线|共享的线差在什么地方|专线是不是智商税|客户不明白两种线路的差价从哪来|通俗讲讲专线跟一般的网|一样的速率为什么分两种卖|专线凭啥卖这个价|独享的那种好在哪里|宽带专线二选一怎么挑
    同是光纤 专线咋就贵那么多|专线比普通网多了什么好处|我用宽带不行吗 非要专线？|这俩到底差哪儿了|独享跟共享用着有啥两样
    专线跟宽带差哪 打个比方|给他讲讲为啥专线贵|专线到底好在哪里
    企业宽带上行也不小 还便宜 为啥要用专线
- entries: [上行和下行是什么意思？, line-symmetric]
  asks: |
    单子上一个50一个300 分别是啥|往外发和往里收的速度还不一样？|你老说上行上行 我听不懂|斜杠前后两个数代表什么|上行跟我有啥关系|哪个数管发东西 哪个管看片|传出去的速度叫什么|下行一千上行才五十是咋回事|我该盯着上行还是下行|带宽还分方向吗
    上行不够会出什么状况|这两个兆数哪个要紧|用大白话解释下上下行|上传那个指标重要吗|客户不懂啥是上行速率|下行大是不是就够了|什么业务吃上行|一上一下两个速率怎么理解
    上行下行都是啥玩意|为啥上传的数比下载小那么多|上行高对我有啥用|那两个速度各管啥|上行是指往外传吗
    上行下行她听不懂 怎么解释|用大白话讲讲上行|上下行打个比方|给我两句话讲明白上行是啥
- entries: [商用宽带和家用宽带有什么区别？, broadband-business-home]
  asks: |
    我家一年才几百 拉到店里不照样使|挂个企业的名头就翻几倍|小卖部用居民那种套餐不成吗|同一根光纤 为啥开公司就得多掏|住家的网搬来做生意会怎样|个人套餐和政企套餐有啥两样|商务版到底商务在哪|办公室就几个人 民用的顶不顶|家里千兆挺好使 单位为何不能照搬|手机套餐送的那条宽带给公司用行不
    企业的网比老百姓的多了啥|门市非得装商业的吗|家宽带二十台电脑会有问题吗|客户觉得商宽就是家宽换个名|做买卖用的和过日子用的网差在哪|商用贵出来的钱买了什么|普通住户那种不能用在铺子里吗|家庭版凑合办公可以吧
    我拉条家里用的不是更省|店里用的和家里用的有啥不同|企业的为啥比住宅的贵这么多|家用的放公司会有啥毛病|商用的比民用的强在哪儿
    商铺用的跟我家里的有什么两样 凭啥贵
- entries: [固定IP有什么用？, line-fixed-ip]
  asks: |
    软件商说得有个不变的地址 那是啥|方案里带的那个IP我用得上吗|IP老变会碍什么事|在外面想连回公司电脑 是不是要公网的|对方要我们报IP加白名单 得办什么|就收个银刷刷网页 要静态的干嘛|地址固定不固定有啥讲究|多花钱买个IP值当吗|什么样的公司才需要外网地址|动态的不能用吗
    公网IP是个什么东西|不带IP的套餐会缺啥功能|专属IP能干什么|那串不变的数字有何用处|客户问固定地址是做啥的|我不懂IP 要还是不要|远程访问NAS需要固定的地址吗|死IP和活IP差在哪
    那个不变的IP拿来干啥|我们小公司要公网地址有用吗|啥情况下非得要固定的IP|没有它会怎么样|带IP和不带IP差在哪
    啥叫固定IP 我们用得着不|软件商说最好有固定IP 有必要吗|固定IP干什么用的
    软件那边说要绑一个不变的地址 这是啥意思|不要固定IP会怎么样
- entries: [可以架服务器做网站吗？, line-ports]
  asks: |
    机房有台主机想让外网打开|公司主页自己托着 你们的线允许吗|小程序后台放办公室能被访问到吗|网页端口是不是被你们屏蔽了|域名解析到这条线上能打开不|对外开个商城要走啥审批|https能直接通吗|想把OA发布到公网|自建站点合不合规|工信部那个登记要不要做
    八零口给放开吗|自己跑个web应用行不行|挂官网之前要报备吗|外面的人能访问我们的内部站点吗|客户要在本地部署网站|搭个论坛放公司里有限制没|开放端口要申请吗|备案你们能代办不
    我想在公司放台机器跑官网|自己的服务器让外头访问 可以不|网站用的端口开不开放|挂网站要不要去登记|拿这条线建站行吗
    80和443给不给开|端口开放吗|web端口能用不
- entries: [支持IPv6吗？]
  asks: |
    新一代的那种地址你们有没有|验收要求必须通v6|下一代互联网协议能用吗|除了v4还给别的地址不|六版的IP给分吗|教育局要求双栈接入|v6前缀给多少位|网站要过IPv6检测 线路行吗|开v6加钱不|客户问有没有第六代IP|只有IPv4还是两种都有|那种很长的新地址支持不
- entries: [有DDoS防护吗？]
  asks: |
    同行雇人打我们网站 你们扛得住吗|之前被大流量灌瘫过 换你们有用不|黑客来搞我们 线路这头拦不拦|有高防吗|被洪水攻击会不会直接封我IP|运营商侧做不做安全过滤|游戏服老挨打 有办法没|异常流量你们能发现并挡掉吗|中病毒你们管不管|有人恶意刷爆带宽怎么办
    防黑的功能带不带|遭CC了你们出手吗|还用另外买防火墙不|被人轰炸服务器有保护吗|客户担心遭到网络袭击|抗攻击能力怎么样
    被人恶意打流量你们给挡吗|遭黑客攻击有没有防的|有人故意把我们网打瘫咋办|线路带不带防御|挨打了你们管不管
- entries: [直播卡顿是什么原因？]
  asks: |
    粉丝老刷卡了卡了 毛病出在哪|我这边看着好好的 观众那头像幻灯片 为啥|伴侣上一直飘红是什么导致的|刷视频飞快 一推流就不行 咋回事|主播嘴型对不上 画面一顿一顿是为什么|播着播着人就定格 根源是啥|OBS提示丢帧 怪网还是怪电脑|带货时画面老转圈是哪儿的毛病|为啥别人播得顺 我就卡成PPT|码率上不去是什么缘故
    直播间不顺畅一般因为什么|千兆的网开播还卡 想不通|帮我分析下播的时候为何老顿|平台提示网络不佳是什么引起的|客户问直播发卡的原因|一上人就卡是怎么搞的
    网不慢啊 为啥一播就顿|观众老喊卡 问题在哪儿|画面一帧一帧蹦是咋了|开播后老是卡壳 怎么回事|直播不顺是网还是手机的事
- entries: [支持哪些直播平台？]
  asks: |
    我在抖音卖货 以后想去淘宝 线还能用不|虎牙斗鱼能推吗|这网是不是跟某个App绑死的|三个号三个平台一块开没问题吧|微信上开播也行吗|京东和多多都要播 可以吗|挑不挑直播软件|一边快手一边视频号 带得了吗|是专门给抖音用的线吗|各家平台通用不
    想全网同步开播|换去别的App播要另外办吗|天猫店播适用吗|只认一家平台还是都认|客户在好几个平台都有直播间 都能用吧|哔哩哔哩上播行不行
    除了抖音别的地方能播吗|几个App一起开播行不|这线播快手也好使吧|限定在哪个平台用吗|淘宝抖音两头播可以不
- entries: [大促期间可以临时提速吗？]
  asks: |
    平常够用 就周年庆那三天想猛一点|一年就两场大的 不想为这个常年买高档|请了大主播来一晚 能单给那晚加速吗|过节冲量时加一下 完了再退回去|有没有按天买的加速包|购物节多开几路 带宽能借几天不|发布会当天要翻倍|弹性带宽有吗 用几天算几天|双十二前后一周想调高|爆单那阵子能应急扩一下吗
    就月底一场活动 短暂拉高行不|临时加的那几天咋算钱|高峰季提上去 淡了恢复原样|客户做专场要短期加量|秒杀夜能不能多放点上行|只要一个周末的大带宽
    就搞活动那两天加点速 行不|过节卖货时临时给大点带宽|只在大场那天提一下咋收费|活动完了能再调回来吧|促销那周想多要点上行
    考试那几天能临时提一下速吗|平时小带宽 有活动那两天加大行不行|只在那几个小时提速可以不
- entries: [AP是什么？, wifi-what-is-ap]
  asks: |
    顶上那个白色圆盘是干嘛的|清单里这两个字母我看不懂 AP|你写的接入点是个什么玩意|像烟感一样贴天花板的东西有啥用|那个发信号的小碟子跟路由器一回事吗|面板AP是啥东西|为什么不用路由器要用这个|AP几台几台的 指的是什么|这个设备是放大信号的吗|方案里那几个吸顶的起什么作用
    啥叫无线AP 解释一下|AP和WiFi是什么关系|我只认识路由器 AP没听过|客户问AP是个啥|装房顶的那种盒子跟家里的有啥不同|AP全称是什么 管什么的
    你说装几个AP 那是啥|AP跟我家那路由器差在哪|天花板上装的那玩意儿是干啥的|啥是无线接入点|为啥非得用AP
- entries: [可以设置访客Wi-Fi吗？, wifi-guests]
  asks: |
    来谈事的人老要密码 又怕他们摸到共享盘|顾客蹭网别影响我收银 能隔开吗|前台给外人一个单独的热点名|供应商来了连网 不能让他碰到财务电脑|自己人和外人各连各的|能搞两个WiFi名字吗 一个对内一个对外|候诊的病人上网跟医生的分开|给食客用的那个能限个速不|面试的人来只让上外网|家长连的和老师连的不要混一起
    公用的和内部的互不相通做得到吗|客用网络单独设一个|陌生人连上会不会看到公司文件|大堂开放一个免费无线 办公的另算|客户想把来宾的网独立出来|不想把办公密码告诉客人
    给客人单开个无线 别跟我们混着|外来的人上网碰不到内部资料吧|顾客和店员各用一个网行吗|来访的能不能只给个临时WiFi|客人用的网能单独限一下吗
    标准款能不能把访客和员工分开|不想让病人跟我们的电脑用同一个网|学员的网和办公的要隔开|候诊区的WiFi单独一个行吗
    想给顾客开个WiFi|客人的网能单独限速吗|能给每个客人限个速不|客用和自己用的能分开吧
- entries: [Wi-Fi有死角怎么办？, wifi-dead-spots]
  asks: |
    老板那屋门一关就没网|走到走廊尽头就剩一格|包厢里客人总说搜不到无线|承重墙厚 后头那间能照顾到吗|装完要是还有地方连不上 你们返工不|茶水间和楼梯口没信号|离路由器远一点就断|会议室在拐角 无线够不着|地下室收不到WiFi|能做到哪个旮旯都满格吗
    二楼阁楼信号上不去|后厨那块一直没无线|玻璃隔间多 信号会被挡吗|边边角角覆盖不到咋整|客户怕有些工位没信号|屋子狭长 最后头搜不着
    最里头那屋老没信号 能解决不|隔了两堵墙还连得上吗|装好后有地方收不到咋办|犄角旮旯都能有网吗|拐个弯无线就没了
    仓库那头一点信号都没有|顾客老说试衣间没网|三楼客房基本连不上|财务室隔着两道门 无线时有时无|最烦的就是洽谈室没WiFi|器械区那边搜不到无线 会员有意见|后院完全没覆盖|靠里的工位只有一格信号|楼上的教室收不到|一进包房手机就没网了|路由器放前台 里头诊室够不着|走廊两头信号弱得很
    那间屋是铅墙 里面能收到WiFi吗|墙特别厚 信号穿得过去不|老房子石头墙 屋里没网|中间隔着承重墙 那边能有信号吗|冷库里面收得到无线不
    最里头那几间一格信号都没有|门一关就断网|更衣室和仓库连不上
    楼上一点信号都没有|后面仓库收不到无线|靠里的包间连不上|三楼的客人老说没网|隔了一道墙就剩一格|地下室没有WiFi|走廊尽头那几间信号特别差
    只有一层有无线 别的楼层没有|客休区WiFi很差|老板那层一直用流量
- entries: [手机上能看监控吗？, camera-phone-view]
  asks: |
    我常年在外跑 想随时瞅一眼店里|躺家里能盯着员工干活吗|旅游的时候能看到仓库情况不|三家分店想在一个屏上切着看|我老婆的手机也能登吗|装个软件就能看现场吧|人在国外打得开画面吗|不去机房能翻昨天的录像吗|平板上能不能看|微信里能直接瞧摄像头吗
    总部想远程巡店|隔着几百公里能看实时的不|合伙人几个都想看 能分享吗|苹果手机有客户端吗|客户想出差时查看厂里|掏出手机就能看到铺子吗|不在现场怎么看画面|下班后想看看门口有没有人
    我不在店的时候能从手机瞧见吗|在老家也能看厂里的画面？|几家铺子一个手机全看得到不|能让我儿子也登上看吗|外出时能翻回放不
    想在总部统一看所有店|手机上能随时看吧|老板想在家看厂里
- entries: [原来的摄像头还能用吗？, camera-reuse]
  asks: |
    墙上已经挂了八个 不想拆了重买|前年装的那批探头认不认|淘宝买的小米的能连你们云吗|上个租户留下的监控可以接着使吗|宇视天地伟业的行不行|挑不挑摄像头牌子|几个不同厂家的混着能一起接吗|老式模拟的头能上云不|非得换成你们家的机器才行？|现有那套监控会不会白瞎
    只买存储 镜头用我自己的|TP和乐橙的支持吗|旧枪机能对接平台吗|手里有一批摄像机 想直接用|客户已有监控 不想重复投资|原先别家装的头兼容不
    店里早先装的几个头还能接不|别的牌子的探头你们收不收|不想换掉现在的摄像头|旧监控直接连你们的云行吗|我自己买的摄像机能用吧
    原来是海康的 能直接接不|现成的探头能用上吗|老摄像头不换行不行
    前两年买的大华 能直接连你们平台吗|老的二十几个头不想换 能上云不
- entries: [报价包含摄像头吗？]
  asks: |
    这个数是连机器带服务还是光服务|交了这钱 探头你们带来吗|那几个头是不是还得我另掏|单子上怎么没看到摄像机的钱|套餐里配不配镜头|是全套都给还是只给云空间|拍摄的设备谁出|月费里含硬件不|我一个摄像头都没有 这价够装起来吗|八路的价格带八个头吗
    监控器材另计吗|办了就白给摄像头？|机子要我自己去买吗|前端设备在不在报价内|客户以为探头也包了 对吗|摄像头的钱算进去没有
    这价里带不带探头|摄像头是你们给还是我买|机器的钱另算吗 我说摄像头|交这些钱就连摄像头都有了？|头要不要另外买
    摄像头是白给的还是要买|月费里带不带探头|她以为机器是送的|头是你们出还是我出
    探头是你们一起提供吗|摄像头你们管给不
- entries: [云端录像安全吗？, camera-privacy]
  asks: |
    店里的画面放别人服务器上 我不踏实|别哪天我家视频被发到网上去|你们后台的人是不是想看就看|美容院有顾客隐私 传出去就完了|账号被盗了录像不就全曝光|车间工艺是机密 上云会不会漏|新闻里摄像头被破解 你们的会吗|会不会拿我的视频去卖|外人有办法偷瞄吗|谁看过录像有没有记录
    孩子的画面不能外传 能保证吗|云盘里的东西牢靠不|同行能不能弄到我的监控|数据存在你们那放心吗|客户顾虑视频被第三方看见|传输中会被截获吗
    视频放你们那会不会让人瞧了去|我的监控别人能不能偷着看|传到云上漏出去咋办|你们内部的人看得到不|存网上靠得住吗 怕泄密
    你们的人看得到我的录像不|孩子的视频传上去安全吗|怕画面流出去
    数据安全|录像的隐私保护
    视频放你们那儿 会不会被外人看到|你们后台的员工能调出来看吗
- entries: [断网或停电时还能录像吗？]
  asks: |
    贼进来先把闸拉了 还有画面吗|我们这儿夏天老限电 监控咋办|宽带掉了那半小时是不是空白|晚上关总电源 摄像头还拍不|网一断云上不就啥也没有了|线路故障时录的东西存哪儿|来电来网以后能把缺的续上吗|离线状态下还在录吗|光纤被挖断那天的视频找得回不|电没了已经传上去的会丢吗
    没信号的时候会漏录吗|要不要配UPS才能一直录|电和网都断了监控还管用吗|网络不通期间有没有本地缓存|客户问掉电后录像情况|断一会儿网录像会缺一段吗
    停了电还拍不拍得着|网掉了那会儿的画面还有吗|没网没电是不是就录不成了|断网那阵的录像事后补不补|被人断了电监控还有用吗
- entries: [云存储和本地硬盘有什么区别？, camera-cloud-local]
  asks: |
    店里有个主机存着呢 何必月月交钱|插张卡也能录 你这个多了啥|存网上比存自己屋里好在哪儿|两T的盘才几百 云的意义是什么|放云里和放机器里哪个保险|已经能回放了 上云不是多此一举|录像搁你们那和搁我这有啥两样|传统录像机有什么短板|云录像值得买吗|不上云光用硬盘会有啥风险
    云端和本机二选一怎么选|有了云还要不要硬盘|为啥推荐云存不推荐刻录机|存盒子里不是一样看|客户不理解为什么要存到云上|线上存和线下存比一比
    我有硬盘存着 要云干啥|存云里比存卡里好在哪|录像机不也能存吗 为啥多花钱|云上存和自己存差别大不|上云有啥必要
    硬盘和云到底哪个好|本地存不一样吗
- entries: [录像可以下载导出吗？, camera-playback]
  asks: |
    派出所让我交一段视频 怎么给他|跟顾客扯皮 想把那几分钟发给他看|打官司要用 能弄成文件吗|上上个月的事 现在还翻得出来吗|只存七天 第八天是不是就没了|重要的片段想永久留着|能转存到我自己的硬盘不|保险公司要事发时的画面|过了期限花钱能恢复不|视频能剪下来发微信吗
    被冲掉的录像有办法找回来吗|想备份一份到本地|能把云上的片子取下来吗|存满了旧的是不是自动清掉|客户要把某天的监控拷走留证|时间久了的还调得到不
    想把一段录像弄下来给警察|过了天数的视频还能要回来不|监控能存到我电脑上吗|早先的录像被盖掉了能找吗|怎么把画面拷出来当证据
- entries: [How long does installation take?]
  asks: |
    What is the lead time|If we sign today when are we online|How many weeks to get the fibre in|When would the engineer come and connect us|How long is the wait after ordering|We open soon, will it be up and running|What is the delivery time for the circuit|How soon can you hook us up
- entries: [Is there an installation fee?]
  asks: |
    Is that the all-in price|Any surprises on the bill|Is VAT on top of that|Do we pay for the engineer's visit|What is this one-off charge|Is there a connection or activation cost|Anything else to pay besides the monthly rate|Is the figure before or after tax
- entries: [What documents do I need to sign up?]
  asks: |
    What do you need from us to open the account|Which papers should I bring|Do you need my passport or ID|Is the company seal required|What certificates must we submit|Do you need our company registration|What forms do we fill in
- entries: [What is the minimum contract term?]
  asks: |
    How long are we tied in|What is the shortest commitment|Is there a lock-in period|Can we do six months only|Must we commit for two years|Is there a rolling contract|How many months do we sign for
- entries: [Can I cancel early?]
  asks: |
    What if we close down halfway through|What does it cost to get out of the contract|Can we walk away after six months|Is there a termination charge|Do we owe the remaining months if we leave|Can we break the agreement|What if we pull out before it is up
- entries: [Can you issue a VAT invoice?]
  asks: |
    Finance needs an official receipt|Can we claim the tax back|Will we get something for our books|Do you give special fapiao|I need to expense this|Can you bill it in our company name
- entries: [How can I pay?]
  asks: |
    Can we wire the money|Is WeChat or Alipay OK|Do you take cards|Is it billed monthly or annually|Can we set up direct debit|Where do we send the money|Must we prepay the whole year|How do we settle the bill
- entries: [Who do I call if the line goes down?]
  asks: |
    What if the internet dies at 2am|How quickly does someone come when it stops working|Is anyone on duty at weekends|How do we report a problem|How long until service is restored|What is your after-sales support like|Who helps when we lose connection
- entries: [Can I move the line to a new address?]
  asks: |
    We are changing premises next year|Can you transfer it to another building|What happens if we move offices|Is there a charge for shifting it to a new site|Can the service come with us
- entries: [Can I upgrade the bandwidth later?]
  asks: |
    Can we start small and scale up|What if it is not enough once we hire more people|Can we go to a higher tier mid-contract|Is it easy to bump the speed|Can we add capacity afterwards|Can we switch to a bigger package
- entries: [What is the difference between a leased line and broadband?]
  asks: |
    Why is dedicated so much dearer than ordinary internet|Is a private line worth the money|What do I gain from a leased line|Would normal broadband not do the same job|How does DIA compare with business fibre
- entries: [Will there be downtime when we switch carriers?]
  asks: |
    Will we be offline while changing provider|Is there a gap between the old line and the new|Can you migrate us without disruption|We cannot afford to stop during the changeover|How long is the outage when we move over to you
- entries: [That is too expensive]
  asks: |
    That is more than we can afford|Any room on the price|That seems steep|Can you knock something off|Is that your best offer|Any promotions running|It costs a lot more than I expected|Can you go lower
- entries: [How long is the equipment warranty?]
  asks: |
    Who pays if the modem dies|Is the hardware covered|Will you swap a dead access point for free|How many years is the kit guaranteed|Do we pay for repairs to your devices
- entries: [office-any-complaint]
  asks: |
    租户天天抱怨网不好|员工对网络意见很大|同事都在吐槽公司的网|老板对现在的网很不满意|办公网三天两头被投诉|大家都说网没法用
- entries: [camera-buy-own]
  asks: |
    他说摄像头自己去网上买|头我们自己解决
    摄像头找本地安防装 存储用你们的
    我自己网上买摄像头 能接你们的云吗|头自己买便宜 可以吧
- entries: [wifi-handover]
  asks: |
    串了好几台路由 来回切
    一屋一个路由器 走到哪都要重连|从一楼到三楼得换好几个WiFi|想整成一个名字 不用来回切
- entries: [wifi-ap-mounting]
  asks: |
    吊顶不让动 AP能装侧墙吗|不能往顶上装怎么办
    石膏板吊顶挂得住吗|层高五六米还能吸顶吗|工业风裸顶怎么装AP|AP长什么样 好不好看|怕装上去太丑|铝扣板的顶能装不|顶太高了信号下得来吗|吸顶的那个会不会很突兀
- entries: [stream-data-runs-out]
  asks: |
    一直用5G播 每月下旬就被限速
- entries: [line-more-ips]
  asks: |
    还差两个IP怎么补|自带一个 另外几个咋办|想要十几个IP可以吗|IP包怎么加|多要的地址从哪儿出|几家租户都要IP 够分吗|要八个IP怎么配|不够的IP能另外买不
    要两个固定IP 这款只带一个怎么办|加白名单得两个地址 不够咋办
- entries: [line-failover]
  asks: |
    主用的断了会自己切过去吗|能自动切换吗|切换要多长时间|备线怎么接才能自动顶上|需要买什么路由器才能双线|断线后是手动换还是自动
- entries: [wifi-mix-old]
  asks: |
    原有的华为AP想接着用|旧的几个AP能利旧不|现有无线设备可以保留吗|前几年装的AP还用得上吗|别家装的AP能接到你们系统里不|老的不拆 再补几个新的行吗
- entries: [wifi-tenants]
  asks: |
    各家之间不能看到对方的电脑|不同公司的打印机别串了|入驻的团队要各自隔离|每个工作室独立一个网可以吗|怕别家的人进到我们的共享
    员工走了还能连公司WiFi怎么办|离职的人能不能自动连不上|不想每次有人辞职就改密码|只让在职的人连可以不
- entries: [who-lays-cables]
  asks: |
    网线是电工布还是你们布|穿线的活谁干|布线归你们还是归装修|弱电这块谁负责
- entries: [many-bills]
  asks: |
    三家店三个运营商 交费都交乱了|想把几家店的网归到一家|每个月给各店交网费很麻烦|几个门店想统一换成一家的
- entries: [camera-more-viewers]
  asks: |
    我和老婆还有会计都能看吗|三四个人能一起用不|儿子在外地也想看|几个人看是不是得多交钱
- entries: [camera-part-time]
  asks: |
    只在有动静的时候录能便宜吗|移动侦测才录是不是省钱|只录上班那几个钟头 能少点不|不用全天录 价格能降吗
- entries: [camera-turnkey]
  asks: |
    摄像头和布线你们管不管|监控设备连施工都能做吗|整套监控你们能装不
- entries: [stream-use-existing]
  asks: |
    刚学直播 用不用单独拉网|店里有网 直播还要另装吗
    门市现在的网够不够直播|店里这条网播得动吗
- entries: [wifi-ap-power]
  asks: |
    装AP要另外布电线吗|AP用电池还是插电|点位上要不要预留电源
- entries: [wifi-block-apps]
  asks: |
    上课的时候能把抖音禁了吗|能不能让员工上不了购物网站|孩子的网能定时断吗|可以屏蔽视频软件不
- entries: [wifi-per-room]
  asks: |
    小会议室要不要各装一个|六个隔间得装六个吗|两间房共用一个AP行不行
- entries: [wifi-mixed-grades]
  asks: |
    会议室上高密 别处用标准 可以一起用吗|一楼用旗舰二楼用普通的行吗|两种AP混着配有问题不
- entries: [wifi-warehouse-drops]
  asks: |
    仓库里扫码老是掉线|拣货的设备进了货架就断|库房深处扫不上码
- entries: [office-lan-speed]
  asks: |
    剪辑从NAS拉素材要多大的网|内部传图慢 换宽带有用吗
- entries: [old-contract-lookup]
  asks: |
    她不清楚电信的合同哪天能退|怎么知道原来那家有没有自动续|旧合约的到期日怎么查
- entries: [installation-late]
  asks: |
    说好周一装 周三了还没来|等了十天还没开通|装维一直没联系客户
- entries: [sign-long-pay-short]
  asks: |
    签两年但是按年付可以不|合同两年 钱一年一给|签三年能月付吗
- entries: [router-setup]
  asks: |
    路由器那些谁来设置|装完你们帮着连好吗|收银机师傅给连上网不
- entries: [camera-private-rooms]
  asks: |
    老人的房间里可不可以装|房间里装摄像头合适吗|卧室能装不 家属要求的
- entries: [camera-4g]
  asks: |
    有没有用手机卡传的方案|点位太散 用4G的行不行
- entries: [camera-gaps]
  asks: |
    回放老是缺一段|昨天下午的录像找不到 别的都有
- entries: [camera-many-viewers]
  asks: |
    过年十几个人同时看会卡吗|很多主人一起看 带得动不
- entries: [buy-ahead]
  asks: |
    半年后可能扩到四十人 现在就配大的吗|直接上五百还是先两百
- entries: [is-it-the-network]
  asks: |
    能确定是网的毛病吗|电脑用了好多年 会不会是它的原因|这是不是网络造成的
- entries: [uplink-guaranteed]
  asks: |
    晚上别人用得多 我的上行会掉吗|上行是独享的不
- entries: [old-modem]
  asks: |
    墙上原来的光猫能直接用不|有现成的猫就不用交安装费了吧
- entries: [ours-not-as-promised]
  asks: |
    去年你们的人装的 说随便用 现在卡得不行|就是找你们办的 根本不够用
- entries: [supplier-gone]
  asks: |
    之前的宽带公司跑了 没人管|小运营商倒了 网突然停了
- entries: [stream-flicker]
  asks: |
    播的时候灯光一闪一闪的|画面上有条纹在动
- entries: [line-cross-network-slow]
  asks: |
    晚间和跨网访问质量不好|移动的线访问电信的系统慢
- entries: [stream-getting-started]
  asks: |
    直播得用多大的网啊|要搞直播 网这块怎么整
    从没播过 网络上要准备些啥|想开播 问要装什么网|一个人一部手机 怎么弄最省
- entries: [modem-placement]
  asks: |
    光猫能塞柜子里吗|猫放收银台下面行不行
- entries: [stream-priority-forwarding]
  asks: |
    推流优先到底有没有用
- entries: [camera-view-log]
  asks: |
    调阅有记录是啥意思|怕员工私下翻录像
