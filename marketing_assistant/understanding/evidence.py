"""What the words beside a quantity say about its slot."""

from typing import NamedTuple

from marketing_assistant.understanding.message import REACH
from marketing_assistant.understanding.quantities import Quantity
from marketing_assistant.understanding.scene import ParseContext
from marketing_assistant.understanding.values import Found, sign_of
from marketing_assistant.understanding.vocabulary import SlotCues

# Kinds of evidence, the strongest first. Distance takes less than one step off a score.
NOUN_AFTER, NOUN_BEFORE, NOUN_SHARED, WORD_AFTER, WORD_BEFORE, UNIT, LEAD_NOUN, LEAD_WORD = range(8, 0, -1)


class Evidence(NamedTuple):
    score: float
    noun: str = ""
    reach: int = 0
    """How much of the text after the quantity it uses up."""


class Figure:
    """A quantity among its words."""

    def __init__(self, scene: ParseContext, item: Found, quantity: Quantity) -> None:
        self.scene, self.words, self.item, self.quantity = scene, scene.words, item, quantity
        self.dimension = quantity.dimension
        self.measured = self.dimension not in (None, "count")

    @property
    def ends(self) -> bool:
        """Whether a plain number or 个 has no noun of its own after it."""
        item, words = self.item, self.words
        if self.measured or item.runs_on or not item.after.strip():
            return True
        after = self.scene.visible(item.end, item.end + len(item.after))
        return bool(words.filler.opens(after) or words.predicate.opens(after))

    @property
    def bare(self) -> bool:
        """Whether its clause says nothing else."""
        return self.ends and not self.words.unexplained(self.words.per_phrase.removed(self.item.before))

    def fits(self, target: SlotCues) -> bool:
        if self.dimension is None:
            return target.dimension not in ("choice", "flag")
        if self.dimension != "count" or target.dimension != "count":
            return self.dimension == target.dimension
        return bool(
            self.words.any_counter.fills(self.quantity.word) or target.units.fills(self.quantity.word)
        )

    def is_usual(self, target: SlotCues) -> bool:
        low, high = target.slot.words.usual
        return self.dimension is not None or low <= self.quantity.value(target.slot.kind) <= high

    def evidence(self, target: SlotCues) -> Evidence:
        found = self._noun_after(target)
        if found is None and self.fits(target):
            found = self._noun_before(target) or self._word(target) or self._unit(target)
            found = found or (Evidence(LEAD_NOUN) if self._noun_leads(target) else None)
        return found or Evidence(0)

    def _noun_after(self, target: SlotCues) -> Evidence | None:
        item = self.item
        if not (self.fits(target) or self.dimension == target.dimension):
            return None
        for cue in (target.nouns, target.stand_ins):
            noun = cue.within(item.after)
            if noun is None or not self._describes(item.after[: noun.start()], target):
                continue
            if cue is target.stand_ins and self.words.per_phrase.within(
                self.scene.text[item.end : item.end + 12]
            ):
                continue  # In 3个点，每个点4个 the three are sites.
            # In 枪机7个球机2个 the noun after 7 belongs to 2.
            shared = item.runs_on and not self.words.unexplained(item.after[noun.end() :])
            named = target.dimension != "count" or target.nouns.closes(item.before)
            if shared and named and not item.after.startswith("的"):
                return None
            return Evidence(
                (NOUN_SHARED if shared else NOUN_AFTER) - noun.start() / REACH, noun[0], noun.end()
            )
        return None

    def _describes(self, gap: str, target: SlotCues) -> bool:
        """Whether the words between the quantity and a noun only describe the noun."""
        words = self.words
        if target.dimension != "count":
            return not gap.strip() or bool(words.of.fills(gap))
        if (self.quantity.unit is None and not gap.isascii()) or len(gap) > 16:
            return False
        size = words.unexplained(words.quality.removed(gap))
        return not words.not_a_quality.within(gap) and size <= (4 if self.fits(target) else 0)

    def _noun_before(self, target: SlotCues) -> Evidence | None:
        item, words = self.item, self.words
        noun = target.nouns.last(item.before) or target.stand_ins.last(item.before)
        if noun is None or not self.ends:
            return None
        gap = words.per.removed(item.before[noun.end() :])
        if target.dimension == "money" and target.slot.words.present and words.will_spend.within(gap):
            return None  # 网费准备了两万 is a budget.
        each = words.per.closes(item.before[: noun.start()]) or words.per_phrase.closes(
            item.before[: noun.end()]
        )
        if target.dimension == "count" and each:
            return None
        listing = item.runs_on or item.lead or words.install.within(gap) or self.scene.pending
        is_where = (listing and words.spot.fills(noun[0])) or words.inside.opens(gap)
        if is_where and target.dimension == "count" and not words.there_are.within(gap):
            return None  # 仓库4个 says where four things go.
        near = words.unexplained(gap) <= (6 if self.measured else 2)
        return Evidence(NOUN_BEFORE - len(gap) / REACH, noun[0]) if near else None

    def _word(self, target: SlotCues) -> Evidence | None:
        """A word that tells the slot from another of its kind: 现在, 想要, 以内."""
        item = self.item
        if not self.measured:
            return None
        if word := target.after.opens(item.after):
            return Evidence(WORD_AFTER, reach=word.end())
        window = item.lead + item.before
        if (word := target.before.last(window)) is None:
            return None
        near = word.end() >= len(item.lead) - (0 if self.dimension == "time" else 4)
        if self.dimension != "speed" and self.words.unexplained(window[word.end() :]) > (5 if near else 0):
            return None
        if not near and ((self.dimension == "time" and not self.bare) or self._noun_leads(target)):
            return None
        kind = WORD_BEFORE if word.end() > len(item.lead) else LEAD_WORD
        return Evidence(kind - (len(window) - word.end()) / (2 * REACH + 1))

    def _unit(self, target: SlotCues) -> Evidence | None:
        if self.dimension != "count" or not target.units.fills(self.quantity.word):
            return None
        is_article = self.quantity.upper == 1 and not (self.bare or sign_of(self.scene, self.item))
        return None if is_article else Evidence(UNIT)

    def _noun_leads(self, target: SlotCues) -> bool:
        """Whether the clause before names the slot and this one gives the figure: 预算批了，每月1600."""
        item, message = self.item, self.scene.message
        previous = message.neighbour(message.clause(item.start), -1)
        lead = (
            item.lead[max(0, len(item.lead) - (item.start - len(item.before) - previous.start)) :]
            if previous
            else ""
        )
        if not target.nouns.within(lead):
            return False
        declined = self.words.decline.within(lead) and not self.words.correction.within(item.before)
        return not declined and self.bare and self.is_usual(target)
