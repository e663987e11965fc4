"""The team's products, FAQ and documents: import, storage and retrieval."""

from marketing_assistant.knowledge.answers import Answer
from marketing_assistant.knowledge.base import KnowledgeBase
from marketing_assistant.knowledge.stock import Diff, ProductChange

__all__ = ["Answer", "Diff", "KnowledgeBase", "ProductChange"]
