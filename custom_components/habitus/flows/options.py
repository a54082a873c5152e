"""The home's own settings."""

import asyncio
from collections import Counter
from functools import partial
from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import BooleanSelector, ObjectSelector, ObjectSelectorConfig

from ..config.people import PERSON_DOMAIN, chosen_residents
from ..config.references import entity_id_of, object_id_of
from ..config.texts import async_load_texts, text
from ..config.validation import Problem, entity_problem
from ..const import (
    CONF_ASSIST,
    CONF_ENTITY,
    CONF_KEEP_DAYS,
    CONF_PERSON,
    CONF_RESIDENTS,
    CONF_ROOM_TRACKERS,
    DEFAULT_KEEP_DAYS,
)
from ..runtime.coverage import describe_coverage
from ..runtime.home import Home, loaded_home
from ..runtime.telling.recipient import Obstacle
from . import option_sections as sections
from .common import entities, form, number_box

CONF_NEVER_AWAY = "never_away"

SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_KEEP_DAYS): number_box(
            {"min": 31, "max": 1100, "unit_of_measurement": UnitOfTime.DAYS}
        ),
        probatio.Optional(CONF_RESIDENTS): entities(PERSON_DOMAIN, "device_tracker", multiple=True),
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
        probatio.Optional(CONF_ASSIST): BooleanSelector(),
        **sections.SECTIONS,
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
            if user_input.get(sections.SECTION_TELLING, {}).get(sections.CONF_SEND_TEST):
                return await self._async_save_and_test(options)
            return self.async_create_entry(data=options)
        values, lists = user_input or self._as_typed(), await self._async_coverage()
        return self.async_show_form(
            **form(self, "init", SCHEMA, values, {"base": problem}, **lists)
        )

    async def _async_save_and_test(self, options: dict[str, Any]) -> ConfigFlowResult:
        self.hass.config_entries.async_update_entry(self.config_entry, options=options)
        if (home := self._running_home) is None:
            return self.async_abort(reason="saved_untested")
        # A second click waits for the same test.
        self._test = self._test or self.hass.async_create_task(home.teller.async_test())
        if not (results := await asyncio.shield(self._test)):
            return self.async_abort(reason="nobody_to_test")
        placeholders = {"results": sections.describe_test(self.hass, results)}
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
        if typed.get(CONF_ASSIST):
            options[CONF_ASSIST] = True
        return options | sections.as_stored(self.hass, typed, self.config_entry.options)

    def _as_typed(self) -> dict[str, Any]:
        options, shown = self.config_entry.options, partial(entity_id_of, self.hass)
        pairs = (
            {CONF_PERSON: shown(person), CONF_ENTITY: shown(tracker)}
            for person, tracker in options.get(CONF_ROOM_TRACKERS, {}).items()
        )
        tracked = [pair for pair in pairs if all(pair.values())]
        return {
            **sections.as_typed(self.hass, options),
            CONF_KEEP_DAYS: options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS),
            CONF_RESIDENTS: chosen_residents(self.hass, self.config_entry),
            CONF_NEVER_AWAY: options.get(CONF_RESIDENTS) == [],
            CONF_ASSIST: options.get(CONF_ASSIST, False),
        } | ({CONF_ROOM_TRACKERS: tracked} if tracked else {})


def _problem(hass: HomeAssistant, typed: dict[str, Any]) -> Problem | None:
    if typed.get(CONF_RESIDENTS) and typed.get(CONF_NEVER_AWAY):
        return Problem("residents_never_away")
    if problem := sections.problem_of(hass, typed):
        return problem
    named = Counter(key for pair in typed.get(CONF_ROOM_TRACKERS, ()) for key in pair.values())
    twice = next((key for key, count in named.items() if count > 1), None)
    return entity_problem(hass, "tracked_twice", twice) if twice else None
