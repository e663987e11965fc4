"""Whether a scenario's cue asks for it, calls it off, or is only about the line of another."""

from marketing_assistant.catalog.product import LINE
from marketing_assistant.understanding.reducing.message import CARRIER, DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import THINGS, is_plain_cue
from marketing_assistant.understanding.spans.span import Clause, Span

_ELSEWHERE = ("also", "more", "apart", "now", "<place>", CARRIER)
_SWAPPING_IN = ("换成", "改成", "改用", "换用", "换", "改走", "改上", "就上")


def cue_role(message: LabelledMessage, span: Span, role: str) -> str:
    is_a_part = span.category not in (None, LINE) and bool(span.name or span.slots)
    if role in ("want", "no", "choose") and _is_the_line_of_a_use(message, span):
        return "choose" if _has_its_own_line(message, span) else "no"
    if role == "want" and (is_denied(message, span) or _is_only_a_means(message, span)):
        return "no"
    if role == "drop" and message.words["going_ahead"].fullmatch(
        message.clause(span).text.replace(span.text, "_")
    ):
        return "want"
    if (
        role == "drop"
        and span.type == "use"
        and message.words["unchanging"].search(message.clause(span).text)
    ):
        return "no"
    if role == "want" and span.text.startswith("独享") and message.lines and not message.is_about_a_line:
        return "terms"
    if role == "drop" and (is_a_part or (span.name and any(message.clauses("own")))):
        return "remove"
    if role == "remove" and _is_a_whole_need(message, span):
        return "drop"
    if role in ("add", "count") and any(slot.parts.fullmatch(span.text) for slot in span.slots):
        return "want"  # 再加1个球机 is one more camera, and the line of its kind follows.
    if role in ("choose", "add", "count") and reads_as_a_need(message, span):
        pinned = any(line.pinned for line in message.lines)
        is_a_line = span.type == "line" and message.lines and (pinned or not message.is_about_a_line)
        return role if is_a_line or (is_a_part and (role != "choose" or pinned)) else "want"
    return role


def _is_the_line_of_a_use(message: LabelledMessage, span: Span) -> bool:
    """In a sale of a use, 宽带要500M and 换成专线 are about its line, and raise no second one."""
    clause, clauses = message.clause(span), message.parse.clauses
    if span.type != "line" or not is_plain_cue(message, span) or span.intent in message.state.needs:
        return False
    if not message.lines or message.is_about_a_line or message.act(span) not in ("need", "choose"):
        return False
    is_left_alone = {*message.state.needs} <= {each.intent for each in message.having("drop")}
    about = (each for each in clauses if each is clause or not each.has("<count>"))  # Others count devices.
    if is_left_alone or any(each.has(*_ELSEWHERE) for each in about) or clause.has(*DENYING):
        return False
    is_quoted = _has_its_own_line(message, span) and any(span.text in line.product for line in message.lines)
    is_swapped_in = is_quoted or message.parse.text.endswith(_SWAPPING_IN, 0, span.start)
    return is_swapped_in or (
        span.start == clause.start and not _has_its_own_line(message, span) and clause.has("<speed>")
    )


def keeps_the_line(message: LabelledMessage, clause: Clause) -> bool:
    if "不用" in clause.text and any(message.clauses("rival", "objection")):
        return False  # Something else is said to need no line.
    earlier = [each for each in message.parse.clauses if each.end <= clause.start][-1:]
    text = "宽带" * any(each.has("<line>") for each in earlier) + clause.text  # 宽带是联通的，他不想换
    return bool(message.words["no_new_line"].search(text)) and not clause.has("others", "later", "or")


def _has_its_own_line(message: LabelledMessage, span: Span) -> bool:
    return message.scenarios[span.intent or ""].sizing.own_line


def reads_as_a_need(message: LabelledMessage, span: Span) -> bool:
    """Whether the clause names no product, and there is no comparison to choose from."""
    things = (
        each for each in message.clause(span).spans if each.type in THINGS and message.role(each) != "no"
    )
    comparing = message.state.options or message.act(span) == "compare"
    return not comparing and all(is_plain_cue(message, each) for each in things)


def is_denied(message: LabelledMessage, span: Span) -> bool:
    text, clause = message.parse.text, message.clause(span)
    before, after = text[clause.start : span.start], text[span.end : clause.end]
    return bool(message.words["denied_before"].search(before) or message.words["denied_after"].match(after))


def _is_only_a_means(message: LabelledMessage, span: Span) -> bool:
    """Beside a use, a line must be asked for in so many words, and the use's own noun is no cue."""
    clause, focus = message.clause(span), message.state.focus
    uses = [each for each in message.having("want") if each.type == "use"]
    if not focus and span.type == "line" and clause.has("now"):
        described = message.words.scenarios.get(message.labels.subject)
        return len(uses) > 1 or (not uses and described is not None and not described.line)
    if span.intent in message.state.needs or not focus or message.is_about_a_line:
        return False
    if span.type == "line":
        return not _is_a_line_of_its_own(message, span)
    counted_there = any(each.type == "count" and each.start == span.end for each in clause.spans)
    is_a_place = span.intent and message.words.scenarios[span.intent].places.fullmatch(span.text)
    if is_a_place and counted_there and any(each.type == "place" for each in message.spans):
        return True
    is_its_noun = any(slot in span.slots for slot in message.words.scenarios[focus].slots.values())
    return is_its_noun and not any(
        each.has("also", "install", "<place>", "keep") for each in message.around(span.clause, after=1)
    )


def _is_a_line_of_its_own(message: LabelledMessage, span: Span) -> bool:
    """A use comes with its broadband, so a second one must be set apart or be a carrier's."""
    clause, about = message.clause(span), message.around(span.clause, after=1)
    is_sized = any(s.type == "speed" and message.role(s) != "now" for each in about for s in each.spans)
    is_asked_for = is_sized or clause.has("install", "want") or any(each.has("swap") for each in about)
    if _has_its_own_line(message, span):
        return is_asked_for or any(each.has("want") for each in about)
    is_apart = any(each.has("<place>", "apart", CARRIER) for each in message.around(span.clause, 1, 1))
    return is_asked_for and (is_apart or message.parse.text.startswith(("另外", "还有", "对了")))


def _is_a_whole_need(message: LabelledMessage, span: Span) -> bool:
    if span.type == "use":
        return not (span.name or span.category)
    own = [line for line in message.lines if line.intent == span.intent]
    return span.intent in message.state.needs and is_plain_cue(message, span) and len(own) <= 1
