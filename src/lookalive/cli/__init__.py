"""The ``lookalive`` command."""

import sys

import typer

from lookalive.cli.replay import replay
from lookalive.cli.serve import serve
from lookalive.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(replay)
app.command()(simulate)


@app.callback()
def lookalive() -> None:
    """Three family games of sight, touch and memory, played in a browser.

    Without a command, it serves them.
    """


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="lookalive")
