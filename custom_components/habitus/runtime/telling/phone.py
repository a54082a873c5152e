"""A phone with the companion app."""

import html
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Final, override

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import ATTR_ENTITY_ID, CONF_WEBHOOK_ID, Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ...const import CONF_PHONE_NAMES, DOMAIN, NAME
from .message import Button, Message, Urgency, tag_of
from .recipient import Obstacle, Recipient, entity_obstacle, title_of, without_buttons

MOBILE_APP: Final = "mobile_app"
ACTION_PREFIX: Final = "HABITUS"

_ANDROID: Final[dict[Urgency, dict[str, Any]]] = {
    Urgency.QUIET: {"channel": f"{NAME} summaries", "importance": "low"},
    Urgency.ORDINARY: {"channel": NAME},
    Urgency.TIMELY: {"channel": f"{NAME} priority", "importance": "high"},
    Urgency.ALARM: {"channel": "alarm_stream", "importance": "high"},
}
_APPLE: Final[dict[Urgency, dict[str, Any]]] = {
    Urgency.QUIET: {"interruption-level": "passive"},
    Urgency.ORDINARY: {"interruption-level": "active"},
    Urgency.TIMELY: {"interruption-level": "time-sensitive"},
    Urgency.ALARM: {
        "interruption-level": "critical",
        "sound": {"name": "default", "critical": 1, "volume": 1.0},
    },
}

_APP_LOGGER = logging.getLogger(f"homeassistant.components.{MOBILE_APP}.notify")
_PUSH: ContextVar[object] = ContextVar("push", default=None)


class Phone(Recipient):
    """It is known by its device, which outlasts a rename and a new registration."""

    KIND = "phone"
    CAN_REMOVE = True
    HAS_USER = True

    @property
    @override
    def name(self) -> str:
        """Its name, or the one that it had when it was chosen."""
        last_known: str = self._entry.options.get(CONF_PHONE_NAMES, {}).get(self.stored_id, "")
        return phone_name(self._hass, self.stored_id) or last_known

    @property
    @override
    def obstacle(self) -> Obstacle | None:
        """What can be seen to be wrong without sending anything."""
        if (app := self._app) is None:
            return Obstacle.REMOVED
        if not _has_push(app):
            return Obstacle.NO_PUSH
        if app.state is not ConfigEntryState.LOADED:
            return Obstacle.UNAVAILABLE
        if self._route(app):
            return None
        entity_id = self._entity_id
        usable = entity_id and not entity_obstacle(self._hass, entity_id)
        return Obstacle.TEXT_ONLY if usable else Obstacle.UNAVAILABLE

    @property
    @override
    def user_id(self) -> str | None:
        """The user who is signed in to its app."""
        return app.data.get("user_id") if (app := self._app) else None

    @override
    def can_replace(self, message: Message) -> bool:
        """Return False for a critical alert on iOS, which can only be cleared."""
        return not (message.urgency is Urgency.ALARM and self._is_apple)

    @override
    async def async_send(self, message: Message) -> None:
        """Push the message, or clear the one that it removes."""
        if not ((app := self._app) and (route := self._route(app))):
            await self._async_send_text(message)
            return
        action, target = route
        with _raising_what_is_logged():
            await self._async_call(Platform.NOTIFY, action, target | self._content(message))

    @override
    async def async_send_test(self, message: Message) -> None:
        """Where the app's log is silenced, only its entity tells of a failure."""
        await self.async_send(message)
        if not _APP_LOGGER.isEnabledFor(logging.WARNING) and self.obstacle is None:
            await self._async_send_text(message)

    async def _async_send_text(self, message: Message) -> None:
        if message.text:
            data = self._texts(without_buttons(self._hass, message))
            data[ATTR_ENTITY_ID] = self._entity_id
            await self._async_call(Platform.NOTIFY, "send_message", data)

    def _content(self, message: Message) -> dict[str, Any]:
        data: dict[str, Any] = {"tag": tag_of(self._entry, message.subject)}
        if not self._is_apple:
            data["priority"] = "high"
            # A phone that is offline loses such a push, so an all-clear is not sent as one.
            if message.asks or message.urgency is Urgency.ALARM:
                data["ttl"] = 0
        if not message.text:
            return {"message": "clear_notification", "data": data}
        if self._is_apple:
            data["push"] = _APPLE[message.urgency]
        else:
            data |= _ANDROID[message.urgency]
        if message.opens_panel:
            data["url" if self._is_apple else "clickAction"] = f"/{DOMAIN}"
        if message.buttons:
            data["actions"] = [{"action": action_of(b), "title": b.title} for b in message.buttons]
        return self._texts(message.text) | {"data": data}

    def _texts(self, body: str) -> dict[str, Any]:
        texts = {"title": title_of(self._entry), "message": body}
        if self._is_apple:
            return texts
        # Android reads both as HTML.
        return {key: html.escape(value, quote=False) for key, value in texts.items()}

    def _route(self, app: ConfigEntry) -> tuple[str, dict[str, Any]] | None:
        """Return the action that reaches this phone and no other, and its target."""
        actions = self._hass.services.async_services_for_domain(Platform.NOTIFY)
        if (named := _action_name(app)) not in actions:
            return None
        apps = filter(_has_push, self._hass.config_entries.async_entries(MOBILE_APP))
        if list(map(_action_name, apps)).count(named) == 1:
            return named, {}
        # Phones of one name share an action that ignores its target. `notify.notify` takes a
        # webhook, but it may be another integration's, which must never be given that secret.
        general = actions.get("notify")
        if general and general.job.target == actions[named].job.target:
            return "notify", {"target": [app.data[CONF_WEBHOOK_ID]]}
        return None

    @property
    def _app(self) -> ConfigEntry | None:
        device = dr.async_get(self._hass).async_get(self.stored_id)
        app = self._hass.config_entries.async_get_entry(device.config_entry_id) if device else None
        return app if app and app.domain == MOBILE_APP else None

    @property
    def _is_apple(self) -> bool:
        app = self._app
        return app is not None and app.data.get("manufacturer") == "Apple"

    @property
    @override
    def _entity_id(self) -> str | None:
        entities = er.async_entries_for_device(er.async_get(self._hass), self.stored_id)
        return next((e.entity_id for e in entities if e.domain == Platform.NOTIFY), None)


def action_of(button: Button) -> str:
    """Return what the phone sends back when a button is tapped."""
    return f"{ACTION_PREFIX}_{button.answer}_{button.notice_id}".upper()


def phone_name(hass: HomeAssistant, device_id: str) -> str | None:
    """Return what the user calls a phone, unless it has been removed."""
    device = dr.async_get(hass).async_get(device_id)
    return (device.name_by_user or device.name) if device else None


def _action_name(app: ConfigEntry) -> str:
    return slugify(f"{MOBILE_APP}_{app.data.get('device_name')}")


def _has_push(app: ConfigEntry) -> bool:
    given = app.data.get("app_data", {})
    return ("push_token" in given and "push_url" in given) or "push_websocket_channel" in given


@contextmanager
def _raising_what_is_logged() -> Iterator[None]:
    """Raise for a push that fails. The app's action only logs that, and returns as usual."""
    failures: list[str] = []

    def note(record: logging.LogRecord) -> bool:
        # Other pushes are under way in other tasks.
        if record.levelno >= logging.WARNING and _PUSH.get() is failures:
            failures.append(record.getMessage())
        return True

    token = _PUSH.set(failures)
    _APP_LOGGER.addFilter(note)
    try:
        yield
    finally:
        _APP_LOGGER.removeFilter(note)
        _PUSH.reset(token)
    if failures:
        raise HomeAssistantError(failures[0])
