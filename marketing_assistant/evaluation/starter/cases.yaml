# A starter set, model-written and model-labelled. It checks needs only, so it suits any price list.
- name: opening-live-plain
  tags: [opening, live_streaming, ordinary]
  turns:
  - say: 客户想做直播带货 网络这块帮忙配一下
    intent: live_streaming
    needs:
      live_streaming: {}
- name: opening-live-with-rooms
  tags: [opening, live_streaming, ordinary]
  turns:
  - say: 我们这边4个直播间要拉网
    intent: live_streaming
    needs:
      live_streaming: {rooms: 4}
- name: bare-live-units
  tags: [bare-answer, live_streaming, ordinary]
  turns:
  - say: 直播间要装网
    intent: live_streaming
    needs:
      live_streaming: {}
  - say: 3间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3}
  - say: 5台
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 5}
  - say: 高清
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 5, resolution: 1080p}
- name: bare-live-two-numbers
  tags: [bare-answer, order-asked, live_streaming, hard]
  turns:
  - say: 客户要直播用的网络
    intent: live_streaming
    needs:
      live_streaming: {}
  - say: 2，4
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 4}
  - say: 4k 3000
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 4, resolution: 4k, budget: 3000}
- name: correct-live-rooms
  tags: [correction, live_streaming, ordinary]
  turns:
  - say: 直播网络 客户有2个直播间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2}
  - say: 搞错了 是4个直播间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 4}
  - say: 设备8台
    intent: live_streaming
    needs:
      live_streaming: {rooms: 4, devices: 8}
- name: correct-live-add-and-remove
  tags: [correction, arithmetic, live_streaming, hard]
  turns:
  - say: 3个直播间 6台手机开播 要配网
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6}
  - say: 手机再加两台
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 8}
  - say: 直播间要减掉一间 手机数量不变
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 8}
- name: number-live-colloquial-numerals
  tags: [number, numerals, live_streaming, ordinary]
  turns:
  - say: 俩直播间 五台手机同时播
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 5}
  - say: 预算一千五
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 5, budget: 1500}
  - say: 画质高青就行
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 5, budget: 1500, resolution: 1080p}
- name: number-live-double-eleven
  tags: [number, distractor, live_streaming, hard]
  turns:
  - say: 双11前要把直播的网弄好 场地在6楼 3个直播间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3}
  - say: 现在拿5G手机播 一共4台 11月1号前得装完
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 4}
- name: switch-live-to-surveillance-and-back
  tags: [switch, resume, live_streaming, surveillance, ordinary]
  turns:
  - say: 客户有3个直播间要拉网
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3}
    asked: [devices, resolution]
  - say: 他们仓库还想装监控
    intent: surveillance
    needs:
      live_streaming: {rooms: 3}
      surveillance: {}
    asked: [cameras, retention_days]
  - say: 6个摄像头 存15天
    intent: surveillance
    needs:
      live_streaming: {rooms: 3}
      surveillance: {cameras: 6, retention_days: 15}
    asked: [resolution, budget]
  - say: 回到直播 设备一共5台
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 5}
      surveillance: {cameras: 6, retention_days: 15}
    asked: [budget]
- name: switch-broadband-to-office
  tags: [switch, broadband, office, ordinary]
  turns:
  - say: 电信宽带想换掉
    intent: broadband
    needs:
      broadband: {carrier: telecom}
    asked: [wanted_mbps, current_fee]
  - say: 要500兆 现在每月220
    intent: broadband
    needs:
      broadband: {carrier: telecom, wanted_mbps: 500, current_fee: 220}
    asked: [contract_months_left]
  - say: 另外办公区的wifi覆盖也想做
    intent: office
    needs:
      broadband: {carrier: telecom, wanted_mbps: 500, current_fee: 220}
      office: {}
    asked: [users, area_m2]
  - say: 30人 320平
    intent: office
    needs:
      broadband: {carrier: telecom, wanted_mbps: 500, current_fee: 220}
      office: {users: 30, area_m2: 320}
    asked: [video_meetings, budget]
  - say: 宽带那个问到了 合同还剩3个月
    intent: broadband
    needs:
      broadband: {carrier: telecom, wanted_mbps: 500, current_fee: 220, contract_months_left: 3}
      office: {users: 30, area_m2: 320}
    asked: []
- name: several-live-and-surveillance
  tags: [several-needs, live_streaming, surveillance, ordinary]
  turns:
  - say: 客户要做直播 还要装监控
    intent: live_streaming
    needs:
      live_streaming: {}
      surveillance: {}
  - say: 直播间3个 监控摄像头8个
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3}
      surveillance: {cameras: 8}
- name: several-office-and-surveillance
  tags: [several-needs, office, surveillance, ordinary]
  turns:
  - say: 办公网络40个人用 另外监控要装10个摄像头
    intent: office
    needs:
      office: {users: 40}
      surveillance: {cameras: 10}
  - say: 办公面积420平
    intent: office
    needs:
      office: {users: 40, area_m2: 420}
      surveillance: {cameras: 10}
  - say: 先说监控吧 录像要存30天
    intent: surveillance
    needs:
      office: {users: 40, area_m2: 420}
      surveillance: {cameras: 10, retention_days: 30}
- name: side-live-installation
  tags: [side-question, live_streaming, ordinary]
  turns:
  - say: 2个直播间要配网
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2}
  - say: 下单以后多久能上门安装
    route: knowledge
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2}
  - say: 设备有5台
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 5}
- name: side-live-greeting-and-thanks
  tags: [side-question, live_streaming, ordinary]
  turns:
  - say: 你好
    route: smalltalk
    intent: null
    needs: {}
  - say: 客户要搞直播 4台手机推流
    intent: live_streaming
    needs:
      live_streaming: {devices: 4}
  - say: 谢谢啦
    route: smalltalk
    intent: live_streaming
    needs:
      live_streaming: {devices: 4}
  - say: 3间
    intent: live_streaming
    needs:
      live_streaming: {devices: 4, rooms: 3}
- name: decline-live-devices
  tags: [decline, live_streaming, ordinary]
  turns:
  - say: 5个直播间要装网
    intent: live_streaming
    needs:
      live_streaming: {rooms: 5}
  - say: 这个还不清楚
    intent: live_streaming
    needs:
      live_streaming: {rooms: 5}
  - say: 预算每月2500
    intent: live_streaming
    needs:
      live_streaming: {rooms: 5, budget: 2500}
- name: hypothetical-live-devices
  tags: [hypothetical, live_streaming, ordinary]
  turns:
  - say: 直播网络 2个直播间 4台设备
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 4}
  - say: 那如果是12台设备呢
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 4}
  - say: 还是按4台来 画质1080p
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 4, resolution: 1080p}
- name: scope-weather-then-live
  tags: [out-of-scope, live_streaming, ordinary]
  turns:
  - say: 明天会下雨吗
    route: out_of_scope
    intent: null
    needs: {}
  - say: 有个客户要做直播 3个直播间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3}
- name: scope-personal-plan-during-broadband
  tags: [out-of-scope, consumer-mobile, distractor, broadband, hard]
  turns:
  - say: 店里电信宽带想换
    intent: broadband
    needs:
      broadband: {carrier: telecom}
  - say: 我自己手机卡想换个59块30G流量的套餐 有吗
    route: out_of_scope
    intent: broadband
    needs:
      broadband: {carrier: telecom}
  - say: 宽带要500兆
    intent: broadband
    needs:
      broadband: {carrier: telecom, wanted_mbps: 500}
- name: end-live-goodbye
  tags: [ending, live_streaming, ordinary]
  turns:
  - say: 3个直播间要装网
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3}
  - say: 6台设备 高清
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6, resolution: 1080p}
  - {say: 好的 再见, ended: true}
- name: end-leased-then-fresh-start
  tags: [ending, fresh-start, leased_line, ordinary]
  turns:
  - say: 移动专线想换 要100M
    intent: leased_line
    needs:
      leased_line: {carrier: mobile, wanted_mbps: 100}
  - {say: 今天就聊到这 拜拜, ended: true}
  - say: 有个客户要办专线
    intent: leased_line
    needs:
      leased_line: {}
- name: visit-live-clothing-seller
  tags: [full-visit, live_streaming, ordinary]
  turns:
  - say: 客户做女装的 准备开直播 要配网络
    intent: live_streaming
    needs:
      live_streaming: {}
    asked: [rooms, devices]
  - say: 3个直播间 一共6台手机推流
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6}
    asked: [resolution, budget]
  - say: 1080p就行 预算一个月1500
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6, resolution: 1080p, budget: 1500}
    asked: []
  - say: 行 给我出个报价
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6, resolution: 1080p, budget: 1500}
    asked: []
- name: visit-live-one-answer-at-a-time
  tags: [full-visit, slang, per-unit, yearly, live_streaming, hard]
  turns:
  - say: 水果基地要搞带货 开播用的网帮忙配一下
    intent: live_streaming
    needs:
      live_streaming: {}
    asked: [rooms, devices]
  - say: 搭了俩直播间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2}
    asked: [resolution, budget]
  - say: 每间3个机位 各推各的流
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 6}
    asked: []
  - say: 画质要4K的
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 6, resolution: 4k}
    asked: []
  - say: 老板说一年最多给3万
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 6, resolution: 4k, budget: 2500}
    asked: []
- name: english-live
  tags: [english, live_streaming, ordinary]
  turns:
  - say: We need a network for live streaming, we have 3 studios
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3}
  - say: 6 devices, 1080p
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6, resolution: 1080p}
  - say: budget is 2,000 yuan a month
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6, resolution: 1080p, budget: 2000}
- name: english-leased
  tags: [english, yearly, leased_line, hard]
  turns:
  - say: Client wants to move their leased line away from China Unicom. It's 100 Mbps now and they want 1 Gbps.
    intent: leased_line
    needs:
      leased_line: {carrier: unicom, current_mbps: 100, wanted_mbps: 1000}
  - say: they pay 54k a year, contract ends next month
    intent: leased_line
    needs:
      leased_line: {carrier: unicom, current_mbps: 100, wanted_mbps: 1000, current_fee: 4500, contract_months_left: 1}
  - say: no static IP needed
    intent: leased_line
    needs:
      leased_line: {carrier: unicom, current_mbps: 100, wanted_mbps: 1000, current_fee: 4500, contract_months_left: 1,
        static_ips: 0}
