"""The subscription to what is in progress and what comes next."""

import asyncio

from homeassistant.auth.models import User
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import websocket_command
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..config.references import IN_PROGRESS, sensor_of
from ..const import DOMAIN
from ..core import plain
from ..core.history import Mode
from ..core.model import RoutineStatus
from ..core.review import Question
from ..runtime.access import may_read_history
from ..runtime.home import Home, loaded_home
from ..runtime.signals import SIGNAL_UPDATED
from .common import Json, readable_people, who

# Changes that come within this many seconds share one event.
GATHERED = 0.25


@callback
@websocket_command({"type": f"{DOMAIN}/subscribe"})
def subscribe(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Send the overview now and after every change, which also says that a timeline is stale."""
    timer: asyncio.TimerHandle | None = None
    last: Json = {}

    @callback
    def send() -> None:
        nonlocal timer, last
        timer, overview = None, _overview(hass, connection.user)
        # To a user who may not read them, even the moments of the changes would say too much.
        if overview != last or overview["status"] == "ready":
            connection.send_event(msg["id"], last := overview)

    @callback
    def changed() -> None:
        nonlocal timer
        timer = timer or hass.loop.call_later(GATHERED, send)

    disconnect = async_dispatcher_connect(hass, SIGNAL_UPDATED, changed)

    @callback
    def unsubscribe() -> None:
        disconnect()
        if timer:
            timer.cancel()

    connection.subscriptions[msg["id"]] = unsubscribe
    connection.send_result(msg["id"])
    send()


def _overview(hass: HomeAssistant, user: User) -> Json:
    if (home := loaded_home(hass)) is None:
        return {"status": "absent"}
    if not may_read_history(hass, home.entry, user):
        return {"status": "forbidden"}
    if not (home.ready and home.history_loaded):
        return {"status": "starting"}
    people = readable_people(home, user)
    return {
        "status": "ready",
        "progress": home.learner.progress,
        "paused": Mode.PAUSED in home.engine.modes,
        "has_reader": bool(home.definitions.readers),
        "activities": [_activity(home, key, people) for key in home.definitions.activities],
        "prediction": plain.dump(home.engine.prediction),
        # Nobody else can answer one.
        "questions": [_question(asked) for asked in home.engine.questions] if user.is_admin else [],
        "suggestions": home.suggester.count if user.is_admin else 0,
    }


def _activity(home: Home, key: str, people: dict[str | None, str]) -> Json:
    episode = home.engine.in_progress.get(key)
    return {
        "id": key,
        "name": home.name(key),
        "entity_id": sensor_of(home.hass, key, IN_PROGRESS),
        "since": episode and episode.start,
        **who(episode, people),
        "routine": home.engine.statuses.get(key, RoutineStatus()).state,
    }


def _question(question: Question) -> Json:
    return question.span._asdict() | {
        "id": question.id,
        "activity": question.activity,
        "logged": question.logged,
        "logged_as": question.logged_as,
        "instead": question.instead,
        "times": [span._asdict() for span in question.times],
    }
