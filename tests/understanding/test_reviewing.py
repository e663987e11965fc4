"""The reviewer's second look. These wordings are in no training file."""

import pytest

from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    ChooseProduct,
    GrantDiscount,
    RestoreRecommendation,
    SetSlot,
    only,
)
from marketing_assistant.dialogue.state import Limits
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.understanding.caution import cautious
from marketing_assistant.understanding.reviewing.mending import Weighed, all_candidates, mended
from marketing_assistant.understanding.reviewing.stances import order_candidates
from training.reviewer import fitted, played
from training.verdicts import is_right
from training.visits import FOLDER, visits_in

SHOP = ("文具店想换宽带", "就一台收银机，老板嫌169贵，109那档行不行", "他说要跟老婆商量")
CAMERAS = ("洗车店装监控，工位3个，门口2个，存30天",)


@pytest.fixture
def turn_of(reader, pricer, talk):
    def read(*said, state=None):
        state = state or talk(*said[:-1])[0]
        scored = reader.scored(said[-1], state, pricer.catalogue, pricer.quote(state), pricer.today)
        return reader.turn_of(*scored, cautious(*scored), said[:-1])

    return read


def outcomes(turn, kind):
    return {each.outcome for each in all_candidates(turn) if each.kind == kind}


def test_a_yes_takes_the_product_that_was_talked_of(lines):
    said = ("文具店想换宽带", "商铺宽带100M多少钱")
    assert lines(*said) == {"商铺宽带 300M": 1}
    assert lines(*said, "他同意了，明天上午来装") == {"商铺宽带 100M": 1}


def test_a_product_is_known_by_its_list_price(turn_of):
    assert "商铺宽带 100M" in outcomes(turn_of(*SHOP[:2]), "product")


def test_earlier_talk_never_replaces_what_she_chose(turn_of, talk, pricer):
    state = apply_commands(pricer, talk(*SHOP)[0], [ChooseProduct(product="商铺宽带 500M")], Limits()).state
    assert not outcomes(turn_of(*SHOP, "他们同意了", state=state), "earlier product")


def test_talk_from_before_a_return_to_the_recommendation_is_over(turn_of):
    said = (*SHOP, "就要商铺宽带100M", "还是按推荐的来")
    assert only(turn_of(*said).commands, RestoreRecommendation)
    assert not outcomes(turn_of(*said, "他们同意了"), "earlier product")


def test_a_closing_in_passing_settles_the_order_and_the_payment(talk):
    state, plan = talk("两个直播间，4台手机", "老板拍板了，直播宽带100M，一年的，周四来装")
    assert only(plan.applied, AcceptQuote)
    assert state.terms.payment == "yearly"


def test_a_count_of_an_earlier_place_may_be_called_off(turn_of):
    assert {3, 2} <= outcomes(turn_of(*CAMERAS, "门口那边再想想"), "value")


@pytest.mark.parametrize(("read", "other", "cameras"), [(0.6, 0.7, 8), (0.3, 0.7, 13), (0.01, 0.4, 8)])
def test_a_value_gives_way_only_to_a_clearly_likelier_one(turn_of, read, other, cameras):
    turn = turn_of(*CAMERAS, "摄像头改成8个")
    chances = {8: read, 13: other}
    found = [Weighed(chances.get(each.outcome, 0), each) for each in all_candidates(turn)]
    assert [each.value for each in only(mended(turn, found), SetSlot)] == [cameras]


def test_a_doubtful_concession_is_only_requested_and_none_is_ever_granted(turn_of):
    for said, chance in (("整单打九折", 0), ("别人家都是九折", 1)):
        turn = turn_of(*CAMERAS, said)
        commands = mended(turn, [Weighed(chance, each) for each in all_candidates(turn)])
        assert [each.requested for each in only(commands, GrantDiscount)] == [True]


def test_a_bare_change_that_was_not_read_is_still_reported(talk):
    _, plan = talk(*CAMERAS, "后院那几个不装了")
    assert plan.unread


def test_a_reviewer_can_be_trained_on_the_labelled_visits(reader, pricer):
    files = [visits_in(path) for path in sorted(FOLDER.glob("*.yaml"))]
    picks = {name for visits in files for visit in visits for turn in visit for name in turn.picks}
    assert picks <= {name for each in pricer.catalogue.products for name in (each.name, each.category)}
    turns = [turn for visits in files for visit in visits[:14] for turn in played(visit, reader, pricer)]
    rows = ((each, is_right(each, turn)) for turn in turns for each in order_candidates(turn.read))
    order = fitted(rows)["order"]
    assert (
        order.probabilities(["has act accept"])["right"] > order.probabilities(["has act question"])["right"]
    )
