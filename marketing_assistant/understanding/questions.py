"""Requests about the quote, and questions about our service."""

from collections.abc import Sequence

from marketing_assistant.dialogue.commands import AskQuestion, Topic
from marketing_assistant.understanding.mentions import Mention, asked_about
from marketing_assistant.understanding.message import REACH, Clause
from marketing_assistant.understanding.scene import ParseContext

_PRICE_TOPICS: tuple[Topic, ...] = ("cheaper", "upgrade", "too_dear", "quote")


def questions(scene: ParseContext, named: Sequence[Mention], has_need: bool) -> list[AskQuestion]:
    """One question a topic, with the clauses that ask it. In a pasted chat only the last is still open."""
    message = scene.message
    about = asked_about(named)
    topics: dict[Topic, list[str]] = {}
    for clause in message.clauses[-1:] if message.is_log else message.clauses:
        if topic := _topic(scene, clause, about, has_need):
            scene.explain(clause.start, clause.end)
            topics.setdefault(topic, []).append(message.quote(clause.start, clause.end))
    return [AskQuestion(topic=topic, intent=about, words=" ".join(said)) for topic, said in topics.items()]


def _topic(scene: ParseContext, clause: Clause, about: str | None, has_need: bool) -> Topic | None:
    words = scene.words
    topic = next((name for name in _PRICE_TOPICS if getattr(words, f"ask_{name}").within(clause.text)), None)
    if topic == "too_dear":
        return None if has_need and words.about_theirs.within(clause.text + scene.text[:REACH]) else topic
    if not has_need and words.off_topic.within(clause.text) and (topic or not scene.focus):
        return None
    if scene.enquires(clause) or words.objection.within(clause.text):
        return "knowledge"
    if topic == "quote" and not has_need:
        return _price_topic(scene, clause, about)
    is_open = has_need and ((about and scene.wonders(clause)) or _is_open_question(scene, clause))
    return topic or ("knowledge" if is_open else None)


def _price_topic(scene: ParseContext, clause: Clause, about: str | None) -> Topic | None:
    """A price question is about the quote unless it names something else."""
    words = scene.words
    if about and about not in scene.raised:
        return "product"
    rest = words.ask_quote.removed(scene.unread(clause.start, clause.end))
    return "quote" if words.strangeness(rest) <= 3 or (scene.focus and not scene.asks(clause)) else None


def _is_open_question(scene: ParseContext, clause: Clause) -> bool:
    """Whether a clause beside a need asks more than "can you do it?"."""
    words, unread = scene.words, scene.unread(clause.start, clause.end)
    if (
        not scene.asks(clause)
        or unread != scene.text[clause.start : clause.end]
        or scene.supposes(clause.start)
    ):
        return False
    return words.strangeness(words.question.removed(unread)) > 1
