# Whole deals, with the quote after every turn. They run on ../quoting/products.csv. Model-written and model-labelled.

- name: choose-full-name-live
  tags: [choose, choose-full-name]
  turns:
    - say: "卖茶叶的客户要开播，两台手机推1080p"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "直播宽带100M一个月啥价"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "老板不想以后再折腾，定直播宽带 100M了，单子改一下"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "他问装的时候要不要在墙上打孔"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200

- name: choose-partial-name-ap
  tags: [choose, choose-partial-name]
  turns:
    - say: "新办公室要做网络，28个人，280平，不开视频会"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "高密版比标准版贵多少？"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "那AP都改用高密的"
      lines: {企业宽带 200M: 1, 办公AP 高密版: 3}
      monthly_total: 443
      one_off_total: 350
    - say: "客户吐槽说以前那个路由器隔堵墙就没信号"
      lines: {企业宽带 200M: 1, 办公AP 高密版: 3}
      monthly_total: 443
      one_off_total: 350

- name: choose-next-up-leased
  tags: [choose, choose-next-up]
  turns:
    - say: "货代公司，要新装一条50M专线"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "他怕不够用，给他往上提一个档"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "要是再往上一档得多少钱？我就问问"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000

- name: choose-next-up-shop
  tags: [choose, choose-next-up]
  turns:
    - say: "面馆装宽带 100兆就行"
      lines: {商铺宽带 100M: 1}
      monthly_total: 109
      one_off_total: 100
    - say: "升一档报吧"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "还是嫌小，再升一档"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100

- name: choose-with-no-need
  tags: [choose, choose-no-need]
  turns:
    - say: "早啊"
      lines: {}
    - say: "商务专线200M现在什么价格"
      lines: {}
    - say: "行，直接出个单，商务专线200M一条"
      lines: {商务专线 200M: 1}
      monthly_total: 4800
      one_off_total: 1000
    - say: "客户问合同能不能盖电子章"
      lines: {商务专线 200M: 1}
      monthly_total: 4800
      one_off_total: 1000

- name: add-ip-pack-to-leased
  tags: [add]
  turns:
    - say: "软件公司要拉100M的专线，固定IP一个就够"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "专线固定IP包是怎么收费的"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "单子上添两个专线固定IP包"
      lines: {商务专线 100M: 1, 专线固定IP包: 2}
      monthly_total: 3000
      one_off_total: 1000
    - say: "他们技术说明年上了新系统可能要用到8个IP，今年不用管"
      lines: {商务专线 100M: 1, 专线固定IP包: 2}
      monthly_total: 3000
      one_off_total: 1000

- name: add-uplink-pack
  tags: [add]
  turns:
    - say: "客户做服装直播的，7台设备同时推，都是1080p"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "给他搭一个上行提速包，留点余量"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      monthly_total: 859
      one_off_total: 200
    - say: "客户原话：“这个提速包你们就送我得了呗”"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      monthly_total: 859
      one_off_total: 200

- name: add-aps-to-shop-broadband
  tags: [add]
  turns:
    - say: "火锅店想装个500兆的宽带"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "另外帮我把办公AP 标准版加3个进这张单"
      lines: {商铺宽带 500M: 1, 办公AP 标准版: 3}
      monthly_total: 329
      one_off_total: 250
    - say: "他问这个AP坏了保不保修"
      lines: {商铺宽带 500M: 1, 办公AP 标准版: 3}
      monthly_total: 329
      one_off_total: 250

- name: remove-aps
  tags: [remove]
  turns:
    - say: "律所办公网，25人，面积300平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "AP不买的话能省多少？先别改"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "确定了，他们自己有无线设备，AP那行删掉"
      lines: {企业宽带 200M: 1}
      monthly_total: 299
      one_off_total: 200

- name: remove-cloud-storage
  tags: [remove]
  turns:
    - say: "超市装监控，6个1080p的头，录像留30天"
      lines: {监控宽带 20M: 1, 云存储 30天: 6}
      monthly_total: 207
      one_off_total: 100
    - say: "云存储拿掉吧 人家有硬盘录像机"
      lines: {监控宽带 20M: 1}
      monthly_total: 99
      one_off_total: 100
    - say: "老板念叨说上一家装监控的收完钱就找不着人了"
      lines: {监控宽带 20M: 1}
      monthly_total: 99
      one_off_total: 100

- name: remove-added-pack
  tags: [remove]
  turns:
    - say: "给客户开一条企业宽带300M"
      lines: {企业宽带 300M: 1}
      monthly_total: 459
      one_off_total: 200
    - say: "带上一个宽带固定IP包"
      lines: {企业宽带 300M: 1, 宽带固定IP包: 1}
      monthly_total: 579
      one_off_total: 200
    - say: "客户说移动那边固定IP是白送的"
      lines: {企业宽带 300M: 1, 宽带固定IP包: 1}
      monthly_total: 579
      one_off_total: 200
    - say: "他想了想用不上，IP包去掉"
      lines: {企业宽带 300M: 1}
      monthly_total: 459
      one_off_total: 200

- name: quantity-aps-up-then-down
  tags: [quantity]
  turns:
    - say: "办公室组网，45个人，400平米"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 579
      one_off_total: 400
    - say: "师傅看过现场了，隔断多，AP得按7个报"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 7}
      monthly_total: 669
      one_off_total: 550
    - say: "楼上那家公司装了12个AP呢"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 7}
      monthly_total: 669
      one_off_total: 550
    - say: "AP减掉一个"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 6}
      monthly_total: 639
      one_off_total: 500

- name: quantity-ip-packs
  tags: [quantity]
  turns:
    - say: "50兆专线一条，客户要3个固定IP"
      lines: {商务专线 50M: 1, 专线固定IP包: 2}
      monthly_total: 1800
      one_off_total: 800
    - say: "IP包数量改成4"
      lines: {商务专线 50M: 1, 专线固定IP包: 4}
      monthly_total: 2000
      one_off_total: 800
    - say: "这些IP备案要准备啥材料"
      lines: {商务专线 50M: 1, 专线固定IP包: 4}
      monthly_total: 2000
      one_off_total: 800

- name: quantity-storage-for-some-cameras
  tags: [quantity]
  turns:
    - say: "汽修厂要上监控 10个摄像头 200万像素 存一个月"
      lines: {监控宽带 50M: 1, 云存储 30天: 10}
      monthly_total: 409
      one_off_total: 100
    - say: "摄像头还是10个不变，云存储只买6份就行"
      lines: {监控宽带 50M: 1, 云存储 30天: 6}
      monthly_total: 337
      one_off_total: 100
    - say: "客户问云存储能不能再便宜点"
      lines: {监控宽带 50M: 1, 云存储 30天: 6}
      monthly_total: 337
      one_off_total: 100

- name: keep-line-wifi-only
  tags: [keep-existing-line]
  turns:
    - say: "设计公司办公室网络，35人，500平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      monthly_total: 609
      one_off_total: 450
    - say: "他们原来那条线继续用，线路不用报，光报AP"
      lines: {办公AP 标准版: 5}
      monthly_total: 150
      one_off_total: 250
    - say: "行政说会议室那边一开门信号就掉，烦死了"
      lines: {办公AP 标准版: 5}
      monthly_total: 150
      one_off_total: 250
    - say: "面积量错了，实际是700平"
      lines: {办公AP 标准版: 7}
      monthly_total: 210
      one_off_total: 350

- name: keep-line-storage-only
  tags: [keep-existing-line]
  turns:
    - say: "药店8个摄像头想上云，高清的，要存90天"
      lines: {监控宽带 20M: 1, 云存储 90天: 8}
      monthly_total: 363
      one_off_total: 100
    - say: "网就用店里现成的，不另外拉线了，只给他上云存储"
      lines: {云存储 90天: 8}
      monthly_total: 264
      one_off_total: 0
    - say: "如果只存60天是多少钱"
      lines: {云存储 90天: 8}
      monthly_total: 264
      one_off_total: 0

- name: keep-line-from-the-start
  tags: [keep-existing-line]
  turns:
    - say: "客户办公室40个人600平，宽带沿用现有的不换，这次只做WiFi覆盖"
      lines: {办公AP 标准版: 6}
      monthly_total: 180
      one_off_total: 300
    - say: "其中财务室就占了80平"
      lines: {办公AP 标准版: 6}
      monthly_total: 180
      one_off_total: 300
    - say: "无线这块给他九折"
      lines: {办公AP 标准版: 6}
      monthly_total: 162
      one_off_total: 300

- name: pinned-line-survives-fewer-devices
  tags: [pinned-survives-need-change]
  turns:
    - say: "直播间4台机器，1080p"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "客户点名要直播宽带200M，就报这个"
      lines: {直播宽带 200M: 1}
      monthly_total: 1299
      one_off_total: 300
    - say: "设备数改一下，只有2台"
      lines: {直播宽带 200M: 1}
      monthly_total: 1299
      one_off_total: 300
    - say: "他问晚上八九点会不会被限速"
      lines: {直播宽带 200M: 1}
      monthly_total: 1299
      one_off_total: 300

- name: pinned-line-while-storage-follows
  tags: [pinned-survives-need-change]
  turns:
    - say: "仓库监控，5个摄像头，1080p，保存15天"
      lines: {监控宽带 20M: 1, 云存储 15天: 5}
      monthly_total: 169
      one_off_total: 100
    - say: "线路给他选监控宽带100M"
      lines: {监控宽带 100M: 1, 云存储 15天: 5}
      monthly_total: 529
      one_off_total: 200
    - say: "摄像头加到12个了"
      lines: {监控宽带 100M: 1, 云存储 15天: 12}
      monthly_total: 627
      one_off_total: 200
    - say: "里面有3个是装在大门口的"
      lines: {监控宽带 100M: 1, 云存储 15天: 12}
      monthly_total: 627
      one_off_total: 200
    - say: "录像改存30天"
      lines: {监控宽带 100M: 1, 云存储 30天: 12}
      monthly_total: 675
      one_off_total: 200

- name: pinned-line-now-too-small
  tags: [pinned-survives-need-change]
  turns:
    - say: "公司办公上网，50个人，300平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "线路换成企业宽带200M，他们老板就认这个"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "人数更正下，一共80人，面积没变"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "换成企业宽带500M的话每月要多花多少？"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350

- name: back-to-recommended-after-need-change
  tags: [back-to-recommended]
  turns:
    - say: "有个卖鞋的要做直播，3台手机，1080p"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "改报直播宽带 200M"
      lines: {直播宽带 200M: 1}
      monthly_total: 1299
      one_off_total: 300
    - say: "手机现在是8台了"
      lines: {直播宽带 200M: 1}
      monthly_total: 1299
      one_off_total: 300
    - say: "算了我不指定了，你推荐哪个就用哪个"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200

- name: back-to-recommended-ap-model
  tags: [back-to-recommended]
  turns:
    - say: "办公网络，20人，200平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300
    - say: "AP用旗舰版"
      lines: {企业宽带 200M: 1, 办公AP 旗舰版: 2}
      monthly_total: 455
      one_off_total: 360
    - say: "客户说：“这也太贵了吧，抢钱啊”"
      lines: {企业宽带 200M: 1, 办公AP 旗舰版: 2}
      monthly_total: 455
      one_off_total: 360
    - say: "那还是恢复成系统推荐的配置"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300

- name: back-to-recommended-then-follows
  tags: [back-to-recommended]
  turns:
    - say: "理发店要装宽带，300M"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "换商铺宽带1000M"
      lines: {商铺宽带 1000M: 1}
      monthly_total: 369
      one_off_total: 100
    - say: "别用我挑的了，照你推荐的报"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "对面那家美甲店用的是千兆"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "客户改主意了，带宽要500M"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100

- name: split-office-and-live
  tags: [split-or-share]
  turns:
    - say: "电商公司，办公30个人，200平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      monthly_total: 359
      one_off_total: 300
    - say: "同一个地方还要做直播，2台设备，1080p"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      monthly_total: 519
      one_off_total: 300
    - say: "分成两条线的话会贵多少啊"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      monthly_total: 519
      one_off_total: 300
    - say: "他不想互相影响，直播单独走一条，办公走另一条"
      lines: {企业宽带 200M: 1, 直播宽带 30M: 1, 办公AP 标准版: 2}
      monthly_total: 618
      one_off_total: 500

- name: split-then-share-again
  tags: [split-or-share]
  turns:
    - say: "办公室要布网，40人，400平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 579
      one_off_total: 400
    - say: "这个办公室里还要装6个监控，1080p，存7天"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      monthly_total: 639
      one_off_total: 400
    - say: "监控别跟办公混在一起，各拉各的线"
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      monthly_total: 738
      one_off_total: 500
    - say: "客户问两条线能不能开在一张发票上"
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      monthly_total: 738
      one_off_total: 500
    - say: "物业只让进一根线，还是合成一条吧"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      monthly_total: 639
      one_off_total: 400

- name: share-although-dearer
  tags: [split-or-share]
  turns:
    - say: "小公司办公网，28个人，100平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 1}
      monthly_total: 329
      one_off_total: 250
    - say: "同一间办公室再装4个摄像头，1080p，录像7天"
      lines: {企业宽带 200M: 1, 监控宽带 20M: 1, 办公AP 标准版: 1, 云存储 7天: 4}
      monthly_total: 468
      one_off_total: 350
    - say: "客户不想要两条线，办公和监控并到一条上，贵点也没事"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 1, 云存储 7天: 4}
      monthly_total: 529
      one_off_total: 250
    - say: "大概几天能装完"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 1, 云存储 7天: 4}
      monthly_total: 529
      one_off_total: 250

- name: backup-same-leased-line
  tags: [backup-line]
  turns:
    - say: "客户是做支付的，要一条100M专线"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "他说去年断过一次网，损失挺大，到现在还窝火"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "再来一条一模一样的当备线"
      lines: {商务专线 100M: 2}
      monthly_total: 5600
      one_off_total: 2000

- name: backup-live-then-drop
  tags: [backup-line]
  turns:
    - say: "珠宝直播，两台4K机位"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "要是再备一条，总共得多少？先不加"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "加上吧，同规格的一主一备"
      lines: {直播宽带 100M: 2}
      monthly_total: 1398
      one_off_total: 400
    - say: "备用的那条不要了，留一条就行"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200

- name: backup-with-a-cheaper-product
  tags: [backup-line]
  turns:
    - say: "工厂要上200M专线"
      lines: {商务专线 200M: 1}
      monthly_total: 4800
      one_off_total: 1000
    - say: "专线不动，另加一条企业宽带200M做备份线路"
      lines: {商务专线 200M: 1, 企业宽带 200M: 1}
      monthly_total: 5099
      one_off_total: 1200
    - say: "客户问主线断了切过去要多久"
      lines: {商务专线 200M: 1, 企业宽带 200M: 1}
      monthly_total: 5099
      one_off_total: 1200

- name: named-sites-three-speeds
  tags: [named-sites]
  turns:
    - say: "烘焙连锁要装宽带，万达店要1000M，车站店和学府店都是300M"
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 2}
      monthly_total: 707
      one_off_total: 300
    - say: "车站店改成100M"
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 1, 商铺宽带 100M: 1}
      monthly_total: 647
      one_off_total: 300
    - say: "老板说后年想开到十家店"
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 1, 商铺宽带 100M: 1}
      monthly_total: 647
      one_off_total: 300

- name: named-sites-office-and-warehouse
  tags: [named-sites]
  turns:
    - say: "市区的办公室要做网络，40个人，300平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      monthly_total: 549
      one_off_total: 350
    - say: "他们在开发区还有个库房，那边装6个摄像头，1080p，存30天"
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 3, 云存储 30天: 6}
      monthly_total: 756
      one_off_total: 450
    - say: "库房隔壁那个厂装了四十个摄像头"
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 3, 云存储 30天: 6}
      monthly_total: 756
      one_off_total: 450

- name: named-sites-leased-lines
  tags: [named-sites]
  turns:
    - say: "两个地方各装一条上网专线，总部200M，城北分公司50M"
      lines: {商务专线 200M: 1, 商务专线 50M: 1}
      monthly_total: 6400
      one_off_total: 1800
    - say: "电信给他们两条打包报的5500"
      lines: {商务专线 200M: 1, 商务专线 50M: 1}
      monthly_total: 6400
      one_off_total: 1800
    - say: "城北分公司提到100M，总部不变"
      lines: {商务专线 200M: 1, 商务专线 100M: 1}
      monthly_total: 7600
      one_off_total: 2000

- name: per-site-cameras
  tags: [per-site-counts]
  turns:
    - say: "4家便利店装监控，一家店5个头，1080p，录像存15天"
      lines: {监控宽带 20M: 4, 云存储 15天: 20}
      monthly_total: 676
      one_off_total: 400
    - say: "每家5个里头有2个是对着收银台的"
      lines: {监控宽带 20M: 4, 云存储 15天: 20}
      monthly_total: 676
      one_off_total: 400
    - say: "改成每家店10个摄像头"
      lines: {监控宽带 50M: 4, 云存储 15天: 40}
      monthly_total: 1476
      one_off_total: 400

- name: per-site-broadband-then-more-shops
  tags: [per-site-counts]
  turns:
    - say: "奶茶店三家门店都要装宽带 每家300兆"
      lines: {商铺宽带 300M: 3}
      monthly_total: 507
      one_off_total: 300
    - say: "漏了两家，总共是5家店，都一样"
      lines: {商铺宽带 300M: 5}
      monthly_total: 845
      one_off_total: 500
    - say: "加盟商在群里问五家一起办能不能打个七折"
      lines: {商铺宽带 300M: 5}
      monthly_total: 845
      one_off_total: 500

- name: per-site-live-devices
  tags: [per-site-counts]
  turns:
    - say: "客户有两个直播场地，不在一个区，每个场地4台设备，1080p"
      lines: {直播宽带 50M: 2}
      monthly_total: 798
      one_off_total: 400
    - say: "假如每个场地上到8台呢"
      lines: {直播宽带 50M: 2}
      monthly_total: 798
      one_off_total: 400
    - say: "刚确认了，每个场地是6台"
      lines: {直播宽带 100M: 2}
      monthly_total: 1398
      one_off_total: 400

- name: discount-after-request
  tags: [discount]
  turns:
    - say: "物流公司要条100兆专线"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "采购问我：“给个八五折行不行？”"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "八五折我可给不了"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "我给他九二折，按这个出"
      lines: {商务专线 100M: 1}
      monthly_total: 2576
      one_off_total: 1000

- name: discount-replaces-discount
  tags: [discount]
  turns:
    - say: "办公室网络 50人 500平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      monthly_total: 609
      one_off_total: 450
    - say: "整单95折"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      monthly_total: 578.55
      one_off_total: 450
    - say: "他说联通能给到七折"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      monthly_total: 578.55
      one_off_total: 450
    - say: "那我再让一步，折扣改成9折"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      monthly_total: 548.1
      one_off_total: 450

- name: discount-dictated
  tags: [discount]
  turns:
    - say: "嗯那个客户是个养殖场要装监控十五个摄像头高清的录像存三十天"
      lines: {监控宽带 50M: 1, 云存储 30天: 15}
      monthly_total: 499
      one_off_total: 100
    - say: "呃这单我决定给他打个八八折你算一下"
      lines: {监控宽带 50M: 1, 云存储 30天: 15}
      monthly_total: 439.12
      one_off_total: 100
    - say: "他还想要八折我跟他说了不可能"
      lines: {监控宽带 50M: 1, 云存储 30天: 15}
      monthly_total: 439.12
      one_off_total: 100

- name: set-price-after-rival
  tags: [set-price]
  turns:
    - say: "客户要50M专线，新装"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "移动给他报了1300一个月"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "咱们月租就定1450，改吧"
      lines: {商务专线 50M: 1}
      monthly_total: 1450
      one_off_total: 800
    - say: "客户回我：“1400我今天就签”"
      lines: {商务专线 50M: 1}
      monthly_total: 1450
      one_off_total: 800

- name: set-price-replaces-discount
  tags: [set-price]
  turns:
    - say: "直播客户，6台设备1080p"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "给他打个95折"
      lines: {直播宽带 100M: 1}
      monthly_total: 664.05
      one_off_total: 200
    - say: "有零有整的不好看，月费直接做到650"
      lines: {直播宽带 100M: 1}
      monthly_total: 650
      one_off_total: 200

- name: set-price-then-discount-replaces
  tags: [set-price]
  turns:
    - say: "报一条商务专线300M"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "这条最低能做到多少"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "月费我给他六千二"
      lines: {商务专线 300M: 1}
      monthly_total: 6200
      one_off_total: 1500
    - say: "不按六千二了，改成原价打九折"
      lines: {商务专线 300M: 1}
      monthly_total: 5940
      one_off_total: 1500

- name: amount-off-shop
  tags: [amount-off]
  turns:
    - say: "民宿装宽带，要千兆"
      lines: {商铺宽带 1000M: 1}
      monthly_total: 369
      one_off_total: 100
    - say: "老板娘问每个月少收她五十行不行"
      lines: {商铺宽带 1000M: 1}
      monthly_total: 369
      one_off_total: 100
    - say: "五十太多，我给她月租减30"
      lines: {商铺宽带 1000M: 1}
      monthly_total: 339
      one_off_total: 100

- name: amount-off-leased
  tags: [amount-off]
  turns:
    - say: "新装专线 200M"
      lines: {商务专线 200M: 1}
      monthly_total: 4800
      one_off_total: 1000
    - say: "每个月给他让三百块，写进报价"
      lines: {商务专线 200M: 1}
      monthly_total: 4500
      one_off_total: 1000
    - say: "他朋友公司去年办的，说每月给减了八百"
      lines: {商务专线 200M: 1}
      monthly_total: 4500
      one_off_total: 1000

- name: amount-off-named-line
  tags: [amount-off]
  turns:
    - say: "办公网 80人 600平 不开视频会议"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      monthly_total: 899
      one_off_total: 500
    - say: "企业宽带那条每月优惠60块，AP不动"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      monthly_total: 839
      one_off_total: 500
    - say: "客户还想再少100，我没答应"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      monthly_total: 839
      one_off_total: 500

- name: waive-fee-after-request
  tags: [waive-fee]
  turns:
    - say: "医院门诊部要一条20M专线"
      lines: {商务专线 20M: 1}
      monthly_total: 880
      one_off_total: 800
    - say: "客户说“初装费八百也太黑了，给我去了吧”"
      lines: {商务专线 20M: 1}
      monthly_total: 880
      one_off_total: 800
    - say: "行，我同意了，初装费不收他的"
      lines: {商务专线 20M: 1}
      monthly_total: 880
      one_off_total: 0

- name: waive-fee-whole-quote-then-discount
  tags: [waive-fee]
  turns:
    - say: "办公室上网加无线，24个人，300平"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 350
    - say: "这单一次性费用全部给他免掉"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 389
      one_off_total: 0
    - say: "月费再给个九折"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 350.1
      one_off_total: 0
    - say: "他问发票是专票还是普票"
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      monthly_total: 350.1
      one_off_total: 0

- name: waive-fee-several-sites
  tags: [waive-fee]
  turns:
    - say: "3家水果店装宽带，每家100M"
      lines: {商铺宽带 100M: 3}
      monthly_total: 327
      one_off_total: 300
    - say: "听说电信那边是免安装费的"
      lines: {商铺宽带 100M: 3}
      monthly_total: 327
      one_off_total: 300
    - say: "那咱也免，三家的安装费都不收了"
      lines: {商铺宽带 100M: 3}
      monthly_total: 327
      one_off_total: 0

- name: per-line-discount-on-storage
  tags: [per-line-concession]
  turns:
    - say: "幼儿园监控，20个摄像头，1080p，要存90天"
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      monthly_total: 889
      one_off_total: 100
    - say: "云存储给九折，线路保持原价"
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      monthly_total: 823
      one_off_total: 100
    - say: "园长问线路是不是也能一起打折"
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      monthly_total: 823
      one_off_total: 100

- name: per-line-price-and-fee
  tags: [per-line-concession]
  turns:
    - say: "公司办公网络，55个人，400平"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 579
      one_off_total: 400
    - say: "AP单价按每个每月27算"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 567
      one_off_total: 400
    - say: "AP的安装费也免掉，宽带的安装费照收"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 567
      one_off_total: 200
    - say: "宽带的安装费免不了，我已经回绝他了"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      monthly_total: 567
      one_off_total: 200

- name: per-line-two-different-concessions
  tags: [per-line-concession]
  turns:
    - say: "100M专线，要4个固定IP"
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      monthly_total: 3100
      one_off_total: 1000
    - say: "商务专线那行月费改成2500，IP包照原价"
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      monthly_total: 2800
      one_off_total: 1000
    - say: "IP包也给点吧，单独打九折"
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      monthly_total: 2770
      one_off_total: 1000

- name: undo-discount
  tags: [undo]
  turns:
    - say: "客户要办个500M的店铺宽带"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "给他9折"
      lines: {商铺宽带 500M: 1}
      monthly_total: 215.1
      one_off_total: 100
    - say: "手快了，刚才那步撤回"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "他问不打折的话有没有什么赠品"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100

- name: undo-removal
  tags: [undo]
  turns:
    - say: "宾馆走廊装监控，14个摄像头，1080p，存60天"
      lines: {监控宽带 50M: 1, 云存储 60天: 14}
      monthly_total: 593
      one_off_total: 100
    - say: "云存储删了"
      lines: {监控宽带 50M: 1}
      monthly_total: 229
      one_off_total: 100
    - say: "删错了，退回上一步"
      lines: {监控宽带 50M: 1, 云存储 60天: 14}
      monthly_total: 593
      one_off_total: 100
    - say: "前台那块儿就有4个摄像头"
      lines: {监控宽带 50M: 1, 云存储 60天: 14}
      monthly_total: 593
      one_off_total: 100

- name: undo-only-the-last-change
  tags: [undo]
  turns:
    - say: "专线，50兆"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "换成商务专线100M"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "月费给他打九折"
      lines: {商务专线 100M: 1}
      monthly_total: 2520
      one_off_total: 1000
    - say: "安装费也给他免了"
      lines: {商务专线 100M: 1}
      monthly_total: 2520
      one_off_total: 0
    - say: "等下，最后这一步撤销掉"
      lines: {商务专线 100M: 1}
      monthly_total: 2520
      one_off_total: 1000

- name: compare-then-take-second
  tags: [compare-options]
  turns:
    - say: "客户想看看专线，商务专线50M和商务专线100M各出一个方案让他挑"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "这两个每月差多少钱"
      lines: {商务专线 50M: 1}
      monthly_total: 1600
      one_off_total: 800
    - say: "他挑了第二个"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000

- name: compare-first-named-is-dearer
  tags: [compare-options]
  turns:
    - say: "做直播的，4台设备，1080p"
      lines: {直播宽带 50M: 1}
      monthly_total: 399
      one_off_total: 200
    - say: "做两个方案对比着给他看：方案一直播宽带200M，方案二直播宽带100M"
      lines: {直播宽带 200M: 1}
      monthly_total: 1299
      one_off_total: 300
    - say: "他说要回去跟合伙人商量下，周五给答复"
      lines: {直播宽带 200M: 1}
      monthly_total: 1299
      one_off_total: 300
    - say: "定了，用100M那个方案"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200

- name: compare-then-take-first
  tags: [compare-options]
  turns:
    - say: "餐厅装宽带，商铺宽带500M、商铺宽带300M两种都给他报上，他只装其中一条"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "广电的人跟他说一个月只要88"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "就前面那个500M的"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100

- name: no-change-customer-keeps-asking
  tags: [no-change, customer-request]
  turns:
    - say: "客户要装专线，100M"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "客户微信发来的：“老客户了，打个八折吧”"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "又发一条：“安装费总能免吧？”"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000
    - say: "他说心理价位是两千三，问我能不能做，我还没回"
      lines: {商务专线 100M: 1}
      monthly_total: 2800
      one_off_total: 1000

- name: no-change-refusals
  tags: [no-change, refusal]
  turns:
    - say: "直播用网，3台4K相机推流"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      monthly_total: 1019
      one_off_total: 200
    - say: "七五折经理没批"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      monthly_total: 1019
      one_off_total: 200
    - say: "这单不打折，安装费也不能免"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      monthly_total: 1019
      one_off_total: 200
    - say: "帮我想想怎么跟他说不能降到800"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      monthly_total: 1019
      one_off_total: 200

- name: no-change-rival-offers
  tags: [no-change, rival-offer]
  turns:
    - say: "棋牌室想装条500M宽带"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "联通的业务员给他报千兆199一个月"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "移动更狠，直接六折还免初装费"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100

- name: no-change-other-peoples-figures
  tags: [no-change, others-figures]
  turns:
    - say: "五金店装监控，4个头，1080p，存7天"
      lines: {监控宽带 20M: 1, 云存储 7天: 4}
      monthly_total: 139
      one_off_total: 100
    - say: "他表哥的厂里装了三十个，都是存半年的"
      lines: {监控宽带 20M: 1, 云存储 7天: 4}
      monthly_total: 139
      one_off_total: 100
    - say: "我同事上个月那单给人家打的八五折"
      lines: {监控宽带 20M: 1, 云存储 7天: 4}
      monthly_total: 139
      one_off_total: 100

- name: no-change-part-of-the-whole
  tags: [no-change, part-of-whole]
  turns:
    - say: "办公室网络，全公司70人，800平，不开视频会"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
      monthly_total: 959
      one_off_total: 600
    - say: "光研发就有25个人"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
      monthly_total: 959
      one_off_total: 600
    - say: "里面那间大会议室有120平"
      lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
      monthly_total: 959
      one_off_total: 600

- name: no-change-later-plans
  tags: [no-change, later-plan]
  turns:
    - say: "刚起步的主播，直播就1台手机，1080p"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "她说等粉丝多了打算弄到10台，那都是以后的事"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "明年做起来了再考虑换直播宽带200M"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "续约的时候也许能给她个九折，到时候再说"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200

- name: no-change-what-ifs
  tags: [no-change, what-if]
  turns:
    - say: "厂区监控，18个摄像头，1080p，录像30天"
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      monthly_total: 553
      one_off_total: 100
    - say: "万一要装到35个，价格会变成多少"
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      monthly_total: 553
      one_off_total: 100
    - say: "假设打九折的话一个月是多少，我心里有个数"
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      monthly_total: 553
      one_off_total: 100
    - say: "好，那就真按九折给他"
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      monthly_total: 497.7
      one_off_total: 100

- name: no-change-price-questions
  tags: [no-change, price-question]
  turns:
    - say: "云存储30天一路多少钱"
      lines: {}
    - say: "客户是个咖啡馆，要装300M宽带"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "顺便问下商铺宽带1000M啥价"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100
    - say: "现在这个报价里安装费是多少来着"
      lines: {商铺宽带 300M: 1}
      monthly_total: 169
      one_off_total: 100

- name: no-change-complaints
  tags: [no-change, complaint]
  turns:
    - say: "公司要做办公网络，30人，200平，平时要开视频会"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      monthly_total: 519
      one_off_total: 300
    - say: "客户抱怨上个月断了3次网，报修等了48小时才来人"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      monthly_total: 519
      one_off_total: 300
    - say: "他还说我们的安装费收得没道理"
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      monthly_total: 519
      one_off_total: 300

- name: no-change-side-questions
  tags: [no-change, side-question]
  turns:
    - say: "设计院要一条300M的专线"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "他们在18楼，施工要不要跟物业打招呼"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "联系人是信息科的，让我下周二下午3点再打过去"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500
    - say: "中途搬家能移机吗"
      lines: {商务专线 300M: 1}
      monthly_total: 6600
      one_off_total: 1500

- name: stated-uplink-broadband
  tags: [stated-uplink]
  turns:
    - say: "照相馆装宽带，下行300M就够，但上行至少要50M"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "他同行那家店上行有200M"
      lines: {商铺宽带 500M: 1}
      monthly_total: 239
      one_off_total: 100
    - say: "上行要求改了，得有100M"
      lines: {企业宽带 500M: 1}
      monthly_total: 719
      one_off_total: 200

- name: stated-uplink-live
  tags: [stated-uplink]
  turns:
    - say: "直播客户，2台设备1080p，他们技术要求上行不低于100兆"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200
    - say: "技术又说了，上行得保证120兆"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      monthly_total: 859
      one_off_total: 200
    - say: "为啥上行比下行贵这么多，客户问的"
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      monthly_total: 859
      one_off_total: 200

- name: stated-bitrate-live
  tags: [stated-bitrate]
  turns:
    - say: "游戏直播，3台电脑推1080p，每路码率6Mbps"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "如果码率开到10M还够不够"
      lines: {直播宽带 30M: 1}
      monthly_total: 259
      one_off_total: 200
    - say: "客户确定把每路码率调到20Mbps"
      lines: {直播宽带 100M: 1}
      monthly_total: 699
      one_off_total: 200

- name: stated-bitrate-cameras
  tags: [stated-bitrate]
  turns:
    - say: "车间监控16路，每路码流4Mbps，录像保留30天"
      lines: {监控宽带 100M: 1, 云存储 30天: 16}
      monthly_total: 747
      one_off_total: 200
    - say: "问清楚了，开了H.265，每路码率只有1Mbps"
      lines: {监控宽带 20M: 1, 云存储 30天: 16}
      monthly_total: 387
      one_off_total: 100
