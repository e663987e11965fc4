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
