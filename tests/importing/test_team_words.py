"""A team's own `columns.yaml` of format 1."""

from pathlib import Path

import pytest

from marketing_assistant.importing import SUFFIXES, Refused, ignored_column_edits, read_source
from marketing_assistant.importing.fields.column_words import FILE, FORMAT_1
from marketing_assistant.resources import Resources

TESTS = Path(__file__).parents[1]
SHEETS = [
    path
    for folder in ("price-sheets", "faults")
    for path in sorted((TESTS / folder).rglob("*"))
    if path.suffix in SUFFIXES and path.parent.name != "costly"
]


def edited(old="", new=""):
    text = FORMAT_1.read_text(encoding="utf-8")
    assert old in text
    return Resources(edits={FILE: text.replace(old, new, 1)})


def outcome(path, resources):
    try:
        return read_source(path.name, path.read_bytes(), resources)
    except Refused as refusal:
        return refusal.wording


def test_every_sheet_imports_as_without_the_file(resources):
    copied = edited()
    assert len(SHEETS) > 80
    assert [path.name for path in SHEETS if outcome(path, copied) != outcome(path, resources)] == []
    assert ignored_column_edits(copied) == ignored_column_edits(resources) == ()


@pytest.mark.parametrize(
    ("old", "new", "content", "holds"),
    [
        ("yearly: [年费,", "yearly: [年费, 整付,", "产品,整付\n甲,990", lambda p: p.price.yearly == 990),
        ("'底价|底线|", "'底价|兜儿|底线|", "产品,月费,兜儿数\n甲,99,80", lambda p: p.price.floor == 80),
        ("线路: '线路|", "线路: '管道|线路|", "产品,类别,月费\n甲,大管道,99", lambda p: p.category == "线路"),
        ("free: '免费|", "free: '白给|免费|", "产品,月费\n甲,白给", lambda p: p.price.monthly == 0),
        ("floor: '底价|", "floor: '兜儿|底价|", "产品,月费,备注\n甲,99,兜儿80", lambda p: not p.remarks),
    ],
)
def test_what_the_team_added_counts(old, new, content, holds):
    own = edited(old, new)
    assert holds(read_source("a.csv", content.encode(), own).products[0])
    assert ignored_column_edits(own) == ()


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [("preferred: '优惠|", "preferred: '特供|优惠|", "words.preferred"), ("月租, ", "", "headers.monthly")],
)
def test_a_change_with_no_effect_is_named(old, new, place):
    assert ignored_column_edits(edited(old, new)) == (place,)
