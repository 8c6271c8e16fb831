"""``lookalive backup``: copy the stored rooms to one file, also during play."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from lookalive.cli.flags import Data, as_given, data_folder, flag
from lookalive.cli.terminal import say
from lookalive.store.contract import StoreError
from lookalive.store.sqlite.caretaker import SqliteCaretaker
from lookalive.store.sqlite.folder import DATABASE_NAME


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that is not there yet.")],
    data: Data = None,
    database: Annotated[str | None, flag("database", "URL", "", hidden=True)] = None,
) -> None:
    """Copy all rooms to one file. It is safe during play."""
    about: str | None = "--database" if database else "--data"
    try:
        if database:
            raise StoreError("rooms in PostgreSQL are backed up with its own pg_dump")
        with closing(SqliteCaretaker(data_folder(data))) as caretaker:
            about = None
            caretaker.back_up(file.expanduser())
    except StoreError as error:
        say(f"lookalive: {as_given(context, str(error), about)}", error=True)
        raise typer.Exit(1) from None
    say(f"Saved {file}. It holds players' names.")
    say(f"To restore it, put it in an empty folder as {DATABASE_NAME}, and give that as --data.")
