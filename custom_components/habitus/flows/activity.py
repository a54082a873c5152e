"""Define an activity, and see what it would have found before saving it."""

from datetime import timedelta
from typing import Any

import probatio
from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.selector import (
    BooleanSelector,
    DurationSelector,
    EntitySelector,
    EntitySelectorConfig,
    TextSelector,
    TimeSelector,
)

from ..config.definitions import read_activity, subentries
from ..config.references import IN_PROGRESS, entity_id_of, object_id_of, owner_of, sensor_of
from ..config.sources import read_source
from ..config.validation import Problem, chosen_object_id, name_problem, objects_problem
from ..const import (
    CONF_END_DELAY,
    CONF_HOURS,
    CONF_NOT_WHILE,
    CONF_OBJECTS,
    CONF_SUSTAINING,
    CONF_UNTIL_NEXT,
    DOMAIN,
    MAX_ACTIVITIES,
    SubentryType,
)
from ..core.history.backfill import Wanted
from ..core.learning.preview import Preview, preview
from ..core.learning.revision import BACKFILLED
from ..core.model import HOUR, MINUTE, Span
from ..runtime.health import as_markdown
from ..runtime.queries import async_wait_for_history
from ..runtime.recorder.reading import async_recorded_past, recorded_sources
from .common import OBJECTS_SELECTOR, SECTION_MORE, HabitusSubentryFlow, collapsed, form

CONF_FROM = "from"
CONF_TO = "to"
LONGEST_END_DELAY = 12 * HOUR

ACTIVITIES_SELECTOR = EntitySelector(
    EntitySelectorConfig(
        filter={"integration": DOMAIN, "domain": "binary_sensor", "device_class": "running"},
        multiple=True,
    )
)
SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_NAME): TextSelector(),
        probatio.Optional(CONF_OBJECTS): OBJECTS_SELECTOR,
        **collapsed(
            {
                probatio.Optional(CONF_SUSTAINING): OBJECTS_SELECTOR,
                probatio.Optional(CONF_FROM): TimeSelector(),
                probatio.Optional(CONF_TO): TimeSelector(),
                probatio.Optional(CONF_NOT_WHILE): ACTIVITIES_SELECTOR,
                probatio.Optional(CONF_UNTIL_NEXT): BooleanSelector(),
                probatio.Optional(CONF_END_DELAY): DurationSelector(),
            }
        ),
    }
)


class ActivityFlow(HabitusSubentryFlow):
    """A form, then a preview."""

    _typed: dict[str, Any] | None = None
    _data: dict[str, Any]
    _name: str

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add an activity."""
        if len(subentries(self._get_entry(), SubentryType.ACTIVITY)) >= MAX_ACTIVITIES:
            return self.async_abort(reason="too_many_activities")
        return await self.async_step_define(user_input)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change an activity."""
        self._typed = self._as_typed()
        return await self.async_step_define(user_input)

    async def async_step_define(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Take the definition."""
        problems = {}
        if user_input is not None:
            self._typed, self._name = user_input, user_input[CONF_NAME].strip()
            self._data = self._as_stored(user_input)
            if not any((problems := self._problems()).values()):
                return await self.async_step_preview()
        return self.async_show_form(
            **form(self, "define", SCHEMA, self._typed, problems), last_step=False
        )

    async def async_step_preview(self, user_input: None = None) -> SubentryFlowResult:
        """Say how often the definition would have been recognised lately, and at what cost."""
        found, names = await self._async_preview(), self.home.definitions.activity_names
        placeholders = {"count": str(found.count), "days": str(found.days)}
        if found.usual:
            placeholders |= {"start": _clock(found.usual.start), "end": _clock(found.usual.end)}
        losses = (f"{as_markdown(names[key])} ({lost})" for key, lost in found.others_lose.items())
        placeholders |= {"not_found": str(found.not_found), "others_lose": ", ".join(losses) or "0"}
        return self.async_show_menu(
            step_id={0: "preview_never", 1: "preview_once"}.get(found.count, "preview"),
            menu_options=["save", "redo", "define"] if self.edited else ["save", "define"],
            description_placeholders=placeholders,
        )

    async_step_preview_never = async_step_preview_once = async_step_preview

    async def async_step_save(self, user_input: None = None) -> SubentryFlowResult:
        """Store the activity, unless the home has changed meanwhile so that it cannot be."""
        if any(self._problems().values()):
            return await self.async_step_define(self._typed)
        return self.finish(self._name, self._data)

    async def async_step_redo(self, user_input: None = None) -> SubentryFlowResult:
        """Store the activity, and replace its recent episodes with what it now finds."""
        home, result = self.home, await self.async_step_save()
        if result["type"] is FlowResultType.ABORT and self.edited_id:
            await async_wait_for_history(home)
            with home.driver.now() as now:
                home.engine.redo(now, self.edited_id)
        return result

    async def _async_preview(self) -> Preview:
        hass, home = self.hass, self.home
        if home.ready:
            await async_wait_for_history(home)
            home.driver.async_advance()
        draft = read_activity(self._get_entry(), self.edited_id or "draft", self._data)
        snapshot, sources = home.engine.snapshot(), recorded_sources(hass, home.definitions)
        span = Span(snapshot.now - BACKFILLED, snapshot.now)
        unread = [wanted for wanted in home.engine.wanted if wanted.object in draft.all_objects]
        unread += (Wanted(key, span) for key in draft.all_objects if key not in home.engine.objects)
        pasts = [
            await async_recorded_past(
                hass,
                snapshot,
                wanted,
                sources.get(wanted.object) or read_source(hass, wanted.object),
            )
            for wanted in unread
        ]
        return await hass.async_add_executor_job(preview, snapshot, draft, pasts)

    def _problems(self) -> dict[str, Problem | None]:
        entry, data = self._get_entry(), self._data
        hours, everything = data.get(CONF_HOURS), data[CONF_OBJECTS] + data.get(CONF_SUSTAINING, [])
        other = None
        if hours and (None in hours or hours[0] == hours[1]):
            other = Problem("invalid_hours")
        elif data.get(CONF_END_DELAY, 0) > LONGEST_END_DELAY:
            other = Problem("end_delay_too_long")
        elif len(set(everything)) < len(everything):
            other = Problem("starts_and_sustains")
        elif any(
            key == self.edited_id or key not in entry.subentries
            for key in data.get(CONF_NOT_WHILE, ())
        ):
            other = Problem("not_another_activity")
        return {
            CONF_NAME: name_problem(entry, SubentryType.ACTIVITY, self._name, self.edited_id),
            CONF_OBJECTS: None if data[CONF_OBJECTS] else Problem("no_objects"),
            "base": other or objects_problem(self.hass, entry, self.edited_id, everything),
        }

    def _as_stored(self, typed: dict[str, Any]) -> dict[str, Any]:
        more, before = typed.get(SECTION_MORE, {}), self.edited.data if self.edited else {}

        def stored(field: str, entity_ids: list[str]) -> list[str]:
            # An object that is already in the activity stays what it is, with its history.
            keys = (
                key
                if (key := object_id_of(self.hass, entity_id)) in before.get(field, ())
                else chosen_object_id(self.hass, self._get_entry(), entity_id)
                for entity_id in entity_ids
            )
            return list(dict.fromkeys(keys))

        hours = [
            f"{cv.time(more[key]):%H:%M}" if key in more else None for key in (CONF_FROM, CONF_TO)
        ]
        optional = {
            CONF_SUSTAINING: stored(CONF_SUSTAINING, more.get(CONF_SUSTAINING, [])),
            CONF_HOURS: any(hours) and hours,
            CONF_UNTIL_NEXT: more.get(CONF_UNTIL_NEXT),
            CONF_NOT_WHILE: [
                owner_of(self.hass, e, IN_PROGRESS) for e in more.get(CONF_NOT_WHILE, ())
            ],
            # The picker cannot be emptied once it has been touched, so zero means "learn it".
            CONF_END_DELAY: timedelta(**more.get(CONF_END_DELAY, {})).total_seconds(),
        }
        required = {CONF_OBJECTS: stored(CONF_OBJECTS, typed.get(CONF_OBJECTS, []))}
        return required | {key: value for key, value in optional.items() if value}

    def _as_typed(self) -> dict[str, Any]:
        subentry = self._get_reconfigure_subentry()
        data = subentry.data

        def shown(field: str) -> list[str]:
            return [found for key in data.get(field, ()) if (found := entity_id_of(self.hass, key))]

        more = {CONF_SUSTAINING: shown(CONF_SUSTAINING), CONF_UNTIL_NEXT: CONF_UNTIL_NEXT in data}
        others = (sensor_of(self.hass, key, IN_PROGRESS) for key in data.get(CONF_NOT_WHILE, ()))
        more[CONF_NOT_WHILE] = list(filter(None, others))
        if CONF_HOURS in data:
            more[CONF_FROM], more[CONF_TO] = (f"{hour}:00" for hour in data[CONF_HOURS])
        if CONF_END_DELAY in data:
            minutes, seconds = divmod(round(data[CONF_END_DELAY]), MINUTE)
            more[CONF_END_DELAY] = {
                "hours": minutes // 60,
                "minutes": minutes % 60,
                "seconds": seconds,
            }
        return {CONF_NAME: subentry.title, CONF_OBJECTS: shown(CONF_OBJECTS), SECTION_MORE: more}


def _clock(seconds: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(seconds // MINUTE), 60))
