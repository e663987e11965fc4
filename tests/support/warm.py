"""Data folders that already hold the samples and their index, which take seconds to build."""

import atexit
import shutil
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from marketing_assistant.services import LOCAL, Workspace
from marketing_assistant.settings import Settings


@cache
def _original():
    home = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, home)
    with closing(Workspace(Settings(home=home))) as workspace:
        workspace.knowledge(LOCAL).base.warm()
    return home


def warmed(home):
    """Fills `home` as a first start would, and returns it."""
    return shutil.copytree(_original(), home, dirs_exist_ok=True)
