"""Tell what a person did from what an automation or a robot did."""

from homeassistant.components.vacuum import VacuumActivity
from homeassistant.const import ATTR_DEVICE_CLASS, Platform
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, State, callback
from lru import LRU

from ..core.engine import NOBODY

EVENT_AUTOMATION_TRIGGERED = "automation_triggered"
# An automation may wait for hours before it acts, while many others run.
CONTEXTS_KEPT = 500

_SEE_A_ROBOT = frozenset({"motion", "occupancy", "presence"})
_ROAMING = frozenset({VacuumActivity.CLEANING, VacuumActivity.RETURNING})


class Causes:
    """Follows contexts from an activity's start or end through the automations that it sets off."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        # By context id: the activity that an announcement or a run of an automation stems from.
        self._announcements: LRU[str, str] = LRU(CONTEXTS_KEPT)
        self._runs: LRU[str, str] = LRU(CONTEXTS_KEPT)
        self._scheduled_runs: LRU[str, str] = LRU(CONTEXTS_KEPT)

    @callback
    def async_watch(self) -> CALLBACK_TYPE:
        """Note each run of an automation from now on."""
        return self._hass.bus.async_listen(EVENT_AUTOMATION_TRIGGERED, self._async_note_run)

    def context_for(self, activity: str) -> Context:
        """Return the context in which to announce something of an activity."""
        context = Context()
        self._announcements[context.id] = activity
        return context

    def of(self, state: State) -> str | None:
        """Return the activity that brought a state about, NOBODY, or None if a person may have."""
        if cause := self._of_run(state.context.id):
            return cause
        if state.attributes.get(ATTR_DEVICE_CLASS) in _SEE_A_ROBOT and any(
            robot.state in _ROAMING for robot in self._hass.states.async_all(Platform.VACUUM)
        ):
            return NOBODY
        return None

    def _of_run(self, context_id: str) -> str | None:
        return self._runs.get(context_id) or self._scheduled_runs.get(context_id)

    @callback
    def _async_note_run(self, event: Event) -> None:
        run, parent = event.context.id, event.context.parent_id
        cause = (
            NOBODY if parent is None else self._announcements.get(parent) or self._of_run(parent)
        )
        if cause:
            (self._scheduled_runs if cause == NOBODY else self._runs)[run] = cause
