"""Keep on disk what people have been told, and what is still on its way to them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...core import plain
from ...core.model import Notice
from ..storage.stored_file import DamagedError, InaccessibleError, StoredFile
from .outbox import Mailbox


@dataclass(slots=True)
class TellingState:
    """The file's content."""

    # By subject, each notice as people last heard of it, until they have heard of its end.
    told: dict[str, Notice] = field(default_factory=dict)
    mailboxes: dict[str, Mailbox] = field(default_factory=dict)
    # People have been told of a door that was opened under the watch's notice.
    door_told: bool = False


class Record:
    """Writes the state soon after each change. With nothing to remember, there is no file."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass, self._entry, self._file = hass, entry, StoredFile(hass, "telling")
        self.state = TellingState()
        self._saved: dict[str, Any] = {}
        self._is_due = False
        self._lock = asyncio.Lock()

    async def async_load(self) -> None:
        """Read the file. Without it, the notices that stand are told afresh."""
        with suppress(DamagedError, InaccessibleError):
            found = await self._file.async_read(partial(plain.load, TellingState))
            self.state = found or self.state
        self._saved = self._dump()

    @callback
    def async_save_soon(self) -> None:
        """Write the state if it has changed."""
        if not self._is_due:
            self._is_due = True
            self._entry.async_create_task(self._hass, self.async_save(), eager_start=False)

    async def async_save(self) -> None:
        """Write the state if it has changed, and wait for that."""
        async with self._lock:
            self._is_due = False
            if (data := self._dump()) != self._saved:
                # A full disk is not tried again and again: the home's own files report it.
                self._saved = data
                await self._file.async_write(data)

    def _dump(self) -> dict[str, Any]:
        state = self.state
        boxes = {key: box for key, box in state.mailboxes.items() if box != Mailbox()}
        dumped = plain.dump(replace(state, mailboxes=boxes))
        return {key: value for key, value in dumped.items() if value}
