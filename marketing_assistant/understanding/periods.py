"""Which durations only say what a sum of money is for: 一年3万6, 1500一个月."""

from collections.abc import Sequence
from dataclasses import replace

from marketing_assistant.understanding.message import REACH
from marketing_assistant.understanding.quantities import Quantity
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Owners


def with_periods(scene: ParseContext, owners: Owners, found: Sequence[Quantity]) -> list[Quantity]:
    """The quantities with each sum's period set, less the durations that were such periods."""
    result: list[Quantity | None] = list(found)
    floor = 0
    for index, quantity in enumerate(found):
        if quantity.dimension not in (None, "money"):
            floor = floor if quantity.dimension == "time" or quantity.upper == 1 else quantity.end
            continue
        months, end = _named_period(scene, quantity, floor)
        for other in (index - 1, index - 2, index + 1) if end == quantity.end else ():
            duration = result[other] if 0 <= other < len(result) else None
            if duration and duration.start >= floor and _is_period(scene, owners, quantity, duration):
                months, end, result[other] = duration.months or 1 / 30, max(end, duration.end), None
                scene.explain(duration.start, duration.end)
                break
        months = months or _lent_period(scene, quantity, floor)
        if months and (quantity.unit or quantity.number >= 20):
            result[index] = replace(quantity, period=months, end=end)
        floor = end
    kept: list[Quantity] = []
    for candidate in result:
        if candidate and not (kept and candidate.start < kept[-1].end):
            kept.append(candidate)
    return kept


def period_in(scene: ParseContext, text: str) -> int | None:
    """The months of the last period that a text names."""
    named = [(cue.end(), months) for months, cues in scene.words.periods if (cue := cues.last(text))]
    return max(named)[1] if named else None


def _named_period(scene: ParseContext, quantity: Quantity, floor: int) -> tuple[float | None, int]:
    after = scene.text[quantity.end : quantity.end + 16]
    link = scene.words.period_link.opens(after)
    at = link.end() if link else len(after) - len(after.lstrip())
    for months, cue in scene.words.periods:
        period = cue.pattern.match(after, at)
        if period and not scene.words.sum_follows.opens(after[period.end() :]):
            return months, quantity.end + period.end()
    before = scene.message.before(quantity.start, floor)
    stated = scene.words.plain_period.closes(before)  # 月租一年2400
    return (None if stated else period_in(scene, before)), quantity.end


def _lent_period(scene: ParseContext, quantity: Quantity, floor: int) -> int | None:
    """A period from a neighbouring clause that has no number: 按年交的，3万6."""
    clause = scene.message.clause(quantity.start)
    for other in (scene.message.neighbour(clause, -1), scene.message.neighbour(clause, 1)):
        if other and other.start >= floor and scene.words.period_clause.fills(other.text):
            scene.explain(other.start, other.end)
            return period_in(scene, other.text)
    return None


def _is_period(scene: ParseContext, owners: Owners, amount: Quantity, duration: Quantity) -> bool:
    words, message = scene.words, scene.message
    daily = duration.value("days") == 1 and amount.unit is not None
    if (duration.months < 1 and not daily) or (amount.unit is None and amount.number < 20):
        return False
    before, after = message.before(duration.start), message.after(duration.end)
    if words.paid_every.opens(after):
        return True
    timed = [target for target in owners.slots_at(duration.start) if target.dimension == "time"]
    if any(t.before.closes(before) or t.after.opens(after) for t in timed) or words.denied.closes(before):
        return False
    follows = duration.start > amount.start
    gap = scene.text[amount.end : duration.start] if follows else scene.text[duration.end : amount.start]
    if len(gap) > REACH // 2:
        return False
    if message.clause(amount.start) is message.clause(duration.start):
        return not follows or not gap.strip() or bool(words.period_link.fills(gap))
    if words.unexplained(gap) or (follows and (words.unexplained(after) or words.digit.within(after))):
        return False
    awaited = any(target.dimension == "time" for target in scene.pending)
    return duration.months == 1 or (duration.months == 12 and not follows) or not awaited
