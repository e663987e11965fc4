"""The sums that the conversation has already named."""

from decimal import Decimal
from typing import Literal, NamedTuple

from marketing_assistant.reply.guard.cues import ClaimCues
from marketing_assistant.reply.guard.evidence import Evidence
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities
from marketing_assistant.text.sentences import sentences

_MOST_MESSAGES, _MOST_REPLIES, _LEAST_STATED = 100, 10, 20


class StatedSum(NamedTuple):
    value: Decimal
    months: int
    """0 where the user gave no period."""
    role: Literal["fact", "wish", "earlier"]
    """A `wish` is a budget, a price that they ask for or a rival's offer. An `earlier` one is a reply's."""


def stated_sums(evidence: Evidence, cues: ClaimCues) -> list[StatedSum]:
    """The amounts of the latest replies, the customer's fee and budget, and each sum that the user said."""
    found = [
        StatedSum(each.amount, 0, "earlier")
        for reply in evidence.replied[-_MOST_REPLIES:]
        for each in quantities(folded(reply))
        if each.dimension == "money"
    ]
    budgets = [each.value for each in evidence.their_figures(("budget",))]
    found += [StatedSum(each.value, 1, "fact") for each in evidence.their_figures(("current_fee",))]
    found += [StatedSum(each, 1, "wish") for each in budgets]
    for sentence in (each for text in evidence.said[-_MOST_MESSAGES:] for each in sentences([folded(text)])):
        for each in quantities(sentence):
            if each.dimension == "money" or (each.dimension == "number" and each.value >= _LEAST_STATED):
                wished = each.amount in budgets or cues.stance.wishing.search(sentence)
                found.append(StatedSum(each.amount, round(each.months or 0), "wish" if wished else "fact"))
    return list(dict.fromkeys(found))
