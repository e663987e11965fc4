import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ClarifyNeed,
    ClearSlot,
    DeclineQuestion,
    DropNeed,
    EndVisit,
    GoOffTopic,
    MakeSmallTalk,
    RaiseNeed,
    RememberFact,
    SayNo,
    SayYes,
    SetSlot,
    SetTerms,
    StartFlow,
    only,
)
from marketing_assistant.dialogue.policy import pending, step
from marketing_assistant.dialogue.state import Limits, State

LIVE, CAMERAS = RaiseNeed(intent="live_streaming"), RaiseNeed(intent="surveillance")
EIGHT_CAMERAS = SetSlot(intent="surveillance", slot="cameras", value=8, words="8个")

intents = st.sampled_from(["live_streaming", "surveillance", "leased_line", "unknown"])
slots = st.sampled_from(["rooms", "devices", "cameras", "budget", "carrier", "resolution", "current_fee"])
acts = st.one_of(
    st.builds(RaiseNeed, intent=intents),
    st.builds(
        SetSlot,
        intent=intents,
        slot=slots,
        value=st.sampled_from([-1, 3, 50, "4k", "none"]),
        hypothetical=st.booleans(),
    ),
    st.builds(DropNeed, intent=intents),
    st.builds(AskQuestion, topic=st.sampled_from(["quote", "product", "knowledge"])),
    st.builds(StartFlow, action=st.sampled_from(["lead", "human"])),
    st.sampled_from(
        [SayYes(), SayNo(), DeclineQuestion(), ClarifyNeed(), GoOffTopic(), MakeSmallTalk(kind="thanks")]
    ),
)


@pytest.fixture
def run(scenarios):
    def run(*turns, **limits):
        state, plan = State(), None
        for turn in turns:
            state, plan = step(scenarios, state, turn, Limits(**limits))
        return state, plan

    return run


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.lists(acts, max_size=4), max_size=12))
def test_what_holds_in_every_conversation(scenarios, turns):
    state, seen = State(), set()
    for turn in turns:
        stored = state.model_dump_json()
        after, plan = step(scenarios, state, turn)
        assert state.model_dump_json() == stored
        asked = {(after.focus, slot) for slot in plan.asked}
        assert not asked & seen
        assert len(asked) <= (2 if plan.route == "sales" else 0)
        assert all(slot not in after.needs[intent] for intent, slot in asked)
        assert sorted(after.recent) == sorted(after.needs)
        recorded = {(give.intent, give.slot): give.value for give in plan.recorded if not give.hypothetical}
        kept = {
            (i, s): v for i, values in state.needs.items() if i not in plan.dropped for s, v in values.items()
        }
        assert {(i, s): v for i, values in after.needs.items() for s, v in values.items()} == kept | recorded
        assert all(scenarios.slots(i)[s].admits(v) for (i, s), v in recorded.items())
        if plan.flow and plan.flow.stage == "run":
            assert state.flow.stage == "confirm" and only(turn, SayYes)
        state, seen = after, {pair for pair in seen | asked if pair[0] in after.needs}


def test_open_questions_are_pending_with_the_latest_first(run, scenarios):
    state, plan = run([LIVE], [DeclineQuestion()])
    assert plan.declined
    assert pending(scenarios, state) == ("resolution", "budget", "rooms", "devices")


def test_coming_back_resumes(run):
    _, plan = run([LIVE], [CAMERAS], [LIVE])
    assert (plan.resumed, plan.entered, plan.asked) == ("live_streaming", (), ("resolution", "budget"))


def test_a_second_scenario_is_offered_and_a_yes_takes_it_up(run):
    turns = [LIVE, CAMERAS], [DeclineQuestion()], [AskQuestion(topic="quote")]
    assert run(*turns)[1].offered == ("surveillance",)
    assert run(*turns, [SayYes()])[0].focus == "surveillance"


def test_values_of_another_scenario_wait_for_a_yes(run):
    assert run([LIVE], [EIGHT_CAMERAS])[1].clarify.reason == "foreign_values"
    assert run([LIVE], [EIGHT_CAMERAS], [SayYes()])[0].needs["surveillance"] == {"cameras": 8}
    assert "surveillance" not in run([LIVE], [EIGHT_CAMERAS], [SayNo()], [SayYes()])[0].needs


def test_switching_back_and_forth_is_held_but_card_edits_are_not(run):
    turns = [LIVE], [CAMERAS], [LIVE]
    state, plan = run(*turns, [CAMERAS, EIGHT_CAMERAS], max_switches=2)
    assert (plan.clarify.reason, state.focus, state.needs["surveillance"]) == (
        "back_and_forth",
        "live_streaming",
        {},
    )
    state, plan = run(*turns, [EIGHT_CAMERAS], max_switches=2)
    assert (plan.route, state.focus, state.needs["surveillance"]) == (
        "sales",
        "live_streaming",
        {"cameras": 8},
    )


def test_a_card_field_can_be_emptied(run):
    state, _ = run([CAMERAS, EIGHT_CAMERAS], [ClearSlot(intent="surveillance", slot="cameras")])
    assert state.needs == {"surveillance": {}}


def test_a_what_if_changes_nothing(run):
    what_if = (EIGHT_CAMERAS.but(hypothetical=True), SetTerms(discount=0.8, hypothetical=True))
    state, plan = run([CAMERAS], what_if)
    assert (state, plan.what_if) == (run([CAMERAS])[0], what_if)


@pytest.mark.parametrize(
    ("turns", "stage"),
    [
        ([], "details"),
        ([[RememberFact(kind="customer", words="华美")]], "details"),
        ([[SayYes()]], "details"),
        (
            [[RememberFact(kind="customer", words="华美"), RememberFact(kind="contact", words="王")]],
            "confirm",
        ),
        ([[DeclineQuestion()], [SayYes()]], "run"),
        ([[DeclineQuestion()], [SayNo()]], "cancelled"),
        ([[DeclineQuestion()], [SayYes(), CAMERAS]], None),
        ([[DeclineQuestion()], [AskQuestion(topic="knowledge")], [SayYes()]], None),
    ],
)
def test_the_lead_flow(run, turns, stage):
    flow = run([LIVE], [StartFlow(action="lead")], *turns)[1].flow
    assert (flow and flow.stage) == stage


def test_clearing_empties_the_state_only_after_a_yes(run):
    assert run([LIVE], [StartFlow(action="clear")])[0].needs
    assert run([LIVE], [StartFlow(action="clear")], [SayYes()])[0] == State()


def test_a_goodbye_keeps_the_state_and_its_own_values_for_the_summary(run):
    assert run([CAMERAS], [EndVisit()])[0] == run([CAMERAS])[0]
    state, plan = run([CAMERAS], [EIGHT_CAMERAS, EndVisit()])
    assert (plan.route, state.needs) == ("end", {"surveillance": {"cameras": 8}})
