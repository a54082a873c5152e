import pytest

from custom_components.habitus.core.sources.companions import Sibling, companion_of
from custom_components.habitus.core.sources.crosscheck import (
    Change,
    PhaseCheck,
    RoomCheck,
    SupplyCheck,
)
from custom_components.habitus.core.sources.rule import EntityKind

GONE = "unavailable"


def corrected(check, own, companion):
    changes = ([Change(*change, {}) for change in states.items()] for states in (own, companion))
    found, last = {}, None
    for time, state, _ in check().follow(*changes, 9999):
        if state != last:
            found[time] = last = state
    return found


@pytest.mark.parametrize(
    ("power", "switch", "expected"),
    [
        # Frozen, also after a late reading or an outage of either.
        ({0: "90"}, {0: "on", 100: "off"}, {0: "90", 100: "0"}),
        ({0: "90", 130: "40"}, {0: "on", 100: "off"}, {0: "90", 100: "0"}),
        ({0: "90", 500: GONE, 600: "90"}, {0: "off"}, {0: "0", 500: GONE, 600: "0"}),
        ({0: "90"}, {0: "off", 500: GONE}, {0: "0"}),
        # Switched on again, with and without a new reading.
        ({0: "90", 510: "1"}, {0: "off", 500: "on"}, {0: "0", 510: "1"}),
        ({0: "90"}, {0: "off", 500: "on"}, {0: "0", 590: "90"}),
        # The switch is not its supply.
        ({0: "90", 400: "95"}, {0: "on", 100: "off"}, {0: "90", 100: "0", 400: "95"}),
        # After a start, the switch is back later, or never.
        ({0: "90"}, {0: GONE, 2: "off"}, {0: GONE, 2: "0"}),
        ({0: "90"}, {0: GONE}, {0: GONE, 90: "90"}),
        ({0: "90"}, {}, {0: "90"}),
    ],
)
def test_a_plug_that_is_off_draws_nothing(power, switch, expected):
    assert corrected(SupplyCheck, power, switch) == expected


@pytest.mark.parametrize(
    ("state", "phase", "expected"),
    [
        ({0: "stop", 10: "run"}, {0: "none", 12: "delay_wash", 900: "wash"}, {900: "run"}),
        ({0: "stop", 10: "run"}, {0: "finish", 300: "wash"}, {300: "run"}),
        ({0: "stop", 10: "run"}, {0: "none"}, {100: "run"}),
        ({0: "run", 50: "pause"}, {0: "none"}, {0: "run", 50: "pause"}),
        ({0: "run"}, {0: "delay_wash", 50: GONE, 900: "a_new_phase"}, {900: "run"}),
        ({0: "stop", 10: "run"}, {0: "finish", 5: GONE}, {10: "run"}),
    ],
)
def test_a_machine_runs_once_its_phase_agrees(state, phase, expected):
    found = corrected(PhaseCheck, state, phase)
    assert {time: text for time, text in found.items() if text not in ("off", "stop")} == expected


def test_a_finished_machine_stays_so_when_its_phase_clears():
    phase = {0: "spin", 50: "finish", 90: "none"}
    assert corrected(PhaseCheck, {0: "on"}, phase) == {0: "on", 50: "off"}


@pytest.mark.parametrize(
    ("lost", "person", "out_at"),
    [
        ("unknown", {0: "home", 130: "not_home"}, 190),
        ("unknown", {0: "home", 250: "Work"}, 250),
        ("unknown", {}, 400),
        (GONE, {0: "home", 130: "not_home"}, 190),
        (GONE, {0: "home"}, None),
    ],
)
def test_a_room_tracker_that_finds_nobody(lost, person, out_at):
    own = {0: "Study", 100: lost, 900: "Hall"}
    assert corrected(RoomCheck, own, person) == own | ({out_at: "not_home"} if out_at else {})


def companion(check, own, *others):
    found = companion_of(own, check, others)
    return found and found.entity_id


@pytest.mark.parametrize(
    ("power", "switches", "expected"),
    [
        ("Power", ["", "Child lock"], ""),
        ("Leistung", ["", "Kindersicherung"], ""),
        ("Power", ["Sleep mode"], None),
        ("Socket 2 power", ["", "Socket 1", "Socket 2"], "Socket 2"),
        ("Kettle power", ["Kettle", "Toaster"], "Kettle"),
        ("Power", ["Socket 1", "Socket 2"], None),
        ("Channel 2 power", [""], None),
    ],
)
def test_a_reading_is_paired_with_its_own_socket(power, switches, expected):
    own = Sibling("power", EntityKind("sensor", "power", "W"), power)
    others = (Sibling(name, EntityKind("switch"), name) for name in switches)
    assert companion(SupplyCheck, own, *others) == expected


def test_a_state_is_paired_with_the_phase_of_its_own_compartment():
    def sensor(name, *states):
        return Sibling(name, EntityKind("sensor", "enum", None, states), name)

    upper, lower = (sensor(f"{half}_state", "running", "finished") for half in ("upper", "lower"))
    jobs = [sensor(f"{half}_job_state", "cooking", "finished") for half in ("upper", "lower")]
    modes = sensor("mode", "bake", "broil", "warming")
    assert companion(PhaseCheck, upper, lower, modes, *jobs) == "upper_job_state"
    result = sensor("last_result", "completed", "failed")
    assert companion(PhaseCheck, upper, lower, modes, result) is None
