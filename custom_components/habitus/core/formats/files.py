"""Read a file within a limit, and write files whole or not at all."""

import gzip
import io
import json
import logging
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

_LOGGER = logging.getLogger(__name__)

MEGABYTE = 1_000_000
# How many names or rows one warning lists.
LISTED = 10


class InputError(Exception):
    """A file cannot be used. The message names the file, the line if there is one, and why."""

    def __init__(self, path: Path, problem: str, line: int | None = None) -> None:
        super().__init__(_located(path, problem, line))


def warn(path: Path, message: str, line: int | None = None) -> None:
    """Log what is doubtful or left out in a file that can still be used."""
    _LOGGER.warning("%s", _located(path, message, line))


def _located(path: Path, message: str, line: int | None) -> str:
    return f"{path}, line {line}: {message}" if line else f"{path}: {message}"


def quoted(value: object) -> str:
    """Show a value from a file in a message, shortened and with no control characters."""
    shown = repr(value)
    return shown if len(shown) <= 60 else f"{shown[:57]}..."


def listed(names: Sequence[str]) -> str:
    """Show the first few of some names in a message."""
    more = f" and {len(names) - LISTED} more" if len(names) > LISTED else ""
    return ", ".join(map(quoted, names[:LISTED])) + more


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file of at most `limit` bytes, unpacking it if its name ends in .gz."""
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
            content: bytes = file.read(limit + 1)
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", "") or error
        raise InputError(path, f"cannot be read: {reason}") from error
    if len(content) > limit:
        raise InputError(path, f"holds more than the limit of {limit // MEGABYTE} MB")
    return content


@contextmanager
def open_text(path: Path, content: bytes) -> Iterator[io.TextIOWrapper]:
    """Open a file's content as UTF-8."""
    try:
        yield io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", newline="")
    except UnicodeDecodeError as error:
        raise InputError(path, "is not UTF-8 text. Save it again as UTF-8") from error


def read_json(path: Path, limit: int) -> object:
    """Return what a JSON file of at most `limit` bytes holds. No key may come twice."""
    try:
        with open_text(path, read_bytes(path, limit)) as file:
            return json.load(file, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(path, f"is not valid JSON: {error.msg}", error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise InputError(path, str(error)) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"has {quoted(key)} twice")
    return dict(pairs)


def write_files(texts: Mapping[Path, str]) -> None:
    """Replace no file until all the new ones are safely written."""
    with ExitStack() as cleanup:
        drafts = {path.with_name(f".{path.name}.part"): path for path in texts}
        for draft, path in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            cleanup.callback(draft.unlink, missing_ok=True)
            draft.write_text(texts[path], "utf-8", newline="")
        for draft, path in drafts.items():
            draft.replace(path)
