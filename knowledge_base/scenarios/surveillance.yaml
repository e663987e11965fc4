name: {zh: 视频监控, en: Video surveillance}
called: {zh: 视频监控, en: video surveillance}
order: 5
aliases: [监控, 安防, 安防监控, 云监控, cctv]
means: {zh: 摄像头联网和录像云存储, en: cameras and cloud recording}
opener: {zh: 仓库要装8个摄像头，录像存30天, en: "A warehouse needs 8 cameras, with 30 days of recording"}
ask: [cameras, retention_days, resolution, budget]

questions:
  resolution: {zh: 摄像头要200万像素的，还是更清晰的400万、800万？, en: "Should the cameras be 1080p, 2K or 4K?"}

slots:
  cameras:
    kind: count
    label: {zh: 摄像头数, en: Cameras}
    echo: {zh: "{value}个摄像头", en: "{value} cameras"}
    echoes:
      "1": {zh: 1个摄像头, en: one camera}
    question: {zh: 一共要装几个摄像头？, en: "How many cameras do you need?"}
    maximum: 100000
    split: true
    words:
      nouns: ['(?:监控)?(?:摄像头|摄像机|探头|点位|镜头)|监控点?|机位|头|(?:cctv |security )?cam(?:era)?s?']
      parts: ['枪机|球机|半球|筒机|云台|鱼眼|domes?|bullets?']
      stand_ins: [点]
      units: [路, 台, 只, 支, 颗]
      usual: [1, 2000]
  retention_days:
    kind: days
    label: {zh: 录像保存（天）, en: Recording kept (days)}
    echo: {zh: "录像保存{value}天", en: "{value} days of recording"}
    question: {zh: 录像需要保存多少天？, en: "How many days should recordings be kept?"}
    maximum: 3650
    words:
      nouns: ['云存储|云存|录像|存储|保存|留存|回放|回看|存档|retention|footage|recordings?|storage']
      usual: [1, 366]
  bitrate_mbps:
    kind: speed
    label: {zh: 每路码率（Mbps）, en: Bitrate of each stream (Mbps)}
    echo: {zh: "每路码率{value}Mbps", en: "{value} Mbps a stream"}
    minimum: 0.1
    maximum: 200
    words:
      nouns: ['码率|码流|比特率|bit ?rate']
      for_each: true
      usual: [0.5, 50]

sizing:
  assume:
    cameras: {value: 4}
    resolution: {value: 1080p}
    retention_days: {value: 7}
  tables:
    bitrate: {by: resolution, replaced_by: bitrate_mbps, values: {720p: 1, 1080p: 2, 2k: 3, 4k: 8}}
  line:
    - of: uplink_mbps
      formula: cameras * bitrate * 1.2
      shown: {zh: "{cameras}路 × {bitrate} Mbps × 1.2", en: "{cameras} × {bitrate} Mbps × 1.2"}
  items:
    - category: 云存储
      quantity: total_cameras
      unit: {zh: 路, en: camera}
      at_least: {retention_days: retention_days}

words:
  cues:
    - '(?:视频)?监控(?:摄像头)?|摄像头|探头|安防|枪机|球机|(?<![南北东西脑])半球|筒机|云存储?|云录像|电子眼|录像'
    - 'cctv|surveillance|(?:security|ip) cam(?:era)?s?|cameras?|video monitoring|cloud recording'
  hints:
    - '回放|回看|录下|拍下|拍到|录着|调取|取证|留证|证据|防盗|被[偷盗撬]|小偷|偷|失窃|[丢少](?:了|过)?(?:东西|货|钱|件|料)|老丢|摄像|夜视|死角|明厨亮灶|nvr|海康|大华|萤石'
    - '(?:远程|随时|实时|手机上?|在家|家[里中]|在外)[^ ，,]{0,6}[看盯查瞅瞧望]|[倒翻查]回|[看盯][着住店场护]|看到|画面|没人[看守值]|无人值守|进出|值班|查不到|theft|stolen|footage|keep an eye|break-?ins?|play(?: it| them)? ?back|replay|vanish[a-z]{0,3}|disappear[a-z]{0,3}'
    - '影像|视频.{0,4}[查存留看]|[查调存留].{0,3}视频|拍[人车清得下]|能[拍录]|人脸|车牌|抓拍|看[见清得]|瞅|盯|谁[动拿进干偷]|查不[到出清]|说不清|纠纷|扯皮|半夜|夜[里间班]|贼|撬|闯入|翻墙|抛物|巡[店检逻]|留存|不放心|record(?:ed|ings?)?|breaking in(?:to)?|burglar[a-z]{0,3}|thie(?:f|ves)|watch|missing'
  near_misses:
    - '(?:手机|电脑|笔记本|平板|iphone|前置|后置|相机)的?摄像头|摄像头[^ ，,]{0,4}(?:驱动|打不开|权限|拍照)|(?:舆情|股票|股价|价格|血[压糖]|心率|性能|服务器|系统|数据库|进程|质量|资金|日志|流量|体重|睡眠)的?监控|监控(?:股|血|舆情|服务器|cpu|软件|脚本|指标|老公|老婆|[^ ，,]{0,4}(?:微信|聊天|手机))|(?:违章|测速|超速|闯红灯)[^ ，,]{0,6}(?:摄像头|探头|电子眼|监控)|(?:摄像头|探头|电子眼|监控)拍到?了?我|[开关]着?摄像头|(?:比赛|球赛|婚礼|屏幕|手机|会议)的?录像|(?:温度|超声|b超)探头|phone cameras?|(?:on|off|front of the) camera'
    - '(?:(?<![外专小])卖(?![场店部])|生产|销售|经销|代理|研发)[^ ，,]{0,2}(?:监控|摄像头|安防)|安防(?:公司|行业|企业)|监控器材|(?:cpu|内存|网站|接口|应用|运维|k8s)的?监控'

examples:
  - 仓库晚上总少东西，想查是谁拿的
  - 老板人在外地，想用手机看看店里情况
  - 鱼塘怕人偷鱼，想远程盯着
  - 收银台要能录下来，有纠纷好调取
  - 幼儿园家长要求能看到教室画面
  - 后厨要做明厨亮灶
  - 工地材料被偷过，想装点东西防盗
  - 停车场刮蹭说不清，需要能回看
  - 厂区围墙没人值守，想随时看到进出的人
  - 快递驿站经常丢件，要留证据
  - 养老院想实时看到老人有没有摔倒
  - 原来的海康设备想把视频存到云上
  - 派出所要求门口的画面保存三十天
  - 想看员工有没有按规矩操作，出了事能回放
  - 小区电动车老被偷，物业想想办法
  - 果园太大看不过来，想在手机上看
  - 门店要装几个摄像头
  - 车间想上一套监控
  - 录像想存云端
  - 安防这块要做一下
  - 无人便利店需要全天拍着
  - 猪场想在家就能看到圈里
  - 库房有死角，夜里要能拍到人
  - 总部想统一查看各个门店的实时画面
  - 店门被撬了，想装个能录下来的
  - Stock keeps getting stolen and we want to see who did it
  - I want to keep an eye on the shop from my phone
  - need security cameras with playback
  - 中学校园监控项目
  - 加油站视频监控
  - 养殖基地安防
  - 小区地下车库摄像头
  - 连锁药店监控上云
  - 物业想知道半夜是谁进了楼道
  - 货车装卸的时候想留个影像
  - 店员和顾客吵架了没凭据，想以后有画面可查
  - 老人独自看店，子女想远程看看
  - surveillance for a building site
  - CCTV at a petrol station
  - goods go missing overnight and the manager wants recordings to check
  - the owner wants to watch the warehouse remotely
  - 羊圈夜里进过贼，想装个能看清的
  - 出入口要能拍清车牌
  - 监管部门要求操作间的影像保留九十天
  - 区域经理不想跑腿，想远程巡店
  - 柜台的钱对不上，不知道谁拿的
  - 塔吊和大门的实时画面要接到监管平台
  - 客人说东西在店里丢了，没法查
  - 有人翻墙进厂，想抓拍下来
  - 打包台想全程录下来，免得跟买家扯皮
  - 托管班想让家长看到孩子
  - burglars hit the depot twice and we have no recordings
  - we want to record who comes through the gate
  - 鸡场在山上，老板住县城，想在家里看鸡棚
  - 人不在厂里的时候想拿手机看一眼车间
  - 虾塘离得远，想在家中看塘口
  - 想装探头
  - 防小偷用
  - 夜里看场子
  - 要能查回放
  - 远程看工地
  - 加几个枪机
  - 金店柜面要无死角拍摄，保险公司要求的
  - 蟹塘边想立根杆装球机，带夜视的
  - 硬盘录像机被贼一起抱走了，想存到网上
  - 楼上老往下扔东西，要拍到是哪一户
  - 村口有人偷倒垃圾，村委想取证
  - 牛棚母牛半夜下崽，想躺床上就能瞅见
  - 大货车停院里柴油被抽，想逮住人
  - 宠物寄养的主人想随时瞧瞧自家狗
  - 月子中心婴儿房要全程留影备查
  - 水库怕小孩下去游泳，有人靠近就喊话
  - 林场要防火，想在值班室大屏上看山头
  - 光伏电站电缆被剪，周界得有电子眼
  - 自助洗衣房没店员，机器被砸了找不到人
  - 烟花仓库按安监规定要装视频探头
  - 工人戴没戴安全帽，想自动识别抓拍
  - 宾馆走廊的影像公安要来抽查
  - 超市货架总被顺手牵羊，盘点老亏
  - 充电桩被人恶意破坏，想留下作案过程
  - 地磅房怕司机作弊，过磅时要拍下来
  - 考场要装巡考镜头，视频留半年
  - 大华的老机器拍不清人脸，想全换高清
  - 粮库没人巡夜，有动静就推送到手机
  - 修车时客户赖我们划了漆，想有视频自证
  - 蔬菜大棚离家远，想装个太阳能的看着
  - 宿舍楼出入情况宿管要能倒回去查
  - 古建筑怕人刻字，文保所想日夜看护
  - 游泳馆池边出了意外得能还原经过
  - 砂石场老板想盯着每天拉走几车
  - 二手车展场露天摆着，晚上不放心
  - 食堂配餐过程要公开给家长监督
  - 娃娃机店有人撬币箱，想看看长啥样
  - 存储卡三天就覆盖了，想多留些日子
  - 店长想知道夜班有没有人睡岗离岗
  - 排污口环保局要求全天摄录并上传
  - 典当行想装红外半球，闯入就报警
  - 顾客在过道滑倒来索赔，我们拿不出影像
  - 苗圃的名贵树苗被挖走了，想守住路口
  - 冷库监控增补点位
  - 陵园要布一圈摄像头
  - 矿区监控画面集中到调度室
  - 健身房摄像头云存储
  - 渡口安防改造
  - 茶厂旧监控坏了一半要重装
  - catch shoplifters on video
  - night vision for our cattle barn
  - keep footage of the till for weeks
  - vandals keep hitting our car park
  - alert me when intruders enter
  - view the yard remotely at night
