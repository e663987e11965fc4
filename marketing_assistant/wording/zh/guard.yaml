# Why a sentence was stopped. The note and the model's repair both read these.
amount: 金额在价目表、报价和资料里找不到依据
product: 把别的产品或整套方案的价格安在了这个产品上
period: 把月费、年费或一次性费用说混了
quantity: 金额和数量对不上
proviso: 用了折前价、其他条件下的价格或还没同意的优惠价，却没有说明
expression: 算式写错了、引用了不存在的价格，或结果是负数
floor: 涉及底价
discount: 折扣不在报价里
gift: 承诺了没有依据的赠送或减免
action: 声称办了一件并没有办的事
service: 时限、合约期或服务承诺没有依据
spec: 产品规格说错了
undersized: 把不够用的产品说成够用
unlisted: 价目表里没有这个产品
