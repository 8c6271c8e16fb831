"""Makes sure that a folder is a virtual environment whose Python is new enough.

Whatever `python3` the machine has runs this, so it keeps to what Python 3.6 knows.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST = 3, 11
NAMES = ["python3", *(f"python3.{minor}" for minor in range(OLDEST[1], 20))]
ADVICE = """\
Lookalive needs Python {}.{} or later, and this is {}. Do one of these:
  install a newer one from https://www.python.org/downloads/ and run make again
  name one that you have:  make run PYTHON=/path/to/python3
  play through uv (https://docs.astral.sh/uv/), which fetches its own:  uvx --from . lookalive"""


def is_new_enough(python: str) -> bool:
    check = [python, "-c", f"import sys; sys.exit(sys.version_info < {OLDEST})"]
    try:
        return subprocess.call(check, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def find_python(venv: Path) -> str:
    """Make has put the old environment first on the PATH, where it hides the machine's own."""
    folders = [folder for folder in os.get_exec_path() if Path(folder) != venv / "bin"]
    found = [sys.executable, *(shutil.which(name, path=os.pathsep.join(folders)) for name in NAMES)]
    for python in filter(None, found):
        if is_new_enough(python):
            return os.path.realpath(python) if venv in Path(python).parents else python
    sys.exit(ADVICE.format(*OLDEST, platform.python_version()))


def main(venv: Path) -> None:
    exists = (venv / "pyvenv.cfg").exists()
    if exists and is_new_enough(own := str(venv / "bin/python")):
        # One that uv made has no pip.
        ensure_pip = [own, "-m", "ensurepip", "--default-pip"]
        if (venv / "bin/pip").exists() or not subprocess.call(ensure_pip):
            return
    python = find_python(venv)
    if exists:
        print(f"Making {venv} again: its Python is too old, or a part is missing.", flush=True)
        shutil.rmtree(venv)
    if subprocess.call([python, "-m", "venv", str(venv)]):
        sys.exit(f"{python} cannot make {venv}. On Debian and Ubuntu, install python3-venv.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
