"""Keep on disk what people have been told, and what is still on its way to them."""

from dataclasses import dataclass, field

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...core import plain
from ...core.model import Notice
from ..storage.home_storage import Storage
from .outbox import Mailbox


@dataclass(slots=True)
class ReportState:
    """What is stored of the morning's or the week's message."""

    # The latest days or weeks for which it went out, and the one whose message is to be replaced.
    periods: list[str] = field(default_factory=list)
    provisional: str | None = None
    # The recipients that may be showing it, and the activities that it may name.
    holders: set[str] = field(default_factory=set)
    activities: set[str] = field(default_factory=set)


@dataclass(slots=True)
class TellingState:
    """What is stored."""

    # By subject, each notice as people last heard of it, until they have heard of its end.
    told: dict[str, Notice] = field(default_factory=dict)
    mailboxes: dict[str, Mailbox] = field(default_factory=dict)
    # People have been told of a door that was opened under the watch's notice.
    door_told: bool = False
    # By subject, the activities of each change of habit that has been told.
    trends: dict[str, tuple[str, ...]] = field(default_factory=dict)
    reports: dict[str, ReportState] = field(default_factory=dict)


class Record:
    """Writes the state soon after each change."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, storage: Storage) -> None:
        self._hass, self._entry, self._storage = hass, entry, storage
        self.state = plain.load(TellingState, storage.documents.get("telling", {}))
        self._is_due = False

    @callback
    def async_save_soon(self) -> None:
        """Write the state if it has changed."""
        if not self._is_due:
            self._is_due = True
            self._entry.async_create_task(self._hass, self.async_save(), eager_start=False)

    async def async_save(self) -> None:
        """Write the state if it has changed, and wait for that."""
        self._is_due = False
        await self._storage.async_save_document("telling", plain.dump(self.state))
