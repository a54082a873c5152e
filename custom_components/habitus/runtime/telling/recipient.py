"""What every way of reaching someone has, and the simplest of them: a notify entity."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Any, ClassVar, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, CONF_NAME, STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...config.definitions import name_of
from ...config.references import entity_id_of, exists
from ...config.texts import text
from ...const import NAME
from .message import Message, Urgency

_LOUD_DOMAINS = (Platform.ASSIST_SATELLITE, Platform.MEDIA_PLAYER)


class Obstacle(StrEnum):
    """Why a recipient is not reached as it should be."""

    REMOVED = "removed"
    UNAVAILABLE = "unavailable"
    NO_PUSH = "no_push"
    NO_VOICE = "no_voice"
    MUTE = "mute"
    FAILED = "failed"
    # It still gets the text, but with no buttons and no urgency.
    TEXT_ONLY = "text_only"

    @property
    def blocks(self) -> bool:
        """Whether there is no point in trying."""
        return self not in (Obstacle.FAILED, Obstacle.TEXT_ONLY)


class Recipient(ABC):
    """A device or an entity, by its stored id."""

    KIND: ClassVar[str]
    # Seconds after which it counts as hanging.
    TIMEOUT: ClassVar[float] = 30
    CAN_REMOVE: ClassVar[bool] = False
    HAS_USER: ClassVar[bool] = False

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, stored_id: str) -> None:
        self._hass, self._entry, self.stored_id = hass, entry, stored_id
        self.key = f"{self.KIND}_{stored_id}"

    @property
    def name(self) -> str:
        """What the user calls it."""
        return name_of(self._hass, self._entry, self.stored_id)

    @property
    def obstacle(self) -> Obstacle | None:
        """What can be seen to be wrong without sending anything."""
        return entity_obstacle(self._hass, self.stored_id)

    @property
    def user_id(self) -> str | None:
        """The user whose permissions hold for what it is shown."""
        return None

    @property
    def may_be_overheard(self) -> bool:
        """Whether what it is sent may be spoken, or shown to a room."""
        return False

    def can_replace(self, message: Message) -> bool:
        """Return whether a later message on the subject would take this one's place."""
        return True

    @abstractmethod
    async def async_send(self, message: Message) -> str | None:
        """Deliver a message or raise, and return what was said in reply, if anything."""

    async def async_send_test(self, message: Message) -> None:
        """Deliver a message, and raise unless it is known to have been taken."""
        await self.async_send(message)

    @property
    def _entity_id(self) -> str | None:
        return entity_id_of(self._hass, self.stored_id)

    async def _async_call(self, domain: str, action: str, data: dict[str, Any]) -> None:
        await self._hass.services.async_call(domain, action, data, blocking=True)


class NotifyEntity(Recipient):
    """It takes a title and a text, and nothing else."""

    KIND = "notify"

    @property
    @override
    def may_be_overheard(self) -> bool:
        """True for that of a speaker or a television, and for a group, which may hold one."""
        registry, entity_id = er.async_get(self._hass), self._entity_id or ""
        if (entity := registry.async_get(entity_id)) is None:
            return False
        siblings = er.async_entries_for_device(
            registry, entity.device_id or "", include_disabled_entities=True
        )
        return entity.platform == "group" or any(e.domain in _LOUD_DOMAINS for e in siblings)

    @override
    async def async_send(self, message: Message) -> None:
        """Send the text."""
        data = {
            ATTR_ENTITY_ID: self._entity_id,
            "title": title_of(self._entry),
            "message": without_buttons(self._hass, message),
        }
        await self._async_call(Platform.NOTIFY, "send_message", data)


def entity_obstacle(hass: HomeAssistant, stored_id: str) -> Obstacle | None:
    """Return why an action would pass over an entity, which it does without an error."""
    entity_id = entity_id_of(hass, stored_id)
    if entity_id is None or not exists(hass, entity_id):
        return Obstacle.REMOVED
    state = hass.states.get(entity_id)
    return Obstacle.UNAVAILABLE if state is None or state.state == STATE_UNAVAILABLE else None


def title_of(entry: ConfigEntry) -> str:
    """Return the title of every message."""
    name = entry.options.get(CONF_NAME)
    return f"{NAME}: {name}" if name else NAME


def without_buttons(hass: HomeAssistant, message: Message) -> str:
    """Return a message's text for where there are no buttons."""
    if message.urgency is Urgency.ALARM and message.buttons:
        return f"{message.text} {text(hass, 'tell_how_to_answer')}"
    return message.text
