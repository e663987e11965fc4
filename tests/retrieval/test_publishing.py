from contextlib import closing
from decimal import Decimal

import pytest
from sqlalchemy import func, select

from marketing_assistant.importing import read_source
from marketing_assistant.importing.draft import Draft
from marketing_assistant.services.knowledge import Edit
from marketing_assistant.store import knowledge as store
from marketing_assistant.store.database import Database
from marketing_assistant.store.tables import conversations
from marketing_assistant.wording import UserError
from tests.support.knowledge import faq, prices, vectors

pytestmark = pytest.mark.slow
SAMPLE = "直播宽带 50M"


def price(knowledge, name):
    product = knowledge.catalogue().get(name)
    return product and product.price.monthly


def touch(knowledge, source):
    last = knowledge.contents(source).products[-1]
    knowledge.save([Edit(source, last, last.but(advantages="新"))])


def test_removed_samples_do_not_come_back(stored, open_knowledge, store_settings):
    assert {source.sample for source in stored.sources()} == {True}
    stored.remove_samples()
    again = open_knowledge(store_settings)
    assert again.sources() == again.catalogue().products == ()
    assert again.search("直播宽带") == []
    assert again.answer("多久能装好").passages == ()
    assert {passage.kind for passage in again.base.background("office", [], "")} == {"strategy", "example"}


def test_a_replaced_or_removed_source_leaves_nothing(stored):
    stored.publish(prices("a.csv", 青松=1, 翠柏=2))
    stored.publish(prices("a.csv", 白杨=3))
    assert (price(stored, "青松"), price(stored, "白杨")) == (None, 3)
    assert vectors(stored)["a.csv"] == 1
    assert stored.search("青松") == []
    stored.remove(["a.csv"])
    assert price(stored, "白杨") is None
    assert "a.csv" not in vectors(stored)


def test_the_later_team_file_stands_and_the_diff_says_so(knowledge):
    knowledge.publish(prices("a.csv", 青松=1, 翠柏=2))
    knowledge.publish(prices("b.csv", 白杨=3, 垂柳=4))
    draft = prices("b.csv", 青松=9, 白杨=3, 银杏=5)
    diff = knowledge.diff(draft)
    assert [product.name for product in (*diff.new, *diff.gone)] == ["银杏", "垂柳"]
    assert [(c.before.price.monthly, c.after.price.monthly) for c in diff.repriced] == [(1, 9)]
    assert [(c.after.name, c.before.source) for c in diff.overrides] == [("青松", "a.csv")]
    knowledge.publish(draft)
    assert price(knowledge, "青松") == 9
    assert [hit.source for hit in knowledge.search("青松")] == ["b.csv"]
    touch(knowledge, "a.csv")
    assert price(knowledge, "青松") == 9
    knowledge.remove(["b.csv"])
    assert price(knowledge, "青松") == 1


def test_a_team_product_stands_over_an_edited_sample(knowledge):
    knowledge.publish(prices("ours.csv", **{SAMPLE: 1}))
    touch(knowledge, "products.csv")
    assert price(knowledge, SAMPLE) == 1
    knowledge.remove_samples()
    assert [source.name for source in knowledge.sources()] == ["ours.csv"]


def test_a_team_file_with_a_samples_name_is_no_sample(knowledge):
    knowledge.publish(prices("products.csv", 青松=1))
    knowledge.remove_samples()
    assert [product.name for product in knowledge.catalogue().products] == ["青松"]


def test_contents_come_back_exactly(stored, open_knowledge, store_settings):
    draft = prices("a.csv", 青松="99.90")
    rows = (draft.products[0].price.but(floor=Decimal("80.05")),)
    product = draft.products[0].but(prices=rows, advantages="'\"%s\0😀", source="a.csv")
    draft = draft.but(products=(product,), passages=faq("a.csv", "问", "答").passages)
    stored.publish(draft)
    assert open_knowledge(store_settings).contents("a.csv") == draft


def test_changes_roll_back_one_by_one(stored):
    stored.publish(prices("a.csv", 青松=1))
    stored.publish(prices("a.csv", 青松=2))
    stored.remove(["a.csv"])
    assert [revision.action for revision in stored.history()] == ["remove", "publish", "publish"]
    for expected in (2, 1, None):
        assert stored.roll_back().names == ("a.csv",)
        assert price(stored, "青松") == expected
    assert "a.csv" not in vectors(stored)
    with pytest.raises(UserError, match="撤销"):
        stored.roll_back()


def test_history_is_bounded(knowledge, settings, monkeypatch):
    monkeypatch.setattr(store, "UNDO_STEPS", 2)
    knowledge.remove_samples()
    for number in range(5):
        knowledge.publish(prices("a.csv", 青松=number))
    assert len(knowledge.history()) == 2
    with closing(Database(settings)) as database, database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(store.contents)) == 3


def test_a_change_after_a_roll_back_is_noticed(knowledge, open_knowledge, settings):
    other = open_knowledge(settings)
    knowledge.publish(prices("a.csv", 青松=1))
    assert other.catalogue() is other.catalogue()
    knowledge.roll_back()
    knowledge.publish(prices("a.csv", 青松=2))
    assert price(other, "青松") == 2


@pytest.mark.parametrize(
    "change",
    [
        lambda knowledge: knowledge.remove(["faq.csv", "missing.csv"]),
        lambda knowledge: knowledge.publish(Draft(name="faq.csv")),
        lambda knowledge: knowledge.add_faq("问题", " "),
    ],
)
def test_a_refused_change_changes_nothing(knowledge, change):
    before = knowledge.sources()
    with pytest.raises(UserError):
        change(knowledge)
    assert (knowledge.sources(), knowledge.history()) == (before, [])


def test_an_unanswered_question_becomes_an_entry(stored):
    for question in ("有停车位吗", "能开收据吗", "能开收据吗 "):
        stored.base.record_unanswered(question, "office", None)
    first, second = stored.unanswered()
    assert (first.question, first.times, second.times) == ("能开收据吗", 2, 1)
    stored.add_faq(first.question, "不能。", [])
    stored.add_faq(first.question, "可以开收据。", [])
    assert stored.unanswered() == [second]
    assert [passage.text for passage in stored.answer("收据可以开吗").passages] == ["可以开收据。"]
    stored.dismiss(second.id)
    stored.roll_back(stored.history())
    assert stored.unanswered() == [first]


def test_a_question_leaves_while_a_document_answers_it(knowledge, resources):
    knowledge.base.record_unanswered("营业厅的地下停车位收费吗", None, None)
    knowledge.publish(read_source("a.md", "# 停车\n\n营业厅的地下停车位前两小时不收费。".encode(), resources))
    assert knowledge.unanswered() == []
    knowledge.roll_back()
    assert len(knowledge.unanswered()) == 1


def test_unanswered_questions_go_with_their_conversation(stored, store_settings):
    row = {"id": "c", "owner": "", "title": "", "state": {}, "turns": 0, "started_at": 0, "active_at": 0}
    with closing(Database(store_settings)) as database:
        with database.write() as connection:
            connection.execute(conversations.insert().values(row))
        stored.base.record_unanswered("有停车位吗", None, "c")
        assert len(stored.unanswered()) == 1
        with database.write() as connection:
            connection.execute(conversations.delete())
    stored.base.record_unanswered("有食堂吗", None, "c")
    assert stored.unanswered() == []
