"""The nine layers of the reply prompt, fitted to a token budget."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.client import ChatMessage
from marketing_assistant.passage import Passage
from marketing_assistant.reply.facts import Facts, History, paragraphs, rows
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.research import Material
from marketing_assistant.reply.llm.situation import situation_of
from marketing_assistant.text.masking import masked

SYSTEM_LAYERS = {
    "1-role": ("1-role",),
    "2-task": ("2-task",),
    "3-products": ("prices", "3-products"),
    "4-strategy": ("4-strategy",),
    "5-reasoning": ("5-reasoning",),
    "6-examples": ("6-examples",),
}
USER_LAYERS = {
    "history": ("history",),
    "deal": ("deal",),
    "message": ("message",),
    "7-needs": ("7-needs",),
    "8-follow-up": ("8-follow-up",),
    "9-constraints": ("9-constraints", "format"),
}
"""Each layer's files in `prompts/reply/`. What code relies on is in the unnumbered ones."""

VERBATIM_TURNS = 4
SUMMARY_CHARS = 160
"""What the summary keeps of each old message. Its values are in the needs layer anyway."""
_SUMMARISED_TURNS, _REPLY_CHARS, _PASSAGE_CHARS = 12, 800, 400


class Layer(Frozen):
    name: str
    text: str
    tokens: int


class Prompt(Frozen):
    layers: tuple[Layer, ...]
    messages: tuple[ChatMessage, ...]
    passages: dict[str, Passage]
    """By the name under which the model cites each."""

    @property
    def tokens(self) -> int:
        return sum(layer.tokens for layer in self.layers)


@dataclass(frozen=True)
class _Contents:
    """The parts that may be cut."""

    summarised: History
    recent: History
    passages: tuple[Passage, ...]
    message: str
    lean: bool = False
    """Without general policy and the products that are not in play."""
    bare: bool = False
    """Also without strategy, examples, other terms and the rules for choosing products."""

    def smaller(self) -> Iterator["_Contents"]:
        """Ever smaller versions: old turns are summarised and weak passages go before anything else."""
        now = self
        yield now
        while now.recent:
            yield (now := replace(now, summarised=now.summarised + now.recent[:1], recent=now.recent[1:]))
        while len(now.passages) > 1:
            yield (now := replace(now, passages=now.passages[:-1]))
        yield (now := replace(now, lean=True))
        yield (now := replace(now, bare=True))
        while now.summarised:
            yield (now := replace(now, summarised=now.summarised[len(now.summarised) // 2 + 1 :]))
        while (keep := len(now.message) * 3 // 8) > SUMMARY_CHARS:
            yield (now := replace(now, message=f"{now.message[:keep]}…{now.message[-keep:]}"))


@dataclass(frozen=True)
class PromptBuilder:
    facts: Facts
    material: Material
    briefing: Briefing
    advice: Sequence[str]
    """What the model advised on earlier turns."""
    may_query: bool
    count: Callable[[str], int]
    team: str = ""

    def within(self, budget: int) -> Prompt:
        history = tuple((masked(text), masked(reply)[:_REPLY_CHARS]) for text, reply in self.facts.history)
        passages = tuple(map(_shortened, self.material.passages))
        older, recent = history[:-VERBATIM_TURNS][-_SUMMARISED_TURNS:], history[-VERBATIM_TURNS:]
        values = self._values()
        for contents in _Contents(older, recent, passages, masked(self.facts.text)).smaller():
            prompt = self._assembled(values, contents)
            if prompt.tokens <= budget:
                break
        return prompt

    def _assembled(self, values: dict[str, object], contents: _Contents) -> Prompt:
        basics = [] if contents.lean else list(map(_shortened, self.material.basics))
        guidance = () if contents.bare else self.material.guidance
        cited = {f"k{number}": each for number, each in enumerate([*basics, *contents.passages], 1)}
        values = values | {
            "shelf": self.briefing.short_shelf if contents.lean else self.briefing.shelf,
            "families": [] if contents.lean else self.briefing.families,
            "other_families": [] if contents.lean else self.briefing.other_families,
            "others": self.briefing.short_others if contents.lean else self.briefing.others,
            "other_terms": [] if contents.bare else self.briefing.other_terms,
            "bare": contents.bare,
            "passages": basics,
            "found": list(cited.items())[len(basics) :],
            "strategy": [each.text for each in guidance if each.kind == "strategy"],
            "examples": [each.text for each in guidance if each.kind == "example"],
            "earlier": [text[:SUMMARY_CHARS] for text, _ in contents.summarised],
            "turns": contents.recent,
            "message": contents.message,
        }

        system, user = self._rendered(SYSTEM_LAYERS, values), self._rendered(USER_LAYERS, values)
        return Prompt(
            layers=tuple(Layer(name=k, text=v, tokens=self.count(v)) for k, v in (system | user).items()),
            messages=(("system", paragraphs(system.values())), ("user", paragraphs(user.values()))),
            passages=cited,
        )

    def _rendered(self, layers: dict[str, tuple[str, ...]], values: dict[str, object]) -> dict[str, str]:
        """The text of each layer that has any."""
        texts = {}
        for name, files in layers.items():
            text = rows(self.facts.resources.render(f"prompts/reply/{file}.md", **values) for file in files)
            if text:
                texts[name] = masked(text)
        return texts

    def _values(self) -> dict[str, object]:
        briefing = self.briefing
        return (
            situation_of(self.facts)
            | {
                "details": [],  # Only a team's earlier copy of `deal.md` uses it.
                "not_on_sale": briefing.not_on_sale,
                "quotes": briefing.quotes,
                "before": briefing.before,
                "regions": briefing.regions,
                "theirs": briefing.theirs,
                "advised": next((each for each in reversed(self.advice[-2:]) if each), ""),
                "playbook": self.material.playbook,
                "team": self.team,
                "may_query": self.may_query,
            }
        )


def _shortened(passage: Passage) -> Passage:
    return passage.but(text=passage.text[:_PASSAGE_CHARS], title=passage.title.partition("\n")[0])
