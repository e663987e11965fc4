holds: 现有 {products:,} 个产品、{faqs:,} 条问答、{documents:,} 段资料。改动从下一条消息起生效。
tabs: {import: 导入, products: 产品, review: 待确认, faq: 问答, unanswered: 待解答, search: 检索测试, sources: 来源, history: 历史}
counts: {products: "{count:,} 个产品", faqs: "{count:,} 条问答", documents: "{count:,} 段资料"}
kinds: {product: 产品, faq: 问答, document: 资料}
working: 正在处理…
saved: 已保存，从下一条消息起生效。
edit: 编辑
delete: 删除
discard: 放弃修改
sure_to_delete: 删除“{name}”？删除后可以在“历史”里撤销。
deleted: 已删除“{name}”。
stale: “{name}”刚被别人修改或删除，为免覆盖，这次的修改都没有保存。请放弃修改，看过最新内容后再改。
no_match: 没有找到相关的内容。
source: 来源
any_source: 全部来源
flaw: 提醒
flag_on: 是
flag_off: 否
flaws: {expired: 已过期, unconfirmed: 待确认, no_category: 缺类别, no_price: 价格未知}

steps:
  upload: 上传现成的文件
  upload_help: 价目表、问答表、政策文档都可以，不用改格式，也可以一次选几个。
  check: 核对预览
  check_help: 回答几个拿不准的问题，看看哪些产品新增、调价或下架。发布前什么都不会变。
  publish: 发布
  publish_help: 下一条消息就按新价格报价。发错了可以在“历史”里撤销。

import:
  upload: 上传文件
  accepted: xlsx、xls、csv、docx、pdf、md、txt，每个文件最大 20 MB
  template_help: 还没有价目表？从模板开始：
  template: "{suffix} 模板"
  template_name: 价目表模板
  reading: 正在读取 {name}…
  refused: 无法导入，知识库没有改动
  discard: 不导入
  same_name: 知识库里已有同名的来源，发布后整份替换，包括在本页对它做过的修改。两份都要保留的话，请清空上面的选择。
  side_by_side: 知识库里已有同名的来源，两份会并存，新的一份名字后面加上序号。
  as_document: 作为文档导入，不读取产品和价格
  internal: 文字内容仅供内部，不发给客户
  questions: 有 {count} 个问题需要你回答。不回答也能发布，但相关产品在确认之前不会用于报价。
  answered: 问题都已回答。下次导入同样格式的文件会沿用这些回答。
  remembered: 沿用了上次的回答，可以改。
  concerns: 涉及 {count:,} 个产品，如 {names}
  doubts: 价格有疑问，确认之前不报价（{count:,}）
  propose: 让模型识别表格结构
  drop_proposal: 不用模型的识别结果
  sent: 只把表头和文字发给模型，数字都会遮住。价格仍由程序从文件里读取，并且要你确认。
  no_proposal: 模型没有给出可用的结果：{why}。原来的读法没有变。
  replaces: 用它替换哪个旧文件？
  replaces_nothing: 不替换，作为新来源
  columns: 每一列的含义
  table: 文件里有多张表格，选一张核对
  no_header: （无表头）
  guessed: 请核对
  example: 如：{text}
  no_example: 这一列是空的
  warnings: 请留意（{count:,}）
  skipped: 跳过的行（{count:,}）
  products: 读到的产品（{count:,}）
  passages: 读到的问答和资料（{count:,}）
  diff: 与现有内容相比（{count:,}）
  more: 另有 {count:,} 条没有列出。
  lacking: 有 {count:,} 个产品缺少类别，不补上就不会被推荐。可以一次补齐，也可以双击表格逐个填写。
  lack_scenario: 缺场景的 {count:,} 个都设为
  lack_category: 缺类别的 {count:,} 个都设为
  choose: 请选择
  fill_in: 一次补齐
  publish: 发布 {count} 个文件
  published: 已发布 {names}，从下一条消息起生效。
diff:
  new: 新增
  repriced: 调价
  changed: 参数变动
  gone: 下架
  overrides: 覆盖同名
  new_faq: 新增问答
  changed_faq: 答案变动
  gone_faq: 删除问答
  under: "{conditions}：{amounts}"
  row_new: 新增一档　{row}
  row_gone: 取消一档　{row}

review:
  waiting: "{what}等待确认，确认之前不会用于报价和回复。请到“待确认”处理。"
  empty: 没有需要确认的内容。拿不准的价格和疑似内部的文字会列在这里。
  doubtful: "{count:,} 个产品的价格有疑问，暂不报价"
  doubtful_help: 请对照原文件。价格没错就确认；读错了就到“产品”里修改，或重新导入并回答问题。
  only: 只确认其中几个
  confirm: 价格无误，确认 {count:,} 个
  confirmed: 已确认 {count:,} 个产品，从下一条消息起可以报价。
  suspects: "{count:,} 段文字可能含有底价或内部说明，在你决定之前不会用于回复"
  decide: 这段文字能发给客户吗
  withhold: 仅供内部
  release: 可以发给客户
  suspect: 疑似内部，暂不使用
  internal: 仅供内部

samples:
  mark: 示例，内容为虚构
  with_publish: 同时移除示例数据，免得虚构的价格和政策混进回复
  remove: 移除示例数据
  sure: 移除全部示例产品、问答和资料？你们自己导入的内容不受影响，之后可以在“历史”里撤销。
  removed: 示例数据已移除。

products:
  search: 搜索产品名称
  flawed_only: 只看有提醒的
  save: 保存修改
  unsaved: 有修改还没保存，离开这个页签就会丢失。
  help: 每行是一档价格，同名的几行是同一个产品在不同合约期、付费方式、区域或数量下的价格。双击单元格修改；点最后的空行新增；勾选行首再按 Delete 删除。金额单位是元，速率单位是 Mbps，留空表示未知。有提醒的产品不会被推荐。
  name_taken: 已经有叫“{name}”的产品了，请换个名称，或直接修改原来那一行。
  additions: 补充产品

faq:
  search: 搜索问题或答案
  add: 新增问答
  edit: 编辑问答
  question: 问题（有几种问法就每行写一种）
  answer: 答案（会原样发给客户）
  internal: 仅供内部，不发给客户，也不交给模型
  every_scenario: 所有场景
  template: 常见问题模板
  template_help: 多久装好、怎么开票这类政策，助手只按你们写的回答，Word 方案里的实施安排和服务保障也来自它们。在模板里填上答案再导入，没填的行会跳过：
  phrasings: 另有 {count} 种问法
  empty: 还没有问答。可以新增一条，或导入一张有“问题”“答案”两列的表格。

unanswered:
  help: 助手回答“不知道”的问题，问得最多的排在前面。写下答案或导入能回答它的资料后，它会从这里消失。
  empty: 没有待解答的问题。助手答不上来的问题会列在这里。
  times: 问过 {count} 次，最近在 {at}
  answer: 写答案
  dismiss: 忽略
  dismissed: 已忽略“{name}”。

trial:
  search: 输入客户可能问的话，按回车
  help: 试一试：输入一个问题，看看助手能找到什么，会不会回答。
  verdicts:
    faq: 助手会用这条问答原样回答
    documents: 助手会根据这些内容回答，并注明来源
    playbook: 助手会用通用话术回答
    unknown: 助手会说不知道，并答应去核实
  unknown_help: 没有足够贴近的问答或资料。问某个产品的价格和参数时不受此限，助手会直接查产品表。
  match: 匹配度 {score:.2f}
  hits: 检索结果。得分从 0 到 1，只用于排序；回不回答另按匹配度判断。
  no_hits: 没有检索到任何内容。
  page: 第{number}页

encoder:
  title: 语义模型（可选）
  fetch: 下载并启用
  fetch_help: 从 Hugging Face 下载一个多语言模型（MiniLM，约 480 MB，运行时多占约 1 GB 内存），在本机运行。你们自己的文档较多、问法又和原文差得远时有帮助。
  fetch_done: 语义模型已启用。
  remove: 停用并删除
  remove_help: 已启用，在本机运行，不会向外发送任何内容。
  remove_done: 语义模型已删除。

sources:
  help: 每个导入的文件是一个来源。产品重名时，以后导入的为准。
  empty: 知识库是空的。请先在“导入”里上传价目表。
  replace: 替换
  replace_title: 替换“{name}”
  replace_help: 选择新文件，文件名可以不同。先预览，发布后才替换。
  export: 导出
  text: 文字内容
  withhold: 整份设为仅供内部
  release: 取消整份的“仅供内部”

history:
  help: 最近 {count} 次改动可以撤销。撤销较早的一次，会连同它之后的改动一起撤销。
  empty: 还没有改动。导入、修改和删除都会记在这里，可以撤销。
  actions: {samples: "载入示例 {names}", publish: "导入 {names}", edit: "修改 {names}", confirm: "确认 {names} 的价格", remove: "删除 {names}"}
  replacing: "{done}，同时移除 {names}"
  undo: 撤销
  undo_from: 撤销到这里
  sure: 撤销以下改动？撤销后不能重做。
  undone: 已撤销 {count} 次改动。
  stale: 刚才有人改动了知识库，撤销已停止。请关闭窗口，看过最新的历史后再试。
