titles: {proposal: 网络方案建议书, quote: 报价单}
sample: 示例文件：产品和价格均为虚构，仅供演示，不是正式报价。
footer: 最终方案和价格以现场勘查为准
lead: 根据您在{scenarios}方面的需求，我们拟定了以下方案。
price: 费用合计每月{monthly}{one_off}。
price_partial: 已报价的部分合计每月{monthly}{one_off}。
labels:
  customer: 客户名称
  contact: 联系方式
  made_on: 报价日期
  valid_until: 有效期至
  assumed: 暂按

needs:
  heading: 需求与测算
  header: [您的需求, 配置测算]
  per_site: 每个地点：
lines:
  heading: 产品与价格
  header: [产品及规格, 用途, 数量, 每月单价, 月费小计, 一次性费用]
  total: 合计
  total_partial: 已报价部分合计
  list_price: 原价{amount}
  contract: 合约期{months}个月
  one_contract: 以上产品的合约期为{months}个月。
  discounted: 资费已按{discount}计算（原价合计每月{before}），一次性费用不打折。折扣以最终审批为准。
  unlisted: 待确认
  gap: "{scenario}：现有{categories}产品无法满足需求，这部分未报价，需另行设计。"
  shared: "{scenarios}共用{product}，带宽按各项需求之和配置。"
  sharing_saves: 共用线路比各装一条每月省{amount}。
  prepaid: "{product}需预付，表中是折合到每月的价格。"
  one_off_unlisted: 标为“待确认”的一次性费用未计入合计。
payments:
  heading: 付款方式
  header: [方式, 每期金额, 折合每月, 每期比月付省]
  names: {monthly: 月付, yearly: 年付, two_year: 两年付}
  lacking: "{products}没有{term}价格，按其现有资费折算计入。"
  one_off: 以上不含一次性费用{amount}。
comparison:
  heading: 与现有费用对比
  header: [用途, 现在每月, 本方案每月]
  shared: 共用线路的费用已在各项用途之间分摊。
  term: 本方案的费用按{term}折合到每月。
upgrades:
  heading: 可选升级（不含在报价内）
  header: [产品及规格, 用途, 升级后月费, 每月增加]
  by_month: 升级费用按月付价格计算。
conditions:
  heading: 说明
  survey: 最终方案、价格和工期以现场勘查为准。
  assumed: 标有“暂按”的条件是估算所用的假设，如与实际不符，配置和价格会相应调整。
  validity: 金额均为人民币。本报价在有效期内有效，具体条款以双方签订的合同为准。
