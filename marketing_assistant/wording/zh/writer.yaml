# What code adds to a reply that a model wrote, and to its note.
about: 约
duties:
  total: 目前的方案是{lines}，{price}。
  total_and_fee: 目前的方案是{lines}，{price}，另有一次性费用{fee}。
  assumed: 这是先按{values}估算的。
  region: 价格先按{region}的资费，地址不在{region}的话我再重算。
  before_tax: 以上是不含税价。
  period_assumed: 您说的金额我先按每月算。
  gap: 现有的{categories}产品满足不了这个需求，这部分先不报价。
  unquoted: "{items}不在这次报价里，我另外确认后答复您。"
  pending: 这个优惠价还是待审批的，批下来才算数。
  refused: 这个优惠价没有获得批准，还不能按它签约。
# Regular expressions that show that a reply already says it.
said_by:
  a_total: '(?:合计|共计?)每?[月年] ?\d|每[月年](?:合计|[一总]?共) ?\d'
  fee: 安装|一次性|初装
  assumed: 按|估|假设|如果|的话|元起|暂
  before_tax: 税
  period_assumed: 月
  gap: 满足不了|不够|先不报|单独|另行|超出|定制|没有
  undersized: 不够|不太够|偏[小紧低]|吃紧|紧张|不足|带不动|不了|余量|[会能易]卡|低于|勉强|吃力|[会能]慢
  unquoted: 不在|不含|不包|没有|另[行外]|单独|确认|核实|先不报
  pending: '批下来|(?<![不无需要用必])[要需得等待][^，。]{0,6}(?:审批|批准|批复)|以[^，。]{0,8}批[^，。]{0,6}为准|(?:审批(?:通过)?|批准|获批)后|审批中'
  refused: 批
proposed: 回复里推荐的是“{what}”，报价单还没改：点一下采用，或者接着按它谈就会改过来。
adopted: 报价单已按上条回复的推荐改好：{what}。
unsaid: 回复和系统算的不一致，发送前请核对。按系统的算法：{sentences}
disputable: 可能{why}。请对照价目和报价，看每个数说的是哪些产品、几个、多久，客户会不会看错；没错就不要改写，这一句只给true
left_out: 有{count}句没有通过核对，已删去（{why}），发送前请看一眼是否连贯。
blocked: 模型的回复没有通过核对（{why}），已改用模板回复。
fallback: "{why}，这一轮由规则和模板接手。"
misread: "{why}，有一步没能用上模型，请核对记下的内容。"
unanswered: 知识库里没有这个问题的依据，请核实后再答复；已列入待补充清单。
sources: 依据：{sources}
visit: "拜访小结：\n{summary}"
next_step: 建议：{advice}
no_message: "{file} 有误：客户的话没有出现在提示词里，模型将看不到它"
