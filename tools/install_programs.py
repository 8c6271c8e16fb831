"""Makes sure that the programs which the tests drive are here, and installs those that are not.

Only Debian's packages are installed, and only when something is missing. No service is started.
"""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

NO_SERVICES = Path("/usr/sbin/policy-rc.d"), "#!/bin/sh\nexit 101\n"
NO_CLUSTER = (
    Path("/etc/postgresql-common/createcluster.d/lookalive.conf"),
    "create_main_cluster = false\n",
)


def find_chromium() -> Path | None:
    """The headless shell comes first: it is the same engine at about half the cost in CPU."""
    if chosen := os.environ.get("CHROMIUM"):
        return _find([chosen])
    return _find(
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
        ["Applications/Chromium.app/*/MacOS/Chromium", "Applications/Google Chrome.app/*/MacOS/*"],
    )


def find_nginx() -> Path | None:
    return _find(["nginx"], ["usr/sbin/nginx", "usr/local/sbin/nginx"])


def find_pgbouncer() -> Path | None:
    return _find(["pgbouncer"], ["usr/sbin/pgbouncer"])


def find_postgres() -> Path | None:
    """The folder that holds the server's programs."""
    places = ["usr/lib/postgresql/*", "usr/pgsql-*", "opt/homebrew/opt/postgresql*"]
    server = _find(["postgres"], [f"{place}/bin/postgres" for place in places])
    return server.resolve().parent if server else None


def _find(names: Sequence[str], patterns: Sequence[str] = ()) -> Path | None:
    found = [Path(path) for name in names if (path := shutil.which(name))]
    for pattern in patterns:
        found += sorted(Path("/").glob(pattern), reverse=True)
    return found[0] if found else None


def _can_check_units() -> bool:
    return sys.platform != "linux" or shutil.which("systemd-analyze") is not None


def _has_font(language: str) -> bool:
    if sys.platform != "linux":
        return True  # macOS and Windows come with all three.
    if not shutil.which("fc-list"):
        return False
    return bool(subprocess.check_output(["fc-list", f":lang={language}", "family"]).strip())


class Need(NamedTuple):
    name: str
    met: Callable[[], object]
    packages: str


NEEDS = [
    Need("Chromium", find_chromium, "chromium-headless-shell"),
    Need("PostgreSQL", find_postgres, "postgresql"),
    Need("PgBouncer", find_pgbouncer, "pgbouncer"),
    Need("nginx", find_nginx, "nginx"),
    Need("systemd-analyze", _can_check_units, "systemd"),
    Need("an emoji font", lambda: _has_font("und-zsye"), "fontconfig fonts-noto-color-emoji"),
    Need("a Japanese font", lambda: _has_font("ja"), "fontconfig fonts-vlgothic"),
    Need("an Arabic font", lambda: _has_font("ar"), "fontconfig fonts-dejavu-core"),
]


def _as_root(*command: str | Path, text: str | None = None) -> None:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    subprocess.run([*sudo, *command], input=text, text=True, check=True, stdout=subprocess.DEVNULL)


@contextlib.contextmanager
def _meanwhile(path: Path, text: str) -> Iterator[None]:
    """Put one of Debian's switches in place, unless the machine has its own."""
    if path.exists():
        yield
        return
    _as_root("mkdir", "-p", path.parent)
    _as_root("tee", path, text=text)
    try:
        _as_root("chmod", "755", path)
        yield
    finally:
        _as_root("rm", path)


def _install(packages: Sequence[str]) -> None:
    apt = "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"
    # One unreachable source fails the update, though the others may well have what is needed.
    with contextlib.suppress(subprocess.CalledProcessError):
        _as_root(*apt, "update")
    with _meanwhile(*NO_SERVICES), _meanwhile(*NO_CLUSTER):
        _as_root(*apt, "install", "--yes", "--no-install-recommends", *packages)


def main(needs: Sequence[Need] = NEEDS) -> None:
    missing = [need for need in needs if not need.met()]
    packages = sorted({package for need in missing for package in need.packages.split()})
    if missing and shutil.which("apt-get"):
        print("Installing for the tests:", *packages, flush=True)
        try:
            _install(packages)
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"That failed: {error}", file=sys.stderr)
        missing = [need for need in missing if not need.met()]
    if missing:
        sys.exit(
            f"The tests need {', '.join(need.name for need in missing)}. "
            "Install what is missing, with programs on the PATH, and try again.\n"
            f"On Debian: apt-get install {' '.join(packages)}"
        )


if __name__ == "__main__":
    main()
