"""A slot's question, and how to tell that a model's sentence asks it."""

import re
from collections.abc import Sequence

from marketing_assistant.reply.facts import Facts
from marketing_assistant.text.normalise import HAN, folded

_SAME_QUESTION = 0.5
"""The share of a question's word pairs that a sentence must have, to be asking the same."""
_QUESTION_WORDS = re.compile("多[少大久长]|哪|还是|什么|how|which|what| or ")


def questions(facts: Facts, slots: Sequence[str]) -> dict[str, str]:
    """The scenario's own wording of each slot's question."""
    scenarios, focus = facts.pricer.scenarios, facts.state.focus
    asked = ((slot, scenarios.question(focus, slot)) for slot in slots if focus)
    return {slot: question[facts.state.language] for slot, question in asked if question}


def asks(sentence: str, question: str) -> bool:
    """Whether a sentence asks much the same as a slot's question."""
    plain, wanted = folded(sentence), _pairs(question)
    own_words, same_words = _question_words(folded(question)), _question_words(plain)
    if "?" not in plain or not wanted or (own_words and own_words.isdisjoint(same_words)):
        return False
    return len(wanted & _pairs(plain)) >= _SAME_QUESTION * len(wanted)


def _question_words(text: str) -> set[str]:
    return set(_QUESTION_WORDS.findall(text.replace("几", "多少")))


def _pairs(text: str) -> set[str]:
    plain = re.sub("您|请问|现在|平时|大概|一共|希望|需要|[的是有要]", " ", folded(text))
    return {*re.findall(f"(?=([{HAN}]{{2}}))", plain), *re.findall(r"[a-z0-9]{4,}|\dk|ip", plain)}
