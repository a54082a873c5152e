"""The usage since the last save, appended every few minutes, so that a kill costs no more."""

import logging
import os
import threading
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from homeassistant.core import callback
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

from ...core import plain
from ...core.model import CausedEvent

_LOGGER = logging.getLogger(__name__)

MOST_EVENTS = 2000


class Line(NamedTuple):
    """Habitus ran until a time, and this is what it had heard since the line before."""

    number: int
    until: float
    events: list[CausedEvent]


class Journal:
    """One file for each save, named by the serial number that the saved state holds."""

    def __init__(self, folder: Path, serial: int) -> None:
        self.serial, self._folder = serial, folder
        self._events: list[CausedEvent] = []
        self._numbers, self._written = count(), 0
        # An executor job for each line would cost the event loop more than recognition does.
        self._queue: SimpleQueue[tuple[int, Line] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="habitus journal", daemon=True)
        # The event loop never takes this lock, which guards the other two.
        self._lock, self._oldest, self._broken = threading.Lock(), serial, False

    @property
    def is_overgrown(self) -> bool:
        """Whether only a save will do: the journal has failed, or would hold up a start."""
        return self._broken or self._written > MOST_EVENTS

    def open(self) -> None:
        """Begin to write."""
        self._thread.start()

    def close(self) -> None:
        """Write the lines that wait, and no more. This blocks."""
        if self._thread.is_alive():
            self._queue.put(None)
            self._thread.join()

    def read(self) -> list[Line]:
        """Return what was written after the save, and go on in a file of its own. This blocks."""
        lines: list[Line] = []
        while (path := self._folder / str(self.serial)).exists():
            lines += sorted(_whole_lines(path))
            self.serial += 1
        return lines

    def note(self, event: CausedEvent) -> None:
        """Keep an event for the next line."""
        self._events.append(event)

    @callback
    def async_write(self, until: float) -> None:
        """Append a line, in the background."""
        line, self._events = Line(next(self._numbers), until, self._events), []
        self._written += len(line.events)
        self._queue.put((self.serial, line))

    @callback
    def async_begin_next(self, until: float) -> int:
        """End the file, as the engine is being saved. Return the serial number to save with it."""
        self.async_write(until)
        self.serial, self._written = self.serial + 1, 0
        return self.serial

    def drop_all(self, serial: int) -> None:
        """Erase every file but those from a save on, which is now on disk. This blocks."""
        with self._lock:
            self._oldest, self._broken = serial, False
            for path in self._folder.glob("[0-9]*"):
                if not serial <= int(path.name) <= self.serial:
                    path.unlink()

    def _run(self) -> None:
        for serial, line in iter(self._queue.get, None):
            self._append(serial, line)

    def _append(self, serial: int, line: Line) -> None:
        with self._lock:
            # A line after a missing one would claim that nothing had happened between.
            if serial < self._oldest or self._broken:
                return
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                with open(self._folder / str(serial), "ab", opener=_privately) as file:
                    file.write(json_bytes(plain.dump(line)) + b"\n")
                    file.flush()
                    if self._queue.empty():
                        os.fsync(file.fileno())
            except OSError as error:
                self._broken = True
                _LOGGER.warning("Cannot write the journal: %s", error)


def _privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _whole_lines(path: Path) -> Iterator[Line]:
    try:
        for text in path.read_bytes().splitlines():
            yield plain.load(Line, json_loads(text))
    except (OSError, ValueError) as error:
        # A power cut can tear the last one.
        _LOGGER.debug("The journal ends early: %r", error)
