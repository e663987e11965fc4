"""The role of a product, a category or a flag, in the light of the deal."""

from marketing_assistant.catalog.product import LINE
from marketing_assistant.understanding.labels import CONCESSIONS
from marketing_assistant.understanding.reducing.fitting.cue_roles import cue_role
from marketing_assistant.understanding.reducing.message import CARRIER, DENYING, LabelledMessage
from marketing_assistant.understanding.reducing.plan.products import THINGS
from marketing_assistant.understanding.spans.span import Span

EDITS = ("choose", "add", "remove", "count")
_STANDING = ("now", "own", "unchanged", "dear", "fault")
"""Words of something that is there already, and is not being picked."""


def thing_role(message: LabelledMessage, span: Span) -> str:
    role, act = message.role(span), message.act(span)
    if (span.type in THINGS or span.type == "flag") and _is_called_off_next(message, span):
        role = "drop" if span.type == "flag" else "remove"
    if span.type == "item" and span.category != LINE and _is_left_for_now(message, span):
        return "remove"
    if span.type == "flag" and role == "drop" and not _is_refused(message, span):
        return "no"
    if (span.type, role) == ("line", "own") and message.said_before(span)[-2:] == ["only", "swap"]:
        return "no"  # 只换宽带 takes our line.
    if (span.type, role, act) == ("product", "count", "compare"):
        return "choose"
    if span.type not in THINGS:
        return "want" if (span.type, role) == ("flag", "add") else role
    if (
        (role, span.type) == ("now", "product")
        and "swap" in message.said_before(span)
        and not message.clause(span).has("now")
    ):
        return "choose"
    if role in ("no", "now") and _is_had_from_us(message, span):
        return "choose"
    if act in (*CONCESSIONS, "up", "down") and role in ("no", "want") and message.in_a_sale:
        return "target"
    if role in ("no", "target") and (edit := _overlooked_edit(message, span)):
        role = edit
    if (
        span.type == "item"
        and span.category != LINE
        and message.words["just_done"].match(message.parse.text, span.end)
    ):
        return "own"
    before = {*message.said_before(span)}
    if (role, span.type) == ("choose", "item") and "more" in before and before & {"<product>", "<speed>"}:
        role = "add"
    if role == "add" and _replaces_the_line(message, span):
        role = "choose"
    return role if span.intent is None else cue_role(message, span, role)


def is_second_line(message: LabelledMessage, span: Span) -> bool:
    """50M专线 is a product, and no need, where it is a backup or another line is chosen beside it."""
    if span.type != "line" or not (span.name and span.name.specific and message.lines):
        return False
    if message.only_talks(span.clause) or message.clause(span).has(*DENYING, "now"):
        return False
    others = (each.name for each in message.having("choose") if each.type == "product" and each.name)
    return message.act(span) == "backup" or any(name.products[0].category == LINE for name in others)


def _is_had_from_us(message: LabelledMessage, span: Span) -> bool:
    """A line of ours that the customer has, and keeps, is what an add-on goes on: 办的咱们商铺宽带300M."""
    if span.type != "product" or not span.name or span.name.products[0].category != LINE:
        return False
    lead = message.words["ours_already"].search(message.parse.text, message.clause(span).start, span.start)
    is_changed = any(each.has("swap", "<speed>") for each in message.parse.clauses)
    is_theirs = any(each.has(CARRIER, "others") for each in message.parse.clauses)
    is_ours = bool(lead) or (message.role(span) == "now" and span.name.exact and not is_theirs)
    is_alone = sum(each.type == "product" for each in message.having("choose")) == 0
    return is_ours and is_alone and not (is_changed or message.clause(span).has(*DENYING))


def _overlooked_edit(message: LabelledMessage, span: Span) -> str | None:
    """In a decision that denies nothing, a product is picked, and a counted or joined item is added."""
    clause, act = message.clause(span), message.act(span)
    if act == "drop" and span.type == "item" and span.category != LINE and clause.has("unwanted", "cancel"):
        return "remove"
    if act not in ("need", "choose", "add", "terms", "share") or clause.has(*DENYING, *_STANDING):
        return None
    if span.type == "product":
        is_news = span.name and all(line.product != span.name.products[0].name for line in message.lines)
        return ("add" if act == "add" else "choose") if is_news and message.role(span) == "no" else None
    if span.type != "item" or span.category == LINE or act == "share":
        return None
    is_counted = any(each.type == "count" and 0 <= span.start - each.end <= 2 for each in clause.spans)
    return "add" if message.said_before(span)[-1:] == ["more"] or (is_counted and act != "need") else None


def _replaces_the_line(message: LabelledMessage, span: Span) -> bool:
    """In 企业宽带500M加两个AP only the APs are added. A second line is asked for in so many words."""
    is_a_line = span.name and span.name.specific and span.name.products[0].category == LINE
    clause = message.clause(span)
    if not is_a_line or any(message.clauses("backup")) or clause.has("backup", "apart", "also"):
        return False
    return "more" not in message.said_before(span) and not message.words["further"].search(
        clause.text, 0, span.start - clause.start
    )


def _is_left_for_now(message: LabelledMessage, span: Span) -> bool:
    """The AP of 不要AP, whatever else is kept, and of 先只装宽带，AP以后再加."""
    if all(line.category != span.category for line in message.lines):
        return False
    if message.role(span) == "own" and message.said_before(span)[-1:] == ["unwanted"]:
        return True
    is_put_off = message.act(span) == "later" and not message.clause(span).has("<count>")
    return is_put_off and any(clause.has("only") for _, clause in message.clauses("choose", "need"))


def _is_refused(message: LabelledMessage, span: Span) -> bool:
    about = message.around(span.clause, after=1)
    return message.act(span) in ("drop", "remove") or any(
        each.has(*DENYING, "correct", "less") for each in about
    )


def _is_called_off_next(message: LabelledMessage, span: Span) -> bool:
    """Whether the next clause is a bare 不要了, which means the last thing named."""
    clause, later = message.clause(span), message.parse.clauses[span.clause + 1 : span.clause + 2]
    if not later or later[0].spans or span != clause.spans[-1] or message.supposes(span.clause + 1):
        return False
    is_short = len(later[0].tokens) <= 4 and later[0].has("unwanted") and span.type == "flag"
    return is_short or (message.in_a_sale and message.labels.acts[span.clause + 1] in ("drop", "remove"))
