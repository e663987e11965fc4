"""Answers about products, straight from the catalogue."""

from collections.abc import Sequence
from decimal import Decimal

from marketing_assistant.catalog.prices import fen
from marketing_assistant.catalog.product import LINE, Product
from marketing_assistant.dialogue.commands import AskQuestion
from marketing_assistant.quoting.pricing import specs_of
from marketing_assistant.reply.facts import Facts, Script, rows

MAX_LISTED = 8


def product_script(facts: Facts, ask: AskQuestion) -> Script:
    say, catalogue = facts.say, facts.pricer.catalogue
    named = [product for name in ask.products if (product := catalogue.get(name))][:MAX_LISTED]
    said = [say("unlisted")] if ask.unlisted else []
    products = named
    if len(named) == 1:
        said += [_claim(facts, ask, named[0]), _described(facts, named[0]), _advantages(facts, named[0])]
    elif named:
        said += [say("several"), *_bullets(facts, named), _cheapest_of(facts, named)]
    elif not ask.unlisted or ask.category or ask.intent:
        products, listing = _from_shelf(facts, ask)
        said += listing
    else:
        said.append(say("offer_person"))
    notes = [say("note.unlisted", names=say.listed(ask.unlisted))] if ask.unlisted else []
    return Script(
        closing=rows(said),
        products=tuple(product.name for product in products),
        compared=tuple(
            product.but(prices=tuple(row.but(floor=None) for row in product.prices)) for product in products
        )
        if len(products) > 1
        else (),
        notes=tuple(notes),
    )


def _from_shelf(facts: Facts, ask: AskQuestion) -> tuple[list[Product], list[str]]:
    """A category's or a scenario's products, or the cheapest of them."""
    say, catalogue = facts.say, facts.pricer.catalogue
    category = ask.category or (LINE if ask.topic == "cheapest" else None)
    focus = facts.state.focus if catalogue.shelf(facts.state.focus, category) else None
    intent = ask.intent or focus
    on_sale = [each for each in catalogue.shelf(intent, category) if not each.expired(facts.pricer.today)]
    by_category = category and (category != LINE or not intent)
    kind = say.category(category or "") if by_category else say.scenario(intent) if intent else ""
    if not on_sale:
        return [], [say("shelf_empty", kind=kind), say("offer_person")]
    if ask.topic == "cheapest" and on_sale[0].per_month is not None:
        cheapest = on_sale[0]
        return [cheapest], [say("cheapest", kind=kind), _described(facts, cheapest), _caveat(facts, cheapest)]
    shown = sorted(on_sale, key=lambda each: each.category != LINE)[:MAX_LISTED]
    more = say("shelf_more", count=len(on_sale) - len(shown)) if len(on_sale) > len(shown) else ""
    paid = {price for each in on_sale for price in _prices(each)}
    wrong = ask.claimed is not None and fen(Decimal(str(ask.claimed))) not in paid
    return shown, [
        say("no_such_price") if wrong else "",
        say("shelf", kind=kind),
        *_bullets(facts, shown),
        more,
    ]


def _prices(product: Product) -> list[Decimal]:
    prices = (product.per_month, product.yearly, product.two_year, product.one_off)
    return [fen(price) for price in prices if price is not None]


def _claim(facts: Facts, ask: AskQuestion, product: Product) -> str:
    """The wrong figure is not repeated, so that it cannot be quoted back."""
    if ask.claimed is None or product.per_month is None:
        return ""
    return "" if fen(Decimal(str(ask.claimed))) in _prices(product) else facts.say("claim_wrong")


def _described(facts: Facts, product: Product, in_full: bool = True) -> str:
    say, name = facts.say, facts.say.named(product.name, specs_of(product))
    if product.expired(facts.pricer.today):
        return say("expired", name=product.name, day=product.valid_until)
    if product.per_month is None:
        return say("price_unlisted", name=name)
    fields = ("monthly", "yearly", "two_year", "one_off")
    prices = [
        say(f"prices.{f}", amount=getattr(product, f)) for f in fields if getattr(product, f) is not None
    ]
    if product.one_off == 0:
        prices[-1] = say("prices.no_one_off")
    if product.contract_months:
        prices.append(say("prices.contract", months=product.contract_months))
    return say("described", name=name, prices=say("pause").join(prices if in_full else prices[:1]))


def _advantages(facts: Facts, product: Product) -> str:
    if not product.advantages or facts.state.language != "zh" or product.expired(facts.pricer.today):
        return ""
    return facts.say("advantages", product=product.name, advantages=product.advantages.rstrip("。.；; "))


def _bullets(facts: Facts, products: Sequence[Product]) -> list[str]:
    return [facts.say("bullet", text=_described(facts, product, len(products) <= 3)) for product in products]


def _cheapest_of(facts: Facts, products: Sequence[Product]) -> str:
    today = facts.pricer.today
    priced = sorted(
        (fen(p.per_month), p.name) for p in products if p.per_month is not None and not p.expired(today)
    )
    if len(priced) < 2:
        return ""
    (low, name), (second, other) = priced[:2]
    key = "equal_price" if low == second else "cheaper_by" if len(priced) == 2 else "cheapest_of"
    return facts.say(key, name=name, other=other, amount=second - low)


def _caveat(facts: Facts, cheapest: Product) -> str:
    """The cheapest product is never passed off as enough."""
    quote, focus = facts.offer.quote, facts.state.focus
    if quote is None or focus not in cheapest.intents or focus not in quote.parts:
        return ""
    needed = [line for line in quote.lines_of(focus) if line.category == cheapest.category]
    if needed:
        return "" if needed[0].product == cheapest.name else facts.say("but_needs", product=needed[0].product)
    return facts.say("but_too_small") if cheapest.category in quote.parts[focus].gaps else ""
