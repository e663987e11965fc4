"""The knowledge base as the rest of the product sees it."""

import threading
from collections.abc import Sequence
from typing import Self

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.frozen import Language
from marketing_assistant.passage import Passage
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval.corpus import Corpus
from marketing_assistant.retrieval.embedders import Embedder, FetchedEmbedder, embedder_for
from marketing_assistant.retrieval.encoder import Encoder
from marketing_assistant.retrieval.entries import Entries, EntrySources
from marketing_assistant.retrieval.faq import Answer, Asked, Matcher
from marketing_assistant.retrieval.guidance import Guidance
from marketing_assistant.retrieval.index import Index, IndexProgress
from marketing_assistant.retrieval.published import PublishedKnowledge
from marketing_assistant.retrieval.search import Retriever
from marketing_assistant.retrieval.terms import terms
from marketing_assistant.settings import Settings
from marketing_assistant.store.database import Database
from marketing_assistant.store.knowledge import KnowledgeStore, Source
from marketing_assistant.store.unanswered import UnansweredStore
from marketing_assistant.wording import UserError


class KnowledgeBase:
    """Thread-safe. SQL is the truth: every call sees what any process has published."""

    def __init__(self, database: Database, settings: Settings, resources: Resources) -> None:
        self.store, self.unanswered_store = KnowledgeStore(database), UnansweredStore(database)
        self._guidance = Guidance(resources)
        self._chosen, self.encoder = embedder_for(settings), Encoder(settings.home / "cache" / "encoder")
        self._fetched = FetchedEmbedder(self.encoder)
        self._index = Index(settings, (lambda: self.matcher().entries, self._corpus))
        self._cache = settings.home / "cache"
        self._retriever = Retriever(self._index)
        self._loading, self._building = threading.Lock(), threading.Lock()
        self._last_published: PublishedKnowledge | None = None
        self._last_corpus: Corpus | None = None
        self._last_matcher: Matcher | None = None
        self._matching = threading.Lock()

    # Reading

    def catalogue(self) -> Catalogue:
        return self.published().catalogue

    def search(
        self,
        query: str,
        intent: str | None = None,
        kinds: Sequence[str] = ("product", "faq", "document"),
        limit: int = 5,
    ) -> list[Passage]:
        """The best passages first, scored from 0 to 1. Opens the index if nothing else has."""
        return self._retriever.search(self._corpus(), query, intent, kinds, limit)

    def answer(self, query: str, intent: str | None = None) -> Answer:
        """What answers a question, a complaint or an objection. All of it empty means "don't know"."""
        matcher = self.matcher()
        if not matcher.entries.passages or not len(terms(query)):
            return Answer()
        return matcher.answer(self.asked(query, intent, matcher))

    def asked(self, query: str, intent: str | None, matcher: Matcher) -> Asked:
        """A question with what the index says of it."""
        asked = self._retriever.asked(matcher.entries, query, self._guidance.scenarios_for(query, intent))
        if self._embedder.semantic:
            return asked._replace(nearest=self._retriever.nearest_in_meaning(self._corpus(), query))
        return asked

    def background(self, intent: str, products: Sequence[str], query: str) -> list[Passage]:
        """For a sales turn: the named products, two other passages, then the strategy and examples."""
        return self._retriever.background(self._corpus(), intent, products, query)

    def tips(self, intent: str, language: Language) -> tuple[str, ...]:
        return self._guidance.tips(intent, language)

    def sources(self) -> tuple[Source, ...]:
        return self.published().revision.sources

    def settles(self, question: str, intent: str | None) -> bool:
        """Whether an FAQ entry or a document answers it. The playbook only promises to find out."""
        known = self.matcher().settled
        if (question, intent) not in known:
            found = self.answer(question, intent)
            known[question, intent] = bool(found.faq) or any(p.kind == "document" for p in found.passages[:1])
        return known[question, intent]

    def record_unanswered(self, question: str, intent: str | None, conversation_id: str | None) -> None:
        self.unanswered_store.add(question, intent, conversation_id)

    # Upkeep

    def with_resources(self, resources: Resources) -> Self:
        """Switches this knowledge base to edited resources, or refuses them and stays as it was."""
        self._guidance = Guidance(resources)
        return self

    def follow(self, progress: IndexProgress | None = None) -> None:
        """Brings the index into step after a change, unless it is another process's to keep."""
        self._index.follow(progress)

    def warm(self) -> None:
        """Does ahead of time what the first question would wait for."""
        self._index.sync()
        corpus = self._corpus()
        self.answer("warm")
        for intent in corpus.guidance.topics:
            self._retriever.neighbours(corpus, intent)

    def problem(self) -> UserError | None:
        """Why searches run on BM25 alone just now."""
        if self._index.problem:
            self._index.sync_soon()
        return self._index.problem

    def check(self) -> None:
        """Tries the embedder and the index, and raises what is wrong."""
        self._index.recheck()
        if problem := self._index.problem:
            raise problem

    def close(self) -> None:
        self._index.close()

    @property
    def _embedder(self) -> Embedder:
        """The fetched encoder stands in for the builtin embedder."""
        return self._fetched if not self._chosen.semantic and self.encoder.fetched else self._chosen

    def published(self) -> PublishedKnowledge:
        current = self.store.revision_id()
        with self._loading:
            last = self._last_published
            if last is None or last.revision.id != current:
                last = self._last_published = PublishedKnowledge(self.store.state())
            return last

    def _corpus(self) -> Corpus:
        self.published()
        with self._building:
            last, published, guidance = self._last_corpus, self._last_published, self._guidance
            assert published is not None
            if (
                last is None
                or last.published is not published
                or (last.guidance, last.embedder) != (guidance, self._embedder)
            ):
                last = self._last_corpus = Corpus(published, guidance, self._embedder, last)
            return last

    def matcher(self) -> Matcher:
        published, guidance = self.published(), self._guidance
        samples = frozenset(source.name for source in published.revision.sources if source.sample)
        sources = EntrySources(
            published.revision.base,
            published.passages,
            samples,
            guidance.playbook,
            guidance.matters,
            guidance.lexicon,
        )
        with self._matching:
            if self._last_matcher is None or self._last_matcher.entries.sources != sources:
                self._last_matcher = Matcher(Entries(sources, self._cache))
            return self._last_matcher
