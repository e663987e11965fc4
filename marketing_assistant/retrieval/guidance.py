"""The part of knowledge that comes from resource files: strategies and the words that people ask in."""

from marketing_assistant.frozen import Frozen, Language, Text
from marketing_assistant.passage import Passage
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval.lexicon import Lexicon, Words
from marketing_assistant.retrieval.terms import folded
from marketing_assistant.wording import say


class Example(Frozen):
    customer: str
    reply: str


class Strategy(Frozen):
    """`knowledge_base/strategies/<intent>.yaml`."""

    strategy: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()
    tips: tuple[Text, ...] = ()

    def passages(self, intent: str) -> list[Passage]:
        point = Passage(kind="strategy", text="", source=f"strategies/{intent}.yaml", intents=(intent,))
        examples = (say("zh", "knowledge.example", **dict(example)) for example in self.examples)
        return [
            *(point.but(text=text) for text in self.strategy),
            *(point.but(kind="example", text=text) for text in examples),
        ]


class Guidance:
    """Building it validates the files."""

    def __init__(self, resources: Resources) -> None:
        self._strategies = resources.load_folder("knowledge_base/strategies", Strategy)
        self.passages = [p for intent, found in self._strategies.items() for p in found.passages(intent)]
        self.topics = {intent: found.means.zh for intent, found in resources.scenarios.by_intent.items()}
        self.lexicon = Lexicon(resources.load("knowledge_base/search.yaml", Words))
        self._aliases = {
            intent: [folded(name) for name in (found.name.zh, *found.aliases)]
            for intent, found in resources.scenarios.by_intent.items()
        }

    def scenarios_in(self, text: str) -> set[str]:
        plain = folded(text)
        return {intent for intent, names in self._aliases.items() if any(name in plain for name in names)}

    def tips(self, intent: str, language: Language) -> tuple[str, ...]:
        return tuple(tip[language] for tip in self._strategies.get(intent, Strategy()).tips)
