amount: 这句话里的金额在价目表、报价和资料里都找不到依据：“{sentence}”
product: 这句话把别的产品或整套方案的价格安在了这个产品上：“{sentence}”
period: 这句话把月费、年费或一次性费用说混了：“{sentence}”
floor: 这句话涉及底价，不能发给客户：“{sentence}”
discount: 这句话里的折扣不在报价里：“{sentence}”
gift: 这句话承诺了没有依据的赠送或减免：“{sentence}”
action: 这句话声称办了一件并没有办的事：“{sentence}”
