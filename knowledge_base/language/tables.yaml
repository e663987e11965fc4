# Units, tried in order. A slot's own measure words are in its `words`.
units:
  - of: speed
    words: ['mbps|mbit/?s?|mb/s|mb|megs?|megabits?|m(?![2²a-z])|兆']
  - {of: speed, size: 1000, words: ['gbps|gbit/?s?|gb|gigabits?|gigs?|个?g']}
  - of: area
    words: ['个?(?:平方米|平方公尺|平米|平方|平(?![时台均常板日]))|m2|sqm|sq\.? ?m|square met(?:er|re)s?|方(?![案式面便向])']
  - of: money
    words: ['元整?|块钱|块(?![屏板地])|人民币|大洋|rmb|cny|yuan|kuai']
  - {of: time, size: 365, months: 12, words: ['年(?![代级会薪])|years?|yrs?']}
  - {of: time, size: 90, months: 3, words: ['个?季度?|quarters?']}
  - {of: time, size: 30, months: 1, words: ['个[半多来把]?月|月(?![租费付预均交缴份])|months?|mos?']}
  - {of: time, size: 7, words: ['个?(?:星期|礼拜)|周(?![末边围])|weeks?|wks?']}
  - {of: time, size: 1, words: ['天|日(?![常均])|days?']}
  - of: count
    words:
      - '个(?!小时|钟)|条|根|层楼?|栋|座|次|回|遍|趟|年级|小时|个小时|分钟|岁|辆|张|桌|件|单|倍|场|亩|公里|米|寸|种|批|期|份|口|班|块'
      - 'hours?|minutes?|times|floors?|storeys?|km|percent'

# How many months a sum of money is for.
periods:
  24: ['每两年|两年[费付]']
  6: ['每半年|半年[付缴交费]|按半年|/半年|半年的']
  12:
    - '每一?年|/ ?年|(?<![半两二三\d])年(?:[费租付缴交度均]|预算)|包年|全年|整年|按年|今年(?=的?预算)|一年的'
    - 'per (?:year|annum)|/ ?(?:year|yr)|yearly|annual(?:ly)?|(?:each|every) year'
  3: ['每一?个?季度?|/ ?季度?|季[付费缴交]|按季度?|(?<![一个\d])季度|一个?季度的|quarterly|per quarter']
  1:
    - '每一?个?月|/ ?月|(?<![个\d])月[费租付缴交供均]|月度?预算|包月|按月|月月|单月|一个月的'
    - 'per month|/ ?mo(?:nth)?|monthly|(?:each|every) month'

categories:
  无线覆盖: ['ap|无线|wi-?fi|access points?']
  云存储: ['存储|云存|storage']
  增值服务: ['增值|附加|叠加包|add-?ons?']
  线路: ['线路|宽带|专线|lines?|broadband']

spellings:
  宽频: 宽带
  频宽: 带宽
  款带: 宽带
  宽代: 宽带
  宽待: 宽带
  宽戴: 宽带
  带款: 带宽
  代宽: 带宽
  网路: 网络
  网洛: 网络
  专钱: 专线
  专县: 专线
  专现: 专线
  砖线: 专线
  直波: 直播
  值播: 直播
  只播间: 直播间
  直拨间: 直播间
  支播: 直播
  监空: 监控
  坚控: 监控
  间控: 监控
  建控: 监控
  监视器: 摄像头
  摄象: 摄像
  摄相: 摄像
  射像: 摄像
  设像: 摄像
  录相: 录像
  录象: 录像
  录影: 录像
  象素: 像素
  相素: 像素
  画素: 像素
  解析度: 分辨率
  高青: 高清
  高请: 高清
  标青: 标清
  视屏: 视频
  视讯: 视频
  办工: 办公
  予算: 预算
  预蒜: 预算
  电新: 电信
  店信: 电信
  联同: 联通
  莲通: 联通
  移懂: 移动
  到其: 到期
  和同: 合同
  固订: 固定
  千照: 千兆
  千昭: 千兆
  百照: 百兆
  臺: 台
