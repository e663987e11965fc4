"""The prompt that asks a model to read a message."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import PurePosixPath

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import names_of
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.commands import Command, RaiseNeed, only
from marketing_assistant.dialogue.policy import pending
from marketing_assistant.dialogue.scenarios import Scenarios, spelled
from marketing_assistant.dialogue.state import State
from marketing_assistant.llm.client import ChatMessage
from marketing_assistant.phrases import Phrases, command_text
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.resources import Resources
from marketing_assistant.text.masking import masked
from marketing_assistant.understanding.llm.schema import command_list

RETIRED = ("prompts/understand/2-examples.md",)
"""A team's edit of this format-1 file would teach an answer that is no longer read."""

_FOLDER = "prompts/understand"
_FIRST_CHANGING_LAYER = "pending"
_TURNS, _SAID_CHARS, _LATEST_REPLY_CHARS = 8, 200, 360
_CATEGORIES, _PRODUCTS, _SIZES, _FAMILIES, _REGIONS = 12, 110, 14, 60, 12


@dataclass(frozen=True)
class ReadingContext:
    """A message, and all that the model's reading of it is held to."""

    text: str
    state: State
    scenarios: Scenarios
    catalogue: Catalogue
    today: date
    history: Sequence[tuple[str, str]] = ()
    quote: Quote | None = None
    local: Sequence[Command] = ()


def layers(resources: Resources, context: ReadingContext) -> dict[str, str]:
    """The prompt's layers in file order, which puts those that never change first."""
    scenarios, state, today = context.scenarios, context.state, context.today
    candidates = _candidates(context)
    products = [product.name for product in candidates]
    values = {
        "scenarios": scenarios.by_intent,
        "commands": command_list(resources.load(f"{_FOLDER}/commands.yaml", dict[str, str])),
        "slots": {name: slot for i in scenarios.by_intent for name, slot in scenarios.slots(i).items()},
        "slot_groups": _slot_groups(scenarios),
        "today": today,
        "focus": state.focus,
        "needs": {i: {name: spelled(v) for name, v in given.items()} for i, given in state.needs.items()},
        "pending": list(pending(scenarios, state)),
        "deal": list(_deal(context)),
        "categories": context.catalogue.categories[:_CATEGORIES],
        "products": products,
        "families": _families(products),
        "other_families": _other_families(context.catalogue, candidates),
        "history": _history(context.history),
        "message": masked(context.text),
    }
    texts = {
        PurePosixPath(name).stem.split("-", 1)[-1]: resources.render(name, **values)
        for name in resources.names(_FOLDER)
        if not name.endswith(".yaml") and name not in RETIRED
    }
    return {name: text for name, text in texts.items() if text}


def messages(prompt: dict[str, str]) -> list[ChatMessage]:
    texts = list(prompt.values())
    cut = list(prompt).index(_FIRST_CHANGING_LAYER) if _FIRST_CHANGING_LAYER in prompt else -1
    return [("system", "\n\n".join(texts[:cut])), ("user", "\n\n".join(texts[cut:]))]


def _slot_groups(scenarios: Scenarios) -> dict[tuple[str, ...], list[str]]:
    """Slots by the scenarios that take them. Those that all take are under the empty key."""
    owners: dict[str, list[str]] = defaultdict(list)
    for intent in scenarios.by_intent:
        for name in scenarios.slots(intent):
            owners[name].append(intent)
    groups = defaultdict(list)
    for name, intents in owners.items():
        groups[() if len(intents) == len(scenarios.by_intent) else tuple(intents)].append(name)
    return groups


def _history(history: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """What the user said, and the latest reply, which "the second one" may point into."""
    turns = [(masked(said)[:_SAID_CHARS], "") for said, _ in history[-_TURNS:]]
    if turns:
        turns[-1] = (turns[-1][0], masked(history[-1][1])[-_LATEST_REPLY_CHARS:])
    return turns


def _deal(context: ReadingContext) -> Iterator[tuple[str, str]]:
    """Where the deal stands, as rows that the prompt labels."""
    state, words = context.state, Phrases(context.scenarios, "zh")

    def row(key: str, items: Iterable[str]) -> Iterator[tuple[str, str]]:
        if text := "、".join(items):
            yield key, masked(text)

    for site, needs in state.sites.items():
        given = (f"{i} {name}={spelled(v)}" for i, values in needs.items() for name, v in values.items())
        yield from row("site", [site, *given])
    lines = context.quote.lines if context.quote else ()
    yield from row("quote", (f"{words.placed(line)} {words.line_price(line)}" for line in lines))
    yield from row("proposed", (command_text(words, command) for command in state.proposed))
    yield from row("pinned", dict.fromkeys(pin.product for pin in state.pins if pin.product and pin.chosen))
    terms = state.terms.model_dump(mode="json", exclude_defaults=True, exclude={"payment_stated"})
    yield from row("terms", (f"{name}={value}" for name, value in terms.items()))
    for number, option in enumerate(state.options, 1):
        changes = [command_text(words, command) for command in option]
        yield from row("option", [str(number), *changes])
    yield from row("discussed", state.discussed[:6])
    yield from row("offered", filter(None, [state.offered]))
    if state.flow:
        yield from row("waiting", [f"{state.flow.action} {state.flow.stage}"])
    if state.held:
        yield from row("waiting", [*state.held.candidates, *(each.words for each in state.held.commands)])
    yield from row("regions", sorted(context.catalogue.regions)[:_REGIONS])


def _candidates(context: ReadingContext) -> list[Product]:
    """Those in play or named, and then whole families: theirs, the scenarios' own, and any others."""
    catalogue, state = context.catalogue, context.state
    quoted = [line.product for line in context.quote.lines] if context.quote else []
    found = [product for name in (*quoted, *state.discussed) if (product := catalogue.get(name))]
    matches = names_of(catalogue).find(context.text)
    found += [product for match in matches if match.specific for product in match.products[:8]]
    intents = [*(each.intent for each in only(context.local, RaiseNeed)), *reversed(state.recent)]
    wanted = [
        *found,
        *(product for match in matches if len(match.products) <= _SIZES for product in match.products),
        *(product for intent in intents for product in catalogue.shelf(intent)),
        *(catalogue.shelf() if not intents or len(catalogue.products) <= _PRODUCTS else ()),
    ]
    families = defaultdict(list)
    for product in catalogue.products:
        families[_family(product)].append(product)
    chosen = set(found)
    for family in dict.fromkeys(map(_family, wanted)):
        if len(chosen) < _PRODUCTS:
            chosen.update(families[family][:_SIZES])
    return [product for product in catalogue.products if product in chosen]


def _family(product: Product) -> str:
    return product.name.rpartition(" ")[0] or product.name


def _other_families(catalogue: Catalogue, listed: Sequence[Product]) -> list[str]:
    known = set(map(_family, listed))
    return [each for each in dict.fromkeys(map(_family, catalogue.products)) if each not in known][:_FAMILIES]


def _families(names: Iterable[str]) -> list[str]:
    """Names that differ only in their last word, as one: 直播宽带 30M/50M."""
    endings = defaultdict(list)
    for name in names:
        family, _, ending = name.rpartition(" ") if "/" not in name else ("", "", name)
        endings[family].append(ending)
    grouped = [f"{family} {'/'.join(each)}" for family, each in endings.items() if family]
    return grouped + endings.get("", [])
