"""Conversations made of commands, so that tests of customers do not depend on how words are read."""

import time

from marketing_assistant.dialogue.commands import RaiseNeed, RememberFact, SayYes, SetSlot, StartFlow
from marketing_assistant.services import User
from marketing_assistant.services.customers import Filter
from marketing_assistant.services.customers.lists import ListService
from marketing_assistant.store.tables import conversations, turns

LEAD = User(name="lead", role="admin")
LI, WANG = User(name="li", role="sales"), User(name="wang", role="sales")
SUBMIT = ([StartFlow(action="lead")], [SayYes()])


def need(intent, **values):
    given = (SetSlot(intent=intent, slot=slot, value=value) for slot, value in values.items())
    return [RaiseNeed(intent=intent), *given]


def fact(kind, words, due=None):
    return [RememberFact(kind=kind, words=words, due=due)]


def who(name, contact="13800001111"):
    return fact("customer", name) + fact("contact", contact)


def talk(workspace, user, *messages, conversation=None):
    """Each message is a text or a list of commands. Returns the conversation that took the last."""
    for message in messages:
        text, acts = (message, None) if isinstance(message, str) else (message[0].words or "…", message)
        job = workspace.conversations(user).send(conversation, text, acts)
        job.result()
        conversation = job.conversation
    return conversation


def continued(workspace, user, conversation):
    workspace.conversations(user).end(conversation).done.wait()
    job = workspace.conversations(user).continue_from(conversation)
    job.result()
    return job.conversation


def age(workspace, conversation, days):
    then = time.time() - days * 86400
    with workspace.database.write() as connection:
        old = conversations.update().where(conversations.c.id == conversation)
        connection.execute(old.values(started_at=then, active_at=then))
        connection.execute(turns.update().where(turns.c.conversation == conversation).values(at=then))


def customers_of(workspace, user):
    return [row.customer for row in ListService(workspace, user).customers(Filter()).rows]


def opportunities_of(workspace, user):
    """The oldest first."""
    rows = ListService(workspace, user).opportunities(Filter()).rows
    return sorted((row.opportunity for row in rows), key=lambda each: each.created_at)
