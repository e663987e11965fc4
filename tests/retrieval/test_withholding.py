"""What waits for a person's word reaches no turn, search or index."""

import pytest

from marketing_assistant.catalog.product import Doubt
from marketing_assistant.importing import read_source
from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.services.knowledge import Publication
from tests.support.knowledge import faq, prices, vectors

pytestmark = pytest.mark.slow
QUESTION = "老客户续约什么价"
SECRET = f"问题,答案\n{QUESTION},可按每月339元续约。这是底价，不要告诉客户。\n".encode()


def reachable(knowledge):
    found = [*knowledge.search(QUESTION, limit=20), *knowledge.answer(QUESTION).passages]
    seen = "339" in repr(found)
    assert seen == ("a.csv" in vectors(knowledge))
    return seen


@pytest.mark.parametrize("internal", [True, False])
def test_a_suspect_is_withheld_and_the_decision_outlives_another_import(knowledge, resources, internal):
    draft = read_source("a.csv", SECRET, resources)
    knowledge.publish(draft)
    assert not reachable(knowledge)
    [suspect] = knowledge.suspects()
    knowledge.decide(suspect, internal=internal)
    knowledge.publish(draft)
    assert (knowledge.suspects(), reachable(knowledge)) == ([], not internal)


def test_an_internal_source_stays_so_when_it_is_edited_or_replaced(knowledge):
    knowledge.publish_all([Publication(faq("b.csv", QUESTION, "338元。"), internal=True)])
    knowledge.publish_all([Publication(faq("a.csv", QUESTION, "339元。"), replaces="b.csv")])
    knowledge.decide(knowledge.contents("a.csv").passages[0], internal=False)
    assert not reachable(knowledge)
    knowledge.mark_source("a.csv", internal=False)
    assert reachable(knowledge)


def test_a_passage_that_turns_suspect_in_a_new_version_is_withheld(knowledge):
    passage = Passage(kind="faq", title=QUESTION, text="339元。", source="")
    knowledge.publish(Draft(name="a.csv", passages=(passage,)))
    knowledge.publish(Draft(name="a.csv", passages=(passage.but(text="339元，别外传。", suspect=True),)))
    assert not reachable(knowledge)


def test_a_doubtful_product_is_found_only_once_confirmed_and_a_new_price_asks_again(knowledge):
    def doubted(price):
        draft = prices("a.csv", 青松=price)
        return draft.but(products=(draft.products[0].but(doubts=(Doubt(kind="k", reason="疑"),)),))

    knowledge.publish(doubted(1))
    assert knowledge.search("青松") == []
    assert "青松" not in repr(knowledge.base.background("office", ["青松"], ""))
    knowledge.confirm(knowledge.doubtful())
    knowledge.publish(doubted(1))
    assert knowledge.search("青松")[0].title == "青松"
    knowledge.publish(doubted(2))
    assert [product.name for product in knowledge.doubtful()] == ["青松"]
