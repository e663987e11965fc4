"""The deal's figures that a playbook entry's `reply_with_quote` may name."""

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.scenarios import spelled
from marketing_assistant.quoting.quote import Quote, plain
from marketing_assistant.reply.cues import cue, products_named, time_named
from marketing_assistant.reply.facts import Facts
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.numerals import numerals
from marketing_assistant.text.quantities import quantities

FIGURES = (
    *("monthly", "yearly", "yearly_saving", "daily", "one_off", "contract"),
    *("product", "uplink", "downlink", "needed_uplink", "when", "trouble", "transfer", "retentions"),
)
_MEGABITS_IN_A_GIGABYTE = 8192
_MOST_MINUTES = 90
"""A longer transfer is given in hours."""


def figures_of(facts: Facts) -> dict[str, object]:
    """A guessed, partial or unapproved price is not among them."""
    quote = facts.offer.quote
    figures: dict[str, object] = {"when": time_named(facts), "trouble": recall.trouble(facts)}
    if quote and quote.lines and not guessing(facts, quote):
        figures |= _prices(quote) | _line(facts, quote)
        figures["contract"] = quote.contract_months and facts.say.period(quote.contract_months)
    kept = {
        each.attributes.get("retention_days", 0) for each in facts.pricer.catalogue.shelf(facts.state.focus)
    }
    figures["retentions"] = facts.say.listed(map(spelled, sorted(filter(None, kept), key=float)))
    figures["transfer"] = _transfer(facts, float(str(figures.get("uplink") or 0)))
    return {name: figures[name] for name in FIGURES if figures.get(name)}


def _prices(quote: Quote) -> dict[str, object]:
    if quote.has_gaps or prices.unapproved(quote) or quote.monthly_with_tax:
        return {}
    saved = quote.yearly_total and prices.yearly_saving(quote)
    return {
        "one_off": plain(quote.one_off_total),
        "daily": round(quote.paid_monthly / 30),
        "monthly": quote.terms.payment == "monthly" and plain(quote.monthly_total),
        "yearly": saved and quote.yearly_total and plain(quote.yearly_total),
        "yearly_saving": saved and plain(saved),
    }


def _line(facts: Facts, quote: Quote) -> dict[str, object]:
    """Of the one line in focus, if it is big enough."""
    focus = facts.state.focus
    lines = [line for line in (quote.lines_of(focus) if focus else quote.lines) if line.category == LINE]
    if len(lines) != 1 or lines[0].undersized:
        return {}
    attributes, part = lines[0].attributes, quote.parts.get(focus or "")
    needed = next((w.amount for w in part.requirement.workings if w.of == "uplink_mbps"), 0) if part else 0
    return {
        "product": lines[0].product,
        "needed_uplink": needed <= float(attributes.get("uplink_mbps", 0)) and round(needed),
        **{way: spelled(attributes.get(f"{way}_mbps", "")) for way in ("uplink", "downlink")},
    }


def _transfer(facts: Facts, quoted_uplink: float) -> str:
    """How long the gigabytes in the message take, at each speed that it names or else the quote's."""
    text = folded(facts.text)
    size = next((each for each in numerals(text) if cue(facts, "gigabytes", text[each.end :])), None)
    if size is None:
        return ""
    named = [float(each.attributes.get("uplink_mbps", 0)) for each in products_named(facts)]
    stated = [q.value for q in quantities(text) if q.dimension == "speed" and "g" not in q.unit]
    speeds = filter(None, named or stated or [quoted_uplink])
    return facts.say("semicolon").join(_timed(facts, size.value, speed) for speed in speeds)


def _timed(facts: Facts, size: float, speed: float) -> str:
    minutes = max(1, round(size * _MEGABITS_IN_A_GIGABYTE / speed / 60))
    unit, time = ("minutes", minutes) if minutes <= _MOST_MINUTES else ("hours", round(minutes / 60, 1))
    return facts.say(f"answers.transfer.{unit}", size=f"{size:g}", speed=f"{speed:g}", time=f"{time:g}")
