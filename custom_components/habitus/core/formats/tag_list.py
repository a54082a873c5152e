"""A pasted list of EPCs and names, one tag to a line."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from ..sources.rfid import ObjectKind, normalise_epc

# A name may well hold a comma, so that is tried last.
_DELIMITERS = "\t;|,"
# Shorter ones are words, such as "Cafe", or row numbers.
_FEWEST_DIGITS = 8
# Only by its length can one tell where an EPC with spaces in it ends and a name begins.
_USUAL_DIGITS = (32, 24)
_GROUP = re.compile(r"(?=.*\d)[0-9a-f]{2,8}", re.IGNORECASE)
_EPC_TITLE = re.compile(r"\b(epc|tag)s?\b", re.IGNORECASE)
_NAME_TITLES = (r"\b(name|naam|nom)\b", r"\b(obje[ck]t|objet|item|thing|label|description)\b")
# A spreadsheet turns a long number into this, and loses its digits.
_ROUNDED = re.compile(r"\b\d(?:[.,]\d+)?e\+\d+\b", re.IGNORECASE)


class Flaw(StrEnum):
    """What can be wrong with a line."""

    NO_EPC = "no_epc"
    ROUNDED = "rounded"
    NO_NAME = "no_name"
    UNCLEAR = "unclear"


class TagListError(ValueError):
    """A line cannot be read."""

    def __init__(self, flaw: Flaw, line: int) -> None:
        super().__init__(f"line {line}: {flaw}")
        self.flaw, self.line = flaw, line


class ListedTag(NamedTuple):
    """One line. It has a kind if a column gives one."""

    line: int
    epc: str
    name: str
    kind: ObjectKind | None = None


def read_tag_list(text: str) -> list[ListedTag]:
    """Return the tags of a list, or raise TagListError for the first line that is in doubt."""
    tags: list[ListedTag] = []
    titles: list[str] | None = None
    # Not `splitlines`, which also breaks where a text box shows no new line.
    for number, line in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        if not line.strip(_DELIMITERS + " \xa0"):
            continue
        cells = next((cells for cells in _splits(line) if any(map(_epc, cells))), None)
        if cells:
            tags.append(_tag(number, cells, titles or []))
        elif titles is None and not tags and _is_header(line):
            titles = next(_splits(line), [line])
        else:
            raise TagListError(Flaw.ROUNDED if _ROUNDED.search(line) else Flaw.NO_EPC, number)
    return tags


def _splits(line: str) -> Iterator[list[str]]:
    """Yield the ways to cut a line into cells, likeliest first."""
    for delimiter in filter(line.__contains__, _DELIMITERS):
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            yield [" ".join(cell.split()) for cell in cells]
    words = line.split()
    for digits in (*_USUAL_DIGITS, None):
        # No EPC of a usual length is written in more pieces than this.
        for cut in range(1, min(len(words), max(_USUAL_DIGITS) // 2 if digits else 1) + 1):
            for epc, name, beside in (
                (words[:cut], words[cut:], words[cut : cut + 1]),
                (words[-cut:], words[:-cut], words[-cut - 1 : -cut]),
            ):
                found = _epc("".join(epc))
                goes_on = cut > 1 and any(_is_group(word, epc) for word in beside)
                if found and digits in (len(found), None) and not goes_on:
                    yield [found, " ".join(name).strip(" :=-\u2013")]


def _is_group(word: str, groups: list[str]) -> bool:
    return len(word) == len(groups[0]) and bool(_GROUP.fullmatch(word))


def _epc(cell: str) -> str | None:
    try:
        # These marks keep a spreadsheet from taking it for a number.
        epc = normalise_epc(cell.strip("'=\""))
    except ValueError:
        return None
    return epc if len(epc) >= _FEWEST_DIGITS else None


def _is_header(line: str) -> bool:
    titled = any(re.search(title, line, re.IGNORECASE) for title in _NAME_TITLES)
    return bool(titled or _EPC_TITLE.search(line)) and not re.search(r"\d{3}", line)


def _tag(number: int, cells: list[str], titles: list[str]) -> ListedTag:
    epc_at = _epc_column(number, cells, titles)
    others = {column: cell for column, cell in enumerate(cells) if cell and column != epc_at}
    named = (
        column
        for pattern in _NAME_TITLES
        for column, title in enumerate(titles if len(titles) >= len(cells) else ())
        if column != epc_at and re.search(pattern, title, re.IGNORECASE)
    )
    if (name_at := next(named, None)) is None:
        # A kind or a number is the name only if nothing else is.
        words = [column for column, cell in others.items() if any(map(str.isalpha, cell))]
        names = [c for c in words if others[c].lower() not in ObjectKind] or words[:1] or [*others]
        if len(names) > 1:
            raise TagListError(Flaw.UNCLEAR, number)
        name_at = names[0] if names else -1
    if not (name := others.pop(name_at, None)):
        raise TagListError(Flaw.NO_NAME, number)
    kinds = (ObjectKind(cell.lower()) for cell in others.values() if cell.lower() in ObjectKind)
    return ListedTag(number, _epc(cells[epc_at]) or "", name, next(kinds, None))


def _epc_column(number: int, cells: list[str], titles: list[str]) -> int:
    lengths = {column: len(epc) for column, cell in enumerate(cells) if (epc := _epc(cell))}
    # A date or a serial number can pass for an EPC too, if a short one.
    longest = [column for column, length in lengths.items() if length == max(lengths.values())]
    titled = [c for c in lengths if c < len(titles) and "epc" in titles[c].lower()]
    if len(found := titled or longest) > 1:
        raise TagListError(Flaw.UNCLEAR, number)
    if lengths[found[0]] < min(_USUAL_DIGITS) and any(map(_ROUNDED.search, cells)):
        raise TagListError(Flaw.ROUNDED, number)
    return found[0]
