"""The outcome of understanding one message."""

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.frozen import Frozen, Language


class Reading(Frozen):
    acts: tuple[Command, ...]
    """What the policy acts on."""
    rules: tuple[Command, ...] = ()
    model: tuple[Command, ...] | None = None
    """None where the model was not asked, or failed."""
    complete: bool = False
    """Whether the rules explain the message completely."""
    language: Language | None = None
    discarded: tuple[str, ...] = ()
    """What the model reported but the message, the scenarios or the catalogue do not bear out."""
    prompt: dict[str, str] = {}
    """Each layer of the prompt, where the model was asked."""
