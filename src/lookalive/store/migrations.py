"""A schema is a list of migrations, and its version is how many of them have run."""

from collections.abc import Sequence

from lookalive.store.contract import StoreError


def outstanding(migrations: Sequence[str], version: int, place: str) -> Sequence[str]:
    """The migrations that a database of this version still needs."""
    if version > len(migrations):
        raise StoreError(
            f"{place} was written by a later version of Lookalive (its schema is version "
            f"{version}; this release knows up to {len(migrations)}). Upgrade Lookalive to use it."
        )
    return migrations[version:]
