"""A store that cannot be used says why, soon, and loses nothing."""

import os
import signal
from contextlib import closing

import psutil
import pytest
from sqlalchemy import event

from marketing_assistant.services import Workspace
from marketing_assistant.settings import Settings
from marketing_assistant.store import database as database_module
from marketing_assistant.store import postgres as connections
from marketing_assistant.store.database import Database
from marketing_assistant.wording import UserError
from tests.support.servers import wait_until
from tests.support.team import chat, refused


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with refused("stores.unwritable", str(tmp_path / "file" / "home")):
        Database(Settings(home=tmp_path / "file" / "home"))


@pytest.mark.parametrize(
    ("pragma", "refusal"), [("max_page_count=1", "stores.full"), ("query_only=ON", "stores.unwritable")]
)
def test_a_full_or_read_only_database_refuses_the_turn_and_recovers(workspace, pragma, refusal):
    def restrict(connection, _):
        connection.execute(f"PRAGMA {pragma}")

    chat(workspace, "a", "要装10个摄像头")
    engine = workspace.database.engine
    event.listen(engine, "connect", restrict)
    engine.dispose()
    with refused(refusal, str(workspace.settings.home)):
        chat(workspace, "a", "再加1个摄像头")
    event.remove(engine, "connect", restrict)
    engine.dispose()
    assert chat(workspace, "a", "再加1个摄像头").state.needs == {"surveillance": {"cameras": 11}}


@pytest.mark.servers
def test_a_frozen_server_is_given_up_on_and_then_used_again(server_settings, postgres, monkeypatch):
    def answered():
        try:
            return chat(workspace, "a", "再加1个摄像头")
        except UserError:
            return None

    with closing(Workspace(server_settings)) as workspace:
        chat(workspace, "a", "要装10个摄像头")
        server = psutil.Process(int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0]))
        frozen = [server, *server.children()]
        with monkeypatch.context() as patch:
            patch.setattr(connections, "ANSWER_SECONDS", 0.5)
            patch.setattr(database_module, "_REST_SECONDS", 1)
            try:
                for process in frozen:
                    os.kill(process.pid, signal.SIGSTOP)
                with refused("errors.database_down"):
                    chat(workspace, "a", "再加1个摄像头")
            finally:
                for process in frozen:
                    os.kill(process.pid, signal.SIGCONT)
        assert wait_until(answered).state.needs == {"surveillance": {"cameras": 11}}
