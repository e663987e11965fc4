"""The values of a message, under the scenarios that it names or continues."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from marketing_assistant.dialogue.acts import Give
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.arithmetic import Tally
from marketing_assistant.understanding.binding import bind
from marketing_assistant.understanding.dates import dates
from marketing_assistant.understanding.mentions import Mention
from marketing_assistant.understanding.periods import period_in, with_periods
from marketing_assistant.understanding.phrases import answers, flags, phrases
from marketing_assistant.understanding.quantities import Quantity, quantities
from marketing_assistant.understanding.rates import counted_by
from marketing_assistant.understanding.scene import Scene
from marketing_assistant.understanding.values import Found, Owners

MAX_VALUES = 200
"""More quantities than this in one message is a table, not a need. The rest are left unread."""


def given(scene: Scene, wanted: Sequence[Mention]) -> list[Give]:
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
    return [*gives, *_relative(scene, owners, gives), *_multiplied_late(scene, gives)]


def _explain_around(scene: Scene, item: Found) -> None:
    """A value accounts for its noun, and for the words that correct, deny or multiply it."""
    assert item.target
    words, start = scene.words, item.start - len(item.lead + item.before)
    text = scene.text[start : item.end + len(item.after)]
    scene.explain(item.start, item.end)
    for cue in (item.target.nouns, words.correction, words.per_phrase, *([words.denied] * item.rejected)):
        for word in cue.every(text):
            scene.explain(start + word.start(), start + word.end())


def _relative(scene: Scene, owners: Owners, gives: Sequence[Give]) -> Iterator[Give]:
    """A wish told by what they have today: 带宽跟现在一样, 翻一倍."""
    told = {(give.intent, give.slot): give.value for give in gives}
    for cue, factor in ((scene.words.same, 1), (scene.words.double, 2)):
        match = cue.within(scene.text)
        if match is None or scene.asks(scene.message.clause(match.start())):
            continue
        slots, clause = owners.slots_at(match.start()), scene.message.clause(match.start())
        kind = "money" if scene.words.money_word.within(clause.text) else "speed"
        values = {t: told.get((t.intent, t.name), scene.known(t)) for t in slots if t.slot.kind == kind}
        today = next((value for t, value in values.items() if t.slot.words.present), None)
        wish = next((t for t, value in values.items() if not t.slot.words.present and value is None), None)
        rest = scene.words.harmless.removed(cue.removed(clause.text))
        if today and wish and not scene.words.unexplained(wish.nouns.removed(rest)):
            scene.explain(*match.span())
            words = scene.message.quote(*match.span())
            yield Give(intent=wish.intent, slot=wish.name, value=rounded(float(today) * factor), words=words)


def _multiplied_late(scene: Scene, gives: Sequence[Give]) -> Iterator[Give]:
    """每间2台 said before the number of rooms was, now that it is known."""
    told = {(give.intent, give.slot): give for give in gives if not give.hypothetical}
    for each in scene.state.latest:
        if not each.per or each.times or (each.intent, each.slot) in told or each.intent not in scene.raised:
            continue
        for target in counted_by(scene, each.intent, each.per)[:1]:
            if count := told.get((target.intent, target.name)):
                yield each.but(value=rounded(float(each.value) * float(count.value)), times=count.value)


def foreign(scene: Scene) -> list[Give]:
    """Values that only a scenario not yet raised can take, told by their own nouns."""
    own = {name for intent in scene.raised for name in scene.slots(intent)} | set(
        scene.scenarios.common.accept
    )
    gives: list[Give] = []
    for intent in scene.words.scenarios:
        if intent not in scene.raised:
            gives += told_of(scene, intent, set(scene.scenarios[intent].ask) - own)
    return gives


def told_of(scene: Scene, intent: str, slots: Collection[str]) -> list[Give]:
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


def _quantities(scene: Scene) -> list[Quantity]:
    for noise in scene.words.noise.every(scene.visible()):
        scene.hide(*noise.span())
    mbps = next(unit for unit, _ in scene.words.units if unit.of == "speed")
    return [
        replace(q, unit=mbps)
        if not q.unit and scene.words.speed_word.closes(scene.message.before(q.start))
        else q
        for q in quantities(scene.visible(), scene.words)[:MAX_VALUES]
    ]


def restated_period(scene: Scene) -> list[Give]:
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
