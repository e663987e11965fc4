# Model-written and model-labelled.
- name: live-partitioned-floor
  turns:
    - say: "二楼整层拿来做直播，隔出来七间，另外两间当库房不算"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7}}
    - say: "架起来往外推的手机有十一部，还有三部只看弹幕不推流"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 11}}
    - say: "老板就肯掏两千六一个月"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 11, budget: 2600}}
- name: live-anchors-and-fans
  turns:
    - say: "卖女装的直播要配网，8个主播轮班，粉丝30万，播的房间就3个"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "一天播14个小时，同时在线两千来人，推流电脑3台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 3}}
    - say: "一个月流水80万，花在网上的钱控制在1700以内"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 3, budget: 1700}}
- name: live-recount
  turns:
    - say: "茶叶直播要上网络，5间房9台机器"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5, devices: 9}}
    - say: "刚上去转了一圈，机器是11台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5, devices: 11}}
    - say: "房间我多报了一间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 11}}
- name: live-slip
  turns:
    - say: "直播间有六个，啊呸，八个，都得通网"
      intent: live_streaming
      needs: {live_streaming: {rooms: 8}}
    - say: "设备12台吧，等下我瞅瞅，14台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 8, devices: 14}}
    - say: "画质4K，唉没必要，1080就得了"
      intent: live_streaming
      needs: {live_streaming: {rooms: 8, devices: 14, resolution: 1080p}}
- name: live-uneven-rooms
  turns:
    - say: "珠宝直播基地要网，大直播间2个小直播间5个"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7}}
    - say: "大的每间摆3台，小的每间1台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 7, devices: 11}}
- name: live-budget-per-room
  turns:
    - say: "我这儿有4个直播间等着装网"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4}}
    - say: "一间配仨手机"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 12}}
    - say: "钱的话按一间一个月450来准备"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 12, budget: 1800}}
- name: live-doubling
  turns:
    - say: "直播推流老掉帧想重新弄网，两间屋，五台设备"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 5}}
    - say: "设备数量翻一倍"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 10}}
    - say: "隔壁那间也盘下来了，一起算上"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 10}}
- name: live-late-answers
  turns:
    - say: "想给带货直播单独弄个网"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "先说钱吧，每月顶天一千二"
      intent: live_streaming
      needs: {live_streaming: {budget: 1200}}
    - say: "2K画质，机器6台，屋子是两间"
      intent: live_streaming
      needs: {live_streaming: {budget: 1200, resolution: 2k, devices: 6, rooms: 2}}
- name: live-dictation
  turns:
    - say: "直播的客户四个房间七台手机高清一个月两千三以内"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 7, resolution: 1080p, budget: 2300}}
    - say: "手机再添三台预算再给加五百"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 10, resolution: 1080p, budget: 2800}}
- name: live-phone-models
  turns:
    - say: "做直播要网，推流用的是3台iPhone 15和2台小米14"
      intent: live_streaming
      needs: {live_streaming: {devices: 5}}
    - say: "1080P 60帧，在A座806和807两个房间播"
      intent: live_streaming
      needs: {live_streaming: {devices: 5, resolution: 1080p, rooms: 2}}
- name: live-transposed
  turns:
    - say: "直播网络，6个直播间，3台设备"
      intent: live_streaming
      needs: {live_streaming: {rooms: 6, devices: 3}}
    - say: "这俩数我写反了"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6}}
- name: live-uplift
  turns:
    - say: "直播间现在那根线才100兆，带不动，起码得500兆"
      intent: live_streaming
      needs: {live_streaming: {current_mbps: 100, wanted_mbps: 500}}
    - say: "那根是移动给装的，每个月扣我一百八"
      intent: live_streaming
      needs: {live_streaming: {current_mbps: 100, wanted_mbps: 500, carrier: mobile, current_fee: 180}}
- name: live-retired-devices
  turns:
    - say: "游戏直播工作室配网，16台电脑同时推"
      intent: live_streaming
      needs: {live_streaming: {devices: 16}}
    - say: "有4台卖掉了，别算进去"
      intent: live_streaming
      needs: {live_streaming: {devices: 12}}
    - say: "半年的网费准备了两万一"
      intent: live_streaming
      needs: {live_streaming: {devices: 12, budget: 3500}}
- name: leased-bleeding
  turns:
    - say: "专线想挪个窝，现在每年要给联通上供五万四"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 4500}}
    - say: "口子开到三百兆"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 4500, wanted_mbps: 300}}
    - say: "还得再熬七个月才能解约"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 4500, wanted_mbps: 300, contract_months_left: 7}}
- name: leased-three-year-total
  turns:
    - say: "手上这条电信专线打算换，当初三年一共付了十万八"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3000}}
    - say: "三年的约已经走完26个月了"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3000, contract_months_left: 10}}
- name: leased-ip-purposes
  turns:
    - say: "机房要上一条200M的互联网专线"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200}}
    - say: "固定IP官网占一个，邮件服务器占一个，ERP占两个"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200, static_ips: 4}}
    - say: "再多留俩备用"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200, static_ips: 6}}
- name: leased-ip-address
  turns:
    - say: "移动的专线想换，网关是192.168.10.1，电路编号20230418"
      intent: leased_line
      needs: {leased_line: {carrier: mobile}}
    - say: "跑的是80兆，延迟40毫秒，丢包5%，新的要150兆"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_mbps: 80, wanted_mbps: 150}}
    - say: "公网固定地址给5个，80和443端口要能用"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_mbps: 80, wanted_mbps: 150, static_ips: 5}}
- name: leased-discounted-fee
  turns:
    - say: "客户有条联通专线考虑转网"
      intent: leased_line
      needs: {leased_line: {carrier: unicom}}
    - say: "标价6000，打完折实际每月付4200"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 4200}}
    - say: "我们得做到3500以下他才肯签，这是他的月预算"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 4200, budget: 3500}}
- name: leased-triple
  turns:
    - say: "专线不够用想换，眼下是60兆"
      intent: leased_line
      needs: {leased_line: {current_mbps: 60}}
    - say: "新的要现在的三倍"
      intent: leased_line
      needs: {leased_line: {current_mbps: 60, wanted_mbps: 180}}
    - say: "每个月发票开的是2750"
      intent: leased_line
      needs: {leased_line: {current_mbps: 60, wanted_mbps: 180, current_fee: 2750}}
- name: leased-same-speed
  turns:
    - say: "电信100M的专线在用，嫌贵想换"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100}}
    - say: "速率不用动，平移过来就行"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 100}}
    - say: "仨月结一回账，一回九千九"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 100, current_fee: 3300}}
- name: leased-period-fixed
  turns:
    - say: "想把广电的专线换了，现在交18000"
      intent: leased_line
      needs: {leased_line: {carrier: broadnet, current_fee: 18000}}
    - say: "那是一整年的"
      intent: leased_line
      needs: {leased_line: {carrier: broadnet, current_fee: 1500}}
- name: leased-penalty
  turns:
    - say: "移动专线转过来，要120兆"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 120}}
    - say: "押金交过5000，初装费2000，月租是3100"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 120, current_fee: 3100}}
    - say: "提前走要赔8000，离到期还差五个月"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, wanted_mbps: 120, current_fee: 3100, contract_months_left: 5}}
- name: leased-deadline-and-term
  turns:
    - say: "打算把联通专线换成你们的"
      intent: leased_line
      needs: {leased_line: {carrier: unicom}}
    - say: "新线20天内得通，老合同还压着九个月"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, contract_months_left: 9}}
    - say: "带宽两个G"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, contract_months_left: 9, wanted_mbps: 2000}}
- name: leased-dictation
  turns:
    - say: "专线电信的现在五十兆月租两千四想上两百兆还剩八个月固定IP三个"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 50, current_fee: 2400, wanted_mbps: 200, contract_months_left: 8, static_ips: 3}}
    - say: "翻了下账单两千六"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 50, current_fee: 2600, wanted_mbps: 200, contract_months_left: 8, static_ips: 3}}
- name: leased-formal-numerals
  turns:
    - say: "联通专线准备更换，原合同上写的年费是人民币肆万捌仟元整"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 4000}}
    - say: "服务期24个月，已履行19个月"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, current_fee: 4000, contract_months_left: 5}}
- name: leased-speed-wavering
  turns:
    - say: "专线给我报个100兆的，嗯100怕是不够，200吧"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200}}
    - say: "现在是移动，哦移动是手机，线是电信的"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200, carrier: telecom}}
- name: leased-two-bill-items
  turns:
    - say: "电信专线想换一家做"
      intent: leased_line
      needs: {leased_line: {carrier: telecom}}
    - say: "现在每月线路费2800，IP费另收400，加一块儿就是全部费用"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3200}}
    - say: "上个礼拜合同刚走完"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3200, contract_months_left: 0}}
- name: broadband-every-two-months
  turns:
    - say: "理发店的移动宽带不想用了，换一条"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "两个月缴一次，一次三百"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_fee: 150}}
    - say: "来个五百的速度就行，500兆"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_fee: 150, wanted_mbps: 500}}
- name: broadband-speed-test
  turns:
    - say: "店里宽带要换，办的是300兆，晚上测速只有40"
      intent: broadband
      needs: {broadband: {current_mbps: 300}}
    - say: "这回一步到位上千兆"
      intent: broadband
      needs: {broadband: {current_mbps: 300, wanted_mbps: 1000}}
    - say: "联通的，用了6年了，一个月169"
      intent: broadband
      needs: {broadband: {current_mbps: 300, wanted_mbps: 1000, carrier: unicom, current_fee: 169}}
- name: broadband-per-branch
  turns:
    - say: "六家药房的宽带统一换掉，都是电信的"
      intent: broadband
      needs: {broadband: {sites: 6, carrier: telecom}}
    - say: "现在单店每月130"
      intent: broadband
      needs: {broadband: {sites: 6, carrier: telecom, current_fee: 780}}
    - say: "每个店给200兆"
      intent: broadband
      needs: {broadband: {sites: 6, carrier: telecom, current_fee: 780, wanted_mbps: 200}}
- name: broadband-per-branch-year
  turns:
    - say: "三个网点的广电宽带想一块换"
      intent: broadband
      needs: {broadband: {sites: 3, carrier: broadnet}}
    - say: "一个点一年交1440"
      intent: broadband
      needs: {broadband: {sites: 3, carrier: broadnet, current_fee: 360}}
    - say: "预算是每个点每月100"
      intent: broadband
      needs: {broadband: {sites: 3, carrier: broadnet, current_fee: 360, budget: 300}}
- name: broadband-price-rise
  turns:
    - say: "联通宽带涨价了想换，原先每月99，现在涨到149"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_fee: 149}}
    - say: "我心理价位一百一"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_fee: 149, budget: 110}}
- name: broadband-downsizing
  turns:
    - say: "公司那条千兆宽带太浪费，换条300兆的"
      intent: broadband
      needs: {broadband: {current_mbps: 1000, wanted_mbps: 300}}
    - say: "总共就七八号人上网"
      intent: broadband
      needs: {broadband: {current_mbps: 1000, wanted_mbps: 300, users: 8}}
    - say: "电信那边还绑着一年零两个月"
      intent: broadband
      needs: {broadband: {current_mbps: 1000, wanted_mbps: 300, users: 8, carrier: telecom, contract_months_left: 14}}
- name: broadband-just-renewed
  turns:
    - say: "移动的商务宽带想换走"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "麻烦的是四个月前刚续了一年"
      intent: broadband
      needs: {broadband: {carrier: mobile, contract_months_left: 8}}
    - say: "续的时候一把交了2280，管一年"
      intent: broadband
      needs: {broadband: {carrier: mobile, contract_months_left: 8, current_fee: 190}}
- name: broadband-reverse-order
  turns:
    - say: "饭馆想换个宽带"
      intent: broadband
      needs: {broadband: {}}
    - say: "合约的话还有小半年，具体是5个月"
      intent: broadband
      needs: {broadband: {contract_months_left: 5}}
    - say: "每月一百三十八"
      intent: broadband
      needs: {broadband: {contract_months_left: 5, current_fee: 138}}
    - say: "哦你前面问的，广电，要四百兆"
      intent: broadband
      needs: {broadband: {contract_months_left: 5, current_fee: 138, carrier: broadnet, wanted_mbps: 400}}
- name: broadband-missing-zero
  turns:
    - say: "电信宽带换掉，新的要50兆"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 50}}
    - say: "少敲了个0，500"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 500}}
- name: broadband-shop-name
  turns:
    - say: "85度C旁边那家7天酒店要换宽带，打了三回10086都没人来修，移动的"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "58间客房，带宽想要1000M，现在月付四百二"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 1000, current_fee: 420}}
- name: broadband-cheaper-by
  turns:
    - say: "想换宽带，联通每月收我260"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_fee: 260}}
    - say: "预算就是比现在少60"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_fee: 260, budget: 200}}
- name: broadband-sites-closed
  turns:
    - say: "我们九家洗衣店都要换宽带"
      intent: broadband
      needs: {broadband: {sites: 9}}
    - say: "有两家月底关门，刨掉"
      intent: broadband
      needs: {broadband: {sites: 7}}
    - say: "速率一两百兆都行"
      intent: broadband
      needs: {broadband: {sites: 7, wanted_mbps: 200}}
- name: office-heads
  turns:
    - say: "办公室的网得重新布，花名册上85人，常年在外面跑的不用网，坐班用网的52个"
      intent: office
      needs: {office: {users: 52}}
    - say: "租约上写的是640个平方，租金一平95"
      intent: office
      needs: {office: {users: 52, area_m2: 640}}
- name: office-length-width
  turns:
    - say: "新办公室要铺无线，二十六口人"
      intent: office
      needs: {office: {users: 26}}
    - say: "屋子长30米宽12米"
      intent: office
      needs: {office: {users: 26, area_m2: 360}}
    - say: "每周跟客户连两三次腾讯会议，都开摄像头的"
      intent: office
      needs: {office: {users: 26, area_m2: 360, video_meetings: true}}
- name: office-floors
  turns:
    - say: "写字楼里17到19层都是我们的，办公网要整体做"
      intent: office
      needs: {office: {}}
    - say: "三层，一层450平，一层坐40人"
      intent: office
      needs: {office: {area_m2: 1350, users: 120}}
- name: office-joiners-leavers
  turns:
    - say: "给公司做办公WiFi，目前44人"
      intent: office
      needs: {office: {users: 44}}
    - say: "走了3个又来了8个"
      intent: office
      needs: {office: {users: 49}}
    - say: "还有6个实习生也得算上"
      intent: office
      needs: {office: {users: 55}}
- name: office-area-only
  turns:
    - say: "办公网络，38人，420平，月预算1500"
      intent: office
      needs: {office: {users: 38, area_m2: 420, budget: 1500}}
    - say: "人数没毛病，面积少说了80平"
      intent: office
      needs: {office: {users: 38, area_m2: 500, budget: 1500}}
    - say: "预算砍一半"
      intent: office
      needs: {office: {users: 38, area_m2: 500, budget: 750}}
- name: office-budget-per-head
  turns:
    - say: "六十个同事的办公网络需要改造"
      intent: office
      needs: {office: {users: 60}}
    - say: "公司批的标准是每人每月25块"
      intent: office
      needs: {office: {users: 60, budget: 1500}}
- name: office-gear
  turns:
    - say: "办公室想换成WiFi6，现在2个路由器1台24口交换机，33个人抢网"
      intent: office
      needs: {office: {users: 33}}
    - say: "层高3米2，面积两百八"
      intent: office
      needs: {office: {users: 33, area_m2: 280}}
- name: office-dictation
  turns:
    - say: "办公网七十个人不到七十六十五个人八百平要开视频会一年预算三万"
      intent: office
      needs: {office: {users: 65, area_m2: 800, video_meetings: true, budget: 2500}}
    - say: "财务只批下来两万四一年"
      intent: office
      needs: {office: {users: 65, area_m2: 800, video_meetings: true, budget: 2000}}
- name: office-bare-pair
  turns:
    - say: "想做员工办公用的无线网"
      intent: office
      needs: {office: {}}
    - say: "地方有530平，人嘛四十出头，就42"
      intent: office
      needs: {office: {area_m2: 530, users: 42}}
    - say: "九百块一个月封顶，视频会从来不开"
      intent: office
      needs: {office: {area_m2: 530, users: 42, budget: 900, video_meetings: false}}
- name: camera-by-position
  turns:
    - say: "小超市装监控，前门后门各一个，收银台俩，货架区五个"
      intent: surveillance
      needs: {surveillance: {cameras: 9}}
    - say: "能往回倒二十天就行"
      intent: surveillance
      needs: {surveillance: {cameras: 9, retention_days: 20}}
    - say: "收银台少装一个"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 20}}
- name: camera-floors-and-lobby
  turns:
    - say: "宾馆要上监控，5层楼每层4个，大堂再来3个"
      intent: surveillance
      needs: {surveillance: {cameras: 23}}
    - say: "派出所要求录像留够一个季度"
      intent: surveillance
      needs: {surveillance: {cameras: 23, retention_days: 90}}
- name: camera-hours
  turns:
    - say: "停车棚想安监控，6个头"
      intent: surveillance
      needs: {surveillance: {cameras: 6}}
    - say: "录像72小时一覆盖就够"
      intent: surveillance
      needs: {surveillance: {cameras: 6, retention_days: 3}}
    - say: "物业说太短，得两个礼拜"
      intent: surveillance
      needs: {surveillance: {cameras: 6, retention_days: 14}}
- name: camera-pixels-and-money
  turns:
    - say: "养殖场装监控，3000头猪，12栋猪舍，一栋挂2个摄像头"
      intent: surveillance
      needs: {surveillance: {cameras: 24}}
    - say: "400万的，一个月出400"
      intent: surveillance
      needs: {surveillance: {cameras: 24, resolution: 2k, budget: 400}}
    - say: "存一个半月"
      intent: surveillance
      needs: {surveillance: {cameras: 24, resolution: 2k, budget: 400, retention_days: 45}}
- name: camera-retention-current-wanted
  turns:
    - say: "车间监控要上云，18路，现在硬盘只能存5天，想存到40天"
      intent: surveillance
      needs: {surveillance: {cameras: 18, retention_days: 40}}
    - say: "原来200万的看不清脸，这次要800万"
      intent: surveillance
      needs: {surveillance: {cameras: 18, retention_days: 40, resolution: 4k}}
- name: camera-per-lane-budget
  turns:
    - say: "快递站监控，布14个点位"
      intent: surveillance
      needs: {surveillance: {cameras: 14}}
    - say: "一路一个月最多给20块"
      intent: surveillance
      needs: {surveillance: {cameras: 14, budget: 280}}
    - say: "回放保留十天，嗯十天短了点，二十五天"
      intent: surveillance
      needs: {surveillance: {cameras: 14, budget: 280, retention_days: 25}}
- name: camera-per-shop-revised
  turns:
    - say: "四家水果店装监控，一家6个"
      intent: surveillance
      needs: {surveillance: {sites: 4, cameras: 24}}
    - say: "每家5个就够了"
      intent: surveillance
      needs: {surveillance: {sites: 4, cameras: 20}}
    - say: "店是五家，每家还是5个"
      intent: surveillance
      needs: {surveillance: {sites: 5, cameras: 25}}
- name: camera-specs
  turns:
    - say: "仓库装监控，要夜视30米、4毫米镜头、IP67防水的，来11个"
      intent: surveillance
      needs: {surveillance: {cameras: 11}}
    - say: "24小时不间断录，保存满一年"
      intent: surveillance
      needs: {surveillance: {cameras: 11, retention_days: 365}}
    - say: "一年经费九千"
      intent: surveillance
      needs: {surveillance: {cameras: 11, retention_days: 365, budget: 750}}
- name: camera-echo-correction
  turns:
    - say: "诊所安四个摄像头，录像放三十天"
      intent: surveillance
      needs: {surveillance: {cameras: 4, retention_days: 30}}
    - say: "十个，语音把十听成四了"
      intent: surveillance
      needs: {surveillance: {cameras: 10, retention_days: 30}}
    - say: "天数在这基础上再延半个月"
      intent: surveillance
      needs: {surveillance: {cameras: 10, retention_days: 45}}
