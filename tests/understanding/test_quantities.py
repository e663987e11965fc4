import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from marketing_assistant.text.numerals import numerals
from marketing_assistant.understanding.message import folded
from marketing_assistant.understanding.quantities import quantities
from marketing_assistant.understanding.vocabulary import Vocabulary

seeded = settings(derandomize=True, deadline=None, database=None)
DIGITS = "零一二三四五六七八九"


@pytest.fixture(scope="module")
def words(resources):
    return Vocabulary(resources)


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


@seeded
@given(st.integers(1, 5000), st.integers(1, 5000), st.sampled_from(["到", "至", "-", "~"]))
def test_a_range_is_its_upper_end(words, low, more, link):
    [quantity] = quantities(f"{low}{link}{low + more}个", words)
    assert quantity.value("count") == low + more


@seeded
@given(st.text("0123456789一二两三十百千万亿零点半多几个月年兆kw.,-到 a"))
def test_quantities_never_overlap_or_leave_the_text(words, text):
    edges = [edge for quantity in quantities(text, words) for edge in (quantity.start, quantity.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("两三个", "count", [3]),
        ("十几个", "count", [19]),
        ("二十多", "count", [29]),
        ("3000多", "money", [3000]),
        ("俩", "count", [2]),
        ("1.5w", "money", [15000]),
        ("千兆", "speed", [1000]),
        ("1g", "speed", [1000]),
        ("一年半", "months", [18]),
        ("一年零三个月", "months", [15]),
        ("十一个月", "months", [11]),
        ("两千一个月", "money", [2000, 1]),
        ("半个月", "days", [15]),
        ("一年", "days", [365]),
        ("-3个", "count", [-3]),
        ("twenty five people", "count", [25]),
        ("张三说", "count", []),
    ],
)
def test_forms(words, text, kind, expected):
    assert [quantity.value(kind) for quantity in quantities(text, words)] == expected
