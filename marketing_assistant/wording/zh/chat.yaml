new: 新会话
untitled: 未命名会话
placeholder: 输入客户说的话，或你自己的拜访记录
welcome: 客户有什么需求？
welcome_help: 把客户的话或拜访记录发给我。我来问清细节、选产品、算价格，写好可以直接发给客户的回复。也可以从一个例子开始：
mode_rules: 规则模式 · 未接入模型
mode_rules_help: 全部功能都可以用。在“设置”页接入模型后，理解更灵活，措辞更自然。
mode_model: 模型模式 · {name}
mode_paused: 模型暂时不可用 · 规则模式
samples: 含示例数据，产品和价格为虚构
thinking: 正在整理…
show_all: 展开全部{count}轮的详情
transcript: 查看对话记录
copy: 复制回复
copied: 已复制
sources: 来源：{names}
note: 仅供你参考，不会复制给客户

search: 搜索客户或内容
is_open: 进行中
is_ended: 已结束
list_more: 更早的会话
none_yet: 还没有会话。
none_found: 没有找到相关的会话。

end: 结束会话
more: 更多
more_title: 管理这个会话
needs_and_quote: 需求与报价
title: 会话名称
rename: 重命名
save_case: 存为评测用例
case_help: 把这段对话存为用例，以后改了提示词或场景，可以在“评测”页检查结果有没有变。
case_saved: 已存为 {name}。如果有哪一轮理解错了，请在用例文件里改成正确答案。
delete_sure: 我确定要永久删除这个会话和它的商机，删除后无法恢复
delete: 永久删除
confirm: 确认
cancel: 取消
next: 下一步

recommendation: 推荐方案
what_if: 试算（不改变当前方案）
comparison: 产品对比
product: 产品
quantity: 数量
monthly: 月费
yearly: 年费
one_off: 一次性
total: 合计
next_up: 高一档：{product}，每月{monthly}
unquoted: "{scenario}没有合适的{categories}产品，这部分未报价"
against_today: "{scenario}：和现在相比"
saved_monthly: 每月省
saved_yearly: 每年省
extra_monthly: 每月多花
extra_yearly: 每年多花
payback: 回本
month: 第{month}个月
chart: 每个月累计节省的金额
chart_caption: 柱子是扣除一次性费用后逐月累计的节省额，第12个月为{amount}。

needs: 需求卡
needs_empty: 说出客户的需求后，这里会列出已确认和待确认的信息，以及当前报价。
in_focus: 正在聊
unfilled: 待确认
assumed: 暂按 {value}
yes_no: {"True": 是, "False": 否}
over_budget: 每月超出预算{amount}
current_quote: 当前报价
per_month: "{amount}/月"
edit: 修改需求
edited: （修改了需求卡）
scenario: 场景
payment: 付费方式
discount: 折扣（按原价的百分之几）
dedicated: 只要独享线路
save: 保存并重新报价
drop: 不做{scenario}了
submit_lead: 提交商机
download_docx: Word方案
download_xlsx: Excel报价
file_name: 报价

summary: 拜访小结
continue: 接着这份小结继续
ended_by:
  goodbye: 会话已结束，小结已保存。再发消息会开始新的会话。
  button: 会话已结束，小结已保存。再发消息会开始新的会话。
  next_customer: 这位客户的会话已结束，小结已保存。再发消息会开始新的会话。
  timeout: 长时间没有新消息，会话已自动结束，小结已保存。再发消息会开始新的会话。
