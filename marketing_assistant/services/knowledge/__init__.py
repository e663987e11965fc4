"""Changing what the assistant quotes and answers from."""

from marketing_assistant.services.knowledge.comparison import Diff, Difference
from marketing_assistant.services.knowledge.edits import Edit
from marketing_assistant.services.knowledge.publishing import Publication
from marketing_assistant.services.knowledge.samples import faq_template, load_samples
from marketing_assistant.services.knowledge.service import KnowledgeService
from marketing_assistant.store.knowledge import UNDO_STEPS, Revision, Source

__all__ = [
    "UNDO_STEPS",
    "Diff",
    "Difference",
    "Edit",
    "KnowledgeService",
    "Publication",
    "Revision",
    "Source",
    "faq_template",
    "load_samples",
]
