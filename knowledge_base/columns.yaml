# How price lists are read. Text is compared in lower case and Simplified Chinese, without spaces.

# A file without this line is of format 1, and only what a team added to it is read.
format: 2

# Headers that are sure to mean a field, besides the template's own. A unit in brackets is
# allowed after any of them. `ignored` columns are left out without a warning.
headers:
  name: [产品名称, 套餐名称, 产品, 套餐, 名称, 品名, 产品名, 套餐名, 商品名称, 商品, 业务名称, 服务名称, 方案名称,
         资费名称, 项目名称, 收费项目, 销售品名称, 销售品, 产品/套餐, name, product, productname, plan, planname]
  scenario: [适用场景, 应用场景, 场景, 使用场景, 业务场景, 营销场景, 推荐场景, 适用业务, scenario, scenarios, usecase]
  category: [类别, 产品类别, 产品类型, 类型, 分类, 产品分类, 品类, 种类, 大类, 产品大类, category, type]
  monthly: [月费, 月租, 月租费, 月付, 月资费, 包月, 包月价, 包月费, 月使用费, 月功能费, 月服务费, 月付价, 月价, 月单价,
            每月费用, 资费/月, 价格/月, 元/月, 月缴, 按月, monthly, monthlyfee, monthlyprice, mrc]
  yearly: [年费, 年付, 年租, 年租费, 年资费, 包年, 包年价, 年付价, 年缴, 年价, 按年, 资费/年, 价格/年, 元/年,
           yearly, annual, annualfee, yearlyfee, annualprice, yearlyprice]
  two_year: [两年费, 两年付, 二年付, 2年付, 包两年, twoyear]
  one_off: [一次性费用, 初装费, 安装费, 调测费, 安装调测费, 一次性费, 开通费, 接入费, 工料费, 装机费, 施工费, 调试费,
            一次性, oneoff, oneofffee, setupfee, installationfee, nrc]
  uplink_mbps: [上行, 上行速率, 上行带宽, 上行速度, 上传, 上传速率, 上传速度, 上传带宽, uplink, upload]
  downlink_mbps: [下行, 下行速率, 下行带宽, 下行速度, 下载, 下载速率, 下载速度, 下载带宽, downlink, download]
  static_ips: [固定IP, 固定IP数, 固定IP数量, 公网IP, 公网IP数, 静态IP, IP数, IP数量, IP地址数, staticip, staticips]
  retention_days: [存储天数, 录像保存天数, 保存天数, 存储周期, 存储时长, 录像天数, 回看天数, 保留天数, retention]
  contract_months: [合约期, 协议期, 合同期, 合约期限, 合同期限, 协议期限, 合约, 在网时长, contract]
  valid_until: [有效期, 有效期至, 有效期止, 截止日期, 失效日期, 到期日, 有效期限, validuntil, expires]
  advantages: [产品优势, 优势, 卖点, 核心卖点, 产品卖点, 产品特点, 特点, 亮点, 产品亮点, 产品介绍, 产品描述, advantages]
  story: [成功案例, 案例, 客户案例, 典型案例, 标杆案例, story]
  dedicated: [独享, 是否独享, 独享/共享, 共享/独享, dedicated]
  parents: [所属产品, 主产品, 适用产品, 所属套餐, 依附产品, 适用线路]
  floor: [底价, 最低价, 销售底价, 最低售价, 最低成交价, 内部底价, floor, floorprice]
  price: [价格, 资费, 单价, 费用, 金额, 售价, 报价, 标准资费, 资费标准, 收费标准, 定价, price, fee]
  buyout: [买断价, 购买价, 买断, 设备售价]
  period: [计费周期, 计费方式, 周期, billing]
  payment: [缴费方式, 付款方式, 支付方式, 付费周期, 缴费周期, payment]
  unit: [计费单位, 单位, unit]
  region: [地区, 适用区域, 适用地区, 区域类型, 地域, 片区, 区县, region]
  min_quantity: [起订量, 最低数量, 订购数量, 数量区间]
  tax_included: [是否含税]
  doubt: [待确认]
  speed: [速率, 带宽, 网速, 带宽速率, 接入速率, 上下行, 上行/下行, 下行/上行, 上/下行, 上下行速率, speed, bandwidth]
  series: [系列, 产品系列, 产品线, 品牌, 产品族, series, family]
  variant: [规格, 档位, 版本, 型号, 规格型号, 档次, 套餐档位, 等级, 服务等级, tier]
  status: [状态, 销售状态, 产品状态, 是否在售, status]
  remark: [备注, 说明, 注, 注意事项, 补充说明, 优惠活动, 促销, 促销活动, 优惠政策, remark, remarks, note, notes]
  question: [问题, 常见问题, 客户问题, 提问, 问, 标准问, 标准问题, 客户异议, q, question]
  answer: [答案, 回答, 答复, 解答, 回复, 答, 标准答案, 参考答案, 标准回答, 应答话术, 话术, a, answer]
  ignored: [序号, 编号, 序, 'no', '#', id, 编码, 产品编码, 产品编号, 数量]

# Any other header is read by its parts: the first pattern found in it decides, and the reading is flagged.
parts:
  - [discount, '折扣(?!后|价|下限|月|年)|折率|毛利|利润|佣金|提成|酬金|返点|返利|分成|margin|commission|discount(?!ed)']
  - [floor, '底价|底线|红线|地板|成本|结算(?!周期|方式|单位)|进价|进货|采购价|内控|限价|下限|权限|(渠道|代理|批发|员工|经理|总监|主任|领导).{0,3}价|floor|cost(price|$)|(最低|保底|内部|授权|审批|特批|(?<!最多)(?<!最大)可申请|(?<![a-z])min(?!ute)|lowest|internal)(?!.*(期|带宽|速|上行|下行|消费|编|备注|term|ip|地址|数量|起订|在网))']
  - [ignored, '编号|编码|(?<![a-z])id$|代码|序号|工号|sku|code|电话号|^电话|联系|负责人|审批|更新|生效|起始|开始|期起|起期|上架|发布|税额|销量|库存']
  - [remark, '备注|附注|remark|note|^(套餐)?(内含|配套|随送|附送|赠品|权益|赠送内容|包含内容)$']
  - [attribute, '^(?!.*((?<!免)费|价|元|(送|含|免费)/))(.*(最多|最大|上限|可申请|可扩|可增|可加).*(ip|地址)|.*(ip|地址).*(上限|最多|最大)|.*ipv6)']
  - [unread, '押金|保证金|违约|赔|补贴|补偿|奖励|罚|报销|价值|超出|超额|节省|立减|直降|让利|减免|返还|返费|话费|预[存付](款|金)|^预存(\(|$)|友商|竞品|竞对|(原|提速前|升级前)(速率|带宽)|涨幅|降幅|差额|差价|优惠(金额|幅度|额)|(?<!装)移机|搬迁|迁移|过户|变更|时限|工期|deposit']
  - [free_months, '(赠送?|免费)(月数|时长|月份)']
  - [answer, '答|回复|话术|口径|应对|answer']
  - [question, '问|异议|question']
  - [story, '案例|标杆|典型客户|story|casestud']
  - [advantages, '优势|卖点|亮点|特点|特色|介绍|描述|简介|推荐理由|feature|benefit|descri|highlight']
  - [payment, '(付费|缴费|付款|支付)(周期|方式|模式|类型)']
  - [period, '(计费|收费|计价)(周期|单位|方式|模式|类型)|billing']
  - [one_off, '^(?!.*[含免]收?(一次性|初装|安装|装机|调测|工料)).*((?<!年)一次性(?!.*(年|\d个月))|一次性收?费|初装|安装|[装移]机|新装费|首装|报装|建设费|实施费|部署费|激活费|设置费|调测|调试|开通费|开户|接入费|入网费|工料|施工|工程费|手续费|上门费|/次|setup|install|one.?(off|time)|activation)']
  - [valid_until, '有效|截止|截至|失效|到期|下架(日|时)|停售(日|时)|结束|止期|valid|expir']
  - [retention_days, '^(?!.*(费|价|元|容量|空间|方式)).*(存储|保存|保留|留存|回看|回放|云存|录像|循环|天数|retention|storage)']
  - [contract_months, '^(?!.*(费|价|元|租(?!期)|速率|带宽|赠)).*(合约|协议|合同|签约|在网|租期|绑定|承诺期|服务期|contract|term)']
  - [static_ips, '^(?!.*((?<!免)费|价|元)).*((?<![a-z])ip(?!tv)|staticip|publicip|fixedip|(固定|公网|静态|随线|赠送|可用)地址|地址数)']
  - [attribute, '^(?!.*((?<!免)费|价|元|租)).*(流量|通话|分钟|容量|赠送(?!.*(ip|地址)))']
  - [monthly, '/月|每个?月|月均|月租|月费|月付|permonth|/mo']
  - [two_year, '[两二2]年|24个?月|(two|2).?year']
  - [yearly, '年(?!限|份)|12个?月|annual|year|/yr']
  - [monthly, '(?<!个)月(?!份|数)|month']
  - [speed, '上.?下行|下.?上行|上[行传载].*下[行传载]|下[行传载].*上[行传载]|up.*down|down.*up']
  - [uplink_mbps, '上行|上传|上载|上联|回传|↑|(?<!set|gro|ack)up(?!to|gr|d)']
  - [downlink_mbps, '下行|下载|下传|下联|↓|down']
  - [parents, '所属(产品|套餐|线路)|主(产品|套餐)|依附|依赖|搭配|叠加|parent']
  - [dedicated, '独享|共享|独占|dedicated']
  - [price, '元|^(?!.*(名|项目|类[型别]|说明|档)).*(价|(?<!免)费|金额|钱|租|合计|总计|共计|小计|\d折|price|fee|cost|rmb|cny)']
  - [speed, '带宽|速率|网速|速度|mbps|\((m|兆)\)|speed|bandwidth']
  - [region, '区域|地区|地市|region']
  - [scenario, '场景|用途|适用|适合|面向|应用|scenario|usecase|segment']
  - [category, '类|性质|形态|category|type']
  - [status, '状态|在售|status']
  - [variant, '规格|档|版本|型号|配置|等级|级别|tier|spec']
  - [remark, '说明|内容']
  - [name, '名|产品|套餐|商品|方案|业务|项目|服务|系列|product|plan|item|name|package|service|offer']

# The words of each category, most telling first. Scenarios may name further categories.
categories:
  增值服务: '增值|附加|加装|叠加|可选|选配|加购|加油包|提速|加速|防护|清洗|ip包|地址包|上行包|add.?on|value.?added|^服务|^(?!.*(专线|宽带|商宽|光纤|套餐)).*(云盘|云主机|云电脑|物联网卡|流量卡|邮箱)'
  专项业务: '专项业务'
  云存储: '存储|云存|云录|录像|回看|storage|recording'
  无线覆盖: '无线|wi.?fi|wlan|(?<![a-z])ap(?![a-z])|覆盖|wireless|accesspoint'
  设备: '设备|硬件|交换机|摄像[头机]|路由器|录像机|hardware'
  线路: '线路|宽带|宽频|专线|商宽|光纤|接入|链路|电路|专网|回传|line|broadband|fib(er|re)|internet'

# Patterns for the words in cells, titles and sentences.
words:
  blank: '[-—–―_/\\~×✕✗.·]*|nan|null|none|n/?a|#n/a|nat|不适用|不涉及|暂无|空|不售|不销售|不开放|未开放|暂不提供'
  on_request: '面议|议价|另议|待定|询价|咨询|详询|电询|另计|另算|另行|一事一议|定制|按实|据实|核算|报价|商议|面谈|tbd|poa|request|negoti|contact'
  free: '免费|免|免收|全免|减免|赠送|不收费?|已含|包含|免.{2,3}费|free|waived|included'
  'no': '无|否|没有|不含|不送|不带|不提供|不支持|不含税|未含税|不限|无合约|动态(ip)?|无固定ip|共享.*|非独享|no?|false|0|shared|dynamic'
  'yes': '是|有|含|支持|提供|√|✓|✔|独享.*|y(es)?|true|1|dedicated'
  open_price: '起|以上|以内|左右|约|from|\d元?[-~—–至到]+¥?\d'
  forever: '长期|永久|不限|无|另行通知'
  dedicated: '(?<![非不])独享|独占|dedicated'
  shared: '共享|非独享|shared'
  symmetric: '(?<![非不])对称|对等|等速|同速|上下行|双向|专线|(?<!a)symmetric|leased'
  asymmetric: '宽带|商宽|[非不]对称|broadband'
  up: '上行|上传|上载|↑|up(?:link|load|stream)?|上'
  down: '下行|下载|↓|down(?:link|load|stream)?|下'
  foreign: '\$|€|£|usd|eur|hkd|美元|港币|港元|欧元'
  ditto: '同上|〃|″|ditto'
  total: '(合计|总计|小计|共计|总价|汇总|平均|total|subtotal|sum)(金额|费用)?([:(].*)?|.{1,8}(小计|合计)'
  note: '(注|备注|说明|注意|注意事项|提示|制表人?|编制|审核人?|审批人?|联系人|notes?)\d?(:.*)?|[*※].+'
  withdrawn: '停售|下架|下线|停办|停用|作废|退市|失效|^否$|discontinued|withdrawn'
  withdrawn_remark: '已?(停售|下架|停办|作废|退市|(暂停|停止)(受理|办理|销售|新装))([,。(].*)?'
  # Titles over prices that no longer hold, and over figures that are no offer.
  withdrawn_title: '(?<![含及和与、])已(停售|停办|下架|退市|作废|废止)|^(?!.*(在售|现行|新|后)).*((停售|历史|旧版?)(产品|套餐|资费|价)|调整前)'
  not_on_offer: '(?<![与和及])(友商|竞品|竞对|竞争对手)|(报价|计费|费用|计算|测算|配置)(示例|举例|实例)|^(?!.*(资费|报价|价格)).*(推荐配置|配置建议)|已签(约|客户)|(客户|签约)台账'
  rival: '(友商|竞品|竞对|竞争对手).?'
  every_scenario: '通用|全部|所有|全场景|不限|(全部|所有|各)场景|all|any'
  separator: '[、,，;；/|+&\n和及与或]'
  fee: '.{0,4}(手续|工料|调测|装机|初装|安装|施工)费|(一次性)?(初装|安装|装机|调测|调试|安装调测|安装调试|开通|接入|工料|施工|一次性)费用?(\(.*\))?|(setup|installation)fee'
  edition: '.{2,3}[版型档款]|(套餐|档位|方案)?([a-h1-9]|[一二三四五六七八九十]{1,2})(套餐|档)?|(套餐|档位|方案)1\d|.{1,2}[牌级]|basic|standard|pro|plus|premium'
  chapter: '^(第.{1,3}[章节条]|[一二三四五六七八九十]+、)'
  generic_title: '|安装|一次性|套餐|产品|月租|标准|基本|其他|说明|备注|新装|基础|资费|价格|费用|政企|企业|业务|线路|带宽|主|[低中高](速率?|带宽)|续上?表\d*|sheet\d*|工作表\d*|第\d+页.*'
  question: '^\W*(?:问题?|[Qq])\s*\d*\s*[:：]\s*'
  answer: '^\W*(?:答案?|回答|[Aa])\s*\d*\s*[:：]\s*'
  # A title with these words speaks of floor prices without being over a list of them.
  only_about_floor: '含|不得|不能|低于|严禁'
  price_in_cell: '([月年][付缴交租费]|[每包][月年]):?\d+元'
  price_in_text: '\d元/[月年]|(月租|月费|年费|每月|每年).{0,3}\d+元'
  # Internal columns that are kept from all text like floor prices, but are not one.
  not_a_floor: '成本|进价|进货|采购|毛利|利润|佣金|提成|酬金|折扣(?!价)|margin|cost'
  # Text with one of these and a figure is withheld until someone decides. So is any with `internal`.
  floor_word: '底价|地板价|底线价|价格(底线|下限|红线)|底线[是为:\d]|红线价|成本价|成本[是为:约]?\d+元|结算价|进货价|内控价|内部价(?!目|格表)|保底价|授权价|审批价|特批价|权限价|限价|佣金|提成|毛利|floorprice|pricefloor|floor[:=]|(minimum|lowest|bottom|cost|reserve)price'
  lowest_price: '最低(成交|销售|售|折后)?价|最低(可以?|能|只能)?(给|做|卖|让|谈|放|到|报).{0,8}\d|(不得|不能|不可|不要|不许|严禁)低于¥?[\d.]+(元|块|折|/月|$|\))|(让|谈|放)[到至]¥?[\d.]+(元|块|折)|权限.{0,8}\d'
  other_minimum: '预存|预付|押金|保证金|消费|充值|首付|余额'
  internal: '内部(掌握|使用|参考|口径|资料|政策)|仅[限供]内部|不对外|(勿|不得|不要|禁止|严禁)(外传|对外|外泄)|(勿|不得|不要|不能|别|不可|严禁)(主动)?(告诉|告知|透露给?|发给|[向跟对和给]客户(透露|说|提|讲))(客户|$|[,。;])|internal(use)?only|donot(tell|share)|confidential'
  points_back: '以上|上述|上面|这是|此为|这个|该价'
  approval: '(可申请|审批|授权|特批).{0,4}(折扣|优惠|价)|(折扣|价格|优惠).{0,2}(权限|审批|授权|阶梯)'

  # The terms of a price, in headers, titles and labels.
  untaxed: '(不含|未含?|除)(增值)?税|税前|excl\w*\.?(vat|tax)'
  taxed: '含(增值)?税|税后|tax ?included|incl\w*\.?(vat|tax)'
  no_commitment: '(无|不签|免)(合约|协议|合同|约)期?|(合[约同]期)?((<|不[足满])[1一]年|[1一]年以下)'
  any_condition: '不限|全部|所有|均可|通用|任意|全[市省国]|any|all'
  billing_mode: '[预后]付费?|客户|用户'
  region: '(主城|市辖|中心城|核心|[市城郊])区|县[城域区]|郊县|乡镇|农村|乡村|[一二三四五a-e1-5]类(地区|区域|地市|城市|区|楼宇)|其[他它余](地区|区域|地市|城市|区县|市县)|省会(城市)?|[地县]级市|县级?及?以下'
  like_a_place: '\w{0,5}([区县镇市乡村域城省园]|[区县镇市省][内外]|周边|地带|楼宇)|其[他它余]|偏远|郊外'
  place: '(?!.*[跨本同园小专分])\w{1,4}([区县镇]|地区)|(?!.*[跨本同地城超])\w{2,3}市'
  list_price: '标准(?![版型级档款路线专宽])|目录|挂牌|公示(?=价)|原(?=价|资费|月)|(?<!\w)原(?=\x00)|牌价|刊例|门市|官方|基准|调整?前|list'
  offer_price: '优惠后?|协议(?=价)|成交|促销|活动|现价|折扣?后|折扣|特惠|特价|实收|实付|调整?后|[\d.一二三四五六七八九]+折|offer|promo'
  total_price: '合计|共计|总计|小计|总(?=[价资费额金月年\x00])|total'
  derived_price: '折合|折算|均价|月均|平均|日均|相当于'
  extra_price: '加收|另加|另收|附加|加价|每[增加]|增购|加购|额外|上浮|(ip|地址)(单价|费|月租|使用费|租费|价)'
  special_price: '(?<![手连])续[约费签]|新[装签客用]|老[客用]|存量|转[网入]|异网|首[年月]|次年|前\d|第.年|会员|教育|学校|政府|大客户|旧|历史|去年|20\d\d年'
  not_a_charge: '超出|超过|价值|原价|押金|预存|立减|减免|返还|[送减省]\d|元/(分钟|小时|gb?)'
  price_part: '[段端]|(端口|电路|接入|线路|带宽|长途|本地|设备|维护|通信)(使用|[月年]租?|租用|占用)?[费租]'
  later_price: '第[二三2-9].{0,2}起|[其之以]后|续[台个]|每增'
  first_unit: '(第[一1]|首)[台个路条部套]?'
  price_noise: '(使用|服务|功能|基本|通信|租用|套餐|产品|业务|线路|带宽|宽带|专线)?(资费|费用|价格|单价|金额|收费|租费|租金|售价|报价|定价|[费价租](?![a-z]))|(协议|合约)期内?|合约|签约|期限|现行|执行|对外|销售|单位|人民币|方式|客户(?=$|\x00)|用户(?=$|\x00)|[/每·](端口|[条线路台个户套部点间次])|^[均为按及和与或每整全](?=\x00)|(?<=\x00)[及和与或的度](?=\x00|$)|一览表?|[表]$|rmb|cny|price|fee|charges?|\bper\b'
  edition_word: '[版型级档款牌]|[a-d甲乙丙一二三]类|静态|动态|bgp|cn2|[单双多三]线|路由|审计|安全|防护|本地|全国|省内|国内|国际|跨[省市区]|[区市省][内间际]|独享|共享|sla|^a{1,5}$|^\d+个?(固定|公网)?ip|钻石|[铂白黄]金|普通|精品|尊享|基础|高级|增强|旗舰|保障|对称|^不?[含带]|basic|standard|pro|plus|premium'
  plain_edition: '基础|标准|普通|不含|basic|standard'
  service_word: '审计|安全|防护|保障|sla|服务|维护|备份'
  requirement: '此为|必?须|需要?|要求|仅限?|只限?|限|至少|最[少短低]|不[少低]于|起'
  gift: '赠|免费|[随附]送'
  only_for: '仅|只|凡|如|若|满|[版型档级]|客户|用户|申请.*送|[或选]'
  restricted: '(?<![手连])续[约费签]|老[客用]|存量|转[网入]|会员|教育|学校|政府|员工'
  passing_price: '首[年月]|次年|前\d|第.年|(?<![手连])续[约费签]'
  volume: '流量|容量|内存|硬盘|空间|(个数|数量|[口线路号户卡机]数)|分钟|像素|端口数|人数|面积|功率'

  # What is left of a header or a title once its terms are read holds a price back, unless it is one of these.
  plain_label: '方案[一二三四a-d1-4]|描述|型|新[装签]|[上下]行|[含送]\d+个?(固定|公网)?ip(地址)?|[含免](安装|初装|调测|装机)费?|协议|说明|详情|内容|连续|[缴交]纳|支付|整年|全年|额|应[收付缴]|[实应]际|[缴交付收计]费?|综合|网络|网|使用|周期性?|经常性|基[本础]|标准|正常|常规|统一|普通|正式|当前|最新|建议|参考|指导|零售|市场|最终|签约|合同|套餐|产品|业务|服务|线路|链路|带宽|宽带|专线|速率|接入|端口|租[用赁]|功能|政企|企业|商务|客户|用户|[预后]付费?|一次性?|长期|档位?|方案|明细|[总金]额|合[约计]|期|价格?|资费|多少钱?|[月年元块钱含税的每按包及与和为共]|sheet\d*|工作表\d*|第\d+页|cost|rate|rent(al)?|amount|recurring|subscription|plan|mrc|yuan'
  # Words in a price's cell that are about something else, and words that limit the price.
  beside_price: '赠|送|原价|标准价|目录价|折合|相当于|月均|[节立]省|价值|押金|含税|税[前后]|ip|地址'
  limits_price: '首年|次年|第.年|前\d+个?月|(?<![手连])续[约费签]|老[客用]|存量|转[网入]|每兆|单端|每端|另[加收计付]|[\d一二三四五六七八九]折|仅限'
  # A sentence that asks for a commitment or a payment in advance, and words that make it one about something else.
  asks_for_term: '([须需限]|要求|适用于|前提).{0,4}(签|合约|协议|承诺|在网|预[付缴存])'
  not_about_price: '免|送|赠|退|违约|解约|申请|ip|地址|设备'
  # A note or a remark which says that the figures are not a line's whole price.
  recasts_prices: '(价格?|资费|金额|费用|月租|以上|上述|表[中内])均?[为是按指系](每兆|每m|单端|每端|一端|首年|第一年|[百角分]元?$|美元|港[币元])|单位[:为是]?(百元|美元|港[币元])|^(首年|[单每]端|每兆)(单?价格?|资费)?$|(次年|第二年)起?(恢复|按)|(区域|地区|折扣|调整)系数|(以上|上述|[上本]表|表中).{0,6}(仅[为是].{0,4}费|折扣?前|[需须]同时(办理|订购))|(线路|电路|端口)(月租)?费另[计收]'

  # One-off fees.
  unknown_fee: '勘[察查测]|[按据]实|面议|另议|待定'
  fee_word: '(?<![含免])一次性(?![付缴交])|(?<![含免])(安装调[测试]|初装|安装|装机|开通|入网|调测|调试|施工|工料|开户)(?=时?收?取?的?[费价]|$)|接入费|接入工程|装移机|建设费|手续费|/次|one.?(off|time)|setup|installation'
  fee_name: '(一次性|光纤(?=接入))?(初装|安装|装机|调测|调试|安装调测|安装调试|开通|接入|入网|工料|施工|工程|开户)费用?|一次性(费用?|收费)'
  fee_noise: '一次性|收取|免收|免除|减免|全免|减半|不收取?|免费?|统一|一律|均?为|均|每条(线路|专线|宽带)?|每[线户次]|/(端口|[条线户次])|的?(客户|用户)|新装|则|的|收'
  # Charges that are no part of a new order, and sections that sell nothing.
  service: '移机(?<!装移机)|搬迁|迁移|迁址|过户|更名|停机|复机|拆机|退网|销户|违约|赔偿|丢失|损坏|押金|滞纳|补[卡办换]|变更|改速'
  not_for_sale: '差价|赔偿|赔付|违约|补贴|丢失|^(?!.*(付费|加购|资费|价格|月租)).*(赠送|赠品|附赠|[随附]送|免费)'
  # A clause that gets a warning unless it was applied to the prices.
  changes_price: '[\d一二三四五六七八九]折|半价|(加收|上浮|下浮|优惠)[\d.]+%|[首前].{0,3}月.{0,3}免|个月免(费|月租)|[免送赠].{0,3}[首个]月'
  concession: '\d折|[一二三四五六七八九]折|免|半价|赠|送|返还|加收|上浮|起订|另收|另计|仅适用'

  # Tiers in sentences: a title that makes a document a tariff, the words that only lead into tiers, and those
  # that may stand between a speed and its price.
  tariff_title: '资费|价格|价目|报价|收费|月租|套餐'
  lead_in: '现将|明确|公布|具体|如下|以下|本产品|共?(设有?|分为?|提供|有)[\d两二三四五六七八九]个?档位?|自?20\d\d年[\d月日]*起|执行|收取|按(?![月年季])|[为是的]'
  tier_opening: '([每包按]?[月年]|[付缴交租费为:¥]|使用|资费|价格|标准|[原现]价)*'

  # Kinds of product.
  line: '专线|宽带|商宽|光纤|光网|电路|专网|快线|互联网|宽频|broadband|fib(er|re)|leased|ipman|(?<![a-z])dia(?![a-z])'
  leased: '专线|电路|leased|ipman|(?<![a-z])dia(?![a-z])'
  per_head: '[/每](间|房间?|人|工位|床位)(?![均民])'
  same_speeds: '上下行(速率|带宽)?均?(相同|对称|对等|一致|等速)'
  by_name: '电路|点对点|点到点|组网专线|mstp|otn|sdh|mpls|vpn|sd-?wan|裸光?纤|跨[省市域]|语音|中继|海外|跨境|国际|备份|备用'
  internet: '互联网|上网|公网|internet'
  no_internet: '(不(接入?|连接?|通|含|带|能|可以?|提供|支持)|无法?|非)(访问|接入|连接)?(互联网|上网|公网|外网)(?!ip|地址|行为|审计|时|流量|限|速|人|终端)|(no|without)internet'
  hardware: '交换机|摄像[头机]|路由器|录像机|网关|(?<![a-z])ap(?![a-z])'
  add_on_title: '增值|加装|加选|可选|选配|选购|附加|加购|增购|叠加|扩容|提速包?|增配|ddos|清洗|加速|加收|(ip|地址)(地址)?(使用|租用)?(资?费|价|包|收费|月租)|(^|[、.)])(固定|公网)?ip地址$'
  extra_address: '(另|增|加|额外|超出).{0,6}(ip|地址)|(ip|地址).{0,4}(另|增|加)'
  # A recurring charge in a note, and the words that make it one for some customers only.
  on_top: '另[收计付加需]|[还需须]另?(支付|缴纳|加收)'
  on_top_of: '\(在.*上(加收|另加|叠加)\)'
  by_choice: '[如若可超选级]|每[个台路部增]|/[个台路部m]|ip|地址|增值'
  whole_sheet: '^\W*(注|备注|说明)|本表|以上|所有|全部'
  title_words: '^关于(调整|发布|印发|推广|明确|下发|执行|规范)?|的?(通知|通告|公告|函)$|[【】■●◆★“”《》]|[(（][^)）]*(元|税|单位|20\d\d|试行|修订|上下行)[^)）]*[)）]|\s*单位[:：].*|20\d\d\s*年?度?(第?.季度|Q\d|版)?|(产品|业务)?(标准|月租|[月年]|分区域?)?(资费|价格|价目|报价|收费|费用|套餐说明|产品说明|套餐(?=一览))(调整)?(标准|办法|细则|规定|政策|介绍|一览|明细|公示|方案|说明|汇编|总|导出|清|速查|手册)?[表单]?(?=$|[(（])'
