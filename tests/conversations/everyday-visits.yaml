# Model-written and model-labelled.
- name: crab-seller
  tags: [bare-answer, live_streaming, ordinary]
  turns:
    - say: "阳澄湖卖蟹的 直播要网"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "就一间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 1}}
    - say: "仨手机"
      intent: live_streaming
      needs: {live_streaming: {rooms: 1, devices: 3}}
    - say: "高清 五百以内"
      intent: live_streaming
      needs: {live_streaming: {rooms: 1, devices: 3, resolution: 1080p, budget: 500}}

- name: furniture-note
  tags: [pasted-note, per-unit, non-value, live_streaming, hard]
  turns:
    - say: "11.20 家具城B馆4层，见了运营总监小何。去年销售额3000万，抖音粉丝42万。直播间3间，每间4个机位各自推流，要求2K。元旦前上线。"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 12, resolution: 2k}}
    - say: "小何微信说网络费用全年控制在4.8万"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 12, resolution: 2k, budget: 4000}}

- name: dance-add-room
  tags: [addition, live_streaming, ordinary]
  turns:
    - say: "团播公司，现在5个直播间，10台设备"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5, devices: 10}}
    - say: "又多了2个直播间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 10}}
    - say: "设备也加4台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 14}}

- name: live-two-corrections
  tags: [correction, live_streaming, hard]
  turns:
    - say: "卖汉服的直播 3间 6台 4K"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6, resolution: 4k}}
    - say: "4K用不着，1080p就行；设备不是6台是5台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 5, resolution: 1080p}}

- name: live-shandong
  tags: [colloquial, decline, live_streaming, ordinary]
  turns:
    - say: "俺这有个卖大樱桃的想弄直播，知不道该用啥网"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "几间屋几台机器他还没定下来"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "定了，俩直播间，四台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 4}}

- name: live-iphone
  tags: [non-value, live_streaming, hard]
  turns:
    - say: "珠宝直播，用的iPhone 15，一共4部"
      intent: live_streaming
      needs: {live_streaming: {devices: 4}}
    - say: "每天播8小时，直播间2个"
      intent: live_streaming
      needs: {live_streaming: {devices: 4, rooms: 2}}
    - say: "预算两千出头，就按2000"
      intent: live_streaming
      needs: {live_streaming: {devices: 4, rooms: 2, budget: 2000}}

- name: live-current
  tags: [current-vs-wanted, yearly, live_streaming, hard]
  turns:
    - say: "箱包直播客户，现在是电信500兆，一年2400，上行不够"
      intent: live_streaming
      needs: {live_streaming: {carrier: telecom, current_mbps: 500, current_fee: 200}}
    - say: "十来台设备，准确说是12台"
      intent: live_streaming
      needs: {live_streaming: {carrier: telecom, current_mbps: 500, current_fee: 200, devices: 12}}

- name: live-side
  tags: [side-question, live_streaming, ordinary]
  turns:
    - say: "景区想做慢直播，2台设备"
      intent: live_streaming
      needs: {live_streaming: {devices: 2}}
    - say: "可以先试用几天再签吗"
      route: knowledge
      intent: live_streaming
      needs: {live_streaming: {devices: 2}}
    - say: "付款能不能走对公转账"
      route: knowledge
      intent: live_streaming
      needs: {live_streaming: {devices: 2}}
    - say: "景区要求出4K画面"
      intent: live_streaming
      needs: {live_streaming: {devices: 2, resolution: 4k}}

- name: live-mixed-language
  tags: [english, live_streaming, ordinary]
  turns:
    - say: "客户做TikTok live streaming，3 rooms"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "each room 2 phones"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6}}
    - say: "budget 2500/month"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6, budget: 2500}}

- name: lab-terse
  tags: [terse, leased_line, ordinary]
  turns:
    - say: "检测实验室/专线/联通/现100M/要200M"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_mbps: 100, wanted_mbps: 200}}
    - say: "3300/月，剩9个月"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_mbps: 100, wanted_mbps: 200, current_fee: 3300, contract_months_left: 9}}

- name: leased-bare-sequence
  tags: [bare-answer, leased_line, ordinary]
  turns:
    - say: "有个做跨境ERP的想转专线过来"
      intent: leased_line
      needs: {leased_line: {}}
    - say: "移动"
      intent: leased_line
      needs: {leased_line: {carrier: mobile}}
    - say: "150兆"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 150}}
    - say: "现在两千八一个月"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 150, current_fee: 2800}}

- name: leased-quarter
  tags: [quarterly, leased_line, ordinary]
  turns:
    - say: "纺织厂电信专线，季付一万"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3333.33}}
    - say: "想要120M 合同没签过 随时能走"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3333.33, wanted_mbps: 120, contract_months_left: 0}}
    - say: "公网固定IP一个就够"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3333.33, wanted_mbps: 120, contract_months_left: 0, static_ips: 1}}

- name: leased-relayed
  tags: [relayed, current-vs-wanted, leased_line, hard]
  turns:
    - say: "他们IT跟我说“专线我们要300兆，现在联通给的那100兆根本不够，还收我们五千一个月”"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300, carrier: unicom, current_mbps: 100, current_fee: 5000}}
    - say: "“合同嘛，签了两年，才用了半年”"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300, carrier: unicom, current_mbps: 100, current_fee: 5000, contract_months_left: 18}}

- name: leased-fee-fix
  tags: [correction, yearly, leased_line, hard]
  turns:
    - say: "水务公司移动专线想换，现在费用24000一个月"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_fee: 24000}}
    - say: "我说错了，24000是一年的"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_fee: 2000}}

- name: leased-ip-removed
  tags: [correction, leased_line, ordinary]
  turns:
    - say: "培训学校新装专线100兆，要3个固定IP"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100, static_ips: 3}}
    - say: "固定IP客户又说不需要了"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100, static_ips: 0}}
    - say: "他们现在一条线都没有"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100, static_ips: 0, carrier: none}}

- name: leased-what-if
  tags: [hypothetical, side-question, leased_line, ordinary]
  turns:
    - say: "电信专线转网 客户要50M"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 50}}
    - say: "万一他要两个固定IP会贵多少"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 50}}
    - say: "出了故障赔不赔钱"
      route: knowledge
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 50}}
    - say: "现在月租1650"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 50, current_fee: 1650}}

- name: leased-email
  tags: [english, pasted-note, leased_line, hard]
  turns:
    - say: "Fwd from client: \"Hi, we're on floor 23, Tower 2. Our China Telecom leased line is 50 Mbps at 9,000 yuan per quarter and the contract ends next month. We'd like 100 Mbps. Call ext. 604.\""
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 50, current_fee: 3000, contract_months_left: 1, wanted_mbps: 100}}
    - say: "they can do without a static IP"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 50, current_fee: 3000, contract_months_left: 1, wanted_mbps: 100, static_ips: 0}}

- name: leased-typo
  tags: [typo, ending, leased_line, ordinary]
  turns:
    - say: "客户联通专先想换成我们的专线 要一百M"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 100}}
    - say: "合通还有7个月"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 100, contract_months_left: 7}}
    - say: "先到这儿吧，回见，拜拜"
      ended: true

- name: pet-shop
  tags: [ordinary-flow, broadband, ordinary]
  turns:
    - say: "宠物店的宽带不想用电信了，想换"
      intent: broadband
      needs: {broadband: {carrier: telecom}}
    - say: "想要300兆，眼下每月一百五"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 300, current_fee: 150}}
    - say: "还得三个月才到期"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 300, current_fee: 150, contract_months_left: 3}}

- name: wu-dialect
  tags: [colloquial, broadband, hard]
  turns:
    - say: "阿拉客户开馄饨店的，移动宽带慢得来，要调一家"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "两百兆够了，现在一个月八十八块"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 200, current_fee: 88}}

- name: broadband-dictation
  tags: [dictation, broadband, hard]
  turns:
    - say: "嗯就是那个卖瓷砖的他宽带是联通的两百兆一年交一千八然后说下个月就到期了想换个五百兆的"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_mbps: 200, current_fee: 150, contract_months_left: 1, wanted_mbps: 500}}
    - say: "店里头连他一共七个人用网"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_mbps: 200, current_fee: 150, contract_months_left: 1, wanted_mbps: 500, users: 7}}

- name: broadband-speed-fix
  tags: [correction, broadband, ordinary]
  turns:
    - say: "照相馆装宽带 1000兆"
      intent: broadband
      needs: {broadband: {wanted_mbps: 1000}}
    - say: "500兆就够了，不用1000兆"
      intent: broadband
      needs: {broadband: {wanted_mbps: 500}}
    - say: "现用广电"
      intent: broadband
      needs: {broadband: {wanted_mbps: 500, carrier: broadnet}}

- name: broadband-more-shops
  tags: [sites, addition, broadband, hard]
  turns:
    - say: "卤味连锁3家门店要换宽带，每店200M"
      intent: broadband
      needs: {broadband: {sites: 3, wanted_mbps: 200}}
    - say: "再加两家店"
      intent: broadband
      needs: {broadband: {sites: 5, wanted_mbps: 200}}
    - say: "所有店合计预算每月600"
      intent: broadband
      needs: {broadband: {sites: 5, wanted_mbps: 200, budget: 600}}

- name: broadband-range
  tags: [range, broadband, ordinary]
  turns:
    - say: "托管班想换宽带，现在移动的"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "要三五百兆"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500}}
    - say: "合约还剩两三个月"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500, contract_months_left: 3}}

- name: broadband-objection
  tags: [side-question, broadband, ordinary]
  turns:
    - say: "彩票站联通宽带要转过来"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
    - say: "客户担心换网太折腾，我该怎么跟他说"
      route: assist
      intent: broadband
      needs: {broadband: {carrier: unicom}}
    - say: "他要100兆，现在每月79"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 100, current_fee: 79}}

- name: broadband-traditional
  tags: [traditional, decline, broadband, ordinary]
  turns:
    - say: "美容院的寬帶想換，現在是聯通"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
    - say: "月費她不記得了，速度要３００Ｍ"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 300}}
    - say: "先這樣囉，掰掰，再見"
      ended: true

- name: broadband-not-goodbye
  tags: [not-a-goodbye, broadband, hard]
  turns:
    - say: "修车铺要换宽带，想要200兆"
      intent: broadband
      needs: {broadband: {wanted_mbps: 200}}
    - say: "老板说要跟电信说再见了，用了他家5年，合约早没了"
      intent: broadband
      needs: {broadband: {wanted_mbps: 200, carrier: telecom, contract_months_left: 0}}

- name: ngo-office
  tags: [bare-answer, office, ordinary]
  turns:
    - say: "公益基金会的办公网络想升级下"
      intent: office
      needs: {office: {}}
    - say: "十八个人，一百五十平"
      intent: office
      needs: {office: {users: 18, area_m2: 150}}
    - say: "从来不开"
      intent: office
      needs: {office: {users: 18, area_m2: 150, video_meetings: false}}

- name: office-terse
  tags: [terse, office, ordinary]
  turns:
    - say: "办公wifi 120人 1500㎡ 视频会议多"
      intent: office
      needs: {office: {users: 120, area_m2: 1500, video_meetings: true}}
    - say: "预算3k/月"
      intent: office
      needs: {office: {users: 120, area_m2: 1500, video_meetings: true, budget: 3000}}

- name: office-teens
  tags: [range, office, ordinary]
  turns:
    - say: "工程咨询公司办公室要布网，十几个人"
      intent: office
      needs: {office: {users: 19}}
    - say: "面积一百二到一百五十平"
      intent: office
      needs: {office: {users: 19, area_m2: 150}}
    - say: "Zoom视频会每周都有"
      intent: office
      needs: {office: {users: 19, area_m2: 150, video_meetings: true}}

- name: office-chat-log
  tags: [chat-log, non-value, office, hard]
  turns:
    - say: "行政-Amy 14:02\n我们办公室WiFi想重做\n行政-Amy 14:03\n在9楼，一共340平，33个同事\n我 14:05\n收到，明天10点过去看"
      intent: office
      needs: {office: {area_m2: 340, users: 33}}
    - say: "Amy补了句：还有5个实习生也要算上"
      intent: office
      needs: {office: {area_m2: 340, users: 38}}

- name: office-old-first
  tags: [correction, office, ordinary]
  turns:
    - say: "人力资源公司办公网 人数25"
      intent: office
      needs: {office: {users: 25}}
    - say: "刚才那个25不对，应该是52"
      intent: office
      needs: {office: {users: 52}}
    - say: "面积五百八"
      intent: office
      needs: {office: {users: 52, area_m2: 580}}

- name: office-sites
  tags: [sites, per-unit, office, hard]
  turns:
    - say: "一家公司有2个办公点都要做办公网络，每个点30人"
      intent: office
      needs: {office: {sites: 2, users: 60}}
    - say: "两个点加起来一年预算两万四"
      intent: office
      needs: {office: {sites: 2, users: 60, budget: 2000}}

- name: office-english
  tags: [english, off-topic, office, ordinary]
  turns:
    - say: "We need Wi-Fi for our office, 45 employees"
      intent: office
      needs: {office: {users: 45}}
    - say: "what's the weather like in Shanghai tomorrow?"
      route: out_of_scope
      intent: office
      needs: {office: {users: 45}}
    - say: "500 square metres, and yes we do video calls daily"
      intent: office
      needs: {office: {users: 45, area_m2: 500, video_meetings: true}}

- name: temple-cams
  tags: [bare-answer, surveillance, ordinary]
  turns:
    - say: "寺庙管委会想上监控"
      intent: surveillance
      needs: {surveillance: {}}
    - say: "二十二个"
      intent: surveillance
      needs: {surveillance: {cameras: 22}}
    - say: "一个半月"
      intent: surveillance
      needs: {surveillance: {cameras: 22, retention_days: 45}}
    - say: "200万的就中"
      intent: surveillance
      needs: {surveillance: {cameras: 22, retention_days: 45, resolution: 1080p}}

- name: site-cams
  tags: [listed-parts, non-value, surveillance, hard]
  turns:
    - say: "中建3号地块工地监控，塔吊上2个球机，围挡10个枪机，门口2个半球"
      intent: surveillance
      needs: {surveillance: {cameras: 14}}
    - say: "工期18个月，录像保留30天"
      intent: surveillance
      needs: {surveillance: {cameras: 14, retention_days: 30}}

- name: cams-quarter
  tags: [quarterly, range, surveillance, ordinary]
  turns:
    - say: "快递分拨点装摄像头，三十多个"
      intent: surveillance
      needs: {surveillance: {cameras: 39}}
    - say: "存两到三周"
      intent: surveillance
      needs: {surveillance: {cameras: 39, retention_days: 21}}
    - say: "一个季度预算3600"
      intent: surveillance
      needs: {surveillance: {cameras: 39, retention_days: 21, budget: 1200}}

- name: cams-what-if
  tags: [hypothetical, surveillance, ordinary]
  turns:
    - say: "无人自习室装监控 6个 存7天"
      intent: surveillance
      needs: {surveillance: {cameras: 6, retention_days: 7}}
    - say: "存一个月的话呢，会贵很多吗"
      intent: surveillance
      needs: {surveillance: {cameras: 6, retention_days: 7}}
    - say: "好，就按存一个月来"
      intent: surveillance
      needs: {surveillance: {cameras: 6, retention_days: 30}}

- name: cams-self-repair
  tags: [correction, surveillance, hard]
  turns:
    - say: "木材厂要16个摄像头"
      intent: surveillance
      needs: {surveillance: {cameras: 16}}
    - say: "摄像头改18个，啊不对，是17个"
      intent: surveillance
      needs: {surveillance: {cameras: 17}}
    - say: "录像要存两个星期，四百万像素"
      intent: surveillance
      needs: {surveillance: {cameras: 17, retention_days: 14, resolution: 2k}}

- name: cams-traditional
  tags: [traditional, per-unit, sites, surveillance, ordinary]
  turns:
    - say: "四間便利商店要裝監控，每間五支攝影機"
      intent: surveillance
      needs: {surveillance: {sites: 4, cameras: 20}}
    - say: "錄影保存三十天"
      intent: surveillance
      needs: {surveillance: {sites: 4, cameras: 20, retention_days: 30}}

- name: cams-decline
  tags: [decline, not-a-goodbye, smalltalk, surveillance, hard]
  turns:
    - say: "茶山装监控，8个探头，存10天"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 10}}
    - say: "这俩不用了，客户没要求"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 10}}
    - say: "麻烦你了，谢谢"
      route: smalltalk
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 10}}

- name: cams-new-first
  tags: [correction, surveillance, ordinary]
  turns:
    - say: "4S店监控 25个摄像头 800万像素"
      intent: surveillance
      needs: {surveillance: {cameras: 25, resolution: 4k}}
    - say: "像素用400万的，不是800万"
      intent: surveillance
      needs: {surveillance: {cameras: 25, resolution: 2k}}
    - say: "摄像头去掉5个"
      intent: surveillance
      needs: {surveillance: {cameras: 20, resolution: 2k}}

- name: tour-three
  tags: [switch, resume, leased_line, live_streaming, surveillance, hard]
  turns:
    - say: "家纺厂移动专线要换，100兆"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 100}}
    - say: "他们电商部还有4个直播间要单独配网"
      intent: live_streaming
      needs: {leased_line: {carrier: mobile, wanted_mbps: 100}, live_streaming: {rooms: 4}}
    - say: "成品库还得装监控，12个"
      intent: surveillance
      needs: {leased_line: {carrier: mobile, wanted_mbps: 100}, live_streaming: {rooms: 4}, surveillance: {cameras: 12}}
    - say: "直播那边补一下，8台设备"
      intent: live_streaming
      needs: {leased_line: {carrier: mobile, wanted_mbps: 100}, live_streaming: {rooms: 4, devices: 8}, surveillance: {cameras: 12}}
    - say: "再回到专线，合同剩5个月"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 100, contract_months_left: 5}, live_streaming: {rooms: 4, devices: 8}, surveillance: {cameras: 12}}

- name: switch-then-drop
  tags: [switch, drop, surveillance, office, ordinary]
  turns:
    - say: "月子中心装监控 18个"
      intent: surveillance
      needs: {surveillance: {cameras: 18}}
    - say: "行政办公区的wifi也要做，12个人"
      intent: office
      needs: {surveillance: {cameras: 18}, office: {users: 12}}
    - say: "办公网那个不做了"
      intent: surveillance
      needs: {surveillance: {cameras: 18}}
    - say: "录像保存60天"
      intent: surveillance
      needs: {surveillance: {cameras: 18, retention_days: 60}}

- name: several-numbered
  tags: [several-needs, pasted-note, live_streaming, surveillance, office, hard]
  turns:
    - say: "今日需求汇总（同一家）：\n1、直播：2间，4台，1080p\n2、监控：6个摄像头，存15天\n3、办公网：20人"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 4, resolution: 1080p}, surveillance: {cameras: 6, retention_days: 15}, office: {users: 20}}
    - say: "说下办公网，面积210平"
      intent: office
      needs: {live_streaming: {rooms: 2, devices: 4, resolution: 1080p}, surveillance: {cameras: 6, retention_days: 15}, office: {users: 20, area_m2: 210}}

- name: several-carriers
  tags: [several-needs, own-values, leased_line, broadband, hard]
  turns:
    - say: "酒厂厂部的联通专线和专卖店的电信宽带都想换"
      intent: leased_line
      needs: {leased_line: {carrier: unicom}, broadband: {carrier: telecom}}
    - say: "专线每月交3500，宽带每月交160"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 3500}, broadband: {carrier: telecom, current_fee: 160}}
    - say: "宽带那条不动了，去掉"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 3500}}

- name: several-english
  tags: [several-needs, english, surveillance, office, ordinary]
  turns:
    - say: "Client needs 8 CCTV cameras and also office Wi-Fi for 25 staff"
      intent: surveillance
      needs: {surveillance: {cameras: 8}, office: {users: 25}}
    - say: "store the recordings for 30 days"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 30}, office: {users: 25}}
    - say: "that's all, bye"
      ended: true

- name: cue-is-answer
  tags: [not-a-switch, live_streaming, hard]
  turns:
    - say: "卖童装的要做直播，网要重新拉"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "拿办公室隔出来的2个直播间，3台手机"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 3}}
    - say: "监控就不用给他推了，画质720p"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 3, resolution: 720p}}

- name: question-first
  tags: [side-question, fresh-start, ending, broadband, surveillance, ordinary]
  turns:
    - say: "企业开户要准备哪些证件"
      route: knowledge
      intent: null
      needs: {}
    - say: "一家粮油店想办宽带，要200兆"
      intent: broadband
      needs: {broadband: {wanted_mbps: 200}}
    - say: "这家完了，下一个客户"
      ended: true
    - say: "游泳馆要9个监控"
      intent: surveillance
      needs: {surveillance: {cameras: 9}}

- name: ktv-return
  tags: [switch, resume, correction, broadband, surveillance, hard]
  turns:
    - say: "KTV的电信宽带想换掉 要千兆"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 1000}}
    - say: "过道还得补监控 十五个头"
      intent: surveillance
      needs: {broadband: {carrier: telecom, wanted_mbps: 1000}, surveillance: {cameras: 15}}
    - say: "宽带那头改一下 800兆 不是千兆"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 800}, surveillance: {cameras: 15}}
    - say: "监控再加仨摄像头"
      intent: surveillance
      needs: {broadband: {carrier: telecom, wanted_mbps: 800}, surveillance: {cameras: 18}}
