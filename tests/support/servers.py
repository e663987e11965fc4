"""PostgreSQL and a Chroma server on loopback, for tests marked `servers`."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from uuid import uuid4

import httpx
import psycopg


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


def postgres_programs():
    """The folder with `initdb`, on the path or where Debian puts it. None if it is not installed."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class _Server:
    """Runs inside a `with` block. After `stop`, `start` brings it back with its port and data."""

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="assistant-test-")), free_port()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(_Server):
    # PostgreSQL refuses to run as root.
    _account = {"user": "postgres", "group": "postgres"} if os.name == "posix" and os.geteuid() == 0 else {}

    def start(self):
        if not (self.folder / "data").exists():
            if self._account:
                shutil.chown(self.folder, **self._account)
            self._run(
                "initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
            )
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def new_database(self):
        """The URL of an empty database."""
        server, name = f"postgresql://test@127.0.0.1:{self.port}", f"test_{uuid4().hex}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self._account)


class Chroma(_Server):
    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        program = shutil.which("chroma", path=Path(sys.executable).parent) or "chroma"
        command = [program, "run", "--path", "data", "--host", "127.0.0.1", "--port", str(self.port)]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)
        wait_until(self._answers)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def _answers(self):
        assert self.process.poll() is None, "chroma exited"
        try:
            return httpx.get(f"{self.url}/api/v2/heartbeat").is_success
        except httpx.TransportError:
            return False
