"""Makes sure that the browsers of `make test-browsers`, and their drivers, are here."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools import install_programs
from tools.install_programs import Need

GECKODRIVER_HOME = Path(sys.prefix) / "geckodriver"
SYSTEM_PYTHON = "/usr/bin/python3"
"""Debian's build of Qt 5's web engine, which is Chromium 87, is for this one."""


def find_old_chromium() -> str | None:
    command = [SYSTEM_PYTHON, "-c", "import PyQt5.QtWebEngineWidgets"]
    found = shutil.which(SYSTEM_PYTHON) and subprocess.run(command, capture_output=True)
    return SYSTEM_PYTHON if found and found.returncode == 0 else None


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=GECKODRIVER_HOME / "bin")


def main() -> None:
    install_programs.main(
        [
            Need("Firefox", find_firefox, "firefox-esr"),
            Need("WebKitGTK", lambda: shutil.which("WebKitWebDriver"), "webkit2gtk-driver"),
            Need("Qt WebEngine 5", find_old_chromium, "python3-pyqt5.qtwebengine"),
            Need("Xvfb", lambda: shutil.which("Xvfb"), "xvfb"),
        ]
    )
    if find_geckodriver():
        return
    # Debian has no package of it.
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda is None:
        sys.exit("Put Mozilla's geckodriver on the PATH, or micromamba, which can install it.")
    channel = ["--override-channels", "--channel", "conda-forge"]
    command = [conda, "create", "--yes", "--quiet", "--prefix", str(GECKODRIVER_HOME), *channel]
    subprocess.run([*command, "geckodriver"], check=True)


if __name__ == "__main__":
    main()
