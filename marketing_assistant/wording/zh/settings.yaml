lead: 这里的改动对整个团队生效。
tabs: {team: 团队与报价, examples: 纠错样例, model: 模型, dialogue: 对话, files: 话术与场景, accounts: 账号, backup: 备份}
save: 保存
saved: 已保存，对所有人立即生效。
ranking: 已设置的环境变量优先于本页，对应的项目会锁定。本页的设置存在数据库里，所有同事和命令行共用。
locked: 由环境变量 {variable} 决定。要在这里修改，请去掉该变量并重启。
broken: 对话已暂停，因为 {why}。请在“话术与场景”里改正这个文件，或从历史版本恢复。
reload: 重新读取数据目录

in_use: 使用中
rules_mode: 规则模式
no_model: 没有配置模型。理解、报价和回复都由规则和模板完成。
providers:
  none: 不使用模型
  openai: OpenAI
  azure: Azure OpenAI
  deepseek: DeepSeek
  qwen: 通义千问（阿里云百炼）
  ollama: Ollama（本地部署）
  vllm: vLLM（本地部署）
  other: 其他 OpenAI 兼容服务
fields:
  team_name: 团队或公司名称
  team_logo: 标志
  quote_terms: 报价条款
  quote_valid_days: 报价有效期（天）
  default_region: 默认区域
  show_floors: 销售可以看到底价
  waiver_needs_approval: 减免一次性费用需要审批
  time_zone: 时区
  provider: 服务商
  base_url: 接口地址
  model: 模型名称
  api_key: API 密钥
  model_timeout: 模型超时（秒）
  fusion: 规则和模型怎样配合
  idle_seconds: 多久没有消息就结束会话（分钟）
hints:
  team_name: 印在报价单和方案书的抬头上。
  team_logo: PNG 或 JPG，最大 5 MB
  quote_terms: 印在每份报价单上，一行一条。
  quote_valid_days: 如果产品本身先到期，以产品的有效期为准。
  default_region: 价目表按区域定价、客户又没说在哪里时，先按这个区域报价。留空则按最贵的区域。
  show_floors: 关闭后，销售只会看到价格是否需要审批。主管始终可以看到底价。
  waiver_needs_approval: 低于底价的报价始终需要审批。
  time_zone: 页面、导出文件和“下周三”这类日期都按这个时区。
  model_timeout: 模型超过这么久没有响应，就改用模板回复。
  idle_seconds: 结束时会保存拜访小结，之后可以从小结继续。
key:
  unreadable: 已保存的密钥解不开，多半是数据从别的电脑恢复过来，而 secret.key 没有一起复制。请重新输入密钥。
  none: 保存后不会再显示。本地部署的模型一般不需要密钥。
  kept: 留空则继续使用已保存的密钥。
  moved: 接口地址变了。原来的密钥不会发往新地址，保存时会被删除；需要密钥请重新输入。
  hidden: 已设置，不再显示
  forget: 删除已保存的密钥
test: 测试连接
testing: 正在连接模型…
invalid:
  team_name: 名称应是一段文字。
  team_logo: 读不了这张图片。请换一张不超过2500万像素的 PNG 或 JPG。
  quote_terms: 条款应是文字。
  quote_valid_days: 有效期至少1天。
  default_region: 区域应是一段文字。
  show_floors: 只能开或关。
  waiver_needs_approval: 只能开或关。
  time_zone: 没有这个时区。
  provider: 没有这个服务商。
  base_url: 接口地址要以 http:// 或 https:// 开头，不能带空格、账号密码或问号参数。
  model: 模型名称应是一段文字。
  api_key: 密钥里有空格或中文字符，请重新复制。
  model_timeout: 模型超时要大于0秒。
  idle_seconds: 结束会话的时间要大于0分钟。
  fusion: 没有这种配合方式。
fusion:
  rules_first: {name: 规则优先, means: 本地读不懂时才让模型理解，调用最少。}
  model_first: {name: 模型优先, means: 每条消息都问模型，模型不可用时用规则。}
  combined: {name: 两者结合（推荐）, means: 简短而且本地有把握的消息不必问模型，其余以模型的理解为准。}
tokens:
  title: Token 计数
  estimated: 目前是偏保守的估算。下载 tiktoken 词表（1.7 MB，来自 openaipublic.blob.core.windows.net）后按实际计算。
  download: 下载词表
  downloading: 正在下载…

remove_logo: 删除标志
without_effect: "这些文件仍然保留着，但在当前版本里已经不起作用。需要的内容请搬到现行的文件里：\n{names}"
partly_read: "这些文件来自旧版本，仍然保留着。其中补充的词语还有效；旧的识别规则和括号里列出的条目已经不起作用：\n{names}"
no_products: “{name}”还没有自己的产品，只能用没有限定场景的线路报价。请在知识库里，给相应产品的“适用场景”填上“{name}”。
name_taken: “{name}”已经是场景“{other}”的名称或别名了。价目表靠名称区分场景，请换一个。
confirm_removal:
  scenario: 确认删除这个场景。正在谈的会话会去掉这项需求和它的报价；已结束的拜访和商机不受影响。
  file: 确认删除这个文件。
playbook_files: {objections: 异议处理, rivals: 友商比价, stalls: 拖延与成交, service: 办理与售后, coaching: 销售技巧}
scenario_form:
  noun: 按什么计数
  unit: 量词
  assumed: 客户没说时先按几个估算
  mbps_each: 每个需要多少带宽（Mbps）
  direction: 占用的是
  downlink_mbps: 下行
  uplink_mbps: 上行
  examples: 客户会怎么提出这个需求（一行一句，写十来句识别更准）
  more: 保存后还可以在文件里加别的参数、配套设备和估算规则。
  add: 检查并添加
  incomplete: 请填写场景名称、按什么计数和量词。
  written:
    means: 为{name}配网络
    opener: 客户要做{name}，有{assumed}{unit}{noun}
    label: "{noun}数"
    question: 一共有多少{unit}{noun}？
examples:
  help: 销售从候选理解里点选过、或者撤销过的消息会列在这里（最近30天）。采纳后，助手在没有模型时也会这样理解类似的话。销售只是改了主意的，请忽略。
  list: 查看待采纳的样例
  none: 目前没有待采纳的样例。
  picked: “{text}”的意思是：{meant}
  undone: “{text}”不应该改动报价
  accept: 采纳所选
  dismiss: 忽略所选
  training: 正在重新学习，大约需要十几秒…
checklist:
  title: 开始使用（{done}/{count}）
  price_list: 导入自己的价目表，替换虚构的示例产品
  faq: 写上安装时限、发票等常见问题的答案（有模板）
  team_name: 填写团队名称，它会印在报价单上
  model: 接入大模型（可选，回复会好很多）
  dismiss: 不再显示
kinds:
  playbook: {name: 通用话术, help: 没有模型时用来回答常见问题和异议。asks 是客户的各种问法，reply 发给客户，advice 只给销售看。团队自己的问答优先于这里。}
  strategies: {name: 营销策略, help: strategy 和 examples 写给模型，决定回复的讲法；tips 是给销售看的提示，不会发给客户。}
  scenarios: {name: 场景, help: 每个场景问什么、怎么问、怎么估算用量。产品通过价目表的“适用场景”一列归入场景。}
  prompts: {name: 提示词, help: "一个文件是一层，用 Jinja 模板写成。客户的话和资料要保留 | data 过滤器，这样只会被当作数据。"}
  other: {name: 其他文件, help: 各场景通用的参数、识别用的词表和价目表的列名，一般不需要改。}
prompts: {reply: 回复, understand: 理解, agent: 答疑}
layers:
  role: 角色
  task: 任务
  products: 产品知识
  strategy: 营销策略
  reasoning: 思考步骤
  examples: 示例
  needs: 客户需求
  follow-up: 追问
  constraints: 输出要求
  scenarios: 场景说明
  rules: 特殊规则
  slots: 参数
  pending: 待回答的问题
  candidates: 候选产品
  deal: 本轮情况
  commands: 命令说明
  quote: 当前报价
  prices: 价目
  format: 输出格式
  repair: 改写未通过的句子
  next-step: 下一步
  basics: 基础政策
  remarks: 提示语
  history: 历史对话
  message: 客户消息
  system: 做法与要求
  question: 问题与资料
  tools: 工具说明
file: 文件
contents: 文件内容
origins: {shipped: 出厂版本, edited: 已修改, folder: 来自数据目录, new: 新文件}
unsaved: 有未保存的修改
check_and_save: 检查并保存
checking: 正在用草稿试跑每个场景和提示词…
unchanged: 内容没有改动。
discard: 放弃修改
discarded: 已放弃未保存的修改。
history: 历史版本
version: 第{number}版 · {at} · {author}
this_machine: 本机用户
withdrawn: 撤销了全部修改
is_current: 和现在使用的内容相同。
would_change: 恢复后会有这些变化：
restore: 恢复这一版
restored: 已恢复第{number}版。
reset_file: 恢复出厂版本
reset_done: 已恢复出厂版本。之前的修改仍在历史版本里。
remove_file: 删除这个文件
remove_done: 已删除。
add_scenario: 新增场景
scenario_name: 场景名称
scenario_id: 英文标识（小写字母、数字和下划线）
bad_id: 英文标识要以小写字母开头，只用小写字母、数字和下划线，最长40个字符。
id_taken: 已经有标识为 {intent} 的场景了。
too_long: 文件不能超过{limit}个字。
changed_meanwhile: 在你编辑期间，{file} 被别人改过了。请先复制你的内容，再点“放弃修改”查看最新版本。
not_utf8: "{file} 不是 UTF-8 编码，需要另存为 UTF-8 后重新读取"
unknown_names: "{file} 有误：没有 {names} 这个变量。可用的有：{known}"
not_as_data: "{file} 有误：客户的话必须经过 | data 过滤器，否则可能被模型当成指令"
preview:
  title: 预览提示词
  help: 检查草稿，并列出模型会收到的每一层内容和 token 数。不会调用模型，也不影响正在进行的对话。
  message: 假设客户说
  run: 检查并预览
  valid: 检查通过。
  unused: 这句话用不到这份提示词。
evaluate:
  title: 修改前后对比
  help: 用现在的版本和草稿各跑一遍评测用例，列出变好和变坏的轮次。
  run: 运行对比
  with_model: 调用模型（较慢，会消耗 token）
  prompts_need_model: 不调用模型时，提示词不影响评测结果。
  before: 现在的版本：{done} / {total}
  after: 草稿：{done} / {total}
templates:
  strategies: |
    strategy: []  # 给模型的讲法要点，一条一句
    examples: []  # 例如 {{customer: 客户的话, reply: 理想的回答}}
    tips: []      # 只给销售看的提示
