# What the model is told about each tool.
search_knowledge: 检索常见问答和资料，用于政策、安装、合约、发票、售后等问题。query 写成简短的中文问题或关键词。
look_up_products: 查价目表里的产品，便宜的在前。用 names 按产品名或名称的一部分查，或用 intent、category 按场景和类别查。
price_what_if: 按假设的需求试算一份报价，不改动客户的方案。intent 不填就是当前场景；values 只写要改的参数；payment 是付费方式；dedicated 表示只选独享线路；contract_months 是合约月数；region 是区域；products 是要换上或加上的产品全名和总数量。不能设置折扣。
