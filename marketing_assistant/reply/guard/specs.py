"""Whether what a sentence says of a product's speed, storage, addresses and size is true."""

import re
from collections.abc import Iterator, Mapping

from marketing_assistant.catalog.attributes import Attribute
from marketing_assistant.catalog.product import ADD_ON, LINE, Product
from marketing_assistant.reply.guard.context import SentenceInReply
from marketing_assistant.reply.guard.statements import NamedProducts, meant_by
from marketing_assistant.text.normalise import folded

_LINK = r"(?:带宽|速率|速度|speed)?(?:[ :都也就是有为达到可高至能跑最]|of|is|up to){0,4}"


class SpecCheck(SentenceInReply):
    def misstates_any_of(self, attributes: Mapping[str, Attribute]) -> bool:
        for name, attribute in attributes.items():
            for at, value in self._stated(attribute):
                known = [p.attributes[name] for p in self._subject(at) if name in p.attributes]
                if known and not any(each == value or (value is True and each) for each in known):
                    return True
        return False

    def calls_too_little_enough(self) -> bool:
        stance, text = self.cues.stance, self.statement.text
        for match in self.cues.promises.enough.finditer(text):
            before, after = self.statement.around(*match.span())
            doubted = stance.negated_before.search(before) or re.match("[^，]{0,2}[吗么?]|不", after)
            if doubted or stance.supposed.search(text[: match.start()]):
                continue
            if (products := self._subject(match.start(), claimed=False)) and all(map(self._small, products)):
                return True
        return False

    def _stated(self, attribute: Attribute) -> Iterator[tuple[int, float | bool]]:
        text, promises = self.statement.text, self.cues.promises
        label = "|".join(re.escape(folded(each)) for each in {attribute.label["zh"], attribute.label["en"]})
        for each in self.statement.quantities:
            before, after = self.statement.around(each.start, each.end)
            if attribute.kind == "speed" and each.dimension == "speed":
                leads = re.match(f"的? ?(?:{label})(?!{_LINK}\\d)", after)
                if re.search(f"(?:{label}|{promises.both_ways.pattern}){_LINK}\\Z", before) or leads:
                    yield each.start, each.value
            elif attribute.kind == "days" and each.dimension == "duration":
                if promises.kept_for.search(before) and not re.match("[的内前]", after):
                    yield each.start, 30 * round(each.months or 0) if each.value % 365 == 0 else each.value
            elif attribute.kind == "count" and re.match(f" ?(?:{label})", after):
                yield from [(each.start, each.value)] * bool(promises.comes_with.search(before))
        for match in re.finditer(label, text) if attribute.kind in ("count", "flag") else ():
            before, _ = self.statement.around(*match.span())
            if promises.comes_with.search(before) or (attribute.kind == "flag" and before[-1:] in "是"):
                yield match.start(), True

    def _subject(self, at: int, claimed: bool = True) -> list[Product]:
        """The products that the words at this position describe, if they are ours and it is clear which."""
        statement, stance, subjects = self.statement, self.cues.stance, self.cues.subjects
        first, last = statement.clause(at, at)
        names = [each for each in statement.names if each.start < last and not each.aside]
        names = [each for each in names if not (each.by_size and each.start >= (first if claimed else at))]
        if claimed and not (self.infers or any(x.specific and x.start >= first for x in names)):
            return []
        lead = statement.text[min(names[-1].end, first) if names else 0 : at]
        opens_with_it = claimed and self.carried and self.cues.promises.bare_specs.fullmatch(lead)
        if not names and (opens_with_it or subjects.this_one.search(lead)):
            names = list(self.carried) or [NamedProducts(0, 0, self.evidence.in_quote, specific=True)]
        if not any(each.specific for each in names) or not all(each.listed for each in names):
            return []
        today = stance.present.search(statement.text, first, at) and not statement.names_in(first, last)
        is_named = names[-1].end > 0  # The quote's own products stand in with no words.
        theirs = (today and is_named) or stance.theirs.search(lead)
        other = theirs or subjects.another.search(lead + statement.text[at:last])
        unreal = stance.needed.search(statement.text[first:at]) or stance.negated_before.search(lead)
        if other or (claimed and (unreal or stance.supposed.search(lead))):
            return []
        specific = meant_by(each for each in names if each.specific)
        products = self.evidence.products(specific | meant_by(x for x in names if not x.products & specific))
        return [] if any(product.category == ADD_ON for product in products) else products

    def _small(self, product: Product) -> bool:
        """Whether the line, taken alone, is below what every quote at hand needs."""
        wanted = {given.get("wanted_mbps") for given in self.evidence.needs.values()}
        for quote in self.evidence.quotes:
            if lines := [line for line in quote.lines if line.product == product.name]:
                if not any(line.undersized for line in lines):
                    return False
                continue
            parts = quote.parts.values()
            for need in (each for part in parts for each in (part.requirement, *part.by_site.values())):
                speeds = (
                    x for x in need.workings if x.of != "static_ips" and (x.arithmetic or x.amount in wanted)
                )
                if product.category != LINE or all((product.amount(w.of) or 0) >= w.amount for w in speeds):
                    return False
        return bool(self.evidence.quotes)
