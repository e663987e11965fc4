"""From bound figures and words to one `SetSlot` for each slot and site."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from marketing_assistant.dialogue.commands import Command, RejectValue, ReportUnread, SetSlot, only
from marketing_assistant.dialogue.scenarios import rounded
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.slots.arithmetic import command_fields
from marketing_assistant.understanding.reducing.slots.binding import Binding, bindings, owners
from marketing_assistant.understanding.reducing.slots.per_unit import (
    borrowed_sites,
    for_each_again,
    for_fewer_sites,
    multiplier,
)
from marketing_assistant.understanding.reducing.slots.places import counted_at, main_count
from marketing_assistant.understanding.reducing.slots.sites import (
    SiteMention,
    sites_of,
)
from marketing_assistant.understanding.reducing.slots.worded import worded
from marketing_assistant.understanding.spans.span import Span
from marketing_assistant.understanding.spans.vocabulary import SlotPatterns

_NAME_LENGTH = 4
_RECOUNTING = (
    *("correct", "is_not", "swap", "pick", "grant", "granted", "total", "only", "first"),
    *("left", "less", "cancel", "unwanted", "suffices", "if"),
)


def values(message: LabelledMessage, wanted: Sequence[Span], sites: list[SiteMention]) -> list[Command]:
    bound = [each for each in bindings(message, wanted) if not _is_an_article(message, each)]
    bound += worded(message, wanted, bound)
    groups: dict[tuple[str, SlotPatterns, str | None, bool], list[Binding]] = defaultdict(list)
    for each in sorted(bound, key=lambda binding: binding.span.start):
        named: Sequence[str | None] = sites_of(message, each.span, sites, each.slot.slot.split)
        is_known = message.known(each.intent, each.slot.name) is not None
        is_settled = is_known or (each.slot.name == "sites" and message.in_a_sale)
        if is_settled and message.only_talks(each.span.clause) and message.role(each.span) != "sub":
            continue
        if _is_only_some(message, each, bound):
            continue
        if each.slot.name == "sites" and sites and not any(s.clause == each.span.clause for s in sites):
            continue
        if each.slot.name == "sites" and any(s.start > each.span.end + _NAME_LENGTH for s in sites[:1]):
            continue  # 三个点：城东店… counts them all.
        for site in named or [None]:
            groups[each.intent, each.slot, site, _is_supposed(message, each)].append(each)
    found: list[Command] = []
    for (intent, slot, site, supposed), group in groups.items():
        if group[-1].span.type == "foreign_money":
            found.append(
                RejectValue(intent=intent, slot=slot.name, words=message.parse.typed(group[-1].span))
            )
        elif fields := command_fields(message, _preferred(message, group), bound):
            is_listed = message.role(group[0].span) == "part"  # The first place's name is kept too.
            words = message.parse.typed(
                message.clause(group[0].span) if is_listed else group[0].span, group[-1].span
            )
            found.append(
                SetSlot(
                    intent=intent, slot=slot.name, site=site, hypothetical=supposed, words=words, **fields
                )
            )
    given = [each for each in found if isinstance(each, SetSlot)]
    found += [*borrowed_sites(message, given), *_scaled(message, wanted, given), *_restated(message, given)]
    found += for_each_again(message, given)
    found += for_fewer_sites(message, only(found, SetSlot))
    found += [] if given else _called_off(message)
    return sorted(found, key=lambda each: isinstance(each, SetSlot) and bool(each.per_slot))


def _called_off(message: LabelledMessage) -> Iterator[Command]:
    """后院的不装了 takes away what was just counted for that place. Where nothing was, it is unread."""
    for number, clause in enumerate(message.parse.clauses):
        off = message.words["called_off_at"].fullmatch(clause.text)
        is_a_place = all(span.type in ("place", "noun") for span in clause.spans) and not message.state.sites
        total = off and is_a_place and main_count(message)
        if not (off and total) or clause.asks or message.supposes(number):
            continue
        words = message.said(number)
        if count := counted_at(message, off["place"]):
            yield total.but(value=-count, operation="add", words=words)
        elif clause.spans or "的" in clause.text:
            yield ReportUnread(words=words)


def _is_supposed(message: LabelledMessage, each: Binding) -> bool:
    """A question or a plan for some day may give a first value, but it replaces none."""
    clause = message.clause(each.span)
    is_asked = clause.inquires or "asks" in message.said_before(each.span)
    is_known = message.known(each.intent, each.slot.name) is not None
    is_ahead = each.slot.measures == "count" and message.words["some_day"].match(clause.text)
    return message.supposes(each.span.clause) or (is_known and bool(is_asked or is_ahead))


def _is_only_some(message: LabelledMessage, each: Binding, bound: Sequence[Binding]) -> bool:
    """A smaller count is some of the known ones, unless it is said to take their place: 最多十个人在开会."""
    span, known = each.span, message.known(each.intent, each.slot.name)
    if each.slot.measures != "count" or not (span.quantity and known) or message.state.sites:
        return False
    if message.role(span) != "set" or span.quantity.upper >= float(known) or multiplier(message, each, bound):
        return False
    if any(other.slot is each.slot and message.role(other.span) == "sub" for other in bound):
        return True
    if message.parse.text.startswith(("换", "改"), span.end):
        return True  # 旧的6个换成新的 changes those, and not their number.
    if message.said_before(span)[:1] == ["<place>"] and "有" in message.clause(span).text:
        return not message.clause(span).has("only")
    is_recounted = any(clause.has(*_RECOUNTING) for clause in message.around(span.clause, before=2, after=1))
    return not (is_recounted or message.clause(span).has("now") or message.is_plain(span.clause, spare=3))


def _is_an_article(message: LabelledMessage, each: Binding) -> bool:
    """The 一家 of 一家奶茶店, which says only what is assumed anyway."""
    one = each.slot.name == "sites" and each.span.quantity is not None and each.span.quantity.upper == 1
    return one and message.role(each.span) == "set" and message.known(each.intent, "sites") is None


def _preferred(message: LabelledMessage, group: list[Binding]) -> list[Binding]:
    """A stand-in noun (8台电脑) counts only for lack of the real one, and 新装 only for lack of a carrier."""
    intent, slot = group[0].intent, group[0].slot
    if slot.measures == "choice":
        absent = {v for each in message.scenarios.slots(intent).values() for v in each.skip_when.values()}
        return [each for each in group if each.span.value not in absent] or group
    proper = [each for each in group if not (each.noun and slot.stand_ins.fullmatch(each.noun.text))]
    if proper and not any(each.noun for each in proper):
        return group  # The 2个 of 16个点，门口2个 are of the same.
    if proper and proper != group and "also" in message.said_between(group[0].span, group[-1].span):
        return group  # 60台电脑，另外老师8个人
    is_open = message.known(intent, slot.name) is None or message.said_before(group[0].span)[-1:] == ["swap"]
    return proper or (group if is_open else [])


def _scaled(message: LabelledMessage, wanted: Sequence[Span], given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """翻一倍 scales the slot that it names. With no noun, a wish is set by what the customer has today."""
    for span in (each for each in message.having("set") if each.type == "factor"):
        owned, factor, clause = owners(message, wanted, span), float(span.value or 1), message.clause(span)
        told = {each.slot: each.value for each in given}
        have = {
            s: v for s, intent in owned.items() if (v := told.get(s.name) or message.known(intent, s.name))
        }
        named = [
            s
            for each in clause.spans
            for s in each.slots
            if s in have and not s.present and each.type != "choice"
        ]
        kind = "money" if clause.has("price", "<noun:money>") else "speed"
        today = next((s for s in have if s.measures == kind and s.present), None)
        wish = next(
            (s for s in owned if s.measures == kind and not s.present and s.name != "bitrate_mbps"), None
        )
        sizes = [s for s in have if s.measures in ("count", "speed") and not s.present]
        sizes = [slot for slot in sizes if slot.measures == "speed" or not clause.has("network")]
        common = {"hypothetical": message.supposes(span.clause), "words": message.parse.typed(span)}
        if not named and today and wish and wish not in have:
            yield SetSlot(
                intent=owned[wish], slot=wish.name, value=rounded(float(have[today]) * factor), **common
            )
        elif factor != 1 and (
            slot := next(
                iter(named or (sizes if len(sizes) == len(message.parse.clauses) == 1 else ())), None
            )
        ):
            yield SetSlot(intent=owned[slot], slot=slot.name, value=factor, operation="scale", **common)


def _restated(message: LabelledMessage, given: Sequence[SetSlot]) -> Iterator[SetSlot]:
    """那是一年的, after a sum that was taken as monthly."""
    sums = [
        each for each in message.state.latest if each.period_assumed and each.intent in message.state.needs
    ]
    periods = [span for span in message.having("period") if message.labels.acts[span.clause] == "need"]
    if sums and periods and periods[0].quantity and all(each.slot != sums[-1].slot for each in given):
        yield SetSlot(
            intent=sums[-1].intent,
            slot=sums[-1].slot,
            value=message.known(sums[-1].intent, sums[-1].slot) or sums[-1].value,
            months=periods[0].quantity.months or 1,
            words=message.said(periods[0].clause),
        )
