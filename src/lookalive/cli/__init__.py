"""The ``lookalive`` command."""

import typer

from lookalive.cli.replay import replay

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(replay)


@app.callback()
def lookalive() -> None:
    """Three family games of sight, touch and memory, played in a browser."""


def main() -> None:
    app(prog_name="lookalive")
