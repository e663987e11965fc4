"""Answers about products, from the catalogue and on the deal's terms."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.names import name_parts, names_of
from marketing_assistant.catalog.prices import MONTHS, Price, fen
from marketing_assistant.catalog.product import ADD_ON, LINE, UPLINK, Product
from marketing_assistant.dialogue.commands import AskQuestion, ChooseProduct
from marketing_assistant.reply.cues import cue, products_named
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import comparisons, picks, prices
from marketing_assistant.reply.templates.basis import cameras_to_buy
from marketing_assistant.reply.templates.budgets import saving_text
from marketing_assistant.reply.templates.capacity import (
    faster_text,
    measure_text,
    remedy_text,
    too_slow,
    with_add_ons,
)
from marketing_assistant.reply.templates.commitments import commitments_script
from marketing_assistant.reply.templates.doubts import guessed_area
from marketing_assistant.reply.templates.features import addresses_text, cheapest_that_has
from marketing_assistant.reply.templates.options import difference, options_script
from marketing_assistant.reply.templates.relevance import worth_answering
from marketing_assistant.reply.templates.sums import periods_asked, totals_text
from marketing_assistant.text.normalise import folded


def product_script(facts: Facts, ask: AskQuestion, heading: str = "several") -> Script:
    say, catalogue = facts.say, facts.pricer.catalogue
    named = [each for name in ask.products if (each := catalogue.get(name))]
    if not (named or ask.unlisted or ask.category) and ask.topic == "product":
        named = [x for match in names_of(catalogue).find(ask.words) if match.listed for x in match.products]
        named = [each for each in dict.fromkeys(named) if not ask.intent or each.category != LINE]
        named = _by_model(facts, ask) or named
    products = comparisons.weighed(facts, named)
    regions = {
        row.region for each in products for row in each.prices if row.region and row.region in facts.text
    }
    if len(regions) == 1:
        facts = replace(facts, state=facts.state.but(terms=facts.state.terms.but(region=regions.pop())))
    if ask.topic == "cheapest" and (text := cheapest_that_has(facts)):
        return Script(body=text)
    if ask.topic == "cheapest" and not (products_named(facts) or (products and cue(facts, "worth_having"))):
        ask, products = ask.but(category=products[0].category if products else ask.category), []
    if plans := comparisons.bundles(facts, products):
        return options_script(facts, plans, labels=())
    if text := comparisons.unattachable_text(facts, products):
        return Script(body=text)
    if not (cue(facts, "asks_a_price") or cue(facts, "sets_against", ask.words)) and (
        text := addresses_text(facts, named)
    ):
        return Script(body=text)
    said = [say("unlisted")] if ask.unlisted else []
    if len(products) == 1:
        said.append(_one(facts, ask, products[0]))
    elif products:
        mixed = len({x.category for x in products}) > 1
        heading = say("each_costs" if mixed else heading)
        said.append(comparisons.compared(facts, heading, products, _bullets(facts, products)))
    elif not ask.unlisted or ask.category or ask.intent:
        products, listing = _from_shelf(facts, ask)
        said += listing
    public = [each.but(prices=tuple(row.but(floor=None) for row in each.prices)) for each in products]
    names = tuple(product.name for product in products)
    return Script(body=rows(said), products=names, compared=tuple(public) if len(public) > 1 else ())


def _by_model(facts: Facts, ask: AskQuestion) -> list[Product]:
    """The scenario's products that the question calls by the last word of their names alone, such as 球机."""
    words, shelf = folded(ask.words), facts.pricer.catalogue.shelf(ask.intent or facts.state.focus)
    return [
        x
        for x in shelf
        if any(model in words for model in name_parts(x.name)[0][1:][-1:]) and x.category != LINE
    ]


def list_prices_text(facts: Facts) -> str:
    """What each product that the message names costs by itself, with no word of the deal."""
    named = products_named(facts)[: comparisons.MAX_LISTED]
    bullets = [facts.say("bullet", text=_described(facts, each)) for each in named]
    return rows([facts.say("each_costs"), *bullets]) * bool(named)


def _one(facts: Facts, ask: AskQuestion, product: Product) -> str:
    """Whether it will do, or else its price. A question on anything else about it gets no price."""
    say, suffices = facts.say, picks.enough(facts, product)
    if table := commitments_script(facts, ChooseProduct(product=product.name)).text:
        return table
    merit = picks.advantages(facts, product) * bool(picks.listed_price(facts, product))
    priced = ask.topic == "cheapest" or ask.claimed or ask.months or cue(facts, "asks_a_price")
    weighs = ask.topic != "cheapest" and cue(facts, "weighs_a_product")
    if weighs and (verdict := _verdict(facts, product, suffices)):
        return verdict
    if product.category == LINE and (totals := _totals(facts, product)):
        return say.sentences([_claim(facts, ask, product), _described(facts, product, in_full=False), totals])
    if not (priced or cue(facts, "asks_for_specs")) and any(each.sure for each in worth_answering(facts)):
        return ""
    if not priced and cue(facts, "asks_what_it_does"):
        known = say("product.merit", product=product.name, merit=merit) * bool(merit)
        return say.sentences([known, say("product.will_check")])
    said = [_claim(facts, ask, product), _described(facts, product), _in_the_deal(facts, product)]
    if suffices is False:
        return say.sentences([*said, say("fit.no"), _instead(facts, product)])
    if periods_asked(facts) and not (cue(facts, "asks_the_gap") or cue(facts, "sets_against")):
        return say.sentences(said)
    fresh = merit and f"advantages:{product.name}" not in facts.state.told
    return say.sentences(
        [*said, _beside_the_deal(facts, product), say("advantages", advantages=merit) * bool(fresh)]
    )


def _verdict(facts: Facts, product: Product, suffices: bool | None) -> str:
    """Only a line is called enough, by the sizing. With the load unknown, it is said what it would carry."""
    say, then, line = facts.say, picks.deal_with(facts, product), picks.quoted_line(facts, product)
    own = [each for each in then.lines if each.product == product.name] if then else []
    measures = [measure_text(facts, then, each) for each in own if then]
    if suffices is False:
        return say.sentences(
            [say("fit.short", product=product.name), *measures[:1], _instead(facts, product)]
        )
    if product.category != LINE:
        return ""
    price = _described(facts, product, in_full=False)
    if suffices is None or cue(facts, "may_grow"):
        load = say.values(facts.state.focus or "", picks.carries(facts, product))
        return say.sentences([say("fit.carries", load=load) if load else say("fit.by_the_peak"), price])
    if any(prices.with_packs(then, x, UPLINK)[0][1:] for x in own if then):
        return say.sentences([say("fit.with_packs"), *measures])
    if line is None or line.product == product.name:
        return say.sentences([say("fit.yes"), *(measures if any(measures) else [price])])
    now = facts.offer.quote
    spare = ""
    if now and then and not line.undersized and now.paid_monthly < then.paid_monthly and any(measures):
        saved = then.paid_monthly - now.paid_monthly
        spare = say("fit.to_spare", product=with_add_ons(facts, now, line), saved=saved)
    return say.sentences([say("fit.yes"), *measures, price, spare or _beside_the_deal(facts, product)])


def _totals(facts: Facts, product: Product) -> str:
    """The sums asked for, as they would be with this line."""
    then = prices.as_if(facts, ChooseProduct(product=product.name)) if periods_asked(facts) else None
    quote = then.offer.quote if then else None
    return totals_text(then, quote) if then and quote and quote.products == (product.name,) else ""


def _instead(facts: Facts, product: Product) -> str:
    """What to take in place of a product that is too small."""
    quote, line = facts.offer.quote, picks.quoted_line(facts, product)
    if not (quote and line):
        return ""
    return faster_text(facts, quote) if too_slow(facts, line.attributes) else remedy_text(facts, quote)


def _beside_the_deal(facts: Facts, product: Product) -> str:
    """What changing to the product would do to the price that the customer has heard."""
    quote, line = facts.offer.quote, picks.quoted_line(facts, product)
    if not (quote and line and line.product != product.name and prices.heard(facts, quote)):
        return ""
    replaces = product.category != ADD_ON and not cue(facts, "compares_with_today")
    then = replaces and picks.deal_with(facts, product)
    return difference(facts, quote, then) if then else ""


def _in_the_deal(facts: Facts, product: Product) -> str:
    """What the deal's quantity of a product would cost and, where that is asked, the deal or its saving."""
    say, quote, line = facts.say, facts.offer.quote, picks.quoted_line(facts, product)
    then = picks.deal_with(facts, product) if quote and line and not guessed_area(facts, quote) else None
    own = next((each for each in then.lines if each.product == product.name), None) if then else None
    if not (then and own) or product.category == ADD_ON or own.outright:
        return ""
    payment = prices.PAYMENTS.get(max(periods_asked(facts), default=1), "monthly")
    payment = payment if payment in own.payments else "monthly"
    price, whole = say.price(own.amount(payment), MONTHS[payment]), then.total(payment)
    said = [say("product.for_count", count=own.quantity, price=price)] * (own.quantity > 1)
    if whole and payment != "monthly" and then.lines[1:]:
        is_all = then.one_off_total and not cameras_to_buy(facts, then)
        fees = say("drafts.with_fees", total=whole + then.one_off_total) * bool(is_all)
        said.append(say("product.whole_plan", price=say.price(whole, MONTHS[payment]) + fees))
    if cue(facts, "compares_with_today"):
        said += [saving_text(facts, then, intent) for intent in then.parts]
    return say.sentences(said)


def _amounts(price: Price) -> list[Decimal]:
    amounts = (*price.amounts.values(), price.one_off, (price.per_24_months or Decimal(0)) / 24)
    return [fen(amount) for amount in amounts if amount is not None]


def _claim(facts: Facts, ask: AskQuestion, product: Product) -> str:
    """The wrong figure is not repeated, so that it cannot be quoted back."""
    price = picks.listed_price(facts, product)
    if ask.claimed is None or price is None:
        return ""
    return facts.say("claim_right" if fen(Decimal(str(ask.claimed))) in _amounts(price) else "claim_wrong")


def _described(facts: Facts, product: Product, in_full: bool = True) -> str:
    say, price = facts.say, picks.listed_price(facts, product)
    name = say.described(product.name, product.attributes) if product.category == LINE else product.name
    if product.expired(facts.pricer.today):
        return say("expired", name=product.name, day=product.valid_until)
    if price is None or price.on_request:
        return say("price_unlisted", name=name)
    wanted = {"yearly": in_full, "two_year": in_full and cue(facts, "two_years")}
    sold = enumerate(price.amounts.items())
    said = [say(f"prices.{term}", amount=amount) for n, (term, amount) in sold if wanted.get(term) or n == 0]
    asked = prices.PAYMENTS.get(max(periods_asked(facts), default=1), "monthly")
    if in_full and cue(facts, "per_month") and asked != "monthly" and (ahead := price.amounts.get(asked)):
        said.append(say("prices.average", term=say(f"payments.{asked}"), amount=ahead / MONTHS[asked]))
    if cue(facts, "per_day") and (monthly := picks.monthly_price(facts, product)):
        said.append(say("prices.daily", amount=round(monthly / 30, 1)))
    if price.one_off and (in_full or not said):
        said.append(say("plan.one_off" if said else "outright", amount=price.one_off))
    varies = len({row.contract_months for row in product.prices}) > 1
    if price.contract_months and (varies or price.contract_months > 12 or cue(facts, "mentions_contract")):
        said.append(say("prices.contract", period=say.period(price.contract_months)))
    included = say.listed(say.counted(each.product, each.quantity) for each in product.includes)
    said += [say("prices.includes", products=included)] if included else []
    said += [say("plan.region", region=price.region)] if price.region else []
    said += [] if product.tax_included else [say("prices.before_tax")]
    unit = say("prices.per_unit", unit=product.unit) if product.unit and product.category != LINE else ""
    return say("described", name=name + unit, prices=say("pause").join(said))


def _bullets(facts: Facts, products: Sequence[Product]) -> list[str]:
    say, said, few = facts.say, [], len(products) <= picks.MOST_WEIGHED
    in_full = periods_asked(facts) or cue(facts, "compares_with_today") or cue(facts, "first_payment")
    summed = few and bool(in_full)
    for product in products:
        merit = picks.advantages(facts, product) if few and picks.listed_price(facts, product) else ""
        sums = _in_the_deal(facts, product) if summed else ""
        text = say.sentences([_described(facts, product, summed), sums or (merit and merit + say("stop"))])
        said.append(say("bullet", text=text))
    return said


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
        return [], [say("shelf_empty", kind=kind)]
    if ask.topic == "cheapest" and picks.monthly_price(facts, on_sale[0]) is not None:
        return on_sale[:1], [say("cheapest", kind=kind) + _one(facts, ask, on_sale[0])]
    most = comparisons.MAX_LISTED if ask.category else 4
    shown = sorted(on_sale, key=lambda each: each.category != LINE)[:most]
    paid = {amount for each in on_sale for amount in _amounts(each.price)}
    wrong = ask.claimed is not None and fen(Decimal(str(ask.claimed))) not in paid
    heading, items = say("no_such_price") * wrong + say("shelf", kind=kind), _bullets(facts, shown)
    listing = rows([heading, *items])
    text = comparisons.compared(facts, heading, shown, items) if len(shown) == len(on_sale) else listing
    open_ended = text == listing and not facts.plan.asked and category in (None, LINE)
    return shown, [text, say("shelf_more" if len(on_sale) > len(shown) else "shelf_closing") * open_ended]
