# Model-written visits, each message with a large model's reading of it, for `benchmarks.compare`.
# The model gave its commands as objects, and a script rewrote them as rows. `{}` was not put to the model.
tea-merchant-spring-livestream:
  - say: "刚到茶城二楼的云芽茶行，老板娘自己在抖音卖茶，两台手机同时播，用的是家里迁过来的电信宽带，晚上八点以后老掉帧。"
    read: '{"commands":[["raise","live_streaming"],["give","devices",2,"两台手机同时播"],["give","carrier","telecom","电信宽带"],["note","complaint","晚上八点以后老掉帧"]],"look_up":["家庭宽带晚高峰直播掉帧原因"],"notes":[["note","customer","云芽茶行"],["note","address","茶城二楼"],["note","trade","抖音卖茶"]]}'
  - say: "她说：“春茶下来我侄女也过来，再加一台手机播视频号。画面1080就行，别给我整太贵的，一个月四五百顶天了。”"
    read: '{"commands":[["give","devices",1,"再加一台手机播视频号",{"operation":"add"}],["give","resolution","1080p","画面1080就行"],["give","budget",500,"一个月四五百顶天了"]],"look_up":["以后可以升级带宽吗"],"notes":[["note","later_plan","春茶下来我侄女也过来"]]}'
  - say: "她问现在的宽带也写着300兆，凭啥你们50兆的反而贵。帮我想两句她听得懂的"
    read: '{"commands":[["give","current_mbps",300,"现在的宽带也写着300兆"],["ask","knowledge","上行和下行的区别 直播宽带和家用宽带区别"],["help","draft"]]}'
  - say: "听进去了。按年交能比按月省多少？安装费也算上"
    read: '{"commands":[["ask","quote"]]}'
  - say: "老板娘还在磨，说隔壁铺子装的时候送了两个月。我没答应，只说回去问问。这个怎么回比较好"
    read: '{"commands":[["ask","too_dear","能不能送几个月 赠送优惠"],["help","draft"]]}'
  - say: "谈妥了，直播宽带50M，年付，原价。给我写个确认的微信发她，让她把营业执照准备好。"
    read: '{"commands":[["choose","直播宽带 50M"],["prefer",{"payment":"yearly"}],["accept"],["help","confirmation"]],"look_up":["办理需要什么资料"]}'
auto-parts-factory-line-switch:
  - say: "恒达汽配，厂子在下面镇上，今天见的是信息科周科长。现用联通100M专线，一个月4200，11月底到期。ERP和MES都在厂里机房，主机厂要远程连进来下单。"
    read: '{"commands":[["raise","leased_line"],["give","carrier","unicom","现用联通"],["give","current_mbps",100,"100M专线"],["give","current_fee",4200,"一个月4200"],["give","contract_months_left",11,"11月底到期"],["prefer",{"region":"乡镇"}]],"look_up":["远程访问服务器要固定IP吗"],"notes":[["note","customer","恒达汽配"],["note","other","ERP和MES都在厂里机房，主机厂要远程连进来下单"]]}'
  - say: "周科长原话：去年门口修路把光缆挖断，停了大半天，被主机厂罚了三万。价钱是其次，再断一回我这个位子就没了。"
    read: '{"commands":[["affirm"],["note","complaint","去年门口修路把光缆挖断，停了大半天，被主机厂罚了三万"],["ask","knowledge","光缆挖断 双路由 备份线路 故障保障"]]}'
  - say: "精品专线按乡镇的价，一年、两年、三年的都列一下，我给他看"
    read: '{"commands":[["ask","product",{"products":["精品专线 100M"],"months":[12,24,36]}]]}'
  - say: "他担心换了之后IP变了，主机厂那边白名单要重新报，走流程得两个星期，这期间不能断。割接怎么跟他讲？"
    read: '{"commands":[["ask","knowledge","转网IP变更 白名单"],["ask","knowledge","割接会不会断网 新旧线路并行"]],"look_up":["什么时候开始计费"],"notes":[["note","other","主机厂那边白名单要重新报，走流程得两个星期，这期间不能断"]]}'
  - say: "财务总监也过来了，说三年太长，最多签两年，月费做到3100今天就能上会。这个价我能不能接？"
    read: '{"commands":[["prefer",{"contract_months":24}],["price",{"amount":3100,"months":1,"requested":true,"words":"月费做到3100今天就能上会"}],["help","floor"]]}'
  - say: "那就两年，按3100报。整理一份给他们上会用的方案，把跟现在比一年省多少写上。"
    read: '{"commands":[["prefer",{"contract_months":24}],["price",{"target":{"product":"精品专线 100M"},"amount":3100,"months":1,"requested":false,"words":"按3100报"}],["help","draft","上会方案 双路由 可用率 割接"],["ask","quote"]]}'
noodle-shop-broadband-swap:
  - say: "扫街，一家兰州拉面，想换宽带"
    read: '{}'
  - say: "现在用移动的，一个月130，中午扫码付款转圈，美团的单也漏过。店里一台收银机一个出单机，客人也连wifi"
    read: '{"commands":[["give","carrier","mobile","现在用移动的"],["give","current_fee",130,"一个月130"],["note","complaint","中午扫码付款转圈，美团的单也漏过"]],"look_up":["收银和顾客Wi-Fi分开"],"notes":[["note","other","一台收银机一个出单机，客人也连wifi"]]}'
  - say: "老板：能不能比我现在的还便宜点嘛"
    read: '{}'
  - say: "100M和300M差在哪，简单说"
    read: '{"commands":[["affirm"],["ask","product",{"products":["商铺宽带 100M","商铺宽带 300M"]}]]}'
  - say: "他说原来那条还有两个月才到期，不想交两份钱"
    read: '{"commands":[["give","contract_months_left",2,"还有两个月才到期"],["ask","knowledge","原来的合同没到期怎么办"]],"look_up":["什么时候开始计费"]}'
  - say: "定了商铺300M按月交，下个月20号以后再装。头一个月连安装一共收多少"
    read: '{"commands":[["choose","商铺宽带 300M"],["prefer",{"payment":"monthly"}],["accept"],["ask","quote"]],"look_up":["什么时候开始计费"],"notes":[["note","next_step","下个月20号以后再装",{"due":"2027-01-20"}]]}'
architecture-studio-new-office:
  - say: "朋友介绍的客户，一家建筑设计事务所，下月搬到创智大厦12楼，面积420平，35个人，两间会议室，网络和无线都还没着落。下午去见行政主管林小姐，我该先问哪些？"
    read: '{"commands":[["raise","office"],["give","area_m2",420,"面积420平"],["give","users",35,"35个人"],["give","carrier","none","网络和无线都还没着落"],["help","advice","新办公室网络和无线覆盖首次拜访问什么"]],"notes":[["note","trade","建筑设计事务所"],["note","address","创智大厦12楼"],["note","deadline","下月搬到创智大厦"],["note","other","两间会议室"],["note","next_step","下午去见行政主管林小姐",{"due":"2026-12-30"}]]}'
  - say: "问回来了：每人一台电脑一部手机，每天往云盘传图纸，单个文件一两个G，每周跟甲方开三四次视频会。有台NAS，出差的同事要从外面访问。装修队已经把网线布到吊顶了。"
    read: '{"commands":[["give","video_meetings",true,"每周跟甲方开三四次视频会"],["give","static_ips",1,"有台NAS，出差的同事要从外面访问"]],"look_up":["全光办公套餐 500M","PoE交换机 8口","外网访问NAS"],"notes":[["note","other","每人一台电脑一部手机，每天往云盘传图纸，单个文件一两个G"],["note","other","装修队已经把网线布到吊顶了"]]}'
  - say: "林小姐刚发的微信：\n老板看了下，说网费加无线一个月控制在1200以内\n另外我们之前那个办公室一进会议室就没信号，这次千万别再这样了[捂脸]"
    read: '{"commands":[["give","budget",1200,"一个月控制在1200以内"],["note","complaint","之前那个办公室一进会议室就没信号"],["ask","knowledge","会议室Wi-Fi信号死角"]]}'
  - say: "全光办公套餐和企业宽带500M另配AP，这两种哪个对他们更合适？他们房子租了三年。"
    read: '{"commands":[["ask","product",{"products":["全光办公套餐 500M","企业宽带 500M","办公AP 标准版"]}],["choose","全光办公套餐 500M",{"hypothetical":true}],["help","advice"]],"notes":[["note","other","房子租了三年"]]}'
  - say: "我决定推全光套餐，自带的两个AP不够，再加两个标准版，配一台PoE交换机。月费和一次性的分开算给我。"
    read: '{"commands":[["choose","全光办公套餐 500M"],["quantity",{"target":{"product":"办公AP 标准版"},"quantity":4,"operation":"set"}],["add_line","PoE交换机 8口",1],["help","itemised"]]}'
  - say: "老板同意了，约周四上午签。帮我写封邮件给林小姐，带上费用明细和合约期，语气正式一点。"
    read: '{"commands":[["accept"],["help","confirmation"]],"notes":[["note","next_step","约周四上午签",{"due":"2026-12-31"}]]}'
daycare-camera-retention:
  - say: "小橡树托育园，王园长说卫健局来检查过，要求监控录像存够90天，她们现在的硬盘机只能存半个月，让月底前整改。"
    read: '{"commands":[["raise","surveillance"],["give","retention_days",90,"存够90天"],["note","complaint","现在的硬盘机只能存半个月"]],"look_up":["现有摄像头能否接入云存储","多久能装好"],"notes":[["note","customer","小橡树托育园"],["note","trade","托育园"],["note","deadline","月底前整改",{"due":"2026-12-31"}]]}'
  - say: "转了一圈，教室、午睡室、走廊、厨房一共12个摄像头，都是去年新装的，她不想换。园里的宽带是老师办公用的，不想动。"
    read: '{"commands":[["give","cameras",12,"一共12个摄像头"]],"look_up":["原来的摄像头还能用吗"],"notes":[["note","other","都是去年新装的，她不想换"],["note","other","园里的宽带是老师办公用的，不想动"]]}'
  - say: "园长问：“孩子的视频放到你们云上，会不会被别人看到？家长要是问起来我怎么说？”"
    read: '{"commands":[["ask","knowledge","云端录像安全 隐私 查看权限"],["ask","knowledge","录像谁能看 保存到期删除"]]}'
  - say: "刚才数漏了，大门口和户外活动区还有2个，总共14个。重新算一下"
    read: '{"commands":[["give","cameras",14,"总共14个"],["ask","quote"]]}'
  - say: "她觉得一年下来有点多，问能不能只有教室存90天，别的地方存30天。我觉得检查过不了，想劝她别省这个，怎么说不得罪人"
    read: '{"commands":[["ask","too_dear"],["ask","knowledge","不同摄像头存不同天数 录像留存要求",{"products":["云存储 90天","云存储 30天"]}],["help","draft"]]}'
  - say: "园长同意全部按90天，年付。出个报价，她要拿给投资人签字。"
    read: '{"commands":[["prefer",{"payment":"yearly"}],["help","itemised"]],"notes":[["note","next_step","她要拿给投资人签字"]]}'
freight-forwarder-price-comparison:
  - say: "海通货代，二十来个人，现在是电信50M专线，月租1900，还有三个月到期。报关系统绑了固定IP。李经理主动打电话来问价的。"
    read: '{"commands":[["raise","leased_line"],["give","users",29,"二十来个人"],["give","carrier","telecom","电信"],["give","current_mbps",50,"50M专线"],["give","current_fee",1900,"月租1900"],["give","contract_months_left",3,"还有三个月到期"],["give","static_ips",1,"绑了固定IP"],["ask","quote"]],"look_up":["转网后固定IP变更"],"notes":[["note","customer","海通货代"],["note","other","报关系统绑了固定IP"]]}'
  - say: "到他办公室了。他说带宽够用不用升，不过要两个固定IP，一个报关用，一个给邮件服务器。"
    read: '{"commands":[["give","wanted_mbps",50,"带宽够用不用升"],["give","static_ips",2,"要两个固定IP"]],"look_up":["架设邮件服务器 端口"],"notes":[["note","other","一个报关用，一个给邮件服务器"]]}'
  - say: "他给我看了联通的报价单，50M一个月1400，免安装费。说“你们要是做不到这个价就不用聊了”。"
    read: '{"commands":[["note","rival_offer","联通的报价单，50M一个月1400，免安装费"],["price",{"amount":1400,"months":1,"requested":true,"words":"你们要是做不到这个价就不用聊了"}],["waive",{"share":0,"requested":true,"words":"免安装费"}]]}'
  - say: "我最低能放到多少？这个是我自己看的"
    read: '{}'
  - say: "不想一下放到底。专线报1450，IP包原价，安装费照收。帮我组织下话术，重点讲故障响应和周末割接"
    read: '{"commands":[["price",{"target":{"product":"商务专线 50M"},"amount":1450,"months":1,"requested":false,"words":"专线报1450"}],["help","draft","故障响应 周末割接"]],"look_up":["周末可以上门割接吗","专线故障响应"]}'
  - say: "李经理说要等老板从宁波回来再定，今天签不了。写个拜访记录，下周二我再跟。"
    read: '{"commands":[["help","recap"]],"notes":[["note","other","要等老板从宁波回来再定，今天签不了"],["note","next_step","下周二我再跟",{"due":"2027-01-05"}]]}'
pig-farm-remote-monitoring:
  - say: "今天跑了趟柳河镇的养猪场 老板姓赵 人平时住县城 想在手机上看猪舍 场里现在啥都没有 网也没有"
    read: '{"commands":[["raise","surveillance"],["give","carrier","none","网也没有"],["prefer",{"region":"乡镇"}]],"look_up":["手机远程看监控","高清摄像头"],"notes":[["note","trade","养猪场"],["note","address","柳河镇"],["note","other","老板姓赵 人平时住县城 想在手机上看猪舍 场里现在啥都没有"]]}'
  - say: "六栋猪舍每栋装两个 大门口一个 料库一个 院子里要个能转的 录像存一个月就行"
    read: '{"commands":[["give","cameras",15,"六栋猪舍每栋装两个 大门口一个 料库一个 院子里要个能转的"],["give","retention_days",30,"存一个月"],["add_line","高清摄像头 枪机",14],["add_line","高清摄像头 球机",1]],"look_up":["PoE交换机 8口"]}'
  - say: "赵老板说猪舍里头又潮味儿又冲 天天拿水冲 你这玩意儿能扛几天 坏了算谁的"
    read: '{"commands":[["affirm"],["give","cameras",15,"六栋猪舍每栋装两个 大门口一个 料库一个 院子里要个能转的"],["ask","product","摄像头防水防潮防腐蚀",{"products":["高清摄像头 枪机"]}],["ask","knowledge","摄像头设备保修 损坏维修"]]}'
  - say: "摄像头是不是买得多便宜点 设备一共多少钱 每个月又是多少 分开给我"
    read: '{"commands":[["ask","product",{"products":["高清摄像头 枪机","高清摄像头 球机"]}],["ask","quote"],["help","itemised"]]}'
  - say: "他嫌每个月的多了 录像改成15天吧 院子那个球机也不要了 换成普通的"
    read: '{"commands":[["give","retention_days",15,"录像改成15天"],["choose","云存储 15天",15],["remove_line",{"target":{"product":"高清摄像头 球机"}}],["quantity",{"target":{"product":"高清摄像头 枪机"},"quantity":15,"operation":"set"}]]}'
  - say: "行了他点头了 按年交 把最后的单子列出来 我念给他听"
    read: '{"commands":[["prefer",{"payment":"yearly"}],["accept"],["help","itemised"]]}'
mcn-agency-multi-studio:
  - say: "星禾传媒，做MCN的，在电商园新租了一层，规划8个直播间，都是相机加OBS推流，运营说每路码率8M左右。"
    read: '{"commands":[["raise","live_streaming"],["give","rooms",8,"8个直播间"],["give","bitrate_mbps",8,"每路码率8M左右"],["give","carrier","none","新租了一层"]],"notes":[["note","customer","星禾传媒"],["note","trade","MCN"],["note","address","电商园"],["note","other","相机加OBS推流"]]}'
  - say: "运营总监阿凯：“平时同时开五六间，双十一肯定八间全开。去年大促断了十分钟，坑位费全赔给品牌方了，今年绝对不能再出事。”"
    read: '{"commands":[["give","devices",8,"八间全开"],["note","complaint","去年大促断了十分钟，坑位费全赔给品牌方了"],["ask","knowledge","大促保障 断网 主备线路"]],"look_up":["直播宽带 200M","精品专线 100M"]}'
  - say: "他们技术问直播宽带是不是独享的，跟专线到底什么区别，我有点答不上来"
    read: '{"commands":[["affirm"],["ask","product",{"products":["直播宽带 100M"]}],["ask","knowledge","专线和宽带的区别 独享和共享",{"products":["直播宽带 100M","商务专线 100M","精品专线 100M"]}]]}'
  - say: "两个都报吧，直播宽带200M一版，商务专线100M一版，按年付做个对比。"
    read: '{"commands":[["prefer",{"payment":"yearly"}],["compare",{"options":[[["choose","直播宽带 200M"]],[["choose","商务专线 100M"]]]}]]}'
  - say: "阿凯倾向直播宽带，问明年加到12间还够不够，有没有差不多规模的客户用过。另外他要求合同里写上断流赔偿，这个我没敢接话。"
    read: '{"commands":[["choose_option",{"number":1}],["give","rooms",12,"明年加到12间",{"hypothetical":true}],["give","devices",12,"明年加到12间",{"hypothetical":true}],["ask","story"],["ask","knowledge","断网有赔偿吗 合同条款修改"]],"notes":[["note","later_plan","明年加到12间"]]}'
  - say: "赔偿条款我回去问法务，先按直播宽带200M两年付往下走。给阿凯发个小结，没定的事别写死。"
    read: '{"commands":[["choose","直播宽带 200M"],["prefer",{"payment":"two_year"}],["help","follow_up"]],"notes":[["note","next_step","赔偿条款我回去问法务"]]}'
dental-clinic-insurance-ip:
  - say: "一家新开的口腔诊所，陈医生说要接医保结算，软件商告诉他得有固定IP。他自己完全不懂网络。"
    read: '{"commands":[["raise","broadband"],["give","carrier","none","新开的"],["give","static_ips",1,"得有固定IP"]],"look_up":["医保结算固定IP","宽带固定IP包"],"notes":[["note","trade","口腔诊所"],["note","other","陈医生说要接医保结算"]]}'
  - say: "两百平左右，5台电脑，上下两层，候诊区想给病人用WiFi。CT片子存在本地，不往外传。"
    read: '{"commands":[["affirm"],["give","users",5,"5台电脑"]],"look_up":["办公AP 标准版","访客Wi-Fi隔离"],"notes":[["note","other","两百平左右，5台电脑，上下两层，候诊区想给病人用WiFi"],["note","other","CT片子存在本地，不往外传"]]}'
  - say: "陈医生问：是不是非得拉专线？我同学的诊所一个月八九百，我刚开业，实在吃不消。"
    read: '{"commands":[["affirm"],["ask","knowledge","专线和宽带区别 医保结算固定IP"],["ask","too_dear"]],"look_up":["商务专线 20M"]}'
  - say: "刚跟软件商通了电话，对方说普通宽带有固定公网IP就可以。那就企业宽带200M加一个IP包，AP一层一个，算算多少钱"
    read: '{"commands":[["choose","企业宽带 200M"],["ask","quote"]],"notes":[["note","other","对方说普通宽带有固定公网IP就可以"]]}'
  - say: "他问18号开业前能不能装好，今天已经9号了"
    read: '{"commands":[["ask","knowledge","多久能装好"]],"notes":[["note","deadline","18号开业前"]]}'
  - say: "他说先月付，签一年。把方案整理一下发他，我去约勘查。"
    read: '{"commands":[["prefer",{"payment":"monthly","contract_months":12}],["accept"],["help","confirmation"]],"notes":[["note","next_step","我去约勘查"]]}'
homestay-guest-wifi:
  - say: "古镇上的民宿，叫半山小院，三层16间房。老板说携程上好几条差评都在骂网慢。现在是广电的200M，每层放了个家用路由器。"
    read: '{"commands":[["raise","office"],["give","guest_rooms",16,"16间房"],["give","carrier","broadnet","广电"],["give","current_mbps",200,"200M"],["prefer",{"region":"乡镇"}],["note","complaint","携程上好几条差评都在骂网慢"]],"notes":[["note","customer","半山小院"],["note","trade","民宿"],["note","other","每层放了个家用路由器"]]}'
  - say: "“周末住满四十来号人，晚上都在刷视频、投屏。我这老房子墙厚，三楼最里头那两间根本搜不到信号。”"
    read: '{"commands":[["give","users",49,"四十来号人"],["note","complaint","老房子墙厚，三楼最里头那两间根本搜不到信号"]],"notes":[["note","other","晚上都在刷视频、投屏"]]}'
  - say: "他觉得换个千兆就全好了，不想装AP。我感觉光换宽带没用，你说呢"
    read: '{"commands":[["affirm"],["ask","product",{"products":["企业宽带 1000M"]}],["help","advice","只换千兆宽带能否解决Wi-Fi没信号"]]}'
  - say: "说通了，商铺宽带1000M，标准版AP先按6个报，加一台交换机。"
    read: '{"commands":[["choose","商铺宽带 1000M"],["choose","办公AP 标准版",6],["add_line","PoE交换机 8口",1]]}'
  - say: "老板又问，12月到2月基本没客人，能不能停机不收钱？还有他明年可能把店转出去，合同怎么办？"
    read: '{"commands":[["ask","knowledge","淡季暂停 停机保号"],["ask","knowledge","转店 过户"]],"look_up":["提前解约违约金"],"notes":[["note","later_plan","明年可能把店转出去"]]}'
  - say: "这两条我说回公司确认了再答复。他想先看看一年总共要花多少，写个简短的发他微信。"
    read: '{"commands":[["ask","quote"],["help","draft"]],"notes":[["note","next_step","这两条我说回公司确认了再答复"]]}'
software-firm-hosted-servers:
  - say: "客户：数澜科技，做SaaS的，60人。现网：联通100M专线，3200/月，下季度到期。痛点：自有机房对外提供服务，白天出口经常跑满。联系人：运维负责人孙工。"
    read: '{"commands":[["raise","leased_line"],["give","users",60,"60人"],["give","carrier","unicom","联通"],["give","current_mbps",100,"100M专线"],["give","current_fee",3200,"3200/月",{"months":1}],["give","contract_months_left",3,"下季度到期"],["note","complaint","自有机房对外提供服务，白天出口经常跑满"]],"notes":[["note","customer","数澜科技"],["note","trade","SaaS"],["note","contact","运维负责人孙工"]]}'
  - say: "孙工发来的需求：\n1. 上下行对等，不低于200M\n2. 公网IP至少5个\n3. 80和443端口要能用，需协助备案\n4. 提供SLA，可用率99.9%\n帮我看看哪些能满足，哪些得回去确认"
    read: '{"commands":[["affirm"],["give","wanted_mbps",200,"不低于200M"],["give","wanted_uplink_mbps",200,"上下行对等，不低于200M"],["give","static_ips",5,"公网IP至少5个"],["ask","knowledge","80和443端口 备案"],["ask","knowledge","专线SLA可用率"],["help","advice"]],"look_up":["专线固定IP包"]}'
  - say: "200M加IP包，和直接上300M再补IP，每个月差多少？"
    read: '{"commands":[["affirm"],["ask","product",{"products":["商务专线 200M","商务专线 300M","专线固定IP包"]}]]}'
  - say: "采购说今年这块预算批的是5万5，含安装，超了要重新走审批。"
    read: '{"commands":[["give","budget",55000,"今年这块预算批的是5万5",{"months":12}]],"look_up":["年付"],"notes":[["note","other","含安装，超了要重新走审批"]]}'
  - say: "我打算用200M加3个IP包，年付，专线给95折，其他不打折。看看进不进得了预算，有没有破底价。"
    read: '{"commands":[["prefer",{"payment":"yearly"}],["discount",{"target":{"product":"商务专线 200M"},"share":0.95,"requested":false,"words":"专线给95折"}],["ask","quote"],["help","floor"]]}'
  - say: "就按这个出正式报价，抬头写数澜科技有限公司。SLA注明以合同为准。"
    read: '{"commands":[["help","itemised"]],"look_up":["专线SLA可用率","80和443端口 备案"],"notes":[["note","customer","数澜科技有限公司"],["note","other","SLA注明以合同为准"]]}'
pharmacy-chain-store-cameras:
  - say: "康宁大药房，市区5家门店，老板想把各店监控统一到自己手机上看。起因是上个月盘点少了货，去调录像发现那家店的硬盘早坏了。"
    read: '{"commands":[["raise","surveillance"],["give","sites",5,"5家门店"],["prefer",{"region":"市区"}],["note","complaint","盘点少了货，去调录像发现那家店的硬盘早坏了"]],"look_up":["多门店监控手机统一查看"],"notes":[["note","customer","康宁大药房"],["note","other","想把各店监控统一到自己手机上看"]]}'
  - say: "每家店4个摄像头，都是能联网的，不用换。店里现有的网跑医保，不让接别的东西，所以每家得单独拉一条。"
    read: '{"commands":[["affirm"],["give","cameras",4,"每家店4个摄像头",{"operation":"per_unit","per_slot":"sites"}]],"look_up":["原来的摄像头还能用吗"],"notes":[["note","other","都是能联网的，不用换"],["note","other","店里现有的网跑医保，不让接别的东西，所以每家得单独拉一条"]]}'
  - say: "他们月底盘点，录像至少存30天。单店多少钱，5家合计多少？"
    read: '{"commands":[["give","retention_days",30,"录像至少存30天"],["ask","quote"]]}'
  - say: "刘总说：“我一下给你五家店，总得有个团购价吧？打个八折。”"
    read: '{"commands":[["discount",{"share":0.8,"requested":true,"words":"打个八折"}]],"notes":[["note","contact","刘总"]]}'
  - say: "八折我没同意。现在他想先拿人民路总店试，用着好再铺另外四家。那就先只做一家，不打折。"
    read: '{"commands":[["give","sites",1,"先只做一家"],["give","cameras",4,"每家店4个摄像头",{"operation":"per_unit","per_slot":"sites"}]],"notes":[["note","address","人民路总店"],["note","later_plan","用着好再铺另外四家"]]}'
  - say: "总店的今天签了，月付。帮我记一下这次的情况，还有后面四家什么时候跟、怎么跟。"
    read: '{"commands":[["prefer",{"payment":"monthly"}],["accept"],["help","recap"],["help","advice","试点后其余门店什么时候跟进、怎么跟"]],"notes":[["note","other","总店的今天签了，月付"]]}'
jade-shop-4k-upgrade:
  - say: "玉器街的林老板，卖翡翠的，想把手机直播换成4K相机，说现在客人看不清种水，退货多。"
    read: '{"commands":[["raise","live_streaming"],["give","resolution","4k","4K相机"],["note","complaint","客人看不清种水，退货多"]],"notes":[["note","contact","林老板"],["note","address","玉器街"],["note","trade","卖翡翠"]]}'
  - say: "一个直播间，两个机位，不过是导播台切完只推一路出去。白天还要传短视频素材。现在用的啥宽带他自己都说不清，房东给的。"
    read: '{"commands":[["give","rooms",1,"一个直播间"],["give","devices",1,"只推一路出去"]],"look_up":["直播宽带 100M"],"notes":[["note","other","白天还要传短视频素材"],["note","other","现在用的啥宽带他自己都说不清，房东给的"]]}'
  - say: "他一开口就是“给我上最贵的，钱不是问题”。我不想卖过头回头被投诉，实际多大够用？"
    read: '{"commands":[["help","advice","4K直播实际多大带宽够用"]],"look_up":["直播宽带 100M","以后能否升级带宽"],"notes":[["note","other","给我上最贵的，钱不是问题"]]}'
  - say: "聊着聊着又提到柜台和保险柜想装3个摄像头，货值高，录像要留半年。能跟直播走一条线吗"
    read: '{"commands":[["affirm"],["raise","surveillance"],["give","cameras",3,"3个摄像头"],["give","retention_days",180,"录像要留半年"],["add_line","高清摄像头 枪机",3],["share",{"shared":true,"intents":["live_streaming","surveillance"],"hypothetical":true}],["ask","knowledge","监控和直播共用一条线"]]}'
  - say: "他老婆来了，管钱的，说监控年后再说，先把直播弄好。监控先拿掉吧。"
    read: '{"commands":[["drop",{"intent":"surveillance"}],["raise","live_streaming"]],"notes":[["note","later_plan","监控年后再说"],["note","other","他老婆来了，管钱的"]]}'
  - say: "最后定的直播宽带100M，一次交两年。总共多少，给我一段能直接转发的。"
    read: '{"commands":[["choose","直播宽带 100M"],["prefer",{"payment":"two_year"}],["accept"],["ask","quote"],["help","confirmation"]]}'
exam-prep-school-classroom-wifi:
  - say: "下午拜访了启航公考，做公务员培训的。两间大教室各坐80人，另外有12个老师办公。模考的时候学员一起用手机答题，一半人进不去。"
    read: '{"commands":[["raise","office"],["give","users",172,"两间大教室各坐80人，另外有12个老师办公"],["note","complaint","模考的时候学员一起用手机答题，一半人进不去"]],"look_up":["办公AP 高密版"],"notes":[["note","customer","启航公考"],["note","trade","公务员培训"]]}'
  - say: "现在是一条电信500M宽带，每间教室一个路由器。宽带刚续了一年，校长明确说线路不换，只想解决无线。"
    read: '{"commands":[["give","carrier","telecom","电信"],["give","current_mbps",500,"500M宽带"],["give","contract_months_left",12,"刚续了一年"],["give","users",172,"两间大教室各坐80人，另外有12个老师办公"],["choose","办公AP 高密版",5],["remove_line",{"target":{"category":"线路"},"existing":true}]],"look_up":["AP能否单独办理，接其他运营商宽带"],"notes":[["note","other","校长明确说线路不换，只想解决无线"]]}'
  - say: "咱们的AP能不能单独办？标准版和高密版他这种情况选哪个，要几个？"
    read: '{"commands":[["ask","knowledge","AP单独办理，不办宽带"],["ask","product",{"products":["办公AP 标准版","办公AP 高密版"]}]]}'
  - say: "校长说：“网上一个AP才三四百，买了就是我的，你们还月月收钱，两年下来够我买两三个了。”"
    read: '{"commands":[["ask","too_dear"]],"look_up":["AP月费包含什么，和自己买的区别","AP设备归属，能否买断"]}'
  - say: "他松口了，每间教室2个高密版，办公室1个标准版。月付和年付各是多少"
    read: '{"commands":[["quantity",{"target":{"product":"办公AP 高密版"},"quantity":4,"operation":"set"}],["add_line","办公AP 标准版",1],["ask","quote"]]}'
  - say: "校长要等这期班结课再装，大概三周后。帮我写条跟进微信，别催得太紧。另外记一笔，他家宽带明年8月到期。"
    read: '{"commands":[["give","contract_months_left",8,"明年8月到期"],["help","follow_up"]],"notes":[["note","next_step","等这期班结课再装，大概三周后",{"due":"2027-01-20"}],["note","later_plan","他家宽带明年8月到期"]]}'
property-management-estate-cctv:
  - say: "锦绣花园物业，项目经理老马。小区有64路监控，想全部上云，总公司那边也要能看。业委会要求存30天。"
    read: '{"commands":[["raise","surveillance"],["give","cameras",64,"64路监控"],["give","retention_days",30,"存30天"]],"look_up":["监控远程查看"],"notes":[["note","customer","锦绣花园物业"],["note","contact","项目经理老马"],["note","other","总公司那边也要能看"]]}'
  - say: "摄像头是200万像素的，维保的人说一路大概2M码流。都已经汇到门卫室机房了。要多大的线？"
    read: '{"commands":[["affirm"],["give","resolution","1080p","200万像素"],["give","bitrate_mbps",2,"一路大概2M码流"],["ask","quote"]],"notes":[["note","other","都已经汇到门卫室机房了"]]}'
  - say: "老马看完直摇头：“物业费一平才一块二，收缴率还不到八成，一年最多给你挤出一万块。”"
    read: '{"commands":[["give","budget",10000,"一年最多给你挤出一万块",{"months":12}],["ask","too_dear"]],"look_up":["云存储和本地硬盘同时使用","监控宽带 50M","监控宽带 100M"]}'
  - say: "商量了一下，只把出入口、电梯和电动车棚这20路上云，其余的还存本地。这样一万够不够？"
    read: '{"commands":[["affirm"],["give","cameras",20,"这20路上云"],["quantity",{"target":{"product":"云存储 30天"},"quantity":20,"operation":"set"}],["choose","监控宽带 50M"],["ask","quote"]],"notes":[["note","other","只把出入口、电梯和电动车棚这20路上云，其余的还存本地"]]}'
  - say: "他还想在地面停车场添2个球机，这个从公共收益里出，不占那一万，帮我单列。"
    read: '{"commands":[["add_line","高清摄像头 球机",2],["help","itemised"]],"notes":[["note","other","地面停车场添2个球机，这个从公共收益里出，不占那一万"]]}'
  - say: "得过业委会，下周五开会。写一份给业主代表看的说明，都是退休的大爷大妈，少用术语，钱写清楚。"
    read: '{"commands":[["help","draft"]],"look_up":["云端录像安全吗","云存储和本地硬盘的区别"],"notes":[["note","next_step","得过业委会，下周五开会",{"due":"2027-01-08"}]]}'
law-firm-video-hearings:
  - say: "正衡律所的行政刚来电话，说网不好，让我过去看看，别的啥也没讲"
    read: '{"commands":[["vague",{"candidates":["office","broadband","leased_line"]}],["note","complaint","网不好"]],"notes":[["note","customer","正衡律所"],["note","next_step","让我过去看看"]]}'
  - say: "到了。18个律师加4个助理，300平，全是独立小隔间。用的是写字楼物业转售的宽带，一个月600。上周网上开庭掉线两次，主任发了火。"
    read: '{"commands":[["raise","office"],["give","users",22,"18个律师加4个助理"],["give","area_m2",300,"300平"],["give","carrier","other","物业转售的宽带"],["give","current_fee",600,"一个月600",{"months":1}],["give","video_meetings",true,"网上开庭"],["note","complaint","上周网上开庭掉线两次，主任发了火"]],"look_up":["物业不让进场施工","专线和宽带的区别"],"notes":[["note","other","全是独立小隔间"]]}'
  - say: "现场测了一下，下行90多，上行只有8。全所就前台一个路由器。"
    read: '{"commands":[],"look_up":["上行和下行","Wi-Fi死角"],"notes":[["note","other","现场测了一下，下行90多，上行只有8"],["note","other","全所就前台一个路由器"]]}'
  - say: "主任问得很细：“你们能不能保证以后开庭不掉线？能保证的话，写进合同。”我怎么答比较稳妥？"
    read: '{"commands":[["ask","knowledge","保证不断网 合同可用率 赔偿"],["help","advice"]],"look_up":["专线和宽带的区别","商务专线 50M"]}'
  - say: "他选了企业宽带300M加3个标准AP，年付。对了，行政提醒说这栋楼物业可能不让别家进线。"
    read: '{"commands":[["choose","企业宽带 300M"],["choose","办公AP 标准版",3],["prefer",{"payment":"yearly"}],["ask","knowledge","物业不让进场施工怎么办"]]}'
  - say: "问过同事了，这栋楼有我们的资源，能装。出报价吧，再列一下签约前我还有哪些事要办。"
    read: '{"commands":[["help","itemised"],["help","advice","签约前要办的事 办理流程 所需资料"]],"look_up":["物业进场施工"],"notes":[["note","other","这栋楼有我们的资源，能装"]]}'
parcel-station-small-budget:
  - say: "快递驿站，夫妻店，这个月丢了三个件赔了六百多，想装监控"
    read: '{"commands":[["raise","surveillance"],["note","complaint","这个月丢了三个件赔了六百多"]],"notes":[["note","trade","快递驿站"]]}'
  - say: "门口一个货架两个，一共仨。宽带已经有了，就是咱家的商铺100M，去年我给办的"
    read: '{"commands":[["give","cameras",3,"一共仨"],["choose","商铺宽带 100M",{"existing":true}]],"look_up":["高清摄像头 枪机"]}'
  - say: "大姐问，买个插内存卡的不就完了，为啥还要每月交钱"
    read: '{"commands":[["affirm"],["ask","knowledge","云存储和本地内存卡、硬盘的区别"]]}'
  - say: "存7天和15天一个月差几块？她说有的人过了十来天才来找件"
    read: '{"commands":[["ask","product",{"products":["云存储 7天","云存储 15天"]}]],"notes":[["note","other","有的人过了十来天才来找件"]]}'
  - say: "要15天的。她想让我把零头抹了，再送个摄像头，送是肯定送不了，帮我回一句"
    read: '{"commands":[["affirm"],["give","retention_days",15,"要15天的"],["ask","too_dear"],["ask","knowledge","赠品 送摄像头"],["help","draft"]]}'
  - say: "成了，按原价，我自己送她箱抽纸。今天收多少，以后每月多少"
    read: '{"commands":[["accept"],["ask","quote"]],"look_up":["什么时候开始计费","一次性费用何时缴、怎么付款"],"notes":[["note","other","按原价，我自己送她箱抽纸"]]}'
private-hospital-backup-line:
  - say: "仁和康复医院，民营的，在市区。信息科吴主任说今年评级要求网络有冗余。现在只有一条电信100M专线，3000一个月，HIS在云上，一断网挂号收费全停。"
    read: '{"commands":[["raise","leased_line"],["give","carrier","telecom","电信"],["give","current_mbps",100,"100M专线"],["give","current_fee",3000,"3000一个月",{"months":1}],["prefer",{"region":"市区"}],["note","complaint","HIS在云上，一断网挂号收费全停"]],"look_up":["主备线路冗余","双路由"],"notes":[["note","customer","仁和康复医院"],["note","contact","信息科吴主任"],["note","other","今年评级要求网络有冗余"]]}'
  - say: "吴主任有两个想法：一是电信那条留着，从我们这儿加一条50M做备份；二是整个换成我们的双路由专线。两种他每个月各要花多少？"
    read: '{"commands":[["compare",{"options":[[["choose","商务专线 50M"]],[["choose","精品专线 100M"]]]}],["ask","product",{"products":["商务专线 50M","精品专线 100M"]}]]}'
  - say: "他问有没有别的医院用过，切换要几秒，最好能给个电话他去打听打听。"
    read: '{"commands":[["ask","story",{"products":["精品专线 100M"]}],["ask","knowledge","双路由切换时间"],["ask","knowledge","能否提供案例客户的联系方式"]]}'
  - say: "见到分管副院长了。她说不想对接两家运营商，出了事互相推，倾向整个换过来，可以签三年。电信的合同到明年3月，提前解约要赔钱，问我们能不能承担。"
    read: '{"commands":[["choose_option",{"number":2}],["prefer",{"contract_months":36}],["give","contract_months_left",3,"电信的合同到明年3月"],["ask","knowledge","原运营商合约未到期，违约金能否承担"]],"look_up":["什么时候开始计费"],"notes":[["note","other","不想对接两家运营商，出了事互相推，倾向整个换过来"]]}'
  - say: "违约金我们不担，已经跟她说清楚了，等3月到期再切。按精品专线100M市区三年报，价格不再让，赠送的月份算进去，三年总共多少？"
    read: '{"commands":[["choose","精品专线 100M"],["prefer",{"contract_months":36,"region":"市区"}],["ask","quote"]],"notes":[["note","next_step","等3月到期再切"]]}'
  - say: "院方口头同意，后面还要走院内比价。帮我写个给我们经理的汇报，三五句话，金额、进展和风险都带上。"
    read: '{"commands":[["help","recap","给经理的内部汇报：金额、进展和风险"]],"notes":[["note","next_step","院方口头同意，后面还要走院内比价"]]}'
