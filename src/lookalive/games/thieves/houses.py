"""Another look for the four boards and 36 objects. The page draws it; the rules never see it."""

from typing import Annotated

from msgspec import Meta, Struct

from lookalive.games.thieves.pieces import Object

MAX_NAME_LETTERS = 30

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LETTERS)]
Slug = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9/-]{0,59}$")]


class Word(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One of a lesson's own, in an object's place."""

    text: Name
    picture: Slug | None = None
    """Without one, it is a word card."""
    meaning: Name | None = None
    """In the pupils' own language."""


class House(Struct, frozen=True, forbid_unknown_fields=True):
    id: Slug = "home"
    """A page that does not know it shows the home."""
    language: Slug | None = None
    """The lesson's, as a language tag. Without one, each page uses its own."""
    captions: bool = False
    """The words are shown under the pictures while the family studies."""
    words: dict[Object, Word] = {}
