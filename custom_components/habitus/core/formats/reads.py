"""Raw tag reads, in Habitus's own columns or as Impinj's ItemTest exports them."""

import logging
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..model import Interval
from ..sources.rfid import Read
from .files import located, quoted
from .table import Layout, Row, Table, as_text, from_text, open_table, table_text
from .times import DateOrder, parse_times, seconds

_LOGGER = logging.getLogger(__name__)

READS = Layout(
    {"time": ("timestamp",), "epc": ()},
    {"antenna": (), "channel": ("frequency",), "phase": ("phase angle",), "rssi": ("peak rssi",)},
)
# A full turn, and room for rounding.
LARGEST_PHASE = 6.3
# Far above any epoch time in seconds, and below one in milliseconds.
LARGEST_NUMBER = 1e11

_ROUNDED_EPC = re.compile(r"\d[.,]\d*e\+?\d+|\de\+\d+")


def read_reads(path: Path, date_order: DateOrder | None = None) -> list[Read]:
    """Return a recording in time order. Dated times become seconds after its first read."""
    with open_table(path, READS) as table:
        rows = list(table)
    if not rows:
        _LOGGER.warning("%s", located(path, "holds no reads"))
    antennas, channels = _Identifiers(), _Identifiers()
    reads = [
        Read(
            time,
            _epc(table, line, epc),
            antennas[antenna],
            channels[channel],
            _phase(table, line, phase),
            _number(table, line, "rssi", rssi) if rssi else None,
        )
        for time, (line, (_, epc, antenna, channel, phase, rssi)) in zip(
            _times(table, rows, date_order), rows, strict=True
        )
    ]
    reads.sort(key=lambda read: read.time)
    return reads


def reads_text(reads: Iterable[Read]) -> str:
    """Return the file that `read_reads` reads back."""
    rows = ((read.time, as_text(read.epc), *read[2:]) for read in reads)
    return table_text([*READS.required, *READS.optional], rows)


def detections_text(detections: Iterable[tuple[Path, Interval]]) -> str:
    """Return a row for each time that a tag was in use in a recording."""
    rows = (
        (as_text(str(path)), as_text(use.key), round(use.start, 6), round(use.end, 6))
        for path, use in detections
    )
    return table_text(("file", "epc", "start", "end"), rows)


class _Identifiers(dict[str, int]):
    """A number for each antenna or channel, which a file may call anything."""

    def __init__(self) -> None:
        self._others: dict[float | str, int] = {}

    def __missing__(self, cell: str) -> int:
        if (number := _parse_number(cell)) is not None and number.is_integer() and number >= 0:
            self[cell] = int(number)
        else:
            name = cell.lower() if number is None else number
            self[cell] = self._others.setdefault(name, -1 - len(self._others))
        return self[cell]


def _times(table: Table, rows: Sequence[Row], order: DateOrder | None) -> list[float]:
    if not rows or ":" not in rows[0][1][0]:
        return [_number(table, line, "time", row[0]) for line, row in rows]
    dated = parse_times(table, ((line, row[0]) for line, row in rows), order)
    times = [seconds(moment, None) for moment in dated]
    first = min(times)
    return [round(time - first, 6) for time in times]


def _epc(table: Table, line: int, cell: str) -> str:
    epc = from_text(cell).lower()
    if not epc.isalnum() and _ROUNDED_EPC.fullmatch(epc):
        problem = f"a spreadsheet has rounded the EPC to {quoted(cell)}. Import that column as text"
        raise table.error(line, problem)
    return epc


def _phase(table: Table, line: int, cell: str) -> float | None:
    if not cell:
        return None
    if abs(phase := _number(table, line, "phase", cell)) > LARGEST_PHASE:
        raise table.error(line, f"the phase {quoted(cell)} is more than a full turn in radians")
    return phase


def _number(table: Table, line: int, column: str, cell: str) -> float:
    if (number := _parse_number(cell)) is None:
        raise table.error(
            line, f"the {column} {quoted(cell)} is not a number like 1234.5, or is too large"
        )
    return number


def _parse_number(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return None
    return number if abs(number) < LARGEST_NUMBER else None
