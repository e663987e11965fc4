"""What a reply acknowledges before it comes to any price."""

from collections.abc import Iterable, Iterator

from marketing_assistant.catalog.catalogue import price_order
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import (
    AcceptQuote,
    AddLine,
    ChooseOption,
    ChooseProduct,
    Concession,
    DecideApproval,
    RemoveLine,
    SetBackup,
    SetSlot,
    SetTerms,
    ShareLine,
    only,
)
from marketing_assistant.dialogue.deal import Needs
from marketing_assistant.phrases.changes import terms_texts
from marketing_assistant.quoting.availability import same_family
from marketing_assistant.quoting.editing import MAX_CONTRACT_MONTHS
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts

_MOOT = ("nothing_to_undo", "no_approval_needed", "no_quote")
"""Refusals that leave the customer nothing to misunderstand."""


def by_scenario(values: Iterable[SetSlot]) -> Needs:
    needs: Needs = {}
    for value in values:
        needs.setdefault(value.intent, {})[value.slot] = value.value
    return needs


def accepted(facts: Facts) -> bool:
    """A yes, or a choice that is called settled. One at a price not granted, or yet to be given, is none."""
    plan = facts.plan
    chosen = plan.preferred or any(isinstance(each, ChooseProduct | ChooseOption) for each in plan.applied)
    weighing = plan.what_if or any(ask.topic != "knowledge" for ask in plan.questions)
    settled = (chosen or facts.offer.change) and cue(facts, "settled") and not (weighing or plan.entered)
    agreed = only(plan.applied, AcceptQuote) or plan.chat == "accept" or settled
    haggles = facts.offer.request or (cue(facts, "wants_discount") and cue(facts, "question_words"))
    return bool(agreed) and not (haggles or cue(facts, "not_yet") or lost(facts))


def waits(facts: Facts) -> bool:
    """Whether the customer puts the decision off, or it is someone else's."""
    return any(cue(facts, name) for name in ("stalls", "confers", "not_yet"))


def lost(facts: Facts) -> bool:
    """Whether the message, or the one before a bare request for a text, reports a lost deal."""
    bare = facts.plan.help and not (facts.offer.change or facts.plan.preferred or cue(facts, "settled"))
    said = [facts.text, *(text for text, _ in facts.history[-1:] if bare)]
    return any(
        cue(facts, "lost", x) and not (cue(facts, "confers", x) or cue(facts, "stalls", x)) for x in said
    )


def approved(facts: Facts) -> bool:
    return any(each.approved for each in only(facts.plan.applied, DecideApproval))


def given_up(facts: Facts) -> list[str]:
    """The scenarios dropped, without one that nobody named and that another has merely replaced."""
    said, scenarios = facts.said_so_far.lower(), facts.pricer.scenarios
    named = {x for x in facts.plan.dropped if any(word in said for word in scenarios[x].aliases)}
    return [each for each in facts.plan.dropped if each in named or not facts.plan.entered]


def opening(facts: Facts) -> str:
    say, plan = facts.say, facts.plan
    dropped = say.listed(map(say.scenario, given_up(facts)))
    said = [say("dropped", scenarios=dropped)] if dropped else []
    busy = said or plan.recorded or plan.help or plan.questions or plan.applied or plan.notes
    if (intent := plan.resumed) and not busy:
        earlier = facts.state.needs[intent]
        key = "resumed_with" if earlier else "resumed"
        said.append(say(key, scenario=say.scenario(intent), values=say.values(intent, earlier)))
    for each in plan.invalid:
        money = say.scenarios.slots(each.intent)[each.slot].kind == "money"
        said.append(say("invalid_money" if money else "invalid", label=say.label(each.intent, each.slot)))
    if plan.declined and not (plan.recorded or plan.applied or said):
        said.append(say("declined"))
    return say.sentences([*said, *_refused(facts)])


def _refused(facts: Facts) -> Iterator[str]:
    """The reply must not seem to agree to what was not done. The note says why."""
    say, said = facts.say, []
    for refusal in facts.offer.refusals:
        command = refusal.command
        if isinstance(command, SetTerms):
            said.append(_terms_refused(facts, command))
        elif isinstance(command, Concession):
            misread = refusal.reason == "bad_amount"
            hers = not command.requested and (facts.plan.help or facts.lookups)
            said.append(say("refused.concession") * (not (hers or facts.offer.request or misread)))
        elif refusal.reason in ("not_listed", "not_on_sale", "wrong_line", "unconfirmed"):
            name = command.product if isinstance(command, AddLine | ChooseProduct) else None
            quote = facts.offer.what_if or facts.offer.quote
            lines = quote.products if quote else ()
            said.append(unattachable(facts, name or "", lines)[0] or say("refused.product"))
        elif refusal.reason == "no_next_product":
            said.append(say("refused.no_next"))
        elif refusal.reason not in _MOOT and not (
            isinstance(command, RemoveLine | ShareLine | SetBackup) and refusal.reason == "no_such_line"
        ):
            said.append(say("refused.other") * (not facts.offer.change))
    yield from dict.fromkeys(said)


def unattachable(facts: Facts, add_on: str, beside: Iterable[str]) -> tuple[str, Product | None]:
    """That an add-on goes with none of the lines `beside` it, and the nearest line that it goes with."""
    get = facts.pricer.catalogue.get
    pack, lines = get(add_on), [name for name in beside if (each := get(name)) and each.category == LINE]
    parents = filter(None, map(get, pack.parents)) if pack and set(lines).isdisjoint(pack.parents) else ()
    if not (lines and (fitting := sorted(parents, key=price_order))):
        return "", None
    parent = next((each for each in fitting if same_family(each.name, lines[0])), fitting[0])
    return facts.say("product.does_not_fit", pack=add_on, line=lines[0], parent=parent.name), parent


def _terms_refused(facts: Facts, wish: SetTerms) -> str:
    """A term that is sold, and only clashed with another in the message, is not said to be unsold."""
    say, quote, months = facts.say, facts.offer.quote, wish.contract_months or 0
    products = filter(None, map(facts.pricer.catalogue.get, quote.products if quote else ()))
    least = max((min(row.contract_months or 0 for row in each.prices) for each in products), default=0)
    terms = say.listed(terms_texts(say, wish))
    if 0 < months < least:
        return say("refused.too_short", shortest=say.period(least), terms=terms)
    clashed = 0 < months <= MAX_CONTRACT_MONTHS or cue(facts, "payment_versus")
    return say("refused.terms", terms=terms) * bool(quote and not clashed)
