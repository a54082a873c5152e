"""The home's own settings."""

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
)

from ..config.references import object_id_of
from ..config.validation import Problem
from ..const import CONF_KEEP_DAYS, CONF_RESIDENTS, DEFAULT_KEEP_DAYS
from ..runtime.presence import PERSON_DOMAIN, chosen_residents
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
    }
)


class HomeOptionsFlow(OptionsFlow):
    """One form."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Take how long history is kept, and whose absence makes the home away."""
        hass, options, problem = self.hass, self.config_entry.options, None
        if user_input is not None:
            residents = [object_id_of(hass, found) for found in user_input.get(CONF_RESIDENTS, ())]
            never_away = user_input.get(CONF_NEVER_AWAY)
            if not (residents and never_away):
                # With no list, Habitus works out who lives here. With an empty one, nobody leaves.
                listed = {CONF_RESIDENTS: residents} if residents or never_away else {}
                return self.async_create_entry(
                    data={CONF_KEEP_DAYS: int(user_input[CONF_KEEP_DAYS]), **listed}
                )
            problem = Problem("residents_never_away")
        values = user_input or {
            CONF_KEEP_DAYS: options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS),
            CONF_RESIDENTS: chosen_residents(hass, self.config_entry),
            CONF_NEVER_AWAY: options.get(CONF_RESIDENTS) == [],
        }
        return self.async_show_form(**form(self, "init", SCHEMA, values, {"base": problem}))
