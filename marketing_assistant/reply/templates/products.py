"""Answers about products, from the catalogue and on the deal's terms."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, Price, fen
from marketing_assistant.catalog.product import ADD_ON, DOWNLINK, LINE, UPLINK, Product
from marketing_assistant.dialogue.commands import AddLine, AskQuestion, ChooseProduct
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.availability import serves
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script, rows
from marketing_assistant.reply.templates import prices, recall
from marketing_assistant.reply.templates.basis import guessing
from marketing_assistant.reply.templates.budgets import saving_text
from marketing_assistant.reply.templates.commitments import commitments_text
from marketing_assistant.reply.templates.doubts import guessed_area

MAX_LISTED = 6


def product_script(facts: Facts, ask: AskQuestion) -> Script:
    say, catalogue = facts.say, facts.pricer.catalogue
    products = _like_for_like(facts, [each for name in ask.products if (each := catalogue.get(name))])
    if len(products) == 1 and products[0].category != LINE and cue(facts, "whole_family"):
        ask, products = ask.but(category=products[0].category), []
    said = [say("unlisted")] if ask.unlisted else []
    if len(products) == 1:
        said.append(_one(facts, ask, products[0]))
    elif products:
        said += [
            say("several" if len({each.category for each in products}) == 1 else "each_costs"),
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


def _like_for_like(facts: Facts, products: list[Product]) -> list[Product]:
    """Whole families are compared by their members of the quoted speed."""
    line = _quoted(facts, products[0]) if len(products) > MAX_LISTED else None
    speed = line.attributes.get(DOWNLINK) if line else None
    alike = [each for each in products if speed and each.attributes.get(DOWNLINK) == speed]
    return (alike if alike[1:] else products)[:MAX_LISTED]


def _price(facts: Facts, product: Product) -> Price | None:
    """A unit's price by each payment, on the deal's terms where it is sold on them."""
    shop, quoted = (
        facts.pricer.availability(facts.state.terms)._replace(payment=None),
        _quoted(facts, product),
    )
    rate = shop.rate(product, quoted.quantity if quoted else 1)
    if rate is None:
        return None
    listed = {payment: rate.charges[payment].over(MONTHS[payment]) for payment in rate.payments}
    return rate.row.but(**(dict.fromkeys(MONTHS) | listed))


def _monthly(facts: Facts, product: Product) -> Decimal | None:
    price = _price(facts, product)
    return fen(price.per_24_months / 24) if price and price.per_24_months is not None else None


def _quoted(facts: Facts, product: Product) -> Line | None:
    """The one line of the quote that the product would replace."""
    quote = facts.offer.quote
    lines = [line for line in quote.lines if line.category == product.category] if quote else []
    return lines[0] if len(lines) == 1 else None


def _enough(facts: Facts, product: Product) -> bool | None:
    """Whether the product meets the needs, where enough of them is known to say."""
    quote, line = facts.offer.quote, _quoted(facts, product)
    if (
        quote is None
        or line is None
        or product.category == ADD_ON
        or guessing(facts, quote)
        or not quote.parts
    ):
        return None
    if not serves(product, [line.intent, *line.shared_with]):
        return None
    if line.product == product.name:
        return _verdict(quote, line)
    then = prices.supposing(facts, ChooseProduct(product=product.name))
    chosen = [each for each in then.lines if each.product == product.name] if then else []
    return _verdict(then, chosen[0]) if then and chosen else None


def _verdict(quote: Quote, line: Line) -> bool | None:
    return False if prices.too_small(quote, line) else None if line.undersized else True


def _one(facts: Facts, ask: AskQuestion, product: Product) -> str:
    say, enough, line = facts.say, _enough(facts, product), _quoted(facts, product)
    if line and line.product == product.name and (agreed := _agreed(facts, ask, product)):
        return agreed
    if table := commitments_text(facts, ChooseProduct(product=product.name)):
        return table
    asked = bool(cue(facts, "weighs_a_product", ask.words or None))
    said = [_claim(facts, ask, product), _sufficient(facts, product) if enough and asked else ""]
    said.append(_described(facts, product, in_full=not asked))
    said.append(_for_count(facts, product))
    said.append(_against_today(facts, product))
    if enough is False and line:
        said.append(say("fit.no" if line.undersized else "fit.no_but", product=_with_boosts(facts, line)))
    elif _price(facts, product) and f"advantages:{product.name}" not in facts.state.told:
        said.append(say("advantages", advantages=text) if (text := _advantages(facts, product)) else "")
    if enough and line and line.product != product.name and not line.pinned and asked:
        said.append(say("fit.smaller_does", product=line.product))
    return say.sentences(said)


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
    line, price, monthly = _quoted(facts, product), _price(facts, product), _monthly(facts, product)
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


def _advantages(facts: Facts, product: Product) -> str:
    return product.advantages.rstrip("。.；; ") if facts.state.language == "zh" else ""


def _bullets(facts: Facts, products: Sequence[Product]) -> list[str]:
    say, said = facts.say, []
    in_full = len(products) <= 2 and bool(cue(facts, "mentions_years"))
    for product in products:
        advantages = _advantages(facts, product) if len(products) <= 3 and _price(facts, product) else ""
        for_count = _for_count(facts, product) * bool(cue(facts, "mentions_years"))
        text = say.sentences(
            [_described(facts, product, in_full), for_count or (advantages and advantages + say("stop"))]
        )
        said.append(say("bullet", text=text))
    return said


def _compared(facts: Facts, products: Sequence[Product]) -> list[str]:
    """What two products differ by, and the cheapest that is enough. Speed settles nothing about outages."""
    if len({product.category for product in products}) > 1:
        return _together(facts, products) if cue(facts, "together") else []
    say, said = facts.say, []
    priced = [(monthly, each) for each in products if (monthly := _monthly(facts, each)) is not None]
    priced.sort(key=lambda pair: pair[0])
    if len(priced) == 2:
        gap, line = priced[1][0] - priced[0][0], _quoted(facts, priced[0][1])
        key = "equal_price" if not gap else "apart_for_count" if line and line.quantity > 1 else "apart"
        count = line.quantity if line else 1
        said.append(say(f"product.{key}", amount=gap, count=count, total=gap * count))
    verdicts = [(each, _enough(facts, each)) for _, each in priced[:3]]
    best = next((each for each, enough in verdicts if enough), None)
    alike = len(priced) == 2 and priced[0][1].attributes == priced[1][1].attributes
    outages = cue(facts, "outage", " ".join(recall.remembered(facts, "complaint")))
    if best and not (alike and outages) and (best.category == LINE or cue(facts, "weighs_a_product")):
        said.append(say("fit.best" if best is verdicts[0][0] else "fit.needs", product=best.name))
    return said


def _together(facts: Facts, products: Sequence[Product]) -> list[str]:
    """What one of each comes to, where they make a deal as they are."""
    names = [each.name for each in products]
    alone = replace(facts, state=State(language=facts.state.language, terms=facts.state.terms))
    quote = prices.supposing(alone, *(AddLine(product=name) for name in names))
    whole = quote and [line.product for line in quote.lines] == names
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
