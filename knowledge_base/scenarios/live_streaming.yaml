name: {zh: 网络直播, en: Live streaming}
called: {zh: 网络直播, en: live streaming}
order: 1
aliases: [直播, 电商直播, 直播带货, 直播场景, live]
means: {zh: 为开直播、推流配网络, en: a network for live streams}
opener: {zh: 客户做直播带货，有3个直播间, en: The customer sells by live stream and has 3 rooms}
ask: [rooms, devices, resolution, budget]

slots:
  rooms:
    kind: count
    label: {zh: 直播间数, en: Live rooms}
    echo: {zh: "{value}个直播间", en: "{value} live rooms"}
    echoes:
      "1": {zh: 1个直播间, en: one live room}
    question: {zh: 您一共有几个直播间？, en: "How many live rooms do you have?"}
    maximum: 10000
    split: true
    words:
      nouns: ['直播间|播间|[直录]播室|直播房|演播[室厅]|房间|屋子?|间|(?:live |streaming )?(?:rooms?|studios?)']
      units: [间, 屋]
      usual: [1, 100]
  devices:
    kind: count
    label: {zh: 推流设备数, en: Streaming devices}
    echo: {zh: "{value}台推流设备", en: "{value} streaming devices"}
    echoes:
      "1": {zh: 1台推流设备, en: one streaming device}
    question: {zh: 同时推流的设备一共几台？, en: "How many devices stream at the same time?"}
    maximum: 100000
    split: true
    words:
      nouns: ['(?:推流|直播)?(?:设备|终端)|机位|机器|机子|摄像头|devices?|terminals?|streams']
      parts: ['手机|电脑|摄像机|相机|平板|单反|编码器|推流机|笔记本|ipad|phones?|cameras?|pcs?|computers?|laptops?|encoders?']
      stand_ins: ['账号|号(?![码称楼])|(?:人|主播|老师|销售|店员|达人|业务员)(?=(?:同时|一起|都|各)[^，,]{0,6}播|播)']
      before: [同时]
      near_misses: ['[进接]导播|打[印单]|快递单|面单|弹幕|收银|记账|客服|剪[辑片视]|备用|不[推播]|提词|放音乐|看数据|改价|发货']
      units: [台, 部, 路]
      usual: [1, 300]
  bitrate_mbps:
    kind: speed
    label: {zh: 每路码率（Mbps）, en: Bitrate of each stream (Mbps)}
    echo: {zh: "每路码率{value}Mbps", en: "{value} Mbps a stream"}
    minimum: 0.1
    maximum: 200
    words:
      nouns: ['码率|码流|比特率|bit ?rate']
      for_each: true
      usual: [0.5, 50]

sizing:
  assume:
    rooms: {value: 1}
    devices: {formula: rooms}
    resolution: {value: 1080p}
  tables:
    bitrate: {by: resolution, replaced_by: bitrate_mbps, values: {720p: 4, 1080p: 8, 2k: 16, 4k: 30}}
  line:
    - of: uplink_mbps
      formula: devices * bitrate * 1.5
      shown: {zh: "{devices}台 × {bitrate} Mbps × 1.5", en: "{devices} × {bitrate} Mbps × 1.5"}

words:
  places: ['直播(?:间|基地|园区|大楼|产业园)']
  cues:
    - '直播(?:带货)?|(?<!开)开播|推流|带货|主播|[店自团]播|播间|卖货.{0,4}播|(?<![末天晚午上])不再?播(?=了)|(?:(?<=同时|一起|手机)|(?<=手机...)|(?<=手机....))播(?![放报种])|各播(?=各)|(?<=抖音|快手|淘宝|频号|红书)播(?![放报])'
    - 'live[- ]?stream(?:ing|s|ers?)?|streaming|live (?:commerce|shopping|selling|broadcasts?|rooms?|shows?|sales)|go(?:ing)? live'
  hints:
    - '抖音|快手|视频号|小红书|淘宝|b站|虎牙|斗鱼|tiktok|youtube|twitch|obs|mcn|网红|达人|公会'
    - '播|掉帧|丢帧|码率|连麦|弹幕|观众|粉丝|打赏|上链接|小黄车|镜头前|对着(?:镜头|手机)|出镜|卖[货衣东]|在线人|讲解|机位|实时.{0,4}[讲卖]|在线(?:卖|讲|授课)|马赛克|viewers|broadcast'
    - '网友|学员|看的人|家人们|老铁|榜一|刷礼物|助农|叫卖|吆喝|才艺|唱歌|跳舞|赛事|演出|转播|导播|补光|绿幕|场观|(?:线上|在线|网上)[带授讲上卖][课货]?|实时.{0,4}(?:网上|平台)|拼多多|京东|douyin|taobao|(?:sell|selling|teach|teaching)[a-z ]{0,20} (?:live|online)|audience|influencers?'
  near_misses:
    - '(?<!观众)(?<!粉丝)(?:(?<!看)看(?!看|一?下)|收看|观看|回看|刷|追)[^ ，,]{0,8}(?:直播|主播)(?!间?用?的?(?:网|专线|宽带|方案))|(?:球赛|比赛|赛事|世界杯|nba|春晚|晚会|演唱会|发布会|决赛|英超|欧冠)[^ ，,]{0,6}直播(?![^ ，,]{0,6}(?:网络|的网|推流|专线))|直播[^。]{0,16}(?:频道|电视台)|直播[^ ，,]{0,4}(?:几点|哪个台|在哪|哪里看|回放|链接|入口)'
    - '(?:直播|带货|主播)[^ ，,]{0,8}(?:话术|脚本|文案|涨粉|选品|技巧|赚钱|挣钱|工资|培训|买的|下单的|抢的|退货|封号|叫什么|是谁)|(?:当|招聘?|应聘|哪个|喜欢的?)[^ ，,]{0,3}主播|电视剧.{0,6}开播|watch[a-z ]{0,20}stream(?:ing)?'

examples:
  - 客户在抖音上卖衣服，一到晚上画面就卡
  - 做快手卖货的，粉丝老说画面糊，想换个网
  - 公司签了十几个达人，场地的网要重新弄
  - MCN机构新场地需要配网络
  - OBS总是提示丢帧，上行不够
  - 视频号每天播六个小时，中间老断
  - 对着手机卖海鲜，观众说一卡一卡的
  - 连麦的时候声音断断续续，想换条稳的线
  - 老师在线授课给几千人实时看，上传要稳
  - 想在淘宝上边讲边卖，网络怎么配
  - 做TikTok跨境的，播着播着就掉线
  - 游戏公会在虎牙播，码率上不去
  - 果园想让网红来现场卖货，需要网络
  - 一上链接就卡，弹幕都在骂
  - 小红书上讲解珠宝，画面要清楚不能卡
  - 婚庆公司要把现场画面实时播出去
  - 客户要做直播，给推荐个网络
  - 电商基地有几个直播间要装网
  - 主播反映推流不稳
  - 准备开播了网还没弄
  - 工厂想自己播着卖货
  - 几个小姑娘每天出镜卖化妆品，网速跟不上
  - 唱歌跳舞的公会，晚上同时播就卡
  - 多机位同时播，上行带宽不够
  - 直播卡顿怎么解决，有方案吗
  - 每晚在镜头前卖茶叶，经常掉帧
  - We sell on TikTok and the picture keeps freezing for viewers
  - Our hosts broadcast every night and OBS drops frames
  - need a stable uplink for live streaming
  - 服装城商户直播网络需求
  - 农产品直播项目
  - 教育机构直播课保障
  - 汽车4S店直播
  - 玉石市场夜场直播
  - 健身教练要在线带课给会员实时看
  - 拍卖行想把现场同步到网上
  - 客户在网上实时卖水果，人一多画面就转圈
  - 活动现场要实时传到平台上给网友看
  - live streaming for a fashion brand
  - influencers selling online in real time keep lagging
  - our Douyin shows buffer all the time
  - 吉他老师晚上在线教琴，学生那边声音画面对不上
  - 电竞战队训练赛要放给网友看，上行吃紧
  - 才艺厅的妹子一开摄像就卡，礼物都少了
  - 县里组织卖橙子，要在山上连线卖
  - 寺庙的法会想让信众在网上同步看
  - 羽毛球馆的比赛要转播出去
  - 场观一过万就掉，运营急死了
  - the audience complains about lag when we sell online
  - they teach live classes to thousands and the video stutters
  - 播到一半黑屏
  - 带货老卡麦
  - 想搞店播
  - 团播要上网络
  - 推不上流
  - 档口走播信号差
  - 鞋厂老板娘亲自上阵吆喝，家人们都说看不清
  - 刚喊完三二一就定格，秒杀全泡汤了
  - 跟别人打PK总掉出去，榜一大哥都跑了
  - 平台提示网络不佳，还给我们限了流
  - 多肉大棚里一盆盆过款，买家只看到马赛克
  - 文玩核桃线上竞价，延时太大出价对不上
  - 拆卡拆盲盒的，开包那一下画面不能停
  - 数字人全天轮播，要不间断往外推
  - 绿幕虚拟棚搭好了，导播台就缺上传线路
  - 剧团想把晚场的戏放到线上让戏迷同步欣赏
  - 新品发布会全网同步放送，不能出播出事故
  - 村里篮球赛有解说，要把实况推到快手
  - 考研名师开万人公开课，评论区全在刷卡了
  - 房产中介每晚开麦讲楼盘，镜头老是冻住
  - 渔港码头现捞现卖，在线的老铁总被卡出去
  - 家纺品牌要做自播，早中晚三班倒
  - 代运营公司替商家播，大促专场怕断流
  - 虾皮和Lazada上对着东南亚买家实时叫卖
  - B站虚拟偶像做动捕演出，帧率忽高忽低
  - 斗鱼上打游戏的工作室，蓝光画质推不动
  - 拼多多上播零食，投了流量却卡得留不住人
  - 景区想把日出云海全天播给游客看
  - 财经博主盘中在线解盘，粉丝说音画不同步
  - 酒庄请明星来带货，当晚几十万人围观
  - 助农团队在村委大院摆摊开播，上传太小
  - 二手奢侈品给粉丝展示包包细节，一凑近就花屏
  - 吃播探店团队租了影棚，要配播出用的线
  - 陶瓷作坊开窑现场挂小黄车，掉线就没单
  - 语音厅和颜值厅十几个房间同时上播
  - 中控说伴侣软件一直飘红，被迫下播好几回
  - 学术峰会要向线上观众转播嘉宾演讲
  - 童装尾货边试穿边接单，一卡人气就掉光
  - 乐队每周办线上演唱会，歌迷嫌一直缓冲
  - 人社局办云招聘，主持人出镜带岗要保障网络
  - 一发福袋就卡成幻灯片，成交额掉了一半
  - 网红孵化园隔了八个播间，每间要单独走线
  - 钓具商家一场货同时分发三个平台，编码器总重连
  - 花店夜间直播缺条好线
  - 假发外贸直播间新建
  - 直播供应链选品中心要扩容
  - 琴行做直播总被提示网速低
  - 中药材市场商户集中开直播
  - 会展中心临时直播保障
  - our Twitch feed keeps cutting out
  - we go live daily to sell sneakers
  - webcast our concerts without lag
  - bitrate dips during shopping shows
  - streamers need more upload speed
  - fans see a frozen host on YouTube
