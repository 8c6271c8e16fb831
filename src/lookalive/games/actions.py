"""What the actions of all games have in common."""

from msgspec import Struct


class Action(Struct, frozen=True, tag_field="do", omit_defaults=True, gc=False):
    """One step of a game. It encodes to the JSON object that a record holds."""

    @property
    def verb(self) -> str:
        """The action's name in a record, such as ``"tap"``."""
        return str(self.__struct_config__.tag)


class SeatAction(Action, frozen=True):
    """An action that a player takes."""

    seat: int


class Close(Action, frozen=True, tag="close"):
    """The table's own action: it ends a race that the players have not ended."""


CLOSE = Close()
