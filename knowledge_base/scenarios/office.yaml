name: {zh: 办公场景, en: Office network}
called: {zh: 办公网络, en: office networking}
order: 4
aliases: [办公, 办公网络, 企业办公, 办公组网, office]
means: {zh: 办公室员工上网和Wi-Fi覆盖, en: the network and Wi-Fi of an office's staff}
opener: {zh: 新办公室40个人，要做网络和Wi-Fi, en: A new office of 40 people needs a network and Wi-Fi}
ask: [users, area_m2, video_meetings, budget]

slots:
  area_m2:
    kind: area
    label: {zh: 面积（平方米）, en: Area (m²)}
    echo: {zh: "面积{value}平方米", en: "{value} m²"}
    question: {zh: 办公面积大约多少平方米？, en: "How large is the office, in square metres?"}
    split: true
    words:
      nouns: ['面积|area|floor space']
      usual: [15, 100000]
  video_meetings:
    kind: flag
    label: {zh: 视频会议, en: Video meetings}
    echo: {zh: 要开视频会议, en: regular video meetings}
    echoes:
      "false": {zh: 不开视频会议, en: no video meetings}
    question: {zh: 平时经常开视频会议吗？, en: "Do you often hold video meetings?"}
    words:
      nouns:
        - '视频[例晨周早]?会议?|视频开会|线上开庭|[早例晨周开]会[^ ，,]{0,3}视频|开视频(?!会)|(?:线上|远程|在线|网络|腾讯|钉钉|飞书)开?会议?|视频(?:通话|面试|沟通|连线)|[跟和与][^ ，,]{1,6}视频'
        - 'video ?(?:meetings?|calls?|conferenc(?:es?|ing))|zoom|teams|online meetings?'
  guest_rooms:
    kind: count
    label: {zh: 客房数, en: Guest rooms}
    echo: {zh: "{value}间客房", en: "{value} guest rooms"}
    maximum: 10000
    split: true
    words:
      nouns: ['客房|房间|包[间厢]|病房|宿舍|间房|(?:guest |hotel |bed)rooms?']
      units: [间房间?, 间]
      usual: [4, 1000]

sizing:
  assume:
    users: {formula: guest_rooms * 2, value: 20}
    area_m2: {formula: [guest_rooms * 30, users * 8]}
    video_meetings: {value: false}
  tables:
    down_each: {by: video_meetings, values: {false: 3, true: 5}}
    up_each: {by: video_meetings, values: {false: 1, true: 2}}
  line:
    - of: downlink_mbps
      formula: users * down_each
      shown: {zh: "{users}人 × {down_each} Mbps", en: "{users} users × {down_each} Mbps"}
    - of: uplink_mbps
      formula: users * up_each
      shown: {zh: "{users}人 × {up_each} Mbps", en: "{users} users × {up_each} Mbps"}
  items:
    - category: 无线覆盖
      quantity: ceil(area_m2 / 100) * sites
      unit: {zh: 个, en: access point}
      shown: {zh: "{area_m2}平方米，每100平方米配1个AP", en: "{area_m2} m², one access point per 100 m²"}

words:
  cues:
    - '办公(?:室|区域?|楼|场[地所]|点)?[里内]?的?(?:网络?|组网|wi-?fi|无线网?|上网|布[网线])|办公场景|(?:企业|公司|员工|客房)的?(?:wi-?fi|无线网?|局域网)|(?:wi-?fi|无线网?络?)全?覆盖|无线ap'
    - '(?:办公[室区楼]?|写字楼|工位|员工)(?=(?:(?!宽带|专线|监控|摄像|直播|探头)[^ ，,。]){0,10}(?:wi-?fi|无线(?!摄|监)|网络(?!直播|摄|监)|[组布配装拉联]网|上网(?!专线)|[的个下]网|布线))'
    - '(?:办公[室区楼]|写字楼)(?=(?:(?!宽带|专线|监控|摄像|直播|探头)[^。]){0,24}(?:wi-?fi|无线(?!摄|监)|[组布]网|布线|(?:做|弄|搞|搭|装|改造)[个一下]{0,2}网))'
    - '(?:wi-?fi|无线网?)(?=也[想要得](?:一起|重新)?[弄做装搞])|(?<=[要做装铺])(?:wi-?fi|无线网?)(?![摄监密])'
    - '(?:宽带|网络?)(?:和|跟|加上?|连同)?(?:全[楼屋店]|客房)?(?:wi-?fi|无线(?:覆盖|网)?)(?=[都也想一]|<ending>|[，, ])|(?:宽带|网络)(?:和|跟|加上?|连同)(?:全[楼屋店]|客房)?(?:wi-?fi|无线(?:覆盖|网)?)'
    - '网络(?=[和跟、]?监控)|(?<=监控[和跟、])网络|(?<=[要想得也])上网(?!专线)|办公[室区](?=[里还也另有坐着]{0,3}<num>[多来]?[个号]?人)'
    - '办公(?![室区楼用软家桌会])'
    - 'office(?:的| )?(?:network(?:ing)?|wi-?fi|wireless|lan|internet)|(?:wi-?fi|network|internet|wireless)(?=(?: [a-z\d-]{1,10}){0,4} office)|(?:staff|employee) wi-?fi|wi-?fi coverage|office(?=(?: [a-z\d-]{1,10}){0,5} (?:wi-?fi|network))'
  hints:
    - '办公|写字楼|工位|员工|同事|上班|团队|会议室|职场|开间|[整一两三]层|新址|搬[家到进了]|乔迁|打印机|电脑|视频会|开会|人(?:同时)?(?:用|上网)|office|staff|employees|desks'
    - 'wi-?fi|无线|信号|热点|ap|路由器|交换机|布线|网口|连不上|组网|局域网|上不了网|signal'
    - '搜不到|收不到|覆盖|茶水间|经理室|前台|隔间|走到哪|内部网络|内网|共享|访客|布.{0,2}线|[两三几]层|装修|入驻|扩招|团队|律所|事务所|team|floor|wireless|meeting rooms?'
  near_misses:
    - '办公(?:室|区)?的?(?:用品|软件|家具|桌|椅|装修风格|出租|租金|政治|恋情)|wi-?fi密码'

examples:
  - 公司刚搬到新写字楼，网还没弄
  - 同事们都说无线老掉，会议室根本连不上
  - 新租了一层楼，五十个工位都要能上网
  - 人一多路由器就带不动，大家都没法干活
  - 开视频会总是卡，员工意见很大
  - 角落里没信号，想多加几个AP
  - 装修快完了，要布线和装无线
  - 创业团队二十来人，需要把网络搭起来
  - 电脑和打印机都要联网，还要有访客WiFi
  - 换了个大开间，信号覆盖不到
  - 大家都在用手机热点干活
  - 公司扩招了，原来的路由器撑不住
  - 新职场下个月入驻，网络要提前做好
  - 单位六十号人上网，网络总是很卡
  - 办公区想做无线覆盖
  - 上班时间几十台电脑一起用就很慢
  - 两层楼走到哪都要有WiFi
  - 事务所搬家，员工上网的事要解决
  - 里面几间屋收不到无线信号
  - 公司的wifi想整体改造
  - 新办公室三百平，四十个人
  - 联合办公空间要给入驻团队提供网络
  - Our staff keep losing the wireless signal in meeting rooms
  - We are moving to a new floor with 60 desks and need everyone online
  - set up wifi for our office
  - 研发中心办公WiFi项目
  - 培训机构老师办公区无线覆盖
  - 大家一到下午就打不开网页，几十个人共用一个路由器
  - 老板屋里有信号，外面大厅没有
  - 钉钉开会老掉线，同事都在抱怨
  - office network for a law firm
  - employees complain that the wireless drops at their desks
  - 新场地在装修，网线和AP想一次布好
  - 靠里的隔间收不到信号
  - 财务室和总经理那屋总是连不上
  - 部门之间要共享文件，内部网络得理一理
  - 坐班的人越来越多，网越来越慢
  - 孵化器里七八十人同时上网就瘫
  - half the team has no wireless coverage
  - 工位没网口
  - 全员上网卡
  - 职场要组网
  - 会议室信号弱
  - 整层铺无线
  - 员工WiFi差
  - 设计院画图的同事打开共享盘要等很久
  - 腾讯会议一投屏就糊，领导当场发火
  - 抱着笔记本从前台走到茶水间就断
  - 行政说来访的人和职员得分开两个网
  - 会计所忙季来了一批实习生，挤得连不上
  - 弱电间线乱成一团，交换机想全换掉
  - 电销部加了三排卡座，网线不够插
  - 有人一下载，整个部门都跟着卡
  - 各屋私接小路由，天天IP冲突
  - 广告公司租了复式，楼上搜不到热点
  - 玻璃隔断太多，坐后排的只有一格信号
  - 飞书文档转圈圈，全组人没法协作
  - 街道办各科室的电脑要统一接入
  - 厂里行政楼三层，文员们上网时好时坏
  - 教研组老师备课时无线总被挤掉
  - 项目部板房里二十个资料员造价员要联网
  - 人事远程面试老卡住，洽谈室网太差
  - 总部乔迁，想做吸顶AP加无缝漫游
  - 外贸业务员一上班发邮件就集体转圈
  - 想管住职工上班刷视频，给每人限个速
  - 程序员每人三台设备，无线带机量不够
  - 猎头公司改成流动座位，坐哪都得有网
  - 分公司刚成立，十五个人的局域网要搭
  - 考勤机投影仪复印机老从内网掉线
  - 没有专职网管，想把公司内部无线包给你们
  - 周一开例会大伙一连Zoom就崩
  - 隔壁单元也租下来了，把网延伸给新同事
  - 董事长房间隔了两堵墙，无线穿不过去
  - 出版社编辑部还在用家用路由，天天重启
  - 众创园区格子间要做综合布线
  - 电商客服组四十台机子，回消息总延迟
  - 商会秘书处换了地方，工作人员要能上网
  - 八百平毛坯写字间，网络点位帮忙规划
  - 报告厅做内训，上百名学员同时连就趴窝
  - 白领们登OA都费劲，想上企业级路由
  - 咨询公司想做全光组网，光纤到桌面
  - 售楼部后台同事抢网，工作效率太低
  - 旅行社办公网络翻新
  - 货代公司办公室WiFi有盲区
  - 基金会办公楼无线改造
  - 翻译社十来个人办公用网
  - 装饰公司新址办公组网
  - 乡政府办公区要加信号点
  - Teams calls lag for all colleagues
  - dead spots around the boardroom
  - cabling for forty new cubicles
  - staff laptops keep disconnecting
  - access points for our new workplace
  - separate guest and employee wifi
