# Model-written and model-labelled.
- name: orchard-stream
  turns:
    - say: "我家卖脐橙的，想在屋头开直播，网不得行"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "就一间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 1}}
      route: sales
    - say: "手机两部，一个月顶多出三百块"
      intent: live_streaming
      needs: {live_streaming: {rooms: 1, devices: 2, budget: 300}}
- name: rep-stream-terse
  turns:
    - say: "直播 4间 9台 急"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 9}}
    - say: "9改7 设备"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 7}}
    - say: "高清 预算1.5k"
      intent: live_streaming
      needs: {live_streaming: {rooms: 4, devices: 7, resolution: 1080p, budget: 1500}}
- name: seafood-stream
  turns:
    - say: "海鲜档口直拨带货 网老是卡 3个直播间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "一间摆两部手机"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 6}}
    - say: "我儿子那还有一部也要播 加上"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 7}}
    - say: "是先装后给钱还是先交钱"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 7}}
- name: factory-stream
  turns:
    - say: "我是厂里信息科的。销售部要做工厂直播，让我申请一条直播专用的宽带。"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "规划直播间2间，编码器共4台，输出1080P。"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 4, resolution: 1080p}}
    - say: "批下来的费用是半年9000元。"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 4, resolution: 1080p, budget: 1500}}
- name: stream-wechat
  turns:
    - say: "[微信] 芳姐：小刘 我那直播间又卡了 想换你们的网\n芳姐：现在三个间 八台手机\n芳姐：周五下午2点以后我在店里"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 8}}
    - say: "画质她不懂 说不上来"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 8}}
    - say: "钱的事她说见面再谈"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, devices: 8}}
- name: stream-what-if
  turns:
    - say: "卖窗帘的 两间屋直播 4台手机"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 4}}
    - say: "旺季要是加到八台 带得动不"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 4}}
    - say: "那行 直接按八台配"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 8}}
- name: stream-cantonese
  turns:
    - say: "我哋間舖想搞直播帶貨，有兩間直播室"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2}}
    - say: "總共六部手機，畫質要高清"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 6, resolution: 1080p}}
    - say: "預算每個月一千蚊左右"
      intent: live_streaming
      needs: {live_streaming: {rooms: 2, devices: 6, resolution: 1080p, budget: 1000}}
- name: stream-double12
  turns:
    - say: "双12要开播 直播的网还没着落 铺子在2楼205"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "直播间弄个两三间"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3}}
    - say: "每月一千到一千八都能接受"
      intent: live_streaming
      needs: {live_streaming: {rooms: 3, budget: 1800}}
- name: stream-mixed
  turns:
    - say: "客户做TikTok live streaming，5个room"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5}}
    - say: "直播用的产品都有哪几款 各是啥价"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5}}
    - say: "devices一共12台"
      intent: live_streaming
      needs: {live_streaming: {rooms: 5, devices: 12}}
- name: it-line-formal
  turns:
    - say: "我司现有电信互联网专线一条，速率100Mbps，拟更换运营商并扩容至300Mbps。"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 300}}
    - say: "现行资费为每年7.2万元，合同剩余期限5个月。"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 300, current_fee: 6000, contract_months_left: 5}}
    - say: "需固定公网IPv4地址8个。"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 300, current_fee: 6000, contract_months_left: 5, static_ips: 8}}
    - say: "SLA能否承诺99.9%？"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_mbps: 100, wanted_mbps: 300, current_fee: 6000, contract_months_left: 5, static_ips: 8}}
- name: rep-line-terse
  turns:
    - say: "专线 转网"
      intent: leased_line
      needs: {leased_line: {}}
    - say: "联通 100"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 100}}
    - say: "3500，还剩半年"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 100, current_fee: 3500, contract_months_left: 6}}
    - say: "固定IP 不需要"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 100, current_fee: 3500, contract_months_left: 6, static_ips: 0}}
- name: it-line-ticket
  turns:
    - say: "工单号20240517\n单位：恒达注塑二厂\n事项：专线更换\n原运营商：移动\n原带宽：50M\n目标带宽：200M\n联系人分机：8016"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_mbps: 50, wanted_mbps: 200}}
    - say: "查了下账 每个季度付8400"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_mbps: 50, wanted_mbps: 200, current_fee: 2800}}
    - say: "割接只能安排在凌晨1点到4点 你们能配合吗"
      intent: leased_line
      needs: {leased_line: {carrier: mobile, current_mbps: 50, wanted_mbps: 200, current_fee: 2800}}
- name: it-line-fix
  turns:
    - say: "厂里要上专线，带宽200兆，固定IP 3个"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200, static_ips: 3}}
    - say: "IP要6个，3个不够分"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 200, static_ips: 6}}
    - say: "带宽别按200了，按150报"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 150, static_ips: 6}}
- name: line-driving
  turns:
    - say: "我开车呢长话短说纸箱厂专线现在用电信的一个月三千二想换一百兆的"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3200, wanted_mbps: 100}}
    - say: "合同签的两年才用了半年"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3200, wanted_mbps: 100, contract_months_left: 18}}
    - say: "固定IP得有一个"
      intent: leased_line
      needs: {leased_line: {carrier: telecom, current_fee: 3200, wanted_mbps: 100, contract_months_left: 18, static_ips: 1}}
- name: line-greenfield
  turns:
    - say: "二期厂区从来没接过网，准备直接上专线，1G"
      intent: leased_line
      needs: {leased_line: {carrier: none, wanted_mbps: 1000}}
    - say: "希望45天之内交付"
      intent: leased_line
      needs: {leased_line: {carrier: none, wanted_mbps: 1000}}
    - say: "固定地址先申请十二个IP"
      intent: leased_line
      needs: {leased_line: {carrier: none, wanted_mbps: 1000, static_ips: 12}}
- name: line-negation
  turns:
    - say: "不是要宽带，我们要的是专线，目前用联通"
      intent: leased_line
      needs: {leased_line: {carrier: unicom}}
    - say: "带宽100兆，资费属于商业机密不便告知"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 100}}
    - say: "合同得找采购翻，我这查不到"
      intent: leased_line
      needs: {leased_line: {carrier: unicom, wanted_mbps: 100}}
- name: line-english-it
  turns:
    - say: "Plant IT here. Looking for a dedicated internet line, 300M, with five static IPs."
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300, static_ips: 5}}
    - say: "Currently with China Mobile, 48000 yuan a year"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300, static_ips: 5, carrier: mobile, current_fee: 4000}}
    - say: "How much would it be if we went for 500M?"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300, static_ips: 5, carrier: mobile, current_fee: 4000}}
    - say: "four months left on the contract"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 300, static_ips: 5, carrier: mobile, current_fee: 4000, contract_months_left: 4}}
- name: line-price-claim
  turns:
    - say: "客户问专线 要50兆"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 50}}
    - say: "我咋记得50兆专线才六百块一个月 对不"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 50}}
    - say: "先付30%尾款验收后结 这样可以吗"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 50}}
- name: bb-noodle
  turns:
    - say: "俺面馆那个宽带是移动的，三天两头断，不想用了，换你们的"
      intent: broadband
      needs: {broadband: {carrier: mobile}}
    - say: "一年交960，快到了，下个月就到期"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_fee: 80, contract_months_left: 1}}
    - say: "弄个二百兆的就中"
      intent: broadband
      needs: {broadband: {carrier: mobile, current_fee: 80, contract_months_left: 1, wanted_mbps: 200}}
- name: bb-mahjong
  turns:
    - say: "棋牌室换宽带"
      intent: broadband
      needs: {broadband: {}}
    - say: "广电"
      intent: broadband
      needs: {broadband: {carrier: broadnet}}
      route: sales
    - say: "九十九"
      intent: broadband
      needs: {broadband: {carrier: broadnet, current_fee: 99}}
    - say: "网速给我整500兆的"
      intent: broadband
      needs: {broadband: {carrier: broadnet, current_fee: 99, wanted_mbps: 500}}
- name: bb-print
  turns:
    - say: "打印店，宽带现在才50兆，传个图纸半天，想换300兆"
      intent: broadband
      needs: {broadband: {current_mbps: 50, wanted_mbps: 300}}
    - say: "用的电信，哦不对，是联通"
      intent: broadband
      needs: {broadband: {current_mbps: 50, wanted_mbps: 300, carrier: unicom}}
    - say: "合同早八百年就到期了"
      intent: broadband
      needs: {broadband: {current_mbps: 50, wanted_mbps: 300, carrier: unicom, contract_months_left: 0}}
- name: bb-three-shops
  turns:
    - say: "我有三个水果店，宽带想一块儿换了，都是电信的"
      intent: broadband
      needs: {broadband: {sites: 3, carrier: telecom}}
    - say: "三个店合起来一年五千四"
      intent: broadband
      needs: {broadband: {sites: 3, carrier: telecom, current_fee: 450}}
    - say: "还有一个店忘了说，一共四个店，都装300兆"
      intent: broadband
      needs: {broadband: {sites: 4, carrier: telecom, current_fee: 450, wanted_mbps: 300}}
- name: bb-new-hardware
  turns:
    - say: "五金店下礼拜开张，还没拉过网线，装个宽带啥价"
      intent: broadband
      needs: {broadband: {carrier: none}}
    - say: "一百兆够了"
      intent: broadband
      needs: {broadband: {carrier: none, wanted_mbps: 100}}
    - say: "能一个月一个月交不，我不想一下交一年"
      intent: broadband
      needs: {broadband: {carrier: none, wanted_mbps: 100}}
- name: bb-rep-note
  turns:
    - say: "城关镇 好运来宾馆 宽带策反 现用联通200M/月付260/剩3个月"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_mbps: 200, current_fee: 260, contract_months_left: 3}}
    - say: "目标千兆"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_mbps: 200, current_fee: 260, contract_months_left: 3, wanted_mbps: 1000}}
    - say: "老板电话15800002468 明早9点回访"
      intent: broadband
      needs: {broadband: {carrier: unicom, current_mbps: 200, current_fee: 260, contract_months_left: 3, wanted_mbps: 1000}}
- name: bb-objection
  turns:
    - say: "母婴店想把移动宽带换成你们的500兆"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500}}
    - say: "换的那天会不会断网 收银可不能停"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500}}
    - say: "那我要是只装200兆呢"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500}}
    - say: "现在一个月是交138"
      intent: broadband
      needs: {broadband: {carrier: mobile, wanted_mbps: 500, current_fee: 138}}
- name: bb-traditional
  turns:
    - say: "小吃店的寬頻想換一家，現在是電信的"
      intent: broadband
      needs: {broadband: {carrier: telecom}}
    - say: "想要５００兆，店裡６個人會用"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 500, users: 6}}
    - say: "沒有綁約"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 500, users: 6, contract_months_left: 0}}
- name: office-factory
  turns:
    - say: "厂办公楼的员工无线网要改造，共3层，每层400平米"
      intent: office
      needs: {office: {area_m2: 1200}}
    - say: "一层20人，二层35人，三层15人"
      intent: office
      needs: {office: {area_m2: 1200, users: 70}}
    - say: "每周都要跟总部开视频会议"
      intent: office
      needs: {office: {area_m2: 1200, users: 70, video_meetings: true}}
- name: office-terse
  turns:
    - say: "办公网 25人 300平"
      intent: office
      needs: {office: {users: 25, area_m2: 300}}
    - say: "人数错了 52"
      intent: office
      needs: {office: {users: 52, area_m2: 300}}
    - say: "无视频会议 预算900"
      intent: office
      needs: {office: {users: 52, area_m2: 300, video_meetings: false, budget: 900}}
- name: office-bare
  turns:
    - say: "我们代账公司想把员工上班用的wifi好好弄弄"
      intent: office
      needs: {office: {}}
    - say: "一百八十平"
      intent: office
      needs: {office: {area_m2: 180}}
    - say: "人嘛，十几个"
      intent: office
      needs: {office: {area_m2: 180, users: 19}}
- name: office-subtract
  turns:
    - say: "行政楼办公网络升级，使用人数90"
      intent: office
      needs: {office: {users: 90}}
    - say: "有12个人调去分厂了，从里面扣掉"
      intent: office
      needs: {office: {users: 78}}
    - say: "费用上限是每季度6000，面积约1000㎡"
      intent: office
      needs: {office: {users: 78, budget: 2000, area_m2: 1000}}
- name: office-dictated
  turns:
    - say: "那个啥保险代理点监控人家已经有了不用管就是办公室的无线网要弄二十二个人"
      intent: office
      needs: {office: {users: 22}}
    - say: "地方二百四十平方不开视频会议"
      intent: office
      needs: {office: {users: 22, area_m2: 240, video_meetings: false}}
    - say: "哎又说要开的每天早会都是视频"
      intent: office
      needs: {office: {users: 22, area_m2: 240, video_meetings: true}}
- name: office-ap
  turns:
    - say: "A栋501办公室要布网，工位38个"
      intent: office
      needs: {office: {users: 38}}
    - say: "我们原有一台华为S5700交换机，还能接着用吗"
      intent: office
      needs: {office: {users: 38}}
    - say: "面积等我量完告诉你"
      intent: office
      needs: {office: {users: 38}}
    - say: "量好了，436平"
      intent: office
      needs: {office: {users: 38, area_m2: 436}}
- name: office-english
  turns:
    - say: "small office network pls, 14 people"
      intent: office
      needs: {office: {users: 14}}
    - say: "no idea about the size. we don't do video calls"
      intent: office
      needs: {office: {users: 14, video_meetings: false}}
    - say: "budget is around 6000 a year"
      intent: office
      needs: {office: {users: 14, video_meetings: false, budget: 500}}
- name: cam-grocery
  turns:
    - say: "小卖部老丢烟，想安个监控瞅着点"
      intent: surveillance
      needs: {surveillance: {}}
    - say: "仨"
      intent: surveillance
      needs: {surveillance: {cameras: 3}}
    - say: "能倒回去看十天的就行"
      intent: surveillance
      needs: {surveillance: {cameras: 3, retention_days: 10}}
- name: cam-plant
  turns:
    - say: "车间视频监控改造：冲压车间12路，装配车间18路，成品库6路"
      intent: surveillance
      needs: {surveillance: {cameras: 36}}
    - say: "客户验厂要求录像保存半年，按180天算，分辨率400万像素"
      intent: surveillance
      needs: {surveillance: {cameras: 36, retention_days: 180, resolution: 2k}}
    - say: "年度预算3万6"
      intent: surveillance
      needs: {surveillance: {cameras: 36, retention_days: 180, resolution: 2k, budget: 3000}}
- name: cam-typo
  turns:
    - say: "鱼塘边上装摄相头 要6个"
      intent: surveillance
      needs: {surveillance: {cameras: 6}}
    - say: "8个 不是6个 录象存一礼拜"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 7}}
    - say: "晚上黑灯瞎火的照得清不"
      intent: surveillance
      needs: {surveillance: {cameras: 8, retention_days: 7}}
- name: cam-depots
  turns:
    - say: "快递驿站4个点 每点3个摄像头"
      intent: surveillance
      needs: {surveillance: {sites: 4, cameras: 12}}
    - say: "每个点再加1个"
      intent: surveillance
      needs: {surveillance: {sites: 4, cameras: 16}}
    - say: "存仨月 1080p"
      intent: surveillance
      needs: {surveillance: {sites: 4, cameras: 16, retention_days: 90, resolution: 1080p}}
- name: cam-gold
  turns:
    - say: "金店装监控，七八个探头，要800万像素的"
      intent: surveillance
      needs: {surveillance: {cameras: 8, resolution: 4k}}
    - say: "派出所让存一年"
      intent: surveillance
      needs: {surveillance: {cameras: 8, resolution: 4k, retention_days: 365}}
    - say: "花多少钱心里还没数"
      intent: surveillance
      needs: {surveillance: {cameras: 8, resolution: 4k, retention_days: 365}}
- name: cam-distractor
  turns:
    - say: "318国道边的加油站要上监控 10月20号安全检查前装完"
      intent: surveillance
      needs: {surveillance: {}}
    - say: "11个摄像头 存30天"
      intent: surveillance
      needs: {surveillance: {cameras: 11, retention_days: 30}}
    - say: "比方说装20个的话有优惠没"
      intent: surveillance
      needs: {surveillance: {cameras: 11, retention_days: 30}}
- name: switch-shop
  turns:
    - say: "超市的联通宽带我想换了"
      intent: broadband
      needs: {broadband: {carrier: unicom}}
    - say: "还有个事，货架那边想装5个摄像头"
      intent: surveillance
      needs: {broadband: {carrier: unicom}, surveillance: {cameras: 5}}
    - say: "刚才那个宽带，给我按300兆算"
      intent: broadband
      needs: {broadband: {carrier: unicom, wanted_mbps: 300}, surveillance: {cameras: 5}}
    - say: "摄像头再加俩"
      intent: surveillance
      needs: {broadband: {carrier: unicom, wanted_mbps: 300}, surveillance: {cameras: 7}}
- name: switch-plant
  turns:
    - say: "厂区要装40个摄像头"
      intent: surveillance
      needs: {surveillance: {cameras: 40}}
    - say: "第二项，办公网络，110人"
      intent: office
      needs: {surveillance: {cameras: 40}, office: {users: 110}}
    - say: "第三项，互联网专线200M"
      intent: leased_line
      needs: {surveillance: {cameras: 40}, office: {users: 110}, leased_line: {wanted_mbps: 200}}
    - say: "专线这项领导没批，撤掉"
      intent: office
      needs: {surveillance: {cameras: 40}, office: {users: 110}}
- name: several-rep
  turns:
    - say: "一客户俩需求 专线100M电信转 监控20路存15天"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100, carrier: telecom}, surveillance: {cameras: 20, retention_days: 15}}
    - say: "监控改24路 专线现月租3k"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100, carrier: telecom, current_fee: 3000}, surveillance: {cameras: 24, retention_days: 15}}
    - say: "监控黄了 不做了"
      intent: leased_line
      needs: {leased_line: {wanted_mbps: 100, carrier: telecom, current_fee: 3000}}
- name: several-furniture
  turns:
    - say: "家具店想弄一间直播间卖货"
      intent: live_streaming
      needs: {live_streaming: {rooms: 1}}
    - say: "库房要6个监控，直播用3部手机"
      intent: live_streaming
      needs: {live_streaming: {rooms: 1, devices: 3}, surveillance: {cameras: 6}}
    - say: "监控那块录像存两个星期"
      intent: surveillance
      needs: {live_streaming: {rooms: 1, devices: 3}, surveillance: {cameras: 6, retention_days: 14}}
- name: drop-then-office
  turns:
    - say: "我想搞直播卖腊肉，要个好点的网"
      intent: live_streaming
      needs: {live_streaming: {}}
    - say: "算了，直播不搞了，媳妇不同意"
      intent: null
      needs: {}
    - say: "给熏房装两个摄像头吧"
      intent: surveillance
      needs: {surveillance: {cameras: 2}}
- name: detour-mobile
  turns:
    - say: "你是哪个哦"
      intent: null
      needs: {}
      route: smalltalk
    - say: "我开茶楼的，电信宽带想换掉"
      intent: broadband
      needs: {broadband: {carrier: telecom}}
      route: sales
    - say: "顺便问下我闺女的手机卡有没有学生流量套餐"
      intent: broadband
      needs: {broadband: {carrier: telecom}}
      route: out_of_scope
    - say: "茶楼宽带要五百兆"
      intent: broadband
      needs: {broadband: {carrier: telecom, wanted_mbps: 500}}
