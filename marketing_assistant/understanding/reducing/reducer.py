"""All the commands of one labelled message, in the order in which they are applied."""

from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    ClarifyNeed,
    Command,
    Concession,
    DealCommand,
    DeclineQuestion,
    GoOffTopic,
    MakeSmallTalk,
    RaiseNeed,
    RememberFact,
    RequestApproval,
    SayNo,
    SayYes,
)
from marketing_assistant.understanding.labels import CHANGES
from marketing_assistant.understanding.reducing import set_phrases
from marketing_assistant.understanding.reducing.facts import facts
from marketing_assistant.understanding.reducing.fitting.reconciling import reconciled
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.plan.concessions import concessions
from marketing_assistant.understanding.reducing.plan.hardware import with_hardware
from marketing_assistant.understanding.reducing.plan.lines import line_changes
from marketing_assistant.understanding.reducing.plan.periods import divided_periods, out_of_step
from marketing_assistant.understanding.reducing.plan.requirements import required
from marketing_assistant.understanding.reducing.plan.spelling_out import spelled_out
from marketing_assistant.understanding.reducing.plan.terms import terms
from marketing_assistant.understanding.reducing.questions import questions
from marketing_assistant.understanding.reducing.slots.needs import needs
from marketing_assistant.understanding.reducing.slots.worded import answers
from marketing_assistant.understanding.reducing.unread import unread


def commands_of(message: LabelledMessage) -> list[Command]:
    if whole := set_phrases.whole_message(message):
        return whole
    closing: list[Command] = [
        each for each in (set_phrases.goodbye(message), *set_phrases.flows(message)) if each
    ]
    if _is_off_topic(message):
        return closing or [GoOffTopic(words=message.typed)]
    links, message = _without_site_links(reconciled(message))
    divided, message = divided_periods(message)
    whole_plan = message
    spelled, message = spelled_out(message)
    changes = with_hardware(message, [*needs(message), *line_changes(message), *spelled, *divided])
    changes += [*out_of_step(message, changes), *terms(message)]
    changes += [*required(message, changes), *concessions(whole_plan)]
    if closing:
        kept = [fact for fact in facts(message) if fact.kind in ("customer", "contact", "next_step")]
        decided = (each for each in changes if isinstance(each, RaiseNeed | DealCommand))
        return [*(each for each in decided if not isinstance(each, Concession)), *kept, *closing]
    quotes = any(isinstance(each, RaiseNeed | DealCommand) for each in changes)
    found = [*changes, *_stances(message, changes), *links, *facts(message), *questions(message, quotes)]
    found += unread(message, changes, found) if not set_phrases.verdict(message) else []
    stands_alone = ("site_link", "next_step")
    if any(
        not isinstance(each, RememberFact) or message.in_a_sale or each.kind in stands_alone for each in found
    ):
        return found
    return [*found, *_unplaced(message, bool(found))]


def _is_off_topic(message: LabelledMessage) -> bool:
    """By the scorer, or a consumer matter with no need of ours beside it."""
    consumer = {
        n for n, clause in enumerate(message.parse.clauses) if message.words["not_for_us"].search(clause.text)
    }
    ours = [s for s in message.having("want", "set", "now", "add", "part") if s.clause not in consumer]
    if message.labels.subject == "other":
        is_answer = any(answers(message)) or any(s.clause for s in ours if message.in_a_sale and s.slots)
        return not is_answer and not set_phrases.verdict(message)
    if not consumer:
        return False
    if message.in_a_sale:
        is_answer = any(span.slots or span.quantity for span in ours if message.act(span) == "need")
        return _is_personal(message, consumer) and not (is_answer or any(span.intent for span in ours))
    is_a_business = any(clause.has("they", "trade") for clause in message.parse.clauses)
    is_a_lead = message.labels.subject in message.scenarios and message.words["a_business"].search(
        message.parse.text
    )
    tells_of_a_visit = any(message.clauses("trade")) and len(message.parse.clauses) > 2
    is_wanted = any(span.type == "use" or (span.intent and is_a_business) for span in ours)
    return not (is_a_lead or tells_of_a_visit or is_wanted)


def _is_personal(message: LabelledMessage, clauses: set[int]) -> bool:
    """Customers compare us with their home line and their SIM cards, which is no change of subject."""
    asked = any(message.labels.acts[number] == "off_topic" for number in clauses)
    is_reported = any(clause.has("they", "free") or "送" in clause.text for clause in message.parse.clauses)
    return not is_reported and (asked or bool(message.words["own_phone"].search(message.parse.text)))


def _without_site_links(message: LabelledMessage) -> tuple[list[Command], LabelledMessage]:
    """Linking sites is no internet line, so the line and the figures that go with it are not a need."""
    clauses, pattern = message.parse.clauses, message.words["site_link"]
    number = next(
        (n for n, c in enumerate(clauses) if pattern.search(c.text) and not c.has("unwanted", "fault")), None
    )
    if number is None:
        return [], message
    near = {
        n
        for n, clause in enumerate(clauses)
        if clause.sentence == clauses[number].sentence
        and not (message.in_a_sale or clause.has("also") or "上网" in clause.text)
        and not any(span.type == "use" and message.role(span) == "want" for span in clause.spans)
    } | {number}
    return [RememberFact(kind="site_link", words=message.said(number))], message.without(near)


def _stances(message: LabelledMessage, changes: list[Command]) -> list[Command]:
    """Agreeing to the quote, asking for approval, declining a question, and a yes or a no."""
    found: list[Command] = []
    first = message.parse.clauses[0]
    if message.state.held and message.words["agree"].fullmatch(message.words["padding"].sub("", first.text)):
        found.append(SayYes(words=message.said(0)))
    acts = {act: message.said(number) for number, act in enumerate(message.labels.acts)}
    open_matter = "request" in (
        mood for mood, act in zip(message.labels.moods, message.labels.acts, strict=True) if act in CHANGES
    )
    if "accept" in acts and message.lines and not open_matter and not set_phrases.verdict(message):
        found.append(AcceptQuote(words=acts["accept"]))
    if "approval" in acts and message.lines:
        found.append(RequestApproval(reason=message.typed, words=acts["approval"]))
    if "decline" in acts and (message.situation.pending or message.state.flow):
        found.append(DeclineQuestion(words=acts["decline"]))
    if found or changes or not message.in_a_sale:
        return found
    if answer := set_phrases.verdict(message):
        declines = message.situation.pending and isinstance(answer, SayNo)
        return [
            DeclineQuestion(words=answer.words) if declines else MakeSmallTalk(kind="ok", words=answer.words)
        ]
    if acts.keys() <= {"remark", "refusal", "filler", "decline", "chat", "off_topic", "vague", "accept"}:
        is_news = not acts.keys().isdisjoint(("remark", "refusal"))
        return [
            RememberFact(kind="other", words=message.typed)
            if is_news
            else MakeSmallTalk(kind="ok", words=message.typed)
        ]
    return []


def _unplaced(message: LabelledMessage, has_facts: bool) -> list[Command]:
    """A message in which nothing asks for anything."""
    acts = set(message.labels.acts)
    if message.in_a_sale:
        return [MakeSmallTalk(kind="ok", words=message.typed)]
    if (
        message.labels.subject != "vague"
        and not has_facts
        and (
            acts <= {"chat", "filler", "accept", "decline", "remark", "objection"}
            or set_phrases.verdict(message)
        )
    ):
        return [MakeSmallTalk(kind="ok", words=message.typed)]
    if acts <= {"off_topic", "filler"}:
        return [GoOffTopic(words=message.typed)]
    has_speed = any(span.type == "speed" for span in message.spans)
    lines = tuple(intent for intent, each in message.words.scenarios.items() if each.line and has_speed)
    return [ClarifyNeed(candidates=lines, words=message.typed)]
