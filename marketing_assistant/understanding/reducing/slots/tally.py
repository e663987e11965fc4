"""What several figures of one slot come to: each is a part, the whole, some of the whole, or a correction."""

from collections.abc import Sequence

from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.slots.binding import Binding, amount_of, bindings
from marketing_assistant.understanding.reducing.slots.per_unit import multiplier
from marketing_assistant.understanding.reducing.slots.places import lead_of, place_names
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns

_CORRECTING = frozenset(("correct", "is_not", "swap"))
_SETTLING = frozenset(("grant", "left", "only", "first"))
_JOINED = frozenset(("more", "also"))


def period_of(message: LabelledMessage, span: Span) -> float | None:
    """The months that a sum is for: by the words beside it, or by a period that the message spells out."""
    spelled = [each.quantity for each in message.having("period") if abs(each.clause - span.clause) < 2]
    return (span.quantity and span.quantity.months) or next((q.months for q in spelled if q), None)


class Tally:
    """The figures of one slot, taken in the order in which they were said."""

    def __init__(
        self, message: LabelledMessage, group: list[Binding], bound: Sequence[Binding], known: float = 0
    ) -> None:
        self.message, self.group, self.known = message, group, known
        self.parts: list[tuple[set[str], float]] = []
        """The names of each part's place, and its amount."""
        self.is_whole = False
        """A total was stated, so later figures are some of it unless they are said to be more."""
        self.is_spelled_out = False
        """The message shows its arithmetic: so many for each, a part put right, or a total that adds up."""
        for previous, each in zip([None, *group], group, strict=False):
            rate = multiplier(message, each, bound)
            amount = amount_of(message, each) * ((rate and rate.times) or 1)
            if each.slot.measures == "money":
                amount /= period_of(message, each.span) or 1
            self.is_spelled_out |= bool(rate and rate.times)
            self._take(each, amount, previous)

    @property
    def total(self) -> float:
        return sum(amount for _, amount in self.parts)

    def _take(self, each: Binding, amount: float, previous: Binding | None) -> None:
        message, role = self.message, self.message.role(each.span)
        lead = set(message.said_between(previous and previous.span, each.span))
        words = lead_of(message.parse, each.span)
        names = place_names(message, message.words["going_to"].sub("", words))
        is_called_whole = _is_called_whole(message, each)
        if previous and ("later" in lead or self._says_it_again(each)):
            return
        if role in ("add", "sub"):
            self.parts += [] if previous else [(set(), self.known)]
            self.parts.append((names, amount if role == "add" else -amount))
        elif previous is None:
            self.parts = [(names, amount)]
            self.is_whole = role != "part" and (is_called_whole or self._opens_with_the_sum(amount))
        elif not names and message.words["going_to"].search(words) and len(self.parts) == 1:
            self.parts = [(self.parts[0][0], amount)]
        elif _is_at_another_time(message, previous, each):
            self.parts = [(names, max(self.total, amount))]
        elif len(self.parts) > 1 and amount == self.total and (is_called_whole or not names):
            self.is_whole = self.is_spelled_out = True
        elif is_called_whole and not (names and "total" in lead and amount < self.total):
            self.is_spelled_out |= len(self.parts) > 1
            self.parts, self.is_whole = [(set(), amount)], amount != self.total  # Or it repeats one part.
        elif ("correct" in lead or (names and words.endswith("是"))) and (
            at := self._put_right(names, amount, lead)
        ) is not None:
            self.parts[at], self.is_spelled_out = (self.parts[at][0], amount), True
        elif lead & _JOINED and "correct" in lead and amount < self.total:
            self.parts.append((names, amount))  # 不对，院里还有两个
        elif role != "part" and (lead & _CORRECTING or lead & _SETTLING & {*message.said_before(each.span)}):
            self.parts, self.is_whole = [(names, amount)], False
        elif "among" in lead or self._is_some_of_them(each, amount, lead):
            return
        elif self._is_another_part(each, lead):
            self.parts += [(names, amount)] if lead & _JOINED or is_called_whole or not self.is_whole else []
        elif amount > self.total or not (each.slot.slot.split and self._has_a_label(each)):
            self.parts = [(names, amount)]

    def _put_right(self, names: set[str], amount: float, lead: set[str]) -> int | None:
        """The part that a correction is of: that of its place, or else the last, where it is no new total."""
        if len(self.parts) < 2 or lead & _JOINED:
            return None
        named = (at for at, (own, _) in enumerate(self.parts) if own & names)
        is_small = not names and not self.is_whole and amount <= self.total - self.parts[-1][1]
        return next(named, -1 if is_small else None)

    def _says_it_again(self, each: Binding) -> bool:
        """A recount comes with its reason, before or after it: 漏了4个，是30个."""
        signs = [{"add": 1, "sub": -1}.get(self.message.role(other.span), 0) for other in self.group]
        if not self.known or len(signs) != 2 or signs.count(0) != 1:
            return False
        amount = amount_of(self.message, each)
        return self.total == (self.known + signs[1] * amount if signs[1] else amount)

    def _is_some_of_them(self, each: Binding, amount: float, lead: set[str]) -> bool:
        """After 22个人, with no place to them, 开视频的10个 and 有8个 are among those."""
        first, words = self.group[0], lead_of(self.message.parse, each.span)
        if amount == 1 < self.total and first.noun and not each.noun and words in ("", first.noun.text):
            return first.span.text[-1] == each.span.text[-1]  # 两部手机，一部拍人
        is_all = (
            (first.noun or first.span.slots)
            and not _is_a_kind(first)
            and self.message.role(first.span) == "set"
        )
        is_picked_out = words.endswith("有") or "的" in words
        is_further = "more" in lead or words.startswith(("另", "还"))
        return bool(is_all and is_picked_out) and not (
            amount >= self.total or is_further or self._has_a_label(first)
        )

    def _is_another_part(self, each: Binding, lead: set[str]) -> bool:
        """前院3个，后院2个 are parts. After 16个摄像头, which has no label, 室外4个 are some of them."""
        message, is_split = self.message, each.slot.slot.split
        is_besides = lead_of(message.parse, each.span).endswith(("还有", "另有")) and "now" not in lead
        if is_split and (is_besides or message.clause(each.span).text.startswith("另")):
            return True
        if any(message.role(other.span) == "part" for other in self.group):
            return True
        if not (is_split and ("more" in lead or self._has_a_label(each))):
            return False
        is_larger = each.slot.measures == "area" and amount_of(message, each) > self.total
        return bool(lead & _JOINED) or is_larger or self._has_a_label(self.group[0])

    def _has_a_label(self, each: Binding) -> bool:
        """Whether a count is of a kind, or comes after a place or words that the grammar does not know."""
        message, at = self.message, self.group.index(each)
        clause = message.clause(each.span)
        start = max(clause.start, self.group[at - 1].span.end if at else 0)
        lead = [name for place, name in clause.classes if start <= place < each.span.start]
        is_named = each.noun is not None and each.noun.end <= each.span.start and at > 0
        if _is_a_kind(each) or is_named or "<place>" in lead or "<per>" in lead:
            return True
        words = message.words["padding"].sub("", message.parse.text[start : each.span.start])
        return len(words) > 2 * len(lead) + 1

    def _opens_with_the_sum(self, first: float) -> bool:
        rest = [amount_of(self.message, each) for each in self.group[1:]]
        span, noun = self.group[0].span, self.group[0].noun
        is_labelled = self.message.clause(span).spans[0] != span and noun and noun.start < span.start
        return len(rest) > 1 and first == sum(rest) and not is_labelled


def is_beyond_doubt(message: LabelledMessage, intent: str, slot: SlotPatterns) -> bool:
    """Whether a count is spelled out: by its arithmetic, or as the one figure, with the slot's noun."""
    bound = bindings(message, [Span(0, 0, "use", "", intent=intent)])
    group = [each for each in bound if each.slot is slot]
    if not group or slot.measures != "count":
        wishes = (each for each in message.having("want") if each.type == "flag" and slot in each.slots)
        stated = (message.clause(each) for each in wishes if message.act(each) == "need")
        return any(not (each.may_ask or each.has("nothing", *DENYING)) for each in stated)
    first, known = group[0], message.known(intent, slot.name)
    if len(group) == 1 and sum(each.type == "count" for each in message.spans) == 1:
        is_asked = slot.name in message.scenarios[intent].ask and not known
        clause = message.clause(first.span)
        is_named = is_asked and first.noun is not None and not (clause.may_ask or clause.has("<per>"))
        is_a_change = message.role(first.span) == "sub" and lead_of(message.parse, first.span).endswith("那")
        if is_named or is_a_change:
            return True
    is_a_peak = "同时" in message.parse.text  # How many are in use at once takes judgement.
    return not is_a_peak and Tally(message, group, bound, float(known or 0)).is_spelled_out


def _is_at_another_time(message: LabelledMessage, first: Binding, second: Binding) -> bool:
    """平时4间，大促7间 are not added up, and the line must carry the larger. Guests come on top of staff."""
    at_times = message.words["at_times"]
    leads = [message.parse.text[message.clause(x.span).start : x.span.start] for x in (first, second)]
    is_of_others = second.slot.name == "users" and not at_times.search(leads[0])
    return first.span.clause != second.span.clause and bool(at_times.search(leads[1])) and not is_of_others


def _is_called_whole(message: LabelledMessage, each: Binding) -> bool:
    is_led = message.words["in_all"].search(lead_of(message.parse, each.span))
    before = [name for name in message.said_before(each.span) if name in ("total", f"<{each.span.type}>")]
    return bool(is_led or before[-1:] == ["total"]) and not _is_a_kind(each)


def _is_a_kind(each: Binding) -> bool:
    kinds = (each.slot.parts, each.slot.stand_ins)
    return each.noun is not None and any(kind.fullmatch(each.noun.text) for kind in kinds)
