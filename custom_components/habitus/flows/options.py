"""The home's own settings."""

import asyncio
from collections import Counter
from functools import partial
from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    EntitySelectorConfig,
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    ObjectSelector,
    ObjectSelectorConfig,
)

from ..config.people import PERSON_DOMAIN, chosen_residents
from ..config.references import entity_id_of, object_id_of
from ..config.texts import async_load_texts, text
from ..config.validation import Problem, entity_problem, is_ours
from ..const import (
    CAUTION,
    CONF_ENTITY,
    CONF_EXITS,
    CONF_IGNORED,
    CONF_KEEP_DAYS,
    CONF_PERSON,
    CONF_RESIDENTS,
    CONF_ROOM_TRACKERS,
    CONF_SENSITIVITY,
    CONF_VISITING_HOURS,
    DEFAULT_KEEP_DAYS,
    DEFAULT_SENSITIVITY,
)
from ..runtime.coverage import describe_coverage
from ..runtime.home import Home, loaded_home
from ..runtime.telling.recipient import Obstacle
from . import telling
from .common import choice, collapsed, form

CONF_NEVER_AWAY = "never_away"
SECTION_CARE = "care"

_SENSORS = EntitySelector(EntitySelectorConfig(domain="binary_sensor", multiple=True))
SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_KEEP_DAYS): NumberSelector(
            NumberSelectorConfig(
                min=31, max=1100, mode=NumberSelectorMode.BOX, unit_of_measurement=UnitOfTime.DAYS
            )
        ),
        probatio.Optional(CONF_RESIDENTS): EntitySelector(
            EntitySelectorConfig(domain=[PERSON_DOMAIN, "device_tracker"], multiple=True)
        ),
        probatio.Optional(CONF_NEVER_AWAY): BooleanSelector(),
        probatio.Optional(CONF_ROOM_TRACKERS): ObjectSelector(
            ObjectSelectorConfig(
                fields={
                    CONF_PERSON: {
                        "selector": {"entity": {"domain": PERSON_DOMAIN}},
                        "required": True,
                    },
                    CONF_ENTITY: {
                        "selector": {"entity": {"domain": ["sensor", "device_tracker"]}},
                        "required": True,
                    },
                },
                multiple=True,
                label_field=CONF_PERSON,
                description_field=CONF_ENTITY,
                translation_key=CONF_ROOM_TRACKERS,
            )
        ),
        **telling.SECTIONS,
        **collapsed(
            {
                probatio.Optional(CONF_SENSITIVITY): choice("care_sensitivity", CAUTION),
                probatio.Optional(CONF_VISITING_HOURS): EntitySelector(
                    EntitySelectorConfig(domain=["schedule", "calendar", "input_boolean"])
                ),
                probatio.Optional(CONF_EXITS): _SENSORS,
                probatio.Optional(CONF_IGNORED): _SENSORS,
            },
            SECTION_CARE,
        ),
    }
)


class HomeOptionsFlow(OptionsFlow):
    """One form, and the result of a test if one is asked for."""

    _test: asyncio.Task[list[tuple[str, Obstacle | None]]] | None = None

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Take how long history is kept, who lives here, and how they are looked after."""
        if self.hass.config_entries.async_get_entry(self.handler) is None:
            return self.async_abort(reason="deleted")
        problem = None
        if user_input is not None and (problem := _problem(self.hass, user_input)) is None:
            options = self._as_stored(user_input)
            if user_input.get(telling.SECTION_TELLING, {}).get(telling.CONF_SEND_TEST):
                return await self._async_save_and_test(options)
            return self.async_create_entry(data=options)
        shown = form(self, "init", SCHEMA, user_input or self._as_typed(), {"base": problem})
        shown["description_placeholders"] |= await self._async_coverage()
        return self.async_show_form(**shown)

    async def _async_save_and_test(self, options: dict[str, Any]) -> ConfigFlowResult:
        self.hass.config_entries.async_update_entry(self.config_entry, options=options)
        if (home := self._running_home) is None:
            return self.async_abort(reason="saved_untested")
        # A second click waits for the same test.
        self._test = self._test or self.hass.async_create_task(home.teller.async_test())
        if not (results := await asyncio.shield(self._test)):
            return self.async_abort(reason="nobody_to_test")
        placeholders = {"results": telling.describe_test(self.hass, results)}
        return self.async_abort(reason="tested", description_placeholders=placeholders)

    async def _async_coverage(self) -> dict[str, str]:
        if home := self._running_home:
            # The user may have come here from changing a sensor's name, area or class.
            home.rereader.async_request()
            await home.rereader.async_wait()
            return describe_coverage(self.hass, home.entry, home.definitions, home.engine)
        await async_load_texts(self.hass)
        unknown = text(self.hass, "not_known_yet")
        return dict.fromkeys(("signs", "exits", "rests", "uncounted"), unknown)

    @property
    def _running_home(self) -> Home | None:
        home = loaded_home(self.hass)
        return home if home and home.ready else None

    def _as_stored(self, typed: dict[str, Any]) -> dict[str, Any]:
        stored = partial(object_id_of, self.hass)
        options: dict[str, Any] = {CONF_KEEP_DAYS: int(typed[CONF_KEEP_DAYS])}
        # With no list, Habitus works out who lives here. With an empty one, nobody leaves.
        if typed.get(CONF_RESIDENTS) or typed.get(CONF_NEVER_AWAY):
            options[CONF_RESIDENTS] = list(map(stored, typed.get(CONF_RESIDENTS, ())))
        if pairs := typed.get(CONF_ROOM_TRACKERS):
            options[CONF_ROOM_TRACKERS] = {
                stored(pair[CONF_PERSON]): stored(pair[CONF_ENTITY]) for pair in pairs
            }
        care = typed.get(SECTION_CARE, {})
        options |= {
            f: list(map(stored, care[f])) for f in (CONF_EXITS, CONF_IGNORED) if care.get(f)
        }
        if CONF_VISITING_HOURS in care:
            options[CONF_VISITING_HOURS] = stored(care[CONF_VISITING_HOURS])
        if care.get(CONF_SENSITIVITY, DEFAULT_SENSITIVITY) != DEFAULT_SENSITIVITY:
            options[CONF_SENSITIVITY] = care[CONF_SENSITIVITY]
        return options | telling.as_stored(self.hass, typed, self.config_entry.options)

    def _as_typed(self) -> dict[str, Any]:
        options, shown = self.config_entry.options, partial(entity_id_of, self.hass)
        pairs = (
            {CONF_PERSON: shown(person), CONF_ENTITY: shown(tracker)}
            for person, tracker in options.get(CONF_ROOM_TRACKERS, {}).items()
        )
        tracked = [pair for pair in pairs if all(pair.values())]
        care = {CONF_SENSITIVITY: options.get(CONF_SENSITIVITY, DEFAULT_SENSITIVITY)}
        for field in options.keys() & {CONF_EXITS, CONF_IGNORED}:
            care[field] = list(filter(None, map(shown, options[field])))
        if CONF_VISITING_HOURS in options and (visits := shown(options[CONF_VISITING_HOURS])):
            care[CONF_VISITING_HOURS] = visits
        return {
            **telling.as_typed(self.hass, options),
            SECTION_CARE: care,
            CONF_KEEP_DAYS: options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS),
            CONF_RESIDENTS: chosen_residents(self.hass, self.config_entry),
            CONF_NEVER_AWAY: options.get(CONF_RESIDENTS) == [],
        } | ({CONF_ROOM_TRACKERS: tracked} if tracked else {})


def _problem(hass: HomeAssistant, typed: dict[str, Any]) -> Problem | None:
    if typed.get(CONF_RESIDENTS) and typed.get(CONF_NEVER_AWAY):
        return Problem("residents_never_away")
    exits, ignored = (typed.get(SECTION_CARE, {}).get(f, ()) for f in (CONF_EXITS, CONF_IGNORED))
    for door in exits:
        if door in ignored or is_ours(hass, door):
            return entity_problem(hass, "not_an_exit", door)
    if problem := telling.problem_of(hass, typed):
        return problem
    named = Counter(key for pair in typed.get(CONF_ROOM_TRACKERS, ()) for key in pair.values())
    twice = next((key for key, count in named.items() if count > 1), None)
    return entity_problem(hass, "tracked_twice", twice) if twice else None
