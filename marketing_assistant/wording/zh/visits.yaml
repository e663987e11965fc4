everyones: 全团队的拜访记录和商机。每个会话是一次拜访。
own: 你的拜访记录和商机。每个会话是一次拜访。
tabs: {visits: 拜访, opportunities: 商机, customers: 客户, figures: 统计}
local_user: 本机用户

search: 搜索客户、联系人、场景、产品或负责人
filters: {owner: 负责人, scenario: 场景, stage: 阶段, status: 状态, period: 时间, first: 开始日期, last: 结束日期}
any: {owner: 全部负责人, scenario: 全部场景, stage: 全部阶段, status: 全部状态, period: 全部时间}
periods: {today: 今天, week: 最近7天, month: 最近30天, quarter: 最近90天, year: 最近一年, custom: 自选日期}
count:
  visits: 共 {count:,} 次拜访
  opportunities: 共 {count:,} 条商机
  customers: 共 {count:,} 位客户
empty:
  visits: 还没有拜访记录。在“对话”页聊过的客户都会列在这里。
  opportunities: 还没有商机。在对话里说出客户名称和需求，或者提交商机后，会列在这里。
  customers: 还没有客户。在对话里说出客户名称，或者从 Excel 导入。
  match: 没有符合条件的记录，换个条件试试。
  figures: 这段时间没有记录。

columns:
  customer: 客户 · 负责人
  needs: 需求
  quote: 报价
  status: 状态 · 下一步
  contacts: 联系人 · 地址
  carrier: 现用运营商
  opportunity: 商机 · 下一步
no_needs: 需求未明确
no_quote: 未报价
open: 进行中
ended: 已结束
details: 详情
follow: 跟进
open_chat: 打开会话
summary: 拜访小结
next_step: 下一步
step_hint: 例如：上门勘查
save: 保存
stale: 这条商机刚被别人修改或删除，你的修改没有保存。请关闭窗口，看过最新内容后再改。

export: 导出 Excel
too_many: 一次最多导出 {limit:,} 条，请先缩小范围。

charts:
  visits: 拜访
  quotes: 报价
  leads: 提交的商机
  unanswered: 待解答的问题
  disliked: 被点踩的回复
  tokens: Token 用量
  scenarios: 各场景的拜访数
  funnel: 销售漏斗
  lost: 丢单原因
  salespeople: 各销售的业绩
  discounts: 让利最多的商机
notes:
  salespeople: 统计这段时间新建或结束的商机。赢单率是成交占成交加丢单的比例；让利只算在谈和已成交的。
  visits: 新开始的会话
  quotes: 月费合计 {amount}
  leads: 含转人工
  unanswered: 提问次数，不含已处理的
  disliked: 销售认为不好的回复
  tokens: 模型的输入加输出
latest: 只列出最近 {count} 条。
funnel: {new: 全部商机, quoted: 已报价, following: 进入洽谈, won: 已成交}
results:
  owner: 负责人
  customer: 客户
  stage: 阶段
  count: 商机
  open: 在谈月费
  won: 成交
  won_monthly: 成交月费
  lost: 丢单
  rate: 赢单率
  monthly: 月费
  discounted: 有让利的单
  conceded: 每月让利
  "off": 让利比例
  total: 合计
