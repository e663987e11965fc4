"""The nine layers of the reply prompt, fitted to a token budget."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from marketing_assistant.frozen import Frozen
from marketing_assistant.llm.client import ChatMessage
from marketing_assistant.passage import Passage
from marketing_assistant.reply.facts import Facts, History, Script, paragraphs
from marketing_assistant.text.masking import masked

SYSTEM_LAYERS = ("1-role", "2-task", "3-products", "4-strategy", "5-reasoning", "6-examples")
USER_LAYERS = ("7-needs", "8-follow-up", "9-constraints")
VERBATIM_TURNS = 4
SUMMARY_CHARS = 30
"""What the summary keeps of each old message. Its values are in the needs layer anyway."""


class Layer(Frozen):
    name: str
    text: str
    tokens: int


class Prompt(Frozen):
    layers: tuple[Layer, ...]
    messages: tuple[ChatMessage, ...]
    passages: tuple[Passage, ...]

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

    def smaller(self) -> Iterator["_Contents"]:
        """Ever smaller versions: old turns are summarised and weak passages go before anything else."""
        now = self
        yield now
        while now.recent:
            yield (now := replace(now, summarised=now.summarised + now.recent[:1], recent=now.recent[1:]))
        while now.passages:
            yield (now := replace(now, passages=now.passages[:-1]))
        while now.summarised:
            yield (now := replace(now, summarised=now.summarised[len(now.summarised) // 2 + 1 :]))
        while (keep := len(now.message) * 3 // 8) > SUMMARY_CHARS:
            yield (now := replace(now, message=f"{now.message[:keep]}…{now.message[-keep:]}"))


def build_prompt(facts: Facts, script: Script, count: Callable[[str], int], budget: int) -> Prompt:
    history = tuple((masked(text), masked(reply)) for text, reply in facts.history)
    ranked = sorted(facts.background, key=lambda each: (each.title not in script.products, -each.score))
    passages = [each for each in ranked if facts.offer.pitched or each.kind in ("strategy", "example")]
    whole = _Contents(
        history[:-VERBATIM_TURNS], history[-VERBATIM_TURNS:], tuple(passages), masked(facts.text)
    )
    for contents in whole.smaller():
        prompt = _assembled(facts, script, contents, count)
        if prompt.tokens <= budget:
            break
    return prompt


def _assembled(facts: Facts, script: Script, contents: _Contents, count: Callable[[str], int]) -> Prompt:
    say, passages = facts.say, contents.passages
    values = {
        "plan": script.body if facts.offer.pitched else "",
        "passages": [each for each in passages if each.kind not in ("strategy", "example")],
        "strategy": [each.text for each in passages if each.kind == "strategy"],
        "examples": [each.text for each in passages if each.kind == "example"],
        "needs": say("semicolon").join(say.need(*need) for need in facts.state.needs.items()),
        "questions": script.questions,
        "opening": script.opening,
        "closing": script.closing,
        "language": say.language,
    }

    def rendered(names: tuple[str, ...]) -> dict[str, str]:
        return {name: facts.resources.render(f"prompts/reply/{name}.md", **values) for name in names}

    earlier = [text[:SUMMARY_CHARS] for text, _ in contents.summarised]
    said = {
        "history": facts.resources.render("prompts/reply/history.md", earlier=earlier, turns=contents.recent),
        "message": facts.resources.render("prompts/reply/message.md", message=contents.message),
    }
    system, user = rendered(SYSTEM_LAYERS), said | rendered(USER_LAYERS)
    return Prompt(
        layers=tuple(
            Layer(name=name, text=text, tokens=count(text)) for name, text in (system | user).items() if text
        ),
        messages=(("system", paragraphs(system.values())), ("user", paragraphs(user.values()))),
        passages=passages,
    )
