# Slots that several scenarios use. A scenario's own slots are in its file.
accept: [carrier, current_mbps, wanted_mbps, current_fee, contract_months_left, static_ips, sites, budget]

sizing:
  assume:
    sites: {value: 1}
  line:
    - {of: downlink_mbps, formula: wanted_mbps}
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
  current_mbps:
    kind: speed
    label: {zh: 现有带宽（Mbps）, en: Current speed (Mbps)}
    echo: {zh: "现有带宽{value}M", en: "{value} Mbps today"}
  wanted_mbps:
    kind: speed
    label: {zh: 需要带宽（Mbps）, en: Speed wanted (Mbps)}
    echo: {zh: "带宽{value}M", en: "a speed of {value} Mbps"}
    question: {zh: 您希望用多大的带宽？, en: "What speed would you like?"}
  current_fee:
    kind: money
    label: {zh: 现在月费（元）, en: Current fee (yuan a month)}
    echo: {zh: "现在每月{value}元", en: "paying ¥{value} a month today"}
    question: {zh: 现在每月的费用是多少？, en: "What do you pay a month today?"}
    minimum: 0
    maximum: 100000000
    skip_when: {carrier: none}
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
  sites:
    kind: count
    label: {zh: 地点数, en: Sites}
    echo: {zh: "{value}个地点", en: "{value} sites"}
    echoes:
      "1": {zh: 1个地点, en: one site}
    maximum: 10000
  budget:
    kind: money
    label: {zh: 每月预算（元）, en: Budget (yuan a month)}
    echo: {zh: "预算每月{value}元", en: "a budget of ¥{value} a month"}
    question: {zh: 每月预算大概多少？, en: "What monthly budget do you have in mind?"}
    maximum: 100000000
  users:
    kind: count
    label: {zh: 上网人数, en: Users}
    echo: {zh: "{value}人上网", en: "{value} users"}
    echoes:
      "1": {zh: 1人上网, en: one user}
    question: {zh: 平时大概多少人上网？, en: "How many people will be online?"}
    maximum: 100000
    split: true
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
