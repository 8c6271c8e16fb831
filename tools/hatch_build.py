"""Hatch's build hook: wheels and sdists carry the built page, so users need no Node."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        from_sdist = (root / "PKG-INFO").exists()
        if version != "editable" and not from_sdist:
            # `make page` checks the types. Somebody who only installs need not wait for that.
            script = root / "tools" / "build_page.py"
            subprocess.run([sys.executable, str(script), "--quick"], check=True)
