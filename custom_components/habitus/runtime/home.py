"""The running home: it starts, reconfigures and stops the parts around the engine."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from datetime import date, timedelta
from itertools import batched

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import CALLBACK_TYPE, CoreState, HassJob, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..config.asked_objects import async_remove_unused, unused_asked_objects
from ..config.definitions import Definitions, async_current_definitions, name_of
from ..const import CAUTION, CONF_SENSITIVITY, DEFAULT_SENSITIVITY, DOMAIN
from ..core.account import UsualDay
from ..core.changes import Change, LearningDue, LogRewritten, SourcesChanged, UsageChanged
from ..core.clock import TOLERANCE
from ..core.engine.downtime import still_news
from ..core.model import Usage
from .announcer import Announcer
from .causes import Causes
from .coverage import async_check_coverage
from .driver import Driver, async_run_steps
from .feed import Feed
from .health import async_check_health
from .learner import Learner
from .presence import async_watch_presence
from .recorder.erasure import async_erase_deleted
from .rereader import Rereader
from .resume import async_resume
from .saver import Saver
from .signals import SIGNAL_CONFIGURED, SIGNAL_EXPECTED, Topic, async_refresh, async_update_panel
from .storage.home_storage import Storage
from .suggester import Suggester
from .telling.teller import Teller

type HabitusConfigEntry = ConfigEntry[Home]

HEALTH_INTERVAL = timedelta(hours=6)
# After a start, a source has this long to come back before its usage counts as unknown.
SOURCE_GRACE = timedelta(minutes=1)
# An edit that adds hundreds of objects would hold up the loop.
ADDED_AT_ONCE = 16


class Home:
    """The entry's runtime data."""

    def __init__(self, hass: HomeAssistant, entry: HabitusConfigEntry, storage: Storage) -> None:
        self.hass, self.entry, self.storage, self.engine = hass, entry, storage, storage.engine
        self.definitions, self._configured = Definitions(), _configuration(entry)
        # Whose entities may be in the recorder. The engine knows those deleted during a stop.
        self._subentries = {*entry.subentries, *self.engine.objects, *self.engine.statuses}
        self.rereader = Rereader(hass, entry, self._async_take_definitions)
        # While Home Assistant starts, most entities have yet to say what they are.
        self._read_early = hass.state is not CoreState.running
        self.causes = causes = Causes(hass)
        self.announcer = Announcer(hass, entry, self.engine, causes)
        self.driver = Driver(hass, self.engine, self._async_engine_changed, self._usages)
        self.feed = feed = Feed(
            hass, self.driver, storage, causes, self._async_show_reader, self._async_source_appeared
        )
        self.station = feed.station
        self.all_loaded = asyncio.Event()
        self.teller = Teller(hass, entry, storage, self.driver, self.all_loaded)
        self.learner = Learner(hass, entry, self.driver, feed, storage)
        self.saver = Saver(hass, entry, storage, self.driver, feed)
        self.suggester = Suggester(
            hass, entry, self.engine, lambda: self.definitions, self.all_loaded
        )
        # The engine has caught up with the present, and so may be shown and changed.
        self.ready = False
        # Its platforms are being unloaded, so the next home has to add whatever entities are new.
        self.closing = False
        # Each platform's way to add the entities of new subentries.
        self.entity_adders: list[Callable[[], Awaitable[None]]] = []
        # What is usual for today, with the definitions that it was worked out for.
        self.usual_days: dict[date, tuple[object, UsualDay]] = {}
        self._in_grace = True
        self._adding = False
        self._starting: asyncio.Task[None] | None = None
        self._watchers: dict[str, CALLBACK_TYPE] = {}

    @property
    def history_loaded(self) -> bool:
        """Whether the engine has the days that it needs, and so may be queried and trained."""
        return self.all_loaded.is_set()

    def name(self, key: str) -> str:
        """Return what the user calls an activity, an object or a reader."""
        return name_of(self.hass, self.entry, key)

    def names(self) -> dict[str, str]:
        """Return the names of all activities and objects, for another thread to read."""
        objects = (k for k, o in self.definitions.objects.items() if not (o.context and o.person))
        return self.definitions.activity_names | {key: self.name(key) for key in objects}

    async def async_read_definitions(self) -> None:
        """Read them for the first time, before the entities are added."""
        # Their activities were deleted while Habitus was not running.
        async_remove_unused(self.hass, self.entry, unused_asked_objects(self.entry))
        self.definitions = await async_current_definitions(self.hass, self.entry)

    @callback
    def async_start(self) -> None:
        """Connect the readers, and start the engine once Home Assistant has started."""
        self.feed.async_configure(self.definitions)
        self._watch("buttons", self.teller.answers.async_watch_buttons())
        self._watch("causes", self.causes.async_watch())
        self._watch("entry", self.entry.add_update_listener(self._async_entry_updated))
        # This runs before other integrations stop and their entities turn unavailable.
        self._watch("shutdown", self.hass.async_add_shutdown_job(HassJob(self._async_shut_down)))
        self._watch("started", async_at_started(self.hass, self._async_launch))

    async def async_stop(self) -> None:
        """Stop listening, save, and close the readers."""
        if self._starting:
            self._starting.cancel()
        self.rereader.async_stop()
        while self._watchers:
            self._watchers.popitem()[1]()
        self.feed.async_stop_watching()
        self.feed.async_hold()
        if was_ready := self.ready:
            self.driver.async_advance()
        self.ready = False
        self.all_loaded.clear()
        self.learner.async_cancel()
        self.driver.async_stop()
        self.saver.async_stop()
        await self.teller.async_stop()
        if was_ready:
            await self.saver.async_save()
        await self.storage.async_close()
        await self.station.close()
        async_update_panel(self.hass)

    async def async_add_subentries(self, subentries: Iterable[ConfigSubentry]) -> None:
        """Add subentries in few edits, and return when they have their entities."""
        for some in batched(subentries, ADDED_AT_ONCE, strict=False):
            self._adding = True
            try:
                for subentry in some:
                    self.hass.config_entries.async_add_subentry(self.entry, subentry)
            finally:
                self._adding = False
                # If this home has stopped meanwhile, the next one takes them up.
                if self.ready:
                    await self._async_entry_updated(self.hass, self.entry)

    async def _async_shut_down(self) -> None:
        # Home Assistant is going through its list of these jobs, which must not change meanwhile.
        del self._watchers["shutdown"]
        await self.async_stop()
        await self.learner.async_wait_for_thread()

    @callback
    def _async_launch(self, hass: HomeAssistant) -> None:
        self._starting = self.entry.async_create_background_task(
            hass, self._async_run(), "habitus start", eager_start=False
        )

    async def _async_run(self) -> None:
        engine = self.engine
        if self._read_early:
            self.rereader.async_request()
        await self._async_entry_updated(self.hass, self.entry)
        await self._async_erase_deleted()
        await self.rereader.async_wait()
        if self.driver.read_clock() < engine.now - TOLERANCE:
            # The clock is back from a leap, and what was recorded since then has to be moved.
            with suppress(HomeAssistantError):
                await self.storage.async_load_needed()
            engine.advance(self.driver.read_clock())
        self.feed.async_hold()
        now, usages = self.driver.async_take_up(), self.feed.usages()
        await async_resume(self.hass, engine, self.definitions, self.feed.meters, now, usages)
        self.ready = True
        news = still_news(engine, engine.take_changes())
        self.announcer.async_announce(news)
        self.teller.async_start(news)
        self._async_configure_engine()
        self.feed.async_release(usages)
        self.rereader.async_watch(lambda: self.definitions)
        self.saver.async_start()
        self._watch("suggestions", self.suggester.async_start())
        self._watch("grace", async_call_later(self.hass, SOURCE_GRACE, self._async_end_grace))
        checks = async_track_time_interval(self.hass, self._async_check_health, HEALTH_INTERVAL)
        self._watch("health", checks)
        async_dispatcher_send(self.hass, SIGNAL_EXPECTED, False)
        await self.announcer.async_refresh_all()
        # The journal goes on from a state, and knows nothing of the time that was skipped.
        await self.saver.async_save()
        await self.learner.async_load_days()
        self.all_loaded.set()
        with self.driver.now():
            engine.finish_loading()
        self.learner.async_request()

    async def _async_entry_updated(self, hass: HomeAssistant, entry: HabitusConfigEntry) -> None:
        # The entry's data holds only notes, and the suggestions that were declined.
        if self._adding or (configured := _configuration(entry)) == self._configured:
            return
        self._configured = configured
        deleted = self.definitions.activities.keys() - entry.subentries.keys()
        # One that no activity had yet is being saved, just ahead of its first.
        abandoned = set(filter(self.definitions.activities_using, unused_asked_objects(entry)))
        if deleted and self.ready:
            with self.driver.now() as now:
                self.engine.end_deleted(now, deleted)
            # Ahead of the save that scrubs the store, as a message that waits may name them.
            self.teller.reports.async_follow_settings()
        # In place, since a reload would drop the readers and make every entity unavailable.
        self.rereader.async_request()
        await self.rereader.async_wait()
        await asyncio.sleep(0)
        for add_entities in self.entity_adders:
            await add_entities()
        async_remove_unused(hass, entry, abandoned)
        await self.announcer.async_refresh_all()
        await self._async_erase_deleted()

    async def _async_erase_deleted(self) -> None:
        before, self._subentries = self._subentries, set(self.entry.subentries)
        await async_erase_deleted(self.hass, before - self._subentries)

    async def _async_take_definitions(self, definitions: Definitions) -> None:
        if self.ready and (deleted := self.definitions.activities.keys() - definitions.activities):
            await async_run_steps(self.engine.erase_deleted(deleted))
            await asyncio.sleep(0)
        if self.rereader.stopped:
            return
        newly_tagged = definitions.tagged.keys() - self.definitions.tagged.keys()
        self.definitions = definitions
        self.feed.async_configure(definitions)
        if self.ready:
            self._async_configure_engine(newly_tagged)
            self.feed.async_synchronise()
            self.teller.async_configure()
            self._async_check_health()

    @callback
    def _async_configure_engine(self, without_past: Collection[str] = ()) -> None:
        activities, zone = self.definitions.activities.values(), dt_util.get_default_time_zone()
        with self.driver.now() as now:
            objects, usages = self.feed.objects(), self.feed.usages()
            self.engine.configure(now, activities, zone, objects, usages, without_past)
            sensitivity = self.entry.options.get(CONF_SENSITIVITY, DEFAULT_SENSITIVITY)
            self.engine.set_caution(now, CAUTION[sensitivity])
        self._watch("presence", async_watch_presence(self.hass, self.entry, self.driver))
        async_dispatcher_send(self.hass, SIGNAL_CONFIGURED)

    @callback
    def _async_check_health(self, _now: object = None) -> None:
        if self.ready and not self._in_grace:
            silent, dead = self.station.lost_objects(), self.engine.dead_objects
            async_check_health(self.hass, self.entry, self.definitions, silent, dead)
            async_check_coverage(self.hass, self.entry, self.definitions, self.engine)

    async def _async_end_grace(self, _now: object) -> None:
        self._in_grace = False
        self.feed.async_stop_waiting()
        self.teller.outbox.async_stop_waiting()
        self.rereader.async_request()
        await self.rereader.async_wait()
        self._async_check_health()
        await self.saver.async_upkeep()

    @callback
    def _async_engine_changed(self, changes: list[Change]) -> None:
        # Most changes are the use of an ordinary entity, which only the panel shows.
        if (
            len(changes) == 1
            and isinstance(only := changes[0], UsageChanged)
            and only.object not in self.entry.subentries
        ):
            async_update_panel(self.hass)
            return
        kinds = set(map(type, changes))
        if LogRewritten in kinds:
            self.usual_days = {}
        self.saver.async_follow(kinds)
        self.announcer.async_announce(changes)
        self.teller.async_tell(changes)
        if LearningDue in kinds and self.history_loaded:
            self.learner.async_request()
        if SourcesChanged in kinds:
            self._async_check_health()

    @callback
    def _async_source_appeared(self) -> None:
        # In the grace after a start, dozens appear, and its end looks at them all.
        if not self._in_grace:
            self.rereader.async_request()

    @callback
    def _async_show_reader(self, reader_id: str) -> None:
        async_refresh(self.hass, Topic.READER, reader_id)
        async_update_panel(self.hass)

    def _usages(self) -> dict[str, Usage]:
        return self.feed.usages()

    def _watch(self, name: str, cancel: CALLBACK_TYPE) -> None:
        if previous := self._watchers.get(name):
            previous()
        self._watchers[name] = cancel


def _configuration(entry: ConfigEntry) -> object:
    return entry.options, [(key, s.title, s.data) for key, s in entry.subentries.items()]


def loaded_home(hass: HomeAssistant) -> Home | None:
    """Return the home if it is set up."""
    entries: list[HabitusConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    return entries[0].runtime_data if entries else None
