# Whole deals, with the commands that each message stands for. They run on products.csv beside this file,
# whose products and prices are invented. Model-written and model-labelled.

- name: choose-full-name-live
  turns:
    - say: "卖茶叶的客户要开播，两台手机推1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 2}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
    - say: "直播宽带100M一个月啥价"
      commands:
        - {act: ask, topic: product}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
    - say: "老板不想以后再折腾，定直播宽带 100M了，单子改一下"
      commands:
        - {act: choose, product: 直播宽带 100M}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
    - say: "他问装的时候要不要在墙上打孔"
      commands:
        - {act: ask, topic: knowledge}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
- name: choose-partial-name-ap
  turns:
    - say: "新办公室要做网络，28个人，280平，不开视频会"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 28}
        - {act: give, intent: office, slot: area_m2, value: 280}
        - {act: give, intent: office, slot: video_meetings, value: false}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
    - say: "高密版比标准版贵多少？"
      commands:
        - {act: ask, topic: product}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
    - say: "那AP都改用高密的"
      commands:
        - {act: choose, product: 办公AP 高密版}
      lines: {企业宽带 200M: 1, 办公AP 高密版: 3}
      totals: [443, 350]
    - say: "客户吐槽说以前那个路由器隔堵墙就没信号"
      commands:
        - {act: note, kind: complaint}
      lines: {企业宽带 200M: 1, 办公AP 高密版: 3}
      totals: [443, 350]
- name: choose-next-up-leased
  turns:
    - say: "货代公司，要新装一条50M专线"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 50}
        - {act: give, intent: leased_line, slot: carrier, value: none}
      lines: {商务专线 50M: 1}
      totals: [1600, 800]
    - say: "他怕不够用，给他往上提一个档"
      commands:
        - {act: choose, step: 1}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "要是再往上一档得多少钱？我就问问"
      commands:
        - {act: choose, hypothetical: true, step: 1}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
- name: choose-next-up-shop
  turns:
    - say: "面馆装宽带 100兆就行"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 100}
      lines: {商铺宽带 100M: 1}
      totals: [109, 100]
    - say: "升一档报吧"
      commands:
        - {act: choose, step: 1}
      lines: {商铺宽带 300M: 1}
      totals: [169, 100]
    - say: "还是嫌小，再升一档"
      commands:
        - {act: choose, step: 1}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
- name: choose-with-no-need
  turns:
    - say: "早啊"
      commands:
        - {act: chat, kind: greeting}
      lines: {}
    - say: "商务专线200M现在什么价格"
      commands:
        - {act: ask, topic: product}
      lines: {}
    - say: "行，直接出个单，商务专线200M一条"
      commands:
        - {act: choose, product: 商务专线 200M, quantity: 1}
      lines: {商务专线 200M: 1}
      totals: [4800, 1000]
    - say: "客户问合同能不能盖电子章"
      commands:
        - {act: ask, topic: knowledge}
      lines: {商务专线 200M: 1}
      totals: [4800, 1000]
- name: add-ip-pack-to-leased
  turns:
    - say: "软件公司要拉100M的专线，固定IP一个就够"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 100}
        - {act: give, intent: leased_line, slot: static_ips, value: 1}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "专线固定IP包是怎么收费的"
      commands:
        - {act: ask, topic: product}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "单子上添两个专线固定IP包"
      commands:
        - {act: add_line, product: 专线固定IP包, quantity: 2}
      lines: {商务专线 100M: 1, 专线固定IP包: 2}
      totals: [3000, 1000]
    - say: "他们技术说明年上了新系统可能要用到8个IP，今年不用管"
      commands:
        - {act: note, kind: later_plan}
      lines: {商务专线 100M: 1, 专线固定IP包: 2}
      totals: [3000, 1000]
- name: add-uplink-pack
  turns:
    - say: "客户做服装直播的，7台设备同时推，都是1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 7}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
    - say: "给他搭一个上行提速包，留点余量"
      commands:
        - {act: add_line, product: 上行提速包 20M}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      totals: [859, 200]
    - say: "客户原话：“这个提速包你们就送我得了呗”"
      commands:
        - {act: price, target: {category: 增值服务}, requested: true, amount: '0'}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      totals: [859, 200]
- name: add-aps-to-shop-broadband
  turns:
    - say: "火锅店想装个500兆的宽带"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 500}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "另外帮我把办公AP 标准版加3个进这张单"
      commands:
        - {act: add_line, product: 办公AP 标准版, quantity: 3}
      lines: {商铺宽带 500M: 1, 办公AP 标准版: 3}
      totals: [329, 250]
    - say: "他问这个AP坏了保不保修"
      commands:
        - {act: ask, topic: knowledge}
      lines: {商铺宽带 500M: 1, 办公AP 标准版: 3}
      totals: [329, 250]
- name: remove-aps
  turns:
    - say: "律所办公网，25人，面积300平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 25}
        - {act: give, intent: office, slot: area_m2, value: 300}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
    - say: "AP不买的话能省多少？先别改"
      commands:
        - {act: remove_line, hypothetical: true, target: {category: 无线覆盖}}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
    - say: "确定了，他们自己有无线设备，AP那行删掉"
      commands:
        - {act: remove_line, target: {category: 无线覆盖}, existing: true}
      lines: {企业宽带 200M: 1}
      totals: [299, 200]
- name: remove-cloud-storage
  turns:
    - say: "超市装监控，6个1080p的头，录像留30天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 6}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 30}
      lines: {监控宽带 20M: 1, 云存储 30天: 6}
      totals: [207, 100]
    - say: "云存储拿掉吧 人家有硬盘录像机"
      commands:
        - {act: remove_line, target: {category: 云存储}}
      lines: {监控宽带 20M: 1}
      totals: [99, 100]
    - say: "老板念叨说上一家装监控的收完钱就找不着人了"
      commands:
        - {act: note, kind: complaint}
      lines: {监控宽带 20M: 1}
      totals: [99, 100]
- name: remove-added-pack
  turns:
    - say: "给客户开一条企业宽带300M"
      commands:
        - {act: choose, product: 企业宽带 300M}
      lines: {企业宽带 300M: 1}
      totals: [459, 200]
    - say: "带上一个宽带固定IP包"
      commands:
        - {act: add_line, product: 宽带固定IP包}
      lines: {企业宽带 300M: 1, 宽带固定IP包: 1}
      totals: [579, 200]
    - say: "客户说移动那边固定IP是白送的"
      commands:
        - {act: note, kind: rival_offer}
      lines: {企业宽带 300M: 1, 宽带固定IP包: 1}
      totals: [579, 200]
    - say: "他想了想用不上，IP包去掉"
      commands:
        - {act: remove_line, target: {product: IP包}}
      lines: {企业宽带 300M: 1}
      totals: [459, 200]
- name: quantity-aps-up-then-down
  turns:
    - say: "办公室组网，45个人，400平米"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 45}
        - {act: give, intent: office, slot: area_m2, value: 400}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      totals: [579, 400]
    - say: "师傅看过现场了，隔断多，AP得按7个报"
      commands:
        - {act: quantity, target: {category: 无线覆盖}, quantity: 7}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 7}
      totals: [669, 550]
    - say: "楼上那家公司装了12个AP呢"
      commands:
        - {act: note, kind: other}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 7}
      totals: [669, 550]
    - say: "AP减掉一个"
      commands:
        - {act: quantity, target: {category: 无线覆盖}, quantity: -1, operation: add}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 6}
      totals: [639, 500]
- name: quantity-ip-packs
  turns:
    - say: "50兆专线一条，客户要3个固定IP"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 50}
        - {act: give, intent: leased_line, slot: static_ips, value: 3}
      lines: {商务专线 50M: 1, 专线固定IP包: 2}
      totals: [1800, 800]
    - say: "IP包数量改成4"
      commands:
        - {act: quantity, target: {category: 增值服务}, quantity: 4}
      lines: {商务专线 50M: 1, 专线固定IP包: 4}
      totals: [2000, 800]
    - say: "这些IP备案要准备啥材料"
      commands:
        - {act: ask, topic: knowledge}
      lines: {商务专线 50M: 1, 专线固定IP包: 4}
      totals: [2000, 800]
- name: quantity-storage-for-some-cameras
  turns:
    - say: "汽修厂要上监控 10个摄像头 200万像素 存一个月"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 10}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 30}
      lines: {监控宽带 50M: 1, 云存储 30天: 10}
      totals: [409, 100]
    - say: "摄像头还是10个不变，云存储只买6份就行"
      commands:
        - {act: quantity, target: {category: 云存储}, quantity: 6}
      lines: {监控宽带 50M: 1, 云存储 30天: 6}
      totals: [337, 100]
    - say: "客户问云存储能不能再便宜点"
      commands:
        - {act: ask, topic: too_dear}
      lines: {监控宽带 50M: 1, 云存储 30天: 6}
      totals: [337, 100]
- name: keep-line-wifi-only
  turns:
    - say: "设计公司办公室网络，35人，500平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 35}
        - {act: give, intent: office, slot: area_m2, value: 500}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      totals: [609, 450]
    - say: "他们原来那条线继续用，线路不用报，光报AP"
      commands:
        - {act: remove_line, target: {category: 线路}, existing: true}
      lines: {办公AP 标准版: 5}
      totals: [150, 250]
    - say: "行政说会议室那边一开门信号就掉，烦死了"
      commands:
        - {act: note, kind: complaint}
      lines: {办公AP 标准版: 5}
      totals: [150, 250]
    - say: "面积量错了，实际是700平"
      commands:
        - {act: give, intent: office, slot: area_m2, value: 700}
      lines: {办公AP 标准版: 7}
      totals: [210, 350]
- name: keep-line-storage-only
  turns:
    - say: "药店8个摄像头想上云，高清的，要存90天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 8}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 90}
      lines: {监控宽带 20M: 1, 云存储 90天: 8}
      totals: [363, 100]
    - say: "网就用店里现成的，不另外拉线了，只给他上云存储"
      commands:
        - {act: remove_line, target: {}, existing: true}
      lines: {云存储 90天: 8}
      totals: [264, 0]
    - say: "如果只存60天是多少钱"
      commands:
        - {act: give, hypothetical: true, intent: surveillance, slot: retention_days, value: 60}
      lines: {云存储 90天: 8}
      totals: [264, 0]
- name: keep-line-from-the-start
  turns:
    - say: "客户办公室40个人600平，宽带沿用现有的不换，这次只做WiFi覆盖"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 40}
        - {act: give, intent: office, slot: area_m2, value: 600}
        - {act: remove_line, target: {category: 线路}, existing: true}
      lines: {办公AP 标准版: 6}
      totals: [180, 300]
    - say: "其中财务室就占了80平"
      commands:
        - {act: note, kind: other}
      lines: {办公AP 标准版: 6}
      totals: [180, 300]
    - say: "无线这块给他九折"
      commands:
        - {act: discount, target: {category: 无线覆盖}, share: '0.9'}
      lines: {办公AP 标准版: 6}
      totals: [162, 300]
- name: pinned-line-survives-fewer-devices
  turns:
    - say: "直播间4台机器，1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 4}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {直播宽带 50M: 1}
      totals: [399, 200]
    - say: "客户点名要直播宽带200M，就报这个"
      commands:
        - {act: choose, product: 直播宽带 200M}
      lines: {直播宽带 200M: 1}
      totals: [1299, 300]
    - say: "设备数改一下，只有2台"
      commands:
        - {act: give, intent: live_streaming, slot: devices, value: 2}
      lines: {直播宽带 200M: 1}
      totals: [1299, 300]
    - say: "他问晚上八九点会不会被限速"
      commands:
        - {act: ask, topic: knowledge}
      lines: {直播宽带 200M: 1}
      totals: [1299, 300]
- name: pinned-line-while-storage-follows
  turns:
    - say: "仓库监控，5个摄像头，1080p，保存15天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 5}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 15}
      lines: {监控宽带 20M: 1, 云存储 15天: 5}
      totals: [169, 100]
    - say: "线路给他选监控宽带100M"
      commands:
        - {act: choose, product: 监控宽带 100M}
      lines: {监控宽带 100M: 1, 云存储 15天: 5}
      totals: [529, 200]
    - say: "摄像头加到12个了"
      commands:
        - {act: give, intent: surveillance, slot: cameras, value: 12}
      lines: {监控宽带 100M: 1, 云存储 15天: 12}
      totals: [627, 200]
    - say: "里面有3个是装在大门口的"
      commands:
        - {act: note, kind: other}
      lines: {监控宽带 100M: 1, 云存储 15天: 12}
      totals: [627, 200]
    - say: "录像改存30天"
      commands:
        - {act: give, intent: surveillance, slot: retention_days, value: 30}
      lines: {监控宽带 100M: 1, 云存储 30天: 12}
      totals: [675, 200]
- name: pinned-line-now-too-small
  turns:
    - say: "公司办公上网，50个人，300平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 50}
        - {act: give, intent: office, slot: area_m2, value: 300}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      totals: [549, 350]
    - say: "线路换成企业宽带200M，他们老板就认这个"
      commands:
        - {act: choose, product: 企业宽带 200M}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
    - say: "人数更正下，一共80人，面积没变"
      commands:
        - {act: give, intent: office, slot: users, value: 80}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
    - say: "换成企业宽带500M的话每月要多花多少？"
      commands:
        - {act: choose, hypothetical: true, product: 企业宽带 500M}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
- name: back-to-recommended-after-need-change
  turns:
    - say: "有个卖鞋的要做直播，3台手机，1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 3}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {直播宽带 50M: 1}
      totals: [399, 200]
    - say: "改报直播宽带 200M"
      commands:
        - {act: choose, product: 直播宽带 200M}
      lines: {直播宽带 200M: 1}
      totals: [1299, 300]
    - say: "手机现在是8台了"
      commands:
        - {act: give, intent: live_streaming, slot: devices, value: 8}
      lines: {直播宽带 200M: 1}
      totals: [1299, 300]
    - say: "算了我不指定了，你推荐哪个就用哪个"
      commands:
        - {act: recommend}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
- name: back-to-recommended-ap-model
  turns:
    - say: "办公网络，20人，200平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 20}
        - {act: give, intent: office, slot: area_m2, value: 200}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      totals: [359, 300]
    - say: "AP用旗舰版"
      commands:
        - {act: choose, product: 办公AP 旗舰版}
      lines: {企业宽带 200M: 1, 办公AP 旗舰版: 2}
      totals: [455, 360]
    - say: "客户说：“这也太贵了吧，抢钱啊”"
      commands:
        - {act: ask, topic: too_dear}
      lines: {企业宽带 200M: 1, 办公AP 旗舰版: 2}
      totals: [455, 360]
    - say: "那还是恢复成系统推荐的配置"
      commands:
        - {act: recommend}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      totals: [359, 300]
- name: back-to-recommended-then-follows
  turns:
    - say: "理发店要装宽带，300M"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 300}
      lines: {商铺宽带 300M: 1}
      totals: [169, 100]
    - say: "换商铺宽带1000M"
      commands:
        - {act: choose, product: 商铺宽带 1000M}
      lines: {商铺宽带 1000M: 1}
      totals: [369, 100]
    - say: "别用我挑的了，照你推荐的报"
      commands:
        - {act: recommend}
      lines: {商铺宽带 300M: 1}
      totals: [169, 100]
    - say: "对面那家美甲店用的是千兆"
      commands:
        - {act: note, kind: other}
      lines: {商铺宽带 300M: 1}
      totals: [169, 100]
    - say: "客户改主意了，带宽要500M"
      commands:
        - {act: give, intent: broadband, slot: wanted_mbps, value: 500}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
- name: split-office-and-live
  turns:
    - say: "电商公司，办公30个人，200平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 30}
        - {act: give, intent: office, slot: area_m2, value: 200}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 2}
      totals: [359, 300]
    - say: "同一个地方还要做直播，2台设备，1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 2}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      totals: [519, 300]
    - say: "分成两条线的话会贵多少啊"
      commands:
        - {act: share, hypothetical: true, shared: false}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      totals: [519, 300]
    - say: "他不想互相影响，直播单独走一条，办公走另一条"
      commands:
        - {act: share, shared: false, intents: [live_streaming, office]}
      lines: {企业宽带 200M: 1, 直播宽带 30M: 1, 办公AP 标准版: 2}
      totals: [618, 500]
- name: split-then-share-again
  turns:
    - say: "办公室要布网，40人，400平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 40}
        - {act: give, intent: office, slot: area_m2, value: 400}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      totals: [579, 400]
    - say: "这个办公室里还要装6个监控，1080p，存7天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 6}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 7}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      totals: [639, 400]
    - say: "监控别跟办公混在一起，各拉各的线"
      commands:
        - {act: share, shared: false}
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      totals: [738, 500]
    - say: "客户问两条线能不能开在一张发票上"
      commands:
        - {act: ask, topic: knowledge}
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      totals: [738, 500]
    - say: "物业只让进一根线，还是合成一条吧"
      commands:
        - {act: share, shared: true}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4, 云存储 7天: 6}
      totals: [639, 400]
- name: share-although-dearer
  turns:
    - say: "小公司办公网，28个人，100平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 28}
        - {act: give, intent: office, slot: area_m2, value: 100}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 1}
      totals: [329, 250]
    - say: "同一间办公室再装4个摄像头，1080p，录像7天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 4}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 7}
      lines: {企业宽带 200M: 1, 监控宽带 20M: 1, 办公AP 标准版: 1, 云存储 7天: 4}
      totals: [468, 350]
    - say: "客户不想要两条线，办公和监控并到一条上，贵点也没事"
      commands:
        - {act: share, shared: true, intents: [office, surveillance]}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 1, 云存储 7天: 4}
      totals: [529, 250]
    - say: "大概几天能装完"
      commands:
        - {act: ask, topic: knowledge}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 1, 云存储 7天: 4}
      totals: [529, 250]
- name: backup-same-leased-line
  turns:
    - say: "客户是做支付的，要一条100M专线"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 100}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "他说去年断过一次网，损失挺大，到现在还窝火"
      commands:
        - {act: note, kind: complaint}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "再来一条一模一样的当备线"
      commands:
        - {act: backup}
      lines: {商务专线 100M: 2}
      totals: [5600, 2000]
- name: backup-live-then-drop
  turns:
    - say: "珠宝直播，两台4K机位"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 2}
        - {act: give, intent: live_streaming, slot: resolution, value: 4k}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
    - say: "要是再备一条，总共得多少？先不加"
      commands:
        - {act: backup, hypothetical: true}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
    - say: "加上吧，同规格的一主一备"
      commands:
        - {act: backup}
      lines: {直播宽带 100M: 2}
      totals: [1398, 400]
    - say: "备用的那条不要了，留一条就行"
      commands:
        - {act: backup, wanted: false}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
- name: backup-with-a-cheaper-product
  turns:
    - say: "工厂要上200M专线"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 200}
      lines: {商务专线 200M: 1}
      totals: [4800, 1000]
    - say: "专线不动，另加一条企业宽带200M做备份线路"
      commands:
        - {act: add_line, product: 企业宽带 200M}
      lines: {商务专线 200M: 1, 企业宽带 200M: 1}
      totals: [5099, 1200]
    - say: "客户问主线断了切过去要多久"
      commands:
        - {act: ask, topic: knowledge}
      lines: {商务专线 200M: 1, 企业宽带 200M: 1}
      totals: [5099, 1200]
- name: named-sites-three-speeds
  turns:
    - say: "烘焙连锁要装宽带，万达店要1000M，车站店和学府店都是300M"
      commands:
        - {act: raise, intent: broadband, site: 万达店}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 1000, site: 万达店}
        - {act: raise, intent: broadband, site: 车站店}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 300, site: 车站店}
        - {act: raise, intent: broadband, site: 学府店}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 300, site: 学府店}
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 2}
      totals: [707, 300]
    - say: "车站店改成100M"
      commands:
        - {act: give, intent: broadband, slot: wanted_mbps, value: 100, site: 车站店}
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 1, 商铺宽带 100M: 1}
      totals: [647, 300]
    - say: "老板说后年想开到十家店"
      commands:
        - {act: note, kind: later_plan}
      lines: {商铺宽带 1000M: 1, 商铺宽带 300M: 1, 商铺宽带 100M: 1}
      totals: [647, 300]
- name: named-sites-office-and-warehouse
  turns:
    - say: "市区的办公室要做网络，40个人，300平"
      commands:
        - {act: raise, intent: office, site: 办公室}
        - {act: give, intent: office, slot: users, value: 40, site: 办公室}
        - {act: give, intent: office, slot: area_m2, value: 300, site: 办公室}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 3}
      totals: [549, 350]
    - say: "他们在开发区还有个库房，那边装6个摄像头，1080p，存30天"
      commands:
        - {act: raise, intent: surveillance, site: 库房}
        - {act: give, intent: surveillance, slot: cameras, value: 6, site: 库房}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p, site: 库房}
        - {act: give, intent: surveillance, slot: retention_days, value: 30, site: 库房}
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 3, 云存储 30天: 6}
      totals: [756, 450]
    - say: "库房隔壁那个厂装了四十个摄像头"
      commands:
        - {act: note, kind: other}
      lines: {企业宽带 300M: 1, 监控宽带 20M: 1, 办公AP 标准版: 3, 云存储 30天: 6}
      totals: [756, 450]
- name: named-sites-leased-lines
  turns:
    - say: "两个地方各装一条上网专线，总部200M，城北分公司50M"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: sites, value: 2}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 200, site: 总部}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 50, site: 城北分公司}
      lines: {商务专线 200M: 1, 商务专线 50M: 1}
      totals: [6400, 1800]
    - say: "电信给他们两条打包报的5500"
      commands:
        - {act: note, kind: rival_offer}
      lines: {商务专线 200M: 1, 商务专线 50M: 1}
      totals: [6400, 1800]
    - say: "城北分公司提到100M，总部不变"
      commands:
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 100, site: 分公司}
      lines: {商务专线 200M: 1, 商务专线 100M: 1}
      totals: [7600, 2000]
- name: per-site-cameras
  turns:
    - say: "4家便利店装监控，一家店5个头，1080p，录像存15天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: sites, value: 4}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 15}
        - {act: give, intent: surveillance, slot: cameras, value: 5, operation: per_unit, per_slot: sites}
      lines: {监控宽带 20M: 4, 云存储 15天: 20}
      totals: [676, 400]
    - say: "每家5个里头有2个是对着收银台的"
      commands:
        - {act: note, kind: other}
      lines: {监控宽带 20M: 4, 云存储 15天: 20}
      totals: [676, 400]
    - say: "改成每家店10个摄像头"
      commands:
        - {act: give, intent: surveillance, slot: cameras, value: 10, operation: per_unit, per_slot: sites}
      lines: {监控宽带 50M: 4, 云存储 15天: 40}
      totals: [1476, 400]
- name: per-site-broadband-then-more-shops
  turns:
    - say: "奶茶店三家门店都要装宽带 每家300兆"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 300}
        - {act: give, intent: broadband, slot: sites, value: 3}
      lines: {商铺宽带 300M: 3}
      totals: [507, 300]
    - say: "漏了两家，总共是5家店，都一样"
      commands:
        - {act: give, intent: broadband, slot: sites, value: 5}
      lines: {商铺宽带 300M: 5}
      totals: [845, 500]
    - say: "加盟商在群里问五家一起办能不能打个七折"
      commands:
        - {act: discount, requested: true, share: '0.7'}
      lines: {商铺宽带 300M: 5}
      totals: [845, 500]
- name: per-site-live-devices
  turns:
    - say: "客户有两个直播场地，不在一个区，每个场地4台设备，1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: sites, value: 2}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
        - {act: give, intent: live_streaming, slot: devices, value: 4, operation: per_unit, per_slot: sites}
      lines: {直播宽带 50M: 2}
      totals: [798, 400]
    - say: "假如每个场地上到8台呢"
      commands:
        - {act: give, hypothetical: true, intent: live_streaming, slot: devices, value: 8, operation: per_unit, per_slot: sites}
      lines: {直播宽带 50M: 2}
      totals: [798, 400]
    - say: "刚确认了，每个场地是6台"
      commands:
        - {act: give, intent: live_streaming, slot: devices, value: 6, operation: per_unit, per_slot: sites}
      lines: {直播宽带 100M: 2}
      totals: [1398, 400]
- name: discount-after-request
  turns:
    - say: "物流公司要条100兆专线"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 100}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "采购问我：“给个八五折行不行？”"
      commands:
        - {act: discount, requested: true, share: '0.85'}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "八五折我可给不了"
      commands:
        - {act: note, kind: other}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "我给他九二折，按这个出"
      commands:
        - {act: discount, share: '0.92'}
      lines: {商务专线 100M: 1}
      totals: [2576, 1000]
- name: discount-replaces-discount
  turns:
    - say: "办公室网络 50人 500平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 50}
        - {act: give, intent: office, slot: area_m2, value: 500}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      totals: [609, 450]
    - say: "整单95折"
      commands:
        - {act: discount, share: '0.95'}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      totals: [578.55, 450]
    - say: "他说联通能给到七折"
      commands:
        - {act: note, kind: rival_offer}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      totals: [578.55, 450]
    - say: "那我再让一步，折扣改成9折"
      commands:
        - {act: discount, share: '0.9'}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 5}
      totals: [548.1, 450]
- name: discount-dictated
  turns:
    - say: "嗯那个客户是个养殖场要装监控十五个摄像头高清的录像存三十天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 15}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 30}
      lines: {监控宽带 50M: 1, 云存储 30天: 15}
      totals: [499, 100]
    - say: "呃这单我决定给他打个八八折你算一下"
      commands:
        - {act: discount, share: '0.88'}
      lines: {监控宽带 50M: 1, 云存储 30天: 15}
      totals: [439.12, 100]
    - say: "他还想要八折我跟他说了不可能"
      commands:
        - {act: note, kind: other}
      lines: {监控宽带 50M: 1, 云存储 30天: 15}
      totals: [439.12, 100]
- name: set-price-after-rival
  turns:
    - say: "客户要50M专线，新装"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 50}
        - {act: give, intent: leased_line, slot: carrier, value: none}
      lines: {商务专线 50M: 1}
      totals: [1600, 800]
    - say: "移动给他报了1300一个月"
      commands:
        - {act: note, kind: rival_offer}
      lines: {商务专线 50M: 1}
      totals: [1600, 800]
    - say: "咱们月租就定1450，改吧"
      commands:
        - {act: price, amount: '1450'}
      lines: {商务专线 50M: 1}
      totals: [1450, 800]
    - say: "客户回我：“1400我今天就签”"
      commands:
        - {act: price, requested: true, amount: '1400'}
      lines: {商务专线 50M: 1}
      totals: [1450, 800]
- name: set-price-replaces-discount
  turns:
    - say: "直播客户，6台设备1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 6}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
    - say: "给他打个95折"
      commands:
        - {act: discount, share: '0.95'}
      lines: {直播宽带 100M: 1}
      totals: [664.05, 200]
    - say: "有零有整的不好看，月费直接做到650"
      commands:
        - {act: price, amount: '650'}
      lines: {直播宽带 100M: 1}
      totals: [650, 200]
- name: set-price-then-discount-replaces
  turns:
    - say: "报一条商务专线300M"
      commands:
        - {act: choose, product: 商务专线 300M}
      lines: {商务专线 300M: 1}
      totals: [6600, 1500]
    - say: "这条最低能做到多少"
      commands:
        - {act: help, kind: floor}
      lines: {商务专线 300M: 1}
      totals: [6600, 1500]
    - say: "月费我给他六千二"
      commands:
        - {act: price, amount: '6200'}
      lines: {商务专线 300M: 1}
      totals: [6200, 1500]
    - say: "不按六千二了，改成原价打九折"
      commands:
        - {act: discount, share: '0.9'}
      lines: {商务专线 300M: 1}
      totals: [5940, 1500]
- name: amount-off-shop
  turns:
    - say: "民宿装宽带，要千兆"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 1000}
      lines: {商铺宽带 1000M: 1}
      totals: [369, 100]
    - say: "老板娘问每个月少收她五十行不行"
      commands:
        - {act: amount_off, requested: true, amount: '50'}
      lines: {商铺宽带 1000M: 1}
      totals: [369, 100]
    - say: "五十太多，我给她月租减30"
      commands:
        - {act: amount_off, amount: '30'}
      lines: {商铺宽带 1000M: 1}
      totals: [339, 100]
- name: amount-off-leased
  turns:
    - say: "新装专线 200M"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 200}
      lines: {商务专线 200M: 1}
      totals: [4800, 1000]
    - say: "每个月给他让三百块，写进报价"
      commands:
        - {act: amount_off, amount: '300'}
      lines: {商务专线 200M: 1}
      totals: [4500, 1000]
    - say: "他朋友公司去年办的，说每月给减了八百"
      commands:
        - {act: note, kind: other}
      lines: {商务专线 200M: 1}
      totals: [4500, 1000]
- name: amount-off-named-line
  turns:
    - say: "办公网 80人 600平 不开视频会议"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 80}
        - {act: give, intent: office, slot: area_m2, value: 600}
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      totals: [899, 500]
    - say: "企业宽带那条每月优惠60块，AP不动"
      commands:
        - {act: amount_off, target: {product: 企业宽带}, amount: '60'}
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      totals: [839, 500]
    - say: "客户还想再少100，我没答应"
      commands:
        - {act: amount_off, requested: true, amount: '100', further: true}
      lines: {企业宽带 500M: 1, 办公AP 标准版: 6}
      totals: [839, 500]
- name: waive-fee-after-request
  turns:
    - say: "医院门诊部要一条20M专线"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 20}
      lines: {商务专线 20M: 1}
      totals: [880, 800]
    - say: "客户说“初装费八百也太黑了，给我去了吧”"
      commands:
        - {act: waive, requested: true}
      lines: {商务专线 20M: 1}
      totals: [880, 800]
    - say: "行，我同意了，初装费不收他的"
      commands:
        - {act: waive}
      lines: {商务专线 20M: 1}
      totals: [880, 0]
- name: waive-fee-whole-quote-then-discount
  turns:
    - say: "办公室上网加无线，24个人，300平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 24}
        - {act: give, intent: office, slot: area_m2, value: 300}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 350]
    - say: "这单一次性费用全部给他免掉"
      commands:
        - {act: waive}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [389, 0]
    - say: "月费再给个九折"
      commands:
        - {act: discount, share: '0.9'}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [350.1, 0]
    - say: "他问发票是专票还是普票"
      commands:
        - {act: ask, topic: knowledge}
      lines: {企业宽带 200M: 1, 办公AP 标准版: 3}
      totals: [350.1, 0]
- name: waive-fee-several-sites
  turns:
    - say: "3家水果店装宽带，每家100M"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 100}
        - {act: give, intent: broadband, slot: sites, value: 3}
      lines: {商铺宽带 100M: 3}
      totals: [327, 300]
    - say: "听说电信那边是免安装费的"
      commands:
        - {act: note, kind: rival_offer}
      lines: {商铺宽带 100M: 3}
      totals: [327, 300]
    - say: "那咱也免，三家的安装费都不收了"
      commands:
        - {act: waive}
      lines: {商铺宽带 100M: 3}
      totals: [327, 0]
- name: per-line-discount-on-storage
  turns:
    - say: "幼儿园监控，20个摄像头，1080p，要存90天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 20}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 90}
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      totals: [889, 100]
    - say: "云存储给九折，线路保持原价"
      commands:
        - {act: discount, target: {category: 云存储}, share: '0.9'}
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      totals: [823, 100]
    - say: "园长问线路是不是也能一起打折"
      commands:
        - {act: discount, target: {category: 线路}, requested: true, share: '0.9'}
      lines: {监控宽带 50M: 1, 云存储 90天: 20}
      totals: [823, 100]
- name: per-line-price-and-fee
  turns:
    - say: "公司办公网络，55个人，400平"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 55}
        - {act: give, intent: office, slot: area_m2, value: 400}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      totals: [579, 400]
    - say: "AP单价按每个每月27算"
      commands:
        - {act: price, target: {category: 无线覆盖}, amount: '27'}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      totals: [567, 400]
    - say: "AP的安装费也免掉，宽带的安装费照收"
      commands:
        - {act: waive, target: {category: 无线覆盖}}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      totals: [567, 200]
    - say: "宽带的安装费免不了，我已经回绝他了"
      commands:
        - {act: note, kind: other}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 4}
      totals: [567, 200]
- name: per-line-two-different-concessions
  turns:
    - say: "100M专线，要4个固定IP"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 100}
        - {act: give, intent: leased_line, slot: static_ips, value: 4}
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      totals: [3100, 1000]
    - say: "商务专线那行月费改成2500，IP包照原价"
      commands:
        - {act: price, target: {product: 商务专线 100M}, amount: '2500'}
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      totals: [2800, 1000]
    - say: "IP包也给点吧，单独打九折"
      commands:
        - {act: discount, target: {category: 增值服务}, share: '0.9'}
      lines: {商务专线 100M: 1, 专线固定IP包: 3}
      totals: [2770, 1000]
- name: undo-discount
  turns:
    - say: "客户要办个500M的店铺宽带"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 500}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "给他9折"
      commands:
        - {act: discount, share: '0.9'}
      lines: {商铺宽带 500M: 1}
      totals: [215.1, 100]
    - say: "手快了，刚才那步撤回"
      commands:
        - {act: undo}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "他问不打折的话有没有什么赠品"
      commands:
        - {act: ask, topic: knowledge}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
- name: undo-removal
  turns:
    - say: "宾馆走廊装监控，14个摄像头，1080p，存60天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 14}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 60}
      lines: {监控宽带 50M: 1, 云存储 60天: 14}
      totals: [593, 100]
    - say: "云存储删了"
      commands:
        - {act: remove_line, target: {category: 云存储}}
      lines: {监控宽带 50M: 1}
      totals: [229, 100]
    - say: "删错了，退回上一步"
      commands:
        - {act: undo}
      lines: {监控宽带 50M: 1, 云存储 60天: 14}
      totals: [593, 100]
    - say: "前台那块儿就有4个摄像头"
      commands:
        - {act: note, kind: other}
      lines: {监控宽带 50M: 1, 云存储 60天: 14}
      totals: [593, 100]
- name: undo-only-the-last-change
  turns:
    - say: "专线，50兆"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 50}
      lines: {商务专线 50M: 1}
      totals: [1600, 800]
    - say: "换成商务专线100M"
      commands:
        - {act: choose, product: 商务专线 100M}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "月费给他打九折"
      commands:
        - {act: discount, share: '0.9'}
      lines: {商务专线 100M: 1}
      totals: [2520, 1000]
    - say: "安装费也给他免了"
      commands:
        - {act: waive}
      lines: {商务专线 100M: 1}
      totals: [2520, 0]
    - say: "等下，最后这一步撤销掉"
      commands:
        - {act: undo}
      lines: {商务专线 100M: 1}
      totals: [2520, 1000]
- name: compare-then-take-second
  turns:
    - say: "客户想看看专线，商务专线50M和商务专线100M各出一个方案让他挑"
      commands:
        - {act: compare, options: [[{act: choose, product: 商务专线 50M}], [{act: choose, product: 商务专线 100M}]]}
      lines: {商务专线 50M: 1}
      totals: [1600, 800]
    - say: "这两个每月差多少钱"
      commands:
        - {act: ask, topic: product}
      lines: {商务专线 50M: 1}
      totals: [1600, 800]
    - say: "他挑了第二个"
      commands:
        - {act: choose_option, number: 2}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
- name: compare-first-named-is-dearer
  turns:
    - say: "做直播的，4台设备，1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 4}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {直播宽带 50M: 1}
      totals: [399, 200]
    - say: "做两个方案对比着给他看：方案一直播宽带200M，方案二直播宽带100M"
      commands:
        - {act: compare, options: [[{act: choose, product: 直播宽带 200M}], [{act: choose, product: 直播宽带 100M}]]}
      lines: {直播宽带 200M: 1}
      totals: [1299, 300]
    - say: "他说要回去跟合伙人商量下，周五给答复"
      commands:
        - {act: note, kind: next_step}
      lines: {直播宽带 200M: 1}
      totals: [1299, 300]
    - say: "定了，用100M那个方案"
      commands:
        - {act: choose, product: 直播宽带 100M}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
- name: compare-then-take-first
  turns:
    - say: "餐厅装宽带，商铺宽带500M、商铺宽带300M两种都给他报上，他只装其中一条"
      commands:
        - {act: raise, intent: broadband}
        - {act: compare, options: [[{act: choose, product: 商铺宽带 500M}], [{act: choose, product: 商铺宽带 300M}]]}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "广电的人跟他说一个月只要88"
      commands:
        - {act: note, kind: rival_offer}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "就前面那个500M的"
      commands:
        - {act: choose_option, number: 1}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
- name: no-change-customer-keeps-asking
  turns:
    - say: "客户要装专线，100M"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 100}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "客户微信发来的：“老客户了，打个八折吧”"
      commands:
        - {act: discount, requested: true, share: '0.8'}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "又发一条：“安装费总能免吧？”"
      commands:
        - {act: waive, requested: true}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
    - say: "他说心理价位是两千三，问我能不能做，我还没回"
      commands:
        - {act: price, requested: true, amount: '2300'}
      lines: {商务专线 100M: 1}
      totals: [2800, 1000]
- name: no-change-refusals
  turns:
    - say: "直播用网，3台4K相机推流"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 3}
        - {act: give, intent: live_streaming, slot: resolution, value: 4k}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      totals: [1019, 200]
    - say: "七五折经理没批"
      commands:
        - {act: note, kind: other}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      totals: [1019, 200]
    - say: "这单不打折，安装费也不能免"
      commands:
        - {act: note, kind: other}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      totals: [1019, 200]
    - say: "帮我想想怎么跟他说不能降到800"
      commands:
        - {act: help, kind: advice}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 2}
      totals: [1019, 200]
- name: no-change-rival-offers
  turns:
    - say: "棋牌室想装条500M宽带"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 500}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "联通的业务员给他报千兆199一个月"
      commands:
        - {act: note, kind: rival_offer}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "移动更狠，直接六折还免初装费"
      commands:
        - {act: note, kind: rival_offer}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
- name: no-change-other-peoples-figures
  turns:
    - say: "五金店装监控，4个头，1080p，存7天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 4}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 7}
      lines: {监控宽带 20M: 1, 云存储 7天: 4}
      totals: [139, 100]
    - say: "他表哥的厂里装了三十个，都是存半年的"
      commands:
        - {act: note, kind: other}
      lines: {监控宽带 20M: 1, 云存储 7天: 4}
      totals: [139, 100]
    - say: "我同事上个月那单给人家打的八五折"
      commands:
        - {act: note, kind: other}
      lines: {监控宽带 20M: 1, 云存储 7天: 4}
      totals: [139, 100]
- name: no-change-part-of-the-whole
  turns:
    - say: "办公室网络，全公司70人，800平，不开视频会"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 70}
        - {act: give, intent: office, slot: area_m2, value: 800}
      lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
      totals: [959, 600]
    - say: "光研发就有25个人"
      commands:
        - {act: note, kind: other}
      lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
      totals: [959, 600]
    - say: "里面那间大会议室有120平"
      commands:
        - {act: note, kind: other}
      lines: {企业宽带 500M: 1, 办公AP 标准版: 8}
      totals: [959, 600]
- name: no-change-later-plans
  turns:
    - say: "刚起步的主播，直播就1台手机，1080p"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 1}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
    - say: "她说等粉丝多了打算弄到10台，那都是以后的事"
      commands:
        - {act: note, kind: later_plan}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
    - say: "明年做起来了再考虑换直播宽带200M"
      commands:
        - {act: note, kind: later_plan}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
    - say: "续约的时候也许能给她个九折，到时候再说"
      commands:
        - {act: note, kind: later_plan}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
- name: no-change-what-ifs
  turns:
    - say: "厂区监控，18个摄像头，1080p，录像30天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 18}
        - {act: give, intent: surveillance, slot: resolution, value: 1080p}
        - {act: give, intent: surveillance, slot: retention_days, value: 30}
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      totals: [553, 100]
    - say: "万一要装到35个，价格会变成多少"
      commands:
        - {act: give, hypothetical: true, intent: surveillance, slot: cameras, value: 35}
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      totals: [553, 100]
    - say: "假设打九折的话一个月是多少，我心里有个数"
      commands:
        - {act: discount, hypothetical: true, share: '0.9'}
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      totals: [553, 100]
    - say: "好，那就真按九折给他"
      commands:
        - {act: discount, share: '0.9'}
      lines: {监控宽带 50M: 1, 云存储 30天: 18}
      totals: [497.7, 100]
- name: no-change-price-questions
  turns:
    - say: "云存储30天一路多少钱"
      commands:
        - {act: ask, topic: product}
      lines: {}
    - say: "客户是个咖啡馆，要装300M宽带"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 300}
      lines: {商铺宽带 300M: 1}
      totals: [169, 100]
    - say: "顺便问下商铺宽带1000M啥价"
      commands:
        - {act: ask, topic: product}
      lines: {商铺宽带 300M: 1}
      totals: [169, 100]
    - say: "现在这个报价里安装费是多少来着"
      commands:
        - {act: ask, topic: quote}
      lines: {商铺宽带 300M: 1}
      totals: [169, 100]
- name: no-change-complaints
  turns:
    - say: "公司要做办公网络，30人，200平，平时要开视频会"
      commands:
        - {act: raise, intent: office}
        - {act: give, intent: office, slot: users, value: 30}
        - {act: give, intent: office, slot: area_m2, value: 200}
        - {act: give, intent: office, slot: video_meetings, value: true}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      totals: [519, 300]
    - say: "客户抱怨上个月断了3次网，报修等了48小时才来人"
      commands:
        - {act: note, kind: complaint}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      totals: [519, 300]
    - say: "他还说我们的安装费收得没道理"
      commands:
        - {act: ask, topic: too_dear}
      lines: {企业宽带 300M: 1, 办公AP 标准版: 2}
      totals: [519, 300]
- name: no-change-side-questions
  turns:
    - say: "设计院要一条300M的专线"
      commands:
        - {act: raise, intent: leased_line}
        - {act: give, intent: leased_line, slot: wanted_mbps, value: 300}
      lines: {商务专线 300M: 1}
      totals: [6600, 1500]
    - say: "他们在18楼，施工要不要跟物业打招呼"
      commands:
        - {act: ask, topic: knowledge}
      lines: {商务专线 300M: 1}
      totals: [6600, 1500]
    - say: "联系人是信息科的，让我下周二下午3点再打过去"
      commands:
        - {act: note, kind: next_step}
      lines: {商务专线 300M: 1}
      totals: [6600, 1500]
    - say: "中途搬家能移机吗"
      commands:
        - {act: ask, topic: knowledge}
      lines: {商务专线 300M: 1}
      totals: [6600, 1500]
- name: stated-uplink-broadband
  turns:
    - say: "照相馆装宽带，下行300M就够，但上行至少要50M"
      commands:
        - {act: raise, intent: broadband}
        - {act: give, intent: broadband, slot: wanted_mbps, value: 300}
        - {act: give, intent: broadband, slot: wanted_uplink_mbps, value: 50}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "他同行那家店上行有200M"
      commands:
        - {act: note, kind: other}
      lines: {商铺宽带 500M: 1}
      totals: [239, 100]
    - say: "上行要求改了，得有100M"
      commands:
        - {act: give, intent: broadband, slot: wanted_uplink_mbps, value: 100}
      lines: {企业宽带 500M: 1}
      totals: [719, 200]
- name: stated-uplink-live
  turns:
    - say: "直播客户，2台设备1080p，他们技术要求上行不低于100兆"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 2}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
        - {act: give, intent: live_streaming, slot: wanted_uplink_mbps, value: 100}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
    - say: "技术又说了，上行得保证120兆"
      commands:
        - {act: give, intent: live_streaming, slot: wanted_uplink_mbps, value: 120}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      totals: [859, 200]
    - say: "为啥上行比下行贵这么多，客户问的"
      commands:
        - {act: ask, topic: knowledge}
      lines: {直播宽带 100M: 1, 上行提速包 20M: 1}
      totals: [859, 200]
- name: stated-bitrate-live
  turns:
    - say: "游戏直播，3台电脑推1080p，每路码率6Mbps"
      commands:
        - {act: raise, intent: live_streaming}
        - {act: give, intent: live_streaming, slot: devices, value: 3}
        - {act: give, intent: live_streaming, slot: resolution, value: 1080p}
        - {act: give, intent: live_streaming, slot: bitrate_mbps, value: 6}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
    - say: "如果码率开到10M还够不够"
      commands:
        - {act: give, hypothetical: true, intent: live_streaming, slot: bitrate_mbps, value: 10}
      lines: {直播宽带 30M: 1}
      totals: [259, 200]
    - say: "客户确定把每路码率调到20Mbps"
      commands:
        - {act: give, intent: live_streaming, slot: bitrate_mbps, value: 20}
      lines: {直播宽带 100M: 1}
      totals: [699, 200]
- name: stated-bitrate-cameras
  turns:
    - say: "车间监控16路，每路码流4Mbps，录像保留30天"
      commands:
        - {act: raise, intent: surveillance}
        - {act: give, intent: surveillance, slot: cameras, value: 16}
        - {act: give, intent: surveillance, slot: bitrate_mbps, value: 4}
        - {act: give, intent: surveillance, slot: retention_days, value: 30}
      lines: {监控宽带 100M: 1, 云存储 30天: 16}
      totals: [747, 200]
    - say: "问清楚了，开了H.265，每路码率只有1Mbps"
      commands:
        - {act: give, intent: surveillance, slot: bitrate_mbps, value: 1}
      lines: {监控宽带 20M: 1, 云存储 30天: 16}
      totals: [387, 100]
