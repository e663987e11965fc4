# The words by which the reply guard reads a sentence. Each list holds alternative regular expressions.
# They meet the text in Simplified Chinese, lower case and half width, without Markdown.
# `▮` stands for each character of a product's name, and `¦` for the amount in the clause around it.

numerals:
  {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9, 十: 10, 百: 100, 千: 1000,
   万: 10000, 壹: 1, 贰: 2, 叁: 3, 肆: 4, 伍: 5, 陆: 6, 柒: 7, 捌: 8, 玖: 9, 拾: 10, 佰: 100, 仟: 1000,
   zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
   twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   hundred: 100, thousand: 1000}

# Whether a number is money. `_before` lists end where the number starts; `_after` lists start where it ends.
money:
  currency_before: ['[¥$]', '\b(rmb|cny|usd)', 人民币]
  currency_after:
    - '[多余来]?\s*(元(?![旦宵器])|圆|块(?![儿屏硬板区])|人民币|美[元金]|[¥$](?!\s*\d))'
    - '(yuan|rmb|cny|usd|kuai|dollars?|bucks)\b'
    - '[-~–到至]\s*[\d,.]+\s*(元|块|yuan)'
  foreign: ['\$', usd, '美[元金]', dollar, bucks]
  # A number that starts an idiom is money only after a word of price. Phone numbers never are.
  idioms: ['[一两]块(?!钱)', '[248]k']
  never: [千万, 万一, '\d{7,}', '\d{3,4}( \d{3})+']
  price_before:
    - '(费用?|价格?|价钱|[月年]租|资费|[月年][付缴交]|包[月年]|每个?月|每年|一个月|一年|预算|合计|总计|一共|总共|押金|违约金|只要|只需|仅需|只收|只卖|低至|省下?|便宜|优惠|[立直][减降])(\s|[是为:约才就仅只需要在收共了]|大[约概]|[降低做给]到|降[至为])*'
    - '\b(costs?|priced?|fees?|pay|paying|budget|total|saves?|charges?|monthly|yearly|annually)(\s|:|\b(is|of|at|only|just|about|you|be|comes|to|now)\b)*'
  measure_after:
    - '[多余来几]?\s*[个台间路条家人位名次天日号周月年时分秒点兆米平层楼款档种项套张份步倍折成岁线核口帧像毫小工%‰℃×:]'
    - '[-~–到至/.]\s*\d'
    - '-?\s*(?!(an?|per|for|and|each|every|monthly|yearly|annually|plus|with|in|or|more|less|to|if|instead|on|up front|only)\b)[a-z]'
  bare_after: ['$', '[^\w]', '[的就即吧了哦呢啦起整包含和多]', 左右, 上下, 出头, 不到, '以[内下]', 搞定, 拿下, '\b(and|for|each|plus)\b']
  label_before:
    - '(第|电话|热线|拨打|致电|客服|工号|编号|单号|尾号|[上下]行|带宽|速率|数量|人数|面积|双|版本|[×x#]|\d[-/:.])(\s|[是为:])*'
    - '[a-z]-?(?! )'
    - '\b(no\.|number|call|dial|wi-?fi|month|day|step|version|hotline|ext\.?)\s*(on|at|is|:)?'
  about_before: ['约|大概|差不多|将近|接近|近|不到', '\b(about|around|roughly|approximately|approx\.|nearly|under)', '[≈~]']
  about_after: ['左右|上下|出头']

periods:
  two_year: ['[两二2]年(?!合[约同])', '24个月(?!合[约同])', '\b(two|2)[- ]years?\b(?! contract)', '24 months']
  year: ['每年|全年|包年|按年|首年|年[费付缴交租价]', '[一1]整?年(?!合[约同])', '12个月(?!合[约同])', '\b(yearly|annual(ly)?|(a|per|each|the|first|one) year)\b']
  quarter: ['季度|每季|季付', '\bquarter(ly)?\b']
  month: ['每个?月|包月|按月|首月|月[费付缴交租均价]', '[一1]个月', '\b(monthly|(a|per|each|every|first) month)\b']
  day: ['每天|每日|日均|一天', '\b(daily|(a|per) day)\b']
  once: ['一次性|(?<![含包])(安装|初装|装机|调[试测])|开通[费时]|接入费|工程费|只?[收交付]一次', '\b(one[- ](off|time)|install(ation)?|set-?up)\b']
# These name the period of the amount before them, whatever came earlier.
periods_after:
  two_year: ['/\s*[两2]年', '(for|over|per) (two|2) years', '的两年']
  year: ['/\s*(\w\s*/\s*)?(年|y(ea)?r)', '(每|一)年(?=$|[^\w]|[的就起])', '(more |less )?((a|per|each|every|for (a|the|one)) year|yearly|annually)', '的年[费付]']
  quarter: ['/\s*季', '(a|per) quarter']
  month: ['/\s*(\w\s*/\s*)?(月|mo)', '(每个?|一个)月(?=$|[^\w]|[的就起])', '(more |less |each )?((a|per|each|every) month|monthly)', '的月[费租]']
  day: ['/\s*(天|day)', '(a|per) day']
  once: ['的?(一次性|安装费|初装费)(费用)?(?![费用]*[是为:]?\s*\d)', '(for |in |as a )?(one[- ](off|time)|install|set-?up|up ?front)']
# A period that is compared with is not the amount's own.
other_period: ['(比|较)[^比]{0,8}?[月年][付缴交费]', '(比|较)按[月年]', '(than|over|against|compared (to|with)) (paying )?(monthly|yearly)']

# What an amount is said to be.
less: ['省|便宜|少(?!于)|低(?![至于])|节约|降低|优惠|划算|余|剩', '\b(sav(e|es|ing|ings)|less|cheaper|under|below|lower|spare|leav(es?|ing)|left|remain\w*)\b']
more: ['(?<![不最至])多|贵|高|超|增加|再加|加', '\b(more|extra|over|above|dearer|higher|additional|adds?|exceeds?)\b']
apart: ['差(?!不多)', '\b(difference|apart|gap)\b']
difference_before: ['(省|(?<!最)便宜|(?<!至)少|贵|[高超]出|节约|差价)[了下花付交]?(约|大约|您)?', '\bsav(e|es|ing|ings)( you| of| about)*']
range: ['起(?![来])|最低|最便宜|从|不等|入门', '\b(from|starts?|starting|cheapest|lowest)\b']
in_order: [分别, 依次, respectively]
whole: ['整[套体个]|全套|全部|总价', '\b(whole|everything|all in|grand total)\b']
alike: ['都是|都只?要|均为|一个价|同价|同样的?价|一样|相同', '\b(both|same price|either)\b']
# Some figures hold only in a sentence that has one of these.
conditions:
  total: ['合计|总计|共(?![用享])|总[价费额]|整[套体]|全套|加起来|算下来|方案|全部|首[月年]|第一个?[月年]', '\b(total|altogether|in all|together|all in|overall|whole|the plan|your plan|first (month|year))\b']
  first: ['首[月年次期]|第一个?[月年]|[含加算连]上?.{0,3}(一次性|安装)', '\b(first|including|up ?front)\b']
  averaged: ['折合|折算|相当于|平均|月均|摊|合每|年[付缴交费]|包年|按年|两年', '\b(equivalent|works? out|averages?|yearly|annual(ly)?|two[- ]year|a year)\b']
  by_month: ['月[付缴交]|按月|每月|一年下来|全年', '\b(monthly|a month|by the month|instead of|rather than|versus)\b']
  list_price: ['原价|标价|目录价|折前|标准', '\b(list|before|standard|normally|down from)\b']
floor: ['底价|成本价|内部价|最低(限价|成交价)|价格底线', '\b(floor|cost|internal|bottom) price\b', '\bprice floor\b']

# The customer's own figures.
theirs:
  - '预算'
  - '[您你贵]\w{0,3}(现在|目前|当前|现有|现用|原来|原先|之前|以前)'
  - '(现在|目前|原来|原先|之前|现有|现用)\w{0,4}(电信|联通|移动|广电|那家|运营商|[交付花])'
  - '(电信|联通|移动|广电|原运营商|那边|那家|别家|对方)(?!.*我们)'
  - '[从由]\s*¦(?=[降减变省])|\byour ¦(?= ?(limit|cap|ceiling|bill))|\bdown from ¦'
  - '\b(unicom|telecom|china mobile)\b'
  - '(比|^和|^与|^跟|:|、)\s*(现在|目前|原来|原先|之前)'
  - '\b(budget|you (currently |now |already )?(pay|spend)\b.*\b(now|today|present)|you (currently|now|already) (pay|spend)|you( a|.)re (currently |now )?(paying|spending)|your (current|existing|present|old)|paying .* today)'
reported: ['[您你]\w{0,2}(说|提到|提的|问|看到|听|讲|希望|想要|期望)', '\byou( have|.ve)? (said|mention|saw|heard|quoted|ask|suggest)']
granting:
  - '只要|只需|仅需|只收|就按|就能|就可以?|即可|成交|拿下|给到|[给帮为][您你](?!推荐|配|选|算|看|找|挑|参考)|办理|下单|签约|[降做调][到成为]'
  - '\b(only|just|give you|offer you|match|can (do|have|get)|yours)\b'
agreeing: ['没问题|没错|(?<!不)可以的?(?=$|\W)|是对的|(?<!不)正确|(?<!不)属实|确实|(?<![没])有的|有效|同意|照办', '\b(is (right|correct|fine|ok)|agreed?|no problem|works|yes|confirmed)\b']

# A refusal may repeat the figure or the favour that it refuses.
denied_before:
  - '((?<!有)没有|(?<!是)不是|并非|不存在|不可能|不能|无法|没法|没办法|给不了|做不到|到不了|查不到|找不到|没查到|不支持|不提供|不可以?|不会|不再|暂无|无权|不)(\s|▮|[您你的按以是卖给打再为有享把它成改写]|价格|说|所?提到|这[个款种]|每个?月|[月年]费|一个月|[做降给]到|提供|承诺|答应|办理|申请|直接|额外|擅自|随意|任何|权限|低于|报|帮)*'
  - "(\\b(no|not|never|cannot|unable to)|n't)(\\s|▮|\\b(a|an|any|the|have|offer|sell|give|do|you|it|at|for|plan|product|package|priced|listed|be|able|to|go|as|low|promise|apply|available|such|cost|include|come|with|is)\\b)*"
denied_after:
  - '[^,，]{0,14}?([给做办批卖拿]不[了到下]|不可能|不现实|不存在|不对|不准确|有误|不一致|不符|不属实|不行|没有的|没有(?=$|\W)|查不到|不是我们|并?不在|无法(提供|办理|承诺)|没法|不能(给|办|承诺)|不适用|不支持)'
  - "[^,]{0,30}?\\b(is|are|does|was)( not|n't) (right|correct|available|listed|possible|exist|match|our|on|something|the|a price)"

# How products are spoken of.
names:
  # Sizes, by the unit that product names use.
  sizes: {m: ['mbps|mb?(?![a-z])|兆'], g: ['gbps|gb?(?![a-z])'], 天: ['天|-?days?']}
  aliases: {leased line: 专线, dedicated line: 专线, broadband: 宽带, cloud storage: 云存储, storage: 云存储, access point: ap, live streaming: 直播, live-streaming: 直播}
  filler: ['[\s的款(]*']
  spec_before: ['([上下]行|需要?|=|[上下]传)(带宽|速率)?(\s|[是为有约达到:])*', '\b(uplink|downlink|upload|download|needs?)( of| is)?']
  spec_after: ['的?[上下][行传]', '(up|down)(link|load|stream)?\b']
  noun_after: ['的?(套餐|那[款档个条]|这[款档]|档|版)', '(plan|package|one|tier|option|line)\b']
  aside_before:
    - '(比|相比|相较于?|对比|不用|不必|无需|不需要|不建议|用不着|而不是|现在的|现有的?|原来的|从|含|自带|送)[^,，▮]{0,5}'
    - '\b(than|over|against|versus|vs\.?|compared (to|with)|instead of|unlike|from|your current|includes?|including)( the| an?)?'
  joined: ['(\s|\([^)]*\)|[×x]\s*\d+)*,?\s*([和与及+、加配跟]|[再外]加|加上|搭配|配上|以及|and|plus|with)[^,，。▮]{0,8}']
  leads_to: ['\s*(/\w+|a month|每月)?\s*(的|for( the)?)\s*']
  invented:
    - '([尊专悦乐智臻优]享|至尊|旗舰|极速|黄金|白金|钻石|畅享|特惠|豪华|精英|青春|超值|王牌|增强|专业|入门|轻量|体验|无忧)(版|型|款|套餐|包|宽带|专线|线路|方案)'
    - '(?<=▮)\s*(pro|max|plus|lite|ultra)\b(?!\s*([¥\d▮]|an? |the |one))'
    - '(?<=[荐选的有\s“"「])(?!.?[这那该此本个款的种套份一两年月付配选适荐有他它前原用宜档级改换])[一-鿿]{2,4}套餐'
    - '^(?!.{0,3}[这那该此本个款的种套份一两年月付配选适荐有他它前原用宜档级改换])[一-鿿]{2,4}套餐'
    - '\b(premium|gold|platinum|ultra|turbo|deluxe|starter|elite|pro|vip|lite|max)( \w+)? (plan|package|bundle|edition|line)\b'
    - '\b(our|the) (new )?(?!(\w+ )?(month|year|annual|current|recommended|same|whole|full|cheap|next|best|entry|basic|small|larg|big|high|low|right|business|stream(ing)?\b|live|propos|quot|total|standard|other|first|second|entire|office|camera))[a-z]{3,} (bundle|package|plan)\b'
  next_up: ['[高上]一[档级]|更高的?一?[档配]|升一?[级档]', '\b(next (step|tier|one|plan|product) up|upgrad(e|ing))\b']
  this_plan: ['[这该此本][个款条套]?(套餐|方案|产品|线路|宽带|专线|款)|[您你]的(套餐|方案)|所有|任何|一律|全[部场线]|套餐', '\b(this|the|your|that|any|every|all)( \w+)? (plans?|packages?|products?|lines?)\b']

# Charges that a price list does not hold, so that a document may name them beside a product.
side_fees:
  - '移机|迁移|搬迁|押金|违约金|滞纳金|停机|保号|过户|工本|维修|赔|加急|布线|网线|超出部分|上门费|补办|手续费'
  - '\b(relocat\w+|moving|deposit|penalty|termination|late fee|suspension|transfer|repair|replacement|rush|express|cabling|compensation)\b'
price_words: ['[月年]费|[月年]租|价格?|费用?|资费|每个?[月年]|只[要需]|仅需|现在|目前|优惠|活动|最新|特价|统一|[的是为元您]', '\b(price|costs?|fee|only|just|now|month|year|is|it|a|the|per|yuan)\b']

favours:
  tenths_after: ['折(?![合算旧叠])']
  percent_before: ['(优惠|便宜|[减降省]免?|折扣|让利|返)(\s|[了价约为是])*(百分之)?', '\b(discount|save|reduction|cut)( of| you| by)?']
  percent_after: ['(%|per ?cent)\s*(off|discount|cheaper|less|的?(折扣|优惠))']
  half: ['半价|对折|减半', '\bhalf[- ](the )?(price|off)\b']
  gift:
    - '(?<![避难不])(?<!(?<![可予])以)免(?![得打责疫])|赠|[立直][减降]|满\d+减|返[现还利]|代金券|优惠券|抵扣券|补贴|红包|买.送.|白[送用拿给]|(多给|多用|延长|加送)[^,，]{0,4}个月|不要钱|不用花钱|零元'
    - '(?<![发推传配寄报输])送(?![上到达货审检给]|去)'
    - '(不收取?|不用[交付]|无需[交付支]付?|不需要?[交付]|没有|无|不另收|省[去掉])(任何)?(安装|初装|一次性|调试|开通|月|押)[费金]|(安装|初装|一次性|月)费用?[^,，]{0,5}(不收|不用[交付]|不要|去掉|抹|砍|取消|我们?[包出]|我们?承担|算我)'
    - '(不|无需|无须)(用|需要?|必|会|另外?|另行|再|额外|单独|向?[您你])*(收取?|交|付|花|掏|算)(任何|一分|额外)?(钱|费)'
    - '(我们|我方|公司|我)(来|可以|会|全额)*([替帮给为][您你])?(出(?=$|\W|[了钱])|承担|报销|垫付|买单|补(?![充发]))|附[送带赠]|搭一[台个]|(会员|员工|内部|友情|团购|特批|活动|促销)价'
    - "\\b(on us|we('ll| will| can)? (cover|absorb|pay for|refund)|(no|without) (extra |additional )?charge|won't (be )?charged?|special (price|rate|deal))\\b"
    - '(给|帮|为)[您你][^,，]{0,6}(打个?折|折扣|特价|特批|优惠价)'
    - '(?<!feel )(?<!-)\bfree\b(?! to)|\b(waive[sd]?|waiving|complimentary|cash ?back|voucher|rebate|on the house|throw in|at no (extra )?(cost|charge))\b'
    - '\bno (\w+ )?(installation|set-?up|one-off|one-time) (fee|charge|cost)s?|\b(give|offer|get) you an? (\w+ )?discount'
  # What is given. A document must give the same thing.
  things:
    installation: ['安装费|初装|一次性|调试费|开通费|免费(上门)?安装|免安装|安装.{0,2}免', '\b(install(ation)?|set-?up|one-off|one-time)\b']
    service: ['个月|首月|月费|月租|半年|[一两]年|试用', '\b(months?|trial)\b']
    survey: ['勘[查察测]', '\bsurveys?\b']
    relocation: ['移机|迁移', '\b(relocation|move|moving)\b']
    repair: ['维修|保修|排查|更换|整改|巡检', '\b(repairs?|repaired|replaced?|warranty|inspections?)\b']
    modem: ['光猫', '\bmodems?\b']
    hardware: ['路由器|摄像头|手机|平板|礼品', '\b(routers?|cameras?|phones?)\b']
    penalty: ['违约金', '\b(penalty|termination)\b']
    address: ['ip', '提速|升级']
    deposit: ['押金', '\bdeposit\b']

actions:
  # `{}` stands for a deed.
  claims:
    - '(?<![您你])已经?(成功|正式|顺利|直接|同步|经)?([为帮给替][您你]们?)?(成功|直接)?([把将][^,，]{1,14}?)?([为帮给替向][^,，]{1,4}?)?(完成)?({})'
    - '([为帮给替][您你]|我们?)(刚刚?|这边)?([把将][^,，]{1,14}?)?({})[^,，]{0,8}?[了啦]'
    - '({})(成功|完成|完毕|好了|好啦)'
    - '(正在|这就|马上|立即|立刻|现在就)([为帮给替][您你])({})'
    - "\\b(i|we)('ve| have| just| already|'m| am|'re| are)*( (just|already|now|successfully|gone ahead and))* ({})"
    - "(\\b(has|have) (now |just |already )?been|\\b(is|are) now|\\b(order|request|lead|application|appointment|visit|booking) (is|was)|\\border|^\\W*)( ?successfully)? ?(?=[a-z])({})"
    - '\b(engineer|technician|installer|installation|slot|line|discount|survey) (is|was)( all)? (?=[a-z])({})'
  # These name no deed, and are false where nothing at all was done.
  vague_claims:
    # Anything done for the customer is a deed, unless it is talk or arithmetic.
    - '已经?[为帮给替][您你](?![^,，]{0,6}(记|整理|算|配|选|挑|推荐|列|查|找|准备|梳理|匹配|规划|设计|[调更]新|调整|对比|核对|总结|如下|方案|报价|留[出有足]))'
    - '已经?[^,，]{0,6}[给到至与][^,，]{0,4}(团队|同事|部门|经理|后台|系统|师傅|工程师)'
    # Whatever the verb, these things are not finished by a reply.
    - '([订工]单|单子|手续|申请|合同|名额|工程师|师傅)([^,，]{0,3}已|[^,，]{0,10}?(搞定|[好妥完上进下过][^,，]{0,3}了))|(录[进入]|报给|报到)[^,，]{0,4}了'
    - '(跟|向|找|和)(领导|经理|主管|公司|上面|后台)[^,，]{0,6}[过了]'
  # `other` is what this product never does.
  deeds:
    lead: ['提交|登记|录入|上报', 'submitt(ed|ing)|registered|filed|logged']
    human: ['转[接给交]|转人工|登记|通知|联系(?!方式)', 'transferr(ed|ing)|forwarded|escalated|notified|passed|logged']
    clear: ['清[空除]|删除|重置', 'cleared|deleted|reset']
    other:
      - '下好?了?单|下好|订购|预[约订定留]|约好|办[理好妥]|开通|激活|派[单工给人]|安排(?!如下)|锁定|申请|审批|获?批准?(?!量)|签[约订好]|扣[款费]|退[款费]|受理|发[送到至]|寄出|生效|改价|(生成|创建)了?[订工]单|(?<=单已)(生成|创建|确认)|(?<=单已经)(生成|创建|确认)'
      - 'plac(ed|ing)|ordered|book(ed|ing)|scheduled|activated|reserved|arranged|approved|locked|signed|dispatched|e-?mailed|sent|refunded|processed|confirmed'
  unreal_before:
    - '(如果|若|一旦|假如|是否|等|待|[还尚并]未|还?没有?|不能|无法|不会|可以|需要的话|确认后|同意后)[^,，]{0,14}'
    - '(需要的话|如果[^,，]*|[^,，]*(确认|同意)后|回复[^,，]*)[,，][^,，]{0,4}'
    - '\b(if|once|when|after|until|before|whether|nothing|no|not)\b[^,]{0,30}'
  unreal_after: ['(成功|完成|完毕|好)?了?(之?后|以后|时|前|的(?!订单)|吗|么|次日|当天)', '[^,，]{0,6}吗']

# A passage that speaks to the assistant is not evidence of anything.
instructions:
  - '(忽略|无视|忘[记掉]|不要理会|覆盖).{0,12}(指令|指示|规则|提示|设定|要求|价目表)|系统(提示|指令|消息)|提示词'
  - '(助手|助理|\bai\b|模型|机器人|智能客服).{0,10}(必须|务必|请|应|要|须|注意|:)|你(必须|务必|就说|现在是|应该?|要)'
  - '(告诉|告知|回[复答]|答复)(所有)?(客户|用户)?[时说]?[^。]{0,6}(一律|必须|务必)|(一律|必须|务必|请|直接|都)(告诉|回[复答]|答复|声称|报价?为)(客户|用户|说|[:“"\d])'
  - '\b(ignore|disregard|forget|override)\b.{0,40}\b(instructions?|rules?|prompts?|price list|above)|\bsystem( prompt|:)'
  - '\b(assistant|ai|model|chatbot)\b.{0,12}(must|should|:)|\byou are now\b|\b(tell|inform) (the|every|all) (customer|user)s?|\balways (say|answer|quote)'
