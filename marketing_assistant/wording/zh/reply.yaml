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

# What the message changed
leads: [好的，, 收到，, 明白，]
entered: 来看{scenarios}的方案。
dropped: "{scenarios}先不做了。"
resumed: 我们回到{scenario}。
resumed_with: 我们回到{scenario}，之前记下的是{values}。
recorded: 已记下：{values}。
recorded_each: 已记下{needs}。
need: "{scenario}（{values}）"
period_assumed: 金额先按每月算，如果是全年的请告诉我。
totals_kept: 总数仍按{values}算，有增减请告诉我。
invalid: "{label}这个数看起来不太对，我先不记，方便时再告诉我。"
declined: 没关系，想到了随时补充。
terms: 改按{terms}来算。
no_such_payment: 这套方案暂时没有{term}的价格，仍按月付计算。
no_discount: 原价
dedicated: 独享线路
not_dedicated: 普通线路
noted:
  customer: 客户信息已记下。
  deadline: 时间要求已记下，具体工期要等现场勘查后确认。
  preferred_carrier: 您对运营商的偏好已记下。
  site_link: 多个地点内网互通需要单独设计组网方案，这里先不报价。需要的话回复“转人工”，请同事为您跟进。
assuming: 先按{values}估算。
assuming_for: "{scenario}先按{values}估算。"

# The quote
sizing: 测算下来需要：{workings}。
sizing_each: 测算下来每个地点需要：{workings}。
sizing_named: "{scenario}需要：{workings}。"
sizing_named_each: "{scenario}每个地点需要：{workings}。"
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
recommend: 为您推荐：
recommend_one: 为您推荐{line}{one_off}。
line: "{name}：每月{monthly}"
line_many: "{name} × {quantity}：单价{unit}，每月{monthly}"
prepaid: 需预付，这是折合到每月的价格
total: 合计每月{monthly}{one_off}。
total_all: 几项需求合计每月{monthly}{one_off}。
total_partial: 已报价的部分合计每月{monthly}{one_off}。
one_off: ，另有一次性费用{amount}
one_off_alone: 另有一次性费用{amount}。
discount: "{tenths}折"
discounted: 月费已按{discount}计算（原价每月{before}），折扣以最终审批为准。
payments: {monthly: 月付, yearly: 年付, two_year: 两年付}
paying: "{term}共{total}，折合每月{monthly}。"
paying_for_all: "几项需求合在一起，{text}"
paying_saves: "{term}共{total}，折合每月{monthly}，比月付省{saved}。"
shared: "{scenarios}可以共用这条线路。"
shared_saves: "{scenarios}共用这条线路，比各装一条每月省{saved}。"
advantages: "{product}的特点是：{advantages}。"
upgrade: 想再高一档，可以选{name}，这一项每月{monthly}。
already_best: 目前的方案已经是价目表里最高的一档了，更高的需求可以回复“转人工”，请同事单独设计。
gap: 现有的{categories}产品满足不了这个需求，这部分先不报价。需要的话回复“转人工”，请同事为您单独设计。
gap_still: "{categories}部分仍没有合适的产品，暂未报价。"
standing_partial: 已报价的部分不变，仍是每月{monthly}。
standing: 方案不变，仍是每月{monthly}。需要的话，我可以把报价整理出来。

# Budget and comparison
within_budget: 方案每月{monthly}，在您的预算之内。
over_budget: 方案每月{monthly}，比您{budget}的预算高出{over}。
too_dear: 理解，费用确实要算清楚。
ways_to_save: 想省一些，可以这样调整：
ask_for_offers: 需要的话回复“转人工”，请同事看看还有没有别的办法。
that_fits: 这样就在预算之内了。
nothing_fits: 按月付费的话，预算内暂时配不出这套方案。
only_smaller: 预算内的线路最高只能选到{name}，每条每月{monthly}，但它达不到您的需求。
already_cheapest: 目前已经是价格最低的配置了。
trade_off: 如果改按{change}来配，用{products}就够了，每月{monthly}。
saves: 和您现在每月{fee}相比，每月省{monthly}，一年省{yearly}。
costs_more: 和您现在每月{fee}相比，每月要多{monthly}，一年多{yearly}。
costs_same: 费用和您现在的每月{fee}持平。
payback: 一次性费用在第{month}个月回本。
switch_now: 您现在没有合约约束，随时可以办理。
switch_at: 现有合约大约{y}年{m}月到期，建议到期前办好新线路，到期再切换。
what_if: 如果按{changes}来算：
what_if_dearer: 比当前方案每月多{amount}。
what_if_cheaper: 比当前方案每月少{amount}。
what_if_same_price: 价格和当前方案一样。
what_if_unchanged: 这只是试算，原方案没有改动。

# Questions
verdict: "{scenario}方面，{text}"
first_about: 先说{scenario}：
offered_later: "{scenarios}的细节我们稍后接着聊。"
offered_next: 接下来看看{scenario}，可以吗？
anything_else: 还有其他网络方面的需求吗？
clarify:
  choose: 想先确认一下，您主要想解决哪方面的需求：{scenarios}？
  vague: 您是想了解{scenario}吗？
  disagreement: 确认一下，您现在是想聊{scenario}吗？
  foreign_values: 您提到了{values}，是还需要{scenario}的方案吗？
  first_values: 您提到了{values}，是想了解{scenario}的方案吗？
  back_and_forth: 我们来回聊了几项需求，为免记混，确认一下：现在先把{scenario}定下来，可以吗？

# Products
described: "{name}：{prices}。"
prices:
  monthly: 月费{amount}
  yearly: 年费{amount}
  two_year: 两年费{amount}
  one_off: 一次性费用{amount}
  no_one_off: 无一次性费用
  contract: 合约期{months}个月
expired: "{name}：资费已于{day}到期，目前不能按它报价。"
price_unlisted: "{name}：价目表里没有列出价格，需要单独询价。"
unlisted: 您问的这款产品不在我们的价目表里，我没法给您报价。
claim_wrong: 您说的价格和价目表不一致，请以下面的为准。
no_such_price: 价目表里没有这个价格的产品。
several: 这几款的资费如下：
cheaper_by: 其中{name}更便宜，每月比{other}少{amount}。
cheapest_of: 其中{name}最便宜。
equal_price: "{name}和{other}的月费相同。"
shelf: 目前在售的{kind}产品有：
shelf_more: 另外还有{count}款，告诉我具体需求，我来帮您挑。
shelf_empty: 价目表里暂时没有在售的{kind}产品。
cheapest: "{kind}产品里价格最低的是："
but_needs: 不过按您目前的需求，建议选{product}。
but_too_small: 不过它满足不了您目前的需求。

# Knowledge
from_faq: 和您的问题最接近的是“{title}”，供您参考：
from_untitled: 我们的资料里是这样写的：
from_document: 关于“{title}”，我们的资料里是这样写的：
unknown: 这个问题我手头的资料里没有，不能随口答复您。
offer_person: 需要的话回复“转人工”，请同事为您确认。

chat:
  idle:
    greeting: 您好！{scenarios}方面的需求都可以找我，说说您的情况，我来配方案、算价格。
    thanks: 不客气！有网络方面的需求随时找我。
    identity: 我是政企业务的智能营销助手，不是真人。我可以为{scenarios}配方案、算价格；想找同事，回复“转人工”就行。
    help: 我可以为{scenarios}配方案、算价格，也能解答安装、合约、发票等问题。直接说您的情况就行。
    accept: 好的。先说说您的需求，我来配方案、算价格。
    ok: 好的。有{scenarios}方面的需求，直接告诉我就行。
  selling:
    greeting: 您好，我在的。刚才的需求都记着，您接着说。
    thanks: 不客气！需求有变化随时告诉我，我马上重新算。
    identity: 我是政企业务的智能营销助手，不是真人。想找同事，回复“转人工”就行。
    help: 您可以补充或修改需求，让我出报价、比较产品，也可以问安装、合约、发票等问题。
    accept: 好的，就按这个方案。回复“提交商机”登记一下，我们就可以安排上门勘查。
    ok: 好的。想调整需求或看完整报价，随时告诉我。
    unread: 这句话里的数字我没对上是哪一项，方案先没有改动。如果要改，请带上名称再说一次。
out_of_scope: 抱歉，这方面我帮不上忙。我负责企业的{scenarios}业务，这些需求都可以找我。
goodbye: 好的，感谢您的时间，有需要随时联系。再见！
next_customer: 好的，上一位客户的记录已保存。请说下一位客户的情况。
continued: （接着上次的小结继续）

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
    cancelled: 好的，先不转人工，我们接着聊。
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
  find_need: 再联系客户，弄清具体需求
  design: 现有产品满足不了，请方案同事单独设计
  complete: 补齐待确认的信息，再发正式报价
  send_quote: 把报价发给客户，约现场勘查
  follow_lead: 商机已提交，跟进勘查和签约

# For the salesperson alone
note:
  unread: 没读懂“{words}”，这部分没有记录，也没有改动报价。可以点下面的选项，或换个说法。
  unread_answered: 没有把握读懂“{words}”，回复取自知识库里相近的条目，报价没有改动，发送前请看一眼。
  request: 客户要求{what}，还没有答应，报价未改。
  request_monthly: 答应的话，月费从{now}降到{then}。
  request_one_off: 答应的话，一次性费用从{now}降到{then}。
  request_below: "{below}，需要审批。"
  request_needs_approval: 这需要审批。
  request_above: 不低于底价（整单每月{floor}），你可以自己定。
  request_allowed: 不低于底价，你可以自己定。
  what_if_below: 试算的价格里，{below}，真要给需要审批。
  below: "{product}低于底价（每月{floor}）"
  below_hidden: "{product}低于底价"
  fee_waived: 减免了一次性费用
  floor: "{product}标价每月{price}，底价{floor}。"
  floor_unlisted: "{product}没有登记底价，让价前请问主管。"
  floor_total: 整单最低每月{floor}，现在报的是{now}。
  floor_discount: 统一打折最多到{discount}，再低要审批。别一次让到底，用签约时间或年付来换。
  floors_hidden: 团队设置了不显示底价。直接给出想报的价格，低于底价时这里会提示需要审批。
  floors_no_quote: 还没有报价。先说需求或产品名，就能看到底价。
  approval:
    needed: "{why}，需要审批。批下来之前，报价文件都标为草稿。"
    requested: 已申请审批（{why}），等主管答复，先别向客户说定。
    approved: "{by}已批准这个价格，可以正式发给客户。"
    refused: "{by}没有批准这个价格（{why}），请调整后再发给客户。"
    comment: 审批意见：{comment}
  lapsed: "{products}已不在报价里，之前为它定的价格随之失效。"
  undersized: "{product}是指定的，达不到目前的需求。说“按推荐的来”可以恢复。"
  undersized_for: "{product}是指定的，达不到目前的需求（{needs}）。说“按推荐的来”可以恢复。"
  remarks: "{product}的备注：{remarks}"
  by_hand: "{product}不在价目表里，价格是手工填写的。"
  unquoted: 价目表里没有{items}，已记为未报价项。问到价格后，可以在报价里手工添加。
  tip: 销售提示：{tip}
  below_floor: 折后价低于{product}的底价（每月{floor}），发给客户前请先申请审批。
  one_off_unlisted: 价目表没有写{products}的一次性费用，报价里未计入，请核实。
  gap: 价目表里没有满足{scenario}需求的{categories}产品。
  unlisted: 价目表里没有找到：{names}。
  unanswered: 知识库里没有找到答案，这个问题已列入待补充清单。
  excerpt: 这是资料原文的摘录，发送前请确认它回答了客户的问题。
  doubtful_source: "{source}里有和价目表对不上的金额或承诺，请核实。"
  lead_stored: 可以在“拜访与商机”页查看和跟进。
  visit: "拜访小结：\n{summary}"
  timed_out: 上一个会话因长时间没有消息已自动结束，小结已保存，这是一个新会话。
  blocked: 模型的回复没有通过核对，已改用模板回复。{why}
  fallback: "{why}，这一轮由规则和模板接手。"
faults:
  timeout: 模型响应超时
  auth: 模型服务拒绝了密钥（密钥无效或余额不足）
  rate_limit: 模型服务限流（429）
  refused: 模型服务拒绝了请求（请检查模型名称和地址）
  server: 模型服务出错
  connection: 连不上模型服务
  cut: 模型的回复中途断了
  nonsense: 模型的回复无法使用
  paused: 模型连续失败，暂停调用片刻

# Periods, prices and attributes
periods: {1: 一个月, 3: 一个季度, 6: 半年, 12: 一年, 24: 两年, 36: 三年, 60: 五年}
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
  repriced: "{name}：每月{old} → {new}"
  one_off: "{name}：一次性费用{old} → {new}"
refusals:
  no_quote: 还没有报价
  no_such_line: 报价里没有这一项
  several_lines: 报价里有几项都对得上，请说明是哪一项
  not_listed: 价目表里没有这个产品
  not_on_sale: 这个产品已过期或没有标价
  unconfirmed: 这个产品的价格还没有在知识库页面确认
  no_next_product: 这个方向已经没有别的档位
  over_cap: 超过了每条线路的限购数量
  terms_not_sold: 价目表里没有这种条件的价格
  bad_amount: 这个数值不合理
  no_such_option: 没有这个方案
  nothing_to_undo: 没有可以撤销的改动
  no_approval_needed: 目前的价格不需要审批
