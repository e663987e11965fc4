# Model-written and model-labelled.
- name: theft-implies-cameras
  turns:
    - say: "五金店的联通宽带想换一条"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
    - say: "对了最近老丢货，想装几个能在手机上看店、能回放的，装5个"
      intent: surveillance
      needs: {broadband: {carrier: unicom}, surveillance: {cameras: 5}}
    - say: "留十天的就行"
      intent: surveillance
      needs: {broadband: {carrier: unicom}, surveillance: {cameras: 5, retention_days: 10}}
- name: selling-on-douyin
  turns:
    - say: "果园仓库那边要安8个摄像头"
      intent: surveillance
      needs: {surveillance: {cameras: 8}}
    - say: "我儿子打算在抖音上对着镜头卖橙子，也得给他弄个不卡的网"
      intent: live_streaming
      needs: {surveillance: {cameras: 8}, live_streaming: {}}
    - say: "就一间屋，两部手机"
      intent: live_streaming
      needs: {surveillance: {cameras: 8}, live_streaming: {rooms: 1, devices: 2}}
- name: staff-signal
  turns:
    - say: "服务器要上一条50兆专线"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 50}}
    - say: "还有个头疼事，同事们在工位上老连不上无线，会议室也没信号，想一并解决"
      intent: office
      needs: {leased_line: {wanted_mbps: 50}, office: {}}
    - say: "四十六个人，五百平"
      intent: office
      needs: {leased_line: {wanted_mbps: 50}, office: {users: 46, area_m2: 500}}
- name: dedicated-described
  turns:
    - say: "办公区无线要重做，31人"
      intent: office
      needs: {office: {users: 31}}
    - say: "机房另外要一根独享的、上下行对等的线，100兆"
      intent: leased_line
      needs: {office: {users: 31}, leased_line: {wanted_mbps: 100}}
- name: heard-on-a-stream
  turns:
    - say: "想把店里的移动宽带换了"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "我是刷你们直播间看到活动才来问的，要500兆"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500}}
- name: neighbour-has-line
  turns:
    - say: "汽修厂装监控，9个"
      intent: surveillance
      needs: {surveillance: {cameras: 9}}
    - say: "隔壁厂的专线就是你们做的，他介绍我来的。录像存20天"
      intent: surveillance
      needs: {surveillance: {cameras: 9, retention_days: 20}}
- name: sells-cameras
  turns:
    - say: "我们公司是卖监控器材的，办公室网络要重做"
      intent: office
      needs: {office: {}}
    - say: "员工27个，其中一半是卖摄像头的销售，面积310平"
      intent: office
      needs: {office: {users: 27, area_m2: 310}}
- name: already-has-cameras
  turns:
    - say: "棋牌室想换宽带，现在电信的"
      intent: broadband
      needs: {broadband: {carrier: telecom}}
    - say: "监控去年找别人装好了，不劳你们操心，宽带给我300兆"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 300}}
    - say: "直播那套我们这岁数也玩不来，现在一个月交140"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 300, current_fee: 140}}
- name: traffic-monitoring
  turns:
    - say: "需要一条200兆互联网专线"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200}}
    - say: "我们运维监控到现在这条联通的线天天丢包"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200, carrier: unicom}}
- name: webcam-for-streaming
  turns:
    - say: "三个直播间得配网"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "每间一台电脑接摄像头推流，总共3台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 3}}
    - say: "最好给直播走专线，要300兆"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 3, wanted_mbps: 300}}
- name: staff-watch-streams
  turns:
    - say: "公司员工上网的WiFi要改造，58人"
      intent: office
      needs: {office: {users: 58}}
    - say: "午休一堆人刷直播就卡得不行，场地700平"
      intent: office
      needs: {office: {users: 58, area_m2: 700}}
- name: return-by-noun
  turns:
    - say: "直播要网，2间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2}}
    - say: "库房那边再装7个摄像头"
      intent: surveillance
      needs: {live_streaming: {rooms: 2}, surveillance: {cameras: 7}}
    - say: "主播那头刚回我了，推流手机是5部"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 5}, surveillance: {cameras: 7}}
    - say: "库房那几个的录像留一个月"
      intent: surveillance
      needs: {live_streaming: {rooms: 2, devices: 5}, surveillance: {cameras: 7, retention_days: 30}}
- name: return-to-first
  turns:
    - say: "电信专线要换，想要150兆"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 150}}
    - say: "办公室WiFi也得弄，36人"
      intent: office
      needs: {leased_line: {carrier: telecom, wanted_mbps: 150}, office: {users: 36}}
    - say: "还是接着聊最开始那个吧"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 150}, office: {users: 36}}
    - say: "每月交3300"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, wanted_mbps: 150, current_fee: 3300}, office: {users: 36}}
- name: return-after-done
  turns:
    - say: "面包房宽带换一下，现在用广电"
      intent: broadband
      needs: {broadband: {carrier: broadnet}}
    - say: "后厨要装3个监控"
      intent: surveillance
      needs: {broadband: {carrier: broadnet}, surveillance: {cameras: 3}}
    - say: "监控就这样了，宽带刚才没聊完，我要200兆"
      intent: broadband
      needs: {broadband: {carrier: broadnet, wanted_mbps: 200}, surveillance: {cameras: 3}}
- name: drop-fell-through
  turns:
    - say: "办公网络要做，22个人"
      intent: office
      needs: {office: {users: 22}}
    - say: "另外还有2个直播间要网"
      intent: live_streaming
      needs: {office: {users: 22}, live_streaming: {rooms: 2}}
    - say: "直播那摊黄了，团队都散了"
      intent: office
      needs: {office: {users: 22}}
- name: drop-gave-to-rival
  turns:
    - say: "联通宽带想换成500兆的"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 500}}
    - say: "再加一套监控，6个头"
      intent: surveillance
      needs: {broadband: {carrier: unicom, wanted_mbps: 500}, surveillance: {cameras: 6}}
    - say: "摄像头他包给小舅子装了，从单子里划掉"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 500}}
    - say: "宽带现在每月175"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 500, current_fee: 175}}
- name: drop-not-in-focus
  turns:
    - say: "要一条100兆专线"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100}}
    - say: "园区还要30个摄像头"
      intent: surveillance
      needs: {leased_line: {wanted_mbps: 100}, surveillance: {cameras: 30}}
    - say: "专线被领导毙了，监控照旧，存60天"
      intent: surveillance
      needs: {surveillance: {cameras: 30, retention_days: 60}}
- name: keep-only-one
  turns:
    - say: "办公WiFi、监控、直播网络这三样都想了解"
      intent: office
      needs: {office: {}, surveillance: {}, live_streaming: {}}
    - say: "钱不够，只留监控，其他两样都砍了"
      intent: surveillance
      needs: {surveillance: {}}
    - say: "先装12个"
      intent: surveillance
      needs: {surveillance: {cameras: 12}}
- name: drop-everything-one-by-one
  turns:
    - say: "花店想装4个监控"
      intent: surveillance
      needs: {surveillance: {cameras: 4}}
    - say: "房东不让打孔，监控这事儿作罢"
      intent: null
      needs: {}
    - say: "那帮我看看换宽带吧，目前是移动"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
- name: drop-the-last-named
  turns:
    - say: "直播间3个要配网"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "顺带把办公室的无线也做了，15人"
      intent: office
      needs: {live_streaming: {rooms: 3}, office: {users: 15}}
    - say: "后面说的办公无线当我没提"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
- name: not-dropping
  turns:
    - say: "车间要装16个摄像头"
      intent: surveillance
      needs: {surveillance: {cameras: 16}}
    - say: "监控不是不要，是得便宜点，每月500以内"
      intent: surveillance
      needs: {surveillance: {cameras: 16, budget: 500}}
    - say: "别把监控给我删了啊，录像存15天"
      intent: surveillance
      needs: {surveillance: {cameras: 16, budget: 500, retention_days: 15}}
- name: dropping-a-part
  turns:
    - say: "厂里监控一共20个点"
      intent: surveillance
      needs: {surveillance: {cameras: 20}}
    - say: "食堂那3个监控不要了"
      intent: surveillance
      needs: {surveillance: {cameras: 17}}
- name: dropping-ip-only
  turns:
    - say: "专线要80兆，带2个固定IP"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 80, static_ips: 2}}
    - say: "专线的固定IP不要了"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 80, static_ips: 0}}
- name: double-negative
  turns:
    - say: "办公室要组网，19个人，240平"
      intent: office
      needs: {office: {users: 19, area_m2: 240}}
    - say: "视频会议不开不行啊，老板常年在外地"
      intent: office
      needs: {office: {users: 19, area_m2: 240, video_meetings: true}}
    - say: "门口的监控也不能没有，来2个"
      intent: surveillance
      needs: {office: {users: 19, area_m2: 240, video_meetings: true}, surveillance: {cameras: 2}}
- name: neither-but
  turns:
    - say: "既不搞直播也用不上专线，就是小卖部想换根普通宽带"
      intent: broadband
      needs: {broadband: {}}
    - say: "不是电信也不是联通，用的广电"
      intent: broadband
      needs: {broadband: {carrier: broadnet}}
    - say: "千兆犯不上，两百兆足矣"
      intent: broadband
      needs: {broadband: {carrier: broadnet, wanted_mbps: 200}}
- name: preferred-carrier
  turns:
    - say: "新盘的铺子要拉宽带，里面一根网线都还没有"
      intent: broadband
      needs: {broadband: {carrier: none}}
    - say: "能走电信的线路最好，300兆"
      intent: broadband
      needs: {broadband: {carrier: none, wanted_mbps: 300}}
- name: respectively
  turns:
    - say: "直播和监控都要做"
      intent: live_streaming
      needs: {live_streaming: {}, surveillance: {}}
    - say: "预算分别是每月2000和400"
      intent: live_streaming
      needs: {live_streaming: {budget: 2000}, surveillance: {budget: 400}}
    - say: "直播4K，摄像头那边200万够了"
      intent: live_streaming
      needs: {live_streaming: {budget: 2000, resolution: 4k}, surveillance: {budget: 400, resolution: 1080p}}
- name: former-latter
  turns:
    - say: "一条专线加一条宽带，都要换"
      intent: leased_line
      needs: {leased_line: {}, broadband: {}}
    - say: "前者要100兆，后者要500兆"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100}, broadband: {wanted_mbps: 500}}
    - say: "两条现在都是联通的"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100, carrier: unicom}, broadband: {wanted_mbps: 500, carrier: unicom}}
- name: values-before-names
  turns:
    - say: "每月600是留给监控的，1400是留给办公网络的"
      intent: surveillance
      needs: {surveillance: {budget: 600}, office: {budget: 1400}}
    - say: "探头13个，用网的员工48个"
      intent: surveillance
      needs: {surveillance: {budget: 600, cameras: 13}, office: {budget: 1400, users: 48}}
- name: upstairs-downstairs
  turns:
    - say: "楼下门脸装5个摄像头，楼上两间屋搞直播要网，后院办公室11个人要WiFi"
      intent: surveillance
      needs: {surveillance: {cameras: 5}, live_streaming: {rooms: 2}, office: {users: 11}}
    - say: "录像存一周，直播4台手机，办公室90平"
      intent: surveillance
      needs: {surveillance: {cameras: 5, retention_days: 7}, live_streaming: {rooms: 2, devices: 4}, office: {users: 11, area_m2: 90}}
- name: add-and-correct
  turns:
    - say: "办公网络，29人"
      intent: office
      needs: {office: {users: 29}}
    - say: "走廊加4个监控，办公人数改33"
      intent: office
      needs: {office: {users: 33}, surveillance: {cameras: 4}}
- name: value-and-invoice
  turns:
    - say: "想换掉电信的宽带"
      intent: broadband
      needs: {broadband: {carrier: telecom}}
    - say: "600兆吧，你们能开13个点的专票不"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 600}}
      route: sales
    - say: "现在每月230，周末师傅上不上门啊"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 600, current_fee: 230}}
      route: sales
- name: value-and-outage
  turns:
    - say: "金店要装监控"
      intent: surveillance
      needs: {surveillance: {}}
    - say: "停电了还能录吗？我要装10个"
      intent: surveillance
      needs: {surveillance: {cameras: 10}}
      route: sales
    - say: "存90天，别人会不会偷看到我的录像"
      intent: surveillance
      needs: {surveillance: {cameras: 10, retention_days: 90}}
      route: sales
- name: value-and-repair
  turns:
    - say: "直播专用网络，4个直播间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4}}
    - say: "播到一半断了2小时内能修好不，我8台设备可都指着它"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 8}}
      route: sales
- name: question-only
  turns:
    - say: "想上一条300M专线"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300}}
    - say: "跟你们签了以后中途不想用了，违约金咋算"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300}}
      route: knowledge
    - say: "行，现在那家是移动"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300, carrier: mobile}}
- name: relocation
  turns:
    - say: "公司宽带要换，联通的"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
    - say: "以后搬家了能跟着迁过去吗，要办啥手续"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
      route: knowledge
    - say: "办的时候营业执照要原件还是复印件"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
      route: knowledge
- name: catalogue-question
  turns:
    - say: "饭店后厨装6个摄像头"
      intent: surveillance
      needs: {surveillance: {cameras: 6}}
    - say: "你们云存储那几档里哪档最便宜"
      intent: surveillance
      needs: {surveillance: {cameras: 6}}
      route: product
    - say: "那存7天"
      intent: surveillance
      needs: {surveillance: {cameras: 6, retention_days: 7}}
- name: what-if-analogy
  turns:
    - say: "直播配网，3间6台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6}}
    - say: "打个比方哈，我弄到20台，得花多少"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6}}
    - say: "就随口一问，别改。画质高清"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6, resolution: 1080p}}
- name: what-if-someday
  turns:
    - say: "监控装15个，存30天"
      intent: surveillance
      needs: {surveillance: {cameras: 15, retention_days: 30}}
    - say: "哪天上头要求存180天的话，价钱差多少"
      intent: surveillance
      needs: {surveillance: {cameras: 15, retention_days: 30}}
    - say: "那干脆现在就按180天做"
      intent: surveillance
      needs: {surveillance: {cameras: 15, retention_days: 180}}
- name: what-if-with-fact
  turns:
    - say: "移动专线要换，要100兆"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 100}}
    - say: "合同还剩4个月。倘若只要50兆能省几个钱"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 100, contract_months_left: 4}}
- name: polite-if
  turns:
    - say: "办公室网络要改，25个人"
      intent: office
      needs: {office: {users: 25}}
    - say: "如果我没记错的话面积是330平"
      intent: office
      needs: {office: {users: 25, area_m2: 330}}
    - say: "要是可以的话预算别超过每月800"
      intent: office
      needs: {office: {users: 25, area_m2: 330, budget: 800}}
- name: decline-colloquial
  turns:
    - say: "换宽带，现在是电信，要400兆"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 400}}
    - say: "这你可把我问住了，都是我媳妇在交"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 400}}
    - say: "她回了，一个月158"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 400, current_fee: 158}}
- name: decline-secret
  turns:
    - say: "7个直播间要网，14台设备，1080p"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 14, resolution: 1080p}}
    - say: "底牌哪能先亮给你"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 14, resolution: 1080p}}
    - say: "你看着配吧"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 14, resolution: 1080p}}
- name: decline-like-goodbye
  turns:
    - say: "办公网，34人，400平"
      intent: office
      needs: {office: {users: 34, area_m2: 400}}
    - say: "预算那项就不用了，跳过吧"
      intent: office
      needs: {office: {users: 34, area_m2: 400}}
    - say: "视频会是天天有"
      intent: office
      needs: {office: {users: 34, area_m2: 400, video_meetings: true}}
- name: goodbye-to-carrier
  turns:
    - say: "店里宽带想换"
      intent: broadband
      needs: {broadband: {}}
    - say: "早就想跟移动说拜拜了，给我来500兆"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500}}
    - say: "合约下个月就结束了"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500, contract_months_left: 1}}
- name: step-away
  turns:
    - say: "工地装监控，22个"
      intent: surveillance
      needs: {surveillance: {cameras: 22}}
    - say: "我先去接个电话，你别走啊"
      intent: surveillance
      needs: {surveillance: {cameras: 22}}
    - say: "回来了，存45天"
      intent: surveillance
      needs: {surveillance: {cameras: 22, retention_days: 45}}
- name: bye-then-more
  turns:
    - say: "联通专线换过来，要60兆"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 60}}
    - say: "差点就说再见了，还漏了一条，固定IP得要3个"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 60, static_ips: 3}}
- name: goodbye-then-afresh
  turns:
    - say: "琴行要装7个摄像头"
      intent: surveillance
      needs: {surveillance: {cameras: 7}}
    - say: "得嘞，今儿先唠到这儿，回见了您"
      ended: true
    - say: "想问下换宽带的事，现在是广电"
      intent: broadband
      needs: {broadband: {carrier: broadnet}}
- name: goodbye-slang
  turns:
    - say: "两个直播间配网"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2}}
    - say: "没别的事了，我先下了哈，拜了个拜"
      ended: true
- name: next-customer-with-need
  turns:
    - say: "这家要监控，18个，存一个月"
      intent: surveillance
      needs: {surveillance: {cameras: 18, retention_days: 30}}
    - say: "这家录完了，下一位客户：也是监控，5个"
      intent: surveillance
      needs: {surveillance: {cameras: 5}}
    - say: "存一周"
      intent: surveillance
      needs: {surveillance: {cameras: 5, retention_days: 7}}
- name: another-customer
  turns:
    - say: "王总那边电信专线要换，每月5200"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 5200}}
    - say: "王总的到此为止。换个客户，李姐的美甲店想换宽带"
      intent: broadband
      needs: {broadband: {}}
    - say: "她用的移动"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
- name: next-month-not-next-customer
  turns:
    - say: "客户要做办公网络，41人"
      intent: office
      needs: {office: {users: 41}}
    - say: "我等会还得赶去下一个客户那儿，快点哈，这家面积460平"
      intent: office
      needs: {office: {users: 41, area_m2: 460}}
- name: off-topic
  turns:
    - say: "直播要装网，5间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5}}
    - say: "顺便帮我想个8岁小孩的生日祝福语"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5}}
      route: out_of_scope
    - say: "我自己手机想换个59块30G的套餐有吗"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5}}
      route: out_of_scope
    - say: "好吧说正事，10台设备"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5, devices: 10}}
- name: smalltalk-then-person
  turns:
    - say: "办公室无线覆盖，23人"
      intent: office
      needs: {office: {users: 23}}
    - say: "跟我聊的是真人还是机器人呀"
      intent: office
      needs: {office: {users: 23}}
      route: smalltalk
    - say: "打字太累，叫个活人来跟我对接"
      intent: office
      needs: {office: {users: 23}}
      route: action
- name: linking-mid-need
  turns:
    - say: "厂区要装26个监控"
      intent: surveillance
      needs: {surveillance: {cameras: 26}}
    - say: "还有，苏州厂和昆山厂的内网想打通，互相能访问服务器"
      intent: surveillance
      needs: {surveillance: {cameras: 26}}
    - say: "监控录像存两个月"
      intent: surveillance
      needs: {surveillance: {cameras: 26, retention_days: 60}}
- name: linking-first
  turns:
    - say: "想让分公司的电脑直接进总部局域网，两头连成一张网"
      intent: null
      needs: {}
    - say: "另外总部上外网的联通宽带也要换"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
