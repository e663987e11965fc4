# How the price tables word a product's conditions. {} stands for the value.
listed_for: 属{}场景
only_in: 仅{}有售
parents: 限配{}
includes: 已含{}
free_months: 合约内送{}个月
raises_to: 上行提至{}M
before_tax: 不含税
contract_months: 签{}个月
region: "{}"
priced_in: "{}价"
min_quantity: "{}件起"
below_quantity: 不足{}件
totals: "{}"
commitments: 签{}个月各有价
batches: "{}件起有批量价"
max_per_line: 每条线限购{}个
tax_rate: 税率{}%
valid_until: 售至{}
other_terms: "{} 在其他条件下的单价："
