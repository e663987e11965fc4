# Slots that several scenarios use. A scenario's own slots are in its file.
accept:
  [carrier, current_mbps, wanted_mbps, wanted_uplink_mbps, current_fee, contract_months_left, static_ips, sites, budget]

sizing:
  assume:
    sites: {value: 1}
  line:
    - {of: downlink_mbps, formula: wanted_mbps}
    - {of: uplink_mbps, formula: wanted_uplink_mbps}
    - {of: static_ips, formula: static_ips}

slots:
  carrier:
    kind: choice
    label: {zh: 现用运营商, en: Current carrier}
    echo: {zh: "现在用{value}", en: "currently with {value}"}
    echoes:
      none: {zh: 新装, en: a new line}
    question: {zh: 您现在用的是哪家运营商？, en: "Which carrier are you with now?"}
    choices:
      telecom: {label: {zh: 电信, en: China Telecom}}
      unicom: {label: {zh: 联通, en: China Unicom}}
      mobile: {label: {zh: 移动, en: China Mobile}}
      broadnet: {label: {zh: 广电, en: China Broadnet}}
      other: {label: {zh: 其他运营商, en: another carrier}}
      none: {label: {zh: 没有（新装）, en: none (new line)}}
    words:
      present: true
      nouns: ['运营商|carrier|provider|isp']
      phrases:
        telecom: ['(?:中国)?电信(?!诈骗|运营商|业务)|天翼|(?:china )?telecom']
        unicom: ['(?:中国)?联通|(?<![网互相])连通(?=的|宽带|专线|\d|$|[ ，,])|网通(?![了过])|(?:china )?unicom']
        mobile: ['(?:中国)?(?<!可)移动(?!办公|设备|端|支付|电源|硬盘|直播|侦测|网络直播|到|一下|式)|铁通|china mobile|cmcc|^mobile$']
        broadnet: ['(?:中国)?广电|歌华|华数|东方有线|有线电视的|(?:china )?broadnet']
        other:
          - '长城(?=宽带|的|$|[ ，,])|长宽(?!高)|鹏博士|方正(?=宽带)|艾普|(?:小|二级|民营|第三方|本地|其他|其它|别的)的?(?:运营商|宽带商|服务商)(?![吗呢]|.{0,3}便宜)|(?:物业|园区|大厦|写字楼)(?:提供|统一|自己|自带|代理)?[拉装]?的(?=网|宽带|专线|$|[ ，,])'
          - '(?:another|a local|a small) (?:carrier|provider|isp)'
        none:
          - '(?<![重全])(?<!监控|像头)(?<!监控.|像头.)新[装拉办开](?=的?(?:$|[ ，,。])|一?[条根个]|[^ ，,]{0,6}(?:宽带|专线|线路))(?![^ ，,]{0,6}(?:店|直播间|摄像|公司|办公|厂|仓))'
          - '(?:没有?|未|从没)[装拉办用接通开]过?(?:任何|过)?(?:网[络线]?|宽带|专线|线路?|运营商)(?!管)|(?:没有?|无)(?:任何|现有的?)?(?:网[络线]?|宽带|线路|光纤|运营商)(?:进来|接入|入户)?(?=<particle>?(?:$|[ ，,。想要]))|(?:宽带|网[络线]?|专线|线路?)[都也还]{1,2}没有?(?:[装拉办通接]|(?=$|[ ，,。]))|(?:从来|以前|之前)都?没[装拉办]过|哪家的?都没|(?:啥|什么)(?:网络?|线路?|宽带)[都也]没|第一次[装办拉]|首次[装办]'
          - '(?:没有?|从[没未])[装拉办用]过(?:别家|别人家|其[他它]家?|任何一?家|哪一?家)的?(?:网络?|宽带|专线|运营商)?(?=<particle>?[。!]?$)|(?:谁家|哪一家|别家)的?[都也]?没[装拉办用]过?(?=<particle>?[。!]?$)'
          - 'no (?:existing |current )?(?:line|carrier|provider|internet|broadband)(?: yet)?|new install(?:ation)?|brand new line|don''t have (?:a|any) (?:line|carrier|provider|internet)'
      answers:
        none: ['(?:现在|之前|以前)? *还?(?:没有?|无)(?:[装用办拉]过?)?|新|none|nobody|not yet']
        other: ['其他|其它|别|别家|other']
  current_mbps:
    kind: speed
    label: {zh: 现有带宽（Mbps）, en: Current speed (Mbps)}
    echo: {zh: "现有带宽{value}M", en: "{value} Mbps today"}
    words:
      present: true
      nouns: ['(?:现有|现在的?|目前的?|当前|原有?|原来的)(?:带宽|速率)|current (?:speed|bandwidth)']
      usual: [10, 10000]
  wanted_mbps:
    kind: speed
    label: {zh: 需要带宽（Mbps）, en: Speed wanted (Mbps)}
    echo: {zh: "带宽{value}M", en: "a speed of {value} Mbps"}
    question: {zh: 您希望用多大的带宽？, en: "What speed would you like?"}
    words:
      nouns: ['(?:目标|期望|需要的?|想要的?)(?:带宽|网速|速率)|(?<!上)下行']
      near_misses: ['(?:文件|片子|图纸|素材|照片|模型|[一每][份张次])[就有得都]?<num>']
      usual: [10, 10000]
  wanted_uplink_mbps:
    kind: speed
    label: {zh: 需要上行（Mbps）, en: Uplink wanted (Mbps)}
    echo: {zh: "上行不低于{value}M", en: "an uplink of at least {value} Mbps"}
    words:
      nouns: ['(?<!上下)上[行传](?:带宽|速[度率])?|up(?:link|load|stream)(?: speed)?']
      usual: [5, 10000]
  current_fee:
    kind: money
    label: {zh: 现在月费（元）, en: Current fee (yuan a month)}
    echo: {zh: "现在每月{value}元", en: "paying ¥{value} a month today"}
    question: {zh: 现在每月的费用是多少？, en: "What do you pay a month today?"}
    minimum: 0
    maximum: 100000000
    skip_when: {carrier: none}
    words:
      present: true
      nouns: ['账单|月租费?|[月年]费|资费|网费|(?:现在|目前|原来)的?(?:费用|价格)|current (?:fee|cost|bill)|bill']
      phrases:
        0: ['(?<![都也])不[花用要]钱(?![吗么的])']
      usual: [30, 10000000]
  contract_months_left:
    kind: months
    label: {zh: 合约剩余（月）, en: Contract left (months)}
    echo: {zh: "合约还剩{value}个月", en: "{value} months left on the contract"}
    echoes:
      "0": {zh: 目前没有合约约束, en: no contract running}
      "1": {zh: 合约还剩1个月, en: one month left on the contract}
    question: {zh: 现在的合约还有多久到期？, en: "How long is left on your current contract?"}
    minimum: 0
    maximum: 240
    skip_when: {carrier: none}
    words:
      present: true
      nouns: ['合同|合约|协议|contract']
      phrases:
        0:
          - '(?:已经?|早(?:[^ ，,]{0,4}就)?|刚刚?|都|上个?月|上周|去年)(?:就|已经?|刚)?(?:到期|过期|期满|满期|到[了的]期)|(?<![快要就才月底天周年后号马上将没未份初末内])(?:到期|过期|期满)了'
          - '(?:合同|合约|协议)期?(?:也|都|已经?|早就?|刚|就|上个?月[初底]?|上周|去年底?){0,3}(?:(?:结束|满|到|过|没|完)了|(?<=已)满|(?<=已经)结束)|(?:没有?|无|未|不带)签?过?(?:任何)?(?:合同|合约|协议)(?:期|限制|约束)?|(?:合同|合约|协议)(?:也|都|是)?没有?签?(?=<particle>?(?:$|[ ，,。]))|[没未不]有?[签绑]约|不在合[同约]期|[过出]了(?:合[同约]|协议)期|随时(?:可以|能|都能|可)?(?:停|退|换|转|走|解约)'
          - '(?:(?<![下个\d一二三四五六七八九十])月[底末]|[这本]个?月[底末]?)就?到期'
          - '(?:already |has |just )expired|contract (?:is |has )?(?:already )?(?:expired|ended|over|up)(?! in| next)|no contract|out of contract|month[- ]to[- ]month|^expired'
        1: ['(?<!下)下个?月(?:[初底中份]|<num>号)?(?:就|才|正好|刚好|要|合同|合约){0,3}(?:到期|期满|结束|满|到(?=了|$|[ ，,]))|(?<=[同约期])(?:是|到|签到){0,2}下个?月|(?:ends?|expires?|up|expiring|ending) next month']
        2: ['下下个?月[初底]?就?到期']
      answers:
        0: ['没有?|没签|无|到期|到|none|no']
        1: ['下个?月[初底]?|next month']
      usual: [0, 60]
  static_ips:
    kind: count
    label: {zh: 固定IP（个）, en: Static IPs}
    echo: {zh: "{value}个固定IP", en: "{value} static IPs"}
    echoes:
      "0": {zh: 不需要固定IP, en: no static IP}
      "1": {zh: 1个固定IP, en: one static IP}
    question: {zh: 需要几个固定IP？, en: "How many static IPs do you need?"}
    minimum: 0
    maximum: 65536
    split: true
    words:
      countless: true
      nouns: ['(?:(?:固定|公网|静态|独立|外网)的? ?){1,2}(?:ip(?:地址)?|地址)|(?:static|fixed|public)(?: public)? ip(?: address(?:es)?|s)?|(?<!动态)(?<!dynamic )ip(?:地址|s| address(?:es)?)?(?! ?cam|摄像|电话|6[5-8])']
      phrases:
        0: ['动态的?(?:ip|地址)[就也](?:行|可以|够|好)|dynamic ip is (?:fine|enough|ok)']
      answers:
        0: ['不(?:需要|要|用)(?:固定|公网)|动态(?:ip)? *(?:行|可以|够)?|没有? *(?:这|需求){1,2}|不需要|不要|不用|用不[着上到]|没必要|无需|没有|不|no|nope|none|no need|not needed']
        1: ['(?:要|需要|得要|得有|必须要?有?|是|对|有|带|固定|公网| ){1,4}|yes|yeah']
      usual: [0, 256]
  sites:
    kind: count
    label: {zh: 地点数, en: Sites}
    echo: {zh: "{value}个地点", en: "{value} sites"}
    echoes:
      "1": {zh: 1个地点, en: one site}
    maximum: 10000
    words:
      nouns:
        - '(?:便利商?|连锁|餐饮|饮料|奶茶|咖啡|服装|小吃|[药饭商])店|门店|分店|店[铺面]?(?![员长])|网点|站点|分公司|分支(?:机构)?|分部|办公[点地]点?|办事处|营业[点厅部]|厂区|工厂|分厂|校区|园区|院区|工地|基地|仓库|库房|厂房|厂(?![家长商])|场馆|门面|铺子|酒店|宾馆|分院|分校|分所|驿站|加油站|幼儿园|小区|项目部|停车场|养殖场|地点|地方|场地|(?<!ip)(?<![网定态的])地址|超市|药房|餐厅|诊所|点(?![位钟])|站(?![着长])'
        - 'sites?|shops?|stores?|branch(?:es)?|locations?|outlets?|offices|warehouses|restaurants|showrooms|clinics|schools|factories|plants|hotels|campuses|premises'
      near_misses: ['连回|连过来|(?:旁边|隔壁|周围)还?有|入驻|介绍|[还再]要开|年内|片场|(?<!办)公网|独立ip']
      units: [家, 处]
      usual: [1, 500]
  budget:
    kind: money
    label: {zh: 每月预算（元）, en: Budget (yuan a month)}
    echo: {zh: "预算每月{value}元", en: "a budget of ¥{value} a month"}
    question: {zh: 每月预算大概多少？, en: "What monthly budget do you have in mind?"}
    maximum: 100000000
    words:
      nouns: ['预算|经费|限价|控制价|budget']
      usual: [30, 10000000]
  users:
    kind: count
    label: {zh: 上网人数, en: Users}
    echo: {zh: "{value}人上网", en: "{value} users"}
    echoes:
      "1": {zh: 1人上网, en: one user}
    question: {zh: 平时大概多少人上网？, en: "How many people will be online?"}
    maximum: 100000
    split: true
    words:
      nouns: ['人数|员工|职工|同事|工位|座位|人员|用户|卡位|人(?![工民均家])|people|persons?|staff|employees?|users?|seats?|desks?|headcount|hc|workers?|of us']
      parts: ['销售|技术|行政|客服|财务|研发|运营|设计师|实习生|文员|程序员|业务员|顾问|会计|医生|护士|坐席|编辑|工程师|[律老技讲]师|[店职专雇]员']
      stand_ins: ['电脑|笔记本|终端|床位|学[生员]|会员|机子|computers?|pcs?']
      units: ['口?人(?![民工])|号人|名|位']
      usual: [1, 5000]
  resolution:
    kind: choice
    label: {zh: 清晰度, en: Resolution}
    echo: {zh: "{value}画质", en: "{value} video"}
    question: {zh: 画质要1080P还是4K？, en: "Do you want 1080p or 4K?"}
    choices:
      720p: {label: {zh: 720P, en: 720p}}
      1080p: {label: {zh: 1080P, en: 1080p}}
      2k: {label: 2K}
      4k: {label: 4K}
    words:
      nouns: ['画质|清晰度|分辨率|像素|画面|resolution|quality']
      phrases:
        4k: ['(?:4 ?k|四k|2160p?|(?:800|八百)[万w](?:像素)?)(?:的?超?高清|超清)?|超高清|uhd|ultra hd|8 ?(?:mp|megapixels?)']
        2k: ['(?:2 ?k|[两二]k|1440p|(?:400|四百)[万w](?:像素)?|(?:300|三百)万像素)(?:的?超?高清|超清)?|qhd|4 ?(?:mp|megapixels?)']
        1080p: ['(?<!\d)1080(?: ?[pi])?(?![\d元块平]| ?m2| ?sq)|(?:200|[两二]百)[万w](?:像素)?|全?高清|full hd|fhd|hd|2 ?(?:mp|megapixels?)']
        720p: ['(?<!\d)720(?: ?p|(?![\d元块平个]| ?m2| ?sq))(?:的?高清)?|标清|(?:100|一百)万像素|sd|standard definition']
