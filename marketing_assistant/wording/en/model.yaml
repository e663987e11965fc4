works: "The model {name} works: streaming, JSON and tools were tried, and it began to answer after {seconds} s."
without_json_mode: " The server refuses JSON mode, so the prompt alone asks for JSON. That is enough."
fails: The model {name} did not pass.
tried:
  streaming: "Streaming: {result}"
  json: "JSON: {result}"
  tools: "Tools: {result}"
faults:
  none: works
  timeout: The model timed out
  auth: The model's server refused the key (it is invalid, or lacks permission)
  unpaid: The model's account is unpaid or out of credit
  quota: The model's account has used up its quota
  rate_limit: The model's server is rate-limiting (429)
  content_filter: The provider's content filter stopped this message
  too_long: The prompt is longer than the model's context (lower ASSISTANT_PROMPT_TOKENS, or enlarge the context)
  json_mode: The model's server refuses JSON mode
  reasoning: The model's server refuses the reasoning_effort setting
  tools: The model does not support tools, or did not call one
  refused: The model's server refused the request (check the model's name and address)
  server: The model's server failed
  connection: The model's server cannot be reached (if a proxy is set, check that too)
  proxy: The proxy setting cannot be used (check HTTP_PROXY, HTTPS_PROXY and ALL_PROXY)
  no_address: This provider needs an address, and none is set
  cut: The model's reply was cut off
  nonsense: The model's reply was unusable
  paused: The model kept failing and is paused for a moment
