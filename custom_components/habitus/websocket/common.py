"""What the commands share."""

from collections.abc import Callable
from typing import Any

import probatio
from homeassistant.auth.models import User
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.messages import result_message
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.json import json_bytes
from homeassistant.util import dt as dt_util

from ..actions.common import async_running_home
from ..config.references import entity_id_of
from ..core.model import VISITOR, Episode, Span
from ..runtime.access import may_name_person, may_read_history, may_read_object
from ..runtime.home import Home
from ..runtime.queries import checked_span

type Json = dict[str, Any]

YEAR_3000 = 32_503_680_000
MOMENT = probatio.All(probatio.Any(int, float), probatio.Range(0, YEAR_3000))
PERIOD: dict[Any, Any] = {probatio.Required("start"): MOMENT, probatio.Required("end"): MOMENT}


def period_of(msg: Json) -> Span:
    """Return a command's period, unless it runs backwards or is too long."""
    return checked_span(*(dt_util.utc_from_timestamp(msg[edge]) for edge in ("start", "end")))


async def async_readable_home(hass: HomeAssistant, user: User) -> Home:
    """Return the running home, unless the user may not read its history."""
    home = await async_running_home(hass)
    if not may_read_history(hass, home.entry, user):
        raise Unauthorized
    return home


def readable_objects(home: Home, user: User) -> dict[str, Json]:
    """Describe the objects whose entities the user may read, in the order of their activities."""
    hass, definitions = home.hass, home.definitions
    used = (key for activity in definitions.activities.values() for key in activity.all_objects)
    return {
        key: {"id": key, "name": home.name(key), "entity_id": entity_id_of(hass, key)}
        for key in dict.fromkeys((*used, *definitions.chosen_objects))
        if may_read_object(hass, user, key)
    }


def readable_readings(home: Home, user: User) -> set[str]:
    """Return the objects that are read as a number, from an entity that the user may read."""
    # An object with a rule of its own has a Habitus sensor, which shows its use but no reading.
    return {
        key
        for key, source in home.definitions.sources.items()
        if source.rule
        and source.rule.READS_UNITS
        and may_read_object(home.hass, user, source.entity_id or key)
    }


def readable_people(home: Home, user: User) -> dict[str | None, str]:
    """Return the names of the people whom the user may be told of."""
    people = {defined.person for defined in home.definitions.objects.values()}
    people |= {activity.person for activity in home.definitions.activities.values()}
    return {key: home.name(key) for key in people if key and may_name_person(home.hass, user, key)}


def who(episode: Episode | None, people: dict[str | None, str]) -> Json:
    """Say who an episode was, if that is certain and one of `people` or a visitor."""
    person = episode.person if episode else None
    return {"person": people.get(person), "visitor": person == VISITOR}


async def async_answer(
    hass: HomeAssistant, connection: ActiveConnection, msg: Json, build: Callable[[], object]
) -> None:
    """Build and encode a large result off the event loop, and send it."""
    run = hass.async_add_executor_job
    connection.send_message(await run(lambda: json_bytes(result_message(msg["id"], build()))))
