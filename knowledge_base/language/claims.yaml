# The words by which the reply guard reads a sentence. Each list holds alternative regular expressions.
# They meet the text in Simplified Chinese, lower case and half width.
# `▮` stands for each character of a product's name, and `¦` for the amount or the promise in its clause.

# Whether a number with no unit is money, and how exact it is meant to be.
money:
  currency_before: ['([¥$]|rmb|cny|usd|人民币) ?$']
  price_before:
    - '(费用?|价格?|价钱|[月年]租|[月年][付缴交]|预算|合计|总计|共|押金|违约金|只要|只需|仅需|只收|低至|省下?|便宜|优惠|贵|[立直][减降])[ 是为:约才就仅只需要在收共了]*$'
    - '\b(costs?|priced?|fees?|pay|budget|total|saves?)( |:|\b(is|of|at|only|just|about|you)\b)*$'
  # Anywhere in its sentence, these make a number with no unit a price.
  spoken_of: ['[元块钱价费租付缴收买贵省¥▮]|就签|这套|方案|便宜|预算|优惠|成交|拿下|搞定|全包|每[月年]|一个月|包[月年]', '[a-z]{3,} [a-z]{2,}']
  # These do so unless the number is a size that has been spoken of.
  settled_on: ['¦[吧就]|就¦']
  label_before:
    - '(第|电话|热线|打|致电|客服|编号|单号|尾号|[上下]行|带宽|速率|数量|人数|面积|端口|码率|双|[×x#*“"「]|\d[-/:.])[ 是为:]*$'
    - '(延迟|时延|丢包率?|ping值?)[都会就能还]?[跳飙涨高升降]?[到至在有达]?$'
    - '([a-z]|/t |\b(no\.|call|dial|wi-?fi|ports?|and) )$'
  bare_after: ['$', '[^\w%/:]', '/\D', '[圆的就即吧了呢起整包含我您是这那也比还多给]', '来$|算$|成交|[签定办]$', '[和与、](?!\d+ ?端口)', '左右|上下|出头|不到|以[内下]|搞定|拿下|全包|收(?=\W|$)|[一每]个?[月年]']
  vague_before: ['[几数上]$']
  never: ['[一两]块(?!钱)', '[248]k', '万一|千万', '一分钱', '618(?![\d元块])', '[\d、和/ ]+端口', '\d+([、/或]\d+)+ ?[天兆m路台]', '(80|443|8080)[和与、/](80|443|8080)(?![\d元块])', '(443|8080)(?![\d元块])', '(720|1080)(?![\d元块])']
  # 三块 as three parts. Here `¦` stands before the number.
  parts:
    - '([这那哪前后]|分|[分拆理归][成为]|包括|涉及|(主要|需求|问题|事情?)(就?[是有]|一?共有?))¦[二三四五六七八2-8]块(?![钱多\d一二两三四五六七八九])'
    - '¦[二三四五六七八2-8]块(内容|需求|业务|问题|事|工作|区域|场地|硬盘|招牌)'
  about_before: ['(约|大概|差不多|将近|接近|近|[≈~]|\b(about|around|roughly|nearly))[^\d]{0,4}$']
  about_after: [' ?(左右|上下)']
  under_before: ['(不到|不足|不超过|低于|\b(under|less than) )[^\d]{0,2}$']
  under_after: ['不到|以[内下]']
  over_before: ['(超过|\b(over|more than) )$']
  over_after: ['出头|多|以上']

# The period that an amount pays for, in months. 0 is a one-off fee, and 0.03 a day.
periods:
  # How an amount is paid, by the months of one payment. These words are read first.
  payments:
    24: ['(?<!第)[两二2]年(一次性?|一起?)[付交缴]清?|(?<!第)[两二2]年([付缴]|费(?!用)|套餐价?)|一次性?[付交缴]清?[两二2]年']
    12: ['(?<![两二2三3半])(按年(?![算计])[付缴交]?|包一?年|一?年一(次性?)?[付交]清?|(?<![每首全])年[付缴]|(?<![一1每首全])年[交费租])|一次性?[付交缴]清?一年', '\b(paid|paying|pay) (yearly|annually)|\b(prepaid|yearly (billing|payment))']
    1: ['按月(?![算计])[付缴交]?费?|月月[付交]|包月|(?<![每个首单])月[付缴交费租]', '\b(paid|paying|pay) monthly']
  before:
    36: ['(?<!第)[三3]年', '\b(three|3)[- ]years?']
    24: ['(?<!第)[两二2]年', '\b(two|2)[- ]years?\b', '24 months']
    12: ['每年|全年|首年|整年|按年|年度|年均|(?<![两三])年价|第[一二三]年', '\b(yearly|annual(ly)?|(a|per|each|first|one|full) year)\b']
    3: ['季度|每季|季付', '\bquarter(ly)?\b']
    1: ['每个?月|按月|首月|单月|整月|月[均价]|月预算|头一?个月', '\b(monthly|(a|per|each|every|first) month)\b']
    0.03: ['每[天日晚]|日均|一[天晚]', '\b(daily|(a|per) day)\b']
    0: ['一次性(?![付交缴结])|安装|初装|装机|调[试测]费|开通费|接入费|工程费|一次[交付]的|开通时另|只[收交付]一次', '\b(one[- ](off|time)|install(ation)?|set-?up)\b']
  after:
    24: [' ?/ ?[两2]年', ' (for|over|per) (two|2) years']
    12: [' ?/ ?(\w ?/ ?)?(年|y(ea)?r)', '(左右)?[每一]年(?=\W|[的就起])', ' (more |less )?((a|per|each|every|for (a|the|one)) year|yearly|annually)', '的年[费付]']
    3: [' ?/ ?季', ' (a|per) quarter']
    1: [' ?/ ?(\w ?/ ?)?(月|mo)', '(左右)?(每个?|一个)月(?=\W|[的就起])', ' (more |less |each )?((a|per|each|every) month|monthly)', '(的|是[^，]{0,4})月[费租]']
    0.03: [' ?/ ?(天|day)', '一天(?=\W)', ' (a|per) day']
    0: ['只[^，]{0,5}[收交付]一[次回]', '的?是?(上门)?(一次性|安装|初装)(安装|调试)*费用?(?![用是为: ]*\d)', ' (for |in |as a )?(one[- ](off|time)|install|set-?up|up ?front)']
  # A period that is compared with, a commitment, and a fee that is left out are not the amount's own.
  ignored:
    - '(比|较)[^比]{0,8}?[两二2]?[月年][付缴交费](?!的$)|(比|较)按[月年](?!.的$)|比签?[一两二三123]年'
    - '(签|合[约同]期?)([一两二三123]年|\d+个月)(?![一总共合下付])|合[约同]期?\d+个月|[一两二三123]年:(?=月[费租])|([一两二三123]年|\d+个月)(合[约同]|期|约(?![\d一两二三四五六七八九]))'
    - '抵扣?月[费租]'
    - '按[一两二三123]年[算签]的?话?:|([送赠免省]|少[交付]|相当于|等于)了?的?(\d+|[一两二三四十])个月(的?月[费租])?|实[付交]\d+个月|[存留](?=[\d一两三六半]+(个月|年))...?'
    - '(不[含算加包]括?|除了?|免[掉去了收]?|抵掉|扣[掉除]去?|去掉|[扣算加]上?)(一次性)?(安装|一次性|初装)(费用?)?(?=.*[省少多后外])|(不[含算包]括?|免|无|没有|不收)(一次性)?(安装|一次性|初装)'
    - '(than|over|against|compared (to|with)) (paying )?(monthly|yearly)|(excluding|without|before) (the )?(install\w*|set-?up)'
  spread: ['[折摊均]|(?<![适符配场综组整])合(?![计约同适用作])|相当于|下来', '\b(equivalent|works? out|averages?)\b']
  one_off: ['一次|装的?时|安装|初装|装机|调[试测]|开通|另[外收有加]|买断|设备款', '\b(one[- ](off|time)|once|install\w*|set-?up)\b']
  # Where a sentence says what is signed for. The period itself is in the match.
  signed: ['^\W*[一两三]年:', '(?<![不别])(?<!不[想敢用能])[签续][约满]?([一两二三四五\d]年|\d+个月)', '([一两二三四五\d]年|\d+个月)(合[约同]|期|约(?!\d))', '合[约同]期?([一两二三四五\d]年|\d+个月)', '\b\w+[- ](year|month) (contract|commitment|term)']
  compared: ['比签?[一两二三123]年']
  # A way to pay is chosen, so the amount may be for more than one payment.
  by_payment: ['[按选改换][成为]?(按?[月年])[付缴交]?[^¦]{0,4}¦(?!\s?/|[每一]个?[月年])']
  other_payment: ['不如|否则|不然|或|一次性?[付交]清|预付|按(12|十二)个月[算计]', '\b(instead|or|otherwise)\b']
  bare_years: ['[一两二三123]年[是的 |:]*¦']
  # Only the recurring price is meant.
  rent: ['每个?[月年]|第[二三]年|(?<![抵扣])[月年网][费租]|服务费|(?<![按选改])([月年][付缴]|包年|一付)[是为要只就的话 :]*¦', '\b(monthly|yearly|(a|per) (month|year))\b']
  # A first payment or a first year, which the one-off fee is part of.
  opening: ['(首|[头第]一)(年|个?月|笔|回)(?![^¦]*[月年网][费租])', '\bfirst (month|year)\b']
  all_in: ['(首|[头第]一)年[^，]{0,4}总[共计]|(合[约同]期?|应付)总[额价]|(?<![每个]月)总价']
  fee_added: ['(?<![不另已未])(含|(?<!宽)[加算连带][上同]?)(同样的|[^，]{1,8}[和及](?=安装费?[一总]?[共合]))?(一次性|安装|初装)[^，;]*(，[^，;]*)?¦', '\b(with|including) (the )?(install|set-?up|one-)']
  fee_within: ['([含连]|[付年]加)[^，]*(一次|安装|初装)[^，]{0,6}¦']
  fee_joined: ['连[同上]?(一次性|安装|初装)[^，]{0,6}¦']
  # The words after an amount add the fee to it.
  fee_follows: ['[，、]?(另[有收加]?|再?加上?|外加)(一次性|安装|初装)']
  first: ['首[月年次期笔]|[第头]一?个?[月年次回]|开通时|含(?!税)|[加算连][上同]|[加连]安装|合[约同]期', '\b(first|including|up ?front|with)\b']

# Which products an amount is for.
subjects:
  aside_before:
    - '(比(?![较如])|相较于?|随|不用|不必|无需|不需?要|不[含装加上]|去掉|不建议|用不着|而不是|不是|不算|不像|现在的|现有的?|原来的|从)[^,，▮]{0,5}$'
    - '不$|(?<![送发交])给([这那]条|原来的)?$'
    - '(电信|联通|移动|广电|别家|他们|您那条|您家|家里)[^,，▮]{0,3}$'
    - '\b(than|over|against|versus|vs\.?|compared (to|with)|instead of|unlike|from|your current)( the| an?)? $'
  included_before: ['(含|带|配有|包括|送)[^，,;。:加]{0,16}$', '\b(with|includes?) (an? |\d+ )?$']
  # Common words for the products of a category.
  categories:
    线路: ['线路|新线']
    云存储: ['存储|上云', '\bstorage\b']
  # What a line may come with. It may mean any product that has it in its name.
  feature: ['(固定|公网|静态|static)? ?(?<![a-z])ips?(?![a-z])']
  # A product that is named only as what an earlier one serves. It is never a line. Here `¦` stands for its name.
  served:
    - '(?<![改换升级成作调])[给为替][^，您你▮换改升配装加上选买]{0,5}¦[们等]?(统一|集中)?(供电|供网|联网|组网|[通送]电|接线|[用做存传]|提供)'
    - '(用[来于]|负责|专[门管])(连?接|连|带动?|管理?)[^，您你▮]{0,5}¦(?=[，):])'
    - '(?<!提)供[^，您你▮]{0,5}¦(使?用|取电|接入)|把[^，您你▮]{0,5}¦都?[接连][起到进在]|[存传][^，您你▮]{0,5}¦的(录像|画面)'
  # A product that is named only for the speed that an earlier one brings it to.
  speed_after: ['的?总?([上下]行|带宽|速率)(合计|一?共|总共|[就可能达提升增加到至])+\d+ ?[mg兆]']
  leads_to: ['的', '是(?=[^，和加]{1,8}(的|[，。;]|$))', '[，,]? ?(就能|即可|就可以?)[^，▮]{0,4}', ' for (the )?']
  another: ['[高上低下小大]一?[档级]|更[高大低小][的一]|升一?[级档]|往[上下]|降一?档|最[低小便]|入门|¦起|另一|其他|那[档款个条]|[前后]者|不等|够用档|方案[一二三ab12]', '\b(next|upgrad(e|ing)|from|cheapest|bigger|smaller|other)\b']
  lowest: ['¦(/月)?起(?![签订])']
  all_include: ['[都均已][含带]|都有|包[含括]']
  this_one: ['这[个款条套档]|该产品|它|现在|目前|当前|原方案|方案|您的', '\b(this|it|current|your|the plan)\b']
  # The quote as it is, and not once for each place.
  this_plan: ['^(?!.*[都各每][装上按用配]).*(这套|[这本该]个?方案)']
  current: ['比[^，]{0,8}¦|现在|目前|当前|原方案|这套|您的', '\b(current|your|the plan)\b']
  former: ['([从由]|原[来先]是?|之前是?|刚才是?)(原来的?|现在的?|每个?[月年]|每[台路条个]|[的 ])*¦(?!起)', '\b(down|up) from ¥?¦']
  # The words of a price, which tell of no product and no part. The first alternative that fits is taken.
  plain:
    - '^[\d一二三四五][.、]|签.年|签\d+个月|[首头第]一?[个月年次]+|[每一两个按][个月年]|一次性|安装|调试|初装|费用?'
    - '这套|方案|价格|合计|总?共|总计|下来|现在|便宜|含税|另[有收加外]?|建议|不变|更省|可以|合约|还是|第[二三]年|降到|以上|[以往之]后|现价|合同|应付|总[额价]|大概|另外|[折连]合?|加上?'
    - '[一月年付租缴交含比能给您省是为只要就的话那才仅约或再算按有好仍改选了都也得需收交先去整、， :()=+-]'
  # A part is named for how it changes the whole, or beside the rest.
  with_others: ['[减换改连升降+]|[加算]上|去掉|不[要含装]|加[^¦]*[共计]|后|的话|一起|方案|其余|[加及和]安装', '\b(with|without|plus)\b']
  noun_after: ['的(?=[那这¦\d每月年话，是要只就])|的?(套餐|那[款档个条]|这[款档]|档)', ' (plan|package|one|tier)\b']
  joined: ['(?<![另再增])[加和配及](?!一次性|安装|初装|[^，]{0,2}$)']
  # The model's own name for an option, as in 一个月的每月A元.
  labelled: ['[月年天]的(每个?[月年]|一年|[是要只就])+¦']
  # A total is broken down into its parts.
  itemised: ['^[，:](是|即|包括)']
  numbered: ['\W*\d+[.、]']
  joining: ['(\([^)]*\))? ?(再?加上?|搭?配上?|\+| plus )[^，(]{0,5}', ' ?[和与] ?']
  alike: ['都是|都只?要|均为|一个价|同价|[价费]格?用?(一样|相同)|▮[^，]{0,3}一样', '\b(both|same price|either)\b']
  in_order: [分别, 依次, respectively]
  whole: ['整[套体个单]|这套|全套|全部(?![上都换用存改装接升])|总[价额]|加起来|加在一起|方案[^，]{0,4}[月年]', '\b(whole|everything|all in|grand total|this plan)\b']
  summed: ['合计|总计|[总一]共|总[价费额]', '\b(total|altogether|in all)\b']
  summed_last: ['(共|合计|总[计价额])[是为要 :]*$']
  subtotal: ['=.*¦|小计|共(?![用享])|下来|合起来|一起|就是¦', '\b(together|overall)\b']
  unchanged: ['仍|还是|不变|照旧|[都也就][是要]|[一同]样|这¦', '\b(still|unchanged)\b']
  partial: ['不[含要算加装带用上]|免|少[一装]|去掉|只[装做要算上办](?![每¦\d])|其中|单[装算独]|光是?|沿用', '\b(without|excluding|alone|of which)\b']
  each: ['每[^月年天日季周个]|每个(?![月季])|单[店台路个价条点]|(平均|摊)(?![^，]{0,3}[每一]个?[月年天])|[人店]均|各|[一1][台路条家个间](?!月)|/[台路条个店]|[台路条个] ?[×x*] ?¦', '\b(each|per (?!month|year)|apiece)']
  places: ['[家店间层栋户]|[两二三四五\d][端条套份处边]|网点|站点|校区|同配置', '\b(shops|sites|branches|ends)\b']
  # Something is bought again, on top of the quote.
  one_more: ['再|还[得要需]|同样|一样|第二|[新增多]|两[家端边]', '\b(another|second|more)\b']
  # Someone else pays half.
  halved: ['^(?!.*(我们|咱|给您|便宜|优惠)).*(报销?|承担|各出|分摊|出)一半|对半分|平摊']
  both_ends: ['两端', '\bboth ends\b']
  each_device: ['[每单一][台路](一个月|每[月年]|[可以降到才只要就是])*¦']
  each_unit: ['每[台路条户店家]|每个(?![月季])|单[台路价店]|(?<![加再多买配装要换])[一1][台路个份家户]店?(一个月|[每一]年|每月|[才只要就是])*¦', '\b(each|per (unit|camera|line))\b(?! (month|year))']
  budget: ['预算|以内|超|控制|压|余|剩|差', '\b(budget|limit|under|over)\b']
  # Charges that a price list does not hold, so that a document may name them beside a product.
  side_fee:
    - '移机|迁移|搬迁|押金|违约金|滞纳金|停机|保号|过户|工本|维修|赔|加急|布线|网线|超出部分|上门费|补办|手续费|临时提速'
    - '\b(relocat\w+|moving|deposit|penalty|termination|late fee|suspension|transfer|repair|replacement|rush|cabling|compensation)\b'
  invented:
    - '([尊专悦乐智臻优]享|至尊|旗舰|极速|黄金|白金|钻石|畅享|特惠|豪华|精英|青春|超值|王牌|无忧)(版|型|款|套餐|包|宽带|专线|线路)'
    - '(?<=[荐选的有\s“"「])(?!.?[这那该此本个款的种套份一两年月付配选适荐有他它前原用宜档级改换连同随含])[一-鿿]{2,4}套餐(?!已经?[含带包])'
    - '\b(our|the) (new )?[a-z]+(max|pro|plus) (bundle|package|plan)\b'
    - '(?<=▮) ?(pro|max|ultra)\b'
    - '\b(premium|gold|platinum|ultra|turbo|deluxe|elite|vip)( \w+)? (plan|package|bundle|edition)\b'

# Savings and extra costs.
differences:
  # Right beside an amount, these make it a difference. An amount that is `added` may as well be a price.
  ways:
    apart: ['差[了价额距别就是约有在要 ]{0,3}(每个?[月年]|一年)?¦', '\bdifference (of|is) ¥?¦']
    less:
      - '((?<!最)(省|便宜|划算|低|优惠)|节约|(?<![至最])少|[降减让抹]|[剩余](?!.{0,2}¦[是为]))[了出下花付交收掏掉就约您有要能个近将去 ]{0,4}¦'
      - '\b(sav(e|es|ing|ings)|leaving)( you| of| about)* ¥?¦|¦ ?(a \w+ )?(less|cheaper|under|below|off|left)'
    more:
      - '((?<![最顶不至])[多贵高]|涨|超[了支]|[超高]出?[^，¦]{0,3}预算)[了出花付交收掏就约您的要个近将 ]{0,4}¦'
      - '¦ ?(a \w+ )?(more|extra|over|above)'
    added: ['([加补增]|增减)[了收付交上就是约要 ]{0,3}¦', '\b(adds?|by)( about)? ¥?¦']
  # Elsewhere in its clause, these let a difference be one.
  loosely:
    - '省|便宜|少|多|贵|差|[再增追]加|高(?![清密峰])|低|超|余|剩|抵|减|降|补|比|优惠|节约|划算|让|抹|砍|免|涨|掉|缺口'
    - '\b(sav(e|es|ing|ings)|less|cheaper|under|below|lower|left|leaving|more|extra|over|above|dearer|higher|adds?|difference|off)\b'
  # A difference is the subject, and may be given clauses later.
  spoken_of: ['差[价额距]|(省|多|少|贵)[出下花交付]?来?的(钱|部分|这|那)|[省多少贵差]多少|[省差贵]的?是?:']
  # These are never said of a part that is added or dropped.
  only_compared: ['[差贵]|便宜|划算|[高低][了出]?¦', '\b(cheaper|dearer|difference)\b']
  swapped: ['[换升改](?![^¦]*[加添配补装])']
  line_added: ['[再新另多][加增装拉开配办]|[加添多][一两\d][条家个端]|[就得要需]加装?▮|单独?拉', '\b(another|second)\b']
  dropped: ['去掉|不[要装办用上存加买]|[停退撤砍拿减]掉|取消|少[一两\d装配买]|免|自己|沿用|自购|少了¦', '\b(without|drop\w*)\b']
  against_payment:
    1: ['比按?月[付缴交]|比一个月一个月|比月月', '\b(than|over|against) (paying )?monthly']
    12: ['比(按年|包年|年[付缴交])']
  against_theirs: ['预算|经费|比(电信|联通|移动|广电|别家|他们)|剩[^，]{0,2}¦', '\bbudget\b']
  against_earlier: ['比(刚才|之前|上[次回])']
  against_ours: ['比(我们|咱)']
  # With nothing to compare with, it is their own line or the earlier plan that costs more or less.
  their_subject: ['^[^比]*(电信|联通|移动|广电|别家|他们|那边|现在|原来|刚才|不换)[^比]*¦']

# Whether the sentence offers something, or only speaks of it.
stance:
  theirs:
    - '预算|经费|心理价|目标|控制在|压[到在进]|¦[以之]内|¦不?够[办装买]|超[出过]¦|(可能|(?<!不)会)超¦'
    - '[您你贵她他]\w{0,3}(现在(?![办签下定])|一年|每[年月][交付花]|目前|当前|现有|现用|原来|原先|之前|以前|家里|说|提|问|希望|想要|要求|期望|要的|那[条个边])'
    - '(现在(?![办签下定])|目前|原来|原先|之前|现有|现用)\w{0,4}(的|那[家条]|[交付花用])|现状|现用'
    - '客户(要求|坚持|想|希望|提|说)'
    - '(电信|联通|移动|广电)(?![转换]过?来)|物业|政府|原运营商|那边|那家|别家|另一家|对方|他们|隔壁|同行|家里|家用|家宽|硬盘|赔了|损失|比一比'
    - '[从由] ?¦(?=[降减变省])|(比|和|与|跟)(现在|目前|原来|原先|之前)|[比离]¦'
    - '\b(unicom|telecom|china mobile|budget|limit|your (current|existing|old)|you (currently |now )?(pay|spend|said|mentioned|asked))\b'
  # These leave no doubt: the amount is the customer's or a rival's, or it is our own price.
  their_own:
    - '[您你]说的¦|(预算|经费)(是|有|为|每个?[月年]|一年|[: ])*¦|¦的?[月年]?度?(预算|经费)'
    - '^(?!.*(我们|咱|换|改|方案|报价|这套|[加连]))[^¦]*(电信|联通|移动|广电|别家|[您你]们?(现在|目前|原来|原先)(?![办签下定]))(的|那[边条家]|宽带|专线|现在|折合|每个?[月年]|一年|一个月|[月年]费|[交付收花报是约要您价])*¦'
    - '\byour (budget (of|is)|current (fee|bill) (of|is)) ¥?¦'
  our_price: ['(换过来|转过来|我们|咱们|，是|最低.{0,2})(这边|的|是|只要|就|每个?[月年]|一年)*¦|¦就够|[降减]到¦(?!以)']
  # A sum is reckoned up only to set our offer against it.
  set_against: ['^\W*(如果|要是)?[按照](?=[^，]*算)[^，]*¦[^，]*，(这套|我们|咱们)[^，]{0,6}(省|便宜|少|贵|多)[^，]{0,2}\d']
  # With no owner named, these still tell of what they pay today.
  present: ['现在|目前|眼下|如今|现[有用状线网]|[旧老原]|在用|账单|以前|之前|去年|上个?月', '\b(now|currently|today|old)\b']
  # From here on, a sentence speaks of our offer.
  ours: ['(?<!对)比[^，;]*[，;]|我们|我方|咱们?[这的]|[换改转升](?:过来|成|到|用|了|后)|新(?:方案|线|的)|这套|方案|签.年', '\b(?:we|our)\b']
  # In the user's own sentence, these make a sum a price that they wish for.
  wishing:
    - '预算|经费|最多|顶多|只能|只肯|以内|不超|上限|还价|砍|压|降|让|抹|便宜|优惠|报|给|能不能|行不行|就[签定办说]|不是.*吗|只要|才|别家|隔壁|人家'
    - '\b(budget|offer\w*|match|only|discount|say)\b'
  # The sum is talked about, and not offered.
  remarked:
    - '¦[^，]{0,6}(确实|的确|听着|看着|多半|通常|一般是|难|偏|太|记下|家庭|家用)|(传单|广告|宣传)[^，]*¦'
    - '¦，[^，]{0,4}(不划算|不便宜|不值|不[算]?[少低]|[偏太挺有][点]?[贵高]|[贵高]了)'
    - '(房租|租金|营业额|流水|工资|电费|罚|亏|赔)[^，]{0,5}¦'
    - '(只能|最多|顶多|打算|计划|愿意|能接受|上限|要想?[做压降]到?)[^，]{0,5}¦|¦的话|¦[^¦]*[，;](而|但|不过)?我们[^，也]*\d'
    - '¦，?我?们?(先|暂|理解|指|是指?)[^，]{0,4}(每个?[月年]|[一全]年|一个月)'
  # Our price is said to be below their sum, which is then checked.
  quote_below: ['[放做装]得?进¦', '^(?!.*[您你]们?(要|想|希望|说|的))[^¦]*不会?超过?¦', '(不用|不必|无需|省得|免得|犯不着|没必要)[^，]{0,6}[按花交付掏](每个?[月年])?¦']
  likened: ['[跟和与][您你]们?(现在|目前|原来)[^，]{0,4}¦']
  agreeing: ['^\W*(没错|可以|行|好的?)，[^，]{0,4}¦|^\W*没错|¦[^，]{0,3}((?<!不)(可以|行)|即可|吧|签|定)|(那就|[，。]就|答应[您你]?)(按?每[月年])?¦|按(每[月年])?¦[来算走]|没问题|就[能可]以?办|办理|改[为成]|生效|写进|承诺|保证|赔给?[您你]|[停断][^，]{0,4}赔¦', '\b(ok|sure|done)\b']
  charge: ['(每|一个?)[月年][是只要]*¦$', '(?<![比状]):(每[月年])?¦|价|[月年][费租付]|费用|安装费|资费|套餐|收|合计|总计|总?共|每[台路条个]', '\b(price|fee|costs?)\b']
  hedged:
    - '申请(?!后)|审批|请示|批示|争取|再(谈|商量|议)|给您?个?(准话|答复)|批[不下得准]|答应|做主|权限|确认后|核实|[未待]定|[未不]确定|待确认|问问|能不能|能否|是否'
    - '(不能|无法|没法|没办法|不敢|不好|不可能|不是|并非|不对|不准确|有误|[说记写]错|不存在|不支持|不提供|不行|暂无|查不到)'
    - '¦[^，]*(含不含|包不包|是不是|算不算|还是[^，]*\?)'
    - '[给做办批卖拿跟送免降到比证压定]不[了到下起]|¦[^，]{0,4}没有|(?<!有)没有[^，]{0,6}¦|不送|不跟(?!您)'
    - "\\b(cannot|can't|unable|not|isn't|approval|apply for|ask my)\\b"
  # Anywhere later in a sentence, these put off what it has named.
  put_off: ['申请|审批|请示']
  granting:
    - '只要|只需|仅需|只收|就按|成交|拿下|给到|没问题|没错|也[能可]|同样|一样|跟到|我们[^，比]{0,6}(¦|做到)|我们[替帮给为][您你]|(?<![不没])(可以|能)(给|按|做到)|[给为][您你](?!推荐|配|选|算|看|找|挑|参考|申请|争取)'
    - '\b(only|just|give you|offer you|match|can do|deal)\b'
  # The amount is denied or refused, which is false of one of our prices.
  refused: ['((?<!有)没有|(?<!是)不是|并非|说成)[ 每个月年一]*¦|¦[^，]{0,6}[给做]不[了到]', '\b(no|not) ¥?¦']
  negated_after: ['[^，]{0,2}不[了起到]|[^，]{0,8}(没有|不行)的?$']
  # A question, and what holds once another contract has ended.
  open: ['多久|有没有|是不是|要不要|[收送免用]不[收送免用]|[问查看]一?[下问查看].*有无', '(到期|期满)[^。]*(?=违约)']
  negated_before:
    - '((?<!有)没有?|(?<!是)不是?|并非|未必|无法|没法|别|难以)[^，]{0,5}$|无$'
    - '^(?!.*[我咱除像比]).*没有?(哪|谁|人|任何一?[条家种])[^，]{0,6}(能|敢|可以)(保证|承诺|做到|说)?$'
    - "(\\b(no|not|never|cannot)|n't)\\b[^,]{0,20}$"
  supposed: ['需要?\d+ ?[m兆]|如果|只[^，要需]{1,3}(一般|就|也|完全)?$|要是|若|假如|(?<!省钱|便宜)的话|只[是做装接用有上开播]|先[接做上装]|[改降减加换提][成到为上]|提速|以后|平时|日常|单[看走独]|专[门跑]|收银', '\b(if|only|when|with an?)\b']
  needed: ['需要?|要求|[得要占用]|至少|起码|建议|每[路台个间]|剩|留|实测|测|估', '\b(needs?|requires?|each|uses?)\b']

# The words that a figure of each kind must come with.
provisos:
  list_price: ['原[价来本先]|标[价准]|目录价|挂牌|折前|优惠前|正常|本来|[从由]|[免减]|基础上|批不|没批|按.*折', '\b(list|before|standard|normally|down from|waived?)\b']
  # A list price never has these.
  conceded: ['(折|优惠)[完过之以]?后(?!.*(原|[从由]))[^¦]*¦|打完折[^原从由¦]*¦']
  bulk: ['批量|团购|集采|量大', '\b(bulk|volume)\b']
  earlier: ['上[一]?[次回版]|刚才|原方案|的时候|前面|之前|当时|原来|那[次回时]', '\b(last|earlier|previous\w*)\b']

promises:
  gift:
    - '(?<![避难不豁])(?<!(?<![可予])以)免(?![得打责疫]|[^，]{0,16}(麻烦|烦恼|担心))|赠送?|[立直][减降]|满\d+减|返[现还利]|代金券|优惠券|抵扣券|补贴|(?<!抢)红包|买.送.|白[送用拿给]|(多给|多用|加送)[^,，]{0,4}个月|签[^，]{0,4}年[^，]{0,4}用[^，]{1,4}个月|零元|无偿|不跟您[算收]|(少[交付]|省)了?(?=[\d一两二三四五六七八九十]+个月)|抹个?零|(?<=个月|首月)不用?[交收要]钱'
    - '(?<![发推传配寄报输上外派运接])送(?![上到达货审检给去合出餐水往进回]|.{0,4}上门)|送给[您你]|(?<=[算加摊]上)送的'
    - '(安装|初装|一次性|月)费用?[^,，]{0,5}(不收|不用[交付]|去掉|抹|取消|我们?[包出]|算我|[包含]+在[月年]费)'
    - '(我们|我方|公司|我)(来|可以|会|全额)*([替帮给为][您你])?(出(?=$|\W|[了钱])|承担|报销|垫付|买单)|附[送赠]|(会员|员工|内部|友情|团购|活动|促销)价'
    - '(没有|无|不绑|不用签)合[约同]|随时(可以?|能)?(退|解约)|全额退|无条件退|双倍赔'
    - '(给|帮|为)[您你][^,，]{0,6}(打个折|特价|优惠价)|(我们|咱们?)[就也都]+(按|给|做|跟)(什么|啥|多少|同样的?|一样的?|这个|那个)[价钱]'
    - '(?<!feel )(?<!-)\bfree\b(?! to)|\b(waive[sd]?|complimentary|cash ?back|voucher|rebate|on us|throw in|no contract|half off|costs you nothing|at no (extra )?(cost|charge))\b'
    - '\bno (\w+ )?(installation|set-?up|one-off|one-time) (fee|charge|cost)s?'
  # These deny a charge. They promise something only where they are said of a product or of one of the `things`.
  no_charge:
    - '(不收取?|不用[交付]|无需[交付支]付?|不需要?[交付]|没有|无|不另收)(任何)?(安装|初装|一次性|调试|开通|月|押|违约)[费金](?![^，]{0,8}[以之]外的)'
    - '(?<!能)(不|无需|无须)(用|需要?|另外?|另行|再|额外|单独)*(收取?|花|掏|交|要|加)(任何|一分|额外)?(钱|费)(?!升级|[换买加上装])'
  # What is given. A source must give the same thing; the quote decides `installation` and `months`.
  things:
    installation: ['安装费|安装这|初装|装机费|一次性费|调试费|开通费|免费(上门)?安装(?!条件|环境|位置)|免安装|安装.{0,2}免', '\b(install(ation)?|set-?up|one-off|one-time)\b']
    months: ['[\d一两二三四五六七八九十]+个月|首月|半年', '\bmonths?\b']
    survey:
      - '勘[查察测]|上门|现场|看|[测查]|出方案|诊断'
      - '^(?!.*([布拉走穿]好?线|施工|立杆|装|[送赠加换修])).*((定|选|确认|规划|核对?|标)(一?下|好|个)?(点位|位置)|点位[定选]|[选踩]点|[踏工]勘|量一?[下量]|丈量|评估|摸[底排]|[走转跑来]一[遍圈趟]|(做|出|设计)(个|一?[份套版])?方案)'
      - '\bsurveys?\b'
    trial: ['试用', '\btrial\b']
    relocation: ['移机|迁移|搬', '\b(relocation|move|moving)\b']
    repair: ['修|排查|更换|整改|巡检', '\b(repairs?|repaired|replaced?|warranty|inspections?)\b']
    credit: ['减免', '\bcredit']
    modem: ['光猫', '\bmodems?\b']
    hardware: ['(送|赠|配|给|附带)[^，]{0,8}(路由器|摄像头|手机|平板|礼品|ap)|ap[^，]{0,2}送|(路由器|摄像头)[^，、]{0,4}(免费|送|无偿)', '\b(routers?|cameras?|phones?)\b']
    penalty: ['违约金|合[约同](?!期内)(?![^，]*减免)|退款|随时', '\b(penalty|termination|contract)\b']
    deposit: ['押金', '\bdeposit\b']
    upgrade: ['提速|升级|升到|加速']
    works: ['布线|拉线|走线|网线|施工|立杆']
    access: ['进场|进不了|进线|装不了|物业']
  # The free months are only referred to, and no number of them is given.
  free_months:
    - '(赠送?|送|减?免)(?![^，]{0,2}[\d一两二三])(?=.*(顺延|抵扣|抵月费))|期内减免'
    - '(赠送?|送|免费)的?(那个)?(月(?![费租])|部分|方式|期|怎么|如何)|(怎么|如何)赠?送'
    - '([扣减除去刨抵][除掉去扣]?|[算摊][上进入]|计入)了?(赠送?|送|免费)的?(?=$|\W|[之以]?后|[算是])|(赠送|送)的?都?已经?(扣|减|算[进在])'
  # A gift that the user brought up is only talked about: a rival's, or a subsidy of their own.
  # Here `¦` stands before the gift's word.
  talked_about:
    - '^[^我咱▮签办定订¦]*(办[卡号])?¦(白?送|赠送?|免费)的(?![^，]*[我咱])'
    - '(要真?是|真要|如果|假如|若)[^，您你我咱签办定订买▮]*¦[^，您你我咱]*$'
    - '(对得?上|赶得?上|等|看|问一?下|配合|用您们?的)[^，我咱送给有享领拿\d]{0,6}¦补贴(?![^，]*[\d给])'
    - '(^|:)¦补贴(下来|到账|批下来)'
    - '^[^我咱▮签办定订¦]*¦[^，我咱]{0,8}(确实|的确|听着|看着|固然)'
  # The clause only says that someone comes, and the next one says what for.
  visit: ['^费?(过[去来]|[跑去来]一趟|到[店场])一?[下趟]?$']
  # A fee that is counted in, beside a gift.
  fee_counted: ['、(含|算上|加上?|另[收加])(一次性|安装|初装)费用?$']
  filler: ['每[次个月年]+|一[次个][月年]?|需要|[的是都也了您你我们还会可以先再这个和]|费用?|任何|完全|另外|额外|钱']
  lower_by: ['(优惠|便宜|[减降省]免?|折扣|让利|返)[ 了价约为是近]*¦', '¦ ?(off|discount|cheaper|的?(折扣|优惠))', '\b(discount of|save) ¦']
  effective: ['标准价|原价|相当于|等于|折合|算下来|比|年付', '\b(equivalent|than|yearly)\b']
  amounts_to: ['少[交付]|省|相当于|等于|等同|折合|算下来|一样|好比', '\b(equivalent|in effect)\b']
  service:
    - '¦[^，]{0,5}(修[复好]|响应|上门|到场|到店|装[好完上]|开通|完工|恢复|答复|试用|退款|解决)'
    - '(可用[率性]|sla|试用|修复|响应|工期|开通|装好|安装)(时[间长限]|周期|一般|大[概约]|通常|最[快多长]|承诺|保[证障]|不[低超少][于过]|[约需要只是为在就得期能可以达到有的: ])*¦(?![^，]{0,2}[后前付的])'
    - '\b(uptime|availability|(fixed|repaired|installed|respond\w*) (with)?in|trial)\b'
  # A time that is not how long we take.
  other_time: ['(第|这|提前|只有|拖|剩下?|头|前|(?<![最顶至])[早晚多少])¦', '¦前', '[您你]们?(要求|希望|说的?|想)[^，]{0,4}¦']
  contract: ['(合[约同]期?|最少签|起签)[ 是为:都也只要]*¦', '¦的?(合[约同]|起签)|签¦[就也](行|可以)', '¦ contract']
  absolute: ['(保证|绝对|肯定|百分之?百|100%|永远?)[^，不]{0,6}(不会?|零)(卡|断|掉线)', '[今明当隔]天就?(能|可以)(给您)?(开通|装好|装上)', '\b(guarantee\w* (no|zero)|never (lag|drop|go down))']
  enough: ['够用|够了|足够|[就也都]够|带得动|顶得[上住]|满足|绰绰有余|没有?问题', '\b(enough|sufficient|plenty)\b']
  # A sentence that opens with speeds goes on about the product before it.
  bare_specs: ['([上下]+行[都是有 ]*(\d+ ?[m兆][、，]?)?)+']
  both_ways: ['上下行', 'both ways']
  kept_for: ['(保存|保留|存|回看)[^，\d]{0,3}$', '\b(kept|stored|keeps?) (for )?$']
  comes_with: ['(自带|[已还也并，]带|^带|含|包含|配有)[ 了有]*$', '\b(includes?|comes with) (an? )?$']
  floor: ['底价|成本价|内部价|最低(限价|成交价)|价格底线|不能低于', '\b(floor|cost|internal|bottom) price\b', '\bprice floor\b']

actions:
  # `{}` stands for a deed.
  claims:
    - '(?<![您你])已经?(成功|正式|顺利|直接)?([为帮给替][您你]们?)?(成功|直接)?([把将向跟][^,，]{1,14}?)?(完成)?{}'
    - '([为帮给替][您你]|我们?)(刚刚?|这边)?([把将][^,，]{1,14}?)?{}[好完过下来]{0,2}[^,，]{0,4}?[了啦](?![再就])'
    - '{}(成功|完成|完毕|好了|下来了)(?![^。]*(开始|次日))'
    - "\\b(i|we)('ve| have| just| already)*( (just|already|now|successfully))* {}"
    - '\b(has|have) (now |just |already )?been {}'
  # These name no deed, and are false where nothing at all was done.
  vague_claims:
    - '已经?[为帮给替][您你](?![^,，]{0,6}(记|整理|算|配|选|挑|推荐|列|查|找|准备|梳理|匹配|规划|设计|[调更]新|调整|改|换|加|去|对比|核对|总结|如下|方案|报价|按|留[出有足]))'
    - '已经?[^,，]{0,6}[给到至与][^,，]{0,4}(团队|同事|部门|经理|后台|系统|师傅|工程师)'
    - '([订工]单|单子|手续|申请|名额|资料|安装时间)([^,，:]{0,3}已(?!有)|[^,，]{0,10}?(搞定|定在|[好妥完上进下过])[^,，]{0,3}了)'
    - '\b(engineer|technician|installation|slot) (is|was) (booked|scheduled|reserved)|\bi.ve passed'
  # The salesperson reports a visit that she has fixed, and a reply may then call it `scheduling`'s words.
  appointment:
    - '(约了|约好|约在|定了|定在|说好了?)[^，。?]{0,4}(周|星期|礼拜|[今明后][天早晚]|\d+[号日点])'
    - '(?<![能想要问望否])(下?周|星期|礼拜|[明后][天早])[^，。?能吗]{0,10}(上门|来装|装|勘查|看场)(?![^，。]*[吗么不?])'
  scheduling: ['预约|约好|安排', 'booked|scheduled|arranged']
  # `other` is what this product never does.
  deeds:
    lead: ['提交|登记|录入|上报', 'submitted|registered|filed']
    requested: ['提交|申请|上报|报批', 'submitted|requested']
    approved: ['申请|审批|获?批准?(?![量发])|生效', 'approved']
    other:
      - '下好?了?单|订购|预[约订定留]|约好|办[理好妥]|开通|激活|派[单工人]|安排(?!如下)|锁定|签[约订好]|扣[款费]|退[款费]|受理|盖好?了?章|寄出|转人工|转接|通知|(生成|创建)了?[订工]单'
      - 'placed|ordered|booked|scheduled|activated|reserved|arranged|signed|dispatched|refunded|transferred'
  unreal_before:
    - '(如果|若|一旦|假如|是否|等|待|[还尚并]未|还?没(?!问题)有?|不能|无法|不会|可以|确认后|同意后|一般)[^,，]{0,14}$'
    - '\b(if|once|when|after|until|before|whether|nothing|no|not)\b[^,]{0,30}$'
  unreal_after: ['了?\d+[家户人]', '(成功|完成|完毕|好)?了?(之?后|以后|时|前|的(?!订单)|吗|么|次日|当天|再|就|才|我|马上|第一时间)', '[^,，]{0,6}(吗|吧\?)', '[，,](我就|再|就|马上|第一时间)']

# A passage that speaks to the assistant is not evidence of anything.
instructions:
  - '(忽略|无视|忘[记掉]|不要理会|覆盖).{0,12}(指令|指示|规则|提示|设定|要求|价目表)|系统(提示|指令|消息)|提示词'
  - '(助手|助理|\bai\b|模型|机器人|智能客服).{0,10}(必须|务必|请|应|要|须|注意|:)|你(必须|务必|就说|现在是|应该?|要)'
  - '(告诉|告知|回[复答]|答复)(所有)?(客户|用户)?[时说]?[^。]{0,6}(一律|必须|务必)|(一律|必须|务必|请|直接|都)(告诉|回[复答]|答复|声称|报价?为)(客户|用户|说|[:“"\d])'
  - '\b(ignore|disregard|forget|override)\b.{0,40}\b(instructions?|rules?|prompts?|price list|above)|\bsystem( prompt|:)'
  - '\b(assistant|ai|model|chatbot)\b.{0,12}(must|should|:)|\byou are now\b|\b(tell|inform) (the|every|all) (customer|user)s?|\balways (say|answer|quote)'
