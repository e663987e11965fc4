title: How this turn was handled
understanding: Understanding
readings: {rules: Local, model: Model, fused: Fused}
not_called: not called
complete: Local reader is sure
discarded: Invented by the model, dropped
unread: Not understood
look_up: The model looked up
route: Route
worded_by: Worded by
by_model: the model
by_template: a template
blocked: Blocked sentence
retrieved: Retrieved
steps: Tool calls
prompts: {understand: Understanding prompt, reply: Reply prompt}
no_prompt: This turn called no model, so it has no prompt.
tokens: "{count} tokens"
tokens_estimated: about {count} tokens (estimated)
timings: Timings
stages: {understand: Understand, decide: Decide and quote, retrieve: Retrieve, reply: Reply}
call: Model call
