"""Undoing the latest turn that changed the quote."""

from marketing_assistant.dialogue.deal import PRICED_FIELDS
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.offer import CannotApplyError
from marketing_assistant.quoting.pricing import Pricer
from marketing_assistant.quoting.sizing import price_drivers

MAX_UNDO = 8
_FIELDS = (*PRICED_FIELDS, "options", "variants")


def remembered(before: State, state: State, changed: bool) -> State:
    """A turn that left the quote as it was joins the latest one that did not."""
    earlier = before.difference_from(state, _FIELDS)
    if earlier and changed:
        return state.but(undo=(*state.undo, earlier)[-MAX_UNDO:])
    if earlier and state.undo:
        return state.but(undo=(*state.undo[:-1], earlier | state.undo[-1]))
    return state


def undone(pricer: Pricer, state: State) -> State:
    """What has been learnt since and does not bear on the price, such as a budget, is kept."""
    if not state.undo:
        raise CannotApplyError("nothing_to_undo")
    exact = state.restored(state.undo[-1]).but(undo=state.undo[:-1]).within(pricer.scenarios)
    needs = dict(exact.needs)
    for intent in needs.keys() & state.needs.keys():
        if not exact.sites_of(intent):
            drivers = (*price_drivers(pricer.scenarios, intent), "sites")
            needs[intent] = needs[intent] | {k: v for k, v in state.needs[intent].items() if k not in drivers}
    wiser = exact.but(needs=needs)
    same = pricer.priced(wiser).lines == pricer.priced(exact).lines
    return remembered(exact, wiser, changed=False) if same else exact
