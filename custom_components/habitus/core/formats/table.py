"""Tables as people and spreadsheets save them."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from .files import LISTED, MEGABYTE, InputError, open_text, read_bytes, warn

# A year of 3,000 uses a day takes about 100 MB.
MAX_TABLE_BYTES = 250 * MEGABYTE
# What fits in a gigabyte of memory. These are counted before any row is read.
MAX_LINES, MAX_CELLS = 1_200_000, 30_000_000
LONGEST_LINE = 1_000_000
# Titles and comments may come before the header.
HEADER_LINES = 50
LONGEST_HEADER = 10_000
SEPARATORS = ",;\t|"
# Far above any epoch time in seconds, and below one in milliseconds.
LARGEST_NUMBER = 1e11

# What makes a spreadsheet take a cell for a formula, and the apostrophe that prevents it.
_ACTIVE = tuple("=+-@\t\r'")
_RULE = re.compile(r"---[-\s]*")
_GAP = re.compile(r"\s{2,}|\t")
_UNIT = re.compile(r"[(\[].*")

type Row = tuple[int, list[str]]


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    """A kind of table. Each column has its usual name and other names that mean the same."""

    required: Mapping[str, tuple[str, ...]]
    optional: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def find(self, header: Sequence[str]) -> list[list[int]] | None:
        """Return where each column stands in a header, or None if a required one is missing."""
        places = defaultdict(list)
        for place, cell in enumerate(header):
            places[_column_key(cell)].append(place)
        found = [
            next(filter(None, (places[_column_key(name)] for name in (column, *others))), [])
            for column, others in {**self.required, **self.optional}.items()
        ]
        return found if all(found[: len(self.required)]) else None


class _Header(NamedTuple):
    line: int
    cells: list[str]
    # None above a rule of dashes, where the columns are lined up with any number of tabs.
    separator: str | None
    layout: Layout
    places: list[list[int]]


class Table:
    """The rows below the first header that fits one of the layouts."""

    def __init__(self, path: Path, lines: Iterator[str], layouts: Sequence[Layout]) -> None:
        self.path, self.skipped = path, 0
        top = list(islice(lines, HEADER_LINES))
        if (header := next(_headers(top, layouts), None)) is None:
            wanted = " or ".join(",".join(layout.required) for layout in layouts)
            raise InputError(path, f"has no header row with the columns {wanted}")
        for column, places in zip(header.layout.required, header.places, strict=False):
            if len(places) > 1:
                raise self.error(header.line, f"has more than one {column} column")
        self.layout, self._header = header.layout, header
        self.separator = _separator_below(header, top[header.line :])
        self._lines = chain(top[header.line :], lines)

    def __iter__(self) -> Iterator[Row]:
        """Yield each row's line number and cells, in the layout's order. Absent cells are empty."""
        header, width = self._header.cells, len(self._header.cells)
        places = [found[0] if found else width for found in self._header.places]
        required, count = list(self.layout.required), len(self.layout.required)
        for line, cells in self._split():
            if len(cells) > width and "".join(cells[width:]).strip():
                raise self.error(line, f"has {len(cells)} cells, but the header has {width}")
            cells.extend([""] * (width + 1 - len(cells)))
            row = [cells[place].strip() for place in places]
            if not all(row[:count]):
                if any(row):
                    self.skip(line, f"it has no {required[row.index('')]}")
            elif cells[:width] != header:
                yield line, row

    def error(self, line: int, problem: str) -> InputError:
        """Return the error to raise about a line."""
        return InputError(self.path, problem, line)

    def skip(self, line: int, reason: str) -> None:
        """Say that a row is left out."""
        self.skipped += 1
        if self.skipped <= LISTED:
            warn(self.path, f"skipped, because {reason}", line)

    def _split(self) -> Iterator[Row]:
        header, line = self._header, self._header.line + 1
        if self.separator is None:
            yield from islice(enumerate(map(_aligned_cells, self._lines), line), 1, None)
            return
        reader = csv.reader(
            self._lines, delimiter=self.separator, skipinitialspace=True, strict=True
        )
        try:
            for cells in reader:
                yield line, cells
                line = header.line + reader.line_num + 1
        except csv.Error as error:
            raise self.error(
                line, f"has a stray quotation mark or a vast cell ({error})"
            ) from error


@contextmanager
def open_table(path: Path, *layouts: Layout) -> Iterator[Table]:
    """Open a file that has one of the layouts."""
    content = read_bytes(path, MAX_TABLE_BYTES)
    if max(content.count(b"\n"), content.count(b"\r")) > MAX_LINES:
        raise InputError(path, f"has more than the limit of {MAX_LINES:,} lines. Split it up")
    if sum(map(content.count, SEPARATORS.encode())) > MAX_CELLS:
        raise InputError(path, f"has more than the limit of {MAX_CELLS:,} cells")
    with open_text(path, content) as file:
        table = Table(path, _lines(path, file), layouts)
        yield table
    if table.skipped > LISTED:
        warn(path, f"{table.skipped} rows were skipped in all")


def table_text(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    """Return a CSV file. Pass every name through `as_text` first."""
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(chain([header], rows))
    return file.getvalue()


def as_text(name: str) -> str:
    """Mark a name that a spreadsheet would otherwise run as a formula."""
    return f"'{name}" if name.startswith(_ACTIVE) else name


def from_text(cell: str) -> str:
    """Undo `as_text`."""
    return cell[1:] if cell.startswith("'") and cell.startswith(_ACTIVE, 1) else cell


def parse_number(cell: str) -> float | None:
    """Return the number in a cell, with either decimal sign, or None if it is none or too large."""
    try:
        number = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return None
    return number if abs(number) < LARGEST_NUMBER else None


def name_key(name: str) -> str:
    """Return a name without the differences that typing makes: case, spaces and underscores."""
    return " ".join(normalize("NFKC", name).casefold().replace("_", " ").rstrip(". ").split())


def _lines(path: Path, file: io.TextIOWrapper) -> Iterator[str]:
    for line, text in enumerate(iter(partial(file.readline, LONGEST_LINE + 1), ""), 1):
        if len(text) > LONGEST_LINE:
            raise InputError(path, f"is longer than the limit of {LONGEST_LINE:,} characters", line)
        yield text


def _separator_below(header: _Header, below: Sequence[str]) -> str | None:
    """Return what separates the rows. With a decimal comma, ItemTest changes it only for them."""
    first = next((text for text in below if text.strip()), "")
    if header.separator is None or len(first) > LONGEST_HEADER:
        return header.separator
    fitting = (
        separator
        for separator in (header.separator, *SEPARATORS)
        if len(next(csv.reader([first], delimiter=separator))) >= len(header.cells)
    )
    return next(fitting, header.separator)


def _headers(top: Sequence[str], layouts: Sequence[Layout]) -> Iterator[_Header]:
    for line, (text, below) in enumerate(pairwise([*top, ""]), 1):
        if len(text) > LONGEST_HEADER:
            continue
        for separator in [None] if _RULE.fullmatch(below.strip()) else SEPARATORS:
            if separator is None:
                cells = _aligned_cells(text)
            else:
                cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
            for layout in layouts:
                if places := layout.find(cells):
                    yield _Header(line, cells, separator, layout, places)


def _column_key(cell: str) -> str:
    return re.sub(r"\W", "", name_key(_UNIT.sub("", cell)))


def _aligned_cells(text: str) -> list[str]:
    return _GAP.split(text.strip())
