"""General sales know-how, as loaded from `knowledge_base/playbook/`. It holds no price or policy."""

import re
from typing import Literal, Self

from marketing_assistant.frozen import Frozen
from marketing_assistant.text.normalise import folded


class Case(Frozen):
    """Other words for an entry, which stand in for all of its own where they apply."""

    when: re.Pattern[str] = re.compile("")
    """Searched for in the message, in lower case."""
    scenarios: tuple[str, ...] = ()
    reply: str
    reply_with_quote: str = ""
    backed_by: str = ""
    advice: str = ""
    """Left out, the entry's advice stays."""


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
    backed_by: str = ""
    """A question on policy. The FAQ's answer to it, if any, replaces the reply's last sentence."""
    advice: str = ""
    """For the salesperson alone."""
    default: bool = False
    """It answers a complaint, a rival's offer or an objection to the price that no closer entry answers.

    A default draft is what a recap gives as its scenario's benefits.
    """
    only_with: tuple[str, ...] = ()
    """For a reply that would do harm out of place: the message must have one of these words."""
    cases: tuple[Case, ...] = ()

    def fits(self, message: str) -> bool:
        return not self.only_with or any(word in folded(message) for word in self.only_with)

    def tailored(self, message: str, scenario: str | None) -> Self:
        """In the words of its first case that applies, which is then its only one."""
        for case in self.cases:
            if case.when.search(folded(message)) and scenario in (case.scenarios or (scenario,)):
                words = case.model_dump(include={"reply", "reply_with_quote", "backed_by"})
                return self.but(**words, advice=case.advice or self.advice, cases=(case,))
        return self.but(cases=())

    def tailored_to(self, text: str) -> bool:
        """Of a tailored entry: whether words of the text chose its case."""
        return any(case.when.pattern and case.when.search(folded(text)) for case in self.cases)
