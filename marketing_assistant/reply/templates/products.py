"""Answers about products, from the catalogue and on the deal's terms."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.catalogue import price_order
from marketing_assistant.catalog.names import name_parts, names_of, size_of, with_size
from marketing_assistant.catalog.prices import MONTHS, Price, fen
from marketing_assistant.catalog.product import ADD_ON, DEDICATED, LINE, UPLINK, AttributeValue, Product
from marketing_assistant.dialogue.commands import AddLine, AskQuestion, ChooseProduct
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import cue, products_named
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices
from marketing_assistant.reply.templates.budgets import saving_text
from marketing_assistant.reply.templates.commitments import commitments_text
from marketing_assistant.reply.templates.doubts import guessed_area
from marketing_assistant.reply.templates.options import difference, options_script
from marketing_assistant.reply.templates.picks import advantages, deal_with, enough, pick_text, quoted_line
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.quantities import quantities

MAX_LISTED, _MOST_WEIGHED = 6, 3


def product_script(facts: Facts, ask: AskQuestion) -> Script:
    say, catalogue = facts.say, facts.pricer.catalogue
    named = [each for name in ask.products if (each := catalogue.get(name))]
    if not (named or ask.unlisted or ask.category or ask.intent) and ask.topic == "product":
        named = [x for match in names_of(catalogue).find(ask.words) if match.listed for x in match.products]
    products = _narrowed(facts, named)
    products = _with_its_rival(facts, products)
    if ask.topic == "cheapest" and not products_named(facts):
        ask, products = ask.but(category=products[0].category if products else ask.category), []
    if bundles := _bundles(facts, products):
        return options_script(facts, bundles, numbered=False)
    if misfit := _misfit(facts, products):
        return Script(body=misfit)
    if len(products) == 1 and products[0].category != LINE and cue(facts, "whole_family"):
        ask, products = ask.but(category=products[0].category), []
    said = [say("unlisted")] if ask.unlisted else []
    if len(products) == 1:
        said.append(_one(facts, ask, products[0]))
    elif products:
        said += [
            say(
                "each_costs"
                if len({x.category for x in products}) > 1 or cue(facts, "adds_up")
                else "several"
            ),
            *_bullets(facts, products),
            say.sentences(_compared(facts, products)),
        ]
    elif not ask.unlisted or ask.category or ask.intent:
        products, listing = _from_shelf(facts, ask)
        said += listing
    public = [each.but(prices=tuple(row.but(floor=None) for row in each.prices)) for each in products]
    return Script(
        body=rows(said),
        products=tuple(product.name for product in products),
        compared=tuple(public) if len(public) > 1 else (),
    )


def _narrowed(facts: Facts, products: list[Product]) -> list[Product]:
    """Families that are weighed against each other stand by one member each: the least that is enough."""
    families: dict[tuple[str, ...], list[Product]] = defaultdict(list)
    for each in products:
        families[name_parts(each.name)[0]].append(each)
    if len(products) <= _MOST_WEIGHED:
        return products
    if len(families) == 1:
        sizes = filter(None, map(size_of, quantities(folded(facts.text))))
        sized = list(dict.fromkeys(each for size in sizes for each in with_size(products, size)))
        return (sized or products)[:MAX_LISTED]
    chosen = (next((x for x in each if enough(facts, x)), each[0]) for each in families.values())
    return list(chosen)[:MAX_LISTED]


def _with_its_rival(facts: Facts, products: list[Product]) -> list[Product]:
    """One line that is set against something is set against another that is named, else the quoted one."""
    lines = [each for each in products if each.category == LINE]
    if len(lines) != 1 or not cue(facts, "sets_against") or cue(facts, "compares_with_today"):
        return products
    named = [each for each in products_named(facts) if each not in products]
    if any(each.category == LINE for each in named):
        return [*named, *products]
    line = None if facts.plan.unread else quoted_line(facts, lines[0])
    own = facts.pricer.catalogue.get(line.product) if line else None
    return [own, *products] if own and own not in products else products


def _bundles(facts: Facts, products: Sequence[Product]) -> list[Quote]:
    """Lines that are weighed with what must go with them are compared as whole plans."""
    lines = [each for each in products if each.category == LINE]
    extras = [each for each in products if each.category != LINE]
    if not 1 < len(lines) <= _MOST_WEIGHED or not cue(facts, "sets_against"):
        return []
    counts = (each for each in quantities(folded(cue(facts, "extras_count"))) if each.dimension == "count")
    count, least = int(next((each.value for each in counts), 1)), min(lines, key=price_order)
    shared = [each for each in extras if not each.amount(UPLINK)]  # A boost makes up for the smaller line.
    quotes = [
        q for each in lines if (q := deal_with(facts, each, extras if each is least else shared, count))
    ]
    packs = any(line.category == ADD_ON or line.included for quote in quotes for line in quote.lines)
    return quotes if len(quotes) == len(lines) and (extras or packs) else []


def _misfit(facts: Facts, products: Sequence[Product]) -> str:
    """An add-on that does not go with the line beside it, and the cheapest line that it does go with."""
    lines = [each.name for each in products if each.category == LINE]
    pack = next((x for x in products if lines and x.parents and set(lines).isdisjoint(x.parents)), None)
    parents = (
        sorted(filter(None, map(facts.pricer.catalogue.get, pack.parents)), key=price_order) if pack else []
    )
    if not (pack and parents):
        return ""
    said = facts.say("product.does_not_fit", pack=pack.name, line=lines[0], parent=parents[0].name)
    return facts.say.sentences([said, *_together(facts, [parents[0], pack])])


def _price(facts: Facts, product: Product) -> Price | None:
    """A unit's price by each payment, on the deal's terms where it is sold on them."""
    shop, quoted = (
        facts.pricer.availability(facts.state.terms)._replace(payment=None),
        quoted_line(facts, product),
    )
    rate = shop.rate(product, quoted.quantity if quoted else 1)
    if rate is None:
        return None
    listed = {payment: rate.charges[payment].over(MONTHS[payment]) for payment in rate.payments}
    return rate.row.but(**(dict.fromkeys(MONTHS) | listed))


def _monthly(facts: Facts, product: Product) -> Decimal | None:
    price = _price(facts, product)
    return fen(price.per_24_months / 24) if price and price.per_24_months is not None else None


def _one(facts: Facts, ask: AskQuestion, product: Product) -> str:
    say, suffices, line = facts.say, enough(facts, product), quoted_line(facts, product)
    if line and line.product == product.name and (agreed := _agreed(facts, ask, product)):
        return agreed
    if table := commitments_text(facts, ChooseProduct(product=product.name)):
        return table
    if cue(facts, "asks_what_it_does", ask.words) and not cue(facts, "names_a_price"):
        merit, answered = advantages(facts, product), any(each.sure for each in facts.lookups)
        known = say("product.merit", product=product.name, merit=merit) * bool(merit)
        return say.sentences([known, say("product.will_check") * (not answered)])
    asked = bool(cue(facts, "weighs_a_product", ask.words or None))
    said = [_claim(facts, ask, product), _sufficient(facts, product) if suffices and asked else ""]
    said.append(_described(facts, product, in_full=not asked))
    said.append(_for_count(facts, product))
    said.append(_beside_the_quoted(facts, product))
    said.append(_against_today(facts, product))
    if suffices is False and line:
        said.append(say("fit.no" if line.undersized else "fit.no_but", product=_with_boosts(facts, line)))
    elif _price(facts, product) and f"advantages:{product.name}" not in facts.state.told:
        said.append(say("advantages", advantages=text) if (text := advantages(facts, product)) else "")
    if suffices and line and line.product != product.name and not line.pinned and asked:
        said.append(say("fit.smaller_does", product=line.product))
    return say.sentences(said)


def _beside_the_quoted(facts: Facts, product: Product) -> str:
    """What changing to the product would do to the price that the customer has heard."""
    quote, line = facts.offer.quote, quoted_line(facts, product)
    if (
        not (quote and line)
        or line.product == product.name
        or prices.signature(quote) not in facts.state.told
    ):
        return ""
    then = deal_with(facts, product) if product.category != ADD_ON else None
    return difference(facts, quote, then) if then else ""


def _against_today(facts: Facts, product: Product) -> str:
    """What the deal would save with the product, where the question is how it stands to today's fee."""
    then = (
        prices.supposing(facts, ChooseProduct(product=product.name))
        if cue(facts, "compares_with_today")
        else None
    )
    return facts.say.sentences(saving_text(facts, then, intent) for intent in then.parts) if then else ""


def _with_boosts(facts: Facts, line: Line) -> str:
    """A line may be enough only with the packs that raise its uplink."""
    lines = facts.offer.quote.lines if facts.offer.quote and line.category == LINE else ()
    boosts = (each for each in lines if each.category == ADD_ON and each.attributes.get(UPLINK))
    return " + ".join([line.product, *(facts.say.counted(each.product, each.quantity) for each in boosts)])


def _for_count(facts: Facts, product: Product) -> str:
    """What the deal's quantity of a product would cost, by the year where that is asked."""
    line, price, monthly = quoted_line(facts, product), _price(facts, product), _monthly(facts, product)
    if not (line and price and monthly) or product.category == LINE or line.quantity == 1:
        return ""
    if facts.offer.quote and guessed_area(facts, facts.offer.quote):
        return ""
    amount, months = (price.yearly, 12) if price.yearly and cue(facts, "mentions_years") else (monthly, 1)
    return facts.say(
        "product.for_count", count=line.quantity, price=facts.say.price(amount * line.quantity, months)
    )


def _agreed(facts: Facts, ask: AskQuestion, product: Product) -> str:
    """A customer who has the quoted product's price right needs only a yes."""
    price, claimed = _price(facts, product), fen(Decimal(str(ask.claimed or 0)))
    for payment, amount in price.amounts.items() if price else ():
        if amount == claimed:
            say, fee = facts.say, price.one_off if price else None
            yes = say(
                "product.claim_right", product=product.name, price=say(f"prices.{payment}", amount=amount)
            )
            return say.sentences(
                [yes, say("product.with_one_off", one_off=fee, total=amount + fee) if fee else ""]
            )
    return ""


def _sufficient(facts: Facts, product: Product) -> str:
    quote, focus = facts.offer.quote, facts.state.focus
    workings = quote.parts[focus].requirement.workings if quote and focus in quote.parts else ()
    if product.category == LINE and [each.of for each in workings] == ["uplink_mbps"]:
        return facts.say("fit.yes_uplink", amount=round(workings[0].amount))
    return facts.say("fit.yes")


def _amounts(price: Price) -> list[Decimal]:
    amounts = (
        price.monthly,
        price.yearly,
        price.two_year,
        price.one_off,
        (price.per_24_months or Decimal(0)) / 24,
    )
    return [fen(amount) for amount in amounts if amount is not None]


def _claim(facts: Facts, ask: AskQuestion, product: Product) -> str:
    """The wrong figure is not repeated, so that it cannot be quoted back."""
    price = _price(facts, product)
    if ask.claimed is None or price is None:
        return ""
    return facts.say("claim_right" if fen(Decimal(str(ask.claimed))) in _amounts(price) else "claim_wrong")


def _described(facts: Facts, product: Product, in_full: bool = True) -> str:
    say, price = facts.say, _price(facts, product)
    name = say.described(product.name, product.attributes) if product.category == LINE else product.name
    if product.expired(facts.pricer.today):
        return say("expired", name=product.name, day=product.valid_until)
    if price is None or price.on_request:
        return say("price_unlisted", name=name)
    amounts = {"monthly": price.monthly, "yearly": price.yearly, "two_year": price.two_year}
    wanted = {"yearly": in_full or cue(facts, "mentions_years"), "two_year": cue(facts, "two_years")}
    sold = [term for term, amount in amounts.items() if amount is not None]
    said = [
        say(f"prices.{term}", amount=amounts[term]) for term in sold if wanted.get(term) or term == sold[0]
    ]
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
    say, said = facts.say, []
    in_full = len(products) <= 2 and bool(cue(facts, "mentions_years"))
    for product in products:
        merit = advantages(facts, product) if len(products) <= 3 and _price(facts, product) else ""
        for_count = _for_count(facts, product) * bool(cue(facts, "mentions_years"))
        text = say.sentences(
            [_described(facts, product, in_full), for_count or (merit and merit + say("stop"))]
        )
        said.append(say("bullet", text=text))
    return said


def _compared(facts: Facts, products: Sequence[Product]) -> list[str]:
    """What products come to together, or else what two differ by and which to take."""
    if len({product.category for product in products}) > 1 or cue(facts, "adds_up"):
        return _together(facts, products) if cue(facts, "together") else []
    say, said = facts.say, []
    priced = sorted(
        (x for x in products if _monthly(facts, x) is not None), key=lambda x: _monthly(facts, x) or 0
    )
    if len(priced) == 2:
        yearly = [price.yearly for each in priced if (price := _price(facts, each)) and price.yearly]
        by_year = len(yearly) == 2 and bool(cue(facts, "a_year"))
        low, high = yearly if by_year else (_monthly(facts, each) or Decimal(0) for each in priced)
        line = quoted_line(facts, priced[0])
        count = line.quantity if line else 1
        key = "equal_price" if low == high else "apart_for_count" if count > 1 else "apart"
        per = say("per.yearly" if by_year else "per.monthly")
        said.append(
            say(f"product.{key}", per=per, amount=high - low, count=count, total=(high - low) * count)
        )
        shared, dedicated = sorted(priced, key=lambda each: bool(each.attributes.get(DEDICATED)))
        if shared.attributes.get(DEDICATED) is False and dedicated.attributes.get(DEDICATED):
            said.insert(0, say("product.shared_or_not", shared=shared.name, dedicated=dedicated.name))
        elif priced[0].category == LINE and cue(facts, "asks_why_dearer") and (more := _more_of(*priced)):
            said.insert(0, say("product.differs", product=priced[1].name, more=say.attributes(more)))
    return [*said, pick_text(facts, priced)] if priced[1:] else said


def _more_of(cheap: Product, dear: Product) -> dict[str, AttributeValue]:
    return {k: v for k, v in dear.attributes.items() if (dear.amount(k) or 0) > (cheap.amount(k) or 0)}


def _together(facts: Facts, products: Sequence[Product]) -> list[str]:
    """What one of each comes to, where they make a deal as they are."""
    names = [each.name for each in products]
    alone = replace(facts, state=State(language=facts.state.language, terms=facts.state.terms))
    quote = prices.supposing(alone, *(AddLine(product=name) for name in names))
    whole = quote and {line.product for line in quote.lines} == set(names)
    return (
        [facts.say("product.together", price=prices.price_text(facts.say, quote))] if quote and whole else []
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
        return [], [say("shelf_empty", kind=kind)]
    if ask.topic == "cheapest" and _monthly(facts, on_sale[0]) is not None:
        return on_sale[:1], [say("cheapest", kind=kind) + _one(facts, ask, on_sale[0])]
    shown = sorted(on_sale, key=lambda each: each.category != LINE)[: MAX_LISTED if ask.category else 4]
    paid = {amount for each in on_sale for amount in _amounts(each.price)}
    wrong = ask.claimed is not None and fen(Decimal(str(ask.claimed))) not in paid
    closing = say.sentences(_compared(facts, shown)) if len(shown) == len(on_sale) else ""
    if not closing and not facts.plan.asked and category in (None, LINE):
        closing = say("shelf_more" if len(on_sale) > len(shown) else "shelf_closing")
    return shown, [say("no_such_price") * wrong + say("shelf", kind=kind), *_bullets(facts, shown), closing]
