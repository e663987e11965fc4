"""What stands when sources overlap, and what of it a turn may see."""

from functools import cached_property

from marketing_assistant.catalog.catalogue import Catalogue
from marketing_assistant.passage import Passage
from marketing_assistant.store.knowledge import KnowledgeSnapshot


class PublishedKnowledge:
    """One revision's knowledge. A later source stands over an earlier one, and any over the samples."""

    def __init__(self, state: KnowledgeSnapshot) -> None:
        self.revision, self.contents = state
        self.sources = sorted(self.revision.sources, key=lambda source: not source.sample)

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(each for source in self.sources for each in self.contents[source.id].products)

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        """FAQ entries and documents that may be sent, those of the source that stands first."""
        sources = (source for source in reversed(self.sources) if not source.internal)
        every = (passage for source in sources for passage in self.contents[source.id].passages)
        return tuple(passage for passage in every if not passage.internal and not passage.suspect)
