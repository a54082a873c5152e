"""The usage since the last save, appended every few minutes, so that a kill costs no more."""

import logging
import os
import threading
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

from ...core import plain
from ...core.model import CausedEvent

_LOGGER = logging.getLogger(__name__)


class Line(NamedTuple):
    """Habitus ran until a time, and this is what it had heard since the line before."""

    number: int
    until: float
    events: list[CausedEvent]


class Journal:
    """One file for each save, named by the serial number that the saved state holds."""

    def __init__(self, hass: HomeAssistant, folder: Path, serial: int) -> None:
        self.serial, self._hass, self._folder = serial, hass, folder
        self._events: list[CausedEvent] = []
        self._numbers = count()
        # Only the executor's threads use these.
        self._lock, self._oldest, self._broken = threading.Lock(), serial, False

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
        self._hass.async_add_executor_job(self._append, self.serial, line)

    @callback
    def async_begin_next(self, until: float) -> int:
        """End the file, as the engine is being saved. Return the serial number to save with it."""
        self.async_write(until)
        self.serial += 1
        return self.serial

    def drop_all(self, serial: int) -> None:
        """Erase every file but those from a save on, which is now on disk. This blocks."""
        with self._lock:
            self._oldest, self._broken = serial, False
            for path in self._folder.glob("[0-9]*"):
                if not serial <= int(path.name) <= self.serial:
                    path.unlink()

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
