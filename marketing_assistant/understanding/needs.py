"""The values of a message, under the scenarios that it names or continues."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.arithmetic import Tally
from marketing_assistant.understanding.binding import bind
from marketing_assistant.understanding.dates import dates
from marketing_assistant.understanding.mentions import Mention
from marketing_assistant.understanding.periods import period_in, with_periods
from marketing_assistant.understanding.phrases import answers, flags, phrases
from marketing_assistant.understanding.quantities import Quantity, quantities
from marketing_assistant.understanding.relative import derived
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Found, Owners

MAX_VALUES = 200
"""More quantities than this in one message is a table, not a need. The rest are left unread."""


def given(scene: ParseContext, wanted: Sequence[Mention]) -> list[SetSlot]:
    owners = Owners(scene, wanted)
    found = [*dates(scene, owners), *phrases(scene, owners)]
    found += [Found(q.start, q.end, q) for q in with_periods(scene, owners, _quantities(scene))]
    found.sort(key=lambda item: item.start)
    bind(scene, owners, found)
    worded = list(flags(scene, owners, found))
    worded += answers(scene, [item for item in (*found, *worded) if item.target])
    found = sorted((*found, *worded), key=lambda item: item.start)
    for item in found:
        if item.target:
            _explain_around(scene, item)
    gives = list(Tally(scene, found).gives())
    return [*gives, *derived(scene, owners, gives)]


def _explain_around(scene: ParseContext, item: Found) -> None:
    """A value accounts for its noun, and for the words that correct, deny or multiply it."""
    assert item.target
    words, start = scene.words, item.start - len(item.lead + item.before)
    text = scene.text[start : item.end + len(item.after)]
    scene.explain(item.start, item.end)
    for cue in (item.target.nouns, words.correction, words.per_phrase, *([words.denied] * item.rejected)):
        for word in cue.every(text):
            scene.explain(start + word.start(), start + word.end())


def foreign(scene: ParseContext) -> list[SetSlot]:
    """Values that only a scenario not yet raised can take, told by their own nouns."""
    own = {name for intent in scene.raised for name in scene.slots(intent)} | set(
        scene.scenarios.common.accept
    )
    gives: list[SetSlot] = []
    for intent in scene.words.scenarios:
        if intent not in scene.raised:
            gives += told_of(scene, intent, set(scene.scenarios[intent].ask) - own)
    return gives


def told_of(scene: ParseContext, intent: str, slots: Collection[str]) -> list[SetSlot]:
    """The values that some slots of a scenario would get by their own nouns and units, if it were raised."""
    owners = Owners(scene, [Mention(intent, 0, 0, scene.message.clauses[0])])
    found = [Found(quantity.start, quantity.end, quantity) for quantity in _quantities(scene)]
    bind(scene, owners, found)
    told = [item for item in found if item.target and item.target.name in slots and _is_told(item)]
    if told:
        told += [item for item in flags(scene, owners, found) if item.target and item.target.name in slots]
    for item in told:
        _explain_around(scene, item)
    return list(Tally(scene, sorted(told, key=lambda item: item.start)).gives())


def _is_told(item: Found) -> bool:
    assert item.target and item.quantity
    by_unit = item.quantity.dimension == "area" or item.target.nouns.fills(item.quantity.word)
    return bool(item.noun or by_unit or item.target.before.within(item.before))


def _quantities(scene: ParseContext) -> list[Quantity]:
    for noise in scene.words.noise.every(scene.visible()):
        scene.hide(*noise.span())
    mbps = next(unit for unit, _ in scene.words.units if unit.of == "speed")
    return [
        replace(q, unit=mbps)
        if not q.unit and scene.words.speed_word.closes(scene.message.before(q.start))
        else q
        for q in quantities(scene.visible(), scene.words)[:MAX_VALUES]
    ]


def restated_period(scene: ParseContext) -> list[SetSlot]:
    """那是一年的, after a sum that was taken as monthly. 按年付 after a budget is a payment term."""
    sums = [give for give in scene.state.latest if give.period_assumed and give.intent in scene.raised]
    clause = next((c for c in scene.message.clauses if scene.words.period_clause.fills(c.text)), None)
    if not sums or clause is None or scene.asks(clause) or not (months := period_in(scene, clause.text)):
        return []
    of_today = scene.slots(sums[-1].intent)[sums[-1].slot].slot.words.present
    if scene.words.sum_near.within(scene.text) or (scene.words.will_pay.within(clause.text) and not of_today):
        return []
    scene.explain(clause.start, clause.end)
    words = scene.message.quote(clause.start, clause.end)
    return [sums[-1].but(value=rounded(float(sums[-1].value) / months), period_assumed=False, words=words)]
