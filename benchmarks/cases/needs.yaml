# Model-written and model-labelled. Measure on them; do not tune on them.
- name: bare-answer-1
  tags: [bare-answer, ordinary]
  turns:
  - say: 卖床垫的想弄直播，网络得重新搞
    intent: live_streaming
    needs:
      live_streaming: {}
  - say: 俩直播间，5部手机
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 5}
  - say: 720的就行
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 5, resolution: 720p}
- name: bare-answer-2
  tags: [bare-answer, ordinary]
  turns:
  - say: 客户那条专线不想续了，想转到咱这边
    intent: leased_line
    needs:
      leased_line: {}
  - say: 联通的
    intent: leased_line
    needs:
      leased_line: {carrier: unicom}
  - say: 两百兆吧
    intent: leased_line
    needs:
      leased_line: {carrier: unicom, wanted_mbps: 200}
- name: bare-answer-3
  tags: [bare-answer, ordinary]
  turns:
  - say: 鱼塘边上想安几个摄像头
    intent: surveillance
    needs:
      surveillance: {}
  - say: 九个
    intent: surveillance
    needs:
      surveillance: {cameras: 9}
  - say: 二十天
    intent: surveillance
    needs:
      surveillance: {cameras: 9, retention_days: 20}
- name: bare-answer-4
  tags: [bare-answer, ordinary]
  turns:
  - say: 新租的写字间，员工上网和wifi都得弄
    intent: office
    needs:
      office: {}
  - say: 四十二人，380个平方
    intent: office
    needs:
      office: {users: 42, area_m2: 380}
  - say: 视频会天天开
    intent: office
    needs:
      office: {users: 42, area_m2: 380, video_meetings: true}
- name: bare-answer-5
  tags: [bare-answer, ordinary]
  turns:
  - say: 包子铺老板问换宽带的事
    intent: broadband
    needs:
      broadband: {}
  - say: 移动，想上300的
    intent: broadband
    needs:
      broadband: {carrier: mobile, wanted_mbps: 300}
  - say: 每月89
    intent: broadband
    needs:
      broadband: {carrier: mobile, wanted_mbps: 300, current_fee: 89}
- name: bare-answer-6
  tags: [bare-answer, ordinary]
  turns:
  - say: 木材厂监控，装13个头
    intent: surveillance
    needs:
      surveillance: {cameras: 13}
  - say: 400万的 存俩月
    intent: surveillance
    needs:
      surveillance: {cameras: 13, resolution: 2k, retention_days: 60}
  - say: 一个月六百以内
    intent: surveillance
    needs:
      surveillance: {cameras: 13, resolution: 2k, retention_days: 60, budget: 600}
- name: correction-1
  tags: [correction, ordinary]
  turns:
  - say: 瑜伽馆直播课，用4台设备推流
    intent: live_streaming
    needs:
      live_streaming: {devices: 4}
  - say: 我记岔了，是三台
    intent: live_streaming
    needs:
      live_streaming: {devices: 3}
  - say: 清晰度原先说高清，现在人家要4K
    intent: live_streaming
    needs:
      live_streaming: {devices: 3, resolution: 4k}
- name: correction-2
  tags: [correction, ordinary]
  turns:
  - say: 工地要上监控，22个摄像头
    intent: surveillance
    needs:
      surveillance: {cameras: 22}
  - say: 塔吊上还得再加3个
    intent: surveillance
    needs:
      surveillance: {cameras: 25}
  - say: 甲方砍掉了5个
    intent: surveillance
    needs:
      surveillance: {cameras: 20}
- name: correction-3
  tags: [correction, ordinary]
  turns:
  - say: 他家用的电信宽带，月租260，想换
    intent: broadband
    needs:
      broadband: {carrier: telecom, current_fee: 260}
  - say: 看了账单 是联通 不是电信
    intent: broadband
    needs:
      broadband: {carrier: unicom, current_fee: 260}
  - say: 月租其实是230，260是去年的价
    intent: broadband
    needs:
      broadband: {carrier: unicom, current_fee: 230}
- name: correction-4
  tags: [correction, ordinary]
  turns:
  - say: 办公区做无线，面积560平，员工70人
    intent: office
    needs:
      office: {area_m2: 560, users: 70}
  - say: 面积打错字了，650
    intent: office
    needs:
      office: {area_m2: 650, users: 70}
- name: correction-5
  tags: [correction, ordinary]
  turns:
  - say: 需要一根150M专线，固定IP两个
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 150, static_ips: 2}
  - say: IP两个不够用，得六个
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 150, static_ips: 6}
  - say: 带宽别写150了，写200M
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 200, static_ips: 6}
- name: decline-1
  tags: [decline, ordinary]
  turns:
  - say: 鲜花批发的，有4个直播间要通网
    intent: live_streaming
    needs:
      live_streaming: {rooms: 4}
  - say: 几台设备她自己也说不上来
    intent: live_streaming
    needs:
      live_streaming: {rooms: 4}
  - say: 那要是弄成8个直播间得花多少
    intent: live_streaming
    needs:
      live_streaming: {rooms: 4}
- name: decline-2
  tags: [decline, ordinary]
  turns:
  - say: 广电的宽带老断，客户想换咱们的
    intent: broadband
    needs:
      broadband: {carrier: broadnet}
  - say: 现在交多少钱他不肯讲
    intent: broadband
    needs:
      broadband: {carrier: broadnet}
  - say: 速度要五百兆
    intent: broadband
    needs:
      broadband: {carrier: broadnet, wanted_mbps: 500}
- name: decline-3
  tags: [decline, ordinary]
  turns:
  - say: 棋院要装监控，摄像头7个
    intent: surveillance
    needs:
      surveillance: {cameras: 7}
  - say: 假设存一百八十天，贵不贵
    intent: surveillance
    needs:
      surveillance: {cameras: 7}
  - say: 还是存30天实在
    intent: surveillance
    needs:
      surveillance: {cameras: 7, retention_days: 30}
- name: decline-4
  tags: [decline, ordinary]
  turns:
  - say: 给一家33人的公司做办公网络
    intent: office
    needs:
      office: {users: 33}
  - say: 面积还没量，回头补
    intent: office
    needs:
      office: {users: 33}
  - say: 明年兴许扩到六十人，现在不考虑
    intent: office
    needs:
      office: {users: 33}
- name: ending-1
  tags: [ending, ordinary]
  turns:
  - say: 面包房想换宽带，要200兆
    intent: broadband
    needs:
      broadband: {wanted_mbps: 200}
  - {say: 我得去见下个客户了，再见, route: end, ended: true}
  - say: 有家网吧打听专线
    intent: leased_line
    needs:
      leased_line: {}
- name: ending-2
  tags: [ending, ordinary]
  turns:
  - say: 羽毛球馆装监控，十个摄像头
    intent: surveillance
    needs:
      surveillance: {cameras: 10}
  - say: 辛苦辛苦
    intent: surveillance
    needs:
      surveillance: {cameras: 10}
  - {say: 没其他问题了，拜拜咯, route: end, ended: true}
- name: ending-3
  tags: [ending, ordinary]
  turns:
  - say: 移动专线用户，想转到我们这儿
    intent: leased_line
    needs:
      leased_line: {carrier: mobile}
  - say: 他跟移动的合约下个月到期，到时候就跟那边再见了
    intent: leased_line
    needs:
      leased_line: {carrier: mobile, contract_months_left: 1}
  - {say: 好嘞，今天到此为止，回见, route: end, ended: true}
- name: english-1
  tags: [english, ordinary]
  turns:
  - say: My client sells sneakers on livestream and has two studios
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2}
  - say: six phones in total, all 1080p
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 6, resolution: 1080p}
  - say: they can spend 900 yuan per month
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 6, resolution: 1080p, budget: 900}
- name: english-2
  tags: [english, ordinary]
  turns:
  - say: Looking for CCTV with cloud recording for a bakery, 5 cameras
    intent: surveillance
    needs:
      surveillance: {cameras: 5}
  - say: owner wants to be able to look back 14 days
    intent: surveillance
    needs:
      surveillance: {cameras: 5, retention_days: 14}
- name: traditional-1
  tags: [traditional, ordinary]
  turns:
  - say: 貿易行現在用聯通專線，想轉過來，頻寬要１００Ｍ
    intent: leased_line
    needs:
      leased_line: {carrier: unicom, wanted_mbps: 100}
  - say: 每個月繳三千二，合約還有五個月
    intent: leased_line
    needs:
      leased_line: {carrier: unicom, wanted_mbps: 100, current_fee: 3200, contract_months_left: 5}
- name: traditional-2
  tags: [traditional, ordinary]
  turns:
  - say: 我們辦公室要重做網路，員工四十八位
    intent: office
    needs:
      office: {users: 48}
  - say: 大約４２０平方米，平常不開視訊會議
    intent: office
    needs:
      office: {users: 48, area_m2: 420, video_meetings: false}
- name: full-visit-1
  tags: [full-visit, ordinary]
  turns:
  - say: 刚从一家做螺蛳粉的出来，他们要搭直播间，需要网
    intent: live_streaming
    needs:
      live_streaming: {}
  - say: 直播间三间，每间两台手机
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6}
  - say: 画面要1080P
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6, resolution: 1080p}
  - say: 老板说一个月顶多花八百
    intent: live_streaming
    needs:
      live_streaming: {rooms: 3, devices: 6, resolution: 1080p, budget: 800}
- name: full-visit-2
  tags: [full-visit, ordinary]
  turns:
  - say: 我们是家货运平台，专线想换个供应商
    intent: leased_line
    needs:
      leased_line: {}
  - say: 目前电信的，想要300兆
    intent: leased_line
    needs:
      leased_line: {carrier: telecom, wanted_mbps: 300}
  - say: 一年交七万二，合同还差四个月
    intent: leased_line
    needs:
      leased_line: {carrier: telecom, wanted_mbps: 300, current_fee: 6000, contract_months_left: 4}
  - say: 公网固定IP给我们留4个
    intent: leased_line
    needs:
      leased_line: {carrier: telecom, wanted_mbps: 300, current_fee: 6000, contract_months_left: 4, static_ips: 4}
- name: full-visit-3
  tags: [full-visit, ordinary]
  turns:
  - say: 美容院新开张，还没拉过网，要装宽带
    intent: broadband
    needs:
      broadband: {carrier: none}
  - say: 来个千兆的
    intent: broadband
    needs:
      broadband: {carrier: none, wanted_mbps: 1000}
  - say: 预算每月四百
    intent: broadband
    needs:
      broadband: {carrier: none, wanted_mbps: 1000, budget: 400}
- name: full-visit-4
  tags: [full-visit, ordinary]
  turns:
  - say: 嗯客户是个废品回收站想装监控防小偷
    intent: surveillance
    needs:
      surveillance: {}
  - say: 十一个探头吧录像留一个礼拜
    intent: surveillance
    needs:
      surveillance: {cameras: 11, retention_days: 7}
  - say: 两百万像素的就成
    intent: surveillance
    needs:
      surveillance: {cameras: 11, retention_days: 7, resolution: 1080p}
  - say: 钱的话每个月三百五封顶
    intent: surveillance
    needs:
      surveillance: {cameras: 11, retention_days: 7, resolution: 1080p, budget: 350}
- name: numbers-1
  tags: [numbers, ordinary]
  turns:
  - say: 四家药房都装监控，每家6个头
    intent: surveillance
    needs:
      surveillance: {sites: 4, cameras: 24}
  - say: 录像按规定得存半年，也就是180天
    intent: surveillance
    needs:
      surveillance: {sites: 4, cameras: 24, retention_days: 180}
- name: numbers-2
  tags: [numbers, ordinary]
  turns:
  - say: 厂子监控：半球8个，枪机14个，球机3个
    intent: surveillance
    needs:
      surveillance: {cameras: 25}
  - say: 厂里一整年就批了9600块给这事
    intent: surveillance
    needs:
      surveillance: {cameras: 25, budget: 800}
- name: numbers-3
  tags: [numbers, ordinary]
  turns:
  - say: 12楼那家公司要做办公wifi，三十多个人
    intent: office
    needs:
      office: {users: 39}
  - say: 地方有两三百平
    intent: office
    needs:
      office: {users: 39, area_m2: 300}
- name: numbers-4
  tags: [numbers, ordinary]
  turns:
  - say: 联通宽带要换，签了三年，已经用掉两年半
    intent: broadband
    needs:
      broadband: {carrier: unicom, contract_months_left: 6}
  - say: 一个季度交540
    intent: broadband
    needs:
      broadband: {carrier: unicom, contract_months_left: 6, current_fee: 180}
- name: numbers-5
  tags: [numbers, ordinary]
  turns:
  - say: 赶618要加直播的网，五六台设备
    intent: live_streaming
    needs:
      live_streaming: {devices: 6}
  - say: 预算1.2k每月
    intent: live_streaming
    needs:
      live_streaming: {devices: 6, budget: 1200}
- name: numbers-6
  tags: [numbers, ordinary]
  turns:
  - say: 专线要1G的，不用固定IP
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 1000, static_ips: 0}
  - say: 现在每月付一万八
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 1000, static_ips: 0, current_fee: 18000}
- name: numbers-7
  tags: [numbers, ordinary]
  turns:
  - say: 现在的移动宽带才100兆，想提到500兆换你们家
    intent: broadband
    needs:
      broadband: {carrier: mobile, current_mbps: 100, wanted_mbps: 500}
  - say: 店长电话13900001234，下午4点后打
    intent: broadband
    needs:
      broadband: {carrier: mobile, current_mbps: 100, wanted_mbps: 500}
- name: numbers-8
  tags: [numbers, ordinary]
  turns:
  - say: 直播两路推流设备，码率每路10Mbps
    intent: live_streaming
    needs:
      live_streaming: {devices: 2, bitrate_mbps: 10}
  - say: 上行最少给到60兆
    intent: live_streaming
    needs:
      live_streaming: {devices: 2, bitrate_mbps: 10, wanted_uplink_mbps: 60}
- name: opening-1
  tags: [opening, ordinary]
  turns:
  - say: 我们在抖音卖车厘子，一开播就卡成PPT
    intent: live_streaming
    needs:
      live_streaming: {}
- name: opening-2
  tags: [opening, ordinary]
  turns:
  - say: 想在手机上随时看到仓库里的画面，还能回放
    intent: surveillance
    needs:
      surveillance: {}
  - say: 先装仨摄像头
    intent: surveillance
    needs:
      surveillance: {cameras: 3}
- name: opening-3
  tags: [opening, ordinary]
  turns:
  - say: 公司搬了新地方，工位上的网和无线都还没着落
    intent: office
    needs:
      office: {}
  - say: 25个同事
    intent: office
    needs:
      office: {users: 25}
- name: opening-4
  tags: [opening, ordinary]
  turns:
  - say: 直播间想单独拉根专线用
    intent: live_streaming
    needs:
      live_streaming: {}
- name: opening-5
  tags: [opening, ordinary]
  turns:
  - say: 财务室门口加监控，办公室那边不用管
    intent: surveillance
    needs:
      surveillance: {}
  - say: 两个头就够
    intent: surveillance
    needs:
      surveillance: {cameras: 2}
- name: opening-6
  tags: [opening, ordinary]
  turns:
  - say: 办公室那条电信宽代到期了 想换一家
    intent: broadband
    needs:
      broadband: {carrier: telecom, contract_months_left: 0}
- name: opening-7
  tags: [opening, ordinary]
  turns:
  - say: 哈喽，忙着呢吗
    intent: null
    needs: {}
  - say: 有个客户自己架服务器，问企业专线怎么办
    intent: leased_line
    needs:
      leased_line: {}
  - say: 带宽80M
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 80}
- name: out-of-scope-1
  tags: [out-of-scope, ordinary]
  turns:
  - say: 今晚国足几点踢
    route: out_of_scope
    intent: null
    needs: {}
  - say: 说正事，有家酒楼要换宽带
    intent: broadband
    needs:
      broadband: {}
  - say: 他家现在是电信
    intent: broadband
    needs:
      broadband: {carrier: telecom}
- name: out-of-scope-2
  tags: [out-of-scope, ordinary]
  turns:
  - say: 画室装监控，6个摄像头
    intent: surveillance
    needs:
      surveillance: {cameras: 6}
  - say: 给我妈办个老人手机套餐哪个划算
    route: out_of_scope
    intent: surveillance
    needs:
      surveillance: {cameras: 6}
  - say: 画室那边回放能倒回去十天就成
    intent: surveillance
    needs:
      surveillance: {cameras: 6, retention_days: 10}
- name: out-of-scope-3
  tags: [out-of-scope, ordinary]
  turns:
  - say: 童鞋直播，两个直播间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2}
  - say: 推荐三只下周能涨的股票
    route: out_of_scope
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2}
  - say: 推流手机总共3台
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 3}
- name: pasted-notes-1
  tags: [pasted-notes, ordinary]
  turns:
  - say: 【走访记录】恒达机械，王工。现用移动专线50M，月费1900，合约剩7个月；想升100M，需固定IP 2个。
    intent: leased_line
    needs:
      leased_line: {carrier: mobile, current_mbps: 50, current_fee: 1900, contract_months_left: 7, wanted_mbps: 100, static_ips: 2}
  - say: 补一句：王工希望20号前给方案
    intent: leased_line
    needs:
      leased_line: {carrier: mobile, current_mbps: 50, current_fee: 1900, contract_months_left: 7, wanted_mbps: 100, static_ips: 2}
- name: pasted-notes-2
  tags: [pasted-notes, ordinary]
  turns:
  - say: 客户微信：你好 我们是做宠物用品直播的 目前2个直播间 4台手机 都是高清 每个月网费想控制在500
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 4, resolution: 1080p, budget: 500}
  - say: 又发来：哦对还有台相机也推流 总共5台
    intent: live_streaming
    needs:
      live_streaming: {rooms: 2, devices: 5, resolution: 1080p, budget: 500}
- name: pasted-notes-3
  tags: [pasted-notes, ordinary]
  turns:
  - say: 需求：办公网络／人数：64／面积：720㎡／视频会议：有／月预算：1800
    intent: office
    needs:
      office: {users: 64, area_m2: 720, video_meetings: true, budget: 1800}
  - say: 其中客服部占20人
    intent: office
    needs:
      office: {users: 64, area_m2: 720, video_meetings: true, budget: 1800}
- name: pasted-notes-4
  tags: [pasted-notes, ordinary]
  turns:
  - say: 3月9日电话沟通，冷库项目要做视频监控，摄像头18台，800万像素，录像保存90天，联系人赵姐
    intent: surveillance
    needs:
      surveillance: {cameras: 18, resolution: 4k, retention_days: 90}
  - say: 她说旁边那家冷库装了40台
    intent: surveillance
    needs:
      surveillance: {cameras: 18, resolution: 4k, retention_days: 90}
- name: several-needs-1
  tags: [several-needs, ordinary]
  turns:
  - say: 一家鞋厂，办公网45个人，车间监控还要装16个摄像头
    intent: office
    needs:
      office: {users: 45}
      surveillance: {cameras: 16}
  - say: 办公区量出来四百个平方
    intent: office
    needs:
      office: {users: 45, area_m2: 400}
      surveillance: {cameras: 16}
  - say: 监控录像留45天
    intent: surveillance
    needs:
      office: {users: 45, area_m2: 400}
      surveillance: {cameras: 16, retention_days: 45}
- name: several-needs-2
  tags: [several-needs, ordinary]
  turns:
  - say: 两件事：直播有3台设备要用网；店里的联通宽带也想换掉
    intent: live_streaming
    needs:
      live_streaming: {devices: 3}
      broadband: {carrier: unicom}
  - say: 宽带想要300M
    intent: broadband
    needs:
      live_streaming: {devices: 3}
      broadband: {carrier: unicom, wanted_mbps: 300}
- name: several-needs-3
  tags: [several-needs, ordinary]
  turns:
  - say: 学校要一条200M专线，另外操场装8个监控
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 200}
      surveillance: {cameras: 8}
  - say: 专线现在是电信的
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 200, carrier: telecom}
      surveillance: {cameras: 8}
- name: several-needs-4
  tags: [several-needs, ordinary]
  turns:
  - say: 监控、办公wifi、直播网络，这客户三样都要
    intent: surveillance
    needs:
      surveillance: {}
      office: {}
      live_streaming: {}
  - say: 监控是12个摄像头
    intent: surveillance
    needs:
      surveillance: {cameras: 12}
      office: {}
      live_streaming: {}
  - say: 直播那块有2间直播间
    intent: live_streaming
    needs:
      surveillance: {cameras: 12}
      office: {}
      live_streaming: {rooms: 2}
- name: side-question-1
  tags: [side-question, ordinary]
  turns:
  - say: 火锅底料直播，1个直播间
    intent: live_streaming
    needs:
      live_streaming: {rooms: 1}
  - say: 3台手机，对了礼拜天能来装吗
    intent: live_streaming
    needs:
      live_streaming: {rooms: 1, devices: 3}
  - say: 能开13个点的票吗
    intent: live_streaming
    needs:
      live_streaming: {rooms: 1, devices: 3}
- name: side-question-2
  tags: [side-question, ordinary]
  turns:
  - say: 电信专线想转网，要100兆
    intent: leased_line
    needs:
      leased_line: {carrier: telecom, wanted_mbps: 100}
  - say: 切换的时候会不会断个两三天
    intent: leased_line
    needs:
      leased_line: {carrier: telecom, wanted_mbps: 100}
  - say: 眼下月租3100
    intent: leased_line
    needs:
      leased_line: {carrier: telecom, wanted_mbps: 100, current_fee: 3100}
- name: side-question-3
  tags: [side-question, ordinary]
  turns:
  - say: 母婴店想装4个监控
    intent: surveillance
    needs:
      surveillance: {cameras: 4}
  - say: 云存储90天那款怎么卖
    intent: surveillance
    needs:
      surveillance: {cameras: 4}
  - say: 她只要存15天，手机能看回放不
    intent: surveillance
    needs:
      surveillance: {cameras: 4, retention_days: 15}
- name: side-question-4
  tags: [side-question, ordinary]
  turns:
  - say: 办公网络改造，员工56名
    intent: office
    needs:
      office: {users: 56}
  - say: 客户觉得我们比别家贵了两百
    intent: office
    needs:
      office: {users: 56}
  - say: 场地500平，AP保修几年
    intent: office
    needs:
      office: {users: 56, area_m2: 500}
- name: switch-1
  tags: [switch, ordinary]
  turns:
  - say: 汽车4S店办公网，38个员工
    intent: office
    needs:
      office: {users: 38}
  - say: 展厅的监控也顺便做了，9个摄像头
    intent: surveillance
    needs:
      office: {users: 38}
      surveillance: {cameras: 9}
  - say: 再讲回办公网，面积是600平
    intent: office
    needs:
      office: {users: 38, area_m2: 600}
      surveillance: {cameras: 9}
- name: switch-2
  tags: [switch, ordinary]
  turns:
  - say: 茶具直播要网，设备2台
    intent: live_streaming
    needs:
      live_streaming: {devices: 2}
  - say: 他库房还想装摄像头，5个
    intent: surveillance
    needs:
      live_streaming: {devices: 2}
      surveillance: {cameras: 5}
  - say: 库房监控他反悔了，不装了
    intent: live_streaming
    needs:
      live_streaming: {devices: 2}
- name: switch-3
  tags: [switch, ordinary]
  turns:
  - say: 五金店的移动宽带打算换
    intent: broadband
    needs:
      broadband: {carrier: mobile}
  - say: 人家不搞直播的，就收个款，100兆足够
    intent: broadband
    needs:
      broadband: {carrier: mobile, wanted_mbps: 100}
  - say: 没签合约，随时能走
    intent: broadband
    needs:
      broadband: {carrier: mobile, wanted_mbps: 100, contract_months_left: 0}
- name: switch-4
  tags: [switch, ordinary]
  turns:
  - say: 软件公司想办专线，50兆
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 50}
  - say: 还有员工办公的无线网也归我们做，28人
    intent: office
    needs:
      leased_line: {wanted_mbps: 50}
      office: {users: 28}
  - say: 专线那边补充下，要3个固定IP
    intent: leased_line
    needs:
      leased_line: {wanted_mbps: 50, static_ips: 3}
      office: {users: 28}
