# Model-written and model-labelled.
- name: note-garment
  turns:
    - say: "【走访记录】6月12日下午，到访锦绣服饰（轻纺城3区218号），接待人周经理。公司2016年成立，年销售额约4000万。去年转型做直播，目前有5个直播间，共10台手机推流，晚8点高峰频繁卡顿。客户希望画质达到1080P，每月可接受费用2500元。约定下周三带方案复访。"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5, devices: 10, resolution: 1080p, budget: 2500}}
    - say: "补记：临走时周经理说推流手机实为12台。"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5, devices: 12, resolution: 1080p, budget: 2500}}
- name: note-logistics
  turns:
    - say: "今日拜访顺达物流信息部孙主任，聊了约40分钟。对方现网为联通100M互联网专线，年费4.2万元，合同尚余5个月。上月断网2次，意见很大。有意改用我司，带宽提至200M，需固定IP 4个。公司有货车120辆，暂无监控及直播需求。"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_mbps: 100, current_fee: 3500, contract_months_left: 5, wanted_mbps: 200, static_ips: 4}}
    - say: "会后孙主任来电，称领导定的上限为每年4.8万。"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_mbps: 100, current_fee: 3500, contract_months_left: 5, wanted_mbps: 200, static_ips: 4, budget: 4000}}
- name: note-kindergarten
  turns:
    - say: "上午去了小太阳幼儿园，园长姓何，在园幼儿210名，教职工32名。教育局9月要检查，园里须补装视频监控：9个教室各2个，操场4个，厨房2个。录像按规定保存90天，清晰度400万像素。经费还没批。"
      intent: surveillance
      needs: {surveillance: {cameras: 24, retention_days: 90, resolution: 2k}}
    - say: "下午园长回话，经费批了，一学年按12个月算共14400元。"
      intent: surveillance
      needs: {surveillance: {cameras: 24, retention_days: 90, resolution: 2k, budget: 1200}}
- name: note-design-firm
  turns:
    - say: "拜访小结：木白设计，下月迁入创智大厦11层。①办公网络：员工47人，使用面积560㎡，经常与甲方开视频会议；②安防：前台和走廊装摄像头6个，保存30天。决策人为合伙人陈女士，竞争对手已报过一轮价。"
      intent: office
      needs: {office: {users: 47, area_m2: 560, video_meetings: true}, surveillance: {cameras: 6, retention_days: 30}}
    - say: "预算补充：①每月1800；②每月250"
      intent: office
      needs: {office: {users: 47, area_m2: 560, video_meetings: true, budget: 1800}, surveillance: {cameras: 6, retention_days: 30, budget: 250}}
- name: note-street-sweep
  turns:
    - say: "扫街记录 建设路88号 老味道面馆 老板不在 跟老板娘聊的 店开了11年 8张桌 宽带是移动的100兆 一年960 饭点扫码点餐老转圈 愿意换 想要300兆 合约已经过期 留了电话139****2266"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_mbps: 100, current_fee: 80, wanted_mbps: 300, contract_months_left: 0}}
    - say: "二访 见到老板了 说直接上500兆"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_mbps: 100, current_fee: 80, wanted_mbps: 500, contract_months_left: 0}}
- name: forwarded-email
  turns:
    - say: "发件人：行政部 刘敏\n主题：关于新址办公网络的询价\n\n您好！我司将于10月8日启用新办公区，面积约920平方米，入驻员工76名，日常需召开跨地视频会议。烦请提供办公网络方案及报价。\n\n顺颂商祺\n电话：0571-88001234 转 806"
      intent: office
      needs: {office: {area_m2: 920, users: 76, video_meetings: true}}
    - say: "Re: 经请示，本项目年度预算为叁万陆仟元，请知悉。"
      intent: office
      needs: {office: {area_m2: 920, users: 76, video_meetings: true, budget: 3000}}
- name: tender-extract
  turns:
    - say: "采购需求（节选）\n3.1 互联网专线1条，带宽不低于500Mbps；\n3.2 提供固定公网IPv4地址不少于8个；\n3.3 可用率≥99.9%，故障4小时内修复；\n3.4 最高限价12万元/年。"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 500, static_ips: 8, budget: 10000}}
    - say: "更正公告：第3.2条地址数量调整为16个，其余不变。"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 500, static_ips: 16, budget: 10000}}
- name: meeting-minutes
  turns:
    - say: "会议纪要\n时间：3月4日 14:00-15:10\n参会：我方2人，客户方3人\n结论：1、客户旗下8家烘焙门店宽带统一更换，现均为电信；2、每店带宽300M；3、现每店月费150元；4、监控本次不考虑。"
      intent: broadband
      needs: {broadband: {sites: 8, carrier: telecom, wanted_mbps: 300, current_fee: 1200}}
    - say: "待办反馈：已核对原合同，剩余期限3个月。"
      intent: broadband
      needs: {broadband: {sites: 8, carrier: telecom, wanted_mbps: 300, current_fee: 1200, contract_months_left: 3}}
- name: wechat-broadband
  turns:
    - say: "小林 09:41\n赵哥，您店里宽带现在哪家的？\n赵建国 09:43\n联通 早想换了\n小林 09:43\n一个月多少钱\n赵建国 09:47\n189\n小林 09:48\n想换多大的\n赵建国 09:52\n500兆吧"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_fee: 189, wanted_mbps: 500}}
    - say: "赵建国 10:15\n[图片]\n赵建国 10:16\n合同找着了 还有2个月"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_fee: 189, wanted_mbps: 500, contract_months_left: 2}}
- name: wechat-live
  turns:
    - say: "[2025/5/20 20:03] 娜娜: 姐 我们直播间的网太卡了 要重新装\n[2025/5/20 20:05] 我: 几个直播间呀\n[2025/5/20 20:05] 娜娜: 4个\n[2025/5/20 20:06] 我: 几台设备推流\n[2025/5/20 20:11] 娜娜: 9台[捂脸]"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 9}}
    - say: "[2025/5/21 08:30] 娜娜: 昨天说多了 是7台\n[2025/5/21 08:31] 娜娜: 高清就可以"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 7, resolution: 1080p}}
- name: wechat-group-overruled
  turns:
    - say: "仓库改造群(6)\n老马 11:02：监控装15个差不多\n吴总 11:05：15个不够，装20个\n老马 11:06：好的听吴总的\n吴总 11:08：录像留两个月"
      intent: surveillance
      needs: {surveillance: {cameras: 20, retention_days: 60}}
    - say: "财务-小谢 13:20：@吴总 这项每月只能出700\n吴总 13:22：那就700"
      intent: surveillance
      needs: {surveillance: {cameras: 20, retention_days: 60, budget: 700}}
- name: wechat-offer-refused
  turns:
    - say: "我 15:20\n郑总，上次说的办公室WiFi还做吗\n郑总 15:31\n做，39个人\n我 15:32\n监控要不要一起装\n郑总 15:40\n不要"
      intent: office
      needs: {office: {users: 39}}
    - say: "郑总 16:02\n[语音] 8\"\n转文字：面积是四百五十平"
      intent: office
      needs: {office: {users: 39, area_m2: 450}}
- name: wechat-quote
  turns:
    - say: "高工：我们电信的专线准备换，新的要300M"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 300}}
    - say: "「客户经理小田：现在每月费用多少？」\n- - - - - - - - - - - - - - -\n6800"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 300, current_fee: 6800}}
    - say: "\"高工\" 撤回了一条消息\n高工 17:45\n固定IP 6个"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 300, current_fee: 6800, static_ips: 6}}
- name: wechat-guess-denied
  turns:
    - say: "阿杰 昨天 21:10\n想给网吧装监控\n销售小欧 昨天 21:12\n10个够吗\n阿杰 昨天 21:15\n不够 得16个\n销售小欧 昨天 21:15\n存30天？\n阿杰 昨天 21:18\n对"
      intent: surveillance
      needs: {surveillance: {cameras: 16, retention_days: 30}}
    - say: "阿杰 今天 08:02\n200万的就行[OK]"
      intent: surveillance
      needs: {surveillance: {cameras: 16, retention_days: 30, resolution: 1080p}}
- name: crm-leased
  turns:
    - say: "商机编号：SJ20250311-027\n客户名称：恒泰精密\n商机类型：异网专线\n原运营商：中国移动\n原带宽(M)：50\n目标带宽(M)：100\n原资费(元/年)：28800\n合约剩余(月)：6\n赢单率：60%"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_mbps: 50, wanted_mbps: 100, current_fee: 2400, contract_months_left: 6}}
    - say: "固定IP数：2\n跟进阶段：3-方案报价"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_mbps: 50, wanted_mbps: 100, current_fee: 2400, contract_months_left: 6, static_ips: 2}}
- name: crm-checkboxes
  turns:
    - say: "需求类型：□直播 □专线 □宽带 ☑监控 □办公网络\n点位数：28\n存储周期：□7天 ☑30天 □90天"
      intent: surveillance
      needs: {surveillance: {cameras: 28, retention_days: 30}}
    - say: "清晰度：□200万 ☑400万 □800万\n月预算：待定"
      intent: surveillance
      needs: {surveillance: {cameras: 28, retention_days: 30, resolution: 2k}}
- name: crm-blank-fields
  turns:
    - say: "业务=办公网络；员工数=64；面积=未填；视频会议=否；直播需求=无；监控需求=无；客户等级=4星"
      intent: office
      needs: {office: {users: 64, video_meetings: false}}
    - say: "面积=780；预算(元/季)=6000"
      intent: office
      needs: {office: {users: 64, video_meetings: false, area_m2: 780, budget: 2000}}
- name: crm-tab-row
  turns:
    - say: "客户\t需求\t现运营商\t现月费\t期望带宽\n悦来茶楼\t换宽带\t广电\t120\t300M"
      intent: broadband
      needs: {broadband: {carrier: broadnet, current_fee: 120, wanted_mbps: 300}}
    - say: "合约状态\t无合约"
      intent: broadband
      needs: {broadband: {carrier: broadnet, current_fee: 120, wanted_mbps: 300, contract_months_left: 0}}
- name: crm-json
  turns:
    - say: "{\"客户\":\"星芒传媒\",\"场景\":\"网络直播\",\"直播间数\":9,\"终端数\":18,\"联系人\":\"许先生\"}"
      intent: live_streaming
      needs: {live_streaming: {rooms: 9, devices: 18}}
    - say: "{\"分辨率\":\"4K\",\"月预算\":9000}"
      intent: live_streaming
      needs: {live_streaming: {rooms: 9, devices: 18, resolution: 4k, budget: 9000}}
- name: crm-ticket
  turns:
    - say: "工单号 2025070900318 ／ 来源 400热线 ／ 诉求 新装企业宽带 ／ 现有线路 无（新店尚未装网） ／ 使用人数 9 ／ 期望上门 7月12日"
      intent: broadband
      needs: {broadband: {carrier: none, users: 9}}
    - say: "回访结果 ／ 意向速率 200M ／ 满意度 10分"
      intent: broadband
      needs: {broadband: {carrier: none, users: 9, wanted_mbps: 200}}
- name: crm-change-log
  turns:
    - say: "【商机】视频监控【摄像头数量】12【存储天数】15【负责人】工号0836"
      intent: surveillance
      needs: {surveillance: {cameras: 12, retention_days: 15}}
    - say: "【字段变更】摄像头数量 12 → 19"
      intent: surveillance
      needs: {surveillance: {cameras: 19, retention_days: 15}}
    - say: "【字段变更】存储天数 原值15 新值60"
      intent: surveillance
      needs: {surveillance: {cameras: 19, retention_days: 60}}
- name: bullets-numbered
  turns:
    - say: "直播网络需求\n1. 直播间 6\n2. 设备 13\n3. 画质 1080p\n4. 预算 4000/月"
      intent: live_streaming
      needs: {live_streaming: {rooms: 6, devices: 13, resolution: 1080p, budget: 4000}}
    - say: "第2条改成15"
      intent: live_streaming
      needs: {live_streaming: {rooms: 6, devices: 15, resolution: 1080p, budget: 4000}}
- name: bullets-nested
  turns:
    - say: "- 专线\n  - 现用电信\n  - 要200M\n  - 预算5000/月\n- 监控\n  - 40路\n  - 存30天\n  - 预算1200/月"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 200, budget: 5000}, surveillance: {cameras: 40, retention_days: 30, budget: 1200}}
    - say: "- 专线\n  - 固定IP×5"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 200, budget: 5000, static_ips: 5}, surveillance: {cameras: 40, retention_days: 30, budget: 1200}}
- name: bullets-times
  turns:
    - say: "监控清单：\n• 大门 ×2\n• 车间 ×8\n• 仓库 ×4\n• 财务室 ×1"
      intent: surveillance
      needs: {surveillance: {cameras: 15}}
    - say: "• 云存 60d\n• 400W像素"
      intent: surveillance
      needs: {surveillance: {cameras: 15, retention_days: 60, resolution: 2k}}
- name: bullets-numbered-answers
  turns:
    - say: "公司要做办公无线"
      intent: office
      needs: {office: {}}
    - say: "1、54\n2、620"
      intent: office
      needs: {office: {users: 54, area_m2: 620}}
    - say: "1、要开\n2、每月1600"
      intent: office
      needs: {office: {users: 54, area_m2: 620, video_meetings: true, budget: 1600}}
- name: emoji-live
  turns:
    - say: "宝子们🥹直播间网卡到哭😭3️⃣个直播间求拯救🙏"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "📱×6 推流"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6}}
    - say: "💰1500/月 不能再多了🙅‍♀️"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6, budget: 1500}}
- name: emoji-tick-cross
  turns:
    - say: "监控✅ 直播❌ 专线❌"
      intent: surveillance
      needs: {surveillance: {}}
    - say: "📷 8个 💾 15天"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 15}}
    - say: "谢谢啦🌹🌹"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 15}}
      route: smalltalk
- name: emoji-arrow
  turns:
    - say: "移动宽带🐢🐢🐢 换！ 100M➡️500M"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_mbps: 100, wanted_mbps: 500}}
    - say: "现在每月129米[裂开] 合约还有３个月[流泪]"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_mbps: 100, wanted_mbps: 500, current_fee: 129, contract_months_left: 3}}
- name: emoji-office
  turns:
    - say: "家人们谁懂啊😅办公室wifi又双叒叕崩了 21个打工人在线等重装"
      intent: office
      needs: {office: {users: 21}}
    - say: "260㎡～视频会议🈶"
      intent: office
      needs: {office: {users: 21, area_m2: 260, video_meetings: true}}
    - say: "预算1k/月 👉👈"
      intent: office
      needs: {office: {users: 21, area_m2: 260, video_meetings: true, budget: 1000}}
- name: voice-broadband
  turns:
    - say: "喂那个就是我们店里那个宽带啊嗯是连通的然后就是老断想给它换喽"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
    - say: "呃要个五百照的吧现在一个月是那个一百六"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 500, current_fee: 160}}
    - say: "和同啊和同还有四个月"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 500, current_fee: 160, contract_months_left: 4}}
- name: voice-camera
  turns:
    - say: "嗯我想在那个厂房里头装那个摄象头啊大概是呃十二个"
      intent: surveillance
      needs: {surveillance: {cameras: 12}}
    - say: "路像的话就是说存个三十天吧啊"
      intent: surveillance
      needs: {surveillance: {cameras: 12, retention_days: 30}}
    - say: "于算嘛一个月五百快"
      intent: surveillance
      needs: {surveillance: {cameras: 12, retention_days: 30, budget: 500}}
- name: voice-leased
  turns:
    - say: "哎你好我们公司想换一条专现就是互联网专现现在是电芯的"
      intent: leased_line
      needs: {leased_line: {carrier: telecom}}
    - say: "带宽呢要两百兆然后呢固定挨批要四个"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 200, static_ips: 4}}
- name: voice-live
  turns:
    - say: "就是我们做直拨带货的嘛然后有那个三个直拨间网不太行"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "手机的话我数一下啊一二三四五五台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 5}}
    - say: "画质就幺零八零屁"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 5, resolution: 1080p}}
- name: voice-office
  turns:
    - say: "那个办公室的歪fai啊想重新弄一下我们是三十。五个人"
      intent: office
      needs: {office: {users: 35}}
    - say: "面积嘛嗯嗯四百来个平方就算四百二十平房米"
      intent: office
      needs: {office: {users: 35, area_m2: 420}}
    - say: "视屏会议那是要开的"
      intent: office
      needs: {office: {users: 35, area_m2: 420, video_meetings: true}}
- name: voice-background
  turns:
    - say: "给我们超市装监控啊十四个，哎师傅那三箱放门口就行，刚说到哪了，对十四个"
      intent: surveillance
      needs: {surveillance: {cameras: 14}}
    - say: "存二十天，一共三十八块扫这儿，不好意思在收钱，存二十天"
      intent: surveillance
      needs: {surveillance: {cameras: 14, retention_days: 20}}
- name: canto-broadband
  turns:
    - say: "我哋间铺想转宽频，而家用紧移动，好鬼慢"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "而家每个月畀百八蚊，想要500M"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_fee: 180, wanted_mbps: 500}}
    - say: "张约仲有三个月先完"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_fee: 180, wanted_mbps: 500, contract_months_left: 3}}
- name: canto-cctv
  turns:
    - say: "個貨倉想裝閉路電視，要十二支鏡頭"
      intent: surveillance
      needs: {surveillance: {cameras: 12}}
    - say: "啲片要留兩個禮拜"
      intent: surveillance
      needs: {surveillance: {cameras: 12, retention_days: 14}}
    - say: "唔係十二支，係廿支先啱"
      intent: surveillance
      needs: {surveillance: {cameras: 20, retention_days: 14}}
- name: canto-office
  turns:
    - say: "写字楼啲同事成日话WiFi唔得，想成个办公网络搞过，卅五个人"
      intent: office
      needs: {office: {users: 35}}
    - say: "四百平方米度啦，唔使开视像会议"
      intent: office
      needs: {office: {users: 35, area_m2: 400, video_meetings: false}}
    - say: "预算几多我都唔知喎"
      intent: office
      needs: {office: {users: 35, area_m2: 400, video_meetings: false}}
- name: canto-live
  turns:
    - say: "我哋做直播帶貨嘅，有兩間房，想拉條靚啲嘅線"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2}}
    - say: "每間房三部機，一個月最多兩千蚊"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 6, budget: 2000}}
    - say: "仲想喺門口裝兩個監控"
      intent: surveillance
      needs: {live_streaming: {rooms: 2, devices: 6, budget: 2000}, surveillance: {cameras: 2}}
    - say: "監控唔要住喇，取消佢"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 6, budget: 2000}}
- name: taiwan-camera
  turns:
    - say: "不好意思想請問一下齁，我們店面想要裝監視器，大概要八支"
      intent: surveillance
      needs: {surveillance: {cameras: 8}}
    - say: "影像希望可以保留一個月，畫素要四百萬的喔"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 30, resolution: 2k}}
    - say: "預算的部分一個月抓六百塊人民幣這樣"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 30, resolution: 2k, budget: 600}}
- name: taiwan-office
  turns:
    - say: "我們辦公室的無線網路超爛的啦，想整個重拉，同仁有四十二位"
      intent: office
      needs: {office: {users: 42}}
    - say: "大約480平方公尺，每天都要跟台北開視訊"
      intent: office
      needs: {office: {users: 42, area_m2: 480, video_meetings: true}}
- name: taiwan-leased
  turns:
    - say: "我們昆山廠的上網專線想換一家，目前是跟中國聯通租的"
      intent: leased_line
      needs: {leased_line: {carrier: unicom}}
    - say: "頻寬想升到300M，月租費現在是4500"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 300, current_fee: 4500}}
    - say: "綁約還有半年欸，固定IP要三組"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 300, current_fee: 4500, contract_months_left: 6, static_ips: 3}}
- name: taiwan-live
  turns:
    - say: "我們是做實況直播的，有三間攝影棚需要網路"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "串流用的筆電有五台，解析度Full HD就好惹"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 5, resolution: 1080p}}
- name: northeast-broadband
  turns:
    - say: "俺家烧烤店那宽带贼拉卡，移动的，麻溜给换一个"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "整个五百兆的呗，现在一个月造我一百五"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500, current_fee: 150}}
    - say: "合同早八百年就到期了"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500, current_fee: 150, contract_months_left: 0}}
- name: northeast-camera
  turns:
    - say: "老弟啊，我寻思给粮库那旮沓整几个监控，前院仨后院俩"
      intent: surveillance
      needs: {surveillance: {cameras: 5}}
    - say: "存个十天半拉月的，就按半拉月整"
      intent: surveillance
      needs: {surveillance: {cameras: 5, retention_days: 15}}
    - say: "钱儿这块一个月三百块撑死了"
      intent: surveillance
      needs: {surveillance: {cameras: 5, retention_days: 15, budget: 300}}
- name: northeast-live
  turns:
    - say: "咱家快手直播卖山货的，网卡得秃噜反帐的，拢共俩屋播"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2}}
    - say: "一屋支棱四个手机"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 8}}
    - say: "那啥清晰度我也整不明白，你瞅着办"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 8}}
- name: english-office-email
  turns:
    - say: "Hi team, we're fitting out our new Suzhou office and need Wi-Fi throughout. Headcount is 85, the floor plate is 1,100 sqm, and move-in is 15 March. Best regards, Helen"
      intent: office
      needs: {office: {users: 85, area_m2: 1100}}
    - say: "We're on Teams video calls pretty much all day. Finance has signed off on RMB 42,000 per annum."
      intent: office
      needs: {office: {users: 85, area_m2: 1100, video_meetings: true, budget: 3500}}
- name: english-dia
  turns:
    - say: "We're looking to replace our dedicated internet access circuit. The incumbent is China Unicom, 100 Mbps at 13.5k a quarter."
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_mbps: 100, current_fee: 4500}}
    - say: "We'd want to go up to a gig. We're 20 months into a 24-month term."
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_mbps: 100, current_fee: 4500, wanted_mbps: 1000, contract_months_left: 4}}
    - say: "Half a dozen static IPs should cover it."
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_mbps: 100, current_fee: 4500, wanted_mbps: 1000, contract_months_left: 4, static_ips: 6}}
- name: english-cctv
  turns:
    - say: "Could you put together a CCTV quote for our three showrooms, five cams apiece?"
      intent: surveillance
      needs: {surveillance: {sites: 3, cameras: 15}}
    - say: "Footage has to be kept for a fortnight."
      intent: surveillance
      needs: {surveillance: {sites: 3, cameras: 15, retention_days: 14}}
    - say: "Out of curiosity, what would 90 days run us?"
      intent: surveillance
      needs: {surveillance: {sites: 3, cameras: 15, retention_days: 14}}
- name: english-live
  turns:
    - say: "We run live commerce out of four studios and the stream keeps buffering."
      intent: live_streaming
      needs: {live_streaming: {rooms: 4}}
    - say: "Two encoders per studio, and we can't go north of 5 grand a month."
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 8, budget: 5000}}
    - say: "Scratch that, one studio's closing, so three studios and six encoders."
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6, budget: 5000}}
- name: english-broadband
  turns:
    - say: "Our cafe's broadband is with China Mobile and we've had enough of it. Not interested in cameras, before you ask."
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "They bill us 2,160 a year and we're out of contract. 300 megs would do nicely."
      intent: broadband
      needs: {broadband: {carrier: mobile, current_fee: 180, contract_months_left: 0, wanted_mbps: 300}}
- name: mixed-office
  turns:
    - say: "我们新office的network要重新set up一下，HC大概68"
      intent: office
      needs: {office: {users: 68}}
    - say: "space是750 sqm，每天都有Zoom video call"
      intent: office
      needs: {office: {users: 68, area_m2: 750, video_meetings: true}}
    - say: "budget这边老板approve了30k per year"
      intent: office
      needs: {office: {users: 68, area_m2: 750, video_meetings: true, budget: 2500}}
- name: mixed-leased
  turns:
    - say: "客户想switch掉现在的leased line，vendor是China Telecom"
      intent: leased_line
      needs: {leased_line: {carrier: telecom}}
    - say: "bandwidth从100M upgrade到400M，current cost每个quarter 15000"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 400, current_fee: 5000}}
    - say: "contract还有2 quarters，static IP不need"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 400, current_fee: 5000, contract_months_left: 6, static_ips: 0}}
- name: mixed-two-needs
  turns:
    - say: "有个case要support：livestream 3个room，另外warehouse要10个camera"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}, surveillance: {cameras: 10}}
    - say: "camera那个part客户cancel了，直播device是7台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 7}}
- name: pinyin-shorthand
  turns:
    - say: "客户想换kuandai 现在是dianxin的"
      intent: broadband
      needs: {broadband: {carrier: telecom}}
    - say: "要500m 现在200rmb/mo"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 500, current_fee: 200}}
