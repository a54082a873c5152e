"""The home's own settings."""

from collections import Counter
from functools import partial
from typing import Any

import probatio
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import UnitOfTime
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
from ..config.validation import Problem
from ..const import (
    CONF_ENTITY,
    CONF_KEEP_DAYS,
    CONF_PERSON,
    CONF_RESIDENTS,
    CONF_ROOM_TRACKERS,
    DEFAULT_KEEP_DAYS,
)
from .common import form

CONF_NEVER_AWAY = "never_away"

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
    }
)


class HomeOptionsFlow(OptionsFlow):
    """One form."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Take how long history is kept, whose absence makes the home away, and who is where."""
        problem = None
        if user_input is not None and (problem := _problem(user_input)) is None:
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
        return options

    def _as_typed(self) -> dict[str, Any]:
        options, shown = self.config_entry.options, partial(entity_id_of, self.hass)
        pairs = (
            {CONF_PERSON: shown(person), CONF_ENTITY: shown(tracker)}
            for person, tracker in options.get(CONF_ROOM_TRACKERS, {}).items()
        )
        tracked = [pair for pair in pairs if all(pair.values())]
        return {
            CONF_KEEP_DAYS: options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS),
            CONF_RESIDENTS: chosen_residents(self.hass, self.config_entry),
            CONF_NEVER_AWAY: options.get(CONF_RESIDENTS) == [],
        } | ({CONF_ROOM_TRACKERS: tracked} if tracked else {})


def _problem(typed: dict[str, Any]) -> Problem | None:
    if typed.get(CONF_RESIDENTS) and typed.get(CONF_NEVER_AWAY):
        return Problem("residents_never_away")
    named = Counter(key for pair in typed.get(CONF_ROOM_TRACKERS, ()) for key in pair.values())
    return next((Problem("tracked_twice", key) for key, count in named.items() if count > 1), None)
