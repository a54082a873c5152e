"""One SQLite file of compressed JSON values, and the copy that replaces it if it is damaged.

Every method blocks. Changes go to the write-ahead log, and only `tidy` writes to the file itself
or to the copy. So a backup that reads the files one by one is whole if `tidy` waits for it.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

STORAGE_VERSION = 5
FILE, COPY, DAMAGED = "habitus.db", "nightly.db", "damaged.db"

_KEYS = {
    "documents": "TEXT",
    "days": "INTEGER",
    "summaries": "INTEGER",
    "corrections": "INTEGER",
    "journal": "INTEGER",
}
_SCHEMA = [f"CREATE TABLE {name} (key {kind} PRIMARY KEY, data)" for name, kind in _KEYS.items()]


class NewerFormatError(Exception):
    """A later release wrote the file."""


def is_damage(error: Exception) -> bool:
    """Return whether an error is in the file's content, unlike a full disk or a lock."""
    # Python cannot decode SQLite's complaint if that quotes a damaged name.
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


class Database:
    """Tables of keys and values. Change them within `with database.connection`."""

    def __init__(self, path: Path, *, new: bool = False) -> None:
        """Open a file, or replace it with an empty one."""
        if new:
            _make_empty(path)
        self.path, self.connection = path, sqlite3.connect(path)
        try:
            self._prepare(new=new)
        except Exception:
            self.close()
            raise

    def close(self) -> None:
        """Let go of the file."""
        self.connection.close()

    def use_write_ahead_log(self) -> None:
        """Make each transaction a single append."""
        self.connection.executescript("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0")

    def get(self, table: str, key: int | str) -> Any:
        """Return a value, or None if there is none."""
        row = self.connection.execute(f"SELECT data FROM {table} WHERE key = ?", [key]).fetchone()
        return row and json_loads(_inflate(row[0]))

    def items(self, table: str) -> Iterator[tuple[Any, Any]]:
        """Yield the keys and values, in the order of the keys."""
        return ((key, json_loads(_inflate(data))) for key, data in self._rows(table))

    def keys(self, table: str) -> set[Any]:
        """Return the keys."""
        return {key for (key,) in self.connection.execute(f"SELECT key FROM {table}")}

    def put(self, table: str, key: int | str | None, value: Any) -> None:
        """Store a value, or delete it if it is empty. Without a key, it goes after the others."""
        self.put_packed(table, key, zlib.compress(json_bytes(value)) if value else None)

    def put_packed(self, table: str, key: int | str | None, data: bytes | None) -> None:
        """Store a compressed value, unless the row has it already."""
        # Deleting first lets the new value take the pages of the old.
        self.connection.execute(f"DELETE FROM {table} WHERE key = ? AND data IS NOT ?", [key, data])
        if data:
            self.connection.execute(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", [key, data])

    def truncate(self, table: str, first: int = 0) -> None:
        """Delete the rows from a key on."""
        self.connection.execute(f"DELETE FROM {table} WHERE key >= ?", [first])

    def check_structure(self) -> None:
        """Raise if rows may be missing. Reading a damaged page does not always fail."""
        # The cache would hide what is on the disk.
        self.connection.execute("PRAGMA shrink_memory")
        if (found := self.connection.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
            raise sqlite3.DatabaseError(found[0][0])
        if self.keys("days") != self.keys("summaries"):
            raise sqlite3.DatabaseError("The days and their summaries differ")

    def check(self) -> None:
        """Read the whole file, and raise if it is damaged."""
        self.check_structure()
        for table in _KEYS:
            for _, data in self._rows(table):
                _inflate(data)

    def copy_to(self, target: Path) -> None:
        """Replace a file, atomically, with the rows of this one."""
        _make_empty(draft := target.with_suffix(".new"))
        self.connection.execute("VACUUM INTO ?", [str(draft)])
        draft.replace(target)

    def tidy(self, *, scrub: bool) -> None:
        """Empty the write-ahead log and update the copy. `scrub` leaves no trace of old rows."""
        self.check()
        if scrub:
            # Files that could not be read may hold what has been erased, as the copy does.
            for path in list(self.path.parent.rglob("*")):
                if not (path.name.startswith(FILE) or path.is_dir()):
                    path.unlink()
            # Even with `secure_delete`, a row that has moved between pages can leave a trace.
            self.connection.execute("VACUUM")
        self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        try:
            self._update(self.path.with_name(COPY))
        except sqlite3.DatabaseError, UnicodeDecodeError, NewerFormatError:
            self.copy_to(self.path.with_name(COPY))

    def _update(self, path: Path) -> None:
        """Write only the rows that differ: a whole copy each night would wear out an SD card."""
        with closing(Database(path)) as copy, copy.connection:
            copy.check()
            for table in _KEYS:
                for key in copy.keys(table) - self.keys(table):
                    copy.put(table, key, None)
                for key, data in self._rows(table):
                    copy.put_packed(table, key, data)

    def _rows(self, table: str) -> sqlite3.Cursor:
        return self.connection.execute(f"SELECT key, data FROM {table} ORDER BY key")

    def _prepare(self, *, new: bool) -> None:
        run = self.connection.execute
        self.connection.setconfig(sqlite3.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)
        # Most transactions add one short row, and each writes at least a page.
        settings = "page_size = 512", "locking_mode = EXCLUSIVE", "cache_size = -128"
        for setting in *settings, "secure_delete = ON", "synchronous = FULL":
            run(f"PRAGMA {setting}")
        for statement in [*_SCHEMA, f"PRAGMA user_version = {STORAGE_VERSION}"] if new else ():
            run(statement)
        if (version := run("PRAGMA user_version").fetchone()[0]) > STORAGE_VERSION:
            raise NewerFormatError(version)
        schema = run("SELECT CAST(sql AS BLOB) FROM sqlite_schema WHERE type = 'table'")
        if {sql for (sql,) in schema} != set(map(str.encode, _SCHEMA)):
            raise sqlite3.DatabaseError("The tables are missing")


def fall_back(folder: Path) -> bool:
    """Set a damaged file aside, and put the copy in its place. Return whether that was whole."""
    for suffix in "-wal", "":
        if (path := folder / f"{FILE}{suffix}").exists():
            path.replace(folder / f"{DAMAGED}{suffix}")
    try:
        with closing(Database(folder / COPY)) as copy:
            copy.check()
            copy.copy_to(folder / FILE)
    except Exception as error:
        if not is_damage(error):
            raise
        Database(folder / FILE, new=True).close()
        return False
    return True


def _make_empty(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    for suffix in "-wal", "-journal", "":
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    path.touch(0o600)


def _inflate(data: bytes) -> bytes:
    """Return a stored value's JSON. SQLite checks only its own structure, and zlib the rest."""
    try:
        return zlib.decompress(data)
    except (TypeError, zlib.error) as error:
        raise sqlite3.DatabaseError(f"A value is damaged: {error}") from error
