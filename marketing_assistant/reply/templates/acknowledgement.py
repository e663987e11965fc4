"""The opening of a reply: what the message changed."""

from collections.abc import Iterable, Iterator

from marketing_assistant.dialogue.commands import SetSlot, SetTerms
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.reply.facts import Facts
from marketing_assistant.wording import entry


def acknowledgement(facts: Facts) -> str:
    say, plan = facts.say, facts.plan
    changes = [*_moves(facts), *_values(facts), *_totals_kept(facts), *_terms(facts), *_notes(facts)]
    doubts = [say("invalid", label=say.label(each.intent, each.slot)) for each in plan.invalid]
    if plan.declined and not changes:
        return say.sentences([say("declined"), *doubts])
    if not changes:
        return say.sentences(doubts)
    leads: list[str] = entry(say.language, "reply.leads")
    return leads[len(facts.history) % len(leads)] + say.sentences([*changes, *doubts])


def by_scenario(values: Iterable[SetSlot]) -> Needs:
    needs: Needs = {}
    for value in values:
        needs.setdefault(value.intent, {})[value.slot] = value.value
    return needs


def _moves(facts: Facts) -> Iterator[str]:
    say, plan = facts.say, facts.plan
    if plan.dropped:
        yield say("dropped", scenarios=say.listed(map(say.scenario, plan.dropped)))
    if plan.entered:
        yield say("entered", scenarios=say.listed(map(say.scenario, plan.entered)))
    if intent := plan.resumed:
        fresh = by_scenario(plan.recorded).get(intent, {})
        earlier = {slot: value for slot, value in facts.state.needs[intent].items() if slot not in fresh}
        key = "resumed_with" if earlier else "resumed"
        yield say(key, scenario=say.scenario(intent), values=say.values(intent, earlier))


def _values(facts: Facts) -> Iterator[str]:
    say, recorded = facts.say, by_scenario(facts.plan.recorded)
    if list(recorded) == [facts.state.focus]:
        yield say("recorded", values=say.values(*recorded.popitem()))
    elif recorded:
        yield say("recorded_each", needs=say("semicolon").join(say.need(*each) for each in recorded.items()))
    if any(value.period_assumed for value in facts.plan.recorded):
        yield say("period_assumed")


def _totals_kept(facts: Facts) -> Iterator[str]:
    """A total given earlier does not follow the number of places that it is spread over, so it is named."""
    scenarios = facts.pricer.scenarios
    for intent, fresh in by_scenario(facts.plan.recorded).items():
        slots, assumed = scenarios.slots(intent), scenarios[intent].sizing.assume
        kept = {
            name: value
            for name, value in facts.state.needs[intent].items()
            if slots[name].split and slots[name].kind == "count" and name not in fresh
            if "sites" in fresh or (name in assumed and assumed[name].formula in fresh)
        }
        if kept and intent != facts.plan.resumed:
            yield facts.say("totals_kept", values=facts.say.values(intent, kept))


def terms_in_words(facts: Facts, wish: SetTerms) -> list[str]:
    say, said = facts.say, []
    if wish.payment:
        said.append(say(f"payments.{wish.payment}"))
    if wish.discount is not None:
        said.append(say.discount(wish.discount) if wish.discount < 1 else say("no_discount"))
    if wish.dedicated is not None:
        said.append(say("dedicated" if wish.dedicated else "not_dedicated"))
    return said


def _terms(facts: Facts) -> Iterator[str]:
    say, wish, quote = facts.say, facts.plan.preferred, facts.offer.quote
    if wish and wish.payment and quote and quote.terms.payment != wish.payment:
        yield say("no_such_payment", term=say(f"payments.{wish.payment}"))
        wish = wish.but(payment=None)
    if wish and (terms := terms_in_words(facts, wish)):
        yield say("terms", terms=say.listed(terms))


def _notes(facts: Facts) -> Iterator[str]:
    kinds = dict.fromkeys(note.kind for note in facts.plan.notes)
    if kinds.keys() & {"customer", "contact"} and not (facts.plan.recorded or facts.plan.entered):
        yield facts.say("noted.customer")
    yield from (facts.say(f"noted.{kind}") for kind in kinds if kind not in ("customer", "contact"))
