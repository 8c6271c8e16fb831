"""``lookalive replay``: check records, and tell their games."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from lookalive import record
from lookalive.cli.terminal import say
from lookalive.games import kit_for
from lookalive.games.actions import Action
from lookalive.games.game import AnyGame
from lookalive.record import InvalidRecord


def replay(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE", help="Game records.", readable=False)
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one line of JSON for each file.")
    ] = False,
) -> None:
    """Check game records, and tell what happened in them."""
    report = _report_json if as_json else _tell
    sound = [report(file) for file in files]
    # Here Typer ends quietly on a closed pipe; a flush at exit would print a traceback.
    sys.stdout.flush()
    raise typer.Exit(0 if all(sound) else 1)


def _report_json(file: Path) -> bool:
    result: dict[str, object]
    try:
        game = _read(file).replay()
        result = {"over": game.over, "scores": game.scores, "winners": game.winners}
    except InvalidRecord as error:
        result = {"error": str(error)}
        if error.action is not None:
            result["action"] = error.action
    print(json.dumps(result))
    return "error" not in result


def _tell(file: Path) -> bool:
    def tell_action(game: AnyGame, action: Action) -> None:
        for line in kit_for(game.id).tell(game, action):
            say(line)

    try:
        written = _read(file)
        say(f"{file}: {written.start().title}, with {_listed(written.players)}")
        game = written.replay(tell_action)
    except InvalidRecord as error:
        say(f"{file}: {error}", error=True)
        return False
    scores = zip(game.players, game.scores, strict=True)
    say(f"Scores: {', '.join(f'{name} {score}' for name, score in scores)}. {_outcome(game)}")
    say("")
    return True


def _outcome(game: AnyGame) -> str:
    winners = [game.players[seat] for seat in game.winners]
    if not winners:
        return "The game is not over."
    return f"{_listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def _listed(names: list[str]) -> str:
    return " and ".join([", ".join(names[:-1]), names[-1]]) if len(names) > 1 else names[0]


def _read(file: Path) -> record.Record:
    try:
        return record.read_file(file)
    except OSError as error:
        if file.is_dir():
            raise InvalidRecord(f"cannot read {file}, a folder: try {file / '*.json'}") from error
        raise InvalidRecord(f"cannot read {file}: {error.strerror}") from error
