"""All the commands of one labelled message, in the order in which they are applied."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    AskQuestion,
    ChooseOption,
    ClarifyNeed,
    Command,
    CompareOptions,
    DealCommand,
    DeclineQuestion,
    GoOffTopic,
    LineCommand,
    MakeSmallTalk,
    RaiseNeed,
    RememberFact,
    ReportUnread,
    RequestApproval,
    SayNo,
    SayYes,
    SetSlot,
)
from marketing_assistant.understanding.labels import CHANGES, NEEDS
from marketing_assistant.understanding.reducing import set_phrases
from marketing_assistant.understanding.reducing.concessions import concessions, terms
from marketing_assistant.understanding.reducing.facts import facts
from marketing_assistant.understanding.reducing.hardware import with_hardware
from marketing_assistant.understanding.reducing.lines import line_changes
from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.reducing.needs import needs
from marketing_assistant.understanding.reducing.questions import questions
from marketing_assistant.understanding.reducing.reconciling import reconciled
from marketing_assistant.understanding.reducing.thing_roles import DENYING
from marketing_assistant.understanding.reducing.worded import answers

_ACTING = ("want", "swap", "more", "less", "pick", "only", "install", "grant", "granted", "correct", "signed")


def commands_of(message: LabelledMessage) -> list[Command]:
    if whole := set_phrases.whole_message(message):
        return whole
    closing: list[Command] = [
        each for each in (set_phrases.goodbye(message), *set_phrases.flows(message)) if each
    ]
    if _is_off_topic(message):
        return closing or [GoOffTopic(words=message.typed)]
    links, message = _without_site_links(reconciled(message))
    changes = with_hardware(message, [*needs(message), *line_changes(message)])
    changes += [*terms(message), *concessions(message)]
    if closing:
        kept = [fact for fact in facts(message) if fact.kind in ("customer", "contact", "next_step")]
        return [*(each for each in changes if isinstance(each, RaiseNeed | SetSlot)), *kept, *closing]
    quotes = any(isinstance(each, RaiseNeed | DealCommand) for each in changes)
    found = [*changes, *_stances(message, changes), *links, *facts(message), *questions(message, quotes)]
    found += _unread(message, changes, found)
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
    tells_of_a_visit = any(message.clauses("trade")) and len(message.parse.clauses) > 2
    if not consumer or tells_of_a_visit or (message.in_a_sale and not _is_personal(message, consumer)):
        return False
    is_a_business = message.in_a_sale or any(clause.has("they", "trade") for clause in message.parse.clauses)
    return not any(span.type == "use" or (span.intent and is_a_business) for span in ours)


def _is_personal(message: LabelledMessage, clauses: set[int]) -> bool:
    """Customers compare us with their home line and their SIM cards, which is no change of subject."""
    asked = any(message.labels.acts[number] == "off_topic" for number in clauses)
    is_reported = any(clause.has("they") for clause in message.parse.clauses)
    return not is_reported and (asked or bool(message.words["own_phone"].search(message.parse.text)))


def _without_site_links(message: LabelledMessage) -> tuple[list[Command], LabelledMessage]:
    """Linking sites is no internet line, so the line and the figures that go with it are not a need."""
    clauses, labels = message.parse.clauses, message.labels
    pattern = message.words["site_link"]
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
    roles = {span.start: "no" if span.clause in near else message.role(span) for span in message.spans}
    acts = tuple("filler" if n in near else act for n, act in enumerate(labels.acts))
    fact = RememberFact(kind="site_link", words=message.said(number))
    return [fact], replace(message, labels=labels._replace(acts=acts, roles=roles, subject="sale"))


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


def _unread(message: LabelledMessage, changes: list[Command], found: list[Command]) -> list[Command]:
    """A change that came to no command is owned up to, and a request that came to none is a question."""
    news = [c for c in changes if not (isinstance(c, RaiseNeed) and c.intent in message.state.needs)]
    if not message.in_a_sale or set_phrases.verdict(message):
        return []
    if news:
        return [ReportUnread(words=message.said(number)) for number in islice(_lost_picks(message, news), 1)]
    missed = [number for number, _ in message.clauses(*CHANGES) if _is_missed(message, number, bool(found))]
    if not missed:
        return [] if found else [RememberFact(kind="other", words=message.typed)]
    if all(map(message.supposes, missed)):
        asked = any(isinstance(each, AskQuestion) for each in found)
        return [] if asked else [AskQuestion(topic="knowledge", words=message.typed)]
    clauses = message.parse.clauses
    return [ReportUnread(words=message.parse.typed(clauses[missed[0]], clauses[missed[-1]]))]


def _lost_picks(message: LabelledMessage, news: list[Command]) -> Iterator[int]:
    """The clauses that pick a product which the quote lacks, where the message changed something else."""
    if any(isinstance(each, LineCommand | CompareOptions | ChooseOption | SetSlot) for each in news):
        return
    names = {line.product for line in message.lines}
    for number, clause in message.clauses("choose", "add", "terms"):
        picked = [span.name for span in clause.spans if span.name and span.name.specific]
        is_new = any(names.isdisjoint(product.name for product in name.products) for name in picked)
        if is_new and not message.supposes(number) and not clause.has(*DENYING, "now"):
            yield number


def _is_missed(message: LabelledMessage, number: int, has_other_matter: bool) -> bool:
    """Beside a question or a request, a clause with nothing to act on is taken to be part of the story."""
    act, spans = message.labels.acts[number], message.parse.clauses[number].spans
    figures = [span for span in spans if span.quantity and (span.quantity.value != 1 or span.type != "count")]
    if has_other_matter and act in ("need", "terms") and not message.parse.clauses[number].has(*_ACTING):
        return False
    if any(message.role(span) not in ("no", "term", "used", "now") for span in figures):
        return True
    if act in ("own", "list_price") or (has_other_matter and (act in NEEDS or not spans)):
        return False
    return act not in NEEDS or bool(figures)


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
