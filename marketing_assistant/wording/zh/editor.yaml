title: 编辑报价
start: 直接选产品报价
sections: {lines: 明细, add: 加产品, terms: 整单, sites: 地点, options: 对比}
busy: 正在重新报价…
unchanged: 没有改动。
no_lines: 报价里还没有产品。可以在对话里说需求，或到“加产品”里选。
search: 输入名称搜索
listed_at: 价目表每月{amount}
floor: 底价{amount}
replace: 换成其他产品
product: 产品
quantity: 数量
each: {monthly: 单价（元/月）, yearly: 单价（元/年）, two_year: 单价（元/两年）}
each_once: 一次性费用（元/个）
discount: 折扣
discount_hint: 9 即九折，10 为原价
waive: 免一次性费用
backup: 加一条备用线路
save: 保存
remove: 移除
existing: 用客户现有的
recommend: 恢复推荐方案
share: 合用一条线路
split: 各用一条线路
drop_unquoted: 不要{item}了

payment: 付费方式
payments: {monthly: 月付, yearly: 年付, two_year: 两年付}
commitment: 合约期（月）
region: 区域
dedicated: 只要独享线路
whole_help: 整单优惠，三种填一种即可，会替换之前的优惠。
total: {monthly: 一口价（元/月）, yearly: 一口价（元/年）, two_year: 一口价（元/两年）}
"off": {monthly: 减免（元/月）, yearly: 减免（元/年）, two_year: 减免（元/两年）}
waive_all: 免全部一次性费用
withdraw: 取消全部优惠

add: 加入报价
by_hand: 价目表里没有？手工录入
by_hand_help: 不填价格，就记为“未报价”的需求。
item: 项目名称
add_by_hand: 录入
site: 地点
any_site: 不指定
unnamed_site: 未命名的地点
counted_sites: 已有{count}个地点还没有名字，新名字会用在其中一个上。要增加地点总数，请到“修改需求”里改。
site_need: 新地点的需求
site_name: 地点名称
site_hint: 例如：郊区仓库
add_site: 添加地点
option_help: 另出一个方案，和当前报价并排比较。选定之前，当前报价不变。
option_line: 要换哪一项
add_option: 添加方案

bad_discount: 看不懂折扣“{typed}”。九折请填 9，八五折填 8.5，不打折填 10。
unclear_discount: “{typed}”是指打几折？请带上“折”字再填一次，例如 8.5折；不打折填 10。
price_or_discount: 单价和折扣只能改一个。
one_concession: 折扣、一口价和减免只能填一个。
no_product: 请先选一个产品。
no_name: 请填项目名称。
is_listed: 价目表里已有“{product}”，请在上面选择它，再到“明细”里改价。
no_site_name: 请填地点名称。
