comma: 、
pause: ，
semicolon: ；
and: 和
space: ""
money: "{amount}元"
date: "{y}年{m}月{d}日"
bracketed: "{text}（{aside}）"
labelled: "{label}：{text}"
bullet: "· {text}"
categories: {}
stop: 。
day: "{m}月{d}日"

# Needs and quotes
need: "{scenario}（{values}）"
old_contract: 原来的合同没到期怎么办？原运营商的违约金你们承担吗？
no_discount: 原价
dedicated: 独享线路
not_dedicated: 普通线路
one_size_down: '小一些的档位'
assuming: 这是先按{values}估的，不一样我再调。
needs:
  uplink_mbps: "{amount} Mbps 上行"
  downlink_mbps: "{amount} Mbps 下行"
  static_ips: "{amount}个固定IP"
specs:
  uplink_mbps: 上行{amount}M
  downlink_mbps: 下行{amount}M
  static_ips: 含{amount}个固定IP
  retention_days: 保存{amount}天
  dedicated: 独享
  symmetric: 上下行各{amount}M
line: "{name}：每月{monthly}"
line_many: "{name} × {quantity}：单价{unit}，每月{monthly}"
prepaid: 需预付，这是折合到每月的价格
total: 合计每月{monthly}{one_off}。
total_all: 几项需求合计每月{monthly}{one_off}。
total_partial: 已报价的部分合计每月{monthly}{one_off}。
one_off: ，另有一次性费用{amount}
discount: "{tenths}折"
discounted: 这是优惠后的价格，原价每月{before}。
payments: {monthly: 月付, yearly: 年付, two_year: 两年付}
paying: "{term}共{total}，折合每月{monthly}。"
paying_saves: "{term}共{total}，折合每月{monthly}，比月付省{saved}。"
shared: "{scenarios}共用一条线就行。"
shared_saves: "{scenarios}共用一条线，比各装一条每月省{saved}。"
gap: 这个规模的{categories}没有现成的套餐，我请同事单独设计后再给您报价。
trade_off: '按{change}配的话，用{products}，{price}。'
saves: 比您现在每月省{monthly}，一年省{yearly}。
saves_a_year: 比您现在一年省{yearly}。
saves_even_more: 选年付是{total}，一年能省到{saved}。
saves_yearly: 选年付是一年{total}，比您现在一年省{saved}。
costs_same: 费用和您现在基本持平。

# How a reply opens
dropped: 好的，{scenarios}先去掉。
resumed: 我们接着说{scenario}。
resumed_with: 我们接着说{scenario}，之前聊到{values}。
invalid: '{label}这个数我想跟您再核对一下，方便再说一次吗？'
invalid_money: '{label}麻烦按人民币说个数，我好算准。'
totals_kept: 总数仍按{values}算，有增减请告诉我。
declined: 不确定也没关系，先按常见的情况估，之后随时可以改。
apology: 实在对不起，网出了问题还让您操心，是我们没做好。我现在就替您报修、催师傅，把故障记录调出来查清原因，有进展第一时间告诉您。以后有事直接找我。
refused:
  terms: 这个方案没有{terms}的现成资费，确实需要的话我去单独申请。
  concession: 您说的这个价我得先去确认，现在不敢随口答应，有结果马上告诉您。
  product: 这一款的价格我得先去确认，问到了马上告诉您。
  no_next: 这个系列已经没有别的档位了。
  other: 这处调整我再跟您核对一下，方案先保持不变。
  too_short: 这个方案的合约期最短是{shortest}，{terms}我得单独申请，不能先答应您。
noted:
  unlisted: "{items}没有现成的套餐，这次的报价里不含，我去问问同事能不能做、多少钱，再答复您。"
  site_link: 几个地点内网互通要单独设计组网方案，这次的报价里不含，我请同事出了方案再报给您。
  approval: 这个价格我去向公司申请，有结果马上告诉您。
  not_approved: 实在抱歉，这个价格我去争取了，没能批下来。我再帮您看看别的省钱办法，重新给您报。
  later_plan: 以后用量涨了可能要升一档，到时候您说一声，我再帮您调，这次先不算进来。
  address: 地址我记下了，先去查一下线路资源。
  deadline: '{when}能不能赶上，要看线路资源和排期，我马上去查、尽量往前排，核实后给您准信。'
  call_back: 那我{when}再跟您联系，这期间有问题随时找我。
  anything: '明白，这一点我记下了，配方案时会算进去。您把地址发我，我先查线路，再约个时间到现场看看，把方案定准。'
  requirement: '这个要求我记下了。现在配的产品能不能做到、要不要另加设备，我跟技术同事核实后写进方案。'
  no_hurry: 好的，不着急，按您的节奏来。
  will_wait: 方案我给您留着，有疑问随时找我；要用的时候提前说一声，我好早点安排。
  confers: 应该的，您先商量。需要方案说明或正式报价单，随时跟我说，有疑问我也可以直接解答。
  briefly: 了解。
  installation: '“{wishes}”，我会跟师傅交代好。'
  thanks: 好的，谢谢您的信任！
  lightly: '这样的用法不怎么吃带宽，{product}就够，每月{price}，不用多花钱。'
  will_survey: '这个情况会影响怎么配，我记下了。最好我上门实际看一下、测一测，再把方案定准，您哪天方便？'
  recheck: '配置和费用我按您的情况再核一遍，马上发您确认。'
  ok: '好的。'

# The plan and its price
basis:
  given: 按{given}算
  described: 按您说的情况
  assumed: 先按{assumed}估算，
  uplink: 上行需要{amount}M左右，
  uplink_each: 每处上行需要{amount}M左右，
  meanwhile: 先按{assumed}估
  usual_area: '常见的面积'
leads:
  recommended: {one: "{basis}建议用{name}，{price}。", many: "{basis}建议这样配："}
  estimate: {one: "给您个参考：{basis}用{name}，{price}。", many: "给您个参考，{basis}大致是："}
  changed: {one: "好的，按{name}算，{price}。", many: "好的，这样算下来是："}
  priced: {one: "{name}，{price}。", many: 这套方案算下来是：}
  remaining: {one: "剩下的是{name}，{price}。", many: 剩下的是：}
  undone: {one: "那就还按之前的{name}，{price}。", many: 那就还按之前的方案：}
  conceded: {one: "{name}给您{how}算，{price}。", many: "给您{how}算下来是："}
  applying: {one: "{name}我{how}去给您申请，批下来是{price}。", many: "我{how}去给您申请，批下来是："}
  approved: {one: "好消息，价格批下来了：{name}，{price}。", many: 好消息，价格批下来了：}
  accepted: {one: "好的，谢谢您的信任！那就定{name}，{price}。", many: "好的，谢谢您的信任！那就定这套方案：", brief: "好的，谢谢您的信任！那就定{plan}"}
  standing: {one: "给您配的是{name}，{price}。", many: 给您配的方案是：}
  what_if: {one: "如果是{changes}，用{name}，{price}。", many: "如果是{changes}，算下来是："}
  switched: {one: "换成{name}的话，{price}。", many: 换了以后算下来是：}
  keeping: {one: "沿用您现有的{changes}的话，只需{name}，{price}。", many: "沿用您现有的{changes}的话，算下来是："}
  next_up: {one: "再高一档是{name}，{price}。", many: 再高一档的话是：}
  last: {one: "{day}给您报的是{name}，{price}。", many: "{day}给您报的是："}
  draft: {one: "方案：{name}，{price}。", many: 方案：}
  same_speed: {one: "{faster}只想保持现在的带宽，就是{name}，{price}。", many: "{faster}只想保持现在的带宽，就是："}
  resized: {one: "{basis}，用{name}，{price}。", many: "{basis}，方案是："}
plan:
  total: 合计{price}。
  total_partial: 这部分合计{price}。
  one_off: 另有一次性费用{amount}
  in_all: 首笔共{amount}
  waived: 一次性费用给您免了
  at_once: '一次付清'
  named: '这是按{name}算的。'
  before: 原价{monthly}
  pending: （待审批）
  at_discount: 按{discount}
  at_offer: 按优惠价
  backup: "{name}（备用）"
  included: 随线路赠送
  some_included: 其中{count}个随线路赠送
  tax: 含税合计每月{monthly}{one_off}。
  tax_one_off: ，一次性费用含税{amount}
  tax_over_contract: 整个合约期含税共{total}。
  no_tax: 以上是不含税价。
  region: "{region}资费"
  longer: 签得久更划算：{prices}。
  longer_each: 签{period}每月{monthly}
  free_months: "{products}在合约期内送{months}个月。"
  dearer: '比刚才的方案{per}多{amount}。'
  cheaper: '比刚才的方案{per}少{amount}。'
  same: '价格和刚才的方案一样。'
  once_less: '一次性费用比刚才少{amount}。'
  once_more: '一次性费用比刚才多{amount}。'
  at_site: '{site}的{name}'
  existing: '{categories}用您现有的，没有算在里面。'
  cheaper_apart: 合用一条线要换更高的套餐；分开装反而便宜，每月{monthly}。
  saves_on: 比{term}省{saved}。
  warning: '要提醒您，{text}。'
  undersized: '按目前的用量{products}偏小，忙的时候可能不够用'
  slower: '{products}比之前说的带宽低'
  own_customer: 一次性费用是按新装算的，您已经在用我们的线路，这笔要不要收我核实后告诉您。
  contract: 合约期{period}。
  contract_with_tax: 合约期{period}，价格含税。
  installed: "{name}（已在用）"
  a_year: 合一年{total}
  some_tax: 其中{products}是不含税价。
  assumed_region: 这是{region}的资费。
  no_cameras: '不含摄像头设备'
  cameras_if_wanted: '不含摄像头设备（需要的话每台{amount}起）'
  guessed_area: 设备数量是按{area}估的，以实际面积为准
  cameras_extra: '摄像头设备另算（{cameras}）'
  cameras: '{product}每台{amount}，{count}台共{total}'
  one_camera: '{product}一台{amount}'
  saved: '比刚才每月少{monthly}，按月付一年少{yearly}。'
  whole_term: 按{term}算，{period}{fees}共{total}。
  lacks_ips: '{products}满足不了之前说的固定IP要求'
  falls_short: '{products}达不到之前说的要求'
  added: 其中新增的部分是{price}。
per: {monthly: 每月, yearly: 一年, two_year: 两年}
unchanged:
  enough_all: 这样的话方案不用变，还是{price}。
  partial: 已报价的部分不变，还是{price}。
  measured: 够用，方案不用变，还是{price}。
  what_if: "{changes}的话，方案和价格都不变，还是{price}。"
gap_still: "{categories}这部分还要等单独的方案。"
needs_area: 无线设备要几台，得看实际面积和隔断，您给我个面积或平面图，我算准了再报价。
undecided: 还差带宽没定，您看用哪一档：
in_use: 您这边现在用的是{name}。这次要加多少人、多少设备？您说个数，我看怎么配最合适。
rates:
  line: 线路每月{price}起（{product}）
  each: '{product}每个每月{price}'
  text: 给您个参考，{rates}。
  lead: '{scenarios}这块我们有现成的方案。'
lost: 理解您的决定，也谢谢您抽时间了解。这次没合作上没关系，以后网络上有需要随时找我；快到期想再比一比，我再给您做方案。
advantages: '它的好处是{advantages}。'
already_best: 这已经是现成套餐里最高的一档了，再往上我请同事单独给您设计。
signing:
  send: 麻烦把{details}发我，我来办手续。
  ready: 手续我这就去办。
  customer: 单位全称
  address: 安装地址
  contact: 联系电话
  done: 后面的安装我来跟进，有进展随时告诉您。
story:
  fits: '同行也有在用的，{story}。'
  same: 有的，{story}，用的是{product}。
  other: 给您举个例子：{story}，用的是{product}。和您同行业的，我再去找找。
  none: 同类客户的案例我去找一下，找到合适的发给您。

# Sums from the deal
totals:
  included: '{product}随线路送{count}个，这部分不另收钱。'
  each: '{product}是按个算的，每个每月{price}，{count}个一共每月{total}。'
  basis: 是按用量算出来的：{workings}。所以配的是{plan}。
  second_year: '第二年没有一次性费用，按现在的资费年付是{total}。'
  per_head: '{price}，按{count}份平摊，每份每月约{each}。'
  ahead: '{term}是{total}'
  works_out: '折合每月{monthly}'
  running: 按{term}算，{period}是{total}
  committed: 签{period}的话每月{monthly}，合约期内共{total}
  with_one_off: '，加上{extras}，一共{total}'
  fee: '一次性费用{amount}'
  cameras: '{count}台{product}的{cost}'
  first: '首笔{whole_month}是{amount}'
  one_off: '{price}是按期交的；一次性费用{amount}另算，是开通时的费用，只收一次。'
  no_one_off: 按期交的是{price}，没有一次性费用。
  one_off_unknown: 按期交的是{price}，有没有一次性费用我确认后告诉您。
  site: "{site}{price}。"
  per_site: '平均每处{each}；{count}处合计{price}。'
  site_year: '按年付，每处第一年一共{total}。'
  per_day: '{price}，合一天约{daily}。'
  contract: 合约期是{period}。
  could_share: 可以合用一条线，不过要换上行更大的套餐，整套每月{monthly}；分开装是每月{apart}。
  one_line: 可以，{product}一条线就够这几项一起用。
  partial: 还不含要单独设计的部分
  ips: 这个方案含{count}个固定IP。
  tax_included: 报的都是含税价。
  pending: 这个价格还待审批。
  average: 平均下来每月{monthly}。
  against_today: '您现在{period}要花{today}，换过来按{term}是{ours}，{gap}。'
  less: '省{amount}'
  more: '多{amount}'
  net: '算上一次性费用{one_off}，一共{total}，{gap}。'
  whole_month: 按整月算
  versus: '{other}比{term}省{saved}（按{term}{period}下来是{total}）。'
  after_that: 之后就只交{price}。
  with_cameras: 再算上摄像头，一共{total}。
  unsold: 这款没有{term}的价格。
  counted_in: '算进去了，这个价是{plan}一起的。'
  added: '只算新增的部分，按{term}是{price}'
commitments:
  heading: "{name}，按合约期分别是："
  free: 送{months}个月
  volume: "{product}有数量优惠：单买每个{price}，{tiers}。"
  tier: 满{count}个每个{price}
  heading_one: "{name}："
  free_within: 送的月份算在合约期里面，不往后顺延。
  none_free: 这样签没有现成的赠送月份，想要的话我得另外申请，不敢先答应。
  reached: 现在是{count}个，已经按数量优惠算了。
  short: 数量按同一款算，现在是{count}个，还不到{least}个；不够数也想按这个价，我得另外申请。
  standard: "{product}的标准价是每月{standard}，给您的是每月{price}，约合{discount}。"
options:
  heading: 给您放在一起比一下：
  numbered: 方案{number}：{text}
  one: "{name}，{price}。"
  apart: 两个方案{per}差{amount}。
  closing: 您看倾向哪个？
  joined: '合用一条线'
  separate: '分开装'
  cheaper: '{label}便宜一些，{gap}'
  ways_of_wiring: '合用一条好管理，分开装互不影响。'
  ahead: "{term}{total}。"
  ahead_in_all: "{term}{total}，连一次性费用共{in_all}。"
  apart_ahead: 一次付清的话，{period}差{amount}。
  saves: '比您现在{period}省{saved}（未扣一次性费用）。'
last_quote:
  none: 上次的报价我翻一下记录，找到了马上发您。
  valid: 这份报价到{day}都有效。
  lapsed: 这份报价已经过了有效期，我按现在的资费再给您核一遍。

# Budgets and bargaining
request:
  works_out: ，折合每月{monthly}
  meets_rival: 单比价格的话，我们的{product}按{term}是{price}，不比那边高。
  fee: 理解，能省一点是一点。这{amount}只在开通时收一次，能不能减免，我去帮您申请，有结果马上告诉您。
  that_too: '您说的{wish}，我也一起去问。'
  yearly: '年付的话是{total}，比月付省{saved}。'
  two_year: 两年一付是{total}，合一年{yearly}。
  will_ask: 价格上还有没有空间，我去帮您争取一下。
  least: 最低一档是{product}，每月{price}。
  yearly_is_less: 按年付还能省一些。
  standing: '{name}现在是{price}。'
  whole_plan: 整套方案
  must_ask: 您说的{wish}我做不了主，得向公司申请，有结果马上告诉您。
  will_try: 您说的{wish}，我去帮您争取一下，尽快给您准信。
  met: 不会超过您说的{wish}。
  less: '{price}的优惠'
  waiver: 减免一次性费用
  would_you_sign: 要是能申请下来，您这边是不是就可以定了？
  any_more: 再往下我得向公司申请。
  name_a_price: 您说个心里的价，合适就能定的话，我也好去开口。
  beats_it: '这比您说的{wish}还划算，您看这样付行不行？不方便的话，我再去帮您争取。'
ways_to_save: 想省一些，有两个办法：
way_to_save: 还能这样省：{way}
ways:
  yearly: 改成年付，一年{total}，比月付省{saved}。
  two_year: 两年一付共{total}，比按年交省{saved}。
already_cheapest: 按您的用量，配置已经是够用的里面最省的了。
budget:
  within: 这在您{budget}的预算之内。
  yearly_fits: 改成年付是{total}，折合每月{monthly}，就在预算内了。
  ahead_fits: '改成年付的话{price}，就在预算内了。'
  over_named: "{scenario}这部分比您{budget}的预算多{over}。"
  nothing_fits: 要压到预算内就得缩小范围，您看哪些最要紧，我先按那部分重新算。
  longer_fits: 签{period}的话是每月{monthly}，就在预算内了。
  cost: 按{term}算，{price}
  of: '{name}，{cost}'
  price: '{fees}{price}'
  with_fees: 连一次性费用
  with_cameras: '连摄像头和一次性费用'
  spare: 在您{limit}的预算以内，还余{gap}。
  exact: 正好是您说的{limit}。
  short: 比您{limit}的预算多{gap}。
  not_monthly: 按月交要{total}，就超了。
  fewer_cameras: 可以先做最要紧的位置：这个数最多能做{count}路，算下来{price}。
  will_ask: '差的这部分我去帮您申请，批不批得下来不敢先答应；要是有能先缓一缓的，我也可以重新算。'
period_assumed: 您说的金额我是按每月算的。
switch:
  now: 定下来我就尽快安排安装，让新旧线路接得上。
  soon: 原合约快到期了，可以先查好线路资源，快到期再装，新旧正好接上，不用长时间两头交钱。
  later: 原合约还有一段时间，可以先把方案定好，快到期再开通，不用两头交钱。

# Questions
ask_situation: 方便说下现在用的是什么线路、多大带宽，平时多少人用吗？
about: '{scenario}这边，{text}'
questions:
  budget_after_price: 这个价位您看合适吗？
  same_speed: 带宽是保持现在的，还是想提一档？
  any_speed: 带宽上有指定的要求吗？
  lead: 好的，我先了解一下情况，好给您配方案。
  budget_too: 预算上有要求也可以告诉我。
  by_usage: 最忙的时候大概多少人、几台设备连网？带宽有想法也可以直接说。
  same_room: 这几台分在几个直播间？
  devices_each: 每间是一台设备推流吗，最多同时几台？
  devices_here: 最多会有几台设备同时推流？
  where:
    has_cameras:
      cameras: 现在一共有几个摄像头？
      resolution: 现有的摄像头是多少万像素的？不清楚的话拍个型号给我。
    lodging:
      users: 住满的时候大概多少人上网？
      area_m2: 整栋大概多少平方米、有几层？
      video_meetings: 有没有客人常要远程开视频会？
    teaching:
      users: 最多的时候有多少人同时上网？
      area_m2: 教室加办公区一共大概多少平方米？
      video_meetings: 会不会上直播课或者视频连线？
    open_to_the_public:
      users: 连客人在内，最忙时大概多少人上网？
      area_m2: 要有信号的地方一共大概多少平方米？
      video_meetings: 除了日常上网，会常用视频连线吗？
    new_premises:
      carrier: '是全新装，还是已经有别家的线？'
      current_fee: 之前用过别家的话，一个月大概多少钱？
      contract_months_left: 有没有还没到期的旧合约？
next_step: 您看合适的话，把安装地址发我，我先查一下线路资源。
next_step_no_line: '您看合适的话，我就给您安排开通。'
offered_next: '{scenario}那块还有些细节要确认，接着聊可以吗？'
anything_else: 您说的情况我记下了。网络方面您最想先解决什么？
clarify:
  choose: "{scenarios}我们都能做。您主要想解决哪方面的问题？说下情况，我来配方案。"
  vague: 您是想了解{scenario}吗？
  disagreement: 确认一下，您现在是想聊{scenario}吗？
  foreign_values: 您提到了{values}，是还需要{scenario}的方案吗？
  first_values: 您提到了{values}，是想了解{scenario}的方案吗？
  back_and_forth: 我们来回聊了几项需求，为免记混，确认一下：现在先把{scenario}定下来，可以吗？
  jump: 改成{changes}的话，是每月{monthly}。和刚才差得比较多，就按这个改吗？
  unread: 这一点我怕理解错，方便再具体说一下吗？
  which: 这个可以做。您倾向{scenarios}？拿不准的话，说下主要跑什么业务、能不能接受偶尔波动，我帮您选。
  cause: 您说下现在用的是什么线路、主要用来做什么，我好对着问题配方案。

# Products
described: "{name}：{prices}。"
prices:
  monthly: 每月{amount}
  yearly: 年付{amount}
  two_year: 两年付{amount}
  contract: 合约期{period}
  before_tax: 不含税
  includes: 含{products}
  per_unit: （每{unit}）
  daily: 按月付合一天约{amount}
  average: '{term}折合每月{amount}'
product:
  for_count: 按您的{count}个算，合计{price}。
  apart: 两款{per}差{amount}。
  apart_each: '两款每个差{amount}。'
  apart_for_count: 每个{per}差{amount}，按您的{count}个算，{per}一共差{total}。
  equal_price: 两款月费一样。
  together: '{plan}加起来是{price}。'
  shared_or_not: "{shared}是共享线路，高峰可能有波动；{dedicated}是您一家独享，更稳，所以贵。"
  does_not_fit: "{pack}配不了{line}，最低要配{parent}。"
  merit: "{product}的特点是{merit}。"
  will_check: 具体到您问的这一点，我对着规格核实后给您准话，不随口答应。
  whole_plan: 整套方案{price}。
  ips: '{product}含{count}个固定IP。'
  no_ips: '{product}不带固定IP。'
  more_ips: 要加的话用{pack}，每个每月{price}。
  no_pack: 它也加不了，得换一款线路。
  cheapest_plan: 满足这个要求最省的是{plan}
  has_it: '对得上的是{product}：{merit}，每月{price}。'
fit:
  "yes": 够用。
  "no": 不过按您现在的用量，它不太够。
  best: 我建议选{product}，够用又省钱。
  no_more: '够用，不用多花钱，以后不够再升级。'
  for_now: '现在的用量是够的。以后够不够要看加多少，您说个大概的数，我帮您算；到时不够也可以再升级。'
  needs: "{small}不太够，建议选{product}。"
  uplink_mbps: 按您的用量，上行需要{needed}M左右，{product}的上行是{has}M。
  downlink_mbps: 按您的用量，下行需要{needed}M左右，{product}的下行是{has}M。
  headroom: '还有{spare}M左右的余量。'
  none: '这几款都不太够，得再往上选。'
  for_concern: 您这边{concern}，我建议选{product}。
  either: 日常用我建议选{cheap}，更省钱；要求高就选{dear}。
  by_use: 两款侧重不同，按主要用途来选；都合用的话，{cheap}更省钱。
  carries: 按常见的用法，不超过{load}就够用。
  by_the_peak: 够不够要看最忙时的用量，没超过这款的上下行、再留两三成余量就够；您测一下高峰的用量发我，我帮您核。
  up_to: 不超过{load}的话，{cheap}就够，我建议先选它；再多就选{dear}。
  either_period: 出了事很快就能发现的，{cheap}就够；可能隔一阵才查，或者有规定的，选{dear}。
  better_suited: 您这边{concern}，更建议换成{product}：{merit}，整套{price}。
  faster: '要是卡在带宽上，换条同样大小的解决不了问题，建议提到{product}，每月{monthly}。'
  remedy: 建议用{plan}，{price}。
  devices: 按{area}算，估计一共要{count}个AP，具体几个、装在哪，看过现场再定。
  short: '{product}不太够。'
  outgrown: '那样的话现在这条就不够了，得用{product}。'
  measured: '按您的用量，上行需要{needed}M左右，现在只有{speed}M，是不够的，下行再快也帮不上。'
  if_it_grows: 要是确定用量很快会涨，就直接选{product}，省得再换。
  for_the_need: '按您的用途，{product}更对路，我建议选它。'
  to_spare: '想省一点的话，{product}其实就够，每月少{saved}。'
  with_packs: '单靠它不够，加上提速包就够了。'
concerns:
  second_route: '断不起网'
  crowd: 同时连的人多
  guests: 客人也要连Wi-Fi
  steady: 最要紧的是稳
  newest_wifi: 要用Wi-Fi 7
  guest_login: 访客上网要认证
expired: "{name}的资费{day}已经到期，最新的价格我问到后告诉您。"
price_unlisted: "{name}的价格要单独确认，我问到后告诉您。"
unlisted: 您问的这一款我们没有现成的套餐，能不能做、多少钱，我问清楚再答复您。
claim_right: 对的。
claim_wrong: 价格跟您说的有点出入，给您核对一下：
no_such_price: 我们没有这个价位的套餐。
shelf: "{kind}有这几款："
several: 给您对比一下：
starters: 按您说的情况，这两档比较合适：
shelf_more: 还有更高的档位。您说下主要做什么用、多少人用，我帮您挑一款合适的。
shelf_closing: 您说下具体的用法，我帮您挑一款合适的。
shelf_empty: "{kind}暂时没有现成的套餐，我问问同事能不能做，再答复您。"
cheapest: "{kind}里最便宜的是"

# Answers and drafts
answers:
  complaint: 碰上这种情况确实头疼。
  rival: 多比较是应该的。方便把那边的方案发我吗？我按同样的配置和合约期帮您逐项对一下。
  rival_again: 这个情况我记下了。那边的具体条件麻烦发我一份，我按同样的口径对一下，也看看我们这边能申请到什么。
  price: 理解，费用是该算仔细。
  transfer:
    minutes: 按上行{speed}M跑满算，{size}G大约{time}分钟传完
    hours: 按上行{speed}M跑满算，{size}G大约{time}小时传完
  what_matters: 您的想法我明白。想请教一句，这件事您最看重哪一点？我照着这一点再帮您想办法。
  will_check: 这个我得跟同事核实一下，免得说错，问清楚了马上回您。
  will_check_this: “{question}”这一点，我核实清楚再回您。
  will_look: 方便的话我约个时间去现场看看，把原因弄清楚，方案就照着这个问题来定。
  tell_me_more: 您说下现在用的是什么线路、一般什么时候出问题，我先帮您找找原因。
  will_ask: 您的意思我明白了。这个我不能自己做主，得回公司问一下，能不能办都尽快给您准信。
  will_serve: 在我们这边办，有事您直接找我，我帮您盯到解决；报修渠道和处理时限，签约前我也跟您讲清楚。
  will_ask_too: 您提的那条要求，我得回公司问一下再答复您。
drafts:
  lead_time: 上次聊的方案，您按自己的节奏定就好。只是查线路、约安装都要些时间，定得太晚怕耽误您用。方便的话先把地址发我，我把线路资源查好，您一定下来就能排安装。
  recap: 方案给您整理好了：
  petition: 关于办理{scenarios}的请示
  petition_closing: 妥否，请批示。
  needs: 需求：{text}。
  gains: 好处：{text}
  recap_closing: 有哪里需要解释的，随时找我。
  soon: 这几天
  itemised: 报价明细如下：
  unit_price: 单价{price}
  line_one_off: 一次性费用{amount}
  unquoted: "{items}不在这份报价里，另行答复。"
  confirmation: 感谢您的信任！跟您确认一下：
  brief_confirmation: 谢谢您的信任！那就定{plan}
  formal: "您好：\n{text}\n如有疑问，欢迎随时与我联系。"
  trouble: 现状：{text}。
  deadline: 时间：希望{text}前办好，定下来我就去核实排期。
  open: 待我确认后答复：{text}。
  mends: 目前的问题是{trouble}。
  why_this: 这次配的{product}，{advantages}。
  point: "{number}. {text}"
  points: 这个方案，我跟您说几点要紧的：
  points_closing: 您看还有哪里不放心？没有的话，我先安排查线路、看现场。
  setup: 配置：{text}。
  itemised_for: 给{name}的报价明细如下：
  summary: 给您配的是{plan}
  formal_closing: 如有疑问，欢迎随时与我联系。顺祝商祺！
  no_hurry: 不着急，您先忙。方案我给您留着，想好了或者有哪里拿不准，随时找我。
  at_once: '按{term}是{total}{fees}，比月付省{saved}。'
  with_fees: '，连一次性费用共{total}'
  holding: 您提的条件我记着呢，正在向公司申请，批下来之前我不敢先答应。一有结果马上告诉您，麻烦您稍等。
  to_confirm: 其中{values}是先估的，麻烦您再确认一下。
  proposal: '方案是{plan}'
courtesies:
  apology: 之前的事给您添麻烦了，实在抱歉。这个问题我一定盯到解决。
  thanks: 谢谢您的信任和支持，后面的事我会一直跟到底。
inclusions:
  payment: 费用麻烦走公司的正式渠道，我个人不能代收，收款方式我发您。
  survey: 勘查我这就去约，时间定了告诉您。
  install_day: 您看哪天方便安装？
  nothing_fixed: 具体时间和没定的细节，等我核实后再跟您确认。
  referral: 身边有朋友需要的话，也麻烦您帮忙介绍。
  declining: 您提的这一条我确实答应不了，做不到的事不能先许给您，还请理解。能做到的我都写进方案，咱们再一起看看别的办法。
implied:
  papers: 办理需要什么材料？
  steps: 办理流程是怎样的？
  invoice: 可以开发票吗？
  e_contract: 可以签电子合同吗？
relay:
  request: 请您{text}。
  errand: 还没定下来的那几点，我回去确认清楚再答复您。
  errand_named: "{matter}，我回去确认清楚再答复您。"
  you: 您
  we: '我们'
greeting:
  plain: 您好，
  plain_named: "{name}您好，"
  formal: "您好！\n"
  formal_named: "尊敬的{name}：\n您好！"
  group: '各位好，'
appointment:
  installing: 我先查线路资源和师傅排期，争取{when}上门安装，定下来马上告诉您。
  surveying: 那就约{when}上门看现场，麻烦到时留位熟悉情况的同事。
  signing: 那就{when}，我带合同过去。
  meeting: 那就约在{when}，过去之前我先跟您说一声。
invitation:
  surveying: 为了把方案定准，想约{when}上门看一下现场，您看方便吗？到时留位熟悉情况的同事就行。
  installing: 想约{when}上门安装，您看方便吗？定了我就去排师傅。
  signing: 想约您{when}把合同签了，您看方便吗？
  meeting: 想约您{when}当面聊一下，您看方便吗？
follow_up:
  hello: 您好，
  caring: 您好，最近忙得怎么样，网络用着还顺吗？
  trouble: 您好，上次您提到{trouble}，这几天好些了吗？
  no_hurry: 没别的事，就是问候一下，有用得上我的地方随时说。
  plan: "{scenarios}方案"
  thinking: 之前聊的{plan}，您考虑得怎么样了？
  conferring: 之前聊的{plan}，您那边商量得怎么样了？
  doubts: 有哪里拿不准或者想调整的，跟我说一声就行。
  price: 要是还卡在价格上，您直说，我再帮您想想办法。
  agreed: 您好，之前定的{plan}，您看哪天方便办手续？我好提前把安装排上。
  discovery: 想先请教一下：您这边最忙的时候网络顺不顺？现在一个月花多少、什么时候到期？我帮您对一对，合适再说。
  declining: 谢谢您的好意，不过这个公司有规定，我确实没法答应。费用上能争取的我一定帮您争取，后面的安装和服务也帮您盯好。
  reassuring: 您有这个顾虑很正常，光听我说也不算数。这样，我先安排上门看看现场，把情况摸清楚，合不合适都跟您实说，您再定。
  expiring: 您好，记得您{fact}。续约前不妨多比一家，您把现在的账单发我，我按同样的配置给您算一份，合适再说。
prospects:
  warm: '判断：值得跟。好的迹象有：{signs}。'
  cool: '判断：现在还看不出意向，先别多花时间。再问一句现用哪家、何时到期、哪里不顺，留下微信，到期前再来。'
  signs:
    trouble: '有要解决的具体问题'
    figures: '肯把用量告诉你'
    price: '已经在细问价格'
    date: '有时间点'
  risks:
    rival: '风险在别家：别急着跟价，也别把最低价写给他，先问清什么条件下他肯换。'
    waits: '不过他还没定：先按待跟进记，约好下次联系的由头和日子，中间别催。'
    unsigned: '不过没约定签约的日子就不算答应：请他配合一小步，比如给地址、约勘查，肯配合才是真有意向。'
  mild: '判断：可以接着跟，但意向还不明，目前只看到{signs}。'
report:
  customer: 客户：{text}
  titles:
    installer_note: 给装维的备注：
    approval_memo: 价格申请（可直接发给主管）：
    internal_record: 情况小结（内部）：
  needs: 需求：{text}
  trouble: 痛点：{text}
  plan: 方案：{text}
  wish: 客户要价：{text}
  rival: 竞争情况：{text}
  later: 后续机会：{text}
  news: 进展：{text}
  open: 待答复：{text}
  risk: 风险：{text}
  next: 下一步：{text}
  case: 申请理由：{text}。请审批。
  call_first: 上门前先电话联系客户
  site: 现场要求：{text}
  deadline: 时限：{text}
  setup: 开通：{text}
  address: 地址：{text}
  risks:
    unsigned: 还没签约
    rival: 客户在比价，可能被别家压价
    approval: 价格还没批
  steps:
    quoted: 先查线路资源，把方案小结发给拍板的人，到约定的日子再跟进
    agreed: 查线路资源，收齐资料，约时间签约
    signed: 盯安装，开通一周后回访，顺势谈后续需求
    lost: 问清输在哪，记下对方的合约到期日，提前两个月回访
  reasons:
    commits: 可锁定{period}的合约
    won: 是从其他运营商转来的新增收入
    contested: 有友商在争，不让价可能丢单
    grows: 后续还有扩容机会
    ready: 价格是目前主要的分歧，批下来有望尽快签约
  limit: '客户预算：{text}'
  other: '其他情况：{text}'
  unsure: '待核对（现在的报价可能和谈的不一致）'

chat:
  idle:
    greeting: 您好！{scenarios}方面的需求都可以找我，说说您的情况，我来配方案、算价格。
    thanks: 不客气！有网络方面的需求随时找我。
    identity: 我是政企业务的智能营销助手，不是真人，可以为{scenarios}配方案、算价格。需要的话，也可以请客户经理联系您。
    help: 我可以为{scenarios}配方案、算价格，也能解答安装、合约、发票等问题。直接说您的情况就行。
    accept: 好的。先说说您的需求，我来配方案、算价格。
    ok: 好的。有{scenarios}方面的需求，直接告诉我就行。
    unread: 这一点我怕理解错，方便再具体说一下吗？
  selling:
    greeting: 您好，我在的，您接着说。
    thanks: 不客气！有任何问题随时找我。
    identity: 我是政企业务的智能营销助手，不是真人。需要的话，可以请客户经理联系您。
    help: 您可以补充或修改需求，让我出报价、比较产品，也可以问安装、合约、发票等问题。
    accept: 谢谢您的信任！麻烦把单位全称、安装地址和联系人发我，我来准备合同。
    ok: 好的，您有任何问题或者想调整的，随时找我。
    unread: 这一点我怕理解错，方便再具体说一下吗？
out_of_scope: 抱歉，这方面我帮不上忙。我负责企业的{scenarios}业务，这些需求都可以找我。
goodbye: 好的，感谢您的时间，有需要随时联系。再见！
next_customer: 好的，上一位客户的记录已保存。请说下一位客户的情况。

flow:
  details: 提交前还需要{fields}，请告诉我；暂时没有可以回复“不清楚”。
  review: 请核对要提交的内容：
  lead:
    confirm: 确认提交吗？请回复“确认”或“取消”。
    run: 已提交，我们会尽快安排后续跟进。
    cancelled: 好的，没有提交，需求和报价都还保留着。
  human:
    confirm: 要把这次沟通的内容转给同事人工跟进吗？请回复“确认”或“取消”。
    run: 已登记人工跟进，同事能看到这次沟通的需求和报价。
    cancelled: 好的，先不请同事跟进，我们接着聊。
  clear:
    confirm: 要清空已记下的全部需求和报价吗？请回复“确认”或“取消”。
    run: 已清空，我们重新开始。
    cancelled: 好的，没有清空，需求和报价都还在。

summary:
  customer: 客户名称
  contact: 联系方式
  needs: 需求
  quote: 报价
  open: 待确认
  notes: 备注
  next_step: 下一步
next_steps:
  get_approval: 价格需要审批，批下来再把报价发给客户
  find_need: 再联系客户，弄清具体需求
  design: 现有产品满足不了，请方案同事单独设计
  complete: 补齐待确认的信息，再发正式报价
  send_quote: 把报价发给客户，约现场勘查
  follow_lead: 商机已提交，跟进勘查和签约

# For the salesperson alone
note:
  longer_reaches: 如果改签{months}个月，整单最低能到每月{floor}，客户要的每月{asked}就不破底价，可以拿合约期来换。
  upset: '建议：先道歉、听完，不辩解也不推产品；当面报修，约一个做得到的反馈时间。别擅自承诺赔偿。'
  not_in_quote: 消息里提到的{products}不在报价里，发送前请核对。
  advice: 建议：{advice}
  line: 可以这样说：“{line}”
  source: 来源：{source}“{title}”
  excerpt: 来源：{source}“{title}”的原文摘录，发送前请确认它回答了客户的问题。
  unanswered: 知识库里没有“{question}”的答案，已列入待补充清单。记得核实后回复客户。
  do_not_promise: 先别答应：公司现有政策里有的可以照实说，超出的记下原话，申请批下来再答复。
  near: 这段话可能用得上，对题再发：“{words}”
  follow_on: 客户还追问了“{question}”，发送前请看一眼答到了没有。
  no_policy: 知识库里没有这项政策，回复是通用话术，只答应了去核实。问题已列入待补充清单。
  no_story: 价目表里没有可用的成功案例。
  no_last_quote: 没有找到这位客户以前的报价，请先选择客户或说出客户名称。
  costs_more: 我们比客户现在每月贵{amount}，回复里没有提。先讲能解决什么问题，再用年付缩小差距。
  draft_needs_quote: 还没有报价，写不了这段话。先说客户的需求或要报的产品。
  draft_general: 没有接入模型时只能按模板起草，请按需要修改。
  nothing_to_rewrite: 上一轮没有可以改写的回复。
  no_rewording: 没有接入模型时只能删减或加上称呼，不能换一种说法。
  ask_these: 先问这几项，就能出准确的报价：{questions}
  ask_also: 带宽说不清就别追问，改问多少人用、跑什么系统、什么时候最慢，请他拍一张账单或测速截图。再了解现用哪家、何时到期、谁拍板。一次问一两个。
  still_to_ask: 还没问到：{questions}
  next:
    quoted: 建议：先问出还卡在哪一点（价格、效果还是时间）、谁拍板；把方案小结发过去方便转发，约好下次联系的日子，争取先上门勘查。别急着让价。
    agreed: 建议：趁热收齐单位全称、地址、联系人和开票信息，查线路资源，发确认消息，再提交商机。
    haggling: 建议：别急着跟价。先问清对方比的是什么配置、到什么价就能定；要让就小步让，用年付或签约时间来换。
  unread: 没读懂“{words}”，这部分没有记录，也没有改动报价。请换个说法，或直接修改需求和报价。
  unread_answered: 没有把握读懂“{words}”，回复取自知识库里相近的条目，报价没有改动，发送前请看一眼。
  request: 客户要求{what}，还没有答应，报价未改。
  request_monthly: 答应的话，折合每月从{now}降到{then}。
  request_one_off: 答应的话，一次性费用从{now}降到{then}。
  what_if_below: 试算的价格里，{below}，真要给需要审批。
  below: "{product}低于底价（每月{floor}）"
  below_hidden: "{product}低于底价"
  fee_waived: 减免了一次性费用
  floor: "{product}标价每月{price}，底价{floor}。"
  floor_unlisted: "{product}没有登记底价，让价前请问主管。"
  floor_total: 整单现在每月{now}，最低每月{floor}。
  floor_room: '每月最多还能让{room}。'
  floor_discount: 月付统一打折最多到{discount}，再低要审批。别一次让到底，用签约时间或年付来换。
  floors_hidden: 团队设置了不显示底价。直接给出想报的价格，低于底价时这里会提示需要审批。
  floors_no_quote: 还没有报价。先说需求或产品名，就能看到底价。
  approval:
    needed: "{why}，需要审批。批下来之前，报价文件都标为草稿。"
    requested: 已申请审批（{why}），等主管答复，先别向客户说定。
    approved: "{by}已批准这个价格，可以正式发给客户。"
    refused: "{by}没有批准这个价格（{why}），请调整后再发给客户。"
    comment: 审批意见：{comment}
  lapsed: "{products}已不在报价里，之前为它定的价格随之失效。"
  unavailable: 指定的{products}现在不能报价（已下架、价格待确认或不适用于这些条件），没有算在报价里。
  undersized: '{product}达不到目前的需求。说“按推荐的来”可以换回推荐的配置。'
  undersized_for: '{product}达不到目前的需求（{needs}）。说“按推荐的来”可以换回推荐的配置。'
  remarks: "{product}的备注：{remarks}"
  by_hand: "{product}不在价目表里，价格是手工填写的。"
  unquoted: 价目表里没有{items}，已记为未报价项。问到价格后，可以在报价里手工添加。
  tip: 销售提示：{tip}
  one_off_unlisted: 价目表没有写{products}的一次性费用，报价里未计入，请核实。
  gap: 价目表里没有满足{scenario}需求的{categories}产品。
  unlisted: 价目表里没有找到：{names}。
  lead_stored: 可以在“拜访与商机”页查看和跟进。
  request_not_submitted: 审批还没提交：要申请的价格还不在报价里，先把它改进报价，再申请审批。
  held_back: 估算还不可靠，回复里没有报价：{plan}补上缺的信息，或者说“报个价”就会报出。
  misfit: '这份报价可能和客户谈的对不上，所以回复里没有总价。请核对需求和报价；没错的话，说“报个价”就会报出。'
  missed: '“{words}”没有改进报价，所以回复里没有总价。请换个说法，或直接修改报价；不用改的话，说“报个价”就会报出。'
  lost: 建议：问一句主要卡在哪，记下对方的合约到期日，过一两个月再回访。
  odd_budget: 预算记成了每月{budget}，和报价差得很远，回复里没有提。记错了请在需求里清除。
  your_limit: 按月付，不用审批最低能到整单每月{floor}。
  your_limit_ahead: '{term}最低能到{price}。'
  above_floor: 这个价没有破底价，不用审批。
  may_waive: 减免已经改进报价。价目表没有给一次性费用设底价，本工具不会要求审批；向客户承诺前，请先确认公司的减免规定。
  can_match: 对方折合每月{theirs}，不低于{product}的底价{floor}，跟得起，但别一步让到位。
  cannot_match: 对方折合每月{theirs}，低于{product}的底价{floor}，硬跟需要审批，先比配置和服务。
  no_room: "{term}标价{price}已经到底，没有让价空间，再少就要审批。"
  can_match_order: 对方折合每月{theirs}，不低于整单最低价每月{lowest}，跟得起，但别一步让到位。
  can_match_line_only: 对方折合每月{theirs}，先问清包含什么。如果是整单的价，低于我们整单最低价每月{lowest}，硬跟需要审批；如果只是线路的价，没有低于{product}的底价{floor}。
  verdict:
    own: 可以答应，不用审批，你可以自己定。
    waiver: 答应前先确认公司的减免规定：价目表没有给一次性费用设底价，本工具不会要求审批，但这不代表你有权减免。
    price_and_waiver: 月费没有破底价，不用审批。减免要先确认公司的规定再答应：价目表没有给一次性费用设底价，本工具不会要求审批。
    approval: 不能直接答应，需要审批。
    unknown: 先别答应：这一项没有登记底价，让价前请问主管。
    partly_read: 先别答应：消息里的{amount}没有算进来，请先说“按{amount}算”看看是否破底价。
  not_on_top: 再叠加{terms}就要审批。
  no_verdict: '现在的报价可能和谈的对不上，整单能让多少先不算；请核对后说“报个价”，再问一次。'
  unsent: '没发的这段是：{text}'
  on_commitment: '按签{period}算：{text}'

# Periods, prices and attributes
periods: {"1": 一个月, "3": 一个季度, "6": 半年, "12": 一年, "24": 两年, "36": 三年, "60": 五年}
months: "{months}个月"
years: "{years}年"
a_month: 每月{amount}
a_period: "{period}{amount}"
outright: 一次性{amount}
counted: "{name} × {quantity}"
attribute: "{label}{amount}"
attribute_lacking: 非{label}

# Commands, and what they changed
command:
  requested: 客户要求：{text}
  hypothetical: 试算：{text}
  alternative: "{what}（每月{monthly}）"
  refused: 没有执行“{what}”：{why}。
  raise: 需求：{scenario}
  drop: 不做{scenario}
  invalid: "{label}的数值无效"
  forget: 清除{label}
  remove_site: 去掉{site}
  scale: "{label}变为{times}倍"
  operations: {set: "{text}", add: "增加{text}", subtract: "减少{text}", per_unit: "每处{text}", add_per_unit: "每处增加{text}"}
  commit: 签{period}
  region: 按{region}资费
  discount: 打{discount}
  full: 恢复原价
  price: 按{price}
  amount_off: "{price}的减免"
  waive: 免一次性费用
  waive_part: 一次性费用打{discount}
  charge: 照收一次性费用
  step_up: 换高一档
  step_down: 换低一档
  choose: 选{product}
  add_line: 加{product}
  remove_line: 去掉{target}
  keep_existing: "{target}用现有的"
  everything: 全部产品
  quantity_set: "{target}数量改为{quantity}"
  quantity_add: "{target}数量{quantity:+}"
  share: 合用一条线路
  split: 线路分开
  backup: 加一条备用线路
  no_backup: 不要备用线路
  unlisted: 未报价：{target}
  option: 选方案{number}
  no_option: 结束对比
  as_it_stands: 当前方案
  approved: "{by}已批准"
  not_approved: "{by}未批准"
  facts:
    customer: 客户
    contact: 联系方式
    trade: 行业
    address: 地址
    complaint: 痛点
    rival_offer: 友商报价
    deadline: 时间要求
    next_step: 下一步
    later_plan: 以后的打算
    preferred_carrier: 运营商偏好
    site_link: 多点互联
    other: 备注
  topics:
    quote: 问报价
    upgrade: 问高一档
    cheaper: 问更省的办法
    too_dear: 嫌贵
    product: 问产品
    cheapest: 问最便宜的
    story: 问案例
    last_quote: 问上次的报价
    knowledge: 客户的问题
  help:
    advice: 要销售建议
    floor: 查底价
    follow_up: 写回访消息
    recap: 写方案小结
    itemised: 列报价明细
    comparison: 写方案对比
    confirmation: 写确认消息
    draft: 写一段话
    shorter: 说短一点
    formal: 说正式一点
    again: 换个说法
  flows: {lead: 提交商机, human: 请同事跟进, clear: 清空}
  plain:
    recommend: 按推荐的来
    request_approval: 申请审批
    compare: 对比方案
    undo: 撤销
    accept: 客户同意方案
    decline: 暂不回答
    affirm: 是
    deny: 不是
    chat: 寒暄
    vague: 需求待确认
    unread: 没读懂
    out_of_scope: 与业务无关
    end: 结束会话
change:
  added: 新增{name}，{price}
  removed: 去掉{name}
  replaced: "{old} → {new}，{price}"
  repriced: "{name}：{old} → {new}"
  one_off: "{name}：一次性费用{old} → {new}"
refusals:
  no_quote: 还没有报价
  no_such_line: 报价里没有这一项
  several_lines: 报价里有几项都对得上，请说明是哪一项
  not_listed: 价目表里没有这个产品
  not_on_sale: 这个产品已过期或没有标价
  wrong_line: 这一项配不了报价里的线路，要先换一款线路
  no_shared_line: 价目表里没有能同时带这几项的线路
  unconfirmed: 这个产品的价格还没有在知识库页面确认
  no_next_product: 这个方向已经没有别的档位
  over_cap: 超过了每条线路的限购数量
  terms_not_sold: 价目表里没有这种条件的价格
  bad_amount: 这个数值不合理
  no_such_option: 没有这个方案
  nothing_to_undo: 没有可以撤销的改动
  no_approval_needed: 报价里现在的价格不需要审批；要申请更低的价，先把它改进报价
  same_options: 这几个方案算出来是一样的，请说明各用什么产品
each_costs: 价格分别是：
or: 还是
