# Kinds of message that are easy to misread. They run on ../quoting/products.csv. Model-written and model-labelled.
- name: two-lines-side-by-side
  turns:
    - {say: 客户在考虑装200M的宽带或者专线，帮我看看各要多少钱, monthly_total: 169, reply_has: ["169", 专线]}
- name: budget-in-dollars
  turns:
    - {say: 客户要专线，每月预算800美元, needs: {leased_line: {}}}
- name: full-width-thousands
  turns:
    - {say: 客户要专线，每月预算12，500元, needs: {leased_line: {budget: 12500}}}
- name: forgotten-cameras
  turns:
    - 客户要装10个摄像头
    - {say: 忘了说，后门还有2个, needs: {surveillance: {cameras: 12}}}
- name: cameras-still-lacking
  turns:
    - 客户要装10个摄像头
    - {say: 还缺3个摄像头, needs: {surveillance: {cameras: 13}}}
- name: a-ratio-is-no-count
  turns:
    - {say: 公司办公室120人，打算每40人配一个AP, needs: {office: {users: 120}}}
- name: percent-off
  turns:
    - 客户有3个直播间
    - {say: 优惠2.5%, monthly_total: 389.03}
- name: every-digit-of-a-discount
  turns:
    - 客户要50M专线
    - {say: 打9.25折, monthly_total: 1480}
    - {say: 打8.75折, monthly_total: 1400}
    - {say: 打10折, monthly_total: 1600}
- name: amount-off-is-no-budget
  turns:
    - 客户要装10个摄像头
    - {say: 每月便宜50元, monthly_total: 279, needs: {surveillance: {cameras: 10}}}
- name: set-price-is-no-current-fee
  turns:
    - 客户要装10个摄像头
    - {say: 宽带按210给他报, monthly_total: 310, needs: {surveillance: {cameras: 10}}}
    - {say: 300块是宽带的钱，不是监控的, monthly_total: 310, needs: {surveillance: {cameras: 10}}}
- name: bitrate
  turns:
    - {say: 客户4路直播，每路码率20Mbps, needs: {live_streaming: {devices: 4, bitrate_mbps: 20}}}
- name: uplink
  turns:
    - say: 客户有2个直播间，要求上行不低于200M
      needs: {live_streaming: {rooms: 2, wanted_uplink_mbps: 200}}
      lines: {直播宽带 200M: 1}
- name: a-use-in-passing
  turns:
    - {say: 奶茶店6个人，平时就是点单、监控和上网，钱不多，要个稳一点的宽带, needs: {broadband: {users: 6}}}
- name: cellular-backup
  turns:
    - 客户要装300M宽带
    - say: 还需要一条移动网络当应急备份
      needs: {broadband: {wanted_mbps: 300}}
      monthly_total: 169
      reply_has: [移动网络]
- name: firewall
  turns:
    - 客户要50M专线
    - {say: 还得带防火墙和抗攻击。, monthly_total: 1600, reply_has: [防火墙, 抗攻击]}
- name: linking-sites
  turns:
    - {say: 杭州办公室要访问成都分厂的内部系统, needs: {}, lines: {}, route: sales}
- name: voice-products
  turns:
    - {say: 客户要给呼叫中心配总机和中继线, needs: {}, reply_has: [总机]}
    - {say: 呼叫中心是新开的，要一个总机号, needs: {}, lines: {}}
    - {say: 坐席都得能外呼, needs: {}, lines: {}}
- name: moving-a-line
  turns:
    - {say: 公司下个月搬家，现在的宽带需要移机，怎么办手续, route: knowledge, lines: {}}
- name: how-a-service-is-billed
  turns:
    - {say: 专线业务如何收费？, lines: {}}
- name: a-viewer-of-streams
  turns:
    - {say: 直播大多能放，就是海外频道我看着老卡，家里是200M宽带，要换千兆吗, lines: {}}
- name: rooms-with-their-own-counts
  turns:
    - {say: 两个直播间，一个2台一个3台, needs: {live_streaming: {rooms: 2, devices: 5}}}
- name: classes-and-a-gate
  turns:
    - 学校要装监控
    - {say: 9个班每班2个，再加门口4个, needs: {surveillance: {cameras: 22}}}
- name: two-needs
  turns:
    - {say: 12个直播间，另外有40个人办公, needs: {live_streaming: {rooms: 12}, office: {users: 40}}}
- name: each-of-the-known-shops
  turns:
    - {say: 8家店，每家一条宽带, needs: {broadband: {sites: 8}}}
    - {say: 再各装2个摄像头, needs: {broadband: {sites: 8}, surveillance: {sites: 8, cameras: 16}}}
- name: addresses-and-our-commitment
  turns:
    - 客户要50M专线
    - {say: IP要5个可用的, needs: {leased_line: {wanted_mbps: 50, static_ips: 5}}}
    - {say: 那按两年签, needs: {leased_line: {wanted_mbps: 50, static_ips: 5}}, route: sales}
- name: questions-and-a-complaint
  turns:
    - 客户要50M专线
    - {say: 装的话要交押金不, route: knowledge}
    - {say: 有DDoS防护吗, route: knowledge}
    - {say: 经常掉线，ERP都登不上, route: knowledge, monthly_total: 1600}
- name: hotel
  turns:
    - {say: 酒店有120间客房，想做WiFi, needs: {office: {guest_rooms: 120}}}
- name: hotel-by-its-rooms
  turns:
    - {say: 一家宾馆120个房间要装wifi, needs: {office: {guest_rooms: 120}}}
- name: talk-changes-no-price
  turns:
    - {say: 客户有3个直播间，6台设备，1080P, monthly_total: 699}
    - {say: 太贵了, monthly_total: 699}
    - {say: 能不能再少100, monthly_total: 699}
    - {say: 别家给打七折, monthly_total: 699}
    - {say: 经理说八折批不下来, monthly_total: 699}
    - {say: 他卖的衣服都是3折, monthly_total: 699}
    - {say: 客户不想年付, monthly_total: 699, reply_lacks: [年付折合]}
    - {say: 不想要4K, monthly_total: 699}
    - {say: 不想要独享的, monthly_total: 699}
- name: the-salesperson-edits-lines
  turns:
    - 办公室30人，200平，要做网络
    - {say: AP改成5个, lines: {企业宽带 200M: 1, 办公AP 标准版: 5}}
    - {say: 不要AP, lines: {企业宽带 200M: 1}}
    - {say: 撤销, lines: {企业宽带 200M: 1, 办公AP 标准版: 5}}
    - {say: 线路用他现有的, lines: {办公AP 标准版: 5}}
- name: named-shops
  turns:
    - {say: 要装宽带，总店要500M，两家分店各100M, lines: {商铺宽带 500M: 1, 商铺宽带 100M: 2}}
