"""The invented knowledge that a new data folder starts with."""

from marketing_assistant.importing import read_source
from marketing_assistant.importing.draft import Draft
from marketing_assistant.importing.template import faq_file
from marketing_assistant.resources import SAMPLES, Resources
from marketing_assistant.services.knowledge.publishing import content_of
from marketing_assistant.store.database import Database
from marketing_assistant.store.knowledge import KnowledgeStore


def load_samples(database: Database, resources: Resources) -> None:
    """Does nothing to a knowledge base that has ever held anything, so removed samples stay away."""
    store = KnowledgeStore(database)
    if store.revision_id() is not None:
        return
    drafts = _drafts(resources)
    with store.change() as change:
        if change.before is None:
            for draft in drafts:
                change.put(draft.name, content_of(draft), sample=True)
            change.push("samples", [draft.name for draft in drafts])


def faq_template(resources: Resources) -> bytes:
    """A workbook of the samples' questions without their invented answers. Import skips those left blank."""
    questions = (each.but(text="") for draft in _drafts(resources) for each in draft.passages)
    return faq_file(questions, resources.scenarios, ".xlsx")


def _drafts(resources: Resources) -> list[Draft]:
    return [read_source(path.name, path.read_bytes(), resources) for path in sorted(SAMPLES.iterdir())]
