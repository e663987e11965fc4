"""The invented knowledge that a new data folder starts with."""

from marketing_assistant.importing import read_source
from marketing_assistant.resources import SAMPLES, Resources
from marketing_assistant.services.knowledge.publishing import content_of
from marketing_assistant.store.database import Database
from marketing_assistant.store.knowledge import KnowledgeStore


def load_samples(database: Database, resources: Resources) -> None:
    """Does nothing to a knowledge base that has ever held anything, so removed samples stay away."""
    store = KnowledgeStore(database)
    if store.revision_id() is not None:
        return
    drafts = [read_source(path.name, path.read_bytes(), resources) for path in sorted(SAMPLES.iterdir())]
    with store.change() as change:
        if change.before is None:
            for draft in drafts:
                change.put(draft.name, content_of(draft), sample=True)
            change.push("samples", [draft.name for draft in drafts])
