"""The version of a stored format, and the steps that bring an older file up to it."""

from collections.abc import Callable
from typing import Any

from game.engine.errors import GameError
from game.engine.language import tr

Upgrade = Callable[[Any], None]  # changes plain data in place, from one version to the next


def version_of(table: Any) -> int:
    """One that names none is of the first."""
    version = str(table.get("format"))
    return int(version) if version.isdecimal() else 1


class FromTheFutureError(GameError):
    """Nothing is wrong with such a file, so it must be neither put aside nor written over."""


class Format:
    """To change what a stored field is called or means, add an Upgrade. That raises the version.

    >>> def renamed(data): data["hp"] = data.pop("health")
    >>> Format(renamed).read({"health": 5}, "a file"), Format(renamed).read({"format": 2, "hp": 5}, "a file")
    ({'hp': 5}, {'hp': 5})
    """

    def __init__(self, *upgrades: Upgrade) -> None:
        self._upgrades = upgrades
        self.version = 1 + len(upgrades)

    def check(self, version: int, source: object) -> None:
        if version > self.version:
            raise FromTheFutureError(
                tr(
                    "{file} has format {version}, newer than this game's {known}. Update Siva Siege.",
                    file=source,
                    version=version,
                    known=self.version,
                )
            )

    def upgrade(self, data: Any, version: int) -> None:
        for step in self._upgrades[max(version, 1) - 1 :]:
            step(data)

    def read(self, data: Any, source: object) -> Any:
        """A table of any version, as today's and without its `format`."""
        version = version_of(data)
        data.pop("format", None)
        self.check(version, source)
        self.upgrade(data, version)
        return data
