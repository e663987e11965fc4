"""The act of a clause, in the light of its words, its neighbours and the deal."""

from marketing_assistant.understanding.labels import CHANGES, CONCESSIONS, HELP, REWRITES
from marketing_assistant.understanding.reducing.fitting.count_roles import is_fewer_sites
from marketing_assistant.understanding.reducing.fitting.figure_roles import gives_the_period
from marketing_assistant.understanding.reducing.fitting.moods import is_a_term, is_asked_which
from marketing_assistant.understanding.reducing.fitting.overlooked import is_labelled
from marketing_assistant.understanding.reducing.message import CARRIER, DENYING, LabelledMessage, any_has
from marketing_assistant.understanding.reducing.plan.products import THINGS, is_list_price
from marketing_assistant.understanding.spans.span import Clause

_SIGNS = {
    "split": ("apart", "<count>"),
    "share": ("together", "<count>"),
    "backup": ("backup", "<count>"),
    "undo": ("undo",),
    "recommend": ("recommend",),
    "up": ("step", "swap", "<ordinal>"),
    "down": ("step", "swap", "<ordinal>", "cheaper"),
    "compare": ("compare", "or", "step", "<speed>", "<product>", "<item>", "<line>", "<duration>"),
}
"""In a long message these acts need one of their words, since some clause of a story looks like any act."""
_LONGEST_SHORT = 2
_BETWEEN_US = ("we", "you", "can", "demands", "want", "now", "pays", "pick", "granted", "limit")
"""Words of this sale, which a report of someone else's offer lacks."""
_HAGGLING = ("we", "can", "whether", "demands", "granted", "cheaper", "dear", "<item>", "<line>", "<product>")
_SIZES_AND_THINGS = ("<speed>", "<product>", "<item>", "<line>")
_SIZES = ("speed", "duration", "product")


def clause_act(message: LabelledMessage, number: int) -> str:
    """The scorer's act, unless the clause lacks what that act needs or plainly has another."""
    act, clause = message.labels.acts[number], message.parse.clauses[number]
    if [token for _, token in clause.tokens] == ["0"]:
        return "filler"  # The number of a list's item.
    is_idle_talk = act in ("remark", "complaint", "off_topic", "chat", "filler")
    if any(is_fewer_sites(message, s) or (is_idle_talk and is_labelled(message, s)) for s in clause.spans):
        return "need"
    if gives_the_period(message, clause):
        return "need"
    if act not in ("need", "choose", "price", "off") and _is_a_bare_answer(message, clause):
        return "need"
    is_idle = act in ("need", "remark", "filler") and all(message.role(span) == "no" for span in clause.spans)
    if is_idle and (clause.inquires or clause.has("when")) and message.in_a_sale and not message.parse.is_log:
        return "product" if clause.has("enough_q") else "question"
    if message.words["asks_for_text"].search(clause.text) and not any(message.clauses(*HELP, *REWRITES)):
        return "draft" if message.in_a_sale else act
    if message.in_a_sale and act in ("need", *CONCESSIONS) and _is_a_rivals(message, number):
        return "rival"
    if (
        act in ("need", "choose", "add", "compare", "terms")
        and message.in_a_sale
        and _weighs(message, number)
    ):
        return "product"
    return _change(message, number) if act in CHANGES else _talk(message, number)


def _is_a_bare_answer(message: LabelledMessage, clause: Clause) -> bool:
    """One figure and nothing else, such as 8个月 to an open question, or 翻倍."""
    if clause.asks or not message.stands_alone(clause):
        return False
    is_asked = bool(message.situation.pending) or message.parse.is_log
    return clause.has("<factor>") or (is_asked and clause.has("<duration>", "<count>"))


def _change(message: LabelledMessage, number: int) -> str:
    acts, clauses = message.labels.acts, message.parse.clauses
    act, clause = acts[number], clauses[number]
    if act in _SIGNS and len(clauses) > _LONGEST_SHORT and not clause.has(*_SIGNS[act]):
        return "remark"
    is_a_step = act in ("up", "down") or (act in ("undo", "recommend") and "一档" in clause.text)
    if is_a_step and (step := message.words["a_step"].search(clause.text)):
        return "up" if step["up"] else "down"
    if act == "terms" and "多少" in clause.text and sum(map(is_a_term, clause.spans)) != 1:
        return "quote"
    if (
        act in ("split", "share")
        and len({*message.state.needs, *(s.intent for s in message.having("want"))}) < 2
    ):
        return "question" if clause.may_ask else "remark"
    if act == "compare" and any(map(is_a_term, clause.spans)) and not clause.has(*_SIZES_AND_THINGS):
        return "quote"
    if act == "price" and _is_a_value(message, clause):
        return "need"
    is_one_line = message.words["one_line"].search(clause.text) and not clause.has("apart", "<per>", *DENYING)
    if act == "split" and is_one_line and sum(span.type == "use" for span in clause.spans) != 1:
        return "share"
    if act in ("need", "terms") and _sets_a_price(message, number):
        return "price"
    others = [each for each in acts if each != act and each in (*CHANGES, "refusal")]
    return "filler" if act in ("undo", "recommend") and others and not clause.has(act) else act


def _talk(message: LabelledMessage, number: int) -> str:
    clauses = message.parse.clauses
    act, clause = message.labels.acts[number], clauses[number]
    is_long = len(clauses) > _LONGEST_SHORT
    if act == "remark" and [name for _, name in clause.classes][-3:] == ["install", "<count>", "<item>"]:
        return "remark" if clause.has(*DENYING, "now", "own") else "add"
    is_to_be_quoted = clause.has("<product>") and message.words["quoting_for"].search(clause.text)
    if (act == "product" and _decides(message, clause)) or (
        is_to_be_quoted and not clause.has("and", "compare")
    ):
        return "choose"
    if act in ("quote", "product") and "底价" in clause.text and not any_has(clauses, "you", "they", "says"):
        return "floor"
    if act == "question" and clause.has("differ") and message.state.discussed[1:]:
        return act if any(span.type in THINGS for span in clause.spans) else "product"
    if act == "question" and is_long and not any(each.may_ask for each in message.sentence(number)):
        return "remark"
    if (
        act == "approval"
        and clause.has("write")
        and not (message.quote and message.quote.approval == "needed")
    ):
        return "draft"
    if act == "accept" and not _accepts(message, number):
        return "remark"
    if act == "rival" and not _names_a_rival(message):
        return "need" if len(clause.tokens) == 1 and clause.has("<speed>") else "objection"
    return "remark" if act in REWRITES and is_long else act


def _is_a_value(message: LabelledMessage, clause: Clause) -> bool:
    """Whether a sum is called a budget, or answers an open question with no word of haggling."""
    if clause.has("grant"):
        return False
    is_plain = all(message.is_plain(number, spare=3) for number in range(len(message.parse.clauses)))
    haggles = any_has(message.parse.clauses, *_HAGGLING) or any(each.asks for each in message.parse.clauses)
    is_an_answer = bool(message.situation.pending) and is_plain and not haggles
    return is_an_answer or bool(message.words["a_budget"].search(clause.text))


def _sets_a_price(message: LabelledMessage, number: int) -> bool:
    """A sum that was just granted, or that is given to a line: 答应他了，1500, and 这条按155."""
    clause = message.parse.clauses[number]
    sums = [span for span in clause.spans if span.type in ("number", "money")]
    if not (message.lines and sums) or clause.has("limit", "now", "<noun:money>"):
        return False
    if any(each.has("granted") for each in message.around(number, before=1)):
        return message.role(sums[-1]) == "price"
    before = message.said_before(sums[-1])
    is_on_a_line = any(name in before for name in _SIZES_AND_THINGS)
    is_no_speed = "<speed>" in before or "<product>" in before or message.role(sums[-1]) == "price"
    return is_on_a_line and is_no_speed and before[-1] == "grant"


def _decides(message: LabelledMessage, clause: Clause) -> bool:
    """Whether a product is taken or signed for, in a message that asks nothing and names no price."""
    clauses = message.parse.clauses
    if any(each.may_ask for each in clauses) or any_has(
        clauses, "<money>", "<number>", "price", "differ", "if", "or"
    ):
        return False
    is_taken = clause.has("pick", "granted", "signed") or clause.text.startswith(("按", "先按"))
    is_taken = is_taken or (clause.has("<count>") and any(message.clauses("choose")))
    return is_taken and clause.has("<speed>", "<product>") and not clause.has(*DENYING, "now")


def _accepts(message: LabelledMessage, number: int) -> bool:
    """Whether it has a word of agreement, which depends on no demand: 送个摄像头，今天就签."""
    clause = message.parse.clauses[number]
    is_led_by_a_demand = number and message.labels.acts[number - 1] in ("rival", "objection", "question")
    if any(message.words[name].search(clause.text) for name in ("undecided", "on_condition")):
        return False
    if clause.has("demands") and (is_led_by_a_demand or len(clause.tokens) > 8):
        return False
    return len(message.parse.clauses) == 1 or bool(message.words["accepting"].search(clause.text))


def _names_a_rival(message: LabelledMessage) -> bool:
    return any_has(message.parse.clauses, "others", "cheaper", CARRIER) and not message.having("prefer")


def _is_a_rivals(message: LabelledMessage, number: int) -> bool:
    """Whether its figures are another supplier's: by the words before them, or by the clause before."""
    clause = message.parse.clauses[number]
    figure = next((span for span in clause.spans if span.type in ("money", "number", "speed")), None)
    if figure is None:
        return False
    before, text = message.said_before(figure), message.parse.text[clause.start : figure.start]
    if clause.has(*_BETWEEN_US):
        return False
    if ("others" in before or CARRIER in before) and message.words["offering"].search(text):
        return True
    goes_on = number and message.labels.acts[number - 1] == "rival" and not clause.has("grant", "they")
    is_an_offer = message.labels.acts[number] == "need" and clause.has("<money>", "<number>", "free")
    is_an_offer = is_an_offer and not clause.has("<noun:money:now>")
    return bool(goes_on and is_an_offer and message.around(number, before=1)[0].sentence == clause.sentence)


def _is_torn(message: LabelledMessage) -> bool:
    """Whether several of one kind are named and then weighed: 儿子要50兆，他爹要30兆，听谁的."""
    clauses = message.parse.clauses
    sizes = [x for x in message.having("choose") if x.type in ("speed", "product") or x.text.endswith("天")]
    kinds = {each.name.products[0].category for each in message.having("choose") if each.name}
    if len({each.text for each in sizes}) < 2 or len(kinds) > 1 or message.having("count"):
        return False
    is_settled = any_has(clauses, "granted", "swap") or any(message.clauses("accept"))
    return not is_settled and any(message.words["torn"].search(x.text) for x in clauses[sizes[-1].clause :])


def _weighs(message: LabelledMessage, number: int) -> bool:
    """Whether products or sizes are only asked about: 20M还是50M, 300M够不够, or A和B，哪个好."""
    clauses, acts = message.parse.clauses, message.labels.acts
    clause, later = clauses[number], clauses[number + 1 : number + 2]
    if not any(span.type in (*_SIZES, "item") for span in clause.spans):
        return False
    if acts[number] == "choose" and _is_torn(message):
        return True
    if any(is_list_price(message, span) for span in clause.spans) and acts[number] != "compare":
        return not clause.has("pick", "granted")
    if is_asked_which(message, number):
        return acts[number] != "compare" or not clause.has("compare", "<per>")
    is_listed = later and len(clause.tokens) == 1 and later[0].tokens[0][1] == clause.tokens[0][1]
    if is_listed and acts[number] != "compare" and clause.tokens[0][1] in ("<speed>", "<duration>"):
        return acts[number + 1] in ("quote", "product") or _weighs(message, number + 1)
    if acts[number] == "compare":
        return not message.words["side_by_side"].search(message.parse.text)
    if not clause.has("<speed>", "<product>") or message.having("want", clause=number):
        return False
    follows_a_question = number > 0 and clauses[number - 1].has("enough_q") and clause.text.startswith("还是")
    return bool(message.words["either"].search(clause.text)) or clause.has("enough_q") or follows_a_question
