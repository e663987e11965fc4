everyones: 全团队的拜访记录和商机。每个会话是一次拜访。
own: 你的拜访记录和商机。每个会话是一次拜访。
tabs: {visits: 拜访, leads: 商机, figures: 统计}
local_user: 本机用户

search: 搜索客户、联系方式或内容
filters: {owner: 负责人, scenario: 场景, kind: 类型, status: 状态, period: 时间, first: 开始日期, last: 结束日期}
any: {owner: 全部负责人, scenario: 全部场景, kind: 全部类型, status: 全部状态, period: 全部时间}
periods: {today: 今天, week: 最近7天, month: 最近30天, quarter: 最近90天, year: 最近一年, custom: 自选日期}
count:
  visits: 共 {count:,} 次拜访
  leads: 共 {count:,} 条商机
empty:
  visits: 还没有拜访记录。在“对话”页聊过的客户都会列在这里。
  leads: 还没有商机。在对话里提交商机或要求转人工后，会列在这里。
  match: 没有符合条件的记录，换个条件试试。
  figures: 这段时间没有记录。

columns: {customer: 客户 · 负责人, needs: 需求, quote: 报价, submitted: 提交时的报价, status: 状态 · 下一步}
no_needs: 需求未明确
no_quote: 未报价
open: 进行中
ended: 已结束
kinds: {lead: 商机, human: 转人工}
statuses: {new: 待跟进, following: 跟进中, won: 已成交, closed: 已关闭}
steps:
  lead: 联系客户，约现场勘查
  human: 客户在等人工答复，请尽快联系
  following: 继续跟进勘查和签约
  won: 安排开通
  closed: 无需跟进
details: 详情
follow: 跟进
open_chat: 打开会话
summary: 拜访小结
as_submitted: "{kind}：{at} 提交时的内容"
status_of: "{kind}状态"
next_step: 下一步
step_hint: 例如：周三上午上门勘查
save: 保存
stale: 这条商机刚被别人修改或删除，你的修改没有保存。请关闭窗口，看过最新内容后再改。
long_step: “下一步”最多写{limit}个字。

export: 导出 Excel
too_many: 一次最多导出 {limit:,} 条，请先缩小范围。
export_columns: [时间, 客户名称, 会话名称, 联系方式, 负责人, 需求, 报价, 月费（元）, 一次性费用（元）, 会话状态, 商机状态, 下一步, 备注]

charts:
  visits: 拜访
  quotes: 报价
  leads: 商机
  unanswered: 待解答的问题
  disliked: 被点踩的回复
  tokens: Token 用量
  scenarios: 各场景的拜访数
  statuses: 商机进展
notes:
  visits: 新开始的会话
  quotes: 月费合计 {amount}
  leads: 含转人工
  unanswered: 提问次数，不含已处理的
  disliked: 销售认为不好的回复
  tokens: 模型的输入加输出
latest: 只列出最近 {count} 条。
