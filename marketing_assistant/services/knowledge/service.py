"""The knowledge base, for someone who may change it. Each change is one entry of its history."""

from collections.abc import Iterable, Mapping, Sequence

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.catalog.product import Product
from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.retrieval.index import IndexProgress
from marketing_assistant.services.knowledge.comparison import Diff, compare
from marketing_assistant.services.knowledge.edits import Edit, apply_edits
from marketing_assistant.services.knowledge.publishing import Publication, put
from marketing_assistant.store.knowledge import Revision, Source
from marketing_assistant.store.unanswered import Unanswered
from marketing_assistant.wording import UserError, say


class KnowledgeService:
    def __init__(self, base: KnowledgeBase) -> None:
        self.base, self._store = base, base.store
        self.search, self.answer = base.search, base.answer

    # Looking

    def catalogue(self) -> Catalogue:
        return self.base.catalogue()

    def sources(self) -> tuple[Source, ...]:
        return self.base.sources()

    def contents(self, name: str) -> Draft:
        """All that a source holds, internal passages included."""
        published = self.base.published()
        for source in published.sources:
            if source.name == name:
                content = published.contents[source.id]
                return Draft(name=name, products=content.products, passages=content.passages)
        raise UserError("knowledge.no_source", name=name)

    def doubtful(self) -> list[Product]:
        """The products that are not quoted until someone confirms them."""
        return [product for product in self.catalogue().products if not product.confirmed]

    def suspects(self) -> list[Passage]:
        """The passages that are withheld until someone says whether they may be sent."""
        published = self.base.published()
        contents = (published.contents[source.id] for source in published.sources if not source.internal)
        return list(dict.fromkeys(each for content in contents for each in content.passages if each.suspect))

    def answers(self) -> Mapping[str, str]:
        """What the team has answered to the importer's questions, for the next file of the same layout."""
        return self.base.published().revision.answers

    def diff(self, draft: Draft, replaces: str | None = None, *, without_samples: bool = False) -> Diff:
        return compare(self.base.published(), Publication(draft, replaces), without_samples=without_samples)

    def history(self) -> list[Revision]:
        """The changes that `roll_back` can undo, newest first."""
        return self._store.history()

    def unanswered(self) -> list[Unanswered]:
        """A question is left out for as long as an FAQ entry or a document answers it."""
        asked = self.base.unanswered_store.all()
        return [each for each in asked if not self.base.settles(each.question, each.intent)]

    # Changing

    def publish(self, draft: Draft, progress: IndexProgress | None = None) -> None:
        self.publish_all([Publication(draft)], progress)

    def publish_all(
        self,
        publications: Sequence[Publication],
        progress: IndexProgress | None = None,
        *,
        without_samples: bool = False,
    ) -> None:
        """Publishes all of them or none, and waits for the index."""
        with self._store.change() as change:
            before = list(change.sources)
            for publication in publications:
                put(change, publication)
            if without_samples:
                change.sources = {
                    name: source for name, source in change.sources.items() if not source.sample
                }
            gone = [name for name in before if name not in change.sources]
            change.push("publish", [each.draft.name for each in publications], gone)
        self.base.follow(progress)
        if progress:
            progress(1.0)

    def save(self, edits: Sequence[Edit]) -> None:
        """Keeps what others changed in other items. The index catches up when it is next asked."""
        if edits:
            with self._store.change() as change:
                change.push("edit", apply_edits(change, edits))

    def confirm(self, products: Sequence[Product]) -> None:
        """Lets doubtful products be quoted. A guess that no product is in doubt of any more is remembered."""
        edits = [Edit(product.source, product, product.but(doubts=())) for product in products]
        if not edits:
            return
        with self._store.change() as change:
            names = apply_edits(change, edits)
            for content in map(change.content, names):
                settled = _doubt_kinds(products) - _doubt_kinds(content.products)
                change.answers |= {key: guess for key, guess in content.guesses.items() if key in settled}
            change.push("confirm", names)

    def decide(self, passage: Passage, *, internal: bool) -> None:
        """Withholds a passage from every reply, or releases it."""
        self.save([Edit(passage.source, passage, passage.but(internal=internal, suspect=False))])

    def mark_source(self, name: str, *, internal: bool) -> None:
        """Withholds or releases all of a source's text. Its products are quoted either way."""
        with self._store.change() as change:
            if name not in change.sources:
                raise UserError("knowledge.no_source", name=name)
            change.sources[name] = change.sources[name].but(internal=internal)
            change.push("edit", [name])

    def add_faq(
        self, question: str, answer: str, intents: Sequence[str] = (), *, internal: bool = False
    ) -> None:
        """Adds an entry to the team's own additions, in place of one with the same question."""
        name, question, answer = say("zh", "knowledge.additions"), question.strip(), answer.strip()
        if not question or not answer:
            raise UserError("knowledge.empty_faq")
        entry = Passage(
            kind="faq", title=question, text=answer, source=name, intents=tuple(intents), internal=internal
        )
        with self._store.change() as change:
            content = change.content(name)
            kept = (p for p in content.passages if (p.title, p.intents) != (entry.title, entry.intents))
            change.revise(name, content.but(passages=(*kept, entry)))
            change.push("edit", [name])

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
        self.base.follow()

    def remove_samples(self) -> None:
        self.remove(source.name for source in self.sources() if source.sample)

    def roll_back(self, seen: Sequence[Revision] = ()) -> Revision:
        """Undoes the latest change or, if none was made since, all that were `seen`. Returns the oldest."""
        undone = self._store.roll_back([revision.id for revision in seen])
        self.base.follow()
        return undone

    def fetch_encoder(self) -> None:
        self.base.encoder.fetch()
        self.base.follow()

    def remove_encoder(self) -> None:
        self.base.encoder.remove()
        self.base.follow()

    def dismiss(self, question_id: str) -> None:
        self.base.unanswered_store.dismiss(question_id)


def _doubt_kinds(products: Iterable[Product]) -> set[str]:
    return {doubt.kind for product in products for doubt in product.doubts}
