import pytest

from marketing_assistant.dialogue.commands import Undo
from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.services.admin.examples import TEAM_EXAMPLES, ExampleService


def undo_a_reading(workspace):
    service = workspace.conversations(LOCAL)
    conversation = None
    for text, commands in (("客户要装10个摄像头", None), ("摄像头改成14个", None), ("撤销", [Undo()])):
        job = service.send(conversation, text, commands)
        job.result()
        conversation = job.conversation
    return conversation


def test_an_undone_reading_is_proposed_until_it_is_dismissed(store_settings):
    workspace = Workspace(store_settings)
    undo_a_reading(workspace)
    examples = ExampleService(workspace, LOCAL)
    (proposal,) = examples.proposed()
    assert (proposal.text, proposal.commands) == ("摄像头改成14个", ())
    examples.dismiss([proposal])
    assert examples.proposed() == []
    workspace.close()


def test_a_proposal_goes_with_its_conversation(workspace):
    workspace.conversations(LOCAL).delete(undo_a_reading(workspace))
    assert ExampleService(workspace, LOCAL).proposed() == []


@pytest.mark.slow
def test_an_accepted_example_joins_the_teams_file(workspace):
    undo_a_reading(workspace)
    examples = ExampleService(workspace, LOCAL)
    (proposal,) = examples.proposed()
    examples.accept([proposal])
    assert proposal.line in workspace.resources().files[TEAM_EXAMPLES]
    assert examples.proposed() == []
