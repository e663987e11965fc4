# knowledge_base/columns.yaml as format 1 shipped it. It tells a team's own changes from what they copied.
# How price lists are read. Text is compared in lower case and Simplified Chinese, without spaces.

# Headers that are sure to mean a field. The first of each list is the template's. A unit in brackets is
# allowed after any of them. `ignored` columns are left out without a warning.
headers:
  name: [产品名称, 套餐名称, 产品, 套餐, 名称, 品名, 产品名, 套餐名, 商品名称, 商品, 业务名称, 服务名称, 方案名称,
         资费名称, 项目名称, 收费项目, 销售品名称, 销售品, 产品/套餐, name, product, productname, plan, planname]
  scenario: [适用场景, 应用场景, 场景, 使用场景, 业务场景, 营销场景, 推荐场景, 适用业务, scenario, scenarios, usecase]
  category: [类别, 产品类别, 产品类型, 类型, 分类, 产品分类, 品类, 种类, 大类, 产品大类, category, type]
  monthly: [月费, 月租, 月租费, 月付, 月资费, 包月, 包月价, 包月费, 月使用费, 月功能费, 月服务费, 月付价, 月价, 月单价,
            每月费用, 资费/月, 价格/月, 元/月, 月缴, 按月, monthly, monthlyfee, monthlyprice, mrc]
  yearly: [年费, 年付, 年租, 年租费, 年资费, 包年, 包年价, 年付价, 年缴, 年价, 按年, 资费/年, 价格/年, 元/年, 一年,
           yearly, annual, annualfee, yearlyfee, annualprice, yearlyprice]
  two_year: [两年费, 两年付, 二年付, 2年付, 两年价, 包两年, 两年, twoyear]
  one_off: [一次性费用, 初装费, 安装费, 调测费, 安装调测费, 一次性费, 开通费, 接入费, 工料费, 装机费, 施工费, 调试费,
            一次性, oneoff, oneofffee, setupfee, installationfee, nrc]
  uplink_mbps: [上行, 上行速率, 上行带宽, 上行速度, 上传, 上传速率, 上传速度, 上传带宽, uplink, upload]
  downlink_mbps: [下行, 下行速率, 下行带宽, 下行速度, 下载, 下载速率, 下载速度, 下载带宽, downlink, download]
  static_ips: [固定IP, 固定IP数, 固定IP数量, 公网IP, 公网IP数, 静态IP, IP数, IP数量, IP地址数, staticip, staticips]
  retention_days: [存储天数, 录像保存天数, 保存天数, 存储周期, 存储时长, 录像天数, 回看天数, 保留天数, retention]
  contract_months: [合约期, 协议期, 合同期, 合约期限, 合同期限, 协议期限, 合约, 在网时长, contract]
  valid_until: [有效期, 有效期至, 截止日期, 失效日期, 到期日, 有效期限, validuntil, expires]
  advantages: [产品优势, 优势, 卖点, 核心卖点, 产品卖点, 产品特点, 特点, 亮点, 产品亮点, 产品介绍, 产品描述, advantages]
  story: [成功案例, 案例, 客户案例, 典型案例, 标杆案例, story]
  dedicated: [独享, 是否独享, 独享/共享, 共享/独享, dedicated]
  parents: [所属产品, 主产品, 适用产品, 所属套餐, 依附产品, 适用线路]
  floor: [底价, 最低价, 销售底价, 最低售价, 最低成交价, 内部底价, floor, floorprice]
  price: [价格, 资费, 单价, 费用, 金额, 售价, 报价, 标准资费, 资费标准, 收费标准, 标准价, 定价, price, fee]
  period: [计费周期, 计费单位, 计费方式, 付费方式, 缴费方式, 付费周期, 缴费周期, 计价单位, 单位, 周期, unit, billing]
  speed: [速率, 带宽, 网速, 带宽速率, 接入速率, 上下行, 上行/下行, 下行/上行, 上/下行, 上下行速率, speed, bandwidth]
  series: [系列, 产品系列, 产品线, 品牌, 产品族, series, family]
  variant: [规格, 档位, 版本, 型号, 规格型号, 档次, 套餐档位, tier]
  status: [状态, 销售状态, 产品状态, 是否在售, status]
  remark: [备注, 说明, 注, 注意事项, 补充说明, remark, remarks, note, notes]
  question: [问题, 常见问题, 客户问题, 提问, 问, 标准问, 标准问题, 客户异议, q, question]
  answer: [答案, 回答, 答复, 解答, 回复, 答, 标准答案, 参考答案, 标准回答, 应答话术, 话术, a, answer]
  ignored: [序号, 编号, 序, 'no', '#', id, 编码, 产品编码, 产品编号, 数量]

# Any other header is read by its parts: the first pattern found in it decides, and the reading is flagged.
parts:
  - [floor, '底价|底线|红线|地板|成本|结算(?!周期|方式|单位)|进价|进货|内控|限价|下限|毛利|利润|佣金|提成|酬金|折扣(?!后)|权限|floor|margin|costprice|(最低|保底|内部|授权|审批|特批|min|lowest|internal)(?!.*(期|带宽|速|上行|下行|消费|编|备注|term))']
  - [ignored, '编号|编码|(?<![a-z])id$|代码|序号|工号|sku|code|电话|联系|负责人|更新|生效|起始|开始|上架|发布|税率|税额|小计|销量|库存']
  - [remark, '备注|附注|remark|note']
  - [unread, '押金|保证金|违约|超出|超额|节省|立减|涨幅|降幅|差额|差价|优惠(金额|幅度|额)|季|半年|[三五35]年|36个?月|日租|/天|/日|(?<!装)移机|时限|工期|流量|deposit|quarter']
  - [answer, '答|回复|话术|口径|应对|answer']
  - [question, '问|异议|question']
  - [story, '案例|标杆|典型客户|story|casestud']
  - [advantages, '优势|卖点|亮点|特点|特色|介绍|描述|简介|推荐理由|feature|benefit|descri|highlight']
  - [period, '(计费|付费|缴费|收费|计价|付款)(周期|单位|方式|模式|类型)|billing']
  - [one_off, '一次性(?!.*年)|初装|安装|[装移]机|新装|首装|报装|建设费|实施费|部署费|激活费|设置费|调测|调试|开通费|开户|接入费|入网费|工料|施工|工程费|手续费|上门费|/次|setup|install|one.?(off|time)|activation']
  - [valid_until, '有效|截止|截至|失效|到期|下架(日|时)|停售(日|时)|结束|止期|valid|expir']
  - [retention_days, '^(?!.*(费|价|元|容量|空间|方式)).*(存储|保存|保留|留存|回看|回放|云存|录像|循环|天数|retention|storage)']
  - [contract_months, '^(?!.*(费|价|元|租(?!期))).*(合约|协议|合同|签约|在网|租期|绑定|承诺期|服务期|contract|term)']
  - [static_ips, '^(?!.*(费|价|元)).*((?<![a-z])ip|staticip|publicip|fixedip|(固定|公网|静态)地址|地址数)']
  - [monthly, '/月|每个?月|月均|月租|月费|月付|permonth|/mo']
  - [two_year, '[两二2]年|24个?月|(two|2).?year']
  - [yearly, '年(?!限|份)|12个?月|annual|year|/yr']
  - [monthly, '(?<!个)月(?!份|数)|month']
  - [speed, '上.?下行|下.?上行|上[行传载].*下[行传载]|下[行传载].*上[行传载]|up.*down|down.*up']
  - [uplink_mbps, '上行|上传|上载|上联|回传|↑|(?<!set|gro|ack)up(?!to|gr|d)']
  - [downlink_mbps, '下行|下载|下传|下联|↓|down']
  - [parents, '所属(产品|套餐|线路)|主(产品|套餐)|依附|依赖|搭配|叠加|parent']
  - [dedicated, '独享|共享|独占|dedicated']
  - [price, '^(?!.*(名|项目|类|说明)).*(价|费|金额|元|钱|租金|price|fee|cost|rmb|cny)']
  - [speed, '带宽|速率|网速|速度|mbps|speed|bandwidth']
  - [scenario, '场景|用途|适用|适合|面向|应用|scenario|usecase|segment']
  - [category, '类|性质|形态|category|type']
  - [status, '状态|在售|status']
  - [variant, '规格|档|版本|型号|配置|tier|spec']
  - [remark, '说明|内容']
  - [name, '名|产品|套餐|商品|方案|业务|项目|服务|系列|product|plan|item|name|package|service|offer']

# The words of each category, most telling first. Scenarios may name further categories.
categories:
  增值服务: '增值|附加|加装|叠加|可选|选配|加购|加油包|提速|加速|防护|清洗|ip包|地址包|上行包|add.?on|value.?added|^服务'
  云存储: '存储|云存|云录|录像|回看|storage|recording'
  无线覆盖: '无线|wi.?fi|wlan|(?<![a-z])ap(?![a-z])|覆盖|wireless|accesspoint'
  线路: '线路|宽带|宽频|专线|商宽|光纤|接入|链路|电路|专网|回传|line|broadband|fib(er|re)|internet'

# Patterns for the words in cells, titles and sentences.
words:
  blank: '[-—–―_/\\~×✕✗.·]*|nan|null|none|n/?a|#n/a|nat|不适用|不涉及|暂无|空'
  on_request: '面议|议价|另议|待定|询价|咨询|详询|电询|另计|另算|另行|一事一议|定制|按实|据实|核算|报价|商议|面谈|tbd|poa|request|negoti|contact'
  free: '免费|免|免收|全免|减免|赠送|不收费?|已含|包含|免.{2,3}费|free|waived|included'
  'no': '无|否|没有|不含|不送|不带|不提供|不支持|不限|无合约|动态(ip)?|无固定ip|共享.*|非独享|no?|false|0|shared|dynamic'
  'yes': '是|有|含|支持|提供|√|✓|✔|独享.*|y(es)?|true|1|dedicated'
  open_price: '起|以上|以内|左右|约|from|\d元?[-~—–至到]+¥?\d'
  forever: '长期|永久|不限|无|另行通知'
  dedicated: '(?<![非不])独享|独占|dedicated'
  shared: '共享|非独享|shared'
  symmetric: '(?<![非不])对称|对等|等速|同速|上下行|双向|专线|(?<!a)symmetric|leased'
  asymmetric: '宽带|商宽|[非不]对称|broadband'
  up: '上行|上传|上载|↑|up(?:link|load|stream)?|上'
  down: '下行|下载|↓|down(?:link|load|stream)?|下'
  monthly: '(?<![\d个])月|month|/mo'
  yearly: '(?<![\d两二三半])年|(?<!\d)1年|12个月|year|annual|/yr'
  two_year: '[两二2]年|24个月|(two|2).?years?'
  one_off: '次|once|one.?(off|time)'
  other_period: '季|半年|[三五35]年|/[天日周]|每[天日周]|小时|[36]个月|quarter|/day'
  foreign: '\$|€|£|usd|eur|hkd|美元|港币|港元|欧元'
  ditto: '同上|〃|″|ditto'
  total: '(合计|总计|小计|共计|总价|汇总|平均|total|subtotal|sum)(金额|费用)?([:(].*)?|.{1,8}(小计|合计)'
  note: '(注|备注|说明|注意|提示|制表人?|编制|审核人?|审批人?|联系人|notes?)\d?(:.*)?|[*※].+'
  withdrawn: '停售|下架|下线|停办|停用|作废|退市|失效|^否$|discontinued|withdrawn'
  withdrawn_remark: '已?(停售|下架|停办|作废|退市)([,。(].*)?'
  every_scenario: '通用|全部|所有|全场景|不限|(全部|所有|各)场景|all|any'
  separator: '[、,，;；/|+&\n和及与或]'
  fee: '(一次性)?(初装|安装|装机|调测|调试|安装调测|安装调试|开通|接入|工料|施工|一次性)费用?(\(.*\))?|(setup|installation)fee'
  preferred: '优惠|现价|现行|执行|促销|活动|折后|调整?后|新|实收|成交|(?<![不未])含税'
  superseded: '原|旧|调整?前|[不未]含税'
  title_noise: '^[(（]?[一二三四五六七八九十\d]+[、.．)）-]\s*|^[表附]件?\s*\d+[:：]?|[【】■●◆]|[(（][^)）]*(元|税|单位)[^)）]*[)）]|(产品|套餐|业务)?(资费|价格|价目|报价|收费|费用)(标准|一览|明细|公示|方案|说明)?[表单]?$'
  edition: '.{2,3}[版型档款]|(套餐|档位|方案)?[a-e一二三四五1-9](套餐|档)?|basic|standard|pro|plus|premium'
  chapter: '^(第.{1,3}[章节条]|[一二三四五六七八九十]+、)'
  generic_title: '|安装|一次性|套餐|产品|月租|标准|基本|其他|说明|备注|sheet\d*|工作表\d*|第\d+页.*'
  question: '^\W*(?:问题?|[Qq])\s*\d*\s*[:：]\s*'
  answer: '^\W*(?:答案?|回答|[Aa])\s*\d*\s*[:：]\s*'
  # A title with these words speaks of floor prices without being over a list of them.
  only_about_floor: '含|不得|不能|低于|严禁'
  price_in_text: '\d元/[月年]|(月租|月费|年费|每月|每年).{0,3}\d+元'
  # Internal columns that are kept from all text like floor prices, but are not one.
  not_a_floor: '成本|进价|进货|毛利|利润|佣金|提成|酬金|折扣(?!价)|margin|cost'
  # A sentence with one of these and a number is kept out of everything that is searched or prompted.
  floor: '底价|地板价|底线价|价格(底线|下限|红线)|底线[是为:\d]|红线价|成本价|成本[是为:约]?\d+元|结算价|进货价|内控价|内部价(?!目|格表)|保底价|授权价|审批价|特批价|限价|最低.{0,4}(价|折|月租|月费)|最低(可|能|只能|不|给|做|卖|让|谈|放|到).{0,8}\d[\d,.]*(元|块|折|/月|$|[,。;)])|(不得|不能|不可|不要|不许|严禁|不)低于¥?\d[\d,.]*(元|块|折|/月|$|[,。;)])|(让|谈|放|降)[到至]¥?\d+(元|块|折)|floorprice|pricefloor|floor[:=]|(minimum|lowest|bottom|cost|reserve)price'
