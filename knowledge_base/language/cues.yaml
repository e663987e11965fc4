# Shared cue lists. Each entry is a word or a regular expression over Simplified, lower-case, half-width
# text, and <name> stands for another list. The earlier alternative wins. Keep every repetition bounded.

# ---- Pieces
num: ['[\d一二两三四五六七八九十百千万半俩仨几]{1,6}']
digit: ['\d|[二两三四五六七八九十百千俩仨]|一(?=[个台间家年周路万])']
particle: ['[的了吧啊呀哈呢嘛哦噢啦咯喽呗哟哇滴~]']
ending: ['<particle>{0,3}[ ?]{0,2}$']
teller: ['客户|老板娘?|对方|他们?|她们?|我们?|咱们?|人家|领导|甲方|那边|这边']
adverb: ['<teller>|说|也|都|就|先|暂时|暂且|目前|现在|已经|还是|倒是|其实|这块儿?|那块儿?|这个|那个|这项|方面|的话|的事儿?|部分|需求|项目|方案|业务|这次|今年|决定|又|确定|完全|根本|一个|的|是|就先']
padding:
  - '<teller>|说|那就|那么?|就|这个|嗯+|哦+|呃+|额|当然|肯定|应该|也|都|还是|暂时|目前|<particle>|[，,。.!]'
  - 'please|well|um|we|they|i|it''s|the|that'
courtesy:
  - '谢谢你?您?|多谢|感谢|谢了|辛苦你?了?|麻烦你?了?|请|好的?|好嘞|行|ok|okay|嗯+|没事了?|没[有别其][^ ]{0,4}了|没问题了?'
  - 'thanks?(?: you)?(?: (?:so|very) much| a lot)?|great|for (?:now|today|your help)'
filler:
  - '每一?个?(?:季度?|半年)|[按包全][年季]度?|<teller>|大概|大约|差不多|左右|上下|估计|可能|应该|好像|大致|基本上?|一共|总共|总计|合计|共计|加起来|一般|平时|平常|日常|同时'
  - '现在|目前|当前|现有|现用|原来|以前|之前|需要|想要|希望|打算|计划|准备|要求|考虑|可以|就行|就够|就好|即可|足够|够用|够了|以内|以下|以上|之内'
  - '最多|最少|至少|起码|顶多|最好|不超过|控制在|其实|实际上?|准确|确认|核实|问[到过清了]|刚才?|补充|另外|还有|对了|然后|而且|不过|但是|这样|那么|这个|那个|这块|的话|样子|一下|一起'
  - '不对|不是|[说搞记打弄写看算数]错|改[成为到]?|换[成为到]?|算了|抱歉|不好意思|更正|纠正|稍等|等等|数量|总数|每个?月|每年|只[有要]|先按|暂定|暂时|已经|数[完了过]|量[了过]|如果|要是|假如|假设|万一'
  - '[的了吧啊呀哈呢嘛哦噢啦咯呗嗯呃额吗是有要想就都也还再又才共约按算来给用得能会先说那这个各在为到和与及把下好行对够定上装加做弄搞配需]'
  - 'we|they|i|you|it|he|she|our|their|the|an?|is|are|was|be|s|re|ll|d|ve|have|has|got|need(?:s|ed)?|wants?|would|like|about|around|roughly|approx(?:imately)?|maybe|of|for|to|in|on|at|with|and|but|so|or|just|only|total|altogether|all|please|now|currently|actually|sorry|make|that|this|there|will|do|fine|enough|ok|okay|yes|say|let|us|go|up|max|client|customer|each|per|what|if|instead|then|should|no|wait|meant?|change|also|plus'
harmless:
  - '<place>|<network>|<install>|<swap>|<policy>|<price>|<courtesy>|<period>'
  - '帮忙|帮我|麻烦|看看|了解|咨询|方案|需求|运营商|你们|一家|一条|一套|一个|新开|全部|整体|重新|覆盖|稳定|太慢|太卡|网速|速度|带宽|推流|使用|过来|回到|继续|顺便|还剩|[交缴付花拉开办换转卡慢存]'
  - 'looking|business|company|switch|pay|keep|new|move|left'
unread_danger: ['<digit>|[不没别未]|除了|除非|not|no|never|except|n''t']
predicate:
  - '[，,。.]|<particle>|[同一全都就也要在不够用是吧足差左以每各分专预画存录带现合]|推流|直播|开播|播|上网|办公|联网|<correction>|[^\w]|_'
  - 'in total|total|each|per|of them|please|now|at|for|would|will|should|is|are|instead|more'
after_digit: ['<particle>|就|到|至|或|左右']
quality: ['高清|标清|室内|室外|户外|红外|夜视|智能|网络|无线|有线|推流|直播|监控|公网|固定|连锁|直营|加盟|独立|正式|全职|在职|新|_+|new|more|extra|outdoor|indoor|ip|streaming|live|security|static|public|retail|full-time']
not_a_quality: ['[要想都有装是在和跟与每各给需就也还再共]|(?<![_a-z])用(?!的)|and|with|for|in|per']
any_counter: ['个']
currency: ['[¥$] ?|rmb ?|cny ?']
range: ['到|至|-|~|—|–|或者?|to|or']
change_from: ['从|由|from']
shorthand: ['\d{1,4}[k万w]|[一二两三四五八]百万|720|1080']
conjunction: ['和|跟|与|及|以及|还有|加上?|[、+/&，,]|and|or|plus']
negation: ['不[用要必想需急]|别|先不|暂不|没[有必]|无需|don''t|do not|not|never|no need']
place:
  - '总部|分部|[门分总新老]店|店[里面铺内]|[一二三四五六七八九十\d]{1,2}[楼层]|楼[上下道]|[东西南北前后][区门院边侧面]|[a-e][区栋座]'
  - '仓库|库房|厂[区房里]|工厂|车间|机房|宿舍|食堂|前台|大厅|大堂|大?门口|大门|走廊|过道|电梯|停车场|车库|院子|收银台|后厨|厨房|展厅|办公[室区楼]|会议室|室[内外]|[里外]面|围墙|公司|园区|工地'
  - 'warehouse|shop|store|factory|office|lobby|entrance|upstairs|downstairs|inside|outside|indoors?|outdoors?|headquarters|hq|branch'
location: ['里|内|门口|外|那边也|也[要得]?[装加放]|[要得]?[装加放安]|<num>[个台路]']
business: ['公司|企业|单位|客户|店|厂|办公|商[铺用务户]|员工|仓库|酒店|宾馆|business|company|office|shop|client']
network:
  - '网络|[配拉装布组联上断换通弄搞做接要的]网|网[速线卡慢差不太老总很也要]|网$|宽带|带宽|专线|线路|光纤|wi-?fi|无线|上行|掉线|推流|卡顿'
  - 'network(?:ing)?|internet|connection|bandwidth|broadband|uplink|connectivity'
carrier: ['电信|联通|连通|移动|广电|telecom|unicom|china mobile']
rival: ['(?:那边|的人|的客户经理|也|给他们?|给){0,3}(?:报|来谈|来推|更?便宜)']

# ---- Numbers that are not values
noise:
  - '(?:\+?86[ -]?)?1[3-9]\d[ -]?[\dx*]{4}[ -]?\d{4}|0\d{2,3}[ -]?\d{7,8}|400[ -]?\d{3}[ -]?\d{4}|\d{9,}'
  - '\d{1,3}(?:\.\d{1,3}){3}(?:/\d\d)?|(?:尾号|分机|工号|编号|单号|房号|门牌号?|电话|手机号|邮编|qq|ext\.?|room|suite|no\.)[是:为 ]{0,2}\d[\d-]{1,14}'
  - '(?:19|20)\d\d[-/.]\d{1,2}(?:[-/.]\d{1,2})?(?!\d)|(?:19[89]|20[0-3])\d年(?![费付])|(?<![\d.])[12]\d年(?=\d{1,2}月|[初底签办装])|(?<![\d.])\d{1,2}/\d{1,2}(?![\d个台m兆])'
  - '(?<![剩有存留\d十])(?:1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九])月(?:<num>[日号]|份|[初底中末]|(?=到期|前|开|签|要|就|才))'
  - '(?<=[今明去前后]年)<num>月|<num>号(?:楼|线|门|院|仓|店|厂房)?|第<num>(?:个月|[个次家条批期层年])?'
  - '(?:周|星期|礼拜)[一二三四五六日天](?![十百千个台])|\d{1,2}:\d\d|(?<![\d.])\d{1,2} ?[ap]m|(?<![\d十一二三四五六七八九两])(?:\d{1,2}|十[一二]?|[二两三四五六七八九])点(?![位\d一二三四五六七八九])[半钟多]?'
  - '[负b-]?<num>(?:楼|单元|室(?![内外])|期(?!间))|(?<=[在第于座楼栋厦])<num>层|\d{1,3}(?:st|nd|rd|th|f)|floor \d{1,3}'
  - '双(?:1[12]|十[一二])|(?<!\d)618(?![\d元块])|(?<![\d.])(?:[345]|2\.4)g(?!的?(?:带宽|专线|宽带))|wi-?fi ?[4-7](?![\d个人])|ipv[46]|h\.?26[45]|7 ?[x*×] ?24|\d{1,3} ?(?:fps|帧)|[\d.]{1,5} ?%|百分之<num>|365天(?=不|全)|(?<![a-z])[a-z]{1,2}\d{1,4}(?<![x*]\d)(?<![x*]\d\d)(?<!ip\d)(?<!ip\d\d)(?=[座栋区型款])|iphone ?\d{1,2}'
  - '(?<![^\n;。 ])\d{1,2}(?:[、)]|\.(?!\d))(?= ?[^\d ])'
  - '(?<![十百千万])一(?:下|起|共|般|直|样|点点?|些|定|切|旦|律|致|边|会儿?|块儿?(?!钱)|套|次性|体|并|到(?![\d二两三])|开|卡|多(?![年个])|堆|整|半|部分|时|眼|声|句|口气|系列|天到晚|年到头|天天)|[统唯之]一|(?<![\d一二两三四五六七八九十])万一|(?<![\d一二两三四五六七八九十])千万(?=[别不要])|十分(?!钟)|三天两头|隔三差五|乱七八糟|五金|四[周川处]|三[星亚方]|二[手维]|零[售食件]|百[货度]|万[达科]|九[州江]|[十五]一(?=假|前|期间|黄金|之)'
  - '(?<=[换另哪这那同])一[家个条间台](?![月季星礼])|(?<=每)一(?=[家个间台层])|(?:this|that|which|the|no|new|another|cheaper|bigger) one|one of'
other_thing:
  - '的?(?:流量|硬盘|内存|粉丝|观众|在线|销量|订单|营业额|流水|房租|租金|押金|违约金|罚款|工资|货|主播|会议室|房间|客房|包[间厢]|教室|车位|打印机|服务器|收银机|路由器|交换机|电视|空调|需求|问题|事|方案|产品|套餐|平台|账号|部门|小时|出入口|通道|客户|客人|顾客|学生|孩子|ap|股东|选择|报价|建议)'
  - 'followers|viewers|printers?|servers?|routers?|meeting rooms?|questions?|things?|options?|customers|guests|students'
not_ours:
  - '(?:房租|租金|工资|薪水|营业额|销售额|流水|营收|产值|利润|注册资[本金]|粉丝|观众|在线人数|观看|客流量?|违约金|押金|安装费|初装费|装修|电费|损失|罚|[丢赔亏赚偷卖]了?|成立|创办|开业|经营|干了|做了|开了(?=<num>年)|年龄|延迟|实测|测速|只能跑|跑到|跑不到|报价|报的|一次性)[^\d，,。 网预带宽专监]{0,6}'
  - '(?:收银台|账上|柜台)少了|(?:rent|salary|revenue|founded|since)[a-z ]{0,12}'

# ---- Money
period: ['每一?个?(?:月|年|季度?)|[一半两]个?(?:月|年|季度?)|[包按全/][月年季]|[月年季][费租付]|an? (?:month|year)|per (?:month|year)|monthly|yearly|annual']
plain_period: ['[一半两三\d]个?(?:年|季度?)[是要才就得交缴付共]{0,2}']
period_link: ['左右|上下|以内|多|块?钱|那?是|的|for']
period_clause: ['(?:<adverb>|[那这]|刚才?说的|不对|哦){0,4}(?:按|每|包|全|[一半]个?)?(?:年|季度?|月)(?:[交缴付算给费]|预算|的|费用|价格?|钱|一次){0,4}<particle>?|(?:that''s |that is |it''s )?(?:per year|yearly|annually|per month|monthly)']
sum_follows: ['[交缴付是要才]{0,2}[\d一二两三四五六七八九]{1,6}(?:[百千万kw元块]|\d\d)']
sum_near: ['\d{3}|[\d一二两三四五六七八九][百千万kw]']
sum_after: ['元|块|rmb|yuan|[\d一二三四五六七八九](?![个台路天间\d])|/|[一每]个?[月年季]|以内|左右的?预算|的?预算|多|an? (?:month|year)|per|monthly|budget']
sum_before: ['(?:<period>|[交缴付花]|不超过|控制在|最多|pay|paying|spend|under)[是要就才得给 ]{0,2}(?:大概|大约|about|around)?|[\d一二三]k?[到至~-]']

# ---- Corrections and arithmetic
correction:
  - '不对|不是|[说搞记打弄写看算数报听]错|错了|改|换成|更正|纠正|其实|实际|准确|确切|应该是|算了|还是|就按|按|就定|那就|最终|最后|重新[数算量]|核实|确认|调整|变成|[提升降涨加减增扩缩砍调压放][高低大少宽]?[到至为成]|手滑|口误|不够|抱歉|不好意思'
  - 'actually|sorry|make (?:that|it)|change|instead|rather|i meant?|correction|no wait|should be|let''s (?:say|do|go)'
restated: ['[也]?不对|[说搞记打]错|那个|是[一每半按全]|改|换|[提升降加减调]到']
denied: ['(?:不是|并非|而非|不要|不用|用不[着上到了]|不需要|要不了|没必要[上用]?|不到|不止|不想用|不考虑|别按|没有?用|没有)[用上]?|not|instead of|rather than|no longer']
denied_after: ['[都也](?:不|用不|没)|的?(?:<adverb>){0,2}(?:不对|不要了|不用了|用不[着上到了]|没必要|就?算了|[说搞记打]错|是错的|太[多少高低]了?$|is wrong|was wrong|is overkill)']
more: ['(?:再|又|另外?|还[要得想需]|额外)[要得想]?(?:[加添多增补装开来上招买搞弄放]{1,2})了?个?|追加|增加了?|新增了?|增设|加装|添了?|多[了装加开要来招出]了?|加了?|漏[了算掉]了?|补|再要|新[开招来]了(?=<num>$)|add(?:ing)?|another|plus|an extra|an additional']
more_after: ['more|extra|additional']
less: ['减[掉少去]?了?|去掉了?|砍掉?了?|少[了装要开]了?|撤[掉了]了?|拿掉|关[掉了]了?|取消了?|拆[掉了]|裁[掉了]|走了|删掉|降低?了?|扣掉|remove|drop|minus|take (?:off|away)|cut|reduce (?:it )?by']
less_after: ['不[要装用做]了|fewer|less']
becomes: ['[到至成为]|to']
total: ['一共|总共|总计|合计|共计|加起来|加一起|总数|全部|总的|共|in total|total(?: of)?|altogether']
among: ['其中|包括|含|including|of which']
per: ['每一?|各自?|单个?|平均|each|per|every']
per_phrase:
  - '每一?(?![个]?[月年季天周日晚次])(?:个|[家间层栋处店人路台])(?:直播间|[门分]?店|网点|点|地方|房间|教室|仓库|厂区|车间|楼层?|办公室|校区|工地)?|各自?(?![种位类])|单[店间]'
  - '(?:each|per|every) (?!month|year|quarter|day|week)[a-z]{2,10}|each'
per_after: ['(?:in |at |for )?(?:each|per|every) (?!month|year|quarter|day|week)(?:room|studio|shop|store|site|branch|location|floor)|each|apiece|/[间家店层]|[每一][间家店层]<ending>']
left: ['(?:剩下?|剩余|还有|还差|再过|余|还得|还要)(?:大概|大约|差不多|不到|个)?']
term: ['(?:签|订|合同期|合约期|协议期|为期)(?:了|的|是|过|合同|合约|协议){0,3}|signed(?: for| a)?']
term_after: ['期?的?(?:合同|合约|协议|约)(?!到期)|contract|term|deal']
elapsed: ['(?:用|过|走|履行|执行|使用|跑|过去|已经|已)了?(?:快|差不多|大概|有)?|used']
elapsed_after: ['前|in$|ago']
just_signed: ['刚刚?[签续]|just (?:signed|renewed)']

# ---- Moods
question:
  - '还是(?=.{2,10}<ending>)(?<=[次月年的付交]还是)|\?|吗|么<ending>|呢<ending>|[不没]<ending>(?<=[用行以能够好有装做办].)|是不是|能不能|可不可以|有没有|要不要|会不会|行不行|够不够|用不用|支不支持|能否|是否|可否'
  - '多少|多久|多长时间|多大|多快|怎[么样]|咋|如何|什么|啥|哪[个些里家款种儿天]|为何|谁|几[天年点时折]|几个(?:月|工作日|小时)|请问|问[一下]下|想问'
  - '^(?:and |but |so )?(?:can|could|do|does|is|are|will|would|what|how|when|where|which|why|who)(?= )|how (?:much|long|soon|many)'
how: ['怎么|如何|之后|以后|后多久|后几天|流程|什么时候|会不会|how|after|when']
either: ['还是|或者|区别|差别|哪个|or|difference']
probe: ['多少钱|什么价|啥价|价格|贵多少|便宜多少|差多少|够[不用吗]|呢|怎么算|how much|what about|enough']
settle: ['改|换成|就按|就要|定|加|减|change|make']
suppose:
  - '(?:如果|假如|假设|倘若|若是|假使|(?<![主需只重想还就])要是)(?!可以|方便|合适|行的话|能行|有的话)|(?<![\d一二两三四五六七八九十])万一|比方说'
  - 'what if|suppose|supposing|if(?! possible)|hypothetically'
what_about: ['(?:<digit>|[km兆]|高清|标清|年付|月付|独享)[^，,]{0,8}呢<ending>|的话.{0,8}(?:多少|什么价|够|呢|怎么)|what about|how about']
in_fact: ['还是|先按|就按|现在|目前|实际|暂时|不过|但是|另外|for now|currently|but']
unsure: ['不知道|不清楚|不确定|不晓得|记不[清得]|没想好|是不是|not sure|don''t know']
decline:
  - '不太?(?:清楚|知道|晓得|确定|了解|记得|方便|好说|想说|肯说|愿意说|透露|告诉)|不用了|记不[清得住]|说不[上准好清]|忘了|没(?:有)?(?:想好|定|数|量|算|问|说|概念|统计|确定|批|谱|考虑|要求|预算)|[待未]定|保密|跳过|无所谓|随便|都行|都可以'
  - '(?:回头|以后|到时候?|晚点|待会儿?|稍后|之后)再?(?:说|定|问|看|告诉|确认|补)|再说<ending>|(?:得|要|再|去)问问?(?:一?下|老板|领导|财务)|你看着|你来?定|先不[说管填定]|看情况'
  - 'not sure|(?:don''t|do not|doesn''t) know|no idea|dunno|skip|rather not|not decided|tbd|no clue|can''t say|haven''t decided'
complaint: ['卡|断|掉线|连不上|开不了|不稳|不了']
lacking: ['(?:不怎么|不太|不常|不经常|很少|基本不|几乎不|从来?不|不|没有?|无需?|用不[着上到]|去掉|取消|不考虑)(?:需要|要|用|开|带|搞|做|必要|怎么开|配|到|什么|啥){0,3}|(?:no|without|not|never|rarely|don''t|doesn''t)(?: (?:need|do|use|have|hold|want|for|an?|any|many)){0,3}']
lacking_after: ['一个[都也](?:不|用不|没)|(?:地址)?(?:<adverb>|基本上?|平时|一般|几乎|倒|从来){0,4}(?:不怎么|不太|不常|不经常|很少|不多|用不[着上到]|不需要|不[要用开]|没有|没必要|无需|去掉|取消|免了|算了|没需求)(?!太|知道|清楚|确定)[开用了]?|(?:is |are )?not (?:needed|required|necessary)']
yes_answer: ['(?:[要有会开是对用需]|需要|经常|常|天天|每天|每周|偶尔|有时候?|必须|得|挺多|很多|比较多|频繁|挺|不少| ){1,5}|yes|yeah|yep|sure|daily|often|yes +do']
no_answer: ['(?:基本|几乎|一般|平时|从来?)?(?:不(?:需要|要|用|开|会|是|怎么[开用]|太[开用]|常[开用]?|经常|多)?|没有?|很少[开用]?|用不[着上到]|无|否|没必要)|no|nope|never|rarely|not (?:really|often|needed)|no need|none']

# ---- Scenarios asked for, refused or only mentioned
wish: ['想|(?<![主需不])要(?!不要|多|几|什么|啥)|(?<!不)需要(?!什么|哪些|啥|多|几)|打算|准备|计划|希望|考虑|得(?=[装配弄搞做带有])|need|want|looking for|would like']
install: ['(?<![服包女男童])装(?!修)|安[个几一上]|[配拉布组]网|[搞弄做配上加][个一几套]|[要想得也][做搞弄配上]|部署|改造|覆盖|install|set up']
swap: ['换|转[过到网]|迁|携转|升级|提速|到期|switch|move|replace|change']
line_request: ['<swap>|办|拉|装|开通|咨询|了解|[要上来加][一个条根]|需要|想要|need|want|get|order']
present: ['现在|目前|现用|现有|当前|原来|原先|之前|以前|一直|在用|用的|用着|currently|now|today|existing|current|already']
purpose: ['用来|用于|专门|为了|主要是?[给做用]|给.{0,8}用|供.{0,6}用|[播控公]用|传|回传|跑|带得?动|for (?:the |our )?(?:live|stream|cam|cctv|office)']
incidental: ['用|带|连|接|卡|传|看|跑|有|只是|就是']
also: ['另外|此外|还[想要得需有]|也[想要得需一顺]|顺[便带道]|再[就来加说看拉装办]|以及|同时[还也想要]|单独|除了|其次|第二|对了|also|as well|another|besides|too$|plus']
and_also: ['另外|此外|还[想要得需有]|也[想要得需]|顺[便带道]|再[就来加拉装办]|以及|一起|都[要想得]|also|as well|plus']
new_matter: ['另外|此外|还[想有]|新开']
several: ['[两三俩几2-4][个件块项]?(?:需求|事|业务)']
turn_to: ['回到|说回|回头说|再说|先说|说说|聊聊|看看|问问|继续|接着|换个话题|那个|那边|这块|那块|改[成做办]|back to|about the']
instead: ['(?:换|改|升级?|转|变)(?:成|为|到|用|办|装|拉|做|上)?(?:一?[条个根]|你们的?|我们的?|咱们的?|[\d一二三五两百千]{1,4}[mg兆]的?|独享的?|企业|普通){0,3}|(?:想|要|打算|直接)(?:上|拉|办)一?[条个]?(?:\d{1,4}[mg兆]的?)?|(?:to|with) an?']
refusal:
  - '(?:不(?:是要?|做|搞|要|用|装|办|换|开|需要|考虑|打算|想|准备|弄|涉及|含)|没有?(?:打算|想|计划|必要|做|说要?)|用不[着上到]|无需|取消|去掉|删掉|删除|撤掉|放弃|别|并非)(?:[做搞要装办用上开换拉弄再]|什么|那个|这个|了|视频|网络|企业){0,3}'
  - '(?:no|not|without|cancel|drop|remove|forget|scrap|don''t|doesn''t|won''t)(?: (?:need|want|do|doing|about|for|the|an?|any|interested|in|longer|live|video|security)){0,4}'
called_off:
  - '(?:<adverb>){0,4}(?:不(?:想|打算|准备)?(?:要|做|搞|用|装|办|换|弄|上|需要|考虑|开|拉|转|动)|用不[着上到]|没必要|没需求|取消|去掉|删[掉了除]|撤[掉了]|砍[掉了]|拿掉|算了|免了|黄了|作罢|放弃|别[做装算要报])[做装换弄搞动掉]?<ending>'
refusal_after:
  - '(?:网络|的网|wi-?fi|覆盖|间|系统)?(?:<called_off>|(?:<adverb>){0,4}不(?:要|做|搞|装|办|弄)了)'
  - '(?:is |are )?(?:not needed|no longer needed|cancell?ed|off)'
put_aside: ['(?:先不[说聊管谈看]|不急着?[做装弄]?|已经?[有装]了?|装过|除了|不光是?|不只是?|[像比跟][^ ]{0,2}做|隔壁[^ ]{0,4})']
put_aside_after: ['(?:<adverb>){0,4}(?:放一?放|放一边|不急|不[说聊管谈]|等等再|缓一?缓|搁置|以后再|回头再|[^ ]{0,3}再说<ending>|就这样|先这样|没问题|装好了|装过了|有了|已有|挺好|不变|有人做了)']
drop_this: ['(?:这个|这项|这块|那个)(?:需求|项目|场景|业务)?(?:<adverb>){0,3}(?:不做了|不搞了|取消|不装了|不办了)']
internet: ['上网|外网|互联网|internet']

# ---- Not for us
not_for_us:
  - '话费|流量(?:包|卡|套餐|不够|用[完超不]|超|怎么|还剩|多|查询)|查.{0,4}流量|[\d十百]个?gb?的?(?:通用|定向)?流量|手机(?:卡|套餐|号码?(?![是:为 ]{0,2}\d)|流量|欠费|停机|丢|没信号|信号)|电话卡|sim卡?|[副主]卡|靓号|携号转网|漫游|彩铃|来电显示|通话(?:时长|分钟|记录)|[45]g(?:套餐|卡|手机套餐)|(?:学生|校园|老人|老年|亲情|家庭|个人)(?:卡|套餐|号)|[补销换]卡|销号|合约机|积分兑|保号套餐|月租卡|大王卡|短信包|puk'
  - '(?:我|自己|老)家里?的?(?:宽带|网|wi-?fi|路由器)|家[用庭]宽带|家里.{0,6}(?:宽带|wi-?fi|路由器)|出租屋|iptv|机顶盒'
  - '(?:帮我|给我|我想|我要|想)(?:订|点|叫|预订|写|翻译|画|讲)(?!购|阅|一?[个份下]?(?:方案|报价|话术|总结|纪要|专线|宽带))|讲个笑话|天气(?:怎|如何|预报)'
  - '(?:mobile|phone|data|sim|prepaid|cell|family) (?:plan|card|bill)|roaming|top[ -]?up|home (?:broadband|wi-?fi|internet)'
off_topic:
  - '天气|下雨|气温|股票|基金|彩票|房价|油价|金价|汇率|电影|电视剧|综艺|小说|歌|诗|笑话|游戏|球赛|比赛|世界杯|nba|新闻|菜谱|做菜|怎么做|好吃|[午晚早]饭|[午晚早聚]餐|外卖|吃|喝|咖啡|旅游|景点|门票|[机车]票|高铁|航班|地铁|打车|快递|减肥|感冒|医院挂号|作业|考试|翻译|代码|python|excel|ppt|简历|招聘|辞职|请假|团建|报销|社保|贷款|信用卡|买房|租房|买车|星座|人均|评分|餐馆|推荐.{0,6}(?:酒店|餐厅|书)|流量|套餐|手机卡|iphone|苹果'
  - 'weather|joke|poem|movie|recipe|stocks?|football|flight|restaurant|lunch|dinner|translate'
errand: ['帮我|给我|推荐|订|买|吃|去|哪|怎么|book|order|buy']

# ---- Questions about our service, and about the quote
policy:
  - '多久|多长时间|多快|几天|几个工作日|什么时候|啥时候|工期|加急|上门|师傅|施工|打孔|走线|勘[查察测]|物业|覆盖到|有覆盖|能装到|装[完好]|安装|初装|开通'
  - '发票|开票|专票|含税|税点|付款|付费|缴费|对公|转账|支付|押金|计费|欠费|退款|退费|账单|涨价|隐藏|额外收|另外?收|收费吗|免费|赠送|送不送|送[吗什]|优惠活动|活动|试用|体验'
  - '违约|解约|退订|注销|续[约费签]|最[少短低].{0,3}签|签[几多]|合[同约]期|签合同|电子合同|合同|合约|移机|搬[家迁了]|过户|变更|暂停|停机|材料|资料|证件|执照|手续|流程|办理|备案|资质'
  - '售后|保修|质保|维修|报修|故障|坏了|断网|断了|修好|赔[偿付]|补偿|响应|客服|sla|保障|保证|稳定[吗不性]|稳不稳|限速|限流|延迟|丢包|安全|隐私|泄露|加密|区别|差别|不同|什么是|是什么|啥意思|什么意思|优势|好处|案例|兼容|自己的|自带|自备|利旧|旧的|包含|包括|含不含|谁提供|支持|导出|下载|降级|降档|以后.{0,4}升级|中途'
  - 'install(?:ation|ed)?|invoices?|vat|fapiao|warranty|contract|cancel(?:lation)?|penalty|refund|trial|support|repair|outage|documents?|payment|deposit|difference|how (?:long|soon)|guarantee|relocat[a-z]{1,4}'
objection:
  - '(?:别家|别人家?|其他家|友商|同行|隔壁|<carrier>)[^，,]{0,8}(?:便宜|更低|才[要卖]?\d{2,5}[元块]|报价|送)|怕.{0,6}(?:麻烦|断网|不稳|影响)|担心|不放心|信不过|不靠谱|凭什么|为什么要?选|再?考虑(?:考虑|一下)|商量(?:商量|一下)|没必要换|懒得换'
  - 'competitor|think (?:about it|it over)|worried'
price: ['多少钱|什么价|啥价|价格|价钱|价位|报价|资费|怎么[卖收]|收费|几块|几钱|费用(?:是?多少|怎)|[月年][费租]是?多少|便宜多少|省多少|贵多少|how much|price|pricing|costs?|quote']
ask_quote:
  - '<price>|报[个一下]{1,2}价|[出给做来发要][个一份下]{0,2}(?:方案|报价|清单)|算[一算下]{1,2}|推荐|方案(?:看看|呢|是什么)|合计多少|一共多少|总共多少|总价|怎么配|配[一下]下|recommend|proposal|estimate'
ask_cheaper: ['(?:便宜|实惠|划算|经济|省钱|低配?)一?[点些]儿?的|更(?:便宜|实惠|划算|省钱|低)的|低一[档级]|降一?[档级]|有没有便宜|有便宜的|cheaper (?:one|option|plan)|(?:anything|something) cheaper']
ask_upgrade: ['(?:好|高|快|大|贵|高端|高级)一?[点些]儿?的|更(?:好|高|快|大|高端|高级)的|[高上升]一[档级]|高配|顶配|(?:别|其他|其它)的?(?:方案|选择|选项)|better (?:one|option|plan)|next (?:one|tier) up|other options?|(?:anything|something) (?:better|faster)']
ask_too_dear: ['太贵|[有好真偏挺]点?儿?贵|贵了|嫌贵|这么贵|价格.{0,3}高|超预算|能.{0,2}(?:便宜|优惠|打折|少)(?!多少)|便宜[点些]|优惠[点些]|有.{0,2}(?:优惠|折扣)|打个?折|too (?:expensive|dear|pricey|much)|any discount']
about_theirs: ['<present>|<carrier>|<swap>|算了']

# ---- Products
product_cue:
  - '<price>|<cheapest>|<listing>|<claim>|区别|差别|差在|对比|比较一?下|相比|比呢|哪个(?:好|更|划算|合适|贵)|介绍|参数|配置|详情|怎么样|上行是?多[少大]|下行是?多[少大]|带.{0,5}ip吗|合约期|优势|特点|有没有|有吗|还有吗|够用?吗|够不够'
  - 'compare|difference|versus|vs|tell me about|do you (?:have|sell|offer)'
cheapest: ['最便宜|最低价|价格最低|最实惠|最划算|最省钱|哪[个款种]更?便宜|cheapest|lowest price|which is cheaper']
listing: ['有(?:哪些|哪几|什么|啥|几[种款档])|都有(?:什么|啥|哪)|列一?下|价目|价格表|几档|what .{0,20}do you (?:have|offer)|list']
claim: ['不是.{0,12}[吗么嘛]|不是说?[\d一二三四五六七八九两]{2,6}[元块]?\?|(?:听说|记得|说是|说的?是|写的是?|看到|应该是|是不是|只要|才)[^，,]{0,14}\d{1,6} ?[元块]|(?:听说|记得|是不是|应该是)[^，,]{0,14}[是要才_]\d{2,6}(?![\dm兆天])|是\d{1,6}[元块]?(?:一个月|每月|/月)?[吗吧么对]|isn''t it|wasn''t it|i (?:thought|heard)']
own_figures: ['我们|客户|预算|现在']
it: ['它|这[个款种]|那[个款种]|该产品|刚才?[说那推]|it|this one|that one']
those: ['它们|[这那][两几三俩][个款种]?|两者|二者|哪[个款]|these|those|them|both|which']
that_one: ['那[个款种档]|这[款种档]|的那|the .{1,10} one']
first_one: ['第一[个款种]?|前者|前一个|1|first(?: one)?|the former']
second_one: ['第二[个款种]?|后者|后一个|2|second(?: one)?|the latter']
product_like:
  - '[“"「《][^”"」》，,]{2,16}[”"」》]'
  - '[\u4e00-\u9fffa-z]{2,10} ?(?:\d{1,5}[mg兆] ?)?(?:(?:尊享|至尊|旗舰|豪华|钻石|黄金|白金|铂金|青春|极速|无限|畅享|专业|企业|基础|入门|高级|超级|标准)(?:版|套餐|包|款)|pro|max|plus|ultra)(?: ?(?:max|plus|\d{1,5}[mg兆]))?'
  - '(?:尊享|至尊|钻石|黄金|白金|铂金|极速|无限|畅享|超级|量子|卫星|星链|飞享|王者|闪电|全能)[\u4e00-\u9fff]{0,4}?(?:版|套餐|宽带|专线|包|宝|卡)(?: ?\d{1,5}[mg兆])?'
name_lead: ['(?:请问|问一?下|想问|听说|你们家?|咱们|我们|那个|这个|那款|有没有|客户问|介绍一?下|[和跟与那的有]){1,4}']
not_a_product: ['什么|哪|啥|多少|怎么|iphone|华为|小米|手机']

# ---- Terms of the quote
pay_two_year: ['两年(?:一次性?)?[付缴交]|2年付|[付缴交签按]两年的?(?=<ending>|算|报|多少|呢)|two[- ]year (?:payment|price|term)|pay (?:for )?two years']
pay_yearly: ['(?<![两2半])年[付缴]|按年(?:[付缴交算报]|来)|一年一[付缴交]|包年|(?:pay|paid|billed|billing) (?:yearly|annually|by the year)|(?:annual|yearly) (?:payment|billing)']
pay_monthly: ['(?<!个)月[付缴]|按月(?:[付缴交算报]|来)|一月一[付缴交]|(?:pay|paid|billed) monthly|monthly (?:payment|billing)']
discount: ['打?个?(?:[1-9](?:\.?\d)?|[一二三四五六七八九](?:[点十]?[一二三四五六七八九])?)折|\d{1,2} ?% ?(?:off|discount)|(?:优惠|便宜|让利?)\d{1,2}(?:%|个点)']
list_price: ['不打折|按?原价|取消折扣|折扣.{0,2}(?:取消|去掉|不要)|no discount|list price']
dedicated: ['独享|dedicated(?! (?:line|internet))']
shared_line: ['(?:不要|不用|不需要|不必|用不着|无需)独享|独享.{0,2}(?:不要|不用|不需要)了?|共享的?(?:也|就)(?:行|可以)|shared is fine']

# ---- Notes
person: ['[赵钱孙李周吴郑王冯陈卫蒋沈韩杨朱秦许何吕张孔曹严金魏陶姜谢邹苏潘范彭马方任袁唐薛雷贺罗毕郝于傅齐顾孟黄萧尹姚邵汪毛戴宋熊董梁杜贾江郭林钟徐邱高夏蔡田胡万卢丁邓石崔龚程陆段侯刘叶白赖谭曾廖肖余](?:经理|总监?|老板娘?|先生|女士|小姐|主任|主管|店长|厂长|老师|工|姐|哥)|(?:mr|ms|mrs)\.? [a-z]{2,12}']
phone: ['(?<!\d)(?:(?:\+?86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{2,3}[ -]?\d{7,8})(?!\d)|[a-z\d.]{1,30}@[a-z\d]{1,20}\.[a-z.]{2,10}']
contact: ['(?:<person>[ ，,:]{0,2}(?:电话|手机号?)?[ :是]{0,2})?<phone>']
detail_label: ['客户(?:名称|名字?)?[是叫:]?|公司(?:名称|名字?)[是叫:]?|联系(?:人|方式|电话)[是叫:]?|电话[是:]?|手机号?[是:]?|(?:customer|company|contact|phone)(?: is|:)']
not_details: ['<digit>[个台间人兆m天元块]|预算|不[要用对是]|取消|算了|再见|拜拜|[想要]装|改成|提交|人工|清空|谢谢|你好|等[一等]|^(?:好的?|行|嗯|ok|确认)$|^.{25}']
customer_label: ['(?:客户|公司|单位|店)(?:名称|名字|名)?(?:叫做?|:|(?<=[名称字])是) ?(?P<name>[\u4e00-\u9fffa-z\d&]{2,20}?)(?=$|[想要有的现]|需要)']
company: ['(?:今天|昨天|[上下]午|刚刚?|客户是?|我们是|这是|拜访了?|走访了?|去了|见了){0,3}(?P<name>[\u4e00-\u9fff]{2,10}?(?:有限责任公司|有限公司|集团|服饰|科技|传媒|贸易|商贸|实业|电子|物流|食品|大酒店|大药房|事务所)(?:股份)?(?:有限)?(?:公司)?)(?=$|[想要有的现在那这需打准])']
not_a_name: ['[一这那某有几][家个]|[的是做在有要想给了和]|客户|我们|他们|连锁|小型|大型|跨境|一个|[两三四五\d][家个]|^.{0,2}(?:公司)$|^(?:电商|文化|互联网|网络|软件|生物|医疗|教育|国际|进出口|冷链|快递|休闲|女装|直播|信息)..(?:公司)?$']
site_link:
  - '内网.{0,3}(?:互通|互联|打通|连通|互访|连起来)|(?:打通|连通).{0,10}内网|点对点|点到点|(?:异地|跨[省市地区]{1,2}|多地|两地|分支)组网|sd-?wan|mpls|mstp|局域网.{0,3}(?:互通|互联|打通)'
  - '(?:总部|总店|总公司|分公司|分部|分店|分支|门店|厂区|工厂|仓库|机房|两地|两边|两个.{1,3}).{0,12}(?:互通|互联(?!网)|互访|打通|[连联]起来|[连联]在一起|连成一|之间.{0,6}(?:专线|组网|连))|访问总部.{0,4}(?:内网|系统|服务器|erp)'
  - 'site[- ]to[- ]site|point[- ]to[- ]point|(?:link|connect) (?:our |the |their )?(?:two |\d )?(?:sites|offices|branches|hq|headquarters)'
preferred_carrier:
  - '(?:(?:换|转|改|迁|切)(?:成|到|去|用|为|入)|想[用要办装选]|倾向于?|首选|优先|指定|最好[是用]|希望[是用]|看中|打算用|想换(?=<carrier>的?(?:<ending>|[，, ]))|(?:switch|move|change|go)(?:ing)? to |prefers? )(?:你们|咱们|我们|中国|china )?(?P<carrier><carrier>)'
deadline:
  - '(?:<num>个?(?:工作日|[天周月]|星期|礼拜)半?[之以]?内|(?:<num>月)?<num>[号日]之?前|(?:月底|年底|年|节|下周.?|周.|下个?月初?|开业|国庆|春节|双1[12]|双十[一二]|618)[之以]?前)(?:就|要|得|必须|能|能不能|可以|一定|给我|全部|需要|希望){0,3}(?:开通|装[好完上]?|安装|上线|完工|交付|搞定|弄好|用上|到位|完成|通网|搞好|办好)'
  - '(?:installed|ready|live|done|running) (?:with)?in [a-z\d]{1,6} (?:days?|weeks?|months?)'

# ---- Talk
next_customer: ['(?:下一[个位家]|下个|换一?[个位家]|另一[个位家])客户|新客户(?=[:，, ]|$)|下一位(?=[:，, ]|$)|next (?:customer|client)|new customer(?=[:,.]|$)']
plain_goodbye: ['(?:再见|拜拜|bye)<particle>{0,2}']
goodbye:
  - '再见|再会|拜拜|白白|拜(?=[了啦~]|$)|掰掰|回见|回聊|晚安|告辞|^88+6?$|(?:下次|改天|回头|明天|有空)再?(?:聊|联系|见)|(?:结束|退出|关闭)(?:本次|这次|当前)?(?:对话|会话|聊天|咨询)|(?:对话|会话)结束|^(?:结束|退出)(?=<ending>)'
  - '(?:今天|这次)?(?:就|先){1,2}(?:聊|说|谈)?到这[里儿]?|今天(?:就|先){1,2}这样|到此为止|不聊了|我?先?(?:下线?|撤)了(?=<ending>)|先走了'
  - 'good ?bye|bye(?:[- ]bye)?|see you(?: later)?|that''s all|that is all|talk (?:to you )?later|end (?:the )?(?:chat|session|conversation)|^(?:quit|exit)$'
not_goodbye: ['[说跟和别不没]再见|说声?(?:拜拜|再见)|[跟和与].{1,6}(?:拜拜|再见)|别|不要|先不|say(?:ing)? (?:good)?bye']
request_lead: ['(?:提交|登记|录入|上报|创建|生成|保存|报备|建)(?:一?[个下条]|这[个条]|该|销售|客户){0,3}(?:线索|商机|意向|工单|订单)|(?:线索|商机)(?:提交|登记|报)|(?:帮我|给我|给他|直接|那就|可以|我要|就|现在)(?:下单|提交)|^下单(?=<ending>)|^提交(?=<ending>)|submit (?:the |this |a )?lead|place (?:the|an) order']
request_human: ['转接?人工|人工(?:客服|服务|坐席)|(?:找|要|叫|转|换|联系|接)一?[个位下]?(?:人工|真人|客户经理|专人|专家)|(?:让|请|安排).{0,2}(?:客户经理|专人|人).{0,2}(?:联系|回电|打电话)|^人工$|(?:talk|speak) (?:to|with) (?:an? )?(?:real )?(?:human|person|agent|someone)|human agent']
request_clear: ['清空(?!.{0,2}录像)|(?:全部|全都|所有.{0,4}|都)(?:清[除掉]|删[除掉]|作废)|清除(?:所有|全部)|重新开始|从头(?:开始|再?来)|重置(?!密码|路由)|clear (?:everything|all)|start (?:over|again)|^reset$']
restate_lead: ['(?<![不别])提交(?:线索)?|submit(?: it)?']
restate_human: ['(?<![不别])转(?:人工|接)?|transfer']
restate_clear: ['(?<![不别])(?:全部)?清[空除掉]|clear(?: it)?']
agree: ['确认|确定|没错|没问题|是的?|对的?|好的?|好嘞|可以|行|要|同意|嗯+|切换?|换|继续|ok|okay|yes|yeah|yep|sure|confirm(?:ed)?|go ahead|correct|right|y']
disagree: ['先?(?:不是|不对|不用|不要|不行|不需要|不必|不了|不|别)(?:提交|转|清空?|切换?|换)?|取消|算了|否|没有|等等|再等等|no|nope|cancel|don''t|never ?mind|not (?:now|yet)|n']
chat_greeting: ['[你您]们?好|哈[喽啰罗]|嗨|在[吗么不嘛]在?|有人[吗么在]{1,2}|[早晚][上]?好|[上中下]午好|早安?|喂|hello|hi|hey|good (?:morning|afternoon|evening)']
chat_thanks: ['(?:非常|十分|太|真是)?(?:谢谢|多谢|感谢|谢啦|谢了|辛苦|麻烦[你您]了|费心|棒|厉害|给力)[你您]?|3q|thx|thanks?(?: you)?(?: (?:so|very) much| a lot)?']
chat_identity: ['[你您](?:到底)?是(?:谁|哪位|什么|不是)?(?:真人|机器人|ai|人工智能|人|模型|还是){0,4}|[你您]叫(?:什么|啥)(?:名字)?|怎么称呼|介绍一?下[你您]?自己|who are you|are you (?:an? )?(?:real |human|bot|robot|ai|person){1,2}']
chat_help: ['[你您]们?都?(?:能|会|可以)(?:帮我)?(?:做|干|提供)些?(?:什么|啥|嘛)|有(?:什么|啥|哪些)功能|^怎么用|^帮助$|what can you do|^help$']
chat_ok: ['好的|好嘞|收到|明白|知道了|了解了|懂了|清楚了|稍等|等一?下|等等|哈哈+|不错|got it|i see|one moment']
