"""Import the JSON files of formats 1 to 4. Their models are not read, as training rebuilds one."""

import sqlite3
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import date
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from homeassistant.util.json import json_loads_array, json_loads_object

from ...core import plain
from ...core.engine import EngineState
from ...core.history import History, Mode
from ...core.model import DAY, Correction
from .database import FILE, Database
from .migration import migrated_state
from .tables import JournalLine, Row, day_rows

MISSHAPEN = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, struct.error)


def import_json(folder: Path) -> dict[str, Exception]:
    """Make the database from the files, if any, and delete them once it has been read back.

    Return the errors of the damaged files, which are left where they are. This blocks.
    """
    files, written = _Files(folder), {}
    with closing(Database(folder / "import.db", new=True)) as draft:
        with draft.connection:
            for table, key, value in files.rows():
                draft.put(table, key, value)
                written[table, key] = hash(repr(value or None))
        draft.copy_to(checked := folder / "checked.db")
    with closing(Database(checked)) as database:
        if any(hash(repr(database.get(*row))) != digest for row, digest in written.items()):
            raise sqlite3.DataError("The database differs from the files that were imported")
    checked.replace(folder / FILE)
    for path in draft.path, folder / "model", folder / "index", *files.imported:
        path.unlink(missing_ok=True)
    for name in "days", "journal":
        with suppress(OSError):
            (folder / name).rmdir()
    return files.damaged


class _Files:
    """Reads each file as rows. One that cannot be opened stops the import, which is tried again."""

    def __init__(self, folder: Path) -> None:
        self._folder, self.imported, self.damaged = folder, list[Path](), dict[str, Exception]()

    def rows(self) -> Iterator[Row]:
        """Yield the rows. A later one replaces an earlier one of its key."""
        for path in sorted(self._folder.glob("days/????-??-??")):
            day = (date.fromisoformat(path.name) - date(1970, 1, 1)).days
            if (history := self._read(f"days/{path.name}", partial(_day, day))) is None:
                # What happened then is not known, which differs from nothing having happened.
                (history := History()).modes.add(Mode.BLIND.value, day * DAY, (day + 1) * DAY - 1)
            yield from day_rows(history, day)
        if state := self._read("state", _state):
            # It holds the day that was under way, whose own file is out of date.
            yield from day_rows(state.pop("history"), state.pop("day"))
            for number, line in enumerate(self._journal(state.pop("journal"))):
                yield "journal", number, line
            yield "documents", "station", state.pop("station")
            yield "documents", "state", state
        self.imported += self._folder.glob("journal/*")
        yield "documents", "meters", self._read("meters", lambda _, data: data)
        serial, corrections = self._read("corrections", _corrections) or (None, [])
        follows, latest = self._read("latest_corrections", _corrections) or (None, [])
        # The latest count only beside a main file of their number, or if that has been lost.
        for position, made in enumerate(corrections + latest * (serial in (follows, None))):
            yield "corrections", position, made

    def _read[T](self, name: str, parse: Callable[[int, Any], T]) -> T | None:
        if not (path := self._folder / name).exists():
            return None
        try:
            stored: dict[str, Any] = json_loads_object(path.read_bytes())
            if stored["version"] not in range(1, 5):
                raise ValueError(f"Unknown format {stored['version']}")
            found = parse(stored["version"], stored["data"])
        except MISSHAPEN as error:
            self.damaged[name] = error
            return None
        self.imported.append(path)
        return found

    def _journal(self, first: int) -> Iterator[Any]:
        paths = (self._folder / f"journal/{serial}" for serial in count(first))
        for path in takewhile(Path.exists, paths):
            # A power cut can tear the last line. Each begins with its number.
            with suppress(ValueError):
                for text in path.read_bytes().splitlines():
                    yield plain.dump(plain.load(JournalLine, json_loads_array(text)[1:]))


def _day(day: int, _version: int, data: dict[str, Any]) -> History:
    return History.of_day(day, data)


def _state(version: int, data: dict[str, Any]) -> dict[str, Any]:
    engine = plain.dump(plain.load(EngineState, migrated_state(version, data["engine"])))
    history = History.of_day(data["day"], data["history"])
    # Format 1 had no journal, and did not store the zone.
    return {"journal": 0, "zone": None} | data | {"engine": engine, "history": history}


def _corrections(_version: int, data: dict[str, Any]) -> tuple[int, list[Any]]:
    return data.get("serial", 0), [
        plain.dump(plain.load(Correction, c)) for c in data["corrections"]
    ]
