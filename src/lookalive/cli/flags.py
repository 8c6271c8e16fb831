"""The flags that the commands for hosts share. Each is also an environment variable."""

import os
import re
from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer
from typer.core import TyperGroup

PREFIX = "LOOKALIVE_"


def flag(name: str, metavar: str | None, meaning: str, **more: Any) -> Any:
    variable = f"{PREFIX}{name.upper().replace('-', '_')}"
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


def as_given(context: Any, message: str, about: str | None = None) -> str:
    """The message with a variable in place of each flag whose value came from one.

    The variable of the flag that it is `about` is named even if that flag is not.
    """
    for option in context.command.params:
        source = context.get_parameter_source(option.name)
        if source and source.name == "ENVIRONMENT":
            name, variable = option.opts[0], option.envvar
            message = re.sub(rf"{name} (?=[\d'])", f"{variable}=", message)
            message = re.sub(rf"{name}(?![\w-])", variable, message)
            if name == about and variable not in message:
                message += f" (from {variable})"
    return message


class NamingVariables(TyperGroup):
    """Commands that blame a bad value on its variable, and not on a flag that nobody typed."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            hint = error.param_hint or (error.param.opts[0] if error.param else None)
            if error.ctx and isinstance(hint, str) and hint.startswith("--"):
                error.param_hint = as_given(error.ctx, hint)
            raise


def environment_for_others() -> dict[str, str]:
    """For a program that we start. Our own variables can hold passwords."""
    return {name: value for name, value in os.environ.items() if not name.startswith(PREFIX)}
