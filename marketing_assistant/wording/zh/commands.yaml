chat_banner: 营销助手（{mode}）。输入客户的需求，按 Ctrl+D 退出。
imported: 已导入 {name}：{products}个产品，{passages}条问答或资料。
refused: 未导入 {name}：{why}
skipped: "  已跳过 {place}：{why}"
warning: "  请留意 {place}：{why}"
removed: 已删除{count}个来源。
database_ok: 数据库（{kind}）正常，数据目录是 {home}。
products: 价目表里有{count}个产品。
no_products: 价目表是空的，无法报价。请用 marketing-assistant kb import 导入。
index_ok: 向量化（{embedder}）和 Chroma 索引正常。
no_model: 没有配置模型，使用规则模式。
tokens_exact: tiktoken 词表已就绪，token 数按实际计算。
tokens_estimated: token 数目前是偏保守的估算。运行 marketing-assistant vocabulary 可下载 tiktoken 词表。
