"""The labelled examples, parsed as messages are."""

import random
from collections.abc import Collection, Iterator
from datetime import date
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.names import ProductNames
from marketing_assistant.catalog.product import Product
from marketing_assistant.dialogue.scenarios import Scenario
from marketing_assistant.frozen import Frozen
from marketing_assistant.resources import Resources
from marketing_assistant.understanding.labels import NEEDS, ROLES, Labels, ScoringContext
from marketing_assistant.understanding.notation import LabelledLine, expanded, labels_of, read_example
from marketing_assistant.understanding.scoring.pauses import dictated
from marketing_assistant.understanding.spans.parser import parse
from marketing_assistant.understanding.spans.span import Parse
from marketing_assistant.understanding.spans.vocabulary import FOLDER, Vocabulary
from marketing_assistant.wording import UserError

EXAMPLES = f"{FOLDER}/examples"
_LISTS = f"{EXAMPLES}/lists.yaml"
_LANGUAGE_FILES = ("examples", "grammar", "words", "cues", "tables")
_ANY_DAY = date(2030, 6, 12)
_GROUPS = {
    "other": ("off_topic", "other"),
    "vague": ("vague", "vague"),
    "knowledge": ("question", "sale"),
    "smalltalk": ("chat", "sale"),
}
"""The act and the subject of each group of `examples.yaml`."""
_PLAYBOOK_ACTS = {
    "know_how": "question",
    "policy": "question",
    "complaint": "complaint",
    "objection": "objection",
    "stall": "objection",
    "rival": "rival",
    "coaching": "advice",
}
_ASKS_AN_ENTRY = 6
_THINNING, _REPEATS = 10, 4
"""One in so many learnt examples is kept, and each new one is said so many times, to move settled weights."""


class TemplateLists(Frozen):
    products: dict[str, tuple[str, ...]]
    lists: dict[str, tuple[str, ...]]


class Sample(NamedTuple):
    """One example, ready to be learnt from."""

    source: str
    """The line that it came from. Cross-validation keeps a template's examples together."""
    parse: Parse
    situation: ScoringContext
    labels: Labels
    """An empty act or subject, or a missing role, is not known and is not learnt from."""
    faults: tuple[str, ...] = ()


def training_data(resources: Resources) -> object:
    """The data whose change calls for training. An edited question or playbook entry does not."""
    scenarios = resources.scenarios
    return (
        [
            (name, resources.files[name])
            for name in resources.names(FOLDER)
            if name.removeprefix(f"{FOLDER}/").startswith(_LANGUAGE_FILES)
        ],
        [
            (intent, each.name, each.aliases, each.ask, each.words, _plain_examples(each))
            for intent, each in scenarios.by_intent.items()
        ],
        [
            (s.label, s.kind, s.choices, s.words)
            for i in scenarios.by_intent
            for s in scenarios.slots(i).values()
        ],
    )


def _plain_examples(scenario: Scenario) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys((*scenario.examples, scenario.opener.zh, scenario.means.zh, scenario.opener["en"]))
    )


class ExampleCorpus:
    def __init__(self, resources: Resources, words: Vocabulary, thinned: bool = False) -> None:
        """`thinned` leaves out most of what the shipped scorer has already learnt."""
        self._resources, self._words, self._learnt = resources, words, Resources() if thinned else None
        self._repeats = _REPEATS if thinned else 1
        self._lists = resources.load(_LISTS, TemplateLists)
        listed = self._lists.products.items()
        self._names = ProductNames(
            Catalogue(Product(name=n, category=c) for c, names in listed for n in names)
        )
        self._parsed: dict[tuple[str, frozenset[int]], Parse] = {}

    @property
    def files(self) -> list[str]:
        return [name for name in self._resources.names(EXAMPLES) if name != _LISTS and name.endswith(".yaml")]

    def lines(self, name: str) -> tuple[str, ...]:
        return _lines(self._resources, name)

    def _worth_learning(self, name: str) -> Iterator[str]:
        learnt = set(_lines(self._learnt, name) if self._learnt and name in self._learnt.files else ())
        for number, line in enumerate(self.lines(name)):
            yield from [line] * (number % _THINNING == 0 if line in learnt else self._repeats)

    def labelled(self) -> Iterator[Sample]:
        """Every example of the example files. A line that cannot be read is refused with its file's name."""
        for name in self.files:
            for line in self._worth_learning(name):
                try:
                    yield from self.samples(line)
                except ValueError as error:
                    raise UserError("errors.bad_file", file=name, problem=f"{line}: {error}") from error

    def samples(self, line: str) -> Iterator[Sample]:
        for text in expanded(line, self._lists.lists):
            example = read_example(text)
            parsed = self.parse(example.text)
            if pauses := _tagged_pauses(example, parsed):
                parsed = self.parse(example.text, pauses)
            labels, faults = labels_of(example, parsed)
            situation = self._situation(example, parsed, labels)
            wanted = [span.intent for span in parsed.spans if span.intent and labels.role(span) == "want"]
            meant = [word[1:] for word in example.situation or () if word.startswith("+")]
            if meant or wanted or (labels.subject == "sale" and _may_describe_a_need(labels, situation)):
                labels = labels._replace(subject=next(iter(meant), ""))
            yield Sample(line, parsed, situation, labels, tuple(faults))

    def all(self) -> Iterator[Sample]:
        """The labelled examples, and the plain ones of the scenarios, `examples.yaml` and the playbook."""
        yield from self.labelled()
        for intent, scenario in self._resources.scenarios.by_intent.items():
            learnt = self._learnt.scenarios.by_intent.get(intent) if self._learnt else None
            for text in _plain_examples(scenario):
                is_learnt = learnt and text in _plain_examples(learnt)
                yield from [self._plain(text, "", intent)] * (1 if is_learnt else self._repeats)
        for group, texts in self._resources.load(
            f"{FOLDER}/examples.yaml", dict[str, tuple[str, ...]]
        ).items():
            act, subject = _GROUPS.get(group, ("", "sale"))
            yield from (self._plain(text, act, subject) for text in texts)
        for entry in self._resources.playbook:
            about_one = entry.kind == "complaint" and len(entry.scenarios) == 1
            subject = entry.scenarios[0] if about_one else "" if entry.kind == "complaint" else "sale"
            act = _PLAYBOOK_ACTS.get(entry.kind, "")
            for text in entry.asks[: 1 if self._learnt else _ASKS_AN_ENTRY] if act else ():
                yield self._plain(text, act, subject if subject in (*self._words.scenarios, "sale") else "")

    def _plain(self, text: str, act: str, subject: str) -> Sample:
        """A message with one act, in which nothing but the cues of its own scenario has a role."""
        parsed = self.parse(text)
        asks_for_it = subject in self._words.scenarios and not act
        roles = {}
        for span in parsed.spans:
            if span.intent and span.intent == subject:
                roles[span.start] = "want"
            elif span.type in ROLES and (act not in ("", "complaint") or (asks_for_it and span.intent)):
                roles[span.start] = "no"
        whole = len(parsed.clauses) == 1 or act == "off_topic"
        acts = tuple(
            "need"
            if asks_for_it and not clause.has("fault") and clause.has("want", "install", "swap")
            else act * whole
            for clause in parsed.clauses
        )
        labels = Labels(acts, tuple("real" if each == "need" else "talk" for each in acts), roles, subject)
        new = subject in self._words.scenarios
        return Sample(
            text, parsed, self._situation(LabelledLine(text, ("new",) * new, (), ()), parsed, labels), labels
        )

    def parse(self, text: str, pauses: Collection[int] = ()) -> Parse:
        """Each text is parsed once, though checking and training both go through the examples."""
        if (key := (text, frozenset(pauses))) not in self._parsed:
            self._parsed[key] = parse(text, self._words, self._names, _ANY_DAY, pauses)
        return self._parsed[key]

    def _situation(self, example: LabelledLine, parsed: Parse, labels: Labels) -> ScoringContext:
        """The situation that the example names or, with none, one in which it could be said."""
        scenarios, chance = self._words.scenarios, random.Random(example.text)
        said = example.situation or ()
        pending = tuple(word[1:] for word in said if word.startswith("?"))
        raised = [word for word in reversed(said) if word in scenarios]
        if (
            unknown := {*said}
            - {*raised, "new", "sale", "options", *(f"+{intent}" for intent in scenarios)}
            - {f"?{s.name}" for s in self._words.slots}
        ):
            raise ValueError(f"no scenario or slot is called {min(unknown)}")
        if raised and (foreign := {*pending} - scenarios[raised[0]].slots.keys()):
            raise ValueError(f"{raised[0]} has no slot called {min(foreign)}")
        edits = any(mood != "talk" and act not in NEEDS for act, mood in zip(*labels[:2], strict=True))
        adjusts = "drop" in labels.acts or not {"add", "sub"}.isdisjoint(labels.roles.values())
        if (
            "new" in said
            or (said[:1] and said[0][0] == "+")
            or (not said and not adjusts and chance.random() < (0.08 if edits else 0.3))
        ):
            return ScoringContext()
        if not raised:
            named = [span.intent for span in parsed.spans if span.intent]
            slots = [span.slots for span in parsed.spans if span.slots and span.type != "choice"]
            fits = {
                intent: sum(any(slot in each.slots.values() for slot in own) for own in slots)
                + 9 * all(name in each.slots for name in pending)
                + chance.random()
                for intent, each in scenarios.items()
            }
            raised = list(dict.fromkeys(named)) or [max(fits, key=fits.__getitem__)]
        if not pending and chance.random() < 0.6:
            asked = self._resources.scenarios[raised[0]].ask
            figures = any(span.type in ROLES and labels.role(span) != "no" for span in parsed.spans)
            bare = any(span.type in ("number", "money", "duration") for span in parsed.spans) and figures
            pending = () if bare and "need" in labels.acts else asked[chance.choice((0, 2)) :][:2]
        return ScoringContext(tuple(raised), pending, True, "options" in said)


def _lines(resources: Resources, name: str) -> tuple[str, ...]:
    return resources.load(name, tuple[str, ...] | None) or ()  # type: ignore[arg-type]


def _tagged_pauses(example: LabelledLine, parsed: Parse) -> set[int]:
    """A dictated example pauses at its tags."""
    starts, origins = {tag.start for tag in example.tags}, parsed.source.origins
    return {at for clause in dictated(parsed) for at, _ in clause.tokens[1:] if origins[at] in starts}


def _may_describe_a_need(labels: Labels, situation: ScoringContext) -> bool:
    """Whether an example with no cue may still be about one scenario, which it does not name."""
    return "complaint" in labels.acts or (not situation.raised and "need" in labels.acts)
