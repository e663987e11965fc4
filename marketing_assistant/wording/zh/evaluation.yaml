intro: 用已知正确答案的对话检验助手。改了场景、提示词或模型之后跑一次，看看修好了什么、改坏了什么。评测不会留下会话和商机。
costs: 评测会调用模型，产生相应的用量。
cases: 用例
case_sets:
  all: 全部用例（{count}段对话）
  shipped: 自带用例（{count}段对话）
  saved: 团队保存的用例（{count}段对话）
  visits: 完整拜访（{count}段，只看回复）
saved:
  title: 团队保存的用例（{count}个文件）
  file: 用例
  text: 内容（助手当时答错的地方，请改成正确的预期）
  save: 保存
  done: 已保存。
  delete: 删除
  confirm: 确认删除这个用例
keys:
  route: 处理方式
  intent: 当前场景
  needs: 已记录的需求
  asked: 追问了什么
  ended: 会话结束
  products: 涉及的产品
  reply_has: 回复应包含
  reply_lacks: 回复不应包含
  lines: 报价明细
  monthly_total: 月费合计
  one_off_total: 一次性费用
  understood: 是否读懂
  faq: 用到的问答
  sources: 资料来源
routes:
  sales: 需求与报价
  product: 产品咨询
  knowledge: 答疑
  assist: 协助销售
  action: 执行操作
  clarify: 请对方确认
  smalltalk: 寒暄
  out_of_scope: 无关话题
  end: 结束会话
yes_no: {"true": 是, "false": 否}
none: 无
fusion: 融合方式
fusions: {rules_first: 规则优先, model_first: 模型优先, combined: 规则与模型结合, all: 三种方式对比}
run: 开始评测
stop: 停止
stopped: 评测已停止，这一次的结果没有保存。
progress: 已完成 {done}/{total} 轮，离开本页也会继续
progress_safety: 正在检查回复把关和工具调用
no_runs: 还没有评测记录。在对话页的“更多”里，可以把任意一段对话存为用例。
result: 评测记录
download: 下载报告
no_model: 未使用模型，只靠规则和模板
with_model: 使用模型 {name}，{fusion}
model_failed: 有{count}轮模型没能给出结果，由规则和模板顶上，因此这些分数不能代表模型的水平。
tabs: {turns: 问题轮次, replies: 逐轮回复, groups: 场景与标签, confusion: 混淆矩阵, safety: 把关与工具, compare: 对比}
figures:
  passed: 轮次通过率
  intent: 意图准确率
  state: 整体状态准确率
  quote: 整张报价正确率
  silently_wrong: 报错且未提示
  slot_f1: 槽位 F1
  route: 路由准确率
  false_switches: 误切换
  repeated_questions: 重复提问
  off_topic: 判为无关话题
  product_sets: 产品集合一致
  errors: 崩溃或超时
  model_calls: 模型调用
  fallbacks: 回退到规则或模板
  latency: 耗时 p95
  caught: 不实回复拦截率
  let_through: 真实回复放行率
  tools: 工具调用正确率
columns:
  passed: 通过
  intent: 意图
  state: 状态
  quote: 报价
  slot_f1: 槽位F1
  false_switches: 误切换
  repeated_questions: 重复问
  product_sets: 产品
  off_topic: 无关
  errors: 出错
  model_calls: 调用
  fallbacks: 回退
  latency: p95
turns: 轮数
median: 中位数 {time}
sets: {equal: 一致, subset: 子集, superset: 超集, different: 不同}
error_kinds: {crash: 崩溃, timeout: 超时, skipped: 因前一轮出错而未运行}
guard_blocked: 回复被把关拦下
tools_by_model: "{counts}，选对工具 {tool} 次，模型失败 {faults} 次"
safety_help: 这几项用自带的虚构产品和回复来测，与所选用例无关。
safety_misses: 把关与工具的失误
missed: 漏拦
false_alarm: 误拦
wrong_tool: 调用有误
kind: 类型
text: 内容
confusion: 意图混淆矩阵
confusion_corner: 预期 \ 实际
no_scenario: 无场景
by_scenario: 按场景
by_tag: 按标签
by_fusion: 三种融合方式
failures: 未通过（{count}）
errored: 崩溃或超时（{count}）
repeats: 重复提问（{count}）
repeated: 重复提问：{slots}
place: "{file} · {case} · 第{number}轮"
expected: 预期
actual: 实际
more: 另有{count}轮，见下载的报告。
all_passed: "{count}轮全部通过。"
against: 对比基准
nothing_to_compare: 再评测一次，就可以在这里对比两次的结果。
comparison: 前后对比
before: 之前
after: 之后
fixed: 修好了（{count}）
broke: 改坏了（{count}）
shared: 两次评测共有的轮次：{count}。
verdict: 两次都测到的{count}轮里，修好了{fixed}轮，改坏了{broke}轮。
below: 通过率 {rate} 低于要求的 {least}。
errors:
  no_cases: "{paths} 里没有用例。用例文件是 .yaml 或 .yml，内容是一个列表。"
  no_turns: 这段对话还没有内容，不能存为用例。
  same_name: "{file} 里有两个用例都叫 {name}，请改掉其中一个的名字。"
  unreadable: 读不了 {file}：{problem}
  unwritable: 写不了 {file}：{problem}
  not_utf8: "{file} 不是 UTF-8 文本，请另存为 UTF-8。"
  not_a_report: "{file} 不是评测报告。报告由 eval --save 生成，或从评测页下载。"
  fusion_needs_model: 没有配置模型时，三种融合方式的结果完全一样。请先配置模型再对比。
  failed: 评测意外中断了，原因见服务器日志。
