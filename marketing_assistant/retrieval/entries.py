"""Everything that may answer a question: FAQ entries, document passages and the playbook."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.retrieval.cache import cached, digest
from marketing_assistant.retrieval.embedders import Vectors
from marketing_assistant.retrieval.indexed import Indexed
from marketing_assistant.retrieval.lexicon import Lexicon
from marketing_assistant.retrieval.matters import Matter, matters_named
from marketing_assistant.retrieval.overlap import OverlapScorer
from marketing_assistant.retrieval.projection import Projection, TaughtTopic

_PLAYBOOK = "knowledge_base/playbook"


class EntrySources(NamedTuple):
    """While these stay equal, as they do over a change of prices, nothing is built again."""

    base: str
    passages: tuple[Passage, ...]
    samples: frozenset[str]
    """The names of the sources that are samples."""
    playbook: tuple[PlaybookEntry, ...]
    matters: tuple[Matter, ...]
    lexicon: Lexicon


def phrasings_of(passage: Passage) -> tuple[str, ...]:
    lines = tuple(filter(str.strip, passage.title.splitlines()))
    return (*lines, passage.text) if passage.kind == "document" else lines or (passage.text,)


def _as_passage(entry: PlaybookEntry) -> Passage:
    title = "\n".join(entry.asks)
    text = entry.reply or entry.advice
    return Passage(kind="faq", title=title, text=text, source=_PLAYBOOK, intents=entry.scenarios)


class Entries(Indexed):
    """Immutable. Its vectors come from the learnt projection, whichever embedder is set."""

    prefix, batch = "entries-", 500
    links = 100
    """Topics are nearly all equally far apart, and with few links a search never reaches some of them."""

    def __init__(self, sources: EntrySources, cache: Path) -> None:
        self.sources, self._cache = sources, cache
        self.playbook = {_as_passage(entry): entry for entry in sources.playbook}
        super().__init__(sources.base, [*sources.passages, *self.playbook])
        self.vector = lru_cache(maxsize=2000)(self._vector)
        self._faq = [*self.playbook, *(passage for passage in sources.passages if passage.kind == "faq")]
        names = [self.playbook[p].id if p in self.playbook else phrasings_of(p)[0] for p in self._faq]
        self._matters = dict(zip(self._faq, matters_named(names, sources.matters), strict=True))

    def phrasings(self, passage: Passage) -> tuple[str, ...]:
        """Its own, and then the shipped ones of its matter."""
        matter = self._matters.get(passage)
        return phrasings_of(passage) + (matter.phrasings if matter else ())

    @cached_property
    def overlaps(self) -> OverlapScorer:
        widened = [
            passage.but(title="\n".join(self.phrasings(passage))) if self._matters.get(passage) else passage
            for passage in self.passages
        ]
        return OverlapScorer(widened, self.sources.lexicon, self._cache)

    @cached_property
    def _projection(self) -> Projection:
        """A matter is one topic together with its entries. Any other entry is a topic by itself.

        The playbook's replies are learnt too, since they have words that the phrasings lack.
        """
        joined = {matter: list(matter.phrasings) for matter in self.sources.matters}
        alone = []
        for entry, matter in self._matters.items():
            texts = phrasings_of(entry) + (entry.text,) * (entry in self.playbook)
            if matter:
                joined[matter] += texts
            else:
                alone.append(TaughtTopic(texts))
        topics = [
            TaughtTopic(tuple(dict.fromkeys(asks)), not matter.entries, matter.unrelated)
            for matter, asks in joined.items()
        ]
        return Projection(topics + alone, self.sources.lexicon, self._cache)

    @cached_property
    def _stored_vectors(self) -> dict[Passage, Vectors]:
        """Of the entries with shipped phrasings, which are too many to read during a turn."""
        entries = [entry for entry, matter in self._matters.items() if matter or entry in self.playbook]
        phrasings, embed = list(map(self.phrasings, entries)), self._projection.of_phrasings
        key = digest((self.identity, phrasings), self.sources.lexicon)
        [vectors] = cached(self._cache, "vectors", key, lambda: [np.array(list(map(embed, phrasings)))])
        return dict(zip(entries, vectors, strict=True))

    @property
    def identity(self) -> str:
        return self._projection.identity

    def embed(self, passages: Sequence[Passage]) -> Vectors:
        return np.array([self.vector(passage) for passage in passages])

    def embed_queries(self, queries: list[str]) -> Vectors:
        return self._projection(queries)

    def unrelated(self, text: str) -> float:
        return self._projection.unrelated(text)

    def _vector(self, passage: Passage) -> Vectors:
        stored = self._stored_vectors.get(passage)
        return self._projection.of_phrasings(self.phrasings(passage)) if stored is None else stored
