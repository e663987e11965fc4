"""The outcome of understanding one message."""

from pydantic import AliasChoices, Field

from marketing_assistant.dialogue.commands import Command
from marketing_assistant.frozen import Frozen, Language


class Reading(Frozen):
    commands: tuple[Command, ...] = Field(validation_alias=AliasChoices("commands", "acts"))
    """What the policy acts on."""
    local: tuple[Command, ...] = Field(default=(), validation_alias=AliasChoices("local", "rules"))
    model: tuple[Command, ...] | None = None
    """None where the model was not asked, or failed."""
    sure: bool = Field(default=False, validation_alias=AliasChoices("sure", "complete"))
    """Whether the local reader read the whole message and is sure of it."""
    guessed: bool = False
    """Whether another reading had a fair chance, so that a big jump in the quote waits for a yes."""
    doubt: float = 0
    """The highest chance so far that the local reader misread a message."""
    misfit: bool = False
    """Whether the local reader thinks that the quote, after this message, is not the one being talked of."""
    alternatives: tuple[tuple[Command, ...], ...] = ()
    """The best readings of words that were not understood, to offer as buttons."""
    language: Language | None = None
    discarded: tuple[str, ...] = ()
    """What the model reported but the message, the scenarios or the catalogue do not bear out."""
    prompt: dict[str, str] = {}
    """Each layer of the prompt, where the model was asked."""
    look_up: tuple[str, ...] = ()
    """The products and the questions that the model wants looked up before it writes."""
