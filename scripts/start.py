"""Sets up .venv and opens the app, on Windows, macOS and Linux. Arguments go to marketing-assistant."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str = "") -> None:
    """Installs the locked versions, unless that was already done."""
    locked, stamp = (ROOT / "requirements.lock").read_bytes(), ENVIRONMENT / f"installed{extra}"
    if stamp.exists() and stamp.read_bytes() == locked:
        return
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("需要 Python 3.11 或更新的版本。Python 3.11 or newer is needed.")
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    command = [str(PYTHON), "-m", "pip", "install", "--constraint", "requirements.lock", "--editable"]
    if subprocess.call([*command, f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("安装没有完成，原因见上。The installation failed; the cause is above.")
    stamp.write_bytes(locked)


def run(*arguments: str) -> int:
    """Runs the environment's Python in the checkout. On Windows, exec would split a path at its spaces."""
    os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    try:
        return subprocess.call([str(PYTHON), *arguments])
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    install()
    sys.exit(run("-m", "marketing_assistant", *sys.argv[1:]))
