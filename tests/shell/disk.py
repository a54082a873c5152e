"""Look at Habitus's files from outside, and make them fail."""

import re
import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from custom_components.habitus.runtime.storage.database import FILE, Database
from custom_components.habitus.runtime.storage.tables import day_rows

TABLES = "documents", "days", "summaries", "corrections", "journal"


def contents(folder):
    return {path: path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def put_back(folder, files):
    shutil.rmtree(folder)
    folder.mkdir()
    for path, content in files.items():
        path.write_bytes(content)


@contextmanager
def opened(folder, name=FILE):
    """Open a copy, since a running home keeps its file locked."""
    with tempfile.TemporaryDirectory() as scratch:
        for path in folder.glob(f"{name}*"):
            shutil.copy(path, scratch)
        with closing(Database(Path(scratch, name))) as database:
            yield database


def stored(folder, table, name=FILE):
    with opened(folder, name) as database:
        return dict(database.items(table))


def stored_text(folder):
    """Return every row of every database, and whatever can be carved out of the files' bytes."""
    found = [str(stored(folder, table, p.name)) for p in folder.glob("*.db") for table in TABLES]
    for data in contents(folder).values():
        found.append(data.decode("latin-1"))
        for header in re.finditer(b"\x78\x9c", data):
            inflater, carved = zlib.decompressobj(), b""
            with suppress(zlib.error):
                for start in range(header.start(), header.start() + 512, 8):
                    carved += inflater.decompress(data[start : start + 8])
            found.append(carved.decode("latin-1"))
    return "\n".join(found)


def write_rows(folder, rows):
    """Change the database of a home that is not running, or make one."""
    path = folder / FILE
    with closing(Database(path, new=not path.exists())) as database, database.connection:
        for row in rows:
            database.put(*row)


def write_history(folder, history):
    write_rows(folder, (row for day in history.days for row in day_rows(history, day)))


def flip_a_bit(folder, table, key, name=FILE):
    """Damage one stored value in a way that SQLite itself does not notice."""
    with opened(folder, name) as database:
        query = f"SELECT data FROM {table} WHERE key = ?"
        (value,) = database.connection.execute(query, [key]).fetchone()
    files = {path: path.read_bytes() for path in folder.glob(f"{name}*")}
    # A value may be split between two pages.
    piece = next(p for p in (value[-8:], value[-16:-8]) if any(p in d for d in files.values()))
    flipped = piece[:-1] + bytes([piece[-1] ^ 1])
    for path, data in files.items():
        with path.open("r+b") as file:
            file.write(data.replace(piece, flipped))


def failing_to_read(day=None):
    """Fail to read one day, or any."""
    get = Database.get

    def failing(database, table, key):
        if table == "days" and day in (None, key):
            raise sqlite3.OperationalError("disk I/O error")
        return get(database, table, key)

    return patch.object(Database, "get", failing)


def full_disk():
    """Fail each transaction after it has changed a row."""
    put, truncate = Database.put, Database.truncate

    def then_fail(change):
        def failing(*arguments):
            change(*arguments)
            raise sqlite3.OperationalError("database or disk is full")

        return failing

    return patch.multiple(Database, put=then_fail(put), truncate=then_fail(truncate))
