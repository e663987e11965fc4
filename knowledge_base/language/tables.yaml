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
  - {of: time, size: 30, months: 1, words: ['个[半多来把]?月|月(?![租费付预均交缴份底初末])|months?|mos?']}
  - {of: time, size: 7, words: ['个?(?:星期|礼拜)|周(?![末边围])|weeks?|wks?']}
  - {of: time, size: 1, words: ['天|日(?![常均])|days?']}
  - {of: count, words: ['个(?!小时|钟)|套']}
  - of: other
    words:
      - '条|根|层楼?|栋|座|次|回|遍|趟|年级|小时|个小时|分钟|岁|辆|张|桌|件|单|倍|场|亩|公里|米|寸|种|批|期|份|口(?!人)|班|块|国道|省道|强'
      - 'hours?|minutes?|times|floors?|storeys?|km|percent'

# How many months a sum of money is for.
periods:
  24: ['每两年|两年[费付]']
  6: ['每半年|半年[付缴交费]|按半年|/半年|半年的']
  12:
    - '每一?年|/ ?年|(?<![半两二三\d])年(?:[费租付缴交度均]|预算)|包年|全年|整年|按年|今年(?=的?预算)|一年(?=的|多少)'
    - 'per (?:year|annum)|/ ?(?:year|yr)|yearly|annual(?:ly)?|(?:each|every) year'
  3: ['每一?个?季度?|/ ?季度?|季[付费缴交]|按季度?|(?<![一个\d])季度|一个?季度的|quarterly|per quarter']
  1:
    - '每一?个?月|/ ?月|(?<![个\d])月[费租付缴交供均]|月度?预算|包月|按月|月月|单月|一个月(?=的|多少)'
    - 'per month|/ ?mo(?:nth)?|monthly|(?:each|every) month'

# Years from now, and months, as a date names them.
years:
  -1: ['去年|last year']
  0: ['今年|this year']
  1: ['明年|来年|next year']
  2: ['后年']
months:
  1: ['年初|(?<![\d十])(?:0?1|一|元)(?![\d十])|jan(?:uary)?']
  2: ['(?<![\d十])(?:0?2|二)(?![\d十])|feb(?:ruary)?']
  3: ['(?<![\d十])(?:0?3|三)(?![\d十])|mar(?:ch)?']
  4: ['(?<!\d)0?4|四|apr(?:il)?']
  5: ['(?<!\d)0?5|五|may']
  6: ['年中|上半年|(?<!\d)0?6|六|june?']
  7: ['(?<!\d)0?7|七|july?']
  8: ['(?<!\d)0?8|八|aug(?:ust)?']
  9: ['(?<!\d)0?9|九|sep(?:tember)?']
  10: ['10|十(?![一二])|oct(?:ober)?']
  11: ['11|十一|nov(?:ember)?']
  12: ['年[底末]|下半年|12|十二|dec(?:ember)?|end of']

categories:
  无线覆盖: ['ap|无线|wi-?fi|access points?']
  云存储: ['存储|云存|storage']
  增值服务: ['增值|附加|叠加包|提速包|(?:固定|公网|静态) ?ip|static ips?|add-?ons?']
  线路: ['线路|宽带|专线|lines?|broadband']

# Each word with its common input-method slips and regional forms, which must be of the same length.
spellings:
  宽带: ['宽[代待戴袋贷频]|(?<![这那哪一两几新付货贷存退罚])款[带代待]']
  带宽: ['频宽|[代待戴]宽|带款']
  网络: ['网[路洛落咯]']
  专线: ['专[钱县现先限献]|[砖磚]线|(?<=[条办拉])转线']
  直播: ['[值支植职执]播|直[波拨博搏]|只播(?=间)']
  监控: ['[坚间建兼检艰尖减]控(?!制)|监[空孔恐]']
  摄像头: ['监视器|[摄射设社][像象相想向][头投]']
  录像: ['录[相象影向]|[路陆][像象]']
  像素: ['[象相画]素|像[数速]']
  分辨率: [解析度|分辩率]
  高清: ['高[青请轻]']
  标清: ['标[青请轻]']
  视频: ['视[屏讯平]']
  会议: ['(?<=视频)[回汇]议|(?<=视频)会意']
  办公: ['办[工共功]|[半般]公(?=室|网)']
  预算: ['[予于玉育]算|预[蒜酸]']
  电信: ['电[新心芯欣](?!片)|[店点]信(?![号息])']
  联通: ['联[同桶痛]|[莲链廉]通']
  移动: ['移[懂东冻]|[一已]动(?=的|宽带|专线)']
  广电: ['(?<=[是用的])光电(?=的|宽带)|广[点店](?=的|宽带)']
  到期: ['到[其奇]|[倒道]期']
  合同: ['和同(?![事学行时一样])|合[通童]']
  合约: ['和约']
  固定: ['固[订顶]|[故古顾]定(?=ip)']
  千兆: ['千[照昭找赵召]']
  百兆: ['百[照昭找赵召]']
  兆: ['(?<=\d0)[照昭赵召](?![片相明])']
  设备: ['设[被背倍]|社备']
  平米: ['[评坪]米']
  无线: ['无限(?=网|覆盖|信号|ap)']
  现在: [而家|依家|宜家(?=用)]
  还有: [仲有]
  还要: [仲要]
  元: ['(?<=[\d百千万十])蚊']
  交: ['[俾畀](?=紧?\d)']
  不: [唔]
  没: [冇]
  的: [嘅]
  1000 mb: ['(?<![\d] )(?<!\d)(?<!one )(?<!two )(?<!ten )gigabit']
  公网ip: ['(?<![a-z] )ipv4']
  wifi: ['wfii|wiif|wify|wofi|[歪外]fai']
