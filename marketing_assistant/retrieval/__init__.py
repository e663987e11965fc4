"""The team's products, FAQ and documents: import, storage and retrieval."""

from marketing_assistant.retrieval.faq import Answer
from marketing_assistant.retrieval.knowledge_base import KnowledgeBase
from marketing_assistant.retrieval.published import Diff, ProductChange

__all__ = ["Answer", "Diff", "KnowledgeBase", "ProductChange"]
