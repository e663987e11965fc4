"""Questions about the catalogue: full and partial names, categories, 它, unlisted names, claimed prices."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from marketing_assistant.catalog.catalogue import Catalogue, name_key
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import AskQuestion
from marketing_assistant.understanding.message import folded
from marketing_assistant.understanding.quantities import quantities
from marketing_assistant.understanding.scene import ParseContext

MAX_LISTED = 6
_LONGEST_FAMILY = 16
_FAMILY_END = re.compile(r"(?<=..)(?:[ (（\-·/]|(?<![\d.])\d)")
_FIGURE = re.compile(r"\d+")


class Names:
    """A catalogue's names as families and variants: 直播宽带 and 50M. Built once, then looked up by key."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.families: dict[str, dict[str, str]] = defaultdict(dict)
        self.editions: dict[str, list[str]] = defaultdict(list)
        for product in catalogue.shelf():
            family, variant = self.parts(product.name)
            self.families[family][variant] = product.name
            if len(variant) >= 3 and not _FIGURE.search(variant):
                self.editions[variant].append(product.name)

    @staticmethod
    def parts(name: str) -> tuple[str, str]:
        cut = _FAMILY_END.search(name)
        family, variant = (name[: cut.start()], name[cut.start() :]) if cut else (name, "")
        return name_key(folded(family)), name_key(folded(variant))

    @staticmethod
    def spans(text: str, keys: dict[str, dict[str, str]] | dict[str, list[str]]) -> list[tuple[int, int]]:
        found, at = [], 0
        while at < len(text):
            size = next((n for n in range(_LONGEST_FAMILY, 1, -1) if text[at : at + n] in keys), 0)
            if size:
                found.append((at, min(at + size, len(text))))
            at += size or 1
        return found

    def shortlist(self, scene: ParseContext) -> list[str]:
        """A few names that the message may mean."""
        names = [mention.product.name for mention in self.catalogue.named_in(scene.text)]
        names += scene.state.discussed
        for start, end in self.spans(scene.text, self.families)[:3]:
            names += _some(self.families[scene.text[start:end]])
        names += [product.name for product in self.catalogue.shelf(scene.focus)[:4]] if scene.focus else []
        return list(dict.fromkeys(names))[: 2 * MAX_LISTED]


def _some(variants: dict[str, str]) -> list[str]:
    return list(islice(variants.values(), MAX_LISTED))


def product_question(scene: ParseContext, names: Names) -> AskQuestion | None:
    """The message's question about products, if it has one. Their names are hidden from the other rules."""
    words, text = scene.words, scene.text
    clauses = scene.message.clauses
    if scene.message.is_log and not words.product_cue.within(clauses[-1].text):
        return None
    curious = scene.has_question or bool(words.product_cue.within(text))
    products = _named(scene, names)
    unlisted: list[str] = []
    if curious and words.product_cue.within(text):
        products += _partly_named(scene, names, products, unlisted)
        unlisted += _unlisted(scene)
        if not products and not unlisted:
            products = _referred_to(scene)
    cheapest = bool(words.cheapest.within(text))
    category = _category(scene, names.catalogue) if curious else None
    if category and not cheapest and scene.words.wish.within(text):
        category = None
    if products and not words.product_cue.within(text) and any(map(scene.enquires, clauses)):
        return None
    if not (products or unlisted or cheapest or category):
        return None
    asked = [i for i, cues in words.scenarios.items() if cues.cues.within(text)]
    for clause in clauses:
        if words.product_cue.within(clause.text) and not words.own_figures.within(clause.text):
            scene.explain(clause.start, clause.end)
    return AskQuestion(
        topic="cheapest" if cheapest else "product",
        products=tuple(dict.fromkeys(products))[: 2 * MAX_LISTED],
        unlisted=tuple(unlisted[:MAX_LISTED]),
        category=category,
        intent=None if products else next(iter(asked), None),
        claimed=_claimed(scene) if products or unlisted else None,
        words=scene.message.raw.strip(),
    )


def _named(scene: ParseContext, names: Names) -> list[str]:
    found = []
    for start, end, product in names.catalogue.named_in(scene.text):
        alone = not any(
            letter.isalnum() for letter in scene.text[max(0, start - 4) : start] + scene.text[end : end + 4]
        )
        clause = scene.message.clause(start)
        if not scene.asks(clause) and _is_plain_speech(scene, start, end, alone):
            continue
        scene.hide(start, end)
        found.append(product.name)
    return found


def _is_plain_speech(scene: ParseContext, start: int, end: int, alone: bool) -> bool:
    """Whether a name is just how a need is said: 云存储30天 as an answer, 现在用电信企业宽带300M."""
    words, name = scene.words, scene.text[start:end]
    if scene.message.clause(start) is not scene.message.clause(end - 1) and not scene.message.raw.count(" "):
        return True
    named = [intent for intent, cues in words.scenarios.items() if cues.cues.within(scene.text[:200])]
    slots = [target for intent in (*scene.raised, *named) for target in scene.slots(intent).values()]
    if any(target.dimension == "time" and target.nouns.opens(name) for target in slots):
        return bool(scene.focus) or not alone
    before = scene.message.before(start)
    uses = any(cues.cues.within(name) for cues in words.scenarios.values() if not cues.line)
    return not uses and bool(words.line_request.within(before) or words.carrier.within(before))


def _partly_named(scene: ParseContext, names: Names, named: Sequence[str], unlisted: list[str]) -> list[str]:
    """Products named by family or variant. A variant that the family lacks goes to `unlisted`."""
    text = scene.visible()
    spans = [s for s in names.spans(text, names.families) if _is_asked(scene, s[0])][:MAX_LISTED]
    families = [text[start:end] for start, end in spans]
    implied = [names.parts(name)[0] for name in (named or scene.state.discussed)]
    if not families and not named and not scene.words.that_one.within(text):
        implied = []
    found: list[str] = []
    for family in dict.fromkeys(families or implied):
        variants = names.families.get(family, {})
        said = _variants(scene, names, text)
        hits = [variants[key] for _, _, keys in said for key in keys if key in variants]
        found += hits or (_some(variants) if families and not said else [])
        for start, end, keys in said:
            if families and len(set(families)) == 1 and not any(key in variants for key in keys):
                unlisted.append(f"{scene.message.quote(*spans[0])} {scene.message.quote(start, end)}")
            if hits or families:
                scene.hide(start, end)
    for span in spans:
        scene.hide(*span)
    if not families and not found:
        for start, end in names.spans(text, names.editions)[:MAX_LISTED]:
            found += names.editions[text[start:end]][:MAX_LISTED]
            scene.hide(start, end)
    return found


def _is_asked(scene: ParseContext, at: int) -> bool:
    """Whether a family's name is the subject of the question, and not part of a need told before it."""
    clause = scene.message.clause(at)
    if scene.words.line_request.within(scene.message.before(at)) or scene.words.carrier.within(clause.text):
        return False
    following = scene.message.neighbour(clause, 1)
    if any(
        t.nouns.opens(scene.text[at : clause.end])
        for s in scene.words.scenarios.values()
        for t in s.slots.values()
        if t.dimension == "time"
    ):
        return bool(
            scene.words.price.within(clause.text)
            or scene.words.listing.within(clause.text)
            or scene.words.digit.within(clause.text)
        )
    short = (
        following is not None
        and len(clause.text) <= _LONGEST_FAMILY
        and not scene.words.wish.within(clause.text)
    )
    return bool(scene.words.product_cue.within(clause.text + (following.text if following and short else "")))


def _variants(scene: ParseContext, names: Names, text: str) -> list[tuple[int, int, tuple[str, ...]]]:
    """Each stretch that may be a variant, with the keys that it would have."""
    said = [(start, end, (text[start:end],)) for start, end in names.spans(text, names.editions)]
    keys: list[tuple[int, int, tuple[str, ...]]] = list(said)
    for quantity in quantities(text, scene.words):
        if quantity.dimension in ("speed", "time") and quantity.months not in (1, 12):
            size = quantity.value("days" if quantity.dimension == "time" else "speed")
            units = ("天",) if quantity.dimension == "time" else ("m", "兆", "mbps")
            spelled = name_key(text[quantity.start : quantity.end])
            keys.append((quantity.start, quantity.end, (spelled, *(f"{size}{unit}" for unit in units))))
    return keys[:MAX_LISTED]


def _unlisted(scene: ParseContext) -> list[str]:
    found = []
    for cue in scene.words.product_like.every(scene.visible()):
        lead = scene.words.name_lead.opens(cue[0])
        start = cue.start() + (lead.end() if lead else 0)
        name = scene.text[start : cue.end()]
        if len(name) > 2 and not scene.words.not_a_product.within(name):
            scene.hide(start, cue.end())
            found.append(scene.message.quote(start, cue.end()).strip('“”"「」《》'))
    return found


def _referred_to(scene: ParseContext) -> list[str]:
    discussed, words = list(scene.state.discussed), scene.words
    if words.cheapest.within(scene.text) and (
        len(discussed) < 2 or any(cues.cues.within(scene.text) for cues in words.scenarios.values())
    ):
        return []
    if words.those.within(scene.text):
        return discussed
    for position, cue in enumerate((words.first_one, words.second_one)):
        if cue.within(scene.text):
            return discussed[position : position + 1]
    return discussed if words.it.within(scene.text) or words.claim.within(scene.text) else []


def _category(scene: ParseContext, catalogue: Catalogue) -> str | None:
    words = scene.words
    named = [(c, folded(c)) for c in catalogue.categories if folded(c) in scene.text]
    named += [
        (c, m[0])
        for c, cue in words.categories
        if c in catalogue.categories and (m := cue.within(scene.text))
    ]
    if not named:
        return None
    category, said = named[0]
    rest = words.unit_price.removed(scene.visible().replace(said, " ", 1))
    priced = category != LINE and words.price.within(scene.text) and not any(map(str.isalnum, rest))
    return (
        category if priced or words.listing.within(scene.text) or words.cheapest.within(scene.text) else None
    )


def _claimed(scene: ParseContext) -> float | None:
    if not scene.words.claim.within(scene.text):
        return None
    for quantity in quantities(scene.visible(), scene.words):
        clause = scene.message.clause(quantity.start)
        is_sum = quantity.dimension == "money" or (quantity.dimension is None and quantity.number >= 5)
        if is_sum and scene.words.claim.within(clause.text):
            scene.hide(clause.start, clause.end)
            return quantity.number
    return None
