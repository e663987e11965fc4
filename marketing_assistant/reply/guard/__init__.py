"""Checks each sentence of a model's reply against what code knows."""

from marketing_assistant.reply.guard.check import CheckedSentence, Guard, Violation
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.text.sentences import sentences

__all__ = ["CheckedSentence", "Evidence", "Guard", "Violation", "sentences"]
