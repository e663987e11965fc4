"""Backing up and restoring, on both set-ups and from one to the other."""

import json
import os
import sqlite3
import stat
import subprocess
import threading
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from filelock import FileLock
from sqlalchemy import Column, Integer, MetaData, Table, event, select, text
from typer.testing import CliRunner

from marketing_assistant.cli import app
from marketing_assistant.services import LOCAL, User, Workspace
from marketing_assistant.services.admin.backup import back_up, open_database, restore
from marketing_assistant.settings import Settings
from marketing_assistant.store import backup as tables
from marketing_assistant.store.database import Database
from marketing_assistant.wording import UserError
from tests.support.browser import COMMAND, ROOT
from tests.support.knowledge import prices, vectors
from tests.support.servers import wait_until
from tests.support.team import chat, refused

pytestmark = pytest.mark.slow
FILES = {"prompts/reply/1-role.md": "你是城南营业厅的客户经理。", "cases/回访.yaml": "[]"}
PASSWORD = "correct horse battery"


def write_files(home, files):
    for name, content in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(content, encoding="utf-8")


def fill(settings):
    write_files(settings.home, FILES)
    with closing(Workspace(settings)) as workspace:
        workspace.knowledge(LOCAL).publish(prices("自家价目.csv", 城南专线=888))
        chat(workspace, "a", "客户有3个直播间")
        chat(workspace, "b", "你好")
        workspace.configuration(LOCAL).set_options({"fusion": "rules_first"})
        (settings.home / "secret.key").touch()
        workspace.accounts.add(LOCAL, "lead", PASSWORD, "admin")


def contents(settings):
    """Every row and every file of the team. The configuration's revision is new after a restore."""
    with closing(Database(settings)) as database, database.read() as connection:
        found = MetaData()
        found.reflect(connection)
        rows = {
            name: sorted(
                repr({key: value for key, value in row.items() if key != "revision"})
                for row in connection.execute(select(table)).mappings()
            )
            for name, table in found.tables.items()
        }
        nulls = connection.scalar(text("SELECT count(*) FROM conversations WHERE summary IS NULL"))
    paths = (
        path for name in ("knowledge_base", "prompts", "cases") for path in (settings.home / name).rglob("*")
    )
    return rows, nulls, {p.relative_to(settings.home): p.read_bytes() for p in paths if p.is_file()}


def members(file):
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(file, parts):
    with ZipFile(file, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file


def run(home, *arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), env={"ASSISTANT_HOME": str(home)})


def refusal(call, *args, **options):
    with pytest.raises(UserError) as refused:
        call(*args, **options)
    assert refused.value.text("en") != refused.value.text("zh")
    return refused.value.key


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    fill(settings := Settings(home=tmp_path_factory.mktemp("team")))
    return settings


@pytest.fixture(scope="module")
def archive(team, tmp_path_factory):
    back_up(team, file := tmp_path_factory.mktemp("backups") / "team.zip")
    return file


def test_a_team_moves_to_either_set_up_and_back(team, archive, store_settings, tmp_path):
    restore(store_settings, archive)
    assert contents(store_settings) == contents(team)

    back_up(store_settings, tmp_path / "again.zip")
    restore(back := Settings(home=tmp_path / "back"), tmp_path / "again.zip")
    assert contents(back) == contents(team)

    with closing(Workspace(store_settings)) as workspace:
        assert workspace.accounts.sign_in("lead", PASSWORD)
        assert chat(workspace, "a", "一共5台").state.needs == {"live_streaming": {"rooms": 3, "devices": 5}}
        assert vectors(workspace.knowledge(LOCAL))["自家价目.csv"] == 1


def test_the_file_is_private_and_has_no_index_and_no_secret(archive):
    assert stat.S_IMODE(archive.stat().st_mode) == 0o600
    assert set(members(archive)) == {"backup.json", "assistant.db", *FILES}
    assert list(archive.parent.iterdir()) == [archive]


def test_a_running_app_with_untouched_samples_takes_it_and_notices(archive, store_settings):
    with closing(Workspace(store_settings)) as running:
        knowledge = running.knowledge(LOCAL)
        assert "自家价目.csv" not in vectors(knowledge)
        restore(store_settings, archive)
        assert knowledge.catalogue().get("城南专线").price.monthly == 888
        assert knowledge.search("城南专线")[0].source == "自家价目.csv"
        assert vectors(knowledge)["自家价目.csv"] == 1
        wait_until(lambda: running.assistant().settings.fusion == "rules_first")
        assert FILES["prompts/reply/1-role.md"] in running.resources().files.values()


@pytest.mark.parametrize(
    "use",
    [
        lambda workspace: chat(workspace, "x", "你好"),
        lambda workspace: workspace.knowledge(LOCAL).publish(prices("别的.csv", 别的=1)),
        lambda workspace: write_files(workspace.settings.home, {"cases/other.yaml": "[]"}),
    ],
    ids=["conversation", "knowledge", "file"],
)
def test_real_data_is_only_overwritten_when_told(team, archive, store_settings, use):
    with closing(Workspace(store_settings)) as workspace:
        use(workspace)
    before = contents(store_settings)
    assert refusal(restore, store_settings, archive) == "backup.occupied"
    assert contents(store_settings) == before
    restore(store_settings, archive, replace=True)
    assert contents(store_settings) == contents(team)


def test_a_failure_at_the_last_file_undoes_rows_and_files(archive, store_settings):
    with closing(Workspace(store_settings)) as workspace:
        chat(workspace, "x", "你好")
    write_files(store_settings.home, {"cases/回访.yaml": "# ours", "cases/other.yaml": "[]"})
    (store_settings.home / "prompts/reply/1-role.md").mkdir(parents=True)
    before = contents(store_settings)
    assert refusal(restore, store_settings, archive, replace=True) == "backup.disk"
    assert contents(store_settings) == before


def test_a_turn_stored_during_a_backup_is_wholly_out_of_it(archive, store_settings, tmp_path):
    restore(store_settings, archive)
    before, stored = contents(store_settings), []
    with closing(Workspace(store_settings)) as running:

        def interrupt(connection, cursor, statement, *_):
            if statement.startswith("INSERT INTO conversations") and threading.current_thread() is me:
                writer = threading.Thread(target=lambda: stored.append(chat(running, "new", "要装监控")))
                writer.start()
                writer.join()

        me, engines = threading.current_thread(), type(running.database.engine)
        event.listen(engines, "before_cursor_execute", interrupt)
        try:
            back_up(store_settings, tmp_path / "live.zip")
        finally:
            event.remove(engines, "before_cursor_execute", interrupt)
    assert len(stored) == 1
    restore(copy := Settings(home=tmp_path / "copy"), tmp_path / "live.zip")
    assert contents(copy) == before != contents(store_settings)


def test_a_table_added_later_is_copied_and_goes_on_numbering(store_settings, tmp_path):
    later = Table("later", MetaData(), Column("id", Integer, primary_key=True))
    with (
        closing(Database(Settings(home=tmp_path / "source"))) as source,
        closing(Database(store_settings)) as target,
        source.write() as reading,
        target.write() as writing,
    ):
        later.create(reading)
        later.create(writing)
        reading.execute(later.insert(), [{"id": number} for number in range(1, 1202)])
        assert tables.copy_tables(reading, writing, tables.table_names(reading)) == 1201
        assert writing.execute(later.insert()).inserted_primary_key == (1202,)


def with_database(archive, folder, change):
    parts, file = members(archive), folder / "changed.db"
    file.write_bytes(parts["assistant.db"])
    change(file)
    return packed(folder / "changed.zip", parts | {"assistant.db": file.read_bytes()})


def released(folder):
    """The data folder of format 1, unpacked."""
    with ZipFile(Path(__file__).parents[1] / "stored" / "format-1.zip") as stored:
        stored.extractall(folder)
    return folder


def test_a_released_backup_goes_through_the_migrations(store_settings, tmp_path):
    database = (released(tmp_path / "old") / "assistant.db").read_bytes()
    manifest = json.dumps({"format": 1, "schema_revision": "0003", "at": 0, "files": []})
    restore(store_settings, packed(tmp_path / "old.zip", {"backup.json": manifest, "assistant.db": database}))
    rows = contents(store_settings)[0]
    assert (len(rows["opportunities"]), len(rows["accounts"])) == (1, 2)


def test_a_backup_is_taken_before_a_migration_and_only_then(store_settings, tmp_path):
    with (
        closing(Database(Settings(home=released(tmp_path / "old")), revision="0003")) as source,
        closing(Database(store_settings, revision="0003")) as target,
        source.read() as reading,
        target.write() as writing,
    ):
        tables.copy_tables(reading, writing, tables.table_names(reading))
    (in_the_way := store_settings.home / "backups").touch()
    assert refusal(open_database, store_settings) == "backup.before_upgrade"
    in_the_way.unlink()
    for _ in range(2):
        open_database(store_settings).close()
    (kept,) = (store_settings.home / "backups").iterdir()
    assert json.loads(members(kept)["backup.json"])["schema_revision"] == "0003"
    restore(copy := Settings(home=tmp_path / "copy"), kept)
    assert contents(copy)[0]["turns"] == contents(store_settings)[0]["turns"] != []


@pytest.mark.parametrize("share", [0, 0.001, 0.5])
def test_a_truncated_database_is_named_and_set_aside(team, archive, settings, share):
    restore(settings, archive)
    file = settings.home / "assistant.db"
    file.write_bytes(cut := file.read_bytes()[: int(file.stat().st_size * share)])
    doctor = run(settings.home, "doctor")
    assert (doctor.exit_code, "已经损坏" in doctor.stderr, "--replace" in doctor.stderr) == (1, True, True)
    assert refusal(restore, settings, archive) == "stores.damaged"
    assert restore(settings, archive, replace=True).damaged.read_bytes() == cut
    assert contents(settings) == contents(team)


def test_a_killed_restore_leaves_no_copy(archive, settings, tmp_path):
    """The restore has unpacked the backup, and is waiting for the lock that the test holds."""
    Database(settings).close()
    (temporary := tmp_path / "temporary").mkdir()
    variables = os.environ | {"ASSISTANT_HOME": str(settings.home), "TMPDIR": str(temporary)}
    with (
        FileLock(settings.home / "migrate.lock"),
        subprocess.Popen([*COMMAND, "restore", archive], env=variables, cwd=ROOT) as process,
    ):
        try:
            wait_until(lambda: list(temporary.glob("*/assistant.db")))
        finally:
            process.kill()
    wait_until(lambda: not list(temporary.iterdir()))


def test_what_cannot_be_restored_is_refused_before_anything_is_touched(archive, settings, tmp_path):
    def from_the_future(file):
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute("UPDATE alembic_version SET version_num = '9999'")

    def refused(changes, without=None):
        changed = {name: data for name, data in (parts | changes).items() if name != without}
        return refusal(restore, settings, packed(tmp_path / "bad.zip", changed), replace=True)

    parts, data = members(archive), archive.read_bytes()
    manifest = json.loads(parts["backup.json"])
    assert refusal(restore, settings, with_database(archive, tmp_path, from_the_future)) == "backup.newer"
    assert refused({"backup.json": '{"format": 2}'}) == "backup.newer"
    for name in parts:
        assert refused({}, without=name) == "backup.damaged"
    for database in (b"", b"not a database" * 100, parts["assistant.db"][:9000]):
        assert refused({"assistant.db": database}) == "backup.damaged"
    for name in (
        "../escaped",
        "cases/../../escaped",
        "cases\\..\\..\\escaped",
        f"{tmp_path}/escaped",
        "cache/x",
    ):
        listed = json.dumps(manifest | {"files": [name]})
        assert refused({name: "x", "backup.json": listed}) == "backup.outside"
    middle = len(data) // 2
    for damaged in (b"", data[:middle], data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]):
        (tmp_path / "bad.zip").write_bytes(damaged)
        assert refusal(restore, settings, tmp_path / "bad.zip") == "backup.damaged"
    assert not settings.home.exists()
    assert not (tmp_path / "escaped").exists()


def test_a_backup_replaces_only_a_backup_and_never_with_nothing(team, settings, tmp_path):
    (other := tmp_path / "价目表.csv").write_text("ours")
    assert refusal(back_up, team, other) == "backup.in_the_way"
    assert other.read_text() == "ours"
    file = tmp_path / "nightly.zip"
    assert back_up(team, file) == back_up(team, file)
    before = file.read_bytes()
    assert refusal(back_up, settings, file) == "backup.nothing"
    assert file.read_bytes() == before


def test_the_commands(team, settings, tmp_path):
    file = tmp_path / "备份.zip"
    assert "2个文件" in run(team.home, "backup", file).stdout
    assert run(settings.home, "restore", file).exit_code == 0
    again = run(settings.home, "restore", file)
    assert (again.exit_code, "--replace" in again.stderr) == (1, True)
    assert run(settings.home, "restore", file, "--replace").exit_code == 0
    assert contents(settings) == contents(team)


def test_only_a_team_lead_downloads_a_backup_and_it_restores(settings, tmp_path_factory):
    fill(settings)
    file = tmp_path_factory.mktemp("download") / "team.zip"
    with closing(Workspace(settings)) as workspace:
        with refused("errors.admin_only"):
            workspace.backup(User(name="li", role="sales"))
        file.write_bytes(workspace.backup(User(name="lead", role="admin")))
    elsewhere = Settings(home=tmp_path_factory.mktemp("elsewhere"))
    restore(elsewhere, file)
    assert contents(elsewhere) == contents(settings)
