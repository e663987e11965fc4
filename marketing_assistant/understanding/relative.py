"""Values told by other values: 跟现在一样, 翻一倍, 两条都是联通的, and 每间2台 said before the rooms were."""

import math
from collections.abc import Iterator, Sequence

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.message import Clause
from marketing_assistant.understanding.rates import counted_by
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Owners
from marketing_assistant.understanding.vocabulary import SlotCues


def derived(scene: ParseContext, owners: Owners, gives: Sequence[SetSlot]) -> list[SetSlot]:
    return [*_scaled(scene, owners, gives), *_for_both(scene, gives), *_multiplied_late(scene, gives)]


def _scaled(scene: ParseContext, owners: Owners, gives: Sequence[SetSlot]) -> Iterator[SetSlot]:
    told = {(give.intent, give.slot): give.value for give in gives}
    for factor, cue in scene.words.factors:
        match = cue.within(scene.text)
        if match is None:
            continue
        clause, supposed = scene.message.clause(match.start()), scene.supposes(match.start())
        if scene.asks(clause) and not supposed:
            continue
        slots = [t for t in owners.slots_at(match.start()) if t.dimension not in ("choice", "flag")]
        values = {t: told.get((t.intent, t.name), scene.known(t)) for t in slots}
        source, target = _source_and_target(scene, clause, [t for t in slots if values[t]], slots)
        if source is None and not scene.words.unexplained(cue.removed(scene.text)):
            source = target = _lone_count(scene)
        if source is None or target is None or (target.intent, target.name) in told:
            continue
        rest = target.nouns.removed(scene.words.harmless.removed(cue.removed(clause.text)))
        if scene.words.unexplained(rest) <= (0 if factor == 1 else 2) and (
            factor != 1 or source is not target
        ):
            scene.explain(clause.start, clause.end)
            amount = float(values[source] or 0) * factor
            value = math.ceil(amount) if target.dimension == "count" else rounded(amount)
            said = scene.message.quote(*match.span())
            yield SetSlot(
                intent=target.intent, slot=target.name, value=value, words=said, hypothetical=supposed
            )


def _source_and_target(
    scene: ParseContext, clause: Clause, filled: Sequence[SlotCues], slots: Sequence[SlotCues]
) -> tuple[SlotCues | None, SlotCues | None]:
    """A filled slot that the clause names scales itself. Otherwise a wish is set by what they have today."""
    wishes = [target for target in slots if not target.slot.words.present]
    if named := next((t for t in wishes if t in filled and t.nouns.within(clause.text)), None):
        return named, named
    kind = "money" if scene.words.money_word.within(clause.text) else "speed"
    today = next((t for t in filled if t.slot.kind == kind and t not in wishes), None)
    return today, next((t for t in wishes if t.slot.kind == kind and t not in filled), None)


def _lone_count(scene: ParseContext) -> SlotCues | None:
    """What 减半 means when it is the whole message: the one count known, unless a speed is known too."""
    slots = scene.slots(scene.focus).values() if scene.focus else ()
    sized = [t for t in slots if t.dimension in ("count", "speed") and scene.known(t)]
    return sized[0] if [t.dimension for t in sized] == ["count"] else None


def _for_both(scene: ParseContext, gives: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """What is said of both, where the conversation has two scenarios."""
    cue = scene.words.both.within(scene.text)
    if cue is None or len(scene.raised) != 2:
        return
    clause = scene.message.clause(cue.start())
    said = scene.message.quote(clause.start, clause.end)
    for give in gives:
        for intent in scene.raised:
            twin = scene.slots(intent).get(give.slot)
            if twin and intent != give.intent and give.words in said and not twin.slot.split:
                yield give.but(intent=intent)


def _multiplied_late(scene: ParseContext, gives: Sequence[SetSlot]) -> Iterator[SetSlot]:
    told = {(give.intent, give.slot): give for give in gives if not give.hypothetical}
    for each in scene.state.latest:
        if not each.per or each.times or (each.intent, each.slot) in told or each.intent not in scene.raised:
            continue
        for target in counted_by(scene, each.intent, each.per)[:1]:
            if count := told.get((target.intent, target.name)):
                yield each.but(value=rounded(float(each.value) * float(count.value)), times=count.value)
