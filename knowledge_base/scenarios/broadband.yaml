name: {zh: 异网宽带, en: Business broadband}
called: {zh: 商用宽带, en: business broadband}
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

words:
  line: true
  cues: ['宽带|broadband|business (?:internet|fib(?:er|re))']
  hints:
    - '<carrier>|运营商|光纤|光猫|网费|包年|网线|[换拉装通办转接][个条根一]{0,2}网|转网|[的家]网|网[速太老总很不又]|上网|断网|没网|有网|收银|扫码|点[餐单]|外卖|接单|[百千]兆|\d{3,4}[m兆]|internet|provider|fib(?:er|re)|isp'
  near_misses: ['宽带(?:密码|账号|山|薪酬|钢|砂|隙|滤波|天线|噪声)']

examples:
  - 店里的网太慢了，想换一家
  - 现在用的移动的网，老掉线，想转过来
  - 小饭馆要拉个网，收银和点餐用
  - 理发店新开张，想装个网
  - 联通的网快到期了，不想续了
  - 网费一年比一年贵，想换个便宜的运营商
  - 超市扫码付款老转圈，网不行
  - 奶茶店接外卖单总断网
  - 铺子里想拉根光纤，普通的就行
  - 想把电信的千兆换成你们的
  - 民宿要通网，给客人用
  - 门面刚租下来，还没有网
  - 客户对现在的运营商不满意，想转网
  - 光猫三天两头亮红灯，不想用他家了
  - 商铺想装个五百兆的网
  - 办一条企业宽带
  - 棋牌室要个能上网的，便宜点就行
  - 广电的网晚上特别卡，换你们的行不行
  - 小卖部就刷个码，拉条网线
  - The internet in our shop is slow and we want another provider
  - our cafe needs an ordinary fibre connection
  - switch our business broadband
  - 美容院宽带转网
  - 五金店宽带
  - 汽修厂宽带续费太贵
  - 连锁快餐门店宽带项目
  - 隔壁家用你们的网说挺好，我这小店也想换
  - 早餐店就收个款放个歌，要个便宜的网
  - broadband for a bakery
  - cheap internet for a small store
