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
