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
  near_misses: ['宽带(?:(?:和|跟|加上?|连同)?(?:全[楼屋店]|客房)?(?:wi-?fi|无线)|密码|账号|山|薪酬|钢|砂|隙|滤波|天线|噪声)']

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
  - 小店要通网
  - 网费太贵想换
  - 档口装根网线
  - 包年的网到期
  - 商户想转网
  - 新铺没网
  - 烧烤摊一到饭点美团单子就进不来
  - 水果店电子秤和收款音箱要连个网
  - 干洗店用的长城的网，三天一小断
  - 药房刷卡机总连不上，想换家运营商
  - 宠物店盘下来了，上家的网已经拆了
  - 面馆客人问WiFi密码，老板才想起没装网
  - 彩票站出票要联网，基础款就够
  - 打印店收个文件等半天，一百兆想升三百兆
  - 美甲店一直蹭隔壁的，想自己开一户
  - 足浴店原来那家报修没人来，打算销户换你们
  - 洗车行就一台电脑，来个最实惠的网
  - 菜市场摊位想接个包月的网
  - 茶楼的网优惠期过了，续费翻了一倍
  - 小旅馆住客嫌网慢，准备退掉联通的
  - 出租公寓房东想换条便宜的千兆
  - 母婴店会员系统老登不上，电信的不想要了
  - 眼镜店搬到对面街，顺便把网换一家
  - 火锅店扫码点菜加载不出来，想重新拉一条
  - 牙科小诊所要接个普通光纤，不用固定地址
  - 文具店用的二级运营商，一下雨就没网
  - 烟酒行上网订货，一年几百块的那种就行
  - 台球厅想办个商用的网，放电视放音乐
  - 建材门市的铁通老线路该淘汰了
  - 农资店在镇上，想光纤入户开个单
  - 照相馆靠随身WiFi撑着，想装条有线的
  - 沿街一排商户都是移动的，想整体策反
  - 卤味加盟店开分号，每家配条上网的线
  - 瑜伽馆说办的五百兆实测不到一百，要换
  - 电动车行老板问别家的网转过来有啥便宜
  - 农家乐想给包间接上网，共享的就可以
  - 书店POS机经常离线，受够现在这家了
  - 小作坊网络协议年底满，想挑家划算的
  - 生鲜店结账排长队，都怪那条破网
  - 驾校报名点装个光猫能上网就成
  - 小酒吧每月交两百多网钱，觉得不值
  - 夫妻店开业前想把网装上，越省钱越好
  - 裁缝铺的网欠费不续了，改用你们家的
  - 炸鸡店宽带新装
  - 家具卖场异网宽带替换
  - 废品回收站问商务宽带
  - 婚纱店宽带想提个速
  - 汗蒸馆两条宽带都要转过来
  - 粮油铺嫌广电宽带不好使
  - our salon wants a cheaper ISP
  - card reader at my deli goes offline
  - get my new barber shop connected
  - basic fibre plan for a laundromat
  - fed up with the diner's provider
  - our pub's internet bill doubled
