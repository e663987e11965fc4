import pytest

from marketing_assistant.catalog.prices import Price
from marketing_assistant.resources import Resources
from marketing_assistant.wording import UserError
from tests.support.knowledge import prices

pytestmark = pytest.mark.slow


def test_hits_come_best_first(samples):
    hits = samples.search("云存储 30天", limit=4)
    assert (hits[0].title, hits[0].source, len(hits)) == ("云存储 30天", "products.csv", 4)
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)


def test_traditional_and_full_width_text_finds_the_same(samples):
    assert samples.search("雲存儲　３０天") == samples.search("云存储 30天")


def test_a_scenario_admits_its_own_passages_and_the_general_ones(samples):
    hits = samples.search("录像 发票 Wi-Fi", "office", limit=50)
    assert {"office" in hit.intents for hit in hits if hit.intents} == {True}
    assert any(not hit.intents for hit in hits)


def test_kinds_restrict_the_hits(samples):
    assert {hit.kind for hit in samples.search("专线", kinds=("document",))} == {"document"}
    assert samples.search("专线", kinds=()) == []


@pytest.mark.parametrize("query", ["", "  ", "？！", "zzqx", "\0", "\ud800"])
def test_a_query_with_nothing_known_finds_nothing(samples, query):
    assert samples.search(query) == []
    assert samples.answer(query).passages == ()
    assert samples.base.problem() is None


def test_a_floor_price_is_in_no_passage(knowledge):
    draft = prices("a.csv", 青松=9000)
    knowledge.publish(draft.but(products=(draft.products[0].but(prices=(Price(monthly=9000, floor=7351),)),)))
    found = [*knowledge.search("青松"), *knowledge.base.background("office", ["青松"], "底价")]
    assert found[0].title == "青松"
    assert "7351" not in repr(found)
    assert knowledge.search("7351") == []


def test_background_has_the_named_products_two_others_and_the_strategy(samples):
    found = samples.base.background("surveillance", ["云存储 30天", "没有这个"], "8个摄像头")
    assert found[0].title == "云存储 30天"
    assert samples.catalogue().get("云存储 30天").story in found[0].text
    assert [passage.kind for passage in found[3:]] == ["strategy"] * 3 + ["example"] * 2
    assert all(not passage.intents or "surveillance" in passage.intents for passage in found)
    assert len({passage.text for passage in found}) == len(found)


def test_an_edited_strategy_applies_and_a_broken_one_is_refused(knowledge):
    name = "knowledge_base/strategies/office.yaml"
    knowledge.base.with_resources(Resources(edits={name: "strategy: [先送果篮]\ntips: [带上名片]"}))
    with pytest.raises(UserError, match=r"office\.yaml"):
        knowledge.base.with_resources(Resources(edits={name: "stratgy: []"}))
    assert knowledge.base.background("office", [], "")[-1].text == "先送果篮"
    assert knowledge.base.tips("office", "en") == ("带上名片",)
    assert knowledge.base.tips("a_new_scenario", "zh") == ()
