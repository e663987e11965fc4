money: "{amount}元"
date: "{y}年{m}月{d}日"
labelled: "{label}：{text}"
semicolon: ；
number: "{number} 第{version}版"
titles: {proposal: 网络方案建议书, quote: 报价单, draft: "{title}（草稿）"}
warnings:
  draft: 草稿：优惠价格待审批，审批通过前不作为正式报价。
  sample: 示例文件：产品和价格均为虚构，仅供演示，不是正式报价。
marks: {draft: 草稿 · 待审批, sample: 示例文件}
labels:
  customer: 客户名称
  contact: 联系方式
  address: 安装地址
  salesperson: 客户经理
  number: 报价编号
  made_on: 报价日期
  valid_until: 有效期至
  assumed: 暂按
  trade: 业务情况
  complaint: 目前遇到的问题
payments: {monthly: 月付, yearly: 年付, two_year: 两年付}
fees: {monthly: 月费, yearly: 年费, two_year: 两年费用}
seal:
  buyer: 客户（盖章）：{name}
  seller: 报价单位（盖章）：{name}
  signed: 授权代表：
  date: 日期：　　　年　　月　　日

# Regular expressions for facts that the salesperson typed. A fact that matches `private` stays out of the
# file, and `opening` is cut from the start of the others.
remembered:
  private: '底价|报价|价格|预算|折|便宜|[太很嫌偏]贵|[\d百千万]\s*(?:元|块)|[¥￥]|别家|竞品|友商|对手|回扣|提成|审批|经理|老板|难缠|抠|小气|忽悠|内部|别告诉|别跟|不要说'
  opening: '(?:客户|他们|她们|对方|他|她|我们)(?:那边|这边)?(?:说|反映|反馈|抱怨|吐槽|提到|觉得|嫌|是|的)?'

overview:
  heading: 方案概要
  for: 根据您在{scenarios}方面的需求，我们拟定了本方案。
  products: 方案包含{products}，
  monthly: 每月{total}。
  yearly: 每年{total}，折合每月{monthly}。
  two_year: 两年{total}，折合每月{monthly}。
  one_off: 另有一次性费用{amount}。
  before_tax: 以上金额另计增值税，详见“费用汇总”。
  partial: 另有部分需求暂未报价，详见“产品与价格”。
needs:
  heading: 您的现状与需求
  header: [需求, 配置测算]
  per_site: 每个地点：
reasons:
  heading: 为什么选这个方案
  saves: "{scenario}：比现在的每月{fee}省{monthly}，一年省{yearly}。"
  saves_before_tax: "{scenario}：按不含税价算，比现在的每月{fee}省{monthly}，一年省{yearly}。"
  sharing: 几项业务共用线路，比各装一条每月省{amount}。
lines:
  heading: 产品与价格
  product: 产品及规格
  use: 地点及用途
  standard: 标准价
  quantity: 数量
  each: {monthly: 单价/月, yearly: 单价/年, two_year: 单价/两年}
  subtotal: "{fee}小计"
  one_off: 一次性费用
  total: 合计
  total_partial: 已报价部分合计
  was: 标准价{amount}
  contract: 合约期{months}个月
  backup: 备用线路
  outright: 一次性购买
  included: 其中{count}个随套餐赠送
  free_months: 赠送{months}个月
  waived: 一次性费用已减免{amount}
  before_tax: 不含税
  by_hand: 定制项目
  site: "{site}{amount}"
  by_site: 各地点{fee}：{sites}。
  gap: "{scenario}：现有{categories}产品无法满足需求，这部分未报价，需另行设计。"
  unquoted: 以下需求不含在本报价内，需另行报价：{items}。
  undersized: "{product}低于测算的需求，业务高峰时可能不够用。"
  shared: "{scenarios}共用{product}。"
  prepaid: "{product}需预付，表中是折算后的价格。"
  standard_is: 标准价按{months}个月的月付标准资费计算。
  one_off_unlisted: 一次性费用为“—”的项目未列此项收费，如有发生另行确认。
sums:
  heading: 费用汇总
  first: 首期应付
  first_is: {monthly: 首月费用及一次性费用, yearly: 首年费用及一次性费用, two_year: 两年费用及一次性费用, prepaid: 首期费用、需预付的项目及一次性费用}
  monthly_with_tax: 每月含税金额
  first_before_tax: 首期应付（加税前）
  first_with_tax: 首期应付（含税）
  months: 合约期（月）
  free: 赠送月份抵减
  adjustment: 按各产品计费周期折算的差额
  before_tax: 合约总额（加税前）
  tax: 增值税
  total: 合约总额
  with_tax: 合约总额（含税）
  total_is: 合约期内的全部费用
  capitals: 人民币大写
  per_month: 按{term}，折合每月{monthly}。
  other_term: 也可选择{term}：每期{total}，折合每月{monthly}。
  rates: （税率{rates}）
  tax_included: 以上价格均含增值税{rates}。
  tax_excluded: 标有“不含税”的项目另计增值税{rates}；未注明“含税”的金额均按表中价格计算。
options:
  heading: 方案对比
  header: [方案, 折合每月, 一次性费用, 合约总额]
  name: 方案{number}
  quoted: 本报价
  draft: 待审批
  partial: 部分需求未报价
  before_tax: 不含税
  apart: 各方案任选其一，费用不相加。
upgrades:
  heading: 可选升级（不含在报价内）
  header: [产品及规格, 升级后月费, 每月增加]
  by_month: 升级费用按月付价格计算。
stories:
  heading: 客户案例
# Each label is printed with the team's FAQ answer to the first of its questions that has one.
schedule:
  heading: 实施安排
  old_contract: 您现有的合约约在{y}年{m}月到期，建议在到期前完成勘查和安装。
  questions:
    - {label: 现场勘查, asks: [可以先上门勘查吗？]}
    - {label: 签约材料, asks: [办理需要什么材料？]}
    - {label: 安装开通, asks: [多久能装好？, 开通周期多长？]}
    - {label: 开始计费, asks: [什么时候开始计费？]}
service:
  heading: 服务保障
  questions:
    - {label: 故障响应, asks: [出故障找谁报修？, 售后服务怎么样？]}
    - {label: 服务等级, asks: [有SLA服务等级保障吗？, 断网有赔偿吗？]}
    - {label: 设备保修, asks: [设备保修多久？]}
    - {label: 后续升级, asks: [以后可以升级带宽吗？]}
    - {label: 发票, asks: [可以开发票吗？]}
conditions:
  heading: 报价说明
  assumption: "{scenario}暂按{values}估算"
  assumed: "{values}。如与实际不符，配置和价格会相应调整。"
  region: 价格适用于{region}。
  survey: 金额均为人民币。最终方案、价格和工期以现场勘查为准，具体条款以双方签订的合同为准。
