"""What resource files hold: strategies, the playbook, and the words that people ask in."""

from marketing_assistant.frozen import Frozen, Language, Text
from marketing_assistant.passage import Passage
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval.lexicon import Words, lexicon_of
from marketing_assistant.retrieval.matters import Matter
from marketing_assistant.text.normalise import folded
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
        self.lexicon = lexicon_of(resources.load("knowledge_base/search.yaml", Words))
        self.playbook = resources.playbook
        phrasings = resources.load_folder("knowledge_base/phrasings", tuple[Matter, ...])
        self.matters = tuple(matter for matters in phrasings.values() for matter in matters)
        self._aliases = {
            intent: [folded(name) for name in (found.name.zh, *found.aliases)]
            for intent, found in resources.scenarios.by_intent.items()
        }

    def scenarios_for(self, query: str, intent: str | None) -> set[str]:
        """The scenario in focus and those that the query names. With none in focus, none is singled out."""
        plain = folded(query)
        named = (other for other, names in self._aliases.items() if any(name in plain for name in names))
        return {intent, *named} if intent else set()

    def tips(self, intent: str, language: Language) -> tuple[str, ...]:
        return tuple(tip[language] for tip in self._strategies.get(intent, Strategy()).tips)
