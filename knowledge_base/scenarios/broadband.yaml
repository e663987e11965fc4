name: {zh: 异网宽带, en: Business broadband}
order: 3
aliases: [宽带, 企业宽带, 商务宽带, 商铺宽带, broadband]
means: {zh: 商用宽带，从其他运营商转来或新装, en: "business broadband, moved from another carrier or new"}
opener: {zh: 店里的联通宽带太慢，想换一家, en: The shop's Unicom broadband is slow and they want to switch}
ask: [carrier, wanted_mbps, current_fee, contract_months_left]
accept: [users]

sizing:
  assume:
    wanted_mbps: {formula: current_mbps, value: 300}
  line:
    - of: downlink_mbps
      formula: users * 3
      shown: {zh: "{users}人 × 3 Mbps", en: "{users} users × 3 Mbps"}
