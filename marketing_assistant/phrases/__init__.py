"""Needs, quotes and commands in words. Replies, cards, summaries and documents all say them this way."""

from marketing_assistant.phrases.changes import alternative_text, change_texts, command_text, refusal_text
from marketing_assistant.phrases.words import Phrases

__all__ = ["Phrases", "alternative_text", "change_texts", "command_text", "refusal_text"]
