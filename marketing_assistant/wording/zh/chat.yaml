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
needs_and_quote: 需求与报价
title: 会话名称
rename: 重命名
save_case: 存为评测用例
case_help: 把这段对话存为用例，以后改了提示词或场景，可以在“评测”页检查结果有没有变。
case_saved: 已存为 {name}。如果有哪一轮理解错了，请在用例文件里改成正确答案。
delete_sure: 我确定要永久删除这个会话，连同存下的评测用例，以及只来自这个会话的商机和客户记录，删除后无法恢复
delete: 永久删除
confirm: 确认
cancel: 取消
next: 下一步

recommendation: 报价
what_if: 试算（不改变当前方案）
comparison: 产品对比
product: 产品
quantity: 数量
monthly: 月费
yearly: 年费
one_off: 一次性
total: 合计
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
edit: 修改需求
save: 保存并重新报价
drop: 去掉“{scenario}”这项需求
submit_lead: 提交商机

summary: 拜访小结
continue: 接着这份小结继续
ended_by:
  goodbye: 会话已结束，小结已保存。再发消息会开始新的会话。
  button: 会话已结束，小结已保存。再发消息会开始新的会话。
  next_customer: 这位客户的会话已结束，小结已保存。再发消息会开始新的会话。
  timeout: 长时间没有新消息，会话已自动结束，小结已保存。再发消息会开始新的会话。

customer: 客户名称
contact: 联系方式
draft: 待审批
unlisted: 价目表里没有，未报价：{items}
per_period: {monthly: "{amount}/月", yearly: "{amount}/年", two_year: "{amount}/两年"}
works_out: 折合每月{amount}
before_tax: 另计增值税
unavailable: 现在不能销售，未计入报价：{products}
all_sites: 各地点合计
option_is_draft: 有对比方案低于底价，文件会标为草稿。选定方案或关闭对比后再发。
with_tax: 含税每月{amount}
one_off_total: 一次性费用{amount}
contract_total: "{months}个月合约总额{amount}"
region: 按{region}价
region_assumed: 区域未确认，暂按{region}价
total_moved: 合计每月 {before} → {after}
marks:
  pinned: 已指定
  by_hand: 手工录入
  backup: 备用线路
  undersized: 不够用
  below_floor: 低于底价
  included: 含赠送{count}个
  free_months: 赠{count}个月
  waived: 已减免一次性费用

undo: 撤销
grant: 同意：{what}
did_you_mean: 你的意思是：
yes_that: 是的：{what}
not_that: 不是
choose_option: 选方案{number}
close_options: 不比了，保持现状
rewrites: {shorter: 短一点, formal: 正式一点, again: 换个说法}
request:
  title: 客户的要求：{what}
  now: 现在每月
  then: 同意后每月
  line: "{name}：同意后单价{each}/月，底价{floor}"
  verdict:
    own: '在你的权限内。你同意之前，价格不变。'
    approval: '同意后需要主管审批。你同意之前，价格不变。'
    unknown: '价目表没有给这一项设底价，答应前请先确认公司的规定。你同意之前，价格不变。'

dialogs:
  quote: 编辑报价
  needs: 修改需求
  panel: 需求与报价
  approval: 申请审批
  more: 管理这个会话
  picture: 报价图片
approval:
  short: {needed: 需要审批, requested: 等待主管审批, approved: 已批准, refused: 审批未通过}
  long:
    needed: 优惠超出了权限。批准之前，下载的文件都标为草稿，请不要当作正式报价发给客户。
    requested: 申请已提交，结果会出现在这个会话里。批准之前，下载的文件都标为草稿。
    approved: 可以按这个价格发给客户。如果再降价，需要重新审批。
    refused: 请调整价格，或补充理由再申请。现在下载的文件仍标为草稿。
  lead: 主管
  approve: 批准这份报价
  ask: 申请审批
  ask_again: 再次申请
  reason: 申请理由
  reason_hint: 例如：对手报价更低，客户答应本周签两年
  no_reason: 请写上理由，主管才好判断。
  send: 提交给主管
  asked: 申请审批：{reason}
files:
  png: 微信图片
  pdf: PDF报价单
  docx: Word方案
  xlsx: Excel报价单
  drawing: 正在生成图片…
  unsigned: 文件上还缺你的姓名或电话，请在左侧“我的名片”里填写。
  picture_help: 手机上长按图片转发或保存；电脑上右键复制，再粘贴到微信。
  save: 下载图片
