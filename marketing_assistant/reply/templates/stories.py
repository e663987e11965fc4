"""Success stories from the price list. They are in Chinese, so an English reply has none."""

from marketing_assistant.catalog.product import ADD_ON, Product
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.reply.cues import cue
from marketing_assistant.reply.facts import Facts, Script
from marketing_assistant.wording import entry

_MOST_CANDIDATES = 200


def fitting_story(facts: Facts, quote: Quote) -> str:
    """The story of a quoted product, where it is about the customer's own trade."""
    quoted = (facts.pricer.catalogue.get(line.product) for line in quote.lines if line.category != ADD_ON)
    return next((_told(each) for each in quoted if each and _same_trade(facts, each)), "")


def story_script(facts: Facts, named: tuple[str, ...]) -> Script:
    """The story nearest to the customer's trade. One from another trade is not passed off as theirs."""
    say, catalogue, quote = facts.say, facts.pricer.catalogue, facts.offer.quote
    wanted = (*named, *(line.product for line in (quote.lines if quote else ())))
    near = [product for name in wanted if (product := catalogue.get(name))]
    shelf = catalogue.shelf(facts.state.focus)[:_MOST_CANDIDATES]
    stories = [each for each in (*near, *shelf) if each.story and facts.state.language == "zh"]
    if not stories:
        return Script(body=say("story.none"), notes=(facts.staff("note.no_story"),))
    stories.sort(key=lambda each: each.category == ADD_ON)
    same = next((each for each in stories if _same_trade(facts, each)), None)
    product = same or stories[0]
    text = say("story.same" if same else "story.other", story=_told(product), product=product.name)
    return Script(body=text, products=(product.name,), told=("story",))


def _told(product: Product) -> str:
    return product.story.rstrip("。.；; ")


def _same_trade(facts: Facts, product: Product) -> bool:
    """Whether the user has named the story's subject, or a business of the same trade."""
    subject = cue(facts, "story_subject", product.story) if facts.state.language == "zh" else ""
    trades = (f"trades.{name}" for name in entry(facts.state.language, "cues.trades"))
    akin = any(cue(facts, trade, subject) and cue(facts, trade, facts.said_so_far) for trade in trades)
    return akin or bool(subject and subject in facts.said_so_far)
