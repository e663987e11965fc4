"""The reviewer's second look. These wordings are in no training file."""

from dataclasses import replace

import pytest

from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    ChooseProduct,
    GrantDiscount,
    RestoreRecommendation,
    SetSlot,
    only,
)
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.importing import read_source
from marketing_assistant.quoting.apply import apply_commands
from marketing_assistant.resources import SAMPLES
from marketing_assistant.understanding.caution import cautious
from marketing_assistant.understanding.reader import LocalReader
from marketing_assistant.understanding.reviewing.candidate import Weighed
from marketing_assistant.understanding.reviewing.mending import all_candidates, mended
from marketing_assistant.understanding.reviewing.scenarios import scenario_candidates, verdicts
from training.reviewer import fitted, rows_of
from training.visits import FOLDER, visits_in

SHOP = ("文具店想换宽带", "就一台收银机，老板嫌169贵，109那档行不行", "他说要跟老婆商量")
CAMERAS = ("洗车店装监控，工位3个，门口2个，存30天",)


@pytest.fixture
def turn_of(reader, pricer, talk):
    def read(*said, state=None):
        state = state or talk(*said[:-1])[0]
        scored = reader.scored(
            said[-1], state, pricer.catalogue, pricer.quote(state), pricer.today, said[:-1]
        )
        return reader.turn_of(*scored, cautious(*scored))

    return read


def outcomes(turn, kind):
    return {each.outcome for each in all_candidates(turn) if each.kind == kind}


def test_a_yes_takes_the_product_that_was_talked_of(lines):
    said = ("文具店想换宽带", "商铺宽带100M多少钱")
    assert lines(*said) == {"商铺宽带 300M": 1}
    assert lines(*said, "他同意了，明天上午来装") == {"商铺宽带 100M": 1}


def test_a_product_is_known_by_its_list_price(turn_of):
    assert "商铺宽带 100M" in outcomes(turn_of(SHOP[0], "老板说109的话倒还能接受"), "product")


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


@pytest.mark.parametrize(("read", "other", "cameras"), [(0.6, 0.7, 8), (0.3, 0.7, 13), (0.2, 0.4, 8)])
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


def scenarios_of(turn):
    return {(each.kind, *each.matter) for each in scenario_candidates(turn)}


def test_a_likelier_scenario_replaces_the_one_that_was_read(turn_of, reader, pricer):
    turn = turn_of("茶馆说客人刷直播老转圈，二楼无线也连不上，两百平")
    assert ("first need", "office") in scenarios_of(turn)
    found = [Weighed(0.9 if x.matter == ("office",) else 0.1, x) for x in scenario_candidates(turn)]
    commands = cautious(replace(turn.message, verdicts=verdicts(found)), turn.scores).commands
    assert apply_commands(pricer, State(), commands, Limits()).state.needs == {"office": {"area_m2": 200}}


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        (("两个直播间", "人家不考虑监控"), "surveillance"),
        (("专线的账单是按什么周期出的？",), "leased_line"),
        (("老板想让两个厂区的电脑内网互通，文件能直接拷",), "leased_line"),
    ],
)
def test_no_scenario_is_added_for_a_refusal_a_question_or_a_link(turn_of, said, intent):
    assert not [x for x in scenario_candidates(turn_of(*said)) if x.added and x.matter == (intent,)]


def test_a_scenario_that_was_asked_for_is_not_dropped_in_silence(turn_of):
    assert ("drop", "surveillance") not in scenarios_of(turn_of(*CAMERAS, "办公室也有十几个人要上网"))


def test_an_area_from_before_its_scenario_is_a_candidate(turn_of):
    assert 650 in outcomes(turn_of("卖灯具的想直播，卖场650平，两台手机", "办公网络也一起做了"), "value")


def test_a_value_that_is_very_unlikely_is_not_recorded(turn_of):
    turn = turn_of(*CAMERAS, "对了，老板说，摄像头改成8个")
    assert only(turn.commands, SetSlot)
    assert not only(mended(turn, [Weighed(0.01, each) for each in all_candidates(turn)]), SetSlot)


def test_a_reviewer_can_be_trained_on_the_labelled_visits(resources, pricer):
    files, reader = [visits_in(path) for path in sorted(FOLDER.glob("*.yaml"))], LocalReader(resources)
    picks = {name for visits in files for visit in visits for turn in visit for name in turn.picks}
    samples = read_source("products.csv", (SAMPLES / "products.csv").read_bytes(), resources).products
    assert picks <= {name for each in samples for name in (each.name, each.category)}
    rows = [row for visits in files for visit in visits[:8] for row in rows_of(visit, reader, {}, pricer)]
    order = fitted(rows)["order"]
    assert (
        order.probabilities(["has act accept"])["right"] > order.probabilities(["has act question"])["right"]
    )
