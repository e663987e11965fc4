"""Sending messages, running turns and storing them."""

from marketing_assistant.store.conversations import Conversation, Heading, QuoteVersion
from marketing_assistant.store.database import DatabaseDown

__all__ = ["Conversation", "DatabaseDown", "Heading", "QuoteVersion"]
