"""The ``lookalive`` command."""

import errno
import sys
from importlib import metadata
from itertools import pairwise
from typing import Annotated

import typer

from lookalive.cli.backup import backup
from lookalive.cli.flags import NamingVariables
from lookalive.cli.replay import replay
from lookalive.cli.rooms import rooms
from lookalive.cli.serve import serve
from lookalive.cli.simulate import simulate

HELP = ["-h", "--help"]

app = typer.Typer(
    cls=NamingVariables,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": HELP},
)
app.command()(serve)
app.command()(replay)
app.command()(simulate)
app.command()(backup)
app.add_typer(rooms, name="rooms")


def _print_version(wanted: bool) -> None:
    if wanted:
        print("lookalive", metadata.version("lookalive"))
        raise typer.Exit


@app.callback()
def lookalive(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Three family games of sight, touch and memory, played in a browser.

    Without a command, it serves them.
    """


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in [*HELP, "--version"]):
        if {("rooms", "list"), ("rooms", "delete")} & set(pairwise(arguments)):
            sys.exit("lookalive: flags come after the command: lookalive rooms list --data FOLDER")
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="lookalive")
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        sys.exit(f"lookalive: cannot write: {error.strerror}")
