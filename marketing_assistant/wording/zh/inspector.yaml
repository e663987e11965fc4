title: 这一轮是怎么处理的
understanding: 理解
readings: {rules: 本地, model: 模型, fused: 融合结果}
not_called: 未调用
complete: 本地有把握
discarded: 模型编造，已丢弃
unread: 没读懂的话
look_up: 模型要查的内容
route: 处理路径
worded_by: 措辞
by_model: 模型
by_template: 模板
blocked: 被拦下的句子
retrieved: 检索到的资料
steps: 工具调用
prompts: {understand: 理解提示词, reply: 回复提示词}
no_prompt: 这一轮没有调用模型，所以没有提示词。
tokens: "{count} tokens"
tokens_estimated: 约 {count} tokens（估算）
timings: 耗时
stages: {understand: 理解, decide: 决策与报价, retrieve: 检索, reply: 回复}
call: 模型调用
