"""Finding products, FAQ entries, documents and playbook entries."""

from marketing_assistant.retrieval.faq import Answer
from marketing_assistant.retrieval.knowledge_base import KnowledgeBase

__all__ = ["Answer", "KnowledgeBase"]
