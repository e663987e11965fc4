"""Plays commands against a catalogue, with short ways to write them."""

from marketing_assistant.dialogue.commands import RaiseNeed, SetSlot, Target
from marketing_assistant.dialogue.state import Limits, State
from marketing_assistant.quoting.apply import apply_commands

LIVE, OFFICE, CAMERAS, SHOP, LEASED = "live_streaming", "office", "surveillance", "broadband", "leased_line"


def need(intent, site=None, **values):
    given = [SetSlot(intent=intent, slot=slot, value=value, site=site) for slot, value in values.items()]
    return [RaiseNeed(intent=intent, site=site), *given]


def on(category=None, **fields):
    return Target(category=category, **fields)


class Negotiation:
    """Every turn starts from a state that has been stored and loaded."""

    def __init__(self, pricer, *commands):
        self.pricer, self.state = pricer, State()
        self.do(*commands)

    def do(self, *commands, guessed=False):
        flat = [
            each for command in commands for each in (command if isinstance(command, list) else [command])
        ]
        stored = State.model_validate_json(self.state.model_dump_json())
        self.state, self.plan, self.offer = apply_commands(
            self.pricer, stored, flat, Limits(), guessed=guessed
        )
        self.quote = self.offer.quote
        return self

    @property
    def bought(self):
        counts = {}
        for line in self.quote.lines if self.quote else ():
            counts[line.product] = counts.get(line.product, 0) + line.quantity
        return counts

    @property
    def refused(self):
        return [refusal.reason for refusal in self.offer.refusals]
