"""One object: its readings, and why a use of it led to no episode."""

import probatio
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.const import ERR_NOT_FOUND
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.core import HomeAssistant

from ..const import DOMAIN
from ..core.learning.revision import BACKFILLED
from ..core.model import DAY, Span
from ..core.recognition.uses.table import RECENT_DAYS
from ..core.review import Obstacle, why_not
from ..runtime.home import Home
from ..runtime.queries import async_snapshot, refusal
from ..runtime.readings import async_reading_of
from ..runtime.recorder.access import recorder_timeout
from .common import (
    MOMENT,
    PERIOD,
    Json,
    async_readable_home,
    period_of,
    readable_objects,
    readable_readings,
)

# A power sensor can have a row each second.
MOST_DAYS = 2


@websocket_command({"type": f"{DOMAIN}/reading", probatio.Required("object"): str, **PERIOD})
@async_response
async def get_reading(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with an object's recorded readings and its limits, or with None if it has none."""
    home, span = await async_readable_home(hass, connection.user), period_of(msg)
    if span.end - span.start > MOST_DAYS * DAY:
        raise refusal("period_too_long", days=MOST_DAYS)
    if msg["object"] not in readable_objects(home, connection.user):
        connection.send_error(msg["id"], ERR_NOT_FOUND, "No such object")
        return
    if msg["object"] not in readable_readings(home, connection.user):
        connection.send_result(msg["id"], None)
        return
    # Further back, the history has no mark of what was forgotten, which the recorder still holds.
    oldest, now = home.engine.now - BACKFILLED, home.engine.now
    known = Span(*(min(max(edge, oldest), now) for edge in span))
    async with recorder_timeout():
        reading = await async_reading_of(home, msg["object"], known)
    connection.send_result(
        msg["id"],
        reading
        and {
            "unit": reading.unit,
            "points": reading.points if known.start < known.end else [],
            "above": reading.above,
            "below": reading.below,
            "typed": reading.typed,
            "found": reading.found and reading.found._asdict(),
        },
    )


@websocket_command(
    {
        "type": f"{DOMAIN}/why_not",
        probatio.Required("object"): str,
        probatio.Required("at"): MOMENT,
    }
)
@async_response
async def get_why_not(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with what held back each activity that has the object, and no episode at its use."""
    home = await async_readable_home(hass, connection.user)
    objects = readable_objects(home, connection.user)
    if msg["object"] not in objects:
        connection.send_error(msg["id"], ERR_NOT_FOUND, "No such object")
        return
    snapshot = await async_snapshot(home, Span(msg["at"] - RECENT_DAYS * DAY, msg["at"] + DAY))
    model, running = home.engine.model.recognition, dict(home.engine.in_progress)
    obstacles = await hass.async_add_executor_job(
        why_not, snapshot, model, running, msg["object"], msg["at"]
    )
    connection.send_result(msg["id"], [_hold(home, found, objects) for found in obstacles])


def _hold(home: Home, obstacle: Obstacle, objects: dict[str, Json]) -> Json:
    names = home.definitions.activity_names
    named = objects | {key: {"name": name, "entity_id": None} for key, name in names.items()}
    causes = [named[key] for key in obstacle.causes if key in named]
    # Even the kind of a condition would tell the state of an entity that the user may not read.
    hidden = bool(obstacle.causes) and not causes
    return {
        "activity": obstacle.activity,
        "kind": None if hidden else obstacle.key,
        "causes": causes,
        "seconds": obstacle.seconds,
    }
