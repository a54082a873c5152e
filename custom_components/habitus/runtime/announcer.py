"""Pass the engine's changes on to entities, triggers and the panel."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_NAME
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..config.definitions import entities_behind
from ..config.people import person_of
from ..config.texts import local_time
from ..const import SubentryType
from ..core.changes import (
    Change,
    Ended,
    LifeChanged,
    LogRewritten,
    Predicted,
    Raised,
    RoutineChanged,
    Started,
    TallyChanged,
    Unmonitored,
    UsageChanged,
    VisibilityChanged,
)
from ..core.engine import Engine
from ..core.model import VISITOR, Episode, Fault, Notice, NoticeKind
from .causes import Causes
from .life import occurrence_of
from .signals import (
    SIGNAL_EXPECTED,
    SIGNAL_HOME_OCCURRED,
    SIGNAL_OCCURRED,
    HomeOccurrence,
    Occurrence,
    Topic,
    async_refresh,
    async_update_panel,
)

# Hundreds of states written at once would hold up the event loop.
REFRESHED_AT_ONCE = 8

_HOME_TOPICS = (Topic.IN_PROGRESS, Topic.PREDICTION, Topic.LEARNING, Topic.LOG, Topic.LIFE)
_SUBENTRY_TOPICS = {
    SubentryType.ACTIVITY: (Topic.IN_PROGRESS, Topic.ROUTINE, Topic.TALLY),
    SubentryType.OBJECT: (Topic.IN_USE, Topic.SIGNAL),
    SubentryType.READER: (Topic.READER,),
}
_NOTICES = {
    NoticeKind.OVERDUE: Occurrence.OVERDUE,
    NoticeKind.RUNNING_LONG: Occurrence.RUNNING_LONG,
}


type _Shown = tuple[Topic, str | None]


@dataclass(slots=True)
class _News:
    """What a batch of changes calls for."""

    touched: dict[_Shown, Context | None] = field(default_factory=dict)
    routines: set[str] = field(default_factory=set)
    in_bulk: set[Topic] = field(default_factory=set)
    occurred: list[tuple[Occurrence, str, dict[str, Any], Context | None]] = field(
        default_factory=list
    )
    of_the_home: list[tuple[HomeOccurrence, dict[str, Any]]] = field(default_factory=list)
    expectation_changed: bool = False


def _in_progress(activity: str) -> tuple[_Shown, ...]:
    return (Topic.IN_PROGRESS, activity), (Topic.IN_PROGRESS, None)


class Announcer:
    """Wakes only the listeners that a change concerns."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, engine: Engine, causes: Causes
    ) -> None:
        self._hass, self._entry, self._engine, self._causes = hass, entry, engine, causes
        # An activity loses its subentry, and may lose its device, before its end is told.
        self._titles: dict[str, str] = {}

    async def async_refresh_all(self, *topics: Topic) -> None:
        """Wake the entities of some topics, or of all, a few at a time."""
        self._titles = {key: subentry.title for key, subentry in self._entry.subentries.items()}
        pairs: list[_Shown] = [*product(_HOME_TOPICS, [None])]
        for key, subentry in self._entry.subentries.items():
            pairs += product(_SUBENTRY_TOPICS[SubentryType(subentry.subentry_type)], [key])
        for count, pair in enumerate((p for p in pairs if not topics or p[0] in topics), 1):
            async_refresh(self._hass, *pair)
            if count % REFRESHED_AT_ONCE == 0:
                await asyncio.sleep(0)
        async_update_panel(self._hass)

    @callback
    def async_announce(self, changes: Iterable[Change]) -> None:
        """Write the states first, so that an automation sees them when it is triggered."""
        hass, news = self._hass, _News()
        for change in changes:
            if isinstance(change, LifeChanged):
                news.touched.setdefault((Topic.LIFE, None))
            elif occurred := occurrence_of(hass, self._entry, self._engine, change):
                news.touched.setdefault((Topic.LIFE, None))
                news.of_the_home.append(occurred)
            else:
                self._gather(change, news)
        if len(news.routines) > REFRESHED_AT_ONCE:
            news.in_bulk.add(Topic.ROUTINE)
        else:
            news.touched = dict.fromkeys(product([Topic.ROUTINE], news.routines)) | news.touched
        for (topic, key), context in news.touched.items():
            async_refresh(hass, topic, key, context)
        if news.in_bulk:
            refresh = self.async_refresh_all(*news.in_bulk)
            self._entry.async_create_task(hass, refresh, eager_start=False)
        for occurrence in news.occurred:
            self._async_tell(*occurrence)
        for occurred in news.of_the_home:
            async_dispatcher_send(hass, SIGNAL_HOME_OCCURRED, *occurred)
        if news.expectation_changed:
            async_dispatcher_send(hass, SIGNAL_EXPECTED, True)
        async_update_panel(hass)

    def _gather(self, change: Change, news: _News) -> None:
        def tell(what: Occurrence, key: str, topics: Iterable[_Shown], **details: Any) -> None:
            context = self._causes.context_for(key)
            news.touched |= dict.fromkeys(topics, context)
            news.occurred.append((what, key, details, context))

        match change:
            case UsageChanged(_, key, fresh_use):
                if key in self._entry.subentries:
                    news.touched[Topic.IN_USE, key] = None
                    news.occurred += [(Occurrence.USED, key, {}, None)] * fresh_use
            case Started(_, Episode(key, start) as episode):
                who = self._who(episode)
                tell(Occurrence.STARTED, key, _in_progress(key), start=local_time(start), **who)
            case Ended(_, Episode(key, start, end) as episode, reason):
                shown: tuple[_Shown, ...] = (
                    *_in_progress(key),
                    (Topic.TALLY, key),
                    (Topic.LOG, None),
                )
                times = {"start": local_time(start), "end": local_time(end)}
                tell(
                    Occurrence.ENDED,
                    key,
                    shown,
                    **times,
                    duration=round(end - start),
                    reason=reason.value,
                    **self._who(episode),
                )
            case Raised(_, Notice(kind=kind, activity=str(key))):
                status = self._engine.statuses[key]
                usual = status.usual_duration and round(status.usual_duration)
                tell(_NOTICES[kind], key, [(Topic.ROUTINE, key)], usual_duration=usual)
            case Unmonitored(_, key, fault):
                blind = fault is Fault.OBJECTS_UNAVAILABLE
                lost = entities_behind(
                    self._hass, self._entry, self._engine.hidden.get(key, ()) if blind else ()
                )
                shown = ((Topic.ROUTINE, key),)
                tell(Occurrence.UNMONITORED, key, shown, reason=fault.value, entities=lost)
            case VisibilityChanged(_, key):
                news.touched.setdefault((Topic.IN_PROGRESS, key))
            case TallyChanged(_, key):
                news.touched.setdefault((Topic.TALLY, key))
            case Predicted():
                news.touched.setdefault((Topic.PREDICTION, None))
            case RoutineChanged(_, key, before, after):
                news.routines.add(key)
                news.expectation_changed |= after.expected != before.expected
            case LogRewritten():
                news.touched[Topic.LOG, None] = None
                news.in_bulk.add(Topic.TALLY)

    def _who(self, episode: Episode) -> dict[str, Any]:
        return {"person": person_of(self._hass, episode), "visitor": episode.person == VISITOR}

    @callback
    def _async_tell(
        self, occurrence: Occurrence, key: str, details: dict[str, Any], context: Context | None
    ) -> None:
        """Tell the triggers. Not by the bus, since nothing can erase a recorded event."""
        hass, subentry = self._hass, self._entry.subentries.get(key)
        if subentry:
            name = subentry.title
        elif occurrence is Occurrence.ENDED and key in self._titles:
            name = self._titles.pop(key)
        else:
            return
        details = {ATTR_NAME: name, **details}
        async_dispatcher_send(hass, SIGNAL_OCCURRED, occurrence, key, details, context)
