lead: 这里的改动对整个团队生效。
tabs: {model: 模型, dialogue: 对话, files: 话术与场景, accounts: 账号}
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
  provider: 服务商
  base_url: 接口地址
  model: 模型名称
  api_key: API 密钥
  model_timeout: 模型超时（秒）
  fusion: 规则和模型怎样配合
  idle_seconds: 多久没有消息就结束会话（分钟）
hints:
  model_timeout: 模型超过这么久没有响应，就改用模板回复。
  idle_seconds: 结束时会保存拜访小结，之后可以从小结继续。
key:
  none: 保存后不会再显示。本地部署的模型一般不需要密钥。
  kept: 留空则继续使用已保存的密钥。
  moved: 接口地址变了。原来的密钥不会发往新地址，保存时会被删除；需要密钥请重新输入。
  hidden: 已设置，不再显示
  forget: 删除已保存的密钥
test: 测试连接
testing: 正在连接模型…
invalid:
  provider: 没有这个服务商。
  base_url: 接口地址要以 http:// 或 https:// 开头，不能带空格、账号密码或问号参数。
  model: 模型名称应是一段文字。
  api_key: 密钥里有空格或中文字符，请重新复制。
  model_timeout: 模型超时要大于0秒。
  idle_seconds: 结束会话的时间要大于0分钟。
  fusion: 没有这种配合方式。
fusion:
  rules_first: {name: 规则优先, means: 规则读不懂时才问模型，调用最少。}
  model_first: {name: 模型优先, means: 每条消息都问模型，模型不可用时用规则。}
  combined: {name: 两者结合（推荐）, means: 规则能完全读懂就不调用模型，否则综合两者的结果。}
tokens:
  title: Token 计数
  estimated: 目前是偏保守的估算。下载 tiktoken 词表（1.7 MB，来自 openaipublic.blob.core.windows.net）后按实际计算。
  download: 下载词表
  downloading: 正在下载…

kinds:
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
start_draft: 开始编辑
bad_id: 英文标识要以小写字母开头，只用小写字母、数字和下划线，最长40个字符。
bad_title: 请填写场景名称，不要带英文引号或反斜杠。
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
  scenarios: |
    name: "{name}"
    means: "为{name}配网络"
    opener: "客户想咨询{name}"
    # 价目表和客户对这个场景的其他叫法
    aliases: []
    # 提出这个需求的说法，用来训练识别，越多越准
    examples:
      - "我们想做{name}"
      - "{name}需要什么样的网络"
    # 按顺序追问的参数：下面 slots 里的，或 slots.yaml 里通用的
    ask: [terminals, budget]

    slots:
      terminals:
        kind: count
        label: 终端数
        echo: "{{value}}台终端"
        question: 一共有多少台终端？
        split: true
        words: {{nouns: [终端], units: [台]}}

    sizing:
      # 客户没说时先按多少估算
      assume:
        terminals: {{value: 5}}
      # 每个点位的线路至少要多少带宽
      line:
        - of: downlink_mbps
          formula: terminals * 10
          shown: "{{terminals}}台 × 10 Mbps"
