"""One stored file, which is never overwritten if it cannot be read."""

import logging
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.file import write_utf8_file_atomic
from homeassistant.util.json import json_loads_object

from ...const import DOMAIN
from .migration import STORAGE_VERSION, migrated

_LOGGER = logging.getLogger(__name__)

SET_ASIDE = "unreadable"

MISSHAPEN = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, struct.error)


class DamagedError(Exception):
    """The file is damaged or too new. It has been set aside, and its name is free."""


class InaccessibleError(Exception):
    """The file cannot be got at, perhaps only for now. It must be left as it is."""


def storage_folder(hass: HomeAssistant) -> Path:
    """Return the folder of everything that Habitus stores."""
    return Path(hass.config.path(STORAGE_DIR, DOMAIN))


class StoredFile:
    """A private file in the form of Home Assistant's `Store`, which would hide a failed write."""

    def __init__(self, hass: HomeAssistant, name: str) -> None:
        self._hass, self.name, self._path = hass, name, storage_folder(hass) / name

    async def async_read[T](self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """Return the content, parsed in an executor, or None if there is no such file."""
        try:
            try:
                found = await self._hass.async_add_executor_job(lambda: parse(self.load()))
            except MISSHAPEN as error:
                await self._async_set_aside(error)
                raise DamagedError from error
        except FileNotFoundError:
            return None
        except OSError as error:
            _LOGGER.error("Cannot read %s: %s", self._path, error)
            self._raise_issue("inaccessible_store", error=str(error))
            raise InaccessibleError from error
        ir.async_delete_issue(self._hass, DOMAIN, self._issue_id("inaccessible_store"))
        return found

    async def async_write(self, data: dict[str, Any] | Callable[[], dict[str, Any]]) -> bool:
        """Write the data, or remove the file if there is none. Return whether that succeeded."""
        try:
            await self._hass.async_add_executor_job(self._write, data)
        except (HomeAssistantError, OSError, TypeError) as error:
            _LOGGER.error("Cannot write %s: %s", self._path, error)
            return False
        return True

    def load(self) -> dict[str, Any]:
        """Return the data in the present format. This blocks, and sets nothing aside."""
        stored: dict[str, Any] = json_loads_object(self._path.read_bytes())
        return migrated(self.name, stored["version"], stored["data"])

    def _write(self, data: dict[str, Any] | Callable[[], dict[str, Any]]) -> None:
        if not (content := data() if callable(data) else data):
            self._path.unlink(missing_ok=True)
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        stored = {"version": STORAGE_VERSION, "key": f"{DOMAIN}/{self.name}", "data": content}
        # Indented, as `Store` would write it, a model is three times the size.
        write_utf8_file_atomic(str(self._path), json_bytes(stored), private=True, mode="wb")

    async def _async_set_aside(self, error: Exception) -> None:
        kept = f"{self._path}.{SET_ASIDE}.{dt_util.utcnow():%Y%m%dT%H%M%S}"
        await self._hass.async_add_executor_job(self._path.rename, kept)
        _LOGGER.error("Cannot read %s (%r). It is kept as %s", self._path, error, kept)
        self._raise_issue("unreadable_store", kept=kept, error=repr(error))

    def _issue_id(self, key: str) -> str:
        return f"{key}_{self.name.replace('/', '_')}"

    def _raise_issue(self, key: str, **placeholders: str) -> None:
        # Only the user can say that a loss has been seen. The other goes when the file is read.
        lasting = "kept" in placeholders
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            self._issue_id(key),
            is_fixable=lasting,
            is_persistent=lasting,
            severity=ir.IssueSeverity.ERROR,
            translation_key=key,
            translation_placeholders={"path": str(self._path), **placeholders},
        )
