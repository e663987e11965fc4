from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from marketing_assistant.text.normalise import folded
from marketing_assistant.text.numerals import number_of, numerals
from marketing_assistant.text.quantities import quantities

seeded = settings(derandomize=True, deadline=None, database=None)
DIGITS = "零一二三四五六七八九"


def in_chinese(number):
    for size, power in ((10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            rest = number % size
            zero = "零" if 0 < rest < size // 10 else ""
            return in_chinese(number // size) + power + zero + (in_chinese(rest) if rest else "")
    return DIGITS[number]


def values(text):
    return [numeral.value for numeral in numerals(folded(text))]


@seeded
@given(st.integers(1, 99_999_999))
def test_every_spelling_of_a_whole_number_reads_back(number):
    wide = str(number).translate(str.maketrans("0123456789", "０１２３４５６７８９"))
    for spelling in (in_chinese(number), str(number), f"{number:,}", wide):
        assert values(spelling) == [number]


@seeded
@given(st.integers(1, 9), st.integers(1, 9), st.sampled_from([("百", 100), ("千", 1000), ("万", 10**4)]))
def test_a_last_digit_takes_the_next_power_down(first, second, power):
    word, size = power
    for spelling in (
        f"{DIGITS[first]}{word}{DIGITS[second]}",
        f"{first}{word}{second}",
        f"{first}.{second}{word}",
    ):
        assert values(spelling) == [first * size + second * size // 10]


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        ("三九九", "399"),
        ("一点五万", "15000"),
        ("8.75", "8.75"),
        ("12，500", "12500"),
        ("十点五", "10.5"),
        ("-5", "-5"),
    ],
)
def test_a_whole_cell_is_a_number(cell, number):
    assert number_of(cell) == Decimal(number)


@pytest.mark.parametrize("cell", ["", "面议", "二十多", "399元", "1 2"])
def test_a_cell_with_anything_else_is_none(cell):
    assert number_of(cell) is None


@seeded
@given(st.integers(1, 5000), st.integers(1, 5000), st.sampled_from(["到", "至", "-", "~"]))
def test_a_range_is_its_upper_end(low, more, link):
    [quantity] = quantities(f"{low}{link}{low + more}个")
    assert (quantity.lower, quantity.value) == (low, low + more)


@seeded
@given(st.text("0123456789一二两三十百千万亿零点半多几个月年兆折kw.,-到 a"))
def test_quantities_never_overlap_or_leave_the_text(text):
    edges = [edge for quantity in quantities(text) for edge in (quantity.start, quantity.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("两三个", [("count", 3, None)]),
        ("十几个", [("count", 19, None)]),
        ("千兆", [("speed", 1000, None)]),
        ("1g", [("speed", 1000, None)]),
        ("一年零三个月", [("duration", 455, 15)]),
        ("十一个月", [("duration", 330, 11)]),
        ("半个月", [("duration", 15, 0.5)]),
        ("两千一个月", [("money", 2000, 1)]),
        ("一年最多给3万", [("money", 30000, 12)]),
        ("半年交900", [("money", 900, 6)]),
        ("存一个月预算300", [("duration", 30, 1), ("number", 300, None)]),
        ("便宜一点一个月300", [("money", 300, 1)]),
        ("800美元", [("foreign_money", 800, None)]),
        ("八五折", [("discount", 0.85, None)]),
        ("9.25折", [("discount", 0.925, None)]),
        ("10折", [("discount", 1, None)]),
        ("优惠3个点", [("percent", 3, None)]),
        ("监控3个点", [("count", 3, None)]),
        ("-3个", [("count", -3, None)]),
        ("twenty five people", [("number", 25, None)]),
        ("张三说", []),
    ],
)
def test_forms(text, expected):
    assert [(each.dimension, each.upper, each.months) for each in quantities(text)] == expected
