nothing_to_undo: 没有可以撤销的改动。
no_source: 知识库里没有“{name}”。
empty: “{name}”里没有产品、问答或正文。如果不再需要它，请直接删除这个来源。
empty_faq: 问题和答案都要填写。
embedder_missing: 本地向量模型需要 sentence-transformers。请在项目目录运行 pip install '.[semantic]'，或把 ASSISTANT_EMBEDDER 改回 builtin。
embedder_unset: ASSISTANT_EMBEDDER=openai 还需要设置 ASSISTANT_EMBEDDING_URL 或 ASSISTANT_EMBEDDING_KEY。
embedder_down: 向量模型暂时不可用（{cause}），现在只按关键词检索，恢复后会自动启用。请检查 ASSISTANT_EMBEDDING_* 设置。
encoder_unreachable: 语义模型没有下载成功（{cause}），检索照常可用。请检查网络和磁盘空间；连不上 Hugging Face 时，可以用环境变量 HF_ENDPOINT 指定镜像。
server_down: Chroma 服务暂时连不上（{cause}），现在只按关键词检索，恢复后会自动启用。产品和报价不受影响。
index_broken: 向量索引暂时不可用（{cause}），现在只按关键词检索，稍后会自动重建。若一直如此，请检查数据目录的空间和权限。
additions: 补充问答
example: "客户：{customer}\n回复：{reply}"
advantages: 产品优势：{text}
story: 成功案例：{text}
product_facts:
  category: "{}"
  uplink_mbps: 上行{}M
  downlink_mbps: 下行{}M
  dedicated: 独享带宽
  static_ips: 固定IP {}个
  retention_days: 存储{}天
command:
  question: "  待回答：{text}"
  choice: "    --answer {given}    {label}"
  remembered: "  沿用回答：{text} {label}"
  doubtful: "  暂不报价（{why}）：{names}"
  how_to_confirm: 核对无误后运行 marketing-assistant kb confirm {name} ，或在知识库页的“待确认”里确认。
  suspect: "  疑似内部内容，暂不用于回复（可在知识库页的“待确认”里决定）：{title}"
  side_by_side: 另一个文件夹里的“{file}”已经导入过，内容不同，两份并存。
  bad_answer: --answer 要写成“问题=回答”，并且是导入时列出的选项之一：{given}
  confirmed: 已确认{count}个产品。
  nothing_named: 没有叫“{name}”的产品或来源。
