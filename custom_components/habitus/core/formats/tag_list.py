"""A pasted list of EPCs and names, one tag to a line."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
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
_MANY_DIGITS = re.compile(r"(?:[0-9a-f][\s:-]?){20}", re.IGNORECASE)
# Without its dashes, colons and spaces, a date would pass for a short EPC.
_DATE = re.compile(
    r"(?:(?:19|20)\d\d-?[01]\d-?[0-3]\d|[0-3]\d-[0-3]\d-(?:19|20)?\d\d)(?: ?\d\d:?){0,3}"
)
# A spreadsheet turns a long number into this, and loses its digits.
_ROUNDED = re.compile(r"\b\d(?:[.,]\d+)?e\+\d+\b", re.IGNORECASE)

# Titles, as `_key` gives them, in the panel's languages. An earlier pattern outranks a later one.
_THING = r"(?:obje[ck]t|objet|item|thing|gegenstand|voorwerp)"
_EPC_TITLES = (r"epc", r".*epc.*", r"(?:rfid|tag|rfidtag)s?(?:id|code|n[or]|number|nummer)?")
_NAME_TITLES = (
    rf"{_THING}?(?:names?|naam|nom)|nomdelobjet",
    r"(?:tag|display|friendly)(?:name|naam)|nomdutag",
    rf"{_THING}s?",
    r"label|bezeichnung|libelle",
    r"description|beschreibung|omschrijving",
)
_KIND_TITLES = (
    rf"{_THING}?(?:kind|art|soort)",
    r"howitisused|wieesbenutztwird|hoehetwordtgebruikt|modedutilisation",
    rf"{_THING}?(?:type?|genre)",
)
# Each kind's own word, and what the panel calls it.
_KINDS = {
    word: kind
    for kind, words in {
        ObjectKind.HANDHELD: "handheld inderhand indehand enmain",
        ObjectKind.COVERED: "covered seatorbed sitzbett stoelbed siegelit",
        ObjectKind.SWITCH: "switch schalter schakelaar interrupteur",
    }.items()
    for word in words.split()
}


class Flaw(StrEnum):
    """What can be wrong with a line."""

    NO_EPC = "no_epc"
    ROUNDED = "rounded"
    NO_NAME = "no_name"
    UNKNOWN_KIND = "unknown_kind"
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


class _Columns(NamedTuple):
    """How many columns there are, and which holds what."""

    width: int
    epc: int
    name: int
    kind: int | None


def read_tag_list(text: str) -> list[ListedTag]:
    """Return the tags of a list, or raise TagListError for the first line that is in doubt."""
    # Not `splitlines`, which also breaks where a text box shows no new line.
    numbered = enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1)
    lines = [(number, line) for number, line in numbered if _key(line)]
    # What stands above a header is a caption, unless it holds even part of an EPC.
    for place, (number, line) in enumerate(lines):
        if _MANY_DIGITS.search(line):
            break
        if header := _header(number, line):
            return [_titled_tag(*below, header) for below in lines[place + 1 :]]
    return [_untitled_tag(*each) for each in lines]


def _key(text: str) -> str:
    """Return only the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _header(number: int, line: str) -> _Columns | None:
    """Return the columns that a line titles, if it is a header."""
    # "Name tag" is a thing, so with only spaces between them one title must be EPC.
    for titles in [*_delimited(line)] or [line.split() if "epc" in _key(line) else []]:
        epcs, names, kinds = (
            _titled(titles, patterns) for patterns in (_EPC_TITLES, _NAME_TITLES, _KIND_TITLES)
        )
        if len(epcs) == len(names) == 1 and len(kinds) <= 1:
            return _Columns(len(titles), epcs[0], names[0], kinds[0] if kinds else None)
    if any(_titled(titles, _EPC_TITLES + _NAME_TITLES) for titles in _delimited(line)):
        raise TagListError(Flaw.UNCLEAR, number)
    return None


def _titled(titles: Sequence[str], patterns: Sequence[str]) -> list[int]:
    """Return the columns whose whole title, but for a note in brackets, fits the best pattern."""
    keys = [_key(re.sub(r"(?<=\w)\s*\(.*\)", "", title)) for title in titles]
    found = ([n for n, key in enumerate(keys) if re.fullmatch(p, key)] for p in patterns)
    return next(filter(None, found), [])


def _titled_tag(number: int, line: str, columns: _Columns) -> ListedTag:
    # Spaces can part an EPC from a name, but not a name from a third column.
    splits = (
        _splits(line)
        if {columns.epc, columns.name} == {*range(columns.width)}
        else _delimited(line)
    )
    for cells in splits:
        if any(map(_epc, cells[columns.epc :][:1])):
            return _tag(number, cells, columns)
    if any(_is_usual_epc(cell) for cells in _splits(line) for cell in cells):
        raise TagListError(Flaw.UNCLEAR, number)
    raise _without_epc(number, line)


def _untitled_tag(number: int, line: str) -> ListedTag:
    if not (cells := next((cells for cells in _splits(line) if any(map(_epc, cells))), None)):
        raise _without_epc(number, line)
    # A serial number can pass for a short EPC, so only a header can vouch for one.
    epcs = [n for n, cell in enumerate(cells) if _is_usual_epc(cell)]
    others = [n for n, cell in enumerate(cells) if cell and n not in epcs]
    # A kind or a number is the name only if nothing else is.
    words = [n for n in others if any(map(str.isalpha, cells[n]))]
    names = [n for n in words if _key(cells[n]) not in _KINDS] or words[:1] or others
    kinds = [n for n in words if n not in names]
    if len(epcs) != 1 or len(names) > 1 or len(kinds) > 1:
        raise TagListError(Flaw.ROUNDED if _ROUNDED.search(line) else Flaw.UNCLEAR, number)
    if not names:
        raise TagListError(Flaw.NO_NAME, number)
    return _tag(number, cells, _Columns(len(cells), epcs[0], names[0], kinds[0] if kinds else None))


def _tag(number: int, cells: list[str], columns: _Columns) -> ListedTag:
    rest: dict[int | None, str] = {column: cell for column, cell in enumerate(cells) if cell}
    epc, name, kind = (rest.pop(at, "") for at in (columns.epc, columns.name, columns.kind))
    untitled_kind = columns.kind is None and any(_key(cell) in _KINDS for cell in rest.values())
    if untitled_kind or any(cells[columns.width :]):
        raise TagListError(Flaw.UNCLEAR, number)
    if not name:
        raise TagListError(Flaw.NO_NAME, number)
    if _key(kind) and _key(kind) not in _KINDS:
        raise TagListError(Flaw.UNKNOWN_KIND, number)
    return ListedTag(number, _epc(epc) or "", name, _KINDS.get(_key(kind)))


def _without_epc(number: int, line: str) -> TagListError:
    return TagListError(Flaw.ROUNDED if _ROUNDED.search(line) else Flaw.NO_EPC, number)


def _delimited(line: str) -> Iterator[list[str]]:
    """Yield a line's cells for each delimiter that it has."""
    for delimiter in filter(line.__contains__, _DELIMITERS):
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            yield [" ".join(cell.split()) for cell in cells]


def _splits(line: str) -> Iterator[list[str]]:
    """Yield the ways to cut a line into cells, likeliest first."""
    yield from _delimited(line)
    words = line.split()
    for digits in (*_USUAL_DIGITS, None):
        # No EPC of a usual length is written in more pieces than this.
        for cut in range(1, min(len(words), max(_USUAL_DIGITS) // 2 if digits else 1) + 1):
            for epc, name, beside, order in (
                (words[:cut], words[cut:], words[cut : cut + 1], 1),
                (words[-cut:], words[:-cut], words[-cut - 1 : -cut], -1),
            ):
                found = _epc("".join(epc))
                goes_on = cut > 1 and any(_is_group(word, epc) for word in beside)
                if found and digits in (len(found), None) and not goes_on:
                    yield [found, " ".join(name).strip(" :=-\u2013")][::order]


def _is_group(word: str, groups: list[str]) -> bool:
    return len(word) == len(groups[0]) and bool(_GROUP.fullmatch(word))


def _epc(cell: str) -> str | None:
    # These marks keep a spreadsheet from taking it for a number.
    text = cell.strip("'=\"")
    try:
        epc = normalise_epc(text)
    except ValueError:
        return None
    return epc if len(epc) >= _FEWEST_DIGITS and not _DATE.fullmatch(text) else None


def _is_usual_epc(cell: str) -> bool:
    return len(_epc(cell) or "") >= min(_USUAL_DIGITS)
