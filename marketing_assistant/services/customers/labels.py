"""Customers and opportunities in words, as pages and exports both show them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from marketing_assistant.phrases import Phrases
from marketing_assistant.store.customers import Customer, FollowUp, Opportunity
from marketing_assistant.store.lists import VisitRow
from marketing_assistant.visit import Visit, visit_of
from marketing_assistant.wording import entry, say


@dataclass(frozen=True)
class CustomerLabels:
    phrases: Phrases

    def name(self, customer: Customer, opportunities: Iterable[Opportunity | None] = ()) -> str:
        """A customer with no name goes by a contact, or by what they need."""
        hints = (*customer.contacts, *(self.scenarios(each.visit) for each in opportunities if each))
        nameless = (say(self.phrases.language, "customers.nameless"), next(filter(None, hints), ""))
        return customer.name or " · ".join(filter(None, nameless))

    def scenarios(self, visit: Visit | None) -> str:
        return self.phrases.listed(map(self.phrases.scenario, visit.state.needs)) if visit else ""

    def stage(self, opportunity: Opportunity) -> str:
        return say(self.phrases.language, f"customers.stages.{opportunity.stage}")

    def carriers(self) -> dict[str, str]:
        """The choices of the `carrier` slot, with their names."""
        scenarios = self.phrases.scenarios
        slots = (slot for intent in scenarios.by_intent if (slot := scenarios.slots(intent).get("carrier")))
        return {
            key: each.label[self.phrases.language] for slot in slots for key, each in slot.choices.items()
        }

    def carrier(self, customer: Customer) -> str:
        return self.carriers().get(customer.carrier, customer.carrier)

    def day(self, day: date) -> str:
        weekday = entry(self.phrases.language, "customers.weekdays")[day.weekday()]
        return f"{day} {weekday}"

    def follow_up(self, follow_up: FollowUp) -> str:
        return f"{self.day(follow_up.due)} · {follow_up.words}" if follow_up.due else follow_up.words

    def next_step(self, opportunity: Opportunity) -> str:
        """What someone planned, else the reason lost, else what the stage suggests."""
        if opportunity.follow_ups:
            return self.follow_up(opportunity.follow_ups[0])
        usual = "person" if opportunity.wants_person else opportunity.stage
        return opportunity.lost_reason or say(self.phrases.language, f"customers.steps.{usual}")

    def visit(self, row: VisitRow) -> Visit:
        """The stored summary, or the conversation as it stands."""
        of, scenarios = row.conversation, self.phrases.scenarios
        return of.summary or visit_of(scenarios, of.state.within(scenarios), of.quote)

    def visit_step(self, row: VisitRow) -> str:
        if row.opportunity:
            return self.next_step(row.opportunity)
        visit = self.visit(row)
        return visit.advice or self.phrases(f"next_steps.{visit.next_step}")
