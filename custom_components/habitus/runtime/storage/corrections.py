"""The corrections, in two files, so that one more does not mean writing them all again."""

from dataclasses import dataclass
from functools import partial

from homeassistant.core import HomeAssistant

from ...core import plain
from ...core.history.overlay import shared_length
from ...core.model import Correction
from .stored_file import StoredFile

ALL, LATEST = "corrections", "latest_corrections"
# The next save that nobody waits for moves more than this many into the main file.
MOST_LATEST = 100


@dataclass(frozen=True, slots=True)
class Batch:
    """One file's content. The latest corrections count only beside a main file of their number."""

    corrections: tuple[Correction, ...] = ()
    serial: int = 0


class CorrectionFiles:
    """Each change is one atomic write, of either file."""

    def __init__(self, hass: HomeAssistant, main: Batch | None, latest: Batch | None) -> None:
        self._hass = hass
        # If the main file has been lost, the latest are better than nothing.
        self._main = main or Batch(serial=latest.serial if latest else 0)
        follows = latest and latest.serial == self._main.serial
        self.saved = self._main.corrections + (latest.corrections if latest and follows else ())
        self._outdated = bool(latest) and not follows

    async def async_save(self, corrections: tuple[Correction, ...], *, at_leisure: bool) -> bool:
        """Write what has changed, and return whether it is on disk."""
        main, serial = self._main.corrections, self._main.serial
        latest = corrections[len(main) :]
        if shared_length(main, corrections) < len(main) or (
            at_leisure and len(latest) > MOST_LATEST
        ):
            if not await self._async_write(ALL, batch := Batch(corrections, serial + 1)):
                return False
            self._main, self._outdated = batch, True
        elif corrections is not self.saved:
            if not await self._async_write(LATEST, Batch(latest, serial)):
                return False
            self._outdated = False
        self.saved = corrections
        if self._outdated:
            # It no longer counts, but may hold what has been forgotten.
            self._outdated = not await StoredFile(self._hass, LATEST).async_write({})
        return True

    async def _async_write(self, name: str, batch: Batch) -> bool:
        return await StoredFile(self._hass, name).async_write(partial(plain.dump, batch))
