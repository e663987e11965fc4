"""One list of acts from the rules' and the model's."""

from collections.abc import Sequence

from marketing_assistant.dialogue.acts import (
    Act,
    Affirm,
    Ask,
    Chat,
    Deny,
    Drop,
    End,
    Give,
    Note,
    OutOfScope,
    Prefer,
    Raise,
    Request,
    Vague,
    only,
)
from marketing_assistant.dialogue.state import State
from marketing_assistant.settings import Fusion
from marketing_assistant.understanding.message import folded

_RULES_ALONE = (End, Request, Affirm, Deny, Note, Prefer)
"""Acts that the model cannot report, and so cannot overrule."""
_NOTHING_FOUND = (OutOfScope, Vague, Chat)


def wants_model(fusion: Fusion, rules: Sequence[Act], complete: bool) -> bool:
    if all(isinstance(act, _RULES_ALONE) for act in rules) and complete:
        return False
    if fusion == "rules_first":
        return not complete and all(isinstance(act, _NOTHING_FOUND) for act in rules)
    return fusion == "model_first" or not complete


def outranked(rules: Sequence[Act], insights: Sequence[Give]) -> list[Act]:
    """The rules' acts, less the values that the model read otherwise from words that the rules could not."""
    read = {(value.intent, value.slot): value.value for value in insights}
    return [a for a in rules if not isinstance(a, Give) or read.get((a.intent, a.slot), a.value) == a.value]


def fused(
    fusion: Fusion, state: State, rules: Sequence[Act], model: Sequence[Act], guessed: bool
) -> list[Act]:
    """`guessed` says that the rules' scenario is the classifier's guess, which the model outranks."""
    kept: list[Act] = [act for act in rules if isinstance(act, _RULES_ALONE)]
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
            or all(isinstance(act, Ask) and act.topic == "knowledge" for act in found)
        )
        return [*model, *kept] if overrules else list(rules)
    if fusion == "model_first" or (guessed and only(model, Raise)):
        return [*_merged(model, _about(found, model, state), _questions(model, found)), *kept]
    if dispute := _dispute(state, found, model):
        return [dispute, *kept]
    others = [act for act in model if not isinstance(act, Drop) or not only(found, Raise)]
    refused = {act.intent for act in only(found, Drop)}
    others = [act for act in others if getattr(act, "intent", None) not in refused]
    return [*_merged(found, others, _questions(found, model)), *kept]


def _about(acts: Sequence[Act], leading: Sequence[Act], state: State) -> list[Act]:
    """The values that lie within the scenarios of the leading reading."""
    intents = {*state.needs, *(act.intent for act in only(leading, Raise))}
    return [value for value in only(acts, Give) if value.intent in intents]


def _dispute(state: State, rules: Sequence[Act], model: Sequence[Act]) -> Vague | None:
    """A switch that only one side sees, or that they send to different scenarios."""
    ours, theirs = (_focus_after(state, acts) for acts in (rules, model))
    if ours == theirs or ours is None or theirs is None:
        return None
    if {ours, theirs} <= {act.intent for act in only(rules, Raise)} or only(rules, Drop):
        return None
    candidates = tuple(intent for intent in (ours, theirs) if intent != state.focus)
    values = tuple(value for value in only((*model, *rules), Give) if value.intent in candidates)
    return Vague(candidates=candidates, values=values, disputed=True)


def _focus_after(state: State, acts: Sequence[Act]) -> str | None:
    named = [act.intent for act in only(acts, Raise)]
    return state.focus if not named or state.focus in named else named[0]


def _questions(first: Sequence[Act], second: Sequence[Act]) -> Sequence[Ask]:
    """The leading side's questions, unless only the other knows which products are meant."""
    ours, theirs = only(first, Ask), only(second, Ask)
    vaguer = not any(ask.products or ask.unlisted for ask in ours) and any(
        ask.products or ask.unlisted for ask in theirs
    )
    return theirs if vaguer or not ours else ours


def _merged(first: Sequence[Act], second: Sequence[Act], questions: Sequence[Ask]) -> list[Act]:
    """The first reading, plus what the second adds from words that the first has not used."""
    filled = {(value.intent, value.slot) for value in only(first, Give)}
    used = [folded(value.words) for value in only(first, Give) if value.words]
    raised = {act.intent for act in only(first, Raise)}
    acts: list[Act] = [act for act in first if not isinstance(act, Ask)]
    for act in second:
        if isinstance(act, Give):
            words = folded(act.words)
            fresh = (act.intent, act.slot) not in filled and not any(w in words or words in w for w in used)
            acts += [act] if fresh else []
        elif isinstance(act, Drop) or (isinstance(act, Raise) and act.intent not in raised):
            acts.append(act)
    return [*acts, *questions]
