"""The opening of a reply: what the message changed."""

from collections.abc import Iterable, Iterator

from marketing_assistant.dialogue.acts import Give, Prefer
from marketing_assistant.dialogue.state import Needs
from marketing_assistant.reply.brief import Brief
from marketing_assistant.wording import entry


def acknowledgement(brief: Brief) -> str:
    say, plan = brief.say, brief.plan
    changes = [*_moves(brief), *_values(brief), *_totals_kept(brief), *_terms(brief), *_notes(brief)]
    doubts = [say("invalid", label=say.label(each.intent, each.slot)) for each in plan.invalid]
    if plan.declined and not changes:
        return say.sentences([say("declined"), *doubts])
    if not changes:
        return say.sentences(doubts)
    leads: list[str] = entry(say.language, "reply.leads")
    return leads[len(brief.history) % len(leads)] + say.sentences([*changes, *doubts])


def by_scenario(values: Iterable[Give]) -> Needs:
    needs: Needs = {}
    for value in values:
        needs.setdefault(value.intent, {})[value.slot] = value.value
    return needs


def _moves(brief: Brief) -> Iterator[str]:
    say, plan = brief.say, brief.plan
    if plan.dropped:
        yield say("dropped", scenarios=say.listed(map(say.scenario, plan.dropped)))
    if plan.entered:
        yield say("entered", scenarios=say.listed(map(say.scenario, plan.entered)))
    if intent := plan.resumed:
        fresh = by_scenario(plan.recorded).get(intent, {})
        earlier = {slot: value for slot, value in brief.state.needs[intent].items() if slot not in fresh}
        key = "resumed_with" if earlier else "resumed"
        yield say(key, scenario=say.scenario(intent), values=say.values(intent, earlier))


def _values(brief: Brief) -> Iterator[str]:
    say, recorded = brief.say, by_scenario(brief.plan.recorded)
    if list(recorded) == [brief.state.focus]:
        yield say("recorded", values=say.values(*recorded.popitem()))
    elif recorded:
        yield say("recorded_each", needs=say("semicolon").join(say.need(*each) for each in recorded.items()))
    if any(value.period_assumed for value in brief.plan.recorded):
        yield say("period_assumed")


def _totals_kept(brief: Brief) -> Iterator[str]:
    """A total given earlier does not follow the number of places that it is spread over, so it is named."""
    scenarios = brief.pricer.scenarios
    for intent, fresh in by_scenario(brief.plan.recorded).items():
        slots, assumed = scenarios.slots(intent), scenarios[intent].sizing.assume
        kept = {
            name: value
            for name, value in brief.state.needs[intent].items()
            if slots[name].split and slots[name].kind == "count" and name not in fresh
            if "sites" in fresh or (name in assumed and assumed[name].formula in fresh)
        }
        if kept and intent != brief.plan.resumed:
            yield brief.say("totals_kept", values=brief.say.values(intent, kept))


def terms_in_words(brief: Brief, wish: Prefer) -> list[str]:
    say, said = brief.say, []
    if wish.payment:
        said.append(say(f"payments.{wish.payment}"))
    if wish.discount is not None:
        said.append(say.discount(wish.discount) if wish.discount < 1 else say("no_discount"))
    if wish.dedicated is not None:
        said.append(say("dedicated" if wish.dedicated else "not_dedicated"))
    return said


def _terms(brief: Brief) -> Iterator[str]:
    say, wish, quote = brief.say, brief.plan.preferred, brief.offer.quote
    if wish and wish.payment and quote and quote.terms.payment != wish.payment:
        yield say("no_such_payment", term=say(f"payments.{wish.payment}"))
        wish = wish.but(payment=None)
    if wish and (terms := terms_in_words(brief, wish)):
        yield say("terms", terms=say.listed(terms))


def _notes(brief: Brief) -> Iterator[str]:
    kinds = dict.fromkeys(note.kind for note in brief.plan.notes)
    if kinds.keys() & {"customer", "contact"} and not (brief.plan.recorded or brief.plan.entered):
        yield brief.say("noted.customer")
    yield from (brief.say(f"noted.{kind}") for kind in kinds if kind not in ("customer", "contact"))
