"""What a message does, as read by rules, a classifier and the model."""

from marketing_assistant.understanding.reading import Reading
from marketing_assistant.understanding.understander import Understander

__all__ = ["Reading", "Understander"]
