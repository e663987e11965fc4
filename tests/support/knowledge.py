"""Drafts to publish, and a look at what Chroma really holds.

`python -m tests.support.knowledge NAME COUNT [commit|index]` publishes a price list from another process,
which is killed just before the commit or in the middle of indexing if asked.
"""

import os
import signal
import sys
from collections import Counter
from contextlib import closing, contextmanager
from decimal import Decimal

from sqlalchemy import event

from marketing_assistant.catalog.product import Product
from marketing_assistant.importing.draft import Draft
from marketing_assistant.passage import Passage
from marketing_assistant.resources import Resources
from marketing_assistant.retrieval import KnowledgeBase
from marketing_assistant.services.knowledge import KnowledgeService, load_samples
from marketing_assistant.settings import Settings
from marketing_assistant.store.database import Database


def prices(source, **monthly):
    products = (Product(name=name, monthly=Decimal(price)) for name, price in monthly.items())
    return Draft(name=source, products=tuple(products))


def long_list(source, count):
    return prices(source, **{f"{source} {number}号": 100 + number for number in range(count)})


def faq(source, question, answer, intents=()):
    entry = Passage(kind="faq", title=question, text=answer, source=source, intents=intents)
    return Draft(name=source, passages=(entry,))


@contextmanager
def opened(database, settings, resources):
    """The knowledge service, as a start of the product opens it."""
    load_samples(database, resources)
    with closing(KnowledgeBase(database, settings, resources)) as base:
        yield KnowledgeService(base)


def collection_of(knowledge):
    knowledge.base.warm()
    assert knowledge.base.problem() is None
    return knowledge.base._index._ready[""].collection


def vectors(knowledge):
    """How many vectors each source has."""
    return Counter(label["source"] for label in collection_of(knowledge).get()["metadatas"])


def _publish(source, count, die_at=None):
    def die(_):
        os.kill(os.getpid(), signal.SIGKILL)

    def die_if_written(connection):
        if connection.exec_driver_sql("SELECT count(*) FROM knowledge_revisions").scalar() > revisions:
            die(connection)

    database = Database(Settings())
    with opened(database, Settings(), Resources()) as knowledge:
        revisions = len(knowledge.history()) + 1
        if die_at == "commit":
            event.listen(database.engine, "commit", die_if_written)
        knowledge.publish(long_list(source, int(count)), die if die_at == "index" else None)


if __name__ == "__main__":
    _publish(*sys.argv[1:])
