"""A working folder for copies of the data, which does not outlive the process."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_REMOVE_WHEN_INPUT_ENDS = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], True)"


@contextmanager
def scratch_folder(inside: Path | None = None) -> Iterator[Path]:
    """Only its owner can enter it. If this process is killed, a small second one removes the folder."""
    with TemporaryDirectory(prefix=".backup-", dir=inside) as folder:
        command = [sys.executable, "-I", "-S", "-c", _REMOVE_WHEN_INPUT_ENDS, folder]
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True):
            yield Path(folder)
