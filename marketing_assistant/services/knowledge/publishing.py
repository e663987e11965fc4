"""A draft on its way into the knowledge base: its name, and what it inherits from the source it replaces."""

from collections.abc import Collection
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple

from marketing_assistant.catalog.catalogue import name_key
from marketing_assistant.importing.draft import Draft
from marketing_assistant.retrieval.published import PublishedKnowledge
from marketing_assistant.store.knowledge import Content, KnowledgeChange
from marketing_assistant.wording import UserError


class Publication(NamedTuple):
    draft: Draft
    replaces: str | None = None
    """A source of another name that goes. One of the draft's own name always does."""
    internal: bool | None = None
    """Whether none of its text may be sent. None leaves it as the replaced source had it."""
    path: str = ""
    """Where the command line found the file."""


def content_of(draft: Draft) -> Content:
    return Content(
        products=tuple(product.but(source=draft.name) for product in draft.products),
        passages=tuple(passage.but(source=draft.name, score=0.0) for passage in draft.passages),
        guesses={each.key: each.choices[0].value for each in draft.questions if each.answer is None},
    )


def with_decisions(content: Content, earlier: Content) -> Content:
    """What someone confirmed, withheld or released stays so while it is unchanged."""
    confirmed = {(each.name, each.prices) for each in earlier.products if each.confirmed}
    decided = {(each.title, each.text): each.internal for each in earlier.passages if not each.suspect}
    return content.but(
        products=tuple(
            each.but(doubts=()) if each.doubts and (each.name, each.prices) in confirmed else each
            for each in content.products
        ),
        passages=tuple(
            each.but(internal=each.internal or decided[each.title, each.text], suspect=False)
            if (each.title, each.text) in decided
            else each
            for each in content.passages
        ),
    )


def put(change: KnowledgeChange, publication: Publication) -> None:
    draft, replaces, internal, path = publication
    if not draft.products and not draft.passages:
        raise UserError("knowledge.empty", name=draft.name)
    content = with_decisions(content_of(draft), change.content(replaces or draft.name))
    older = change.before.sources if change.before else ()
    replaced = [source for source in older if source.name in (draft.name, replaces)]
    change.sources = {name: source for name, source in change.sources.items() if source not in replaced}
    if internal is None:
        internal = any(source.internal for source in replaced)
    change.put(draft.name, content, internal=internal, path=path)
    change.answers |= {each.key: each.answer for each in draft.questions if each.answer is not None}


def free_name(name: str, taken: Collection[str]) -> str:
    """The name, or else the first of "name (2).xlsx", "name (3).xlsx" and so on that is not taken."""
    path = PurePath(name)
    numbered = (f"{name.removesuffix(path.suffix)} ({number}){path.suffix}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name


def name_for(file: Path, draft: Draft, published: PublishedKnowledge, imported: Collection[str]) -> str:
    """The source that a file becomes. `imported` names those that the same command has just published.

    A file replaces the source of its name, unless that came from a file that still lies in another folder and
    has nothing in common with it. Then the two stand side by side, and the folder tells them apart.
    """
    sources = {source.name: source for source in published.revision.sources}
    if same := next((source for source in sources.values() if source.path == str(file)), None):
        return same.name
    namesake = sources.get(file.name)
    if namesake is None or not namesake.path or not Path(namesake.path).exists():
        return file.name
    if file.name not in imported and _subjects(published.contents[namesake.id]) & _subjects(draft):
        return file.name
    return free_name(f"{file.parent.name}/{file.name}", sources)


def _subjects(held: Content | Draft) -> set[str]:
    """Its products or, where it has none, its questions and headings."""
    products = {name_key(product.name) for product in held.products}
    return products or {passage.title or passage.text for passage in held.passages}
