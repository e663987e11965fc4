"""The months left until a date: 合同明年3月到期."""

import re
from collections.abc import Iterator

from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Found, Owners
from marketing_assistant.understanding.vocabulary import SlotCues

_YEAR = re.compile(r"(?<!\d)(?:20(\d\d)(?!\d)|(\d\d)年)")


def dates(scene: ParseContext, owners: Owners) -> Iterator[Found]:
    """Each date that says when something of the customer's ends. Other dates are no values."""
    for match in scene.words.date.every(scene.visible()):
        slots = (t for t in owners.slots_at(match.start()) if t.slot.kind == "months")
        target = next((t for t in slots if _ends_then(scene, match, t)), None)
        if target and not scene.enquires(scene.message.clause(match.start())):
            scene.hide(*match.span())
            yield Found(*match.span(), worded=_months_until(scene, match[0]), target=target)


def _ends_then(scene: ParseContext, match: re.Match[str], target: SlotCues) -> bool:
    words, message = scene.words, scene.message
    before, after = message.before(match.start()), message.after(match.end())
    if words.ends_then.opens(after) or words.ends_on.closes(before):
        return not words.not_ours.within(before)
    if target.nouns.within(before) and words.runs_until.closes(before):
        return True
    return target in scene.pending and not words.unexplained(before + after)


def _months_until(scene: ParseContext, text: str) -> int:
    """A month with no year is the next of that name, and a year with no month its middle."""
    written, today = _YEAR.search(text), scene.today
    offset = next((years for years, cue in scene.words.years if cue.within(text)), None)
    rest = _YEAR.sub(" ", text)
    named = [(match.start(), month) for month, cue in scene.words.months if (match := cue.within(rest))]
    ahead = min(named, default=(0, 6))[1] - today.month
    if written:
        offset = 2000 + int(written[1] or written[2]) - today.year
    return ahead % 12 if offset is None else max(0, 12 * offset + ahead)
