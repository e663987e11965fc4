place:
  row: 第{row}行
  sheet: “{sheet}”第{row}行
  page: 第{page}页第{row}行
field:
  none: 不导入
  name: 产品名称
  scenario: 适用场景
  category: 类别
  monthly: 月费
  yearly: 年费
  one_off: 一次性费用
  uplink_mbps: 上行
  downlink_mbps: 下行
  static_ips: 固定IP
  retention_days: 存储天数
  contract_months: 合约期
  valid_until: 有效期
  advantages: 产品优势
  story: 成功案例
  two_year: 两年费
  dedicated: 独享
  parents: 所属产品
  floor: 底价
  price: 价格（周期另注）
  period: 计费周期
  speed: 速率（上下行合写）
  series: 产品系列
  variant: 规格
  status: 在售状态
  remark: 备注
  question: 问题
  answer: 答案
  payment: 付费方式
  region: 区域
  min_quantity: 起订数量
  free_months: 赠送月数
  list_price: 标准价
  unit: 计价单位
  tax_rate: 税率
  tax_included: 含税
  includes: 包含
  max_per_line: 限购
  raises_uplink_to: 提速至
  buyout: 买断价
  terms: 价格条件（合写）
  attribute: 其他属性
  doubt: 待确认
refused:
  suffix: 不支持这种文件，请另存为以下格式之一：{suffixes}
  empty: 文件是空的。
  nothing: 文件里没有可导入的产品、问答或文字。
  all_skipped: 没有一行可以导入。{place}：{reason}。
  corrupt: 文件打不开：可能已损坏、没有传完整、加了密码，或不是真正的 {suffix} 文件。请打开后另存一份再试。
  password: 文件加了密码，请去掉密码后再导入。
  not_text: 读不出文件里的文字，请另存为 UTF-8 编码后再导入。
  scanned: 这份 PDF 是扫描件或图片，没有可读的文字。请改用原始的 Excel 或 Word 文件。
  too_large: 文件超过 {limit} MB，请拆分后导入。
  too_large_unpacked: 文件解压后超过 {limit} MB，请拆分后导入。
  too_many_rows: 文件超过 {limit} 行，请拆分后导入。
  too_many_columns: '{place}超过 {limit} 列，请删去多余的列。'
  too_many_cells: “{sheet}”的内容一直延伸到 {cell}，超过 {limit} 个单元格。请删去远处多余的内容。
  long_cell: '{place}的“{header}”超过 {limit} 个字，不像名称或数值。'
  too_many_pages: PDF 超过 {limit} 页，请拆分后导入。
  open_quote: '{place}有一个引号没有闭合，后面的行无法读取。'
  ragged: '{place}有 {found} 格，表头只有 {expected} 格。含逗号的内容（如 1,299）要加英文双引号。'
  missing_columns: '{place}的表格里找不到产品名称列或价格列（月费、年费）。请指定各列的含义，或参照模板修改表头。'
  unknown_field: 没有“{field}”这个字段。
  cell: '{place}（{name}）的“{header}”是“{text}”：{cause}。'
  edited_cell: '{name}的“{header}”是“{text}”：{cause}。'
  no_name: 产品名称不能为空。
  two_prices: '{name}有两个{field}：{other}是 {first}，{place}是 {second}。请只保留一个。'
  edited_price: '{name}的一格里只能填一个按月、按年或按两年的价格。'
  edited_twice: '{name}在相同条件下有两个{field}，请只保留一个，或填上合约期、付费方式、区域或起订数量。'
  structure: 表格结构里的“{cells}”与文件对不上。
  too_large_to_propose: 文件内容太多，无法交给模型识别。请只保留价格表后再试。
  long_text: '{place}有一格超过 {limit} 个字，请拆成几条。'
  dense_page: PDF 第{page}页的内容多得不正常，请重新导出或改用原始文件。
  sparse: “{sheet}”的内容一直延伸到 {cell}，中间几乎全是空的。请删去远处多余的内容。
  too_many_prices: '{name}的价格超过 {limit} 个，请检查产品名称是否都写成了同一个。'
cause:
  negative: 价格不能是负数
  number: 不是金额，请填数字、“免费”或“面议”
  separator: 分不清小数点和千位分隔符，请去掉分隔符或只保留两位小数
  formula: 公式出错或没有保存结果，请在 Excel 里改正并重新保存
  currency: 只支持人民币
  not_one_price: 不是一个确定的价格
  period: 只支持按月、按年、按两年和一次性的价格
  speed: 不是一个确定的速率
  count: 不是一个确定的个数
  duration: 不是一个确定的时长
  date: 不是有效的日期，请写成 2030-12-31 这样
  day_or_month: 分不清月和日，请写成 2030-12-31 这样
  flag: 请填“是”或“否”
  scenario: 没有这个场景
  floor: 底价只能填在“底价”一列
  rate: 不是税率，请写成 9% 这样
  payment: 请填“月付”“年付”或“两年付”
skipped:
  total: 合计行
  rival: 这一行是友商的资费
  no_name: 没有产品名称
  withdrawn: '{name}已停售'
  half_faq: 缺少问题或答案
  repeated_question: “{question}”重复出现，采用前面的答案
  floor: 这一行是底价或成本，不作为产品导入
  hidden_sheet: 隐藏的工作表不导入
  scanned_page: 这一页是图片，没有可读的文字
  example: 模板里的示例行
  hidden_row: 隐藏的行不导入
  hidden_column: 隐藏的 {column} 列不导入
  struck_row: 带删除线的行不导入
  struck_cell: '{column} 列带删除线的内容不导入'
  step: “{text}”是加价，不是一个档位，只作为资料导入
warning:
  cell: “{header}”是“{text}”：{cause}。已按未知处理。
  guessed_column: “{header}”一列按“{field}”读取，请核对。
  unread_column: “{header}”一列没有导入；如果需要，请指定它的含义。
  rivals: 有几列都像“{field}”：采用了“{used}”，没有采用“{left}”。
  not_a_price_table: 从第{row}行起的表格缺少产品名称或价格列，只作为资料导入，不用于报价。
  prices_in_text: 正文里提到的价格只作为资料导入，不用于报价；要报价请列成表格。
  short_row: 这一行比表头少了几格，请核对有没有错位。
  tiers_named: “{name}”有多个档位，已在名称后加上速率或规格。
  named_by_title: 表里没有完整的产品名称，已用“{title}”加档位命名。
  filled_down: “{header}”的空格沿用了上一行的内容。
  no_name: 第{row}行有价格但没有产品名称，没有导入。
  no_price: '{name}没有月费或年费，不会被推荐。'
  not_applied: “{text}”只记在产品备注里，报价不会按它另行计算。
  stray_fee: “{name}”的一次性费用对应不到产品，没有计入报价。
  unlabelled_speeds: “{header}”没有注明上下行，较小的按上行读取。
  no_uplink: 只写了一个速率，按下行读取；上行未知的线路不会推荐给需要上行的场景。
  size_from_name: 速率或存储天数取自产品名称，请核对。
  scenario_from_name: 适用场景是根据产品名称或标题推断的，请核对。
  unknown_scenario: 没有“{text}”这个场景。
  unknown_category: 没有场景用到“{text}”这个类别，这类产品不会进入报价。
  two_values: '{name}的资料与{other}不一致，采用前面的。'
  suspect: 有内容疑似底价或内部说明，确认之前不会发给客户，也不会交给模型。
  ladder: 同一档位有多个折扣，视为需要申请的优惠，不用于报价。
  other_period: “{text}”不是按月、按年或按两年的价格，只记在产品备注里。
  expired: 说明里写着价格到 {day} 为止，已经过期。
example:
  name: 示例产品 100M
  advantages: 虚构的示例，请改成自己的产品或删除这一行
payment:
  monthly: 月付
  yearly: 年付
  two_year: 两年付
question:
  period: '{headers}没有写明计费周期。这些金额是什么价格？'
  offer: '{headers}都像是价格。给客户报哪一个？'
  repeated: 同一个产品在相同条件下有几个不同的价格（{places}）。按哪一个报价？
  expired: 说明里写着价格到 {day} 为止。这些价格还能用吗？
  checks: 有些价格看起来不对：{reasons}。请对照原表核对。
  structure: 表格结构是模型识别的。请对照原表核对产品和价格。
  unexplained: 表里有些内容没有读懂，可能影响价格：{reasons}。请对照原表核对。
  rest: 还有几处是推测的：{guesses}。这些推测对吗？
  guess: '{text}（推测：{guess}）'
  surcharge: “{label}”的价格是一条线路的全价，还是在线路之外加收的？
  rate: “{header}”里速率越高金额越低。这是每兆的单价，还是整条线路的价格？
  bands: '{reasons}。这样算对吗？'
  parts: “{titles}”里有相同的速率。它们是同一条线路的几项费用吗？
  noted_charge: 说明里写着“{text}”。这笔费用每条线路都要收吗？
  discounts: 表里有签约{terms}个月的折扣。报价时直接按折扣算吗？不回答就按原价报。
  regional: 说明里写着“{terms}”。给这些区域报价时直接按折扣算吗？不回答就按原价报。
  spread: '{headers}不是按月、按年或按两年的价格。要折算后报价吗？'
choice:
  apart: 不是，各算一个产品
  always: 都要收，加进报价
  sometimes: 不一定收，只记在备注里
  on_application: 折扣需要申请，按原价报
  by_region: 装在这些区域就能享受，按折扣报
  discounted: 签约就能享受，按折扣报
  spread: 折算成每月或每年的价格，合约期按这个期限
  remark: 不折算，只记在备注里
  monthly: 每月的价格
  yearly: 每年的价格
  two_year: 两年的价格
  whole_term: 整个期限的总价
  one_off: 一次性费用
  not_prices: 不是产品价格，只作为资料
  column: 报“{header}”
  editions: 是不同的版本，各算一个产品
  sum: 是同一个价格的几部分，加起来报
  first: 按先出现的
  last: 按后出现的
  expired: 已经过期，不再报价
  valid: 仍然有效
  hold: 先不报价
  right: 核对无误，可以报价
  line: 是线路的全价
  surcharge: 是加收的费用
  per_mbps: 是每兆的单价
doubt:
  condition: “{header}”是“{text}”，读不出这个价格的适用条件
  staged: “{text}”的价格只在特定情况下适用
  bands: '{name}按每兆计价，整条线路都按其速率所在区间的单价计算'
  per_mbps: 按每兆计价，但读不出适用的速率
unexplained:
  header: 表头“{header}”里的“{words}”没有读懂
  cell: “{text}”里除了价格还有别的金额或条件
  column: “{header}”一列也像是价格，但没有用上
  note: “{text}”可能改变价格的含义
  rows: 同一个产品的几行有“{words}”的区别，没有读成价格条件
  order: '{slower}是 {low} 元，{faster}却是 {high} 元'
unknown_fee: '{item}金额待定，报价暂不含一次性收费'
extra_address: 加购IP
