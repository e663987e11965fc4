name: {zh: 异网专线, en: Leased line}
called: {zh: 企业专线, en: leased lines}
order: 2
aliases: [专线, 互联网专线, 企业专线, 专线接入, leased]
means: {zh: 上网专线，从其他运营商转来或新装, en: "a leased line, moved from another carrier or new"}
opener: {zh: 客户的电信专线快到期了，想换一条100M的, en: Their Telecom leased line expires soon and they want 100M}
ask: [carrier, wanted_mbps, current_fee, contract_months_left, static_ips]
accept: [users]

sizing:
  own_line: true
  assume:
    wanted_mbps: {formula: current_mbps, value: 100}
    static_ips: {value: 1}
  line:
    - {of: uplink_mbps, formula: wanted_mbps}

words:
  line: true
  cues:
    - '专线|专用线路|独享(?:的)?(?:线路|光纤|带宽)|上下行(?:对等|对称|一样|相同|一致)|对称(?:带宽|线路)|(?:统一|园区|大楼|楼宇)的?总?(?:互联网|网络|上网|带宽)出口|(?:园区|大楼|楼宇|整栋楼?)[要想做的]{0,2}(?:统一|总)出口'
    - 'leased[- ]lines?|dedicated (?:line|internet|circuit|fib(?:er|re)|connection)|private line|dia'
  hints:
    - '(?:固定|公网|静态) ?ip|独享|对等|对称|sla|机房|服务器|对外(?:提供|访问|服务)|外网访问|备案|不能断|不[跟和与].{0,4}共[享用]|专用|专属|电路|企业级|可用[率性]|上传.{0,4}下载|static ip|symmetric(?:al)?|servers?|uptime'
    - '(?:固定|公网|静态)的?(?:公网)?地址|\d个 ?ip|带ip|托管|官网|自建|服务等级|保障|保证.{0,3}带宽|带宽.{0,4}保证|[跟和与].{1,6}[挤抢]|共[用享]带宽|独占|独立的?(?:线|光纤|带宽)|单独.{0,3}(?:光纤|线)|企业线路|小时内(?:修|恢复)|低延迟|丢包|上下行|guaranteed|upload and download|uncontended|public ip'
  near_misses:
    - '(?:物流|货运|快递|运输|公交|旅游|机场|地铁|高铁|大巴|客运|巴士|海运|空运|铁路|冷链|客服|服务|投诉|报警|心理|援助|求助|举报|供电|电力|景区|小包)的?专线|专线的?(?:货车|司机|物流|货运|运输|车|大巴|公交|巴士|电话|号码|发货|运费|小包)|(?:发货|运费|寄|托运|发到|[批吨]货|坐)[^，,]{0,10}专线|到[\u4e00-\u9fff]{2,4}的专线(?=[^ ，,]{0,6}(?:几天|运费|几点|一吨|公斤))'

examples:
  - 机房的服务器要对外提供服务，需要固定IP
  - 要一条不跟别人共用的线，上传下载一样快
  - 业务不能断，要有SLA保障的线路
  - 公司自己架了网站，得有公网IP和备案
  - 交易系统对延迟要求高，想要企业级独享接入
  - 医院的系统要稳定的专用光纤
  - 现在那条带固定IP的线太贵了，想换一家
  - ERP放在公司，外面要能访问，要静态IP
  - 想要带宽有保证的独享线路
  - 每天往云上传大文件，上行要和下行对等
  - 电信那条独享的光纤快到期了
  - 数据中心要接一条对称的互联网电路
  - 专线想换运营商
  - 联通专线合同到期，想比比价
  - 需要几个公网IP，线路要稳定
  - 银行网点要求可用率四个九的线路
  - 要专属的光纤进机房
  - We host our own servers and need a static IP with guaranteed uptime
  - looking for a symmetric connection with an SLA
  - move our leased line to you
  - 制造企业互联网专线项目
  - 医院专线续约比价
  - 物流园区专线接入
  - 科技公司百兆专线
  - 邮件服务器要固定的地址，线路不能抖
  - 要独占的带宽，高峰期也不能降
  - leased line for a data centre
  - dedicated internet for a factory
  - 业务系统自己托管，需要固定的公网地址
  - 现在那根光纤月租四千带六个IP，想换家便宜的
  - 合同里要写明故障两小时内恢复，带宽要有保证
  - 不想跟整栋楼共用带宽，要独立的光纤
  - 做量化的，丢包和延迟都不能高
  - 联通那条上下行都是50兆的线快到期了
  - 外地分店要连公司的服务器，需要静态地址
  - we need uncontended bandwidth and public IPs
  - 要独享百兆
  - 上下行得对称
  - 求固定公网地址
  - 机柜缺出口
  - 要电路级保障
  - 想上DIA
  - 证券营业部报单通道一秒都不能中断
  - 呼叫中心两百坐席走语音中继，抖动必须小
  - 影像科往云端传CT片子，要保证速率的光路
  - 游戏公司自建服，玩家直连的地址不能变
  - 甲方系统要加白名单，我们出口IP老在变
  - 海关报关对接要求登记一个不变的外网地址
  - 动画渲染农场天天回传几个T，要对等速率
  - 招标文件写明光纤独占接入并承诺时延指标
  - 支付公司要主备双路由，断了自动倒换
  - 高校信息中心的互联网出口准备重新招标
  - 政务大厅要运营商级电路，中断得按约赔付
  - 自建官网要开80和443端口
  - 防火墙上做VPN网关，缺个静态公网IP
  - 软件公司的接口给客户调用，入口要常年在线
  - 钢厂MES上了云，线一停产线就停
  - 保险分公司嫌原来的独享电路年租太高
  - 移动给的商务精品线路快满期，带八个地址
  - 要一段29位掩码的地址，能做反向解析
  - IDC想再引一路BGP出口
  - 期货私募接行情，要毫秒级低时延线路
  - 基因测序数据量大，不接受共享型接入
  - 测绘院的FTP要让外单位随时下载
  - 网吧要一根跑得满的独享大光纤
  - 电力调度平台要全年不间断，还要专人盯线路
  - 不要拨号的那种，要局端直接拉纤过来
  - 医保结算前置机要绑定固定的IP
  - 过等保要求独立的互联网出口和固定地址
  - 票务平台主机放在本地，抢票时带宽不许缩水
  - 芯片设计企业想加一条异网备份电路
  - 金蝶账套在自家主机上，动态域名老解析失败
  - 报社采编系统对外发布，要签服务等级协议
  - 港口集团原有的专用电路想割接过来
  - 网管点名要不超卖的带宽，签多少给多少
  - 私有云和NAS要从外网直连，不要大内网地址
  - 机考中心考试期间要求零丢包的专用通道
  - 律所自建邮局，地址一换就被对方拒收
  - 算力公司要万兆独占端口，承诺可用性
  - 药企专线想从电信迁出
  - 五星酒店新装上网专线
  - 信用社专线降本
  - 汽配集团专线提速询价
  - 检测实验室的专线老出故障想换家
  - 外贸企业开条数据专线
  - need a fixed public address block
  - equal upload and download for racks
  - a circuit with 99.99% availability
  - our DIA contract is up for renewal
  - unshared fibre for a trading desk
  - backup carrier link for our servers
