"""The flags that the commands for hosts share. Each is also an environment variable."""

from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer


def flag(name: str, metavar: str | None, meaning: str, **more: Any) -> Any:
    variable = f"LOOKALIVE_{name.upper().replace('-', '_')}"
    return typer.Option(
        f"--{name}", envvar=variable, show_envvar=False, metavar=metavar, help=meaning, **more
    )


Data = Annotated[
    str | None, flag("data", "FOLDER", "The folder for saved rooms, if not your user's own.")
]
Database = Annotated[
    str | None, flag("database", "URL", "A postgresql:// URL that several nodes can share.")
]


def data_folder(typed: str | None) -> Path:
    if typed is not None and not typed.strip():
        raise typer.BadParameter("it is empty, and must name a folder", param_hint="--data")
    folder = Path(typed) if typed else platformdirs.user_data_path("lookalive", appauthor=False)
    return folder.expanduser().absolute()
