# Model-written and model-labelled.
- name: out-of-scope-01
  tags: [opening, out-of-scope]
  turns:
    - say: "驾照到期了去哪里换"
      intent: null

- name: out-of-scope-02
  tags: [opening, out-of-scope]
  turns:
    - say: "推荐一款三千左右的洗衣机"
      intent: null

- name: out-of-scope-03
  tags: [opening, out-of-scope]
  turns:
    - say: "写首关于秋天的七言绝句"
      intent: null

- name: out-of-scope-04
  tags: [opening, out-of-scope]
  turns:
    - say: "跑步膝盖疼是啥原因"
      intent: null

- name: out-of-scope-05
  tags: [opening, out-of-scope]
  turns:
    - say: "美元现在汇率多少"
      intent: null

- name: out-of-scope-06
  tags: [opening, out-of-scope]
  turns:
    - say: "how do I boil an egg properly"
      intent: null

- name: out-of-scope-07
  tags: [opening, out-of-scope]
  turns:
    - say: "女朋友生日送什么好"
      intent: null

- name: out-of-scope-08
  tags: [opening, out-of-scope]
  turns:
    - say: "用python写个冒泡排序"
      intent: null

- name: out-of-scope-09
  tags: [opening, out-of-scope]
  turns:
    - say: "端午節放幾天假"
      intent: null

- name: near-miss-01
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "当带货主播一个月能挣多少"
      intent: null

- name: near-miss-02
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "我的手机卡丢了怎么补"
      intent: null

- name: near-miss-03
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "地铁旅游专线经过哪些站"
      intent: null

- name: near-miss-04
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "办公室政治太烦了怎么处理"
      intent: null

- name: near-miss-05
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "行车记录仪哪个牌子好"
      intent: null

- name: near-miss-06
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "爸妈手机想办个亲情号"
      intent: null

- name: near-miss-07
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "笔记本摄像头打不开是驱动问题吗"
      intent: null

- name: near-miss-08
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "演唱会直播回放哪里能看"
      intent: null

- name: near-miss-09
  tags: [opening, out-of-scope, near-miss]
  turns:
    - say: "which prepaid SIM is best for my holiday"
      intent: null

- name: no-keyword-01
  tags: [opening, no-keyword, live_streaming]
  turns:
    - say: "小红书上开播卖首饰，连麦总掉，要换网"
      intent: live_streaming

- name: no-keyword-02
  tags: [opening, no-keyword, live_streaming]
  turns:
    - say: "客户招了八个主播，准备下月开播，网还没着落"
      intent: live_streaming

- name: no-keyword-03
  tags: [opening, no-keyword, live_streaming]
  turns:
    - say: "卖海货的天天举着手机在线叫卖，粉丝说画面一顿一顿的"
      intent: live_streaming

- name: no-keyword-04
  tags: [opening, no-keyword, live_streaming]
  turns:
    - say: "多机位推流到抖音，上行要够"
      intent: live_streaming

- name: no-keyword-05
  tags: [opening, no-keyword, live_streaming]
  turns:
    - say: "賣衣服的每晚開播帶貨，網路一直卡"
      intent: live_streaming

- name: no-keyword-06
  tags: [opening, no-keyword, leased_line]
  turns:
    - say: "客户要独享带宽，上传下载一样快，还要固定公网IP"
      intent: leased_line

- name: no-keyword-07
  tags: [opening, no-keyword, leased_line]
  turns:
    - say: "托管在自己机房的业务系统要一条不跟别人共享的出口线路"
      intent: leased_line

- name: no-keyword-08
  tags: [opening, no-keyword, leased_line]
  turns:
    - say: "联通那条一个月五千的独享光纤带8个IP，客户想换过来"
      intent: leased_line

- name: no-keyword-09
  tags: [opening, no-keyword, leased_line]
  turns:
    - say: "想开一条DIA，100M对称"
      intent: leased_line

- name: no-keyword-10
  tags: [opening, no-keyword, broadband]
  turns:
    - say: "早餐店刚盘下来，要装个网"
      intent: broadband

- name: no-keyword-11
  tags: [opening, no-keyword, broadband]
  turns:
    - say: "客户铺子里电信的光纤到期不续了，问我们500兆啥价"
      intent: broadband

- name: no-keyword-12
  tags: [opening, no-keyword, broadband]
  turns:
    - say: "裁缝店的网是移动送的，老断，想换"
      intent: broadband

- name: no-keyword-13
  tags: [opening, no-keyword, broadband]
  turns:
    - say: "the corner shop just wants a cheap internet line, leaving Unicom"
      intent: broadband

- name: no-keyword-14
  tags: [opening, no-keyword, broadband]
  turns:
    - say: "农资店老板要扯根网线上网"
      intent: broadband

- name: no-keyword-15
  tags: [opening, no-keyword, office]
  turns:
    - say: "五十号人的公司，电脑手机一起连就瘫"
      intent: office

- name: no-keyword-16
  tags: [opening, no-keyword, office]
  turns:
    - say: "新装修的写字间要把员工上网和无线一次搞定"
      intent: office

- name: no-keyword-17
  tags: [opening, no-keyword, office]
  turns:
    - say: "事务所隔间多，同事们坐里头搜不到信号"
      intent: office

- name: no-keyword-18
  tags: [opening, no-keyword, office]
  turns:
    - say: "公司員工四十人，會議室跟座位區無線訊號都很差"
      intent: office

- name: no-keyword-19
  tags: [opening, no-keyword, office]
  turns:
    - say: "客户想给整层工位做无线覆盖"
      intent: office

- name: no-keyword-20
  tags: [opening, no-keyword, surveillance]
  turns:
    - say: "车棚电瓶老被偷，物业想有个录像能查"
      intent: surveillance

- name: no-keyword-21
  tags: [opening, no-keyword, surveillance]
  turns:
    - say: "牛场想半夜在手机上看看牛，最好能存几天画面"
      intent: surveillance

- name: no-keyword-22
  tags: [opening, no-keyword, surveillance]
  turns:
    - say: "超市货架区要装半球，防顺手牵羊"
      intent: surveillance

- name: no-keyword-23
  tags: [opening, no-keyword, surveillance]
  turns:
    - say: "Owner wants to watch the shop floor remotely and keep footage for a month"
      intent: surveillance

- name: no-keyword-24
  tags: [opening, no-keyword, surveillance]
  turns:
    - say: "厂区周界要做安防，画面留存30天"
      intent: surveillance

- name: keyword-01
  tags: [opening, keyword, live_streaming]
  turns:
    - say: "乐器行老师晚上直播，想单独走一条网"
      intent: live_streaming

- name: keyword-02
  tags: [opening, keyword, live_streaming]
  turns:
    - say: "直播间网络 新客户 做茶具的"
      intent: live_streaming

- name: keyword-03
  tags: [opening, keyword, live_streaming]
  turns:
    - say: "拍卖行要做线上直播需要保障带宽"
      intent: live_streaming

- name: keyword-04
  tags: [opening, keyword, live_streaming]
  turns:
    - say: "livestream studio needs better upload"
      intent: live_streaming

- name: keyword-05
  tags: [opening, keyword, live_streaming]
  turns:
    - say: "办公室改成了直播间，要直播用的网"
      intent: live_streaming

- name: keyword-06
  tags: [opening, keyword, live_streaming]
  turns:
    - say: "客户搞直播带货 问宽带咋弄"
      intent: live_streaming

- name: keyword-07
  tags: [opening, keyword, leased_line]
  turns:
    - say: "专线到期 电信 客户想谈"
      intent: leased_line

- name: keyword-08
  tags: [opening, keyword, leased_line]
  turns:
    - say: "律所要装专线带固定IP"
      intent: leased_line

- name: keyword-09
  tags: [opening, keyword, leased_line]
  turns:
    - say: "广电的专线能转到我们这吗，有客户要转"
      intent: leased_line

- name: keyword-10
  tags: [opening, keyword, leased_line]
  turns:
    - say: "聯通專線太貴，客戶想換"
      intent: leased_line

- name: keyword-11
  tags: [opening, keyword, leased_line]
  turns:
    - say: "quote a 100M leased line for a hotel"
      intent: leased_line

- name: keyword-12
  tags: [opening, keyword, leased_line]
  turns:
    - say: "那个做软件的说想拉条专线你给看看"
      intent: leased_line

- name: keyword-13
  tags: [opening, keyword, broadband]
  turns:
    - say: "烧烤店宽带新装"
      intent: broadband

- name: keyword-14
  tags: [opening, keyword, broadband]
  turns:
    - say: "客户对现在的移动宽带不满意"
      intent: broadband

- name: keyword-15
  tags: [opening, keyword, broadband]
  turns:
    - say: "异网宽带转网 一家母婴店"
      intent: broadband

- name: keyword-16
  tags: [opening, keyword, broadband]
  turns:
    - say: "小公司想换条企业宽带"
      intent: broadband

- name: keyword-17
  tags: [opening, keyword, broadband]
  turns:
    - say: "藥局要申請寬頻"
      intent: broadband

- name: keyword-18
  tags: [opening, keyword, broadband]
  turns:
    - say: "宽带 千兆 茶馆用"
      intent: broadband

- name: keyword-19
  tags: [opening, keyword, office]
  turns:
    - say: "办公网搬迁 下月入驻新楼"
      intent: office

- name: keyword-20
  tags: [opening, keyword, office]
  turns:
    - say: "给客户做个办公室无线方案"
      intent: office

- name: keyword-21
  tags: [opening, keyword, office]
  turns:
    - say: "办公场景 35人 有啥推荐"
      intent: office

- name: keyword-22
  tags: [opening, keyword, office]
  turns:
    - say: "our office network is slow and we want it rebuilt"
      intent: office

- name: keyword-23
  tags: [opening, keyword, office]
  turns:
    - say: "物业公司办公室WIFI要全覆盖"
      intent: office

- name: keyword-24
  tags: [opening, keyword, office]
  turns:
    - say: "不用装监控，先把办公网络搞好"
      intent: office

- name: keyword-25
  tags: [opening, keyword, surveillance]
  turns:
    - say: "村委会要在路口装监控"
      intent: surveillance

- name: keyword-26
  tags: [opening, keyword, surveillance]
  turns:
    - say: "麻将馆加装摄像头"
      intent: surveillance

- name: keyword-27
  tags: [opening, keyword, surveillance]
  turns:
    - say: "学校食堂视频监控改造"
      intent: surveillance

- name: keyword-28
  tags: [opening, keyword, surveillance]
  turns:
    - say: "魚塭要裝監控"
      intent: surveillance

- name: keyword-29
  tags: [opening, keyword, surveillance]
  turns:
    - say: "need security cameras for two shops"
      intent: surveillance

- name: keyword-30
  tags: [opening, keyword, surveillance]
  turns:
    - say: "客户宽带不换，只想加监控"
      intent: surveillance
