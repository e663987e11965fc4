"""The knowledge base as the rest of the product sees it."""

import threading
from collections.abc import Callable, Iterable, Sequence
from typing import Self

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.frozen import Language
from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.resources import SAMPLES, Resources
from marketing_assistant.retrieval.corpus import Corpus
from marketing_assistant.retrieval.embedders import Vectors, embedder_for
from marketing_assistant.retrieval.faq import Answer, Asked, Matcher
from marketing_assistant.retrieval.entries import Entries, EntrySources
from marketing_assistant.retrieval.terms import terms
from marketing_assistant.retrieval.guidance import Guidance
from marketing_assistant.retrieval.index import Index, IndexProgress
from marketing_assistant.retrieval.published import Diff, PublishedKnowledge, content_of
from marketing_assistant.retrieval.search import Retriever
from marketing_assistant.settings import Settings
from marketing_assistant.store.database import Database
from marketing_assistant.store.knowledge import KnowledgeStore, Revision, Source
from marketing_assistant.store.unanswered import Unanswered, UnansweredStore
from marketing_assistant.wording import UserError, say


class KnowledgeBase:
    """Thread-safe. SQL is the truth: every call sees what any process has published."""

    def __init__(self, database: Database, settings: Settings, resources: Resources) -> None:
        self._store, self._unanswered = KnowledgeStore(database), UnansweredStore(database)
        self._guidance = Guidance(resources)
        self._embedder = embedder_for(settings)
        self._index = Index(settings, (lambda: self.matcher().entries, self._corpus))
        self._cache = settings.home / "cache"
        self._retriever = Retriever(self._index, self._embedder.semantic)
        self._loading, self._building = threading.Lock(), threading.Lock()
        self._last_stock: PublishedKnowledge | None = None
        self._last_corpus: Corpus | None = None
        self._last_matcher: Matcher | None = None
        self._matching = threading.Lock()
        if self._store.revision_id() is None:
            self._load_samples(resources)

    # Reading

    def catalogue(self) -> Catalogue:
        return self._stock().catalogue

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
        return self._stock().revision.sources

    def contents(self, source: str) -> Draft:
        stock = self._stock()
        for found in stock.revision.sources:
            if found.name == source:
                return Draft(name=source, **dict(stock.contents[found.id]))
        raise UserError("knowledge.no_source", name=source)

    def diff(self, draft: Draft) -> Diff:
        """What publishing the draft would do to the catalogue."""
        return self._stock().diff(draft)

    def history(self) -> list[Revision]:
        """The changes that `roll_back` can undo, newest first."""
        return self._store.history()

    # Changing

    def publish(self, draft: Draft, progress: IndexProgress | None = None, *, edit: bool = False) -> None:
        """Replaces the source of that name. An `edit` keeps its rank among sources and its sample mark."""
        if not draft.products and not draft.passages:
            raise UserError("knowledge.empty", name=draft.name)
        content = content_of(draft)
        with self._store.change() as change:
            old = change.sources.get(draft.name) if edit else change.sources.pop(draft.name, None)
            change.put(draft.name, content, sample=edit and old is not None and old.sample)
            change.push("edit" if edit else "publish", [draft.name])
        self._index.follow(progress)
        if progress:
            progress(1.0)

    def add_faq(self, question: str, answer: str, intents: Sequence[str] = ()) -> None:
        """Adds an entry to the team's own additions, in place of one with the same question."""
        name, question, answer = say("zh", "knowledge.additions"), question.strip(), answer.strip()
        if not question or not answer:
            raise UserError("knowledge.empty_faq")
        entry = Passage(kind="faq", title=question, text=answer, source=name, intents=tuple(intents))
        with self._store.change() as change:
            content = change.content(name)
            kept = (p for p in content.passages if (p.title, p.intents) != (entry.title, entry.intents))
            change.put(name, content.but(passages=(*kept, entry)))
            change.push("edit", [name])
        self._index.follow()

    def remove(self, names: Iterable[str]) -> None:
        """Removes all of the sources or, if one is unknown, none."""
        names = list(dict.fromkeys(names))
        if not names:
            return
        with self._store.change() as change:
            for name in names:
                if change.sources.pop(name, None) is None:
                    raise UserError("knowledge.no_source", name=name)
            change.push("remove", names)
        self._index.follow()

    def remove_samples(self) -> None:
        self.remove(source.name for source in self.sources() if source.sample)

    def roll_back(self) -> Revision:
        """Undoes the latest change, and returns it."""
        undone = self._store.roll_back()
        self._index.follow()
        return undone

    # Questions without an answer

    def record_unanswered(self, question: str, intent: str | None, conversation_id: str | None) -> None:
        self._unanswered.add(question, intent, conversation_id)

    def unanswered(self) -> list[Unanswered]:
        return self._unanswered.all()

    def dismiss(self, question_id: str) -> None:
        self._unanswered.dismiss(question_id)

    # Upkeep

    @property
    def semantic_embed(self) -> Callable[[list[str]], Vectors] | None:
        """Unit vectors that carry meaning, or None with the builtin embedder. A fault is a `UserError`."""
        return self._embedder if self._embedder.semantic else None

    def with_resources(self, resources: Resources) -> Self:
        """Switches this knowledge base to edited resources, or refuses them and stays as it was."""
        self._guidance = Guidance(resources)
        return self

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

    def _stock(self) -> PublishedKnowledge:
        current = self._store.revision_id()
        with self._loading:
            last = self._last_stock
            if last is None or last.revision.id != current:
                last = self._last_stock = PublishedKnowledge(self._store.state(last.contents if last else {}))
            return last

    def _corpus(self) -> Corpus:
        self._stock()
        with self._building:
            last, stock, guidance = self._last_corpus, self._last_stock, self._guidance
            assert stock is not None
            if last is None or last.published is not stock or last.guidance is not guidance:
                last = self._last_corpus = Corpus(stock, guidance, self._embedder, last)
            return last

    def matcher(self) -> Matcher:
        published, guidance = self._stock(), self._guidance
        samples = frozenset(source.name for source in published.revision.sources if source.sample)
        sources = EntrySources(
            published.revision.base, published.passages, samples, guidance.playbook, guidance.lexicon
        )
        with self._matching:
            if self._last_matcher is None or self._last_matcher.entries.sources != sources:
                self._last_matcher = Matcher(Entries(sources, self._cache))
            return self._last_matcher

    def _load_samples(self, resources: Resources) -> None:
        from marketing_assistant.importing import read_source

        drafts = [read_source(path.name, path.read_bytes(), resources) for path in sorted(SAMPLES.iterdir())]
        with self._store.change() as change:
            if change.before is None:
                for draft in drafts:
                    change.put(draft.name, content_of(draft), sample=True)
                change.push("samples", [draft.name for draft in drafts])
