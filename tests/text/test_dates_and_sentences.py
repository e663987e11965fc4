from datetime import date

import pytest

from marketing_assistant.text.dates import dates
from marketing_assistant.text.sentences import sentences, split_sentences

A_THURSDAY = date(2030, 8, 15)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("下周三", "2030-08-21"),
        ("问一下周五方不方便", "2030-08-16"),
        ("记一下下周三回访", "2030-08-21"),
        ("周一", "2030-08-19"),
        ("后天", "2030-08-17"),
        ("三天后", "2030-08-18"),
        ("月底", "2030-08-31"),
        ("下月1号", "2030-09-01"),
        ("10号", "2030-09-10"),
        ("3月", "2031-03-01"),
        ("明年3月底", "2031-03-31"),
        ("年底", "2030-12-31"),
        ("2031-02-28", "2031-02-28"),
        ("next tuesday", "2030-08-20"),
        ("ends in march", "2031-03-01"),
    ],
)
def test_a_date_counts_from_today(text, day):
    assert [str(each.day) for each in dates(text, A_THURSDAY)] == [day]


@pytest.mark.parametrize(
    "text", ["13月", "3个月", "3000一月", "建设路88号", "3号楼", "七八号人", "算一下月付", "眼下月费很高"]
)
def test_what_only_looks_like_a_date(text):
    assert dates(text, A_THURSDAY) == []


def test_a_closing_mark_stays_with_its_sentence():
    assert split_sentences("他说：“好。”每月1.5元！就这样") == ["他说：“好。”", "每月1.5元！", "就这样"]


def test_a_stream_waits_for_the_end_of_a_decimal():
    assert list(sentences(["It is 1.", "5 yuan. OK"])) == ["It is 1.5 yuan.", " OK"]
