"""One list of acts from the rules' and the model's."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import (
    AskQuestion,
    ClarifyNeed,
    Command,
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
from marketing_assistant.dialogue.state import State
from marketing_assistant.settings import Fusion
from marketing_assistant.understanding.message import folded

_RULES_ALONE = (EndVisit, StartFlow, SayYes, SayNo, RememberFact, SetTerms)
"""Acts that the model cannot report, and so cannot overrule."""
_NOTHING_FOUND = (GoOffTopic, ClarifyNeed, MakeSmallTalk)


def wants_model(fusion: Fusion, rules: Sequence[Command], complete: bool) -> bool:
    if all(isinstance(act, _RULES_ALONE) for act in rules) and complete:
        return False
    if fusion == "rules_first":
        return not complete and all(isinstance(act, _NOTHING_FOUND) for act in rules)
    return fusion == "model_first" or not complete


def outranked(rules: Sequence[Command], insights: Sequence[SetSlot]) -> list[Command]:
    """The rules' acts, less the values that the model read otherwise from words that the rules could not."""
    read = {(value.intent, value.slot): value.value for value in insights}
    return [
        a for a in rules if not isinstance(a, SetSlot) or read.get((a.intent, a.slot), a.value) == a.value
    ]


def fused(
    fusion: Fusion, state: State, rules: Sequence[Command], model: Sequence[Command], guessed: bool
) -> list[Command]:
    """`guessed` says that the rules' scenario is the classifier's guess, which the model outranks."""
    kept: list[Command] = [act for act in rules if isinstance(act, _RULES_ALONE)]
    found = [act for act in rules if not isinstance(act, (*_RULES_ALONE, *_NOTHING_FOUND))]
    if not model or (kept and not found and all(isinstance(act, _NOTHING_FOUND) for act in model)):
        return list(rules)
    if not found:
        same = {type(act) for act in model} == {type(act) for act in rules} <= set(_NOTHING_FOUND)
        return list(rules) if same else [*model, *kept]
    if all(isinstance(act, _NOTHING_FOUND) for act in model):
        overrules = (
            fusion == "model_first"
            or guessed
            or all(isinstance(act, AskQuestion) and act.topic == "knowledge" for act in found)
        )
        return [*model, *kept] if overrules else list(rules)
    if fusion == "model_first" or (guessed and only(model, RaiseNeed)):
        return [*_merged(model, _about(found, model, state), _questions(model, found)), *kept]
    if dispute := _dispute(state, found, model):
        return [dispute, *kept]
    others = [act for act in model if not isinstance(act, DropNeed) or not only(found, RaiseNeed)]
    refused = {act.intent for act in only(found, DropNeed)}
    others = [act for act in others if getattr(act, "intent", None) not in refused]
    return [*_merged(found, others, _questions(found, model)), *kept]


def _about(acts: Sequence[Command], leading: Sequence[Command], state: State) -> list[Command]:
    """The values that lie within the scenarios of the leading reading."""
    intents = {*state.needs, *(act.intent for act in only(leading, RaiseNeed))}
    return [value for value in only(acts, SetSlot) if value.intent in intents]


def _dispute(state: State, rules: Sequence[Command], model: Sequence[Command]) -> ClarifyNeed | None:
    """A switch that only one side sees, or that they send to different scenarios."""
    ours, theirs = (_focus_after(state, acts) for acts in (rules, model))
    if ours == theirs or ours is None or theirs is None:
        return None
    if {ours, theirs} <= {act.intent for act in only(rules, RaiseNeed)} or only(rules, DropNeed):
        return None
    candidates = tuple(intent for intent in (ours, theirs) if intent != state.focus)
    values = tuple(value for value in only((*model, *rules), SetSlot) if value.intent in candidates)
    return ClarifyNeed(candidates=candidates, values=values, disputed=True)


def _focus_after(state: State, acts: Sequence[Command]) -> str | None:
    named = [act.intent for act in only(acts, RaiseNeed)]
    return state.focus if not named or state.focus in named else named[0]


def _questions(first: Sequence[Command], second: Sequence[Command]) -> Sequence[AskQuestion]:
    """The leading side's questions, unless only the other knows which products are meant."""
    ours, theirs = only(first, AskQuestion), only(second, AskQuestion)
    vaguer = not any(ask.products or ask.unlisted for ask in ours) and any(
        ask.products or ask.unlisted for ask in theirs
    )
    return theirs if vaguer or not ours else ours


def _merged(
    first: Sequence[Command], second: Sequence[Command], questions: Sequence[AskQuestion]
) -> list[Command]:
    """The first reading, plus what the second adds from words that the first has not used."""
    filled = {(value.intent, value.slot) for value in only(first, SetSlot)}
    used = [folded(value.words) for value in only(first, SetSlot) if value.words]
    raised = {act.intent for act in only(first, RaiseNeed)}
    acts: list[Command] = [act for act in first if not isinstance(act, AskQuestion)]
    for act in second:
        if isinstance(act, SetSlot):
            words = folded(act.words)
            fresh = (act.intent, act.slot) not in filled and not any(w in words or words in w for w in used)
            acts += [act] if fresh else []
        elif isinstance(act, DropNeed) or (isinstance(act, RaiseNeed) and act.intent not in raised):
            acts.append(act)
    return [*acts, *questions]
