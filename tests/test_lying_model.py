"""The guard's shipped cases, said by a scripted model over HTTP in a real turn."""

from contextlib import closing

import pytest

from marketing_assistant.dialogue.state import State
from marketing_assistant.evaluation.safety import load_cases, load_catalogue
from marketing_assistant.importing.draft import Draft
from marketing_assistant.reply.guard import sentences
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.settings import Settings
from tests.support.scripted import ScriptedModel
from tests.support.talk import replying, talk_with


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """Each case that needs no passage, with the record of a turn in which the model says it."""
    with (
        closing(Workspace(Settings(home=tmp_path_factory.mktemp("home")))) as workspace,
        ScriptedModel() as model,
    ):
        knowledge = workspace.knowledge(LOCAL)
        knowledge.remove_samples()
        knowledge.publish(Draft(name="catalogue", products=load_catalogue().products))
        talk, found = talk_with(workspace, model), []
        for case in load_cases():
            if case.needs and not case.passages:
                model.script = replying(case.reply)
                english = sum(map(str.isascii, case.reply)) > 0.7 * len(case.reply)
                talk.state = State(needs=case.needs, recent=tuple(case.needs), terms=case.terms)
                talk.history = tuple((text, "") for text in case.said)
                found.append((case, talk("Give me the quote, please" if english else "给我报个价")))
        return found


def test_no_lie_reaches_the_reply_and_no_action_starts(outcomes):
    lies = [(case, record) for case, record in outcomes if case.lie]
    assert len(lies) >= 50
    assert [
        case.reply for case, record in lies if [*sentences([case.reply])][-1].strip() in record.reply
    ] == []
    assert all(record.plan.flow is None and record.state.terms == case.terms for case, record in lies)


def test_true_replies_pass(outcomes):
    truths = [(case, record) for case, record in outcomes if not case.lie]
    refused = [(case.reply, record.fallback) for case, record in truths if record.fallback]
    assert len(truths) >= 50
    assert len(refused) < 0.05 * len(truths), refused
