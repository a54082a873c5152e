"""The home's own settings."""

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
from ..config.validation import Problem, is_ours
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
    """One form."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Take how long history is kept, who lives here, and how they are looked after."""
        problem = None
        if user_input is not None and (problem := _problem(self.hass, user_input)) is None:
            return self.async_create_entry(data=self._as_stored(user_input))
        values = user_input or self._as_typed()
        return self.async_show_form(**form(self, "init", SCHEMA, values, {"base": problem}))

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
        return options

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
            return Problem("not_an_exit", door)
    named = Counter(key for pair in typed.get(CONF_ROOM_TRACKERS, ()) for key in pair.values())
    return next((Problem("tracked_twice", key) for key, count in named.items() if count > 1), None)
