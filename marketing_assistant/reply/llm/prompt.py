"""The nine layers of the reply prompt, fitted to a token budget."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from marketing_assistant.dialogue.commands import SetSlot
from marketing_assistant.dialogue.policy import pending
from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.client import ChatMessage
from marketing_assistant.passage import Passage
from marketing_assistant.phrases import change_texts, command_text, refusal_text
from marketing_assistant.reply.facts import Facts, History, paragraphs
from marketing_assistant.reply.llm.briefing import Briefing
from marketing_assistant.reply.llm.duties import assumptions, duties, is_guesswork, questions
from marketing_assistant.reply.llm.research import Material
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
_SUMMARISED_TURNS, _REPLY_CHARS, _PASSAGE_CHARS, _NOTES = 12, 800, 400, 12
REWRITES = ("shorter", "formal", "again")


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
    """Without the general policy, the strategy, the examples and the products that are not in play."""

    def smaller(self) -> Iterator["_Contents"]:
        """Ever smaller versions: old turns are summarised and weak passages go before anything else."""
        now = self
        yield now
        while now.recent:
            yield (now := replace(now, summarised=now.summarised + now.recent[:1], recent=now.recent[1:]))
        while len(now.passages) > 1:
            yield (now := replace(now, passages=now.passages[:-1]))
        yield (now := replace(now, lean=True))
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
        guidance = () if contents.lean else self.material.guidance
        cited = {f"k{number}": each for number, each in enumerate([*basics, *contents.passages], 1)}
        values = values | {
            "shelf": self.briefing.short_shelf if contents.lean else self.briefing.shelf,
            "passages": basics,
            "found": list(cited.items())[len(basics) :],
            "strategy": [each.text for each in guidance if each.kind == "strategy"],
            "examples": [each.text for each in guidance if each.kind == "example"],
            "earlier": [text[:SUMMARY_CHARS] for text, _ in contents.summarised],
            "turns": contents.recent,
            "message": contents.message,
        }

        def rendered(layers: dict[str, tuple[str, ...]]) -> dict[str, str]:
            render = self.facts.resources.render
            texts = {
                name: [render(f"prompts/reply/{x}.md", **values) for x in layers[name]] for name in layers
            }
            return {
                name: masked(text) for name, each in texts.items() if (text := "\n".join(filter(None, each)))
            }

        system, user = rendered(SYSTEM_LAYERS), rendered(USER_LAYERS)
        return Prompt(
            layers=tuple(Layer(name=k, text=v, tokens=self.count(v)) for k, v in (system | user).items()),
            messages=(("system", paragraphs(system.values())), ("user", paragraphs(user.values()))),
            passages=cited,
        )

    def _values(self) -> dict[str, object]:
        facts, briefing, words = self.facts, self.briefing, self.briefing.words
        state, plan, offer, scenarios = facts.state, facts.plan, facts.offer, facts.pricer.scenarios
        parts = offer.quote.parts if offer.quote else {}
        needs = [words.need(*need) for need in state.needs.items()]
        needs += [f"{site} {words.need(*need)}" for site, own in state.sites.items() for need in own.items()]
        asking = questions(facts, plan.asked)
        rewrite = next((wish.kind for wish in plan.help if wish.kind in REWRITES), None)
        held = plan.clarify
        return {
            "other_families": briefing.other_families,
            "others": briefing.others,
            "details": briefing.details,
            "not_on_sale": briefing.not_on_sale,
            "quotes": briefing.quotes,
            "theirs": briefing.theirs,
            "today": facts.pricer.today,
            "customer": state.customer,
            "remembered": [note.words[:SUMMARY_CHARS] for note in state.notes if note not in plan.notes][
                -_NOTES:
            ],
            "advised": next((each for each in reversed(self.advice[-2:]) if each), ""),
            "workings": [each for part in parts.values() for each in words.workings(part)],
            "assumed": [
                words.values(i, given) for i, part in parts.items() if (given := assumptions(facts, part))
            ],
            "changes": change_texts(words, offer.change)
            if offer.change and offer.change.monthly_before
            else [],
            "supposed": [command_text(words, each) for each in plan.what_if if isinstance(each, SetSlot)],
            "requested": [command_text(words, each) for each in offer.request.grant] if offer.request else [],
            "refusals": [refusal_text(words, each) for each in offer.refusals],
            "invalid": [words.label(each.intent, each.slot) for each in plan.invalid],
            "unlisted": [*state.unquoted, *(name for ask in plan.questions for name in ask.unlisted)],
            "agreed": state.agreed,
            "route": facts.route,
            "unread": bool(plan.unread) and not facts.placed_by_knowledge,
            "confirming": [
                *map(words.scenario, held.candidates),
                *(command_text(words, x) for x in held.commands),
            ]
            if held
            else [],
            "offered": [words.scenario(intent) for intent in plan.offered],
            "scenario_names": [words.scenario(intent) for intent in scenarios.by_intent],
            "playbook": self.material.playbook,
            "rewrite": rewrite,
            "latest_reply": next((masked(reply) for _, reply in reversed(facts.history) if reply), "")
            * bool(rewrite),
            "duties": [duty.sentence for duty in duties(facts)],
            "guesswork": is_guesswork(facts),
            "team": self.team,
            "asking": asking,
            "must_ask": state.focus in plan.entered,
            "unanswered": [
                words.label(state.focus or "", s) for s in pending(scenarios, state) if s not in asking
            ],
            "may_query": self.may_query,
            "language": state.language,
            "needs": "；".join(needs),
            "questions": " ".join(asking.values()),
            # Only a team's format-1 files use these three.
            "plan": words.listed(map(words.placed, offer.quote.lines)) if offer.quote else "",
            "opening": "",
            "closing": "",
        }


def _shortened(passage: Passage) -> Passage:
    return passage.but(text=passage.text[:_PASSAGE_CHARS], title=passage.title.partition("\n")[0])
