# Model-written and model-labelled. They assume tests/quoting/products.csv. Measure on them; do not tune on them.
- name: choose-1-1
  tags: [choose]
  turns:
  - say: 月子中心那单是监控，八个1080p的头，家属要求能倒查30天
    lines: {监控宽带 20M: 1, 云存储 30天: 8}
    monthly_total: 243
    one_off_total: 100
  - say: 存90天的那种贵多少
    lines: {监控宽带 20M: 1, 云存储 30天: 8}
    monthly_total: 243
    one_off_total: 100
  - say: 存储就选云存储90天这款
    lines: {监控宽带 20M: 1, 云存储 90天: 8}
    monthly_total: 363
    one_off_total: 100
- name: choose-2-2
  tags: [choose]
  turns:
  - say: 动画公司要上专线，一百兆
    lines: {商务专线 100M: 1}
    monthly_total: 2800
    one_off_total: 1000
  - say: 技术总监看完说小了，换大一号的
    lines: {商务专线 200M: 1}
    monthly_total: 4800
    one_off_total: 1000
  - say: 他们渲染都是夜里跑
    lines: {商务专线 200M: 1}
    monthly_total: 4800
    one_off_total: 1000
- name: choose-3-3
  tags: [choose]
  turns:
  - say: 在不
    lines: {}
  - say: 帮我起个报价：直播宽带500M，一条
    lines: {直播宽带 500M: 1}
    monthly_total: 2899
    one_off_total: 500
  - say: 这家是产业带的基地，老板姓龚
    lines: {直播宽带 500M: 1}
    monthly_total: 2899
    one_off_total: 500
- name: add-1-4
  tags: [add]
  turns:
  - say: 出个企业宽带500M的单
    lines: {企业宽带 500M: 1}
    monthly_total: 719
    one_off_total: 200
  - say: 提速包能加在这条线上吗
    lines: {企业宽带 500M: 1}
    monthly_total: 719
    one_off_total: 200
  - say: 能加就好，上行提速包来两份
    lines: {企业宽带 500M: 1, 上行提速包 20M: 2}
    monthly_total: 1039
    one_off_total: 200
- name: remove-1-5
  tags: [remove]
  turns:
  - say: 旅行社门市的办公网，12个人，110平
    lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
    monthly_total: 359
    one_off_total: 300
  - say: ap不用了哈 他家路由器刚买的
    lines: {企业宽带 200M: 1}
    monthly_total: 299
    one_off_total: 200
  - say: 那个路由器花了他六百多
    lines: {企业宽带 200M: 1}
    monthly_total: 299
    one_off_total: 200
- name: quantity-1-6
  tags: [quantity]
  turns:
  - say: 建筑设计所办公网络，66人，700平米
    lines: {企业宽带 500M: 1, 办公AP 标准版: 7}
    monthly_total: 929
    one_off_total: 550
  - say: AP用不了那么多，5台足够
    lines: {企业宽带 500M: 1, 办公AP 标准版: 5}
    monthly_total: 869
    one_off_total: 450
  - say: 露台上再多放两台AP
    lines: {企业宽带 500M: 1, 办公AP 标准版: 7}
    monthly_total: 929
    one_off_total: 550
- name: keep-existing-line-1-7
  tags: [keep-existing-line]
  turns:
  - say: 呼叫中心办公室无线覆盖，90人，520平
    lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
    monthly_total: 899
    one_off_total: 500
  - say: 出口线路集团统一给了，这单不含线路
    lines: {办公AP 标准版: 6}
    monthly_total: 180
    one_off_total: 300
  - say: 他们主管嫌现在的wifi一到下午就卡
    lines: {办公AP 标准版: 6}
    monthly_total: 180
    one_off_total: 300
- name: pinned-survives-need-change-1-8
  tags: [pinned-survives-need-change]
  turns:
  - say: 苗圃老丢树苗，想安四只高清摄像头，回放一礼拜就行
    lines: {监控宽带 20M: 1, 云存储 7天: 4}
    monthly_total: 139
    one_off_total: 100
  - say: 线就认准监控宽带50M了
    lines: {监控宽带 50M: 1, 云存储 7天: 4}
    monthly_total: 269
    one_off_total: 100
  - say: 摄像头少装一个，3个
    lines: {监控宽带 50M: 1, 云存储 7天: 3}
    monthly_total: 259
    one_off_total: 100
- name: pinned-survives-need-change-2-9
  tags: [pinned-survives-need-change]
  turns:
  - say: 零食品牌直播，6台设备，全1080p
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
  - say: 钱紧，先给他下直播宽带50M
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
  - say: 设备又多了，现在一共七台
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
- name: back-to-recommended-1-10
  tags: [back-to-recommended]
  turns:
  - say: 税务师事务所办公网 42人 350平
    lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
    monthly_total: 579
    one_off_total: 400
  - say: 线路挑企业宽带1000M
    lines: {企业宽带 1000M: 1, 办公AP 标准版: 4}
    monthly_total: 1479
    one_off_total: 500
  - say: 客户一看价格脸都绿了
    lines: {企业宽带 1000M: 1, 办公AP 标准版: 4}
    monthly_total: 1479
    one_off_total: 500
  - say: 行吧，还是听你的，用推荐方案
    lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
    monthly_total: 579
    one_off_total: 400
- name: split-or-share-1-11
  tags: [split-or-share]
  turns:
  - say: 化妆品公司办公网，20人，160平
    lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
    monthly_total: 359
    one_off_total: 300
  - say: 办公室隔了个直播间出来也要用网，3台设备1080p
    lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
    monthly_total: 519
    one_off_total: 300
  - say: 客户问混着用会不会卡
    lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
    monthly_total: 519
    one_off_total: 300
  - say: 保险起见别共用了，两个业务各走各的线
    lines: {企业宽带 200M: 1, 直播宽带 50M: 1, 办公AP 标准版: 2}
    monthly_total: 758
    one_off_total: 500
- name: backup-line-1-12
  tags: [backup-line]
  turns:
  - say: 互联网医院要专线，200M
    lines: {商务专线 200M: 1}
    monthly_total: 4800
    one_off_total: 1000
  - say: 一秒都不能断，同款再配一条热备
    lines: {商务专线 200M: 2}
    monthly_total: 9600
    one_off_total: 2000
  - say: 院里没批，备线撤掉
    lines: {商务专线 200M: 1}
    monthly_total: 4800
    one_off_total: 1000
- name: named-sites-1-13
  tags: [named-sites]
  turns:
  - say: 眼镜店办宽带，旗舰店千兆，社区店和大学城店各100M
    lines: {商铺宽带 1000M: 1, 商铺宽带 100M: 2}
    monthly_total: 587
    one_off_total: 300
  - say: 大学城店升到500M，其他两家照旧
    lines: {商铺宽带 1000M: 1, 商铺宽带 100M: 1, 商铺宽带 500M: 1}
    monthly_total: 717
    one_off_total: 300
- name: named-sites-2-14
  tags: [named-sites]
  turns:
  - say: 高新区的写字楼做办公网，55人，420平
    lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
    monthly_total: 609
    one_off_total: 450
  - say: 另外乡下有个养鸡场要装监控，12个摄像头，1080p，存15天
    lines: {企业宽带 300M: 1, 办公AP 标准版: 5, 监控宽带 50M: 1, 云存储 15天: 12}
    monthly_total: 1006
    one_off_total: 550
  - say: 两个地方隔着四十公里
    lines: {企业宽带 300M: 1, 办公AP 标准版: 5, 监控宽带 50M: 1, 云存储 15天: 12}
    monthly_total: 1006
    one_off_total: 550
- name: per-site-counts-1-15
  tags: [per-site-counts]
  turns:
  - say: 五个快递网点上监控，每个网点3个摄像头，1080p，存30天
    lines: {监控宽带 20M: 5, 云存储 30天: 15}
    monthly_total: 765
    one_off_total: 500
  - say: 每个网点再添一个，就是一个点4个
    lines: {监控宽带 20M: 5, 云存储 30天: 20}
    monthly_total: 855
    one_off_total: 500
- name: discount-1-16
  tags: [discount]
  turns:
  - say: 影楼要条50兆的专线
    lines: {商务专线 50M: 1}
    monthly_total: 1600
    one_off_total: 800
  - say: 照九折给他做
    lines: {商务专线 50M: 1}
    monthly_total: 1440
    one_off_total: 800
  - say: 影楼老板：再来个折上折嘛
    lines: {商务专线 50M: 1}
    monthly_total: 1440
    one_off_total: 800
  - say: 最后让一次，八七折，不能再低了
    lines: {商务专线 50M: 1}
    monthly_total: 1392
    one_off_total: 800
- name: discount-2-17
  tags: [discount]
  turns:
  - say: 棉纺厂监控 三十个摄像头 1080p 存三十天
    lines: {监控宽带 100M: 1, 云存储 30天: 30}
    monthly_total: 999
    one_off_total: 200
  - say: 這單我給他九五折
    lines: {监控宽带 100M: 1, 云存储 30天: 30}
    monthly_total: 949.05
    one_off_total: 200
  - say: 厂长问年底还有没有活动
    lines: {监控宽带 100M: 1, 云存储 30天: 30}
    monthly_total: 949.05
    one_off_total: 200
- name: set-price-1-18
  tags: [set-price]
  turns:
  - say: 职校要一条100M专线
    lines: {商务专线 100M: 1}
    monthly_total: 2800
    one_off_total: 1000
  - say: 他们去年别家的中标价是2450
    lines: {商务专线 100M: 1}
    monthly_total: 2800
    one_off_total: 1000
  - say: 我们报两千五百五一个月
    lines: {商务专线 100M: 1}
    monthly_total: 2550
    one_off_total: 1000
- name: amount-off-1-19
  tags: [amount-off]
  turns:
  - say: 茶楼宽带 500M
    lines: {商铺宽带 500M: 1}
    monthly_total: 239
    one_off_total: 100
  - say: 月租里给他扣掉十五块
    lines: {商铺宽带 500M: 1}
    monthly_total: 224
    one_off_total: 100
  - say: 茶楼老板说十五块够干啥的
    lines: {商铺宽带 500M: 1}
    monthly_total: 224
    one_off_total: 100
- name: waive-fee-1-20
  tags: [waive-fee]
  turns:
  - say: 房产中介四个门店装宽带，都是300M
    lines: {商铺宽带 300M: 4}
    monthly_total: 676
    one_off_total: 400
  - say: 区域经理问初装费可不可以不交
    lines: {商铺宽带 300M: 4}
    monthly_total: 676
    one_off_total: 400
  - say: 答应他了，初装费全免
    lines: {商铺宽带 300M: 4}
    monthly_total: 676
    one_off_total: 0
- name: waive-fee-2-21
  tags: [waive-fee]
  turns:
  - say: 创业团队办公网，15人，130平
    lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
    monthly_total: 359
    one_off_total: 300
  - say: 一次性的钱一分不收，我定的
    lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
    monthly_total: 359
    one_off_total: 0
  - say: 他们下个月8号入驻
    lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
    monthly_total: 359
    one_off_total: 0
- name: per-line-concession-1-22
  tags: [per-line-concession]
  turns:
  - say: 软件园客户，专线50M，要4个固定IP
    lines: {商务专线 50M: 1, 专线固定IP包: 3}
    monthly_total: 1900
    one_off_total: 800
  - say: IP包一个算他90
    lines: {商务专线 50M: 1, 专线固定IP包: 3}
    monthly_total: 1870
    one_off_total: 800
  - say: 专线本身打95折
    lines: {商务专线 50M: 1, 专线固定IP包: 3}
    monthly_total: 1790
    one_off_total: 800
- name: undo-1-23
  tags: [undo]
  turns:
  - say: 渔具直播，5台手机，720p
    lines: {直播宽带 30M: 1}
    monthly_total: 259
    one_off_total: 200
  - say: 这家的装机钱咱不要了
    lines: {直播宽带 30M: 1}
    monthly_total: 259
    one_off_total: 0
  - say: 哎不对这个我没权限，撤销刚才的
    lines: {直播宽带 30M: 1}
    monthly_total: 259
    one_off_total: 200
- name: undo-2-24
  tags: [undo]
  turns:
  - say: 货运站办公网 33人 260平
    lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
    monthly_total: 549
    one_off_total: 350
  - say: AP全部不要
    lines: {企业宽带 300M: 1}
    monthly_total: 459
    one_off_total: 200
  - say: 上一步操作取消，恢复回去
    lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
    monthly_total: 549
    one_off_total: 350
- name: compare-options-1-25
  tags: [compare-options]
  turns:
  - say: 客户拿不定主意，商务专线20M、企业宽带500M两套方案都做出来让他选一个
    lines: {商务专线 20M: 1}
    monthly_total: 880
    one_off_total: 800
  - say: 他说晚上问问懂行的侄子
    lines: {商务专线 20M: 1}
    monthly_total: 880
    one_off_total: 800
  - say: 回话了，选企业宽带那套
    lines: {企业宽带 500M: 1}
    monthly_total: 719
    one_off_total: 200
- name: compare-options-2-26
  tags: [compare-options]
  turns:
  - say: 糖水铺宽带，300M
    lines: {商铺宽带 300M: 1}
    monthly_total: 169
    one_off_total: 100
  - say: 再拿商铺宽带500M做个备选方案放旁边对比，先不换
    lines: {商铺宽带 300M: 1}
    monthly_total: 169
    one_off_total: 100
  - say: 她看完还是要300M的
    lines: {商铺宽带 300M: 1}
    monthly_total: 169
    one_off_total: 100
- name: no-change-1-27
  tags: [no-change, customer-request]
  turns:
  - say: 南通卖四件套的，开播时四部手机一起推高清
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
  - say: 老板娘语音转文字：你给我算三百五一个月嘛我介绍姐妹来办
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
  - say: 她希望再白送一个AP
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
  - say: 这种要求我该咋回
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
- name: no-change-2-28
  tags: [no-change, rival-offer, complaint]
  turns:
  - say: 超市收银用的宽带，要300兆
    lines: {商铺宽带 300M: 1}
    monthly_total: 169
    one_off_total: 100
  - say: 上礼拜收银机掉线四回，店长气得不行
    lines: {商铺宽带 300M: 1}
    monthly_total: 169
    one_off_total: 100
  - say: 广电说给他打五折，头三个月还不要钱
    lines: {商铺宽带 300M: 1}
    monthly_total: 169
    one_off_total: 100
- name: no-change-3-29
  tags: [no-change, part-of-whole]
  turns:
  - say: 中学食堂监控共16个摄像头，1080p，存30天
    lines: {监控宽带 50M: 1, 云存储 30天: 16}
    monthly_total: 517
    one_off_total: 100
  - say: 后厨占了其中9个
    lines: {监控宽带 50M: 1, 云存储 30天: 16}
    monthly_total: 517
    one_off_total: 100
  - say: 教学楼那边别家做的，有六十个
    lines: {监控宽带 50M: 1, 云存储 30天: 16}
    monthly_total: 517
    one_off_total: 100
- name: no-change-4-30
  tags: [no-change, what-if]
  turns:
  - say: 研究所专线，300M
    lines: {商务专线 300M: 1}
    monthly_total: 6600
    one_off_total: 1500
  - say: 按八八折算下来会不会破底价？别改单
    lines: {商务专线 300M: 1}
    monthly_total: 6600
    one_off_total: 1500
  - say: 若是换到500M那档，合约是不是得两年
    lines: {商务专线 300M: 1}
    monthly_total: 6600
    one_off_total: 1500
- name: no-change-5-31
  tags: [no-change, side-question, refusal]
  turns:
  - say: 物业公司办公网，27人，240平
    lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
    monthly_total: 389
    one_off_total: 350
  - say: 他提的每月减80我拒了
    lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
    monthly_total: 389
    one_off_total: 350
  - say: 地址是滨江路200号B座5楼，周四上午去勘查
    lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
    monthly_total: 389
    one_off_total: 350
- name: stated-uplink-1-32
  tags: [stated-uplink]
  turns:
  - say: 直播客户三台设备1080p，导播点名上行要有140兆
    lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
    monthly_total: 1019
    one_off_total: 200
  - say: 导播重新算了，上行要求是200兆
    lines: {直播宽带 200M: 1}
    monthly_total: 1299
    one_off_total: 300
- name: stated-bitrate-1-33
  tags: [stated-bitrate]
  turns:
  - say: 果园监控10个摄像头，单路码率3Mbps，录像15天
    lines: {监控宽带 50M: 1, 云存储 15天: 10}
    monthly_total: 369
    one_off_total: 100
  - say: 要是码率调到6M呢
    lines: {监控宽带 50M: 1, 云存储 15天: 10}
    monthly_total: 369
    one_off_total: 100
  - say: 厂家建议的，就定每路6Mbps
    lines: {监控宽带 100M: 1, 云存储 15天: 10}
    monthly_total: 599
    one_off_total: 200
- name: add-2-34
  tags: [add]
  turns:
  - say: 自习室装宽带500M
    lines: {商铺宽带 500M: 1}
    monthly_total: 239
    one_off_total: 100
  - say: 加购办公AP旗舰版一台
    lines: {商铺宽带 500M: 1, 办公AP 旗舰版: 1}
    monthly_total: 317
    one_off_total: 180
  - say: 客户问学生多了会不会连不上
    lines: {商铺宽带 500M: 1, 办公AP 旗舰版: 1}
    monthly_total: 317
    one_off_total: 180
- name: set-price-2-35
  tags: [set-price]
  turns:
  - say: 家电直播，两台4K
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
  - say: 每月先便宜他30
    lines: {直播宽带 100M: 1}
    monthly_total: 669
    one_off_total: 200
  - say: 不减30了，干脆一口价月费640
    lines: {直播宽带 100M: 1}
    monthly_total: 640
    one_off_total: 200
- name: choose-1-36
  tags: [choose]
  turns:
  - say: 审计公司办公网络，38人，330平
    lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
    monthly_total: 579
    one_off_total: 400
  - say: 合伙人要最好的无线，AP型号给我换旗舰版
    lines: {企业宽带 300M: 1, 办公AP 旗舰版: 4}
    monthly_total: 771
    one_off_total: 520
  - say: 旗舰版是wifi7对吧
    lines: {企业宽带 300M: 1, 办公AP 旗舰版: 4}
    monthly_total: 771
    one_off_total: 520
- name: choose-2-37
  tags: [choose]
  turns:
  - say: 村里合作社直播卖橙子，一部手机，高清
    lines: {直播宽带 30M: 1}
    monthly_total: 259
    one_off_total: 200
  - say: 旁边那个高一档的看着不错，就改成它
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
  - say: 橙子十一月才上市
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
- name: add-1-38
  tags: [add]
  turns:
  - say: 先报商务专线100M一条
    lines: {商务专线 100M: 1}
    monthly_total: 2800
    one_off_total: 1000
  - say: 客户问多要个IP咋算钱
    lines: {商务专线 100M: 1}
    monthly_total: 2800
    one_off_total: 1000
  - say: 那就追加1个专线固定IP包
    lines: {商务专线 100M: 1, 专线固定IP包: 1}
    monthly_total: 2900
    one_off_total: 1000
- name: add-2-39
  tags: [add]
  turns:
  - say: 卖古筝的想搞直播，高清画质，推流机一共六台
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
  - say: 麻烦再放一个上行提速包20M进去
    lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
    monthly_total: 859
    one_off_total: 200
  - say: 还有标准版AP也要2个
    lines: {直播宽带 100M: 1, 上行提速包 20M: 1, 办公AP 标准版: 2}
    monthly_total: 919
    one_off_total: 300
- name: remove-1-40
  tags: [remove]
  turns:
  - say: 企业宽带1000M×1，录到报价里
    lines: {企业宽带 1000M: 1}
    monthly_total: 1359
    one_off_total: 300
  - say: 配上宽带固定IP包2个
    lines: {企业宽带 1000M: 1, 宽带固定IP包: 2}
    monthly_total: 1599
    one_off_total: 300
  - say: 原来线路自带一个啊，那IP包都删了
    lines: {企业宽带 1000M: 1}
    monthly_total: 1359
    one_off_total: 300
- name: remove-2-41
  tags: [remove]
  turns:
  - say: 汽配城监控11个点位，1080p，保存一个月
    lines: {监控宽带 50M: 1, 云存储 30天: 11}
    monthly_total: 427
    one_off_total: 100
  - say: 客户嘀咕云存储有点贵
    lines: {监控宽带 50M: 1, 云存储 30天: 11}
    monthly_total: 427
    one_off_total: 100
  - say: 他明确不买云存储了，移除
    lines: {监控宽带 50M: 1}
    monthly_total: 229
    one_off_total: 100
- name: quantity-1-42
  tags: [quantity]
  turns:
  - say: 众创空间办公网 85人 900平
    lines: {企业宽带 500M: 1, 办公AP 标准版: 9}
    monthly_total: 989
    one_off_total: 650
  - say: AP凑个整，10个
    lines: {企业宽带 500M: 1, 办公AP 标准版: 10}
    monthly_total: 1019
    one_off_total: 700
  - say: 他们另一个园区当年装了16个
    lines: {企业宽带 500M: 1, 办公AP 标准版: 10}
    monthly_total: 1019
    one_off_total: 700
- name: quantity-2-43
  tags: [quantity]
  turns:
  - say: 派出所让金店把监控留够180天，店里是八个200万像素的头
    lines: {监控宽带 20M: 1, 云存储 180天: 8}
    monthly_total: 459
    one_off_total: 100
  - say: 只有柜台那几路要上云，云存储数量写5，摄像头数别动
    lines: {监控宽带 20M: 1, 云存储 180天: 5}
    monthly_total: 324
    one_off_total: 100
- name: keep-existing-line-1-44
  tags: [keep-existing-line]
  turns:
  - say: 琴行有6个1080p摄像头想存云端，存30天，网络用他自己现在的，不用报线路
    lines: {云存储 30天: 6}
    monthly_total: 108
    one_off_total: 0
  - say: 保存时间改为两个月
    lines: {云存储 60天: 6}
    monthly_total: 156
    one_off_total: 0
  - say: 琴行周一不开门
    lines: {云存储 60天: 6}
    monthly_total: 156
    one_off_total: 0
- name: pinned-survives-need-change-1-45
  tags: [pinned-survives-need-change]
  turns:
  - say: 做招聘的一家，两百平的办公室坐25号人，网络要整套做
    lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
    monthly_total: 359
    one_off_total: 300
  - say: AP就用高密版，定了
    lines: {企业宽带 200M: 1, 办公AP 高密版: 2}
    monthly_total: 395
    one_off_total: 300
  - say: 人头报少了，实际有55人
    lines: {企业宽带 300M: 1, 办公AP 高密版: 2}
    monthly_total: 555
    one_off_total: 300
- name: back-to-recommended-1-46
  tags: [back-to-recommended]
  turns:
  - say: 白沟卖箱包的，俩手机开高清直播
    lines: {直播宽带 30M: 1}
    monthly_total: 259
    one_off_total: 200
  - say: 我想给他推直播宽带100M，换上
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
  - say: 设备确认是4台
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
  - say: 我选的那个作废，系统算出来是啥就报啥
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
- name: back-to-recommended-2-47
  tags: [back-to-recommended]
  turns:
  - say: 麻将馆宽带100M
    lines: {商铺宽带 100M: 1}
    monthly_total: 109
    one_off_total: 100
  - say: 直接给他商铺宽带500M
    lines: {商铺宽带 500M: 1}
    monthly_total: 239
    one_off_total: 100
  - say: 唉 按推荐的走吧
    lines: {商铺宽带 100M: 1}
    monthly_total: 109
    one_off_total: 100
- name: split-or-share-1-48
  tags: [split-or-share]
  turns:
  - say: 货代办公室网络，26人，150平
    lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
    monthly_total: 359
    one_off_total: 300
  - say: 就这间办公室，还想安五个高清摄像头，录像留半个月
    lines: {企业宽带 200M: 1, 监控宽带 20M: 1, 办公AP 标准版: 2, 云存储 15天: 5}
    monthly_total: 528
    one_off_total: 400
  - say: 弱电井塞不下两根了，办公监控合用一条线
    lines: {企业宽带 300M: 1, 办公AP 标准版: 2, 云存储 15天: 5}
    monthly_total: 589
    one_off_total: 300
- name: split-or-share-2-49
  tags: [split-or-share]
  turns:
  - say: 药企办事处办公网，70人，500平
    lines: {企业宽带 500M: 1, 办公AP 标准版: 5}
    monthly_total: 869
    one_off_total: 450
  - say: 同一个地址加监控，10个摄像头，1080p，存7天
    lines: {企业宽带 500M: 1, 办公AP 标准版: 5, 云存储 7天: 10}
    monthly_total: 969
    one_off_total: 450
  - say: 信息部规定监控必须物理隔离，线路分开报
    lines: {企业宽带 500M: 1, 监控宽带 50M: 1, 办公AP 标准版: 5, 云存储 7天: 10}
    monthly_total: 1198
    one_off_total: 550
- name: backup-line-1-50
  tags: [backup-line]
  turns:
  - say: 票务公司要100兆的专线
    lines: {商务专线 100M: 1}
    monthly_total: 2800
    one_off_total: 1000
  - say: 他们同行都是两条线
    lines: {商务专线 100M: 1}
    monthly_total: 2800
    one_off_total: 1000
  - say: 客户也要双线路，一条主用一条备用，规格相同
    lines: {商务专线 100M: 2}
    monthly_total: 5600
    one_off_total: 2000
- name: named-sites-1-51
  tags: [named-sites]
  turns:
  - say: 专线要两条，各自上网用：园区工厂100M，市区销售部20M
    lines: {商务专线 100M: 1, 商务专线 20M: 1}
    monthly_total: 3680
    one_off_total: 1800
  - say: 销售部那条20M不够，市区销售部要50M
    lines: {商务专线 100M: 1, 商务专线 50M: 1}
    monthly_total: 4400
    one_off_total: 1800
  - say: 工厂那边门卫不好说话
    lines: {商务专线 100M: 1, 商务专线 50M: 1}
    monthly_total: 4400
    one_off_total: 1800
- name: per-site-counts-1-52
  tags: [per-site-counts]
  turns:
  - say: 炸鸡店宽带，七个门店，一店一条300M
    lines: {商铺宽带 300M: 7}
    monthly_total: 1183
    one_off_total: 700
  - say: 每家都降到100M吧
    lines: {商铺宽带 100M: 7}
    monthly_total: 763
    one_off_total: 700
  - say: 品牌方全国有三百家
    lines: {商铺宽带 100M: 7}
    monthly_total: 763
    one_off_total: 700
- name: per-site-counts-2-53
  tags: [per-site-counts]
  turns:
  - say: MCN在三个城市各有一个直播点，每个点2台设备，1080p
    lines: {直播宽带 30M: 3}
    monthly_total: 777
    one_off_total: 600
  - say: 每个点改成四台设备
    lines: {直播宽带 50M: 3}
    monthly_total: 1197
    one_off_total: 600
- name: discount-1-54
  tags: [discount]
  turns:
  - say: 翻译公司办公网，30人，300平，天天开视频会议
    lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
    monthly_total: 549
    one_off_total: 350
  - say: 他们行政问能否九折
    lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
    monthly_total: 549
    one_off_total: 350
  - say: 可以，同意九折，你改下
    lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
    monthly_total: 494.1
    one_off_total: 350
- name: set-price-1-55
  tags: [set-price]
  turns:
  - say: 数据公司 专线 500M
    lines: {商务专线 500M: 1}
    monthly_total: 9800
    one_off_total: 2000
  - say: 先上个95折
    lines: {商务专线 500M: 1}
    monthly_total: 9310
    one_off_total: 2000
  - say: 折扣不要了，月费直接写9000
    lines: {商务专线 500M: 1}
    monthly_total: 9000
    one_off_total: 2000
  - say: 对方CFO想要8500，还在谈
    lines: {商务专线 500M: 1}
    monthly_total: 9000
    one_off_total: 2000
- name: amount-off-1-56
  tags: [amount-off]
  turns:
  - say: 度假村全园布监控，清点下来35路高清，回看一周即可
    lines: {监控宽带 100M: 1, 云存储 7天: 35}
    monthly_total: 809
    one_off_total: 200
  - say: 监控宽带每个月给他少算40，存储不变
    lines: {监控宽带 100M: 1, 云存储 7天: 35}
    monthly_total: 769
    one_off_total: 200
  - say: 经理说以前别人给他少过一百
    lines: {监控宽带 100M: 1, 云存储 7天: 35}
    monthly_total: 769
    one_off_total: 200
- name: amount-off-2-57
  tags: [amount-off]
  turns:
  - say: 嗯客户是个印刷厂啊要五十兆的专线
    lines: {商务专线 50M: 1}
    monthly_total: 1600
    one_off_total: 800
  - say: 那个我答应他了每个月便宜一百二
    lines: {商务专线 50M: 1}
    monthly_total: 1480
    one_off_total: 800
- name: waive-fee-1-58
  tags: [waive-fee]
  turns:
  - say: 陶瓷直播，4台4K机位
    lines: {直播宽带 200M: 1}
    monthly_total: 1299
    one_off_total: 300
  - say: 安装费能免吗？这是客户问的
    lines: {直播宽带 200M: 1}
    monthly_total: 1299
    one_off_total: 300
  - say: 不跟他计较了，三百块安装费直接减免
    lines: {直播宽带 200M: 1}
    monthly_total: 1299
    one_off_total: 0
- name: per-line-concession-1-59
  tags: [per-line-concession]
  turns:
  - say: 工程公司办公网，75人，800平
    lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
    monthly_total: 959
    one_off_total: 600
  - say: 企业宽带给他按660，AP维持原价
    lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
    monthly_total: 900
    one_off_total: 600
  - say: AP的一次性费用不收
    lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
    monthly_total: 900
    one_off_total: 200
- name: per-line-concession-2-60
  tags: [per-line-concession]
  turns:
  - say: 敬老院监控，20个头，1080p，录像存一个月
    lines: {监控宽带 50M: 1, 云存储 30天: 20}
    monthly_total: 589
    one_off_total: 100
  - say: 院长想让整单打八折
    lines: {监控宽带 50M: 1, 云存储 30天: 20}
    monthly_total: 589
    one_off_total: 100
  - say: 整单不行，我只给云存储打八五折
    lines: {监控宽带 50M: 1, 云存储 30天: 20}
    monthly_total: 535
    one_off_total: 100
- name: undo-1-61
  tags: [undo]
  turns:
  - say: 融媒体中心要专线200M
    lines: {商务专线 200M: 1}
    monthly_total: 4800
    one_off_total: 1000
  - say: 月费按4300报
    lines: {商务专线 200M: 1}
    monthly_total: 4300
    one_off_total: 1000
  - say: 他们台长出差了，下周才回
    lines: {商务专线 200M: 1}
    monthly_total: 4300
    one_off_total: 1000
  - say: 把刚才改的价撤了
    lines: {商务专线 200M: 1}
    monthly_total: 4800
    one_off_total: 1000
- name: compare-options-1-62
  tags: [compare-options]
  turns:
  - say: 给客户做AB两个方案，A是直播宽带100M，B是直播宽带200M
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
  - say: B方案带固定IP吗
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
  - say: 就按B方案签
    lines: {直播宽带 200M: 1}
    monthly_total: 1299
    one_off_total: 300
- name: no-change-1-63
  tags: [no-change, customer-request]
  turns:
  - say: 酒吧要千兆宽带
    lines: {商铺宽带 1000M: 1}
    monthly_total: 369
    one_off_total: 100
  - say: 客户原文：“三百整，行就行，不行我找移动”
    lines: {商铺宽带 1000M: 1}
    monthly_total: 369
    one_off_total: 100
  - say: 他还惦记着让我们免安装费，我说得问领导
    lines: {商铺宽带 1000M: 1}
    monthly_total: 369
    one_off_total: 100
- name: no-change-2-64
  tags: [no-change, others-figures]
  turns:
  - say: 测绘院办公网 44人 380平
    lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
    monthly_total: 579
    one_off_total: 400
  - say: 他们兄弟单位一百二十号人，用的企业宽带1000M
    lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
    monthly_total: 579
    one_off_total: 400
  - say: 老李上回给那家批的是八折
    lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
    monthly_total: 579
    one_off_total: 400
- name: no-change-3-65
  tags: [no-change, later-plan]
  turns:
  - say: 民宿院子里装监控，3个摄像头，1080p，存7天
    lines: {监控宽带 20M: 1, 云存储 7天: 3}
    monthly_total: 129
    one_off_total: 100
  - say: 二期盖好以后估计得十五个，现在不算
    lines: {监控宽带 20M: 1, 云存储 7天: 3}
    monthly_total: 129
    one_off_total: 100
  - say: 将来有需要再加备用线
    lines: {监控宽带 20M: 1, 云存储 7天: 3}
    monthly_total: 129
    one_off_total: 100
- name: no-change-4-66
  tags: [no-change, price-question, what-if]
  turns:
  - say: 跨境电商要20M专线
    lines: {商务专线 20M: 1}
    monthly_total: 880
    one_off_total: 800
  - say: 商务专线50M比它贵几百？
    lines: {商务专线 20M: 1}
    monthly_total: 880
    one_off_total: 800
  - say: 假使我每月让他50块，一年少收多少
    lines: {商务专线 20M: 1}
    monthly_total: 880
    one_off_total: 800
- name: no-change-5-67
  tags: [no-change, refusal, complaint]
  turns:
  - say: 农资直播，三台手机，1080p
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
  - say: 他骂上一家，说一下雨就断流
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
  - say: 九折我是不会给的，原价不动
    lines: {直播宽带 50M: 1}
    monthly_total: 399
    one_off_total: 200
- name: stated-uplink-1-68
  tags: [stated-uplink]
  turns:
  - say: 摄影工作室的办公网，10个人，90平，上行必须到100M
    lines: {企业宽带 500M: 1, 办公AP 标准版: 1}
    monthly_total: 749
    one_off_total: 250
  - say: 他们现在那条上行才20M，传片子传一宿
    lines: {企业宽带 500M: 1, 办公AP 标准版: 1}
    monthly_total: 749
    one_off_total: 250
- name: stated-bitrate-1-69
  tags: [stated-bitrate]
  turns:
  - say: 网课直播，5台电脑推流，每台码率4Mbps
    lines: {直播宽带 30M: 1}
    monthly_total: 259
    one_off_total: 200
  - say: 老师嫌糊，每路码率提到12Mbps
    lines: {直播宽带 100M: 1}
    monthly_total: 699
    one_off_total: 200
- name: choose-3-70
  tags: [choose]
  turns:
  - say: Quote one 企业宽带 300M for this client
    lines: {企业宽带 300M: 1}
    monthly_total: 459
    one_off_total: 200
  - say: 客戶改口了，要企業寬帶500M
    lines: {企业宽带 500M: 1}
    monthly_total: 719
    one_off_total: 200
  - say: 他們在香港也有辦公室，那邊不歸我們管
    lines: {企业宽带 500M: 1}
    monthly_total: 719
    one_off_total: 200
- name: choose-pet-hospital
  tags: [choose, choose-full-name]
  turns:
    - say: "宠物医院想拉条宽带，下行三百兆"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "企业宽带300M跟单上这个差别在哪"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "院长看中上传快，那这单走企业宽带300M"
      lines: {企业宽带 300M: 1}
      monthly_total: 459
      one_off_total: 200
    - say: "合同抬头回头他发我"
      lines: {企业宽带 300M: 1}
      monthly_total: 459
      one_off_total: 200
- name: choose-tobacco-storage
  tags: [choose, choose-partial-name]
  turns:
    - say: "烟酒行，监控7个头，高清，录像留一周"
      lines: {监控宽带 20M: 1, 云存储 7天: 7}
      monthly_total: 169
      one_off_total: 100
    - say: "60天那种存储贵不贵"
      lines: {监控宽带 20M: 1, 云存储 7天: 7}
      monthly_total: 169
      one_off_total: 100
    - say: "存储就挑60天那款吧，线别动"
      lines: {监控宽带 20M: 1, 云存储 60天: 7}
      monthly_total: 281
      one_off_total: 100
    - say: "他说去年丢过两箱酒，过了四十天才发觉"
      lines: {监控宽带 20M: 1, 云存储 60天: 7}
      monthly_total: 281
      one_off_total: 100
- name: choose-billiards
  tags: [choose, choose-next-up]
  turns:
    - say: "台球厅 宽带 500兆"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "上面还有更大的没，多少钱"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "来个比这大一号的"
      lines: {商铺宽带 1000M: 1}
      monthly_total: 369
      one_off_total: 100
- name: choose-grain-depot
  tags: [choose, choose-no-need]
  turns:
    - say: "在不"
      lines: {}
    - say: "监控宽带100M的月租帮我查下"
      lines: {}
    - say: "需求不用问了，粮库那边指定监控宽带100M，做一条的报价"
      lines: {监控宽带 100M: 1}
      monthly_total: 459
      one_off_total: 200
    - say: "他们要求月底前完工"
      lines: {监控宽带 100M: 1}
      monthly_total: 459
      one_off_total: 200
- name: add-recruiter-ip
  tags: [add]
  turns:
    - say: "猎头公司办公上网，22人，160平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300
    - say: "報價裡再放一個寬帶固定IP包"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2, 宽带固定IP包: 1}
      monthly_total: 479
      one_off_total: 300
    - say: "客戶問這個IP以後會不會變"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2, 宽带固定IP包: 1}
      monthly_total: 479
      one_off_total: 300
    - say: "另外加一台办公AP 旗舰版放老板屋，原来两台标准版留着"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2, 宽带固定IP包: 1, 办公AP 旗舰版: 1}
      monthly_total: 557
      one_off_total: 380
- name: add-dental-ip
  tags: [add]
  turns:
    - say: "口腔门诊要办企业宽带200M，先把单子起了"
      lines: {企业宽带 200M: 1}
      monthly_total: 299
      one_off_total: 200
    - say: "医保那边好像要固定地址，他还在打听"
      lines: {企业宽带 200M: 1}
      monthly_total: 299
      one_off_total: 200
    - say: "打听清楚了，补一个宽带固定IP包上去"
      lines: {企业宽带 200M: 1, 宽带固定IP包: 1}
      monthly_total: 419
      one_off_total: 200
- name: add-gym-ap
  tags: [add]
  turns:
    - say: "健身房报装千兆宽带"
      lines: {商铺宽带 1000M: 1}
      monthly_total: 369
      one_off_total: 100
    - say: "操房信号差，捎带配四台高密版AP"
      lines: {商铺宽带 1000M: 1, 办公AP 高密版: 4}
      monthly_total: 561
      one_off_total: 300
    - say: "店长说会员最多的时候有一百来号人"
      lines: {商铺宽带 1000M: 1, 办公AP 高密版: 4}
      monthly_total: 561
      one_off_total: 300
- name: remove-teahouse-ap
  tags: [remove]
  turns:
    - say: "茶楼要条500M宽带"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "加2个办公AP 标准版，包间用"
      lines: {商铺宽带 500M: 1, 办公AP 标准版: 2}
      monthly_total: 299
      one_off_total: 200
    - say: "他儿子说网上买个路由器才一百多"
      lines: {商铺宽带 500M: 1, 办公AP 标准版: 2}
      monthly_total: 299
      one_off_total: 200
    - say: "得，那俩AP不给他配了"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
- name: remove-scrap-yard-storage
  tags: [remove]
  turns:
    - say: "废品回收站安监控，九个枪机，1080p，录像要十五天"
      lines: {监控宽带 50M: 1, 云存储 15天: 9}
      monthly_total: 355
      one_off_total: 100
    - say: "不上云的话是不是就剩个线路钱？我先了解下"
      lines: {监控宽带 50M: 1, 云存储 15天: 9}
      monthly_total: 355
      one_off_total: 100
    - say: "他插内存卡录，云存储这项划掉"
      lines: {监控宽带 50M: 1}
      monthly_total: 229
      one_off_total: 100
- name: remove-furniture-boost
  tags: [remove]
  turns:
    - say: "家具厂展厅直播，9台设备，1080p"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      monthly_total: 859
      one_off_total: 200
    - say: "提速包他不肯掏钱，去了吧，线还是这条100M的，卡了他自己认"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "厂长说隔壁厂一条家用宽带带了六台"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
- name: quantity-architects-ap
  tags: [quantity]
  turns:
    - say: "建筑事务所办公网，33个人，450平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      monthly_total: 609
      one_off_total: 450
    - say: "是个大开间，AP三台足矣，改下数"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "三台会不会有死角啊"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "保险起见AP再补一台"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 579
      one_off_total: 400
- name: quantity-school-ip
  tags: [quantity]
  turns:
    - say: "职校信息中心要100M专线，公网固定IP共6个"
      lines: {商务专线 100M: 1, 专线固定IP包: 5}
      monthly_total: 3300
      one_off_total: 1000
    - say: "专线不动，IP包砍到3个"
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      monthly_total: 3100
      one_off_total: 1000
    - say: "老师说别的学校都是给8个的"
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      monthly_total: 3100
      one_off_total: 1000
- name: keep-existing-line-driving-school
  tags: [keep-existing-line]
  turns:
    - say: "驾校训练场监控，16个，高清，保存两个月"
      lines: {监控宽带 50M: 1, 云存储 60天: 16}
      monthly_total: 645
      one_off_total: 100
    - say: "场地里有根光纤还能使，就借那根，我们的线不上了"
      lines: {云存储 60天: 16}
      monthly_total: 416
      one_off_total: 0
    - say: "校长问用别家的线传会不会丢录像"
      lines: {云存储 60天: 16}
      monthly_total: 416
      one_off_total: 0
    - say: "存储给他个九五折"
      lines: {云存储 60天: 16}
      monthly_total: 395.2
      one_off_total: 0
- name: keep-existing-line-coworking-wifi
  tags: [keep-existing-line]
  turns:
    - say: "联合办公要做办公室无线，60人，880平，外网他们有，不需要我们拉线"
      lines: {办公AP 标准版: 9}
      monthly_total: 270
      one_off_total: 450
    - say: "运营说现在那条线一个月交1200"
      lines: {办公AP 标准版: 9}
      monthly_total: 270
      one_off_total: 450
    - say: "AP型号定高密版"
      lines: {办公AP 高密版: 9}
      monthly_total: 432
      one_off_total: 450
- name: pinned-survives-need-change-quarry-small
  tags: [pinned-survives-need-change]
  turns:
    - say: "采石场监控 8个点位 1080p 存30天"
      lines: {监控宽带 20M: 1, 云存储 30天: 8}
      monthly_total: 243
      one_off_total: 100
    - say: "线就敲定监控宽带50M"
      lines: {监控宽带 50M: 1, 云存储 30天: 8}
      monthly_total: 373
      one_off_total: 100
    - say: "安监要求加点位，摄像头总数变成26个"
      lines: {监控宽带 50M: 1, 云存储 30天: 26}
      monthly_total: 697
      one_off_total: 100
    - say: "这样50M还扛得住吗"
      lines: {监控宽带 50M: 1, 云存储 30天: 26}
      monthly_total: 697
      one_off_total: 100
- name: pinned-survives-need-change-snack-live-no-addon
  tags: [pinned-survives-need-change]
  turns:
    - say: "零食品牌自播，5台设备，1080p"
      lines: {企业宽带 300M: 1}
      monthly_total: 459
      one_off_total: 200
    - say: "就认准直播宽带100M了，给我定住"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "直播设备又进了4台，一共9台"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "运营问画面糊不糊跟网有没有关系"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
- name: pinned-survives-need-change-jeweller-storage
  tags: [pinned-survives-need-change]
  turns:
    - say: "金店装6个摄像头，高清，录像要30天"
      lines: {监控宽带 20M: 1, 云存储 30天: 6}
      monthly_total: 207
      one_off_total: 100
    - say: "云存储选180天的那个产品，老板指定的"
      lines: {监控宽带 20M: 1, 云存储 180天: 6}
      monthly_total: 369
      one_off_total: 100
    - say: "派出所的要求出来了，录像至少存90天"
      lines: {监控宽带 20M: 1, 云存储 180天: 6}
      monthly_total: 369
      one_off_total: 100
    - say: "店里有个保险柜间没窗户，问线怎么进"
      lines: {监控宽带 20M: 1, 云存储 180天: 6}
      monthly_total: 369
      one_off_total: 100
- name: back-to-recommended-audit-firm
  tags: [back-to-recommended]
  turns:
    - say: "会计师事务所办公网 27人 180平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300
    - say: "宽带给我改企业宽带1000M"
      lines: {企业宽带 1000M: 1, 办公AP 标准版: 2}
      monthly_total: 1419
      one_off_total: 400
    - say: "你原先推荐的是哪款来着？就问一下"
      lines: {企业宽带 1000M: 1, 办公AP 标准版: 2}
      monthly_total: 1419
      one_off_total: 400
    - say: "嗯，回到推荐方案吧"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300
    - say: "对了他们天天开视频会议"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      monthly_total: 519
      one_off_total: 300
- name: back-to-recommended-carwash
  tags: [back-to-recommended]
  turns:
    - say: "洗车行监控，5个头，1080p，存7天"
      lines: {监控宽带 20M: 1, 云存储 7天: 5}
      monthly_total: 149
      one_off_total: 100
    - say: "线路我要监控宽带300M"
      lines: {监控宽带 300M: 1, 云存储 7天: 5}
      monthly_total: 1249
      one_off_total: 300
    - say: "摄像头改11个"
      lines: {监控宽带 300M: 1, 云存储 7天: 11}
      monthly_total: 1309
      one_off_total: 300
    - say: "我手选的作废，线路交给你按需求配"
      lines: {监控宽带 50M: 1, 云存储 7天: 11}
      monthly_total: 339
      one_off_total: 100
- name: split-or-share-tea-trader
  tags: [split-or-share]
  turns:
    - say: "茶叶贸易公司，办公室25人，150平，要做网络"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300
    - say: "就在这办公室里隔了个直播间，两部手机，1080p"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      monthly_total: 519
      one_off_total: 300
    - say: "主播怕同事下载东西抢网，拆开吧，直播和办公一边一条"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2, 直播宽带 30M: 1}
      monthly_total: 618
      one_off_total: 500
    - say: "两条线是同一天装吗"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2, 直播宽带 30M: 1}
      monthly_total: 618
      one_off_total: 500
- name: split-or-share-photo-studio
  tags: [split-or-share]
  turns:
    - say: "摄影公司办公室上网，24人，120平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300
    - say: "办公室门口和器材间装3个监控，同一个地址，1080p，存15天"
      lines: {企业宽带 200M: 1, 监控宽带 20M: 1, 办公AP 标准版: 2, 云存储 15天: 3}
      monthly_total: 500
      one_off_total: 400
    - say: "能合成一条吗？合了是贵还是便宜，先别动单子"
      lines: {企业宽带 200M: 1, 监控宽带 20M: 1, 办公AP 标准版: 2, 云存储 15天: 3}
      monthly_total: 500
      one_off_total: 400
    - say: "他嫌两个光猫占地方，那就俩业务共用一根"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2, 云存储 15天: 3}
      monthly_total: 561
      one_off_total: 300
- name: split-or-share-bookshop-merge
  tags: [split-or-share]
  turns:
    - say: "旧书店做直播，3台手机，1080p"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "同一个铺面加监控，6个头，1080p，录像15天"
      lines: {企业宽带 300M: 1, 云存储 15天: 6}
      monthly_total: 543
      one_off_total: 200
    - say: "先分开报，直播一条监控一条"
      lines: {直播宽带 50M: 1, 监控宽带 20M: 1, 云存储 15天: 6}
      monthly_total: 582
      one_off_total: 300
    - say: "店主说老房子穿线特别费劲"
      lines: {直播宽带 50M: 1, 监控宽带 20M: 1, 云存储 15天: 6}
      monthly_total: 582
      one_off_total: 300
    - say: "那就只穿一根，直播监控合用"
      lines: {企业宽带 300M: 1, 云存储 15天: 6}
      monthly_total: 543
      one_off_total: 200
- name: backup-line-hospital-mixed
  tags: [backup-line]
  turns:
    - say: "体检中心要条100M的专线"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "备用线有没有必要？你给点意见"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "主线照旧，再添一条企业宽带300M留着应急"
      lines: {商务专线 100M: 1, 企业宽带 300M: 1}
      monthly_total: 3259
      one_off_total: 1200
- name: backup-line-auction-live
  tags: [backup-line]
  turns:
    - say: "拍卖行线上直播，4个机位，1080p"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "他们同行都是备两条线的"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "咱也给他做成主备双线，型号一样"
      lines: {直播宽带 50M: 2}
      monthly_total: 798
      one_off_total: 400
    - say: "预算没过，备线取消"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
- name: named-sites-hair-salons
  tags: [named-sites]
  turns:
    - say: "美发连锁办宽带：旗舰店上千兆，东门店、西门店各一百兆"
      lines: {商铺宽带 1000M: 1, 商铺宽带 100M: 2}
      monthly_total: 587
      one_off_total: 300
    - say: "西门店的店长说她那儿现在的网老断"
      lines: {商铺宽带 1000M: 1, 商铺宽带 100M: 2}
      monthly_total: 587
      one_off_total: 300
    - say: "西门店换成300兆的需求，另两家照旧"
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 1, 商铺宽带 100M: 1}
      monthly_total: 647
      one_off_total: 300
    - say: "发票想三家分开开"
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 1, 商铺宽带 100M: 1}
      monthly_total: 647
      one_off_total: 300
- name: named-sites-noodle-chain
  tags: [named-sites]
  turns:
    - say: "米粉店装宽带，老街店500兆，高铁站店100兆"
      lines: {商铺宽带 500M: 1, 商铺宽带 100M: 1}
      monthly_total: 348
      one_off_total: 200
    - say: "高铁站店客人多，也要500兆"
      lines: {商铺宽带 500M: 2}
      monthly_total: 478
      one_off_total: 200
    - say: "大学城那边明年可能再盘一家"
      lines: {商铺宽带 500M: 2}
      monthly_total: 478
      one_off_total: 200
- name: named-sites-machinery-leased
  tags: [named-sites]
  turns:
    - say: "机械厂两处各拉一条上网专线：厂部100M，销售中心20M"
      lines: {商务专线 100M: 1, 商务专线 20M: 1}
      monthly_total: 3680
      one_off_total: 1800
    - say: "两个地方隔了十五公里"
      lines: {商务专线 100M: 1, 商务专线 20M: 1}
      monthly_total: 3680
      one_off_total: 1800
    - say: "厂部那条要200M，销售中心维持"
      lines: {商务专线 200M: 1, 商务专线 20M: 1}
      monthly_total: 5680
      one_off_total: 1800
- name: per-site-counts-laundry
  tags: [per-site-counts]
  turns:
    - say: "干洗店，七个门面，一个门面一条百兆宽带"
      lines: {商铺宽带 100M: 7}
      monthly_total: 763
      one_off_total: 700
    - say: "都升到300的话总共多少，先算算看"
      lines: {商铺宽带 100M: 7}
      monthly_total: 763
      one_off_total: 700
    - say: "定了，每个门面都要300兆"
      lines: {商铺宽带 300M: 7}
      monthly_total: 1183
      one_off_total: 700
- name: per-site-counts-mcn
  tags: [per-site-counts]
  turns:
    - say: "MCN在三个不同地址有直播点，每处2台设备，1080p"
      lines: {直播宽带 30M: 3}
      monthly_total: 777
      one_off_total: 600
    - say: "每处都加到4台"
      lines: {直播宽带 50M: 3}
      monthly_total: 1197
      one_off_total: 600
    - say: "他们对手一个基地就摆了五十台"
      lines: {直播宽带 50M: 3}
      monthly_total: 1197
      one_off_total: 600
    - say: "三处的月费统一九五折"
      lines: {直播宽带 50M: 3}
      monthly_total: 1137.15
      one_off_total: 600
- name: discount-english-live
  tags: [discount]
  turns:
    - say: "Client sells sneakers on live streams, 6 phones at 1080p"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "He's asking for 20% off"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "I'll give him 10% off the monthly fee, apply it"
      lines: {直播宽带 100M: 1}
      monthly_total: 629.1
      one_off_total: 200
    - say: "He says a friend of his got 30% off last year"
      lines: {直播宽带 100M: 1}
      monthly_total: 629.1
      one_off_total: 200
- name: discount-dictated-nursing-home
  tags: [discount]
  turns:
    - say: "喂就是那个养老院啊监控二十个头一零八零p的录像要存九十天"
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      monthly_total: 889
      one_off_total: 100
    - say: "院长刚才问能不能给个八折我说我得回去问问"
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      monthly_total: 889
      one_off_total: 100
    - say: "那什么我想好了给他九折吧就这么报"
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      monthly_total: 800.1
      one_off_total: 100
- name: discount-follows-product
  tags: [discount]
  turns:
    - say: "琴行直播陪练，3台平板，1080p"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "整张单子按９５折执行"
      lines: {直播宽带 50M: 1}
      monthly_total: 379.05
      one_off_total: 200
    - say: "平板增加到７台"
      lines: {直播宽带 100M: 1}
      monthly_total: 664.05
      one_off_total: 200
    - say: "八五折会不会破底价？"
      lines: {直播宽带 100M: 1}
      monthly_total: 664.05
      one_off_total: 200
- name: set-price-campus
  tags: [set-price]
  turns:
    - say: "民办中学要500M专线"
      lines: {商务专线 500M: 1}
      monthly_total: 9800
      one_off_total: 2000
    - say: "九折报过去"
      lines: {商务专线 500M: 1}
      monthly_total: 8820
      one_off_total: 2000
    - say: "总务处说去年别家中标价是8000"
      lines: {商务专线 500M: 1}
      monthly_total: 8820
      one_off_total: 2000
    - say: "折扣不要了，直接报每月八千六"
      lines: {商务专线 500M: 1}
      monthly_total: 8600
      one_off_total: 2000
- name: set-price-lapses
  tags: [set-price]
  turns:
    - say: "渔具店直播，4台手机，高清"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "这条线每月收他360"
      lines: {直播宽带 50M: 1}
      monthly_total: 360
      one_off_total: 200
    - say: "他改要直播宽带100M，换过去"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "新的这条月租我定在640"
      lines: {直播宽带 100M: 1}
      monthly_total: 640
      one_off_total: 200
- name: amount-off-nursery-storage
  tags: [amount-off]
  turns:
    - say: "苗圃监控，13个头，1080p，存30天"
      lines: {监控宽带 50M: 1, 云存储 30天: 13}
      monthly_total: 463
      one_off_total: 100
    - say: "监控宽带的月费往下落20元，存储不变"
      lines: {监控宽带 50M: 1, 云存储 30天: 13}
      monthly_total: 443
      one_off_total: 100
    - say: "他说联通答应每月返他五十话费"
      lines: {监控宽带 50M: 1, 云存储 30天: 13}
      monthly_total: 443
      one_off_total: 100
- name: amount-off-ktv
  tags: [amount-off]
  turns:
    - say: "KTV拉一条百兆专线"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "月租上给他抹掉两百"
      lines: {商务专线 100M: 1}
      monthly_total: 2600
      one_off_total: 1000
    - say: "经理嫌少，非要减五百"
      lines: {商务专线 100M: 1}
      monthly_total: 2600
      one_off_total: 1000
    - say: "不减两百了，改为每月减350，到头了"
      lines: {商务专线 100M: 1}
      monthly_total: 2450
      one_off_total: 1000
- name: waive-fee-tutoring
  tags: [waive-fee]
  turns:
    - say: "教培机构办公室布网，32人，350平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 579
      one_off_total: 400
    - say: "校长：“装个网还收安装费？不给免我就找别家”"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 579
      one_off_total: 400
    - say: "为了拿下这单，所有安装费一分不收"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 579
      one_off_total: 0
- name: waive-fee-pet-shops
  tags: [waive-fee]
  turns:
    - say: "宠物店两家分店装宽带，都是300兆"
      lines: {商铺宽带 300M: 2}
      monthly_total: 338
      one_off_total: 200
    - say: "两边的装机费我都送了"
      lines: {商铺宽带 300M: 2}
      monthly_total: 338
      one_off_total: 0
    - say: "月费再让他个九五折"
      lines: {商铺宽带 300M: 2}
      monthly_total: 321.1
      one_off_total: 0
    - say: "她问师傅能不能避开周末"
      lines: {商铺宽带 300M: 2}
      monthly_total: 321.1
      one_off_total: 0
- name: per-line-concession-warehouse-replace
  tags: [per-line-concession]
  turns:
    - say: "建材仓库监控，17个头，高清，存60天"
      lines: {监控宽带 50M: 1, 云存储 60天: 17}
      monthly_total: 671
      one_off_total: 100
    - say: "整单给九五折"
      lines: {监控宽带 50M: 1, 云存储 60天: 17}
      monthly_total: 637.45
      one_off_total: 100
    - say: "云存储那行单独改成九折，线路还是九五"
      lines: {监控宽带 50M: 1, 云存储 60天: 17}
      monthly_total: 615.35
      one_off_total: 100
- name: per-line-concession-property-office
  tags: [per-line-concession]
  turns:
    - say: "中介门店的办公网络，16人，230平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "只免宽带的安装费，AP的该收还收"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 150
    - say: "AP月租打个九折"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 380
      one_off_total: 150
    - say: "店东问AP能不能自己装"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 380
      one_off_total: 150
- name: per-line-concession-software-office
  tags: [per-line-concession]
  turns:
    - say: "软件园一家公司做办公网，65人，550平"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      monthly_total: 899
      one_off_total: 500
    - say: "折扣只给宽带，九折，AP没得让"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      monthly_total: 827.1
      one_off_total: 500
    - say: "采购追问AP为啥不能让"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      monthly_total: 827.1
      one_off_total: 500
    - say: "AP就让一点，一台按28一个月"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      monthly_total: 815.1
      one_off_total: 500
- name: undo-across-a-question
  tags: [undo]
  turns:
    - say: "船务公司，50M专线"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "月费给他1400"
      lines: {商务专线 50M: 1}
      monthly_total: 1400
      one_off_total: 800
    - say: "专线一般几天开通"
      lines: {商务专线 50M: 1}
      monthly_total: 1400
      one_off_total: 800
    - say: "刚才改价那一下不算，给我撤了"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
- name: undo-ap-count
  tags: [undo]
  turns:
    - say: "劳务公司办公网 38人 300平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "整单九折"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 494.1
      one_off_total: 350
    - say: "AP调到8台"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 8}
      monthly_total: 629.1
      one_off_total: 600
    - say: "不对不对，上一步取消"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 494.1
      one_off_total: 350
    - say: "他们下个月十号搬进去"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 494.1
      one_off_total: 350
- name: undo-wrong-product
  tags: [undo]
  turns:
    - say: "裁缝铺装个100M宽带"
      lines: {商铺宽带 100M: 1}
      monthly_total: 109
      one_off_total: 100
    - say: "改成商铺宽带1000M"
      lines: {商铺宽带 1000M: 1}
      monthly_total: 369
      one_off_total: 100
    - say: "哎呀这是另一个客户的，撤销"
      lines: {商铺宽带 100M: 1}
      monthly_total: 109
      one_off_total: 100
    - say: "她问有没有押金"
      lines: {商铺宽带 100M: 1}
      monthly_total: 109
      one_off_total: 100
- name: compare-options-line-or-broadband
  tags: [compare-options]
  turns:
    - say: "商务专线50M、企业宽带500M，二选一，两份都列出来给出版社看"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "他们问哪个更稳"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "社里决定用企业宽带那个方案"
      lines: {企业宽带 500M: 1}
      monthly_total: 719
      one_off_total: 200
- name: compare-options-live-keeps-first
  tags: [compare-options]
  turns:
    - say: "汉服店想比一比，直播宽带100M和直播宽带50M分别做一版"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "她闺蜜店里用的是50M那种"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "她还是要头一版"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "好，那给她九五折"
      lines: {直播宽带 100M: 1}
      monthly_total: 664.05
      one_off_total: 200
- name: no-change-tile-shop
  tags: [no-change, customer-request]
  turns:
    - say: "瓷砖展厅监控，10个，高清，存15天"
      lines: {监控宽带 50M: 1, 云存储 15天: 10}
      monthly_total: 369
      one_off_total: 100
    - say: "甲方希望整单按八五折走"
      lines: {监控宽带 50M: 1, 云存储 15天: 10}
      monthly_total: 369
      one_off_total: 100
    - say: "他们的意思是云存储应该赠送"
      lines: {监控宽带 50M: 1, 云存储 15天: 10}
      monthly_total: 369
      one_off_total: 100
    - say: "对方采购发邮件要求月费压到300以内"
      lines: {监控宽带 50M: 1, 云存储 15天: 10}
      monthly_total: 369
      one_off_total: 100
- name: no-change-auto-parts
  tags: [no-change, refusal]
  turns:
    - say: "汽配城一个商户要100兆专线"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "2200的价我报上去被打回来了"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "免初装费想都别想，公司今年卡得严"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "已经明确告诉他九折没戏"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
- name: no-change-internet-cafe
  tags: [no-change, rival-offer]
  turns:
    - say: "电竞馆要一条300兆专线"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "电信同样的带宽开价五千八"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "广电说头三个月不要钱，之后打七五折"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "他把移动的报价单拍给我了，500M才6000"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
- name: no-change-knitwear
  tags: [no-change, others-figures]
  turns:
    - say: "毛衫厂做直播，2台设备，高清"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "楼下那家同行开了12台，清一色4K"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "小李昨天签的那户，直播宽带100M按620给的"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
- name: no-change-call-team
  tags: [no-change, part-of-whole]
  turns:
    - say: "电销公司办公网络，90人，700平"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 7}
      monthly_total: 929
      one_off_total: 550
    - say: "夜班的有20个"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 7}
      monthly_total: 929
      one_off_total: 550
    - say: "茶水间加休息区差不多60平"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 7}
      monthly_total: 929
      one_off_total: 550
    - say: "管理层就6个人，坐里头"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 7}
      monthly_total: 929
      one_off_total: 550
- name: no-change-dumpling
  tags: [no-change, later-plan]
  turns:
    - say: "饺子馆先装一条100兆宽带"
      lines: {商铺宽带 100M: 1}
      monthly_total: 109
      one_off_total: 100
    - say: "后年二楼要是盘下来，就得上千兆"
      lines: {商铺宽带 100M: 1}
      monthly_total: 109
      one_off_total: 100
    - say: "监控等过完年手头松了再说，这回不弄"
      lines: {商铺宽带 100M: 1}
      monthly_total: 109
      one_off_total: 100
- name: no-change-pearl-live
  tags: [no-change, what-if]
  turns:
    - say: "珍珠直播，3个机位，1080p"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "倘若全换成4K得用哪款"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "安装费要是免了，第一个月他掏多少？只是算算"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "比方说每月让40，还在底价上面吗"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
- name: no-change-storage-prices
  tags: [no-change, price-question]
  turns:
    - say: "文具店监控，3个头，高清，存7天"
      lines: {监控宽带 20M: 1, 云存储 7天: 3}
      monthly_total: 129
      one_off_total: 100
    - say: "90天跟180天的存储分别啥价位"
      lines: {监控宽带 20M: 1, 云存储 7天: 3}
      monthly_total: 129
      one_off_total: 100
    - say: "监控宽带50M不是199吗"
      lines: {监控宽带 20M: 1, 云存储 7天: 3}
      monthly_total: 129
      one_off_total: 100
    - say: "这单一年合计多少钱"
      lines: {监控宽带 20M: 1, 云存储 7天: 3}
      monthly_total: 129
      one_off_total: 100
- name: no-change-clinic
  tags: [no-change, complaint]
  turns:
    - say: "中医馆换宽带，要500兆"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "馆长说现在那条一到下午就只剩20兆"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "还骂上家多扣了他300块钱"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
- name: no-change-hr-office
  tags: [no-change, side-question]
  turns:
    - say: "人力资源公司办公网，34人，240平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "能不能给来面试的人单开一个WiFi"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "他们想在双12之前弄好"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "签字要法人亲自到场不"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
- name: stated-uplink-video-office
  tags: [stated-uplink]
  turns:
    - say: "后期制作公司办公网，20人，150平，要求上行起码100M"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 2}
      monthly_total: 779
      one_off_total: 300
    - say: "上行要到200的话什么价，问问而已"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 2}
      monthly_total: 779
      one_off_total: 300
    - say: "定下来了，上行按不少于200M配"
      lines: {企业宽带 1000M: 1, 办公AP 标准版: 2}
      monthly_total: 1419
      one_off_total: 400
- name: stated-uplink-site-cameras
  tags: [stated-uplink]
  turns:
    - say: "工地监控，6个球机，1080p，存30天，总包规定上行不得小于50M"
      lines: {监控宽带 50M: 1, 云存储 30天: 6}
      monthly_total: 337
      one_off_total: 100
    - say: "旁边标段规定的是100M"
      lines: {监控宽带 50M: 1, 云存储 30天: 6}
      monthly_total: 337
      one_off_total: 100
    - say: "总包发了新文件，我们这边上行也必须100M"
      lines: {监控宽带 100M: 1, 云存储 30天: 6}
      monthly_total: 567
      one_off_total: 200
- name: stated-bitrate-chess-live
  tags: [stated-bitrate]
  turns:
    - say: "棋院直播比赛，4路信号，单路码率4兆"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "平台那边最高能支持到15兆码率，他们用不着"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "技术定稿了，单路码率用10Mbps"
      lines: {企业宽带 300M: 1}
      monthly_total: 459
      one_off_total: 200
- name: stated-bitrate-kitchen-cameras
  tags: [stated-bitrate]
  turns:
    - say: "中央厨房监控，10个头，400万像素，单路码率按6M算，录像存30天"
      lines: {监控宽带 100M: 1, 云存储 30天: 10}
      monthly_total: 639
      one_off_total: 200
    - say: "别家厨房听说码率只开到2M"
      lines: {监控宽带 100M: 1, 云存储 30天: 10}
      monthly_total: 639
      one_off_total: 200
    - say: "他们最终把码率定在4M一路"
      lines: {监控宽带 50M: 1, 云存储 30天: 10}
      monthly_total: 409
      one_off_total: 100
