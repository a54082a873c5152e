"""The states that the home's devices report of the family's life, faults included."""

import math
from collections.abc import Callable
from random import Random

from ..diaries import DAY, HOUR, MINUTE, merged
from ..household import Stretch
from ..sensors import Sensors, Series, changes_of, lookup
from .life import ADULTS, CAT, Life

# What is done in each room, and the mean seconds between movements that its sensor can see.
_MOVEMENTS = {
    "hall": {"in_hall": 5, "at_front_door": 5},
    "kitchen": {
        **dict.fromkeys(("in_kitchen", "making_tea", "preparing", "clearing_up"), 15),
        "at_hob": 40,
        "baking": 200,
        "eating": 150,
    },
    "bathroom": {"in_bathroom": 30, "loading_washer": 10, "showering": 400, "bathing": 500},
    "living_room": {"in_living_room": 40, "on_sofa": 400, "watching": 700}
    | {"watching_from_floor": 200},
}
# Each phase's start and end, as shares of the programme, and its watts.
_DISHWASHER = (
    *((0, 0.1, 60), (0.1, 0.25, 2000), (0.25, 0.6, 70)),
    *((0.6, 0.72, 2000), (0.72, 0.76, 40), (0.98, 1, 30)),
)


class _Home(Sensors):
    """The devices that only the family has."""

    def motion(self, room: str) -> Series:
        """Model an infrared sensor that also sees the cat and the robot."""
        life, seen = self._life, self._movements(_MOVEMENTS[room])
        for stay in life.doing(f"in_{room}", who=[CAT]):
            seen += self._moments(stay, 300)
        for run in life.running("vacuum"):
            seen += self._moments(run, 1500)
        return self._held(seen)

    def radar(self, people: tuple[str, ...], passing: str, cat: str) -> Series:
        """Model an mmWave zone, which loses those who keep still and sees those who pass."""
        life = self._life
        seen = [part for stay in life.doing(*people) for part in self._broken(stay, HOUR, 20, 150)]
        for stay in life.doing(passing):
            seen += self._blips(stay, 5 * MINUTE, 5, 25)
        for run in life.running("vacuum"):
            seen += self._blips(run, 25 * MINUTE, 10, 60)
        for nap in life.doing(cat, who=[CAT]):
            if self._chance(0.25):
                seen += self._broken(nap, 20 * MINUTE, 60, 600)
            else:
                seen.append(nap._replace(end=nap.start + self._between(30, 180)))
                seen += self._blips(nap, 25 * MINUTE, 10, 90)
        return self._binary(stay._replace(end=stay.end + 15) for stay in seen)

    def bed(self, who: str) -> Series:
        """Model a pressure strip. A sleeper rolls off it, and a partner or the cat onto it."""
        life = self._life
        lain = life.doing("lying_awake", "asleep", "napping", "sitting_on_bed", who=[who])
        pressed = [part for stay in merged(lain) for part in self._broken(stay, 2 * HOUR, 5, 240)]
        for night in life.doing("asleep", who=set(ADULTS) - {who} if who in ADULTS else ()):
            pressed += self._blips(night, 6 * HOUR, 30, 480)
        pressed += (nap for nap in life.doing(f"on_bed_{who}", who=[CAT]) if self._chance(0.15))
        return self._binary(pressed)

    def humidity(self, sources: dict[str, float]) -> Series:
        """Model a battery sensor: it reports a change of a point, or else every 50 minutes.

        `sources` has the share of the way to saturation that each doing takes the air in a minute.
        """
        life, step = self._life, 30
        rate_at = lookup(
            (stay, sources[stay.key] * self._between(0.5, 1.4)) for stay in life.doing(*sources)
        )
        series: Series = []
        weather, excess, airing, told, told_at = 0.0, 0.0, 30.0, 0.0, -math.inf
        for moment in range(int(life.start), int(life.end), step):
            weather += self._random.gauss(0, 0.09) - weather * step / (2 * DAY)
            ambient = 52 + weather + 2.5 * math.sin(math.tau * moment / DAY)
            if rate := rate_at(moment):
                excess += (98 - ambient - excess) * rate * step / MINUTE
                # The window or the door may be opened afterwards, or neither.
                airing = self._between(12, 60)
            excess -= excess * step / (airing * MINUTE)
            reading = ambient + excess + self._random.gauss(0, 0.15)
            if abs(reading - told) >= 1 or moment - told_at >= 50 * MINUTE:
                told, told_at = reading, moment
                series.append((moment + step, f"{reading:.1f}"))
        return series

    def television(self) -> Series:
        """Model a plug. The set is sometimes left on, and wakes by itself to fetch its listings."""
        life = self._life
        sitters = [stay.start for stay in life.doing("on_sofa")]
        on = []
        for viewing in merged(life.doing("watching", "watching_from_floor"), 10 * MINUTE):
            end = viewing.end + self._between(0, 60)
            if self._chance(0.2):
                # The next to sit down turns it off, unless its own timer already has.
                sitter = next((t for t in sitters if t > end), math.inf)
                end = min(sitter + self._between(10, 120), end + 4 * HOUR)
            on.append(viewing._replace(end=end))
        wakings = self._blips(Stretch("", life.start, life.end), 7 * HOUR, 120, 900)
        return self._plug(0.6, self._load(on, 65, 125, 60), self._load(wakings, 14, 19, 120))

    def desk(self) -> Series:
        """Model a plug for a dock and a screen, which sleeps after ten minutes."""
        sat = merged(self._life.doing("working", "browsing"))
        awake = merged(stay._replace(end=stay.end + 10 * MINUTE) for stay in sat)
        charging = self._blips(Stretch("", self._life.start, self._life.end), 20 * HOUR, 300, 1200)
        return self._plug(4.2, self._load(awake, 42, 75, 90), self._load(charging, 15, 30, 120))

    def hob(self) -> Series:
        """Model an induction hob's meter. It pulses to simmer, and lights up when wiped."""
        heats, simmers = [], []
        for stay in self._life.doing("at_hob"):
            boiled = min(stay.end, stay.start + self._between(180, 480))
            heats.append(stay._replace(end=boiled))
            simmers += self._broken(stay._replace(start=boiled), 40, 15, 70)
        wipes = [b for s in self._life.doing("clearing_up") for b in self._blips(s, 900, 20, 60)]
        loads = (heats, 1700, 3100, 40), (simmers, 500, 1100, 60), (wipes, 9, 14, 60)
        return self._plug(1.8, *(self._load(*load) for load in loads))

    def dishwasher(self) -> Series:
        """Model a plug. The machine heats twice, stands to dry, and drains once more."""
        loads = []
        for _, start, end in self._life.running("dishes"):
            for first, last, watts in _DISHWASHER:
                phase = Stretch("", start + first * (end - start), start + last * (end - start))
                loads.append(self._load([phase], 0.9 * watts, 1.1 * watts, 120))
        return self._plug(0.9, [level for load in loads for level in load])

    def fridge(self) -> Series:
        """Model a plug. The compressor runs day and night."""
        always = Stretch("", self._life.start, self._life.end)
        return self._plug(1.1, self._load(self._broken(always, 1200, 1500, 2700), 55, 70, 600))

    def bed_lamp(self) -> Series:
        """Model a plug."""
        return self._plug(
            0.3, self._load(self._life.doing("lying_awake", who=["mum"]), 24, 26, 600)
        )

    def washer(self) -> Series:
        """Model a connected machine's operation state."""
        life = self._life
        series = [(life.start, "inactive")]
        series += ((stay.start, "ready") for stay in life.doing("loading_washer"))
        series += ((timer.start, "delayedstart") for timer in life.running("wash_timer"))
        for _, start, end in life.running("wash"):
            series += [(start, "run"), (end, "finished"), (end + 15 * MINUTE, "inactive")]
            if self._chance(0.15):
                series += [(start + 200, "pause"), (start + self._between(230, 320), "run")]
        return sorted(series)

    def washer_door(self) -> Series:
        """Model a door that is left ajar to dry, from the emptying until the next load is in."""
        life = self._life
        loaded = [stay.end for stay in life.doing("loading_washer")]
        shut = (
            Stretch("", start, wash.end + self._between(10, 180) * MINUTE)
            for start, wash in zip(loaded, life.running("wash"), strict=False)
        )
        return self._binary(shut, "off", "on")

    def vacuum(self) -> Series:
        """Model a robot on a schedule."""
        series = [(self._life.start, "docked")]
        for _, start, end in self._life.running("vacuum"):
            series += [(start, "cleaning"), (end, "returning"), (end + 100, "docked")]
        return series

    def person(self, who: str) -> Series:
        """Model a phone's location, which is late to leave and now and then adrift."""
        life = self._life
        away = [
            Stretch("", s.start + self._between(60, 300), s.end + self._between(-60, 120))
            for s in life.doing("away", who=[who])
        ]
        away += self._blips(Stretch("", life.start, life.end), 5 * DAY, 30, 300)
        return self._binary(away, "not_home", "home")

    def charging(self, who: str) -> Series:
        """Model a phone, charged on most nights and topped up on some days."""
        top_ups = self._blips(Stretch("", self._life.start, self._life.end), 2 * DAY, 900, 3600)
        return self._binary([*self._life.running(f"charge_{who}"), *top_ups])

    def constant(self, state: str) -> Series:
        """Model a setting."""
        return [(self._life.start, state)]


_DEVICES: dict[str, Callable[[_Home], Series]] = {
    "binary_sensor.hall_motion": lambda home: home.motion("hall"),
    "binary_sensor.kitchen_motion": lambda home: home.motion("kitchen"),
    "binary_sensor.bathroom_motion": lambda home: home.motion("bathroom"),
    "binary_sensor.living_room_motion": lambda home: home.motion("living_room"),
    "binary_sensor.sofa": lambda home: home.radar(
        ("on_sofa", "watching"), "in_living_room", "on_sofa"
    ),
    "binary_sensor.desk": lambda home: home.radar(
        ("working", "browsing"), "in_office", "on_desk_chair"
    ),
    "binary_sensor.bed_mum": lambda home: home.bed("mum"),
    "binary_sensor.bed_dad": lambda home: home.bed("dad"),
    "binary_sensor.bed_child": lambda home: home.bed("child"),
    "binary_sensor.front_door": _Home.front_door,
    "binary_sensor.fridge_door": lambda home: home.door(
        {"preparing": 200, "at_hob": 600, "making_tea": 300, "in_kitchen": 700, "clearing_up": 400}
    ),
    "sensor.bathroom_humidity": lambda home: home.humidity(
        {"showering": 0.13, "bathing": 0.015, "loading_washer": 0.01}
    ),
    "sensor.kitchen_humidity": lambda home: home.humidity({"at_hob": 0.012, "making_tea": 0.008}),
    "sensor.tv_power": _Home.television,
    "sensor.desk_power": _Home.desk,
    "sensor.hob_power": _Home.hob,
    "sensor.kettle_power": _Home.kettle,
    "sensor.dishwasher_power": _Home.dishwasher,
    "sensor.fridge_power": _Home.fridge,
    "sensor.bed_lamp_power": _Home.bed_lamp,
    "binary_sensor.bed_lamp_update": lambda home: home.constant("on"),
    "sensor.washer_operation_state": _Home.washer,
    "binary_sensor.washer_door": _Home.washer_door,
    "binary_sensor.washer_remote_control": lambda home: home.constant("on"),
    "vacuum.robot": _Home.vacuum,
    "binary_sensor.phone_mum_charging": lambda home: home.charging("mum"),
    "binary_sensor.phone_dad_charging": lambda home: home.charging("dad"),
    "person.mum": lambda home: home.person("mum"),
    "person.dad": lambda home: home.person("dad"),
}


def report(life: Life, seed: int) -> dict[str, Series]:
    """Return each entity's changes of state, in order."""
    states = {}
    for entity_id, read in _DEVICES.items():
        home = _Home(life, Random(f"{seed} {entity_id}"))
        series = read(home) if entity_id.startswith("person.") else home.with_dropouts(read(home))
        states[entity_id] = changes_of(series, life.end)
    return states
