"""General sales know-how, as loaded from `knowledge_base/playbook/`. It holds no price or policy."""

from typing import Literal

from marketing_assistant.frozen import Frozen
from marketing_assistant.text.normalise import folded


class PlaybookEntry(Frozen):
    id: str
    kind: Literal["know_how", "complaint", "objection", "rival", "stall", "policy", "coaching", "draft"]
    scenarios: tuple[str, ...] = ()
    """Empty where it holds for every scenario."""
    asks: tuple[str, ...]
    """Ways in which people say it. The first is the entry's title."""
    reply: str = ""
    reply_with_quote: str = ""
    """Used in place of `reply` where the deal has every `{figure}` that it names."""
    advice: str = ""
    """For the salesperson alone."""
    default: bool = False
    """It answers a complaint, a rival's offer or an objection to the price that no closer entry answers.

    A default draft is what a recap gives as its scenario's benefits.
    """
    only_with: tuple[str, ...] = ()
    """For a reply that would do harm out of place: the message must have one of these words."""

    def fits(self, message: str) -> bool:
        return not self.only_with or any(word in folded(message) for word in self.only_with)
