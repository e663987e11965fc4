# Model-written ways of objecting, stalling and citing a rival. They are training data and hold no answers.
- entries: [home-is-cheaper]
  asks: 我闺女家的宽带才几十|家里装的一个月五六十 你这翻倍|住家的那么便宜 店里为啥贵|我自己家千兆才一百出头|给我办个家用的就完了|小区里的宽带一年才五百
- entries: [same-price-why-switch]
  asks: 价钱都差不多 我折腾啥|又没便宜到哪去 不想换|就差一两百 犯不着|一样的价我还不如不动|省这点钱不够麻烦的|老板原话是没差多少就别换了
- entries: [dearer-than-now]
  asks: 比现在每个月多交好几十|换你们的还更贵了|我现在才交一百 你要两百|算下来比原来还高|不省钱反而加钱
- entries: [just-selling]
  asks: 你不就是想让我多掏钱吗|是不是故意说不够 好卖贵的|你们卖宽带的都这么说|又想骗我升级|别忽悠我
- entries: [upgraded-in-vain]
  asks: 去年刚升到千兆 屁用没有|提速的钱白花了|之前听你们同行的加了带宽 还是那样|花钱升过级 没一点改善 一提就来气|换了贵的套餐照样连不上
- entries: [wants-biggest]
  asks: 老板指名要最贵的那个|他说直接上顶配|认准了带宽不够 要最大的|别省 给我来最好的
- entries: [barter]
  asks: 他想拿几张健身卡顶网费|用餐券抵行不行|给你们免费住几晚 网费免了|拿茶叶换可以不|想用储值卡抵一部分
- entries: [pay-later]
  asks: 得先装 钱等甲方结了再给|我司付款方式是月结三个月|先用着 年底一起算|款下来再付行不|货卖了再交钱|能不能装完过俩月再付
- entries: [longer-price-shorter-term]
  asks: 想签两年拿三年的价|只签一年 价格给我按长的算|按月交能不能也是年付那个价|年限短点 单价别涨
- entries: [will-refer-for-discount]
  asks: 便宜点 市场里的人我都介绍给你|给个好价 我带几家一起|你少收点 我帮你打广告|我认识的老板多 给我优惠不亏
- entries: [match-or-leave]
  asks: 不打折就找移动了|你们要是贵太多 我不好跟上面说|不行我就用联通的|做不到这个数就给别人做|价格下不来就换人
- entries: [not-worth-for-small-shop]
  asks: 我得卖多少个包子才够交网费|小摊哪用得着这个|一天流水才几百|就一个小门脸 不值得|挣的还不够交月租的
- entries: [business-is-bad]
  asks: 今年少招了不少学生|现在生意淡得很|最近单子少 不敢花钱|这两年不景气|店都快撑不住了|行情不好 利润薄
- entries: [others-object]
  asks: 业委会的人觉得物业乱花钱|他老婆觉得没必要|两个合伙人意见不一致|老爷子在旁边说浪费钱|财务那边有意见|股东里有人不同意|家长委员会反对
- entries: [lucky-day]
  asks: 他要看个吉日才让装|得等农历初六|找人算了日子再施工|这几天不宜动工
- entries: [can-you-guarantee]
  asks: 不好使咋办 你负责？|你保证管用吗|要是跟你说的不一样呢|没效果能不能退钱
- entries: [wants-to-visit]
  asks: 想去用过的同行那儿瞧瞧|能不能带他去现场看一家|给个电话我问问人家用得咋样|有没有地方能看到实际效果
- entries: [split-in-stages]
  asks: |
    先上一半 剩下的明年|能不能先弄重点区域|分两步走行不|先拿一个店做 好了再推开
    钱不够 先装要紧的 别的以后再说|先做大门和库房 其他缓缓|分期建设行不行
- entries: [price-valid-until]
  asks: 下个月签还是这个价不|这价能保留多久|等我们批完价格会不会变|优惠过期吗
- entries: [cheaper-tier-exists]
  asks: 有没有几十块一个月的|有没有九十几的那种|再便宜的还有吗|他问有没有更低的档
- entries: [bottom-price-ultimatum]
  asks: 抹了零今天就签|你给个底价 行就办|再少两百马上定|一句话 最低多少|这个数能做现在就交钱
- entries: [many-shops-discount]
  asks: 另外几个点都做的话什么价|多装几个能便宜不|凑够十个有优惠吗|几家店一起办给打折不|数量多了单价能降吧|其他分店也给你 价格怎么说
- entries: [someone-paid-less]
  asks: 隔壁档口办的就比这便宜|他说邻居用你们的才这个数|朋友装的同款少一百|别人都是那个价 为啥我贵|对门说你们给他打了折
- entries: [business-uncertain]
  asks: 厂子能开几年都不好说|店能不能撑过今年还两说|不知道这地方还能待多久|万一做不起来呢
- entries: [too-much-hassle]
  asks: 换一次太费劲了|嫌麻烦不想弄|一堆设备要重新设 懒得换|没工夫折腾这个
- entries: [make-do]
  asks: 卡就卡点吧|现在的将就能用|忍忍就过去了|也不是天天卡 算了
- entries: [wants-smaller]
  asks: 她觉得小的那个就够了|用不着这么大的 给我低一档|先来个最小的试试|他嫌配置高了
- entries: [wants-it-in-writing]
  asks: 这些能写到合同里不|得白纸黑字写上|你答应的要落在纸上|口头说的不算 要盖章
- entries: [just-tell-me]
  asks: 你就说我该装哪个|别整那些听不懂的|我啥也不懂 你定吧|直接告诉我选啥
- entries: [is-this-genuine]
  asks: 你真是运营商的？|不会是骗钱的吧|你是正式员工还是代理
- entries: [old-customer]
  asks: |
    我用你们十来年了没点优惠？|老用户有啥照顾|公司号码全是你家的 给点面子
    都老客户了 总得意思一下|用了这么久不给点优惠|老主顾加个业务还收原价？
- entries: [paying-upfront]
  asks: 一下交一年拿不出|年付压力太大|不想先给那么多钱
- entries: [rival-gifts]
  asks: 移动还送一堆手机卡|那边办专线送话费|联通说送半年|人家送摄像头 你们呢|对手搭了个电视
- entries: [rival-friend]
  asks: |
    他外甥在联通上班 不好意思换|表哥就是电信的 抹不开脸|现在的网是朋友给办的|有个亲戚干这行 得照顾|跟移动的经理是老同学|碍于人情不好动
    朋友也是做这个的 在找他|有熟人想接这个活 不好拒绝
- entries: [rival-three-quotes]
  asks: 想再问问电信的价|他要再对比一下别家|单位要求三家报价|还得看看移动怎么说|等联通报完再比|让我等着 他再比比
- entries: [rival-retention]
  asks: |
    电信知道了 马上给他降了|原来那家听到风声来降价|老运营商为了留人给了低价|那边一听要走就打折
    原来那家说续约给他降不少|现在的运营商答应降价留他|老东家给了续约优惠
- entries: [rival-local-installer]
  asks: 街上修电脑的说他能装|他找了个熟的电工报价|本地安防店全包更便宜|装修公司说顺手就做了
- entries: [rival-second-tier]
  asks: 有个小运营商百兆独享才一千来块|代理商的专线价格低一大半|不知名的公司报价很低还送IP|二级的线便宜好多
- entries: [rival-chosen]
  asks: 人家已经跟电信签了|被移动抢了|晚了一步 别家装完了
- entries: [ask-the-technician]
  asks: 得让我们IT看看|等网管回来评估|他让信息科把把关|让懂的人看下方案
- entries: [after-the-holiday]
  asks: 过了年再装|等国庆以后|节前不弄了|下半年再看吧|过完中秋再说
- entries: [wait-and-see]
  asks: 等这茬庄稼收了再说|等这批货出了手再定|想看看报名情况再决定|等旺季过了再装|等新版本发了再签|大促忙完再弄|看下个月生意咋样再说|等订单定下来再办|等开学看人数
- entries: [boss-away]
  asks: 大老板在外地没回|分管领导出差 下月才开会|老板旅游去了|说了算的人这周不在
- entries: [tender]
  asks: 国企 超过一定金额要招标|得走政府采购|这个数要公开比选|要按招投标流程来|集团规定必须招采
- entries: [next-years-budget]
  asks: 今年估计排不上了|先报个价做明年预算|只能放到明年|等明年经费
- entries: [sign-at-expiry]
  asks: 说好快到期再签|等那边合同结束前再办|到期了再找你|先口头定下 到期换
- entries: [reported-upward]
  asks: 还要走集团审批|报到总部了 等批|流程得走一个月|在等领导签字|已经提交上会了
- entries: [busy-now]
  asks: 这几天忙死了别来|月初忙 过了十五再说|正忙着呢 回头聊|最近没空见你
- entries: [changed-mind]
  asks: 他又说算了不装了|本来定了 今天反悔|领导给否了|突然说不做了
- entries: [premises-not-ready]
  asks: 房子还在装 装完再说|场地没定下来|等搬过去再办|新店还没交房
- entries: [drilling]
  asks: 刚装完修 不想打洞|能不能别走明线|墙不能动
- entries: [special-group-price]
  asks: 我们是微利单位 有没有照顾|有公益价没得|民办学校能按教育行业优惠吗
- entries: [procurement-cut]
  asks: 采购说按惯例得再降几个点|不砍一刀流程过不了|他们要求在报价上再下浮
- entries: [all-the-same]
  asks: 你们这些运营商没一个好的|都是装前一套装后一套|说得都好听
- entries: [own-workaround]
  asks: 他说快递硬盘也能解决|大不了派人送过去|慢点就慢点 挂一晚上呗
- entries: [wait-for-prepaid]
  asks: 那边还有几百块没用完 用完再换|预存款还剩不少
- entries: [wait-for-grant]
  asks: 在等政府补贴|让我先给报价 她去申请经费|拨款到了才能办
- entries: [ask-the-family]
  asks: 要等孩子周末回来再定|老人家说得问儿子|让闺女帮着看看
- entries: [price-rises-later]
  asks: 明年不会涨吧|第二年还是这个价不|别到时候翻倍
