"""Erase a period of Habitus's entities from Home Assistant's recorder.

The recorder's own actions purge only up to a time, and leave events and statistics.
"""

import asyncio
import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, override

from homeassistant.components.recorder import Recorder, get_instance, is_entity_recorded
from homeassistant.components.recorder.db_schema import (
    EventData,
    Events,
    EventTypes,
    StateAttributes,
    States,
    StatesMeta,
)
from homeassistant.components.recorder.statistics import clear_statistics
from homeassistant.components.recorder.tasks import RecorderTask
from homeassistant.components.sensor import ATTR_LAST_RESET
from homeassistant.const import (
    ATTR_ENTITY_ID,
    EVENT_STATE_CHANGED,
    STATE_OFF,
    STATE_ON,
    STATE_UNKNOWN,
    Platform,
)
from homeassistant.core import Event, HomeAssistant, State, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import DATA_INSTANCE, session_scope
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object
from sqlalchemy import Row, Select, delete, func, select, update
from sqlalchemy.orm import InstrumentedAttribute, Session

from ...const import DOMAIN
from ...core.model import ALL_TIME, Span
from ..signals import EVENT_HABITUS
from .statistics import erase_statistics

# Rows in one transaction. The recorder writes what is waiting between two of them.
BATCH = 500
# MariaDB takes no infinity.
END_OF_TIME = 1e11
# The states and the event that tell of one change are written within this many seconds.
TOGETHER = 1.0


async def async_erase_recorded(
    hass: HomeAssistant, entity_ids: Collection[str], span: Span, *, former_entities: bool = False
) -> bool:
    """Erase what the recorder knows of a period. Return False if the recorder failed.

    The entities must already show what is left, as their present states are recorded anew.
    `former_entities` adds the entities of Habitus that were deleted or had another ID.
    """
    if DATA_INSTANCE not in hass.data:
        return True
    recorder, registry = get_instance(hass), er.async_get(hass)
    if not await asyncio.shield(recorder.async_db_ready):
        return False
    owners = {
        entity_id: entity.config_subentry_id if (entity := registry.async_get(entity_id)) else None
        for entity_id in (*entity_ids, *(_deleted_entities(hass) if former_entities else ()))
    }
    erasure = _Erasure(recorder, owners, span, every_event=former_entities)
    done: asyncio.Future[bool] = hass.loop.create_future()
    recorder.queue_task(_StepTask(erasure.steps(), done))
    # A recorder that stops drops its queue.
    while not done.done() and recorder.is_alive():
        await asyncio.wait([done], timeout=1)
    _async_record_present(hass, erasure.outdated)
    return done.done() and done.result()


def _deleted_entities(hass: HomeAssistant) -> Iterator[str]:
    registry = er.async_get(hass)
    for deleted in registry.deleted_entities.values():
        entity_id = deleted.entity_id
        reused = registry.async_is_registered(entity_id) or hass.states.get(entity_id)
        if deleted.platform == DOMAIN and not reused:
            yield entity_id


@callback
def _async_record_present(hass: HomeAssistant, entity_ids: Collection[str]) -> None:
    """Give history and statistics the states to carry on from, without telling anything else."""
    for entity_id in entity_ids:
        if (state := hass.states.get(entity_id)) and is_entity_recorded(hass, entity_id):
            fresh = State(entity_id, state.state, state.attributes, state_info=state.state_info)
            data = {ATTR_ENTITY_ID: entity_id, "old_state": None, "new_state": fresh}
            get_instance(hass).queue_task(Event[Any](EVENT_STATE_CHANGED, data))


@dataclass(slots=True)
class _StepTask(RecorderTask):
    """Takes one step in the recorder's thread, after a commit, and queues itself for the next."""

    steps: Iterator[None]
    done: asyncio.Future[bool]

    @override
    def run(self, instance: Recorder) -> None:
        try:
            next(self.steps)
        except StopIteration:
            instance.hass.loop.call_soon_threadsafe(self.done.set_result, True)
        except Exception:
            instance.hass.loop.call_soon_threadsafe(self.done.set_result, False)
            # The recorder logs it, and recovers from a broken database.
            raise
        else:
            instance.queue_task(self)


class _Overhang(NamedTuple):
    """A binary sensor was still on when the period ended."""

    began_inside: bool
    # None while it is still on.
    off_at: float | None


@dataclass(slots=True)
class _Walk:
    """How far the pass over one entity's states has come."""

    kept_id: int | None = None
    # The state at the period's start, if it says that something is going on.
    ongoing: str | None = None
    after_gap: bool = False
    cursor: int = 0


class _Erasure:
    """The erasure of one period, in steps of one transaction each."""

    def __init__(
        self, recorder: Recorder, owners: Mapping[str, str | None], span: Span, *, every_event: bool
    ) -> None:
        # The entities whose newest state was erased.
        self.outdated: list[str] = []
        self._recorder, self._owners, self._every_event = recorder, owners, every_event
        self._all_time = span == ALL_TIME
        self._start, self._end = (min(max(moment, 0), END_OF_TIME) for moment in span)
        self._overhangs: dict[str, _Overhang] = {}
        # By subentry: when its totals last took in an episode of the period.
        self._counted_at: dict[str | None, float] = {}

    def steps(self) -> Iterator[None]:
        """Do the work, pausing between transactions."""
        for entity_id in self._owners:
            if split_entity_id(entity_id)[0] == Platform.BINARY_SENSOR:
                self._note_overhang(entity_id)
                yield
        yield from self._erase_events()
        for entity_id in self._owners:
            yield from self._erase_states(entity_id)
        for entity_id in self._owners:
            if self._all_time:
                clear_statistics(self._recorder, [entity_id])
            else:
                counted_at = self._counted_at.get(self._owners[entity_id], self._end)
                erase_statistics(
                    self._recorder, entity_id, Span(self._start, self._end), counted_at
                )
            yield

    def _note_overhang(self, entity_id: str) -> None:
        written = States.last_updated_ts

        def moment(pick: Any, state: str, since: float, until: float) -> float | None:
            query = select(pick(written)).join(StatesMeta).where(StatesMeta.entity_id == entity_id)
            found: float | None = session.scalar(
                query.where(States.state == state, written >= since, written < until)
            )
            return found

        with session_scope(session=self._recorder.get_session(), read_only=True) as session:
            last_off = moment(func.max, STATE_OFF, 0, self._end) or 0
            if (on_at := moment(func.min, STATE_ON, last_off, self._end)) is None:
                return
            off_at = moment(func.min, STATE_OFF, self._end, END_OF_TIME)
        self._overhangs[entity_id] = _Overhang(on_at >= self._start, off_at)
        if off_at is not None and (owner := self._owners[entity_id]):
            self._counted_at[owner] = off_at + TOGETHER

    def _erase_events(self) -> Iterator[None]:
        query = (
            select(Events.event_id, Events.time_fired_ts, Events.data_id, EventData.shared_data)
            .join(EventTypes, Events.event_type_id == EventTypes.event_type_id)
            .outerjoin(EventData, Events.data_id == EventData.data_id)
            .where(EventTypes.event_type == EVENT_HABITUS, Events.time_fired_ts >= self._start)
            .order_by(Events.event_id)
            .limit(BATCH)
        )
        cursor = 0
        while True:
            with session_scope(session=self._recorder.get_session()) as session:
                if not (rows := session.execute(query.where(Events.event_id > cursor)).all()):
                    return
                cursor = rows[-1].event_id
                erased = [row for row in rows if self._event_tells(row)]
                ids = [row.event_id for row in erased]
                session.execute(delete(Events).where(Events.event_id.in_(ids)))
                unused = _unused(session, Events.data_id, {row.data_id for row in erased})
                session.execute(delete(EventData).where(EventData.data_id.in_(unused)))
                self._recorder.event_data_manager.evict_purged(unused)
            yield

    def _event_tells(self, row: Row[Any]) -> bool:
        data: dict[str, Any] = json_loads_object(row.shared_data or "{}")
        entity_id, told = data.get(ATTR_ENTITY_ID, ""), row.time_fired_ts
        if not (self._every_event or entity_id in self._owners):
            return False
        if told < self._end:
            return True
        overhang = self._overhangs.get(entity_id)
        if overhang and told <= (overhang.off_at or END_OF_TIME) + TOGETHER:
            return True
        return bool(told - data.get("duration", 0) < self._end)

    def _erase_states(self, entity_id: str) -> Iterator[None]:
        written, walk = States.last_updated_ts, _Walk()
        query: Select[Any] = (
            select(States.state_id, States.state, written, States.attributes_id)
            .add_columns(StateAttributes.shared_attrs)
            .join(StatesMeta, States.metadata_id == StatesMeta.metadata_id)
            .outerjoin(StateAttributes, States.attributes_id == StateAttributes.attributes_id)
            .where(StatesMeta.entity_id == entity_id)
        )
        with session_scope(session=self._recorder.get_session(), read_only=True) as session:
            earlier = query.where(written < self._start)
            latest_first = earlier.order_by(written.desc(), States.state_id.desc())
            if before := session.execute(latest_first.limit(1)).first():
                walk.kept_id = before.state_id
                if before.state == STATE_ON or _attributes(before).get("in_progress"):
                    walk.ongoing = before.state
        query = query.where(written >= self._start).order_by(States.state_id).limit(BATCH)
        while True:
            with session_scope(session=self._recorder.get_session()) as session:
                if not (rows := session.execute(query.where(States.state_id > walk.cursor)).all()):
                    break
                self._erase_state_rows(session, entity_id, walk, rows)
            yield
        if walk.after_gap:
            self._recorder.states_manager.evict_purged_entity_ids({entity_id})
            self.outdated.append(entity_id)
        yield

    def _erase_state_rows(
        self, session: Session, entity_id: str, walk: _Walk, rows: Collection[Row[Any]]
    ) -> None:
        ids, attributes_ids = set(), set()
        for row in rows:
            walk.cursor = row.state_id
            this_row = update(States).where(States.state_id == row.state_id)
            if not self._state_tells(entity_id, row):
                # The logbook shows only a state that is linked to the one before it.
                if walk.after_gap:
                    session.execute(this_row.values(old_state_id=walk.kept_id))
                walk.kept_id, walk.after_gap = row.state_id, False
                continue
            walk.after_gap = True
            attributes_ids.add(row.attributes_id)
            if walk.ongoing not in (None, row.state) and row.last_updated_ts < self._end:
                # With its end erased, history would show it going on until the next one.
                session.execute(this_row.values(_blank_state(self._start)))
                walk.kept_id, walk.ongoing = row.state_id, None
            else:
                ids.add(row.state_id)
        session.execute(
            update(States).where(States.old_state_id.in_(ids)).values(old_state_id=None)
        )
        session.execute(delete(States).where(States.state_id.in_(ids)))
        self._recorder.states_manager.evict_purged_state_ids(ids)
        unused = _unused(session, States.attributes_id, attributes_ids)
        session.execute(delete(StateAttributes).where(StateAttributes.attributes_id.in_(unused)))
        self._recorder.state_attributes_manager.evict_purged(unused)

    def _state_tells(self, entity_id: str, row: Row[Any]) -> bool:
        written, owner = row.last_updated_ts, self._owners[entity_id]
        if written < self._end:
            return True
        # "Last done", whose state has whole seconds.
        if (shown := _moment(row.state)) is not None:
            inside = math.floor(self._start) <= shown <= self._end
            if inside and owner:
                self._counted_at.setdefault(owner, written + TOGETHER)
            return inside
        # A total of a day on which some of the period was counted.
        if (day_start := _moment(_attributes(row).get(ATTR_LAST_RESET))) is not None:
            ends = (o.off_at for key, o in self._overhangs.items() if self._owners[key] == owner)
            return day_start < max([self._end, *filter(None, ends)])
        # The end of something whose start is erased, on its own sensors and on the home's.
        return any(
            began_inside
            and off_at is not None
            and abs(written - off_at) <= TOGETHER
            and (key == entity_id or owner is None)
            for key, (began_inside, off_at) in self._overhangs.items()
        )


def _unused(
    session: Session, column: InstrumentedAttribute[int | None], ids: set[int | None]
) -> set[int]:
    """Return the ids to which no row refers any more."""
    wanted = {id_ for id_ in ids if id_ is not None}
    return wanted.difference(session.scalars(select(column).where(column.in_(wanted)).distinct()))


def _blank_state(moment: float) -> dict[str, Any]:
    """Return the columns of a row that says only that the state is unknown from a moment on."""
    emptied = (
        *("last_changed_ts", "last_reported_ts", "old_state_id", "attributes_id"),
        *("context_id_bin", "context_user_id_bin", "context_parent_id_bin"),
    )
    return {"state": STATE_UNKNOWN, "last_updated_ts": moment, **dict.fromkeys(emptied)}


def _attributes(row: Row[Any]) -> dict[str, Any]:
    return json_loads_object(row.shared_attrs or "{}")


def _moment(text: object) -> float | None:
    """Return the time that a state or an attribute holds, if it holds one."""
    try:
        parsed = dt_util.parse_datetime(text) if isinstance(text, str) else None
    except ValueError:
        return None
    return parsed.timestamp() if parsed and parsed.tzinfo else None
