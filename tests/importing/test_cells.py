from datetime import date
from decimal import Decimal

import pytest

from marketing_assistant.importing import Refused
from tests.support.products import value_of


def sheet(header, cell):
    price = "" if header in ("月费", "价格") else "月费,"
    return f'产品名称,适用场景,类别,{price}{header}\n甲,直播,线路,{price and "100,"}"{cell}"\n'


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("月费", "RMB 1,299.50", {"monthly": Decimal("1299.5")}),
        ("月费", "1.299,50", {"monthly": Decimal("1299.5")}),
        ("月费", "一千五", {"monthly": 1500}),
        ("月费", "299（原价399）", {"monthly": 299}),
        ("月费", "免费", {"monthly": 0}),
        ("月费", "面议", {"monthly": None}),
        ("月费", "NaN", {"monthly": None}),
        ("月费", "3600元/年", {"monthly": None, "yearly": 3600}),
        ("价格", "299元/月；2990元/年", {"monthly": 299, "yearly": 2990}),
        ("价格", "299元/月 2990元/年", {"monthly": 299, "yearly": 2990}),
        ("年费(万元)", "0.125", {"yearly": 1250}),
        ("一次性费用", "无", {"one_off": 0}),
        ("上行(Gbps)", "0.5", {"uplink_mbps": 500}),
        ("下行", "千兆", {"downlink_mbps": 1000}),
        ("速率", "下行500M 上行50M", {"uplink_mbps": 50, "downlink_mbps": 500}),
        ("速率", "100M对称独享", {"uplink_mbps": 100, "downlink_mbps": 100, "dedicated": True}),
        ("速率", "300M", {"uplink_mbps": None, "downlink_mbps": 300}),
        ("下行/上行", "50/100", {"uplink_mbps": 100, "downlink_mbps": 50}),
        ("固定IP", "赠送两个", {"static_ips": 2}),
        ("存储天数", "三个月", {"retention_days": 90}),
        ("合约期", "两年", {"contract_months": 24}),
        ("合约期(年)", "2", {"contract_months": 24}),
        ("有效期", "2031.1.1-2031.6.30", {"valid_until": date(2031, 6, 30)}),
        ("有效期", "2032年2月", {"valid_until": date(2032, 2, 29)}),
        ("有效期", "31 Dec 2032", {"valid_until": date(2032, 12, 31)}),
        ("有效期", "48579", {"valid_until": date(2032, 12, 31)}),
        ("有效期", "长期有效", {"valid_until": None}),
        ("独享", "否", {"dedicated": False}),
        ("所属产品", "乙 100M、丙", {"parents": ("乙 100M", "丙")}),
        ("底价(元/年)", "960", {"floor": 80}),
        ("成本价", "60", {"floor": None}),
    ],
)
def test_a_cell_is_read_as_people_type_it(read, header, cell, expected):
    (product,) = read(sheet(header, cell)).products
    assert {field: value_of(product, field) for field in expected} == expected


@pytest.mark.parametrize(
    ("header", "cell", "field"),
    [
        ("月费", "199-299", "monthly"),
        ("月费", "990 1990", "monthly"),
        ("上行", "20 50", "uplink_mbps"),
        ("月费", "199元起", "monthly"),
        ("月费", "首月免费", "monthly"),
        ("月费", "见附件", "monthly"),
        ("上行", "50-100M", "uplink_mbps"),
        ("固定IP", "50元/个", "static_ips"),
    ],
)
def test_a_doubtful_cell_is_unknown_and_flagged(read, header, cell, field):
    draft = read(sheet(header, cell))
    assert value_of(draft.products[0], field) is None
    assert [w.place.zh for w in draft.warnings if cell in w.reason.zh] == ["第2行"]


@pytest.mark.parametrize(
    ("header", "cell", "cause"),
    [
        ("月费", "(232)", "负数"),
        ("月费", "¥-232", "负数"),
        ("月费", "3.690", "千位分隔符"),
        ("月费", "#REF!", "公式"),
        ("月费", "$99", "人民币"),
        ("月费", "1e30", "不是金额"),
        ("有效期", "01/02/2032", "月和日"),
        ("有效期", "2032-02-30", "日期"),
    ],
)
def test_a_wrong_or_ambiguous_cell_refuses_the_file(read, header, cell, cause):
    with pytest.raises(Refused, match=f"第2行.*{header}.*{cause}"):
        read(sheet(header, cell))
