name: {zh: 异网专线, en: Leased line}
order: 2
aliases: [专线, 互联网专线, 企业专线, 专线接入, leased]
means: {zh: 上网专线，从其他运营商转来或新装, en: "a leased line, moved from another carrier or new"}
opener: {zh: 客户的电信专线快到期了，想换一条100M的, en: Their Telecom leased line expires soon and they want 100M}
ask: [carrier, wanted_mbps, current_fee, contract_months_left, static_ips]
accept: [users]

sizing:
  own_line: true
  assume:
    wanted_mbps: {formula: current_mbps, value: 100}
    static_ips: {value: 1}
  line:
    - {of: uplink_mbps, formula: wanted_mbps}
