"""Amid every distraction, a notice comes within 12 hours of the last sign, and only a sign ends it.

For a long run: HABITUS_LIVES=200 scripts/test tests/shell/promises/test_silence_is_bounded.py
"""

import os
import random

import pytest
from homeassistant.core import callback

from tests.shell.house import DAY, HOUR, MINUTE, activity

LIVES = int(os.environ.get("HABITUS_LIVES", "6"))
STEPS = 90
BOUND = 12 * HOUR
# After a start or a leap of the clock, a notice that fell due meanwhile may wait this long.
WAKING = MINUTE + 1
SENSOR, PHONE = "binary_sensor.habitus_no_sign_of_life", "person.mum"
CLASSES = {
    "hall": "motion",
    "kitchen": "motion",
    "lounge_radar": "occupancy",
    "bed": "occupancy",
    "front_door": "door",
    "garden": "motion",
    "evening": None,
}
INDOORS = "hall", "kitchen", "lounge_radar", "bed", "front_door"
NOTICES = "no_sign_of_life", "not_back", "out_all_night"


class Life:
    """Knows only when a person last moved. Everything else must not matter to the bound."""

    def __init__(self, house, seed, told):
        self.house, self.dice, self.told = house, random.Random(seed), told
        self.moved_at, self.woke_at, self.story = house.now, house.now, []
        self.states = dict.fromkeys(CLASSES, "off")
        self.is_in_the_lounge = False

    async def put(self, name, state):
        self.states[name] = state
        await self.house.set(f"binary_sensor.{name}", state, device_class=CLASSES[name])

    async def pulse(self, name, seconds):
        if self.states[name] == "off":
            await self.put(name, "on")
            await self.house.wait(seconds)
            await self.put(name, "off")

    async def move(self):
        """Walk about for longer than any lag, and come to rest somewhere."""
        for name in INDOORS:
            await self.put(name, "off")
        await self.house.wait(16 * MINUTE)
        await self.pulse("hall", 20)
        await self.pulse("kitchen", 20)
        assert self.house.state(SENSOR) == "off"
        place = self.dice.choice([None, None, "bed", "lounge_radar"])
        self.moved_at, self.is_in_the_lounge = self.house.now - 20, place == "lounge_radar"
        if place:
            await self.put(place, "on")
            self.moved_at = self.house.now

    async def wait(self):
        left = self.moved_at + BOUND - self.house.now
        seconds = self.dice.choice([40, 20 * MINUTE, 2 * HOUR, 5 * HOUR, max(left + 1, 1)])
        self.story.append(seconds)
        # A radar that has lost someone for hours can only find them by their moving.
        self.is_in_the_lounge &= self.states["lounge_radar"] == "on"
        await self.house.wait(seconds)

    async def door(self):
        self.is_in_the_lounge = False
        await self.pulse("front_door", self.dice.choice([5, 200]))

    async def phone(self):
        await self.house.set(PHONE, self.dice.choice(["home", "not_home", "unavailable"]))

    async def radar(self):
        if self.is_in_the_lounge and self.states["lounge_radar"] == "on":
            await self.put("lounge_radar", "off")
            await self.house.wait(self.dice.choice([5, 25 * MINUTE]))
            await self.put("lounge_radar", "on")

    async def bystander(self):
        await self.pulse(self.dice.choice(["garden", "evening"]), 30)

    async def outage(self):
        names, before = self.dice.sample(INDOORS, self.dice.choice([1, 5, 5])), dict(self.states)
        for name in names:
            await self.put(name, "unavailable")
        await self.wait()
        self.check()
        for name in names:
            await self.put(name, self.dice.choice([before[name], before[name], "unavailable"]))

    async def stick(self):
        """A mat comes back from a dropout as pressed, with nobody on it."""
        await self.put("bed", "unavailable")
        await self.put("bed", "on")
        # A kill before the journal is written would leave only a mat that went from off to on.
        await self.house.wait(5 * MINUTE)

    async def pause(self):
        switch = {"entity_id": "switch.habitus_learning"}
        await self.house.hass.services.async_call("switch", "toggle", switch, blocking=True)

    async def edit(self):
        more = {"end_delay": {"minutes": self.dice.randint(1, 20)}}
        await self.house.edit("SLEEPING", name="Sleeping", objects=["binary_sensor.bed"], more=more)

    async def stop(self):
        stop = self.dice.choice([self.house.kill, self.house.unload])
        seconds = self.dice.choice([0, 0, 90, 2000, 3 * HOUR, 20 * HOUR])
        self.story.append((stop.__name__, seconds))
        await stop()
        await self.house.wait(seconds)
        await self.house.boot()
        self.woke_at = self.house.now

    async def leap(self):
        await self.house.set_clock(self.house.now + self.dice.choice([4 * HOUR, 3 * DAY]))
        self.woke_at = self.house.now

    async def wrong_clock(self):
        real, wrong = self.house.now, self.dice.choice([-56 * 365 * DAY, -9 * DAY, 400 * DAY])
        self.story.append(wrong)
        await self.house.set_clock(real + wrong)
        await self.house.set_clock(real)
        self.woke_at = real

    def check(self):
        now, stands = self.house.now, self.house.state(SENSOR) == "on"
        assert stands or now <= max(self.moved_at + BOUND, self.woke_at + WAKING)
        assert stands == (self.told[-1:] not in ([], ["life_resumed"]))

    async def run(self):
        in_the_home = [self.door, self.phone, self.radar, self.bystander, self.outage, self.stick]
        to_habitus = [self.pause, self.edit, self.stop, self.stop, self.leap, self.wrong_clock]
        overdue = 0
        for _ in range(STEPS):
            step = self.dice.choice([self.move, *[self.wait] * 4, *in_the_home, *to_habitus])
            self.story.append(step.__name__)
            stood, count = self.house.state(SENSOR) == "on", len(self.told)
            await step()
            self.check()
            overdue += self.house.now > self.moved_at + BOUND
            if stood and step != self.move:
                # It is neither ended nor told again, though an outing may become a night out.
                assert self.told[count:] in ([], ["out_all_night"])
        assert overdue


@pytest.fixture(params=range(LIVES))
def seed(request):
    return request.param


@pytest.fixture
def recorder_config(seed):
    """In every other life, the recorder has nothing to give back."""
    return {"exclude": {"domains": ["binary_sensor"]}} if seed % 2 else {}


async def test_silence_is_bounded(recorder_mock, house, seed):
    entries = {
        name: house.register(f"binary_sensor.{name}", original_device_class=device_class)
        for name, device_class in CLASSES.items()
    }
    await house.set(PHONE, "home")
    await house.set_up(
        activity("Sleeping", "binary_sensor.bed", only_while=["binary_sensor.evening"]),
        activity("Going out", "binary_sensor.front_door", until_next=True),
        # Every third home has no door to go by, so that its phone is believed.
        options={"ignored": [entries["front_door"].id]} if seed % 3 == 2 else None,
    )
    await house.automate(*({"trigger": f"habitus.{name}"} for name in (*NOTICES, "life_resumed")))
    life = Life(house, seed, told := [])
    note = callback(lambda event: told.append(event.data["platform"].removeprefix("habitus.")))
    house.hass.bus.async_listen("ran", note)
    try:
        await life.run()
    except AssertionError as error:
        error.add_note(
            f"{house.now - life.moved_at} s after a sign: {told[-3:]}, {life.story[-24:]}"
        )
        raise
