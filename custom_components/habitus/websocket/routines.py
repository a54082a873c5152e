"""Each activity's usual times, and the objects that it has learned."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import tzinfo

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import async_response, websocket_command
from homeassistant.core import HomeAssistant

from ..config.references import IN_PROGRESS, sensor_of
from ..const import DOMAIN
from ..core.activity import Activity
from ..core.history import Mode, Snapshot
from ..core.localtime import at_time_of_day, local_date
from ..core.model import DAY, Episode, Interval, Span
from ..core.review import also_used
from ..runtime.queries import async_snapshot_for
from .common import Json, async_answer, async_readable_home, readable_objects, readable_people
from .strips import REACH, Strip, Watch, strip

PICTURED = 28 * DAY
WEEKDAYS = {"weekdays": range(5), "weekend": range(5, 7)}


@websocket_command({"type": f"{DOMAIN}/routines"})
@async_response
async def get_routines(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
    """Answer with the routine of every activity."""
    home = await async_readable_home(hass, connection.user)
    snapshot = await async_snapshot_for(home, connection.user)
    running = dict(home.engine.in_progress)
    objects = readable_objects(home, connection.user)
    people = readable_people(home, connection.user)
    names = home.definitions.activity_names
    sensors = {a.id: sensor_of(hass, a.id, IN_PROGRESS) for a in snapshot.activities}

    def named(keys: Iterable[str]) -> list[Json]:
        return [objects[key] for key in keys if key in objects]

    def conditions(activities: Iterable[str], keys: Iterable[str]) -> list[Json]:
        return [{"name": names[key], "entity_id": sensors[key]} for key in activities] + named(keys)

    def routine(activity: Activity, strips: dict[str, Strip], learned: list[str]) -> Json:
        return {
            "activity": activity.id,
            "entity_id": sensors[activity.id],
            **strips,
            "objects": named(activity.objects),
            "sustaining": named(activity.sustaining),
            "only_while": conditions(activity.only_while, activity.only_with),
            "not_while": conditions(activity.not_while, activity.not_with),
            "person": people.get(activity.person),
            "learned": named(learned),
        }

    def build() -> list[Json]:
        offers = also_used(snapshot)
        return [routine(a, strips, offers[a.id]) for a, strips in _pictures(snapshot, running)]

    await async_answer(hass, connection, msg, build)


def _pictures(
    snapshot: Snapshot, running: Mapping[str, Episode]
) -> Iterator[tuple[Activity, dict[str, Strip]]]:
    history, period = snapshot.history, (snapshot.now - PICTURED, snapshot.now)
    episodes: dict[str, list[Episode]] = defaultdict(list)
    modes = list(history.modes.between(*period))
    for episode in history.log.between(*period):
        if not any(_sets_aside(mode, episode.start, snapshot.zone) for mode in modes):
            episodes[episode.activity].append(episode)
    outages: dict[str, list[Interval]] = defaultdict(list)
    for outage in history.outages.between(*period):
        outages[outage.key].append(outage)
    for activity in snapshot.activities:
        own = episodes[activity.id]
        # An episode in progress is not yet in the log, so its day cannot be judged.
        until = running[activity.id].start if activity.id in running else snapshot.now
        # Nothing is expected of the time before it first happened: it may not have been defined.
        span = Span(max(own[0].start, period[0]) if own else until, until - REACH)
        watch = Watch(span, modes, [outages[key] for key in activity.objects])
        yield (
            activity,
            {name: strip(own, days, snapshot.zone, watch) for name, days in WEEKDAYS.items()},
        )


def _sets_aside(mode: Interval, start: float, zone: tzinfo) -> bool:
    """Return whether a mode makes an episode that starts then no part of the routine."""
    # What was read afterwards of a time when Habitus was not running did happen.
    if mode.key == Mode.BLIND or not mode.start <= start < mode.end:
        return False
    # A day away is no routine, but the daily outing is.
    return mode.key != Mode.AWAY or mode.start <= at_time_of_day(local_date(start, zone), 0, zone)
