"""Whether a clause's change is made, only supposed, or the customer's request."""

from marketing_assistant.understanding.labels import NEEDS
from marketing_assistant.understanding.reducing.message import DENYING, LabelledMessage, any_has
from marketing_assistant.understanding.spans.span import Clause, Span

_LONGEST_ORDER = 8


def is_a_term(span: Span) -> bool:
    return span.type == "payment" or (span.type == "duration" and span.text.endswith(("年", "years", "year")))


def only_names_a_rate(message: LabelledMessage, span: Span) -> bool:
    """The second term of 签两年按三年的价, or of 按月交，按年付的单价算, is a price that is asked for."""
    has_another = any(
        is_a_term(each) and each.text != span.text for each in message.spans if each.type == span.type
    )
    return (
        has_another and is_a_term(span) and message.parse.text.startswith(("的价", "的单价", "价"), span.end)
    )


def is_asked_which(message: LabelledMessage, number: int) -> bool:
    clause = message.parse.clauses[number]
    rest = [each for each in message.sentence(number) if each.start > clause.start][:2]
    is_a_list = any(each.has("and", "or") for each in message.around(number, before=1))
    return is_a_list and not clause.has("pick", "granted") and any("哪个" in each.text for each in rest)


def clause_mood(message: LabelledMessage, number: int) -> str:
    """Whatever the scorer thinks, what opens with 如果 is supposed, and a question decides nothing."""
    mood, clause = message.labels.moods[number], message.parse.clauses[number]
    is_a_need = message.labels.acts[number] in NEEDS
    if mood != "real":
        open_words = ("if", "maybe", "later", "only_asking", "demands", "<ordinal>")
        is_open = any(each.may_ask or each.has("differ", *open_words) for each in message.parse.clauses)
        is_an_order = len(message.parse.clauses) == 1 and _is_an_order(clause)
        return "real" if (is_a_need or is_an_order) and not is_open else mood
    if message.only_talks(number):
        return mood
    if message.in_a_sale and (_is_supposed(message, number) or is_asked_which(message, number)):
        return "if"
    if not is_a_need and "多少" in clause.text and not clause.has("pick", "granted"):
        return "if"
    asks_a_rate = any(only_names_a_rate(message, span) and span.type == "duration" for span in clause.spans)
    return "request" if not is_a_need and (clause.inquires or asks_a_rate) else mood


def _is_an_order(clause: Clause) -> bool:
    """A few words with no speaker and no coaxing are her own: 整单打九折, 每月便宜50."""
    is_voiced = clause.has("you", "others", "says", "want", "limit", *DENYING) or clause.text.endswith(
        tuple("吧嘛呗啊呀")
    )
    first = next((name for _, name in clause.classes), "")
    is_hers = "grant" in dict(clause.classes).values() and first != "they"
    return (
        not is_voiced and (is_hers or not clause.has("they", "we")) and len(clause.tokens) <= _LONGEST_ORDER
    )


def _is_undecided(message: LabelledMessage, number: int, rest: list[Clause]) -> bool:
    """It is for some other day, or it picks a product and then asks whether that will do."""
    act, words = message.labels.acts[number], message.words
    about = [each for each in message.sentence(number) if each not in rest][-2:]
    if any_has(about, "granted", "now", "first", "correct") or any(message.clauses("accept")):
        return False
    if any(words["hoped_for"].search(each.text) for each in about):
        return True
    if any_has(rest, "<money>", "<number>", "<discount>", "<fee>", "<payment>", "policy") or about[-1].has(
        "pick", "swap"
    ):
        return False  # The question is about something else.
    return act == "choose" and any(words["second_thoughts"].search(each.text) for each in rest)


def _is_supposed(message: LabelledMessage, number: int) -> bool:
    """By its own words, or by words that lead up to it and a question about the price that follows."""
    clause, supposing = message.parse.clauses[number], message.words["supposing"]
    sentence = message.sentence(number)
    if supposing.search(clause.text):
        return True
    rest = [each for each in sentence if each.start > clause.start]
    if _is_undecided(message, number, rest):
        return True
    is_asked = any(each.has("asks") for each in sentence if each.start <= clause.start)
    if is_asked and message.labels.acts[number] not in NEEDS and any(each.inquires for each in rest):
        return True
    if any_has(sentence, "or") and any_has(rest, "how_much", "differ") and not clause.has("pick", "granted"):
        return True
    leads = [each for each in sentence if each.start < clause.start][-1:]
    is_led = clause.text.endswith("的话") or any(supposing.search(each.text) for each in leads)
    return is_led and any_has(rest, "how_much", "differ")
