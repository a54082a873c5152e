"""In use while an appliance says that it runs, or a phone that it charges."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self, override

from ..model import Nature, Usage
from .rule import NO_ATTRIBUTES, NOT_KNOWN, EntityKind, Rule


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# From Home Connect, Miele, LG ThinQ, SmartThings, Whirlpool, Roborock, Matter, VeSync, Anova,
# Oral-B and the printers. A sensor that can have one of these states tells an appliance's cycle.
_WORKING = _words(
    """
    run running in_use running_maincycle program_running process_running working cleaning printing
    wash washing main_wash main_dishwash rinse rinsing spin spinning drying
    cook cooking cooking_in_progress preheat preheating brewing
    """
)
# The other parts of a cycle. A delayed start, a crease guard and keeping warm are none.
_WITHIN_A_CYCLE = _WORKING | _words(
    """
    pause paused pausing resuming actionrequired aborting rinse_hold
    detecting sensing weighing weight_sensing cycle_sensing detergent_amount display_loadsize
    checking_turbidity cycle_filling soak soaking cycle_soaking prewash pre_wash pre_dishwash
    pre_drain ai_wash air_wash cycle_washing rinses interim_rinse final_rinse ai_rinse cycle_rinsing
    softening steam_softening starch_stop drain add_drain draining ai_spin cycle_spinning
    thermo_spin ai_drying timed_drying extra_dry slightly_dry normal normal_plus hand_iron
    hand_iron_1 hand_iron_2 machine_iron perfect_dry_active hygiene hygiene_drying
    waiting_for_drying presteam steam steam_caring steam_smoothing smoothing refreshing
    sanitizing sterilize disinfecting cooling cool_down cooling_down comfort_cooling smart_grid_run
    heating heating_up heating_up_phase pre_heating fast_preheat stone_heating time_hold_preheat
    preheat_complete pre_heat_complete preheating_is_done preheat_end maintaining pull_out
    roasting slow_roasting searing defrosting proofing
    grinding pre_brewing espresso hot_milk milk_foam 2nd_grinding 2nd_pre_brewing 2nd_espresso
    dispensing vacuum_cleaning vacuum_cleaning_paused
    printing_sd printing_streaming finishing
    """
)
_PLUGGED_IN = _words("charging full full_charge charged chargecomplete")
_BATTERY = _words("charging not_charging discharging full")


@lru_cache(maxsize=1024)
def _key(state: str) -> str:
    return re.sub(r"[ -]", "_", state.lower())


def is_battery_state(state: str) -> bool:
    """Return whether a state is one that a phone gives of its battery."""
    return _key(state) in _BATTERY


def _usage(state: str, in_use: frozenset[str]) -> tuple[Usage, ...]:
    if state in NOT_KNOWN or state == "not_connected":
        return (Usage.UNKNOWN,)
    return (Usage.IN_USE if _key(state) in in_use else Usage.IDLE,)


@dataclass(frozen=True)
class OperationRule(Rule):
    """In use from the start of a programme to its end, pauses included."""

    NATURE = Nature.MACHINE
    TIMED = True

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        tells = kind.domain == "sensor" and not _WORKING.isdisjoint(map(_key, kind.states))
        return cls() if tells else None

    @override
    def read(
        self, state: str, moment: float, attributes: Mapping[str, Any] = NO_ATTRIBUTES
    ) -> tuple[Usage, ...]:
        return _usage(state, _WITHIN_A_CYCLE)


@dataclass(frozen=True)
class ChargingRule(Rule):
    """In use while it is on its charger. A phone resumes charging by itself in the night."""

    NATURE = Nature.MACHINE

    @override
    @classmethod
    def default_for(cls, kind: EntityKind) -> Self | None:
        if kind.domain != "sensor":
            return None
        # A sensor that lists no options is known by its one present state.
        alone = len(kind.states) == 1 and is_battery_state(kind.states[0])
        return cls() if alone or "charging" in map(_key, kind.states) else None

    @override
    def read(
        self, state: str, moment: float, attributes: Mapping[str, Any] = NO_ATTRIBUTES
    ) -> tuple[Usage, ...]:
        return _usage(state, _PLUGGED_IN)
