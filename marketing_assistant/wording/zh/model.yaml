works: 模型 {name} 正常：流式回复、JSON 和工具调用都已试过，{seconds}秒后开始回答。
without_json_mode: 该服务不接受 JSON 模式，已改为只在提示词里要求 JSON，不影响使用。
fails: 模型 {name} 没有通过测试。
tried:
  streaming: 流式回复：{result}
  json: JSON：{result}
  tools: 工具调用：{result}
faults:
  none: 正常
  timeout: 模型响应超时
  auth: 模型服务拒绝了密钥（密钥无效或没有权限）
  unpaid: 模型账户欠费或余额不足，请充值
  quota: 模型账户的额度已用完，请提高额度或更换套餐
  rate_limit: 模型服务限流（429）
  content_filter: 这条内容被模型服务的内容审核拦下了
  too_long: 提示词超过了模型的上下文长度（请调低 ASSISTANT_PROMPT_TOKENS 或加大模型的上下文）
  json_mode: 模型服务不接受 JSON 模式
  reasoning: 模型服务不接受推理强度（reasoning_effort）的设置
  tools: 这个模型不支持或没有发起工具调用
  refused: 模型服务拒绝了请求（请检查模型名称和地址）
  server: 模型服务出错
  connection: 连不上模型服务（如果设置了代理，请一并检查代理）
  proxy: 代理设置无法使用（请检查 HTTP_PROXY、HTTPS_PROXY 和 ALL_PROXY）
  no_address: 还没有填写这个服务商的接口地址
  cut: 模型的回复中途断了
  nonsense: 模型的回复无法使用
  paused: 模型连续失败，暂停调用片刻
