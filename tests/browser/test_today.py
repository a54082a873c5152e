"""A relative asks after Mum for three days, on a phone and by voice, in the demo's home.

Each answer is held against her diary. The tests move one clock on, so they are in order of time.
"""

import re
from collections.abc import Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

import pytest_asyncio
from playwright.async_api import Locator, expect

from simulation.care.entities import BED, MOTION, PILL_BOX
from simulation.care.life import NAME, Mishaps
from simulation.care.sensors import IN_BED, ROOM_OF
from simulation.demo.care import QUESTION, RELATIVE, add_relative, care_home, life_around, script
from simulation.diaries import DAY, HOUR, MINUTE, merged
from simulation.home_assistant.browser import PHONE, log_in, tab
from simulation.home_assistant.client import Client
from simulation.household import Stretch
from tests.browser.pages import MARKS, ZONE, button, complaints, overflowing
from tests.live.steps import read_clock

pytestmark = MARKS

WEDNESDAY, THURSDAY, FRIDAY = (date(2026, 11, 18) + timedelta(days=n) for n in range(3))
# A sentence has no seconds, and a motion sensor holds for a minute and a half.
TOLERANCE = 2 * MINUTE
# A look has this long before she moves again, as the clock runs on meanwhile.
STILL = 5 * MINUTE
# An open page reads the account again after this many seconds.
REFRESH = 30
TOLD_ALOUD = ("headline", "night", "day", "unseen")


def at(day, hour):
    return datetime.combine(day, time(), ZONE).timestamp() + hour * HOUR


OUTAGE = Stretch(PILL_BOX.id, at(FRIDAY, 6.5), at(FRIDAY, 12))
LIFE = life_around(WEDNESDAY, ZONE, Mishaps(late_morning=THURSDAY, fall=FRIDAY))
PLAYED = script(LIFE, [OUTAGE])


def did(day, *doings):
    """Return her stays of these kinds that end on a day. One that follows another joins it."""
    return [stay for stay in merged(LIFE.doing(*doings)) if 0 <= stay.end - at(day, 0) < DAY]


def rising(day):
    return did(day, *IN_BED)[-1].end


def lunch(day):
    """Return when she began to prepare it."""
    (eaten,) = did(day, "eating_lunch")
    return max(stay.start for stay in did(day, "preparing") if stay.start < eaten.start)


def changes(*entities):
    return [change for change in PLAYED["changes"] if change[1] in {e.id for e in entities}]


def still_moment(after):
    """Return the first moment from which no room's sensor changes for a while."""
    for moment, _, _ in changes(BED, *MOTION.values()):
        if moment - after > STILL:
            break
        after = max(after, moment + 1)
    return after


def last_movement(before):
    """Return the room that her diary has her in, and when its sensor last came on."""
    doing = [stay for stay in LIFE.diaries[NAME] if stay.start < before and stay.key in ROOM_OF][-1]
    room = ROOM_OF[doing.key]
    return room, max(t for t, _, state in changes(MOTION[room]) if t < before and state == "on")


def assert_tells(text, sentence, *moments):
    """Check that the text has the sentence, with the time of each moment in the place of a {}."""
    found = re.search(re.escape(sentence).replace(r"\{\}", r"(\d\d:\d\d)"), text)
    assert found, f"{sentence!r} is not in {text!r}"
    for told, moment in zip(found.groups(), moments, strict=True):
        true = datetime.fromtimestamp(moment, ZONE)
        error = datetime.combine(true, time.fromisoformat(told), ZONE) - true
        assert abs(error.total_seconds()) <= TOLERANCE, f"{found[0]!r}, but it was {true:%H:%M}"


def seconds_ago(text, room):
    length = r"(?:just now|(?:(\d+) hours? )?(?:(\d+) minutes? )?ago)"
    found = re.search(rf"Last seen in the {room.lower()} {length}\.", text)
    assert found, f"Not last seen in the {room}: {text!r}"
    return int(found[1] or 0) * HOUR + int(found[2] or 0) * MINUTE


@dataclass
class Look:
    """What the relative is shown and told at one moment."""

    moment: float
    today: Locator
    client: Client
    keep_open_until: Callable

    def part(self, name):
        return self.today.locator(f'[data-part="{name}"]')

    async def shown(self, name):
        return " ".join(" ".join(await self.part(name).all_inner_texts()).split())

    async def assert_both_tell(self, part, sentence, *moments, question=QUESTION):
        assert_tells(await self.shown(part), sentence, *moments)
        assert_tells(await self.client.ask(question), sentence, *moments)

    async def assert_last_seen(self):
        room, moved = last_movement(self.moment)
        texts = await self.shown("last-seen"), await self.client.ask(QUESTION)
        least, most = self.moment - moved, await read_clock(self.client) - moved
        for text in texts:
            assert least - TOLERANCE <= seconds_ago(text, room) <= most + TOLERANCE

    async def assert_screen_and_voice_agree(self):
        """Check that neither says a word more than the other. The last sign ages between them."""
        spoken = re.sub(r"Last seen [^.]*\.", "", await self.client.ask(QUESTION))
        shown = [await self.shown(part) for part in TOLD_ALOUD]
        assert spoken.split() == " ".join(shown).split()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def look_at(browser, tmp_path_factory):
    """Let her live until a moment, and open Today as a relative who is no administrator."""
    folder, errors = tmp_path_factory.mktemp("home"), []
    events = [moment for moment, _, _ in PLAYED["changes"]]
    async with (
        care_home(folder, PLAYED, ZONE, at=at(WEDNESDAY, 11)) as home,
        tab(browser, home.url, errors, **PHONE, timezone_id="America/Toronto") as page,
    ):
        relative = await add_relative(home)
        await page.clock.set_system_time(at(WEDNESDAY, 11))
        await log_in(page, "/habitus", RELATIVE)

        async def keep_open_until(moment):
            await home.live_until(moment, events)
            await page.clock.set_system_time(moment - REFRESH)
            await page.clock.fast_forward(REFRESH * 1000)

        @asynccontextmanager
        async def look(moment):
            await page.goto("about:blank")
            await home.live_until(moment, events)
            await page.clock.set_system_time(moment)
            await page.goto("/habitus")
            async with home.client(relative) as client:
                seen = Look(moment, page.locator("habitus-today"), client, keep_open_until)
                await expect(seen.part("last-seen")).to_be_visible()
                await page.screenshot(
                    path=folder / f"{datetime.fromtimestamp(moment, ZONE):%a-%H%M}.png"
                )
                await seen.assert_screen_and_voice_agree()
                yield seen
            assert await overflowing(page) == []
            assert errors == []

        yield look
    assert complaints(home) == []


async def test_an_ordinary_day(look_at):
    async with look_at(still_moment(at(WEDNESDAY, 13.75))) as look:
        assert not (await look.client.command("auth/current_user"))["is_admin"]
        await expect(look.today.get_by_role("heading", name=NAME)).to_be_visible()
        await look.assert_both_tell("headline", "At home and well.")
        await look.assert_last_seen()
        up = "Up at {}, as usual."
        await look.assert_both_tell("night", up, rising(WEDNESDAY), question="Is Mum up?")
        trips = {1: "once", 2: "twice"}[len(did(WEDNESDAY, "on_a_night_trip"))]
        await look.assert_both_tell("night", f"Up {trips} in the night.")
        await look.assert_both_tell(
            "day", "Lunch at {}.", lunch(WEDNESDAY), question="Did she have lunch?"
        )
        pills = did(WEDNESDAY, "taking_medicine")[0].start
        await look.assert_both_tell(
            "day", "Taking medicine at {}.", pills, question="Did Mum take her medicine?"
        )
        assert await look.shown("unseen") == ""
        for room in MOTION:
            await expect(look.part("rooms").get_by_text(room, exact=True)).to_be_visible()

        # This is known only from the recorder.
        _, start, end = [s for s in LIFE.doing("watering") if s.end < look.moment][-1]
        answer = await look.client.ask("When did she last water the plants?")
        assert_tells(answer, "from {} until {}", start, end)
        days_ago = (WEDNESDAY - (watered := datetime.fromtimestamp(end, ZONE).date())).days
        assert ("yesterday" if days_ago == 1 else f"on {watered.day} November") in answer


async def test_an_outing(look_at):
    ((_, left, back),) = did(WEDNESDAY, "away")
    async with look_at(left + HOUR) as look:
        await look.assert_both_tell("headline", "Out since {}.", left, question="Is Mum at home?")
        await look.assert_both_tell("last-seen", "Last seen at the front door 1 hour")

    async with look_at(still_moment(back + 15 * MINUTE)) as look:
        await look.assert_last_seen()
        await look.assert_both_tell("day", "Out from {} until {}.", left, back)


async def test_a_page_left_open_ages_with_no_news(look_at):
    async with look_at(still_moment(at(WEDNESDAY, 21))) as look:
        before = await look.shown("last-seen")
        await look.keep_open_until(look.moment + 2 * MINUTE)
        await expect(look.part("last-seen")).not_to_have_text(before)
        await look.assert_last_seen()


async def test_a_page_left_open_turns_to_the_new_day(look_at):
    async with look_at(at(THURSDAY, 0) - 2 * MINUTE) as look:
        shown_date = look.today.locator("habitus-date-field input")
        await expect(shown_date).to_have_value(WEDNESDAY.isoformat())
        await expect(look.today).to_contain_text("Lunch at")

        await look.keep_open_until(at(THURSDAY, 0) + MINUTE)
        await expect(shown_date).to_have_value(THURSDAY.isoformat())
        await expect(look.today).not_to_contain_text("Lunch at")
        await expect(look.part("headline")).to_have_text("Seems to be in bed.")
        await look.assert_screen_and_voice_agree()


async def test_a_late_morning(look_at):
    async with look_at(still_moment(at(THURSDAY, 9.5))) as look:
        assert look.moment + STILL < rising(THURSDAY)
        await look.assert_both_tell("headline", "Seems to be in bed.")
        await look.assert_both_tell("night", "Not up yet, later than usual", question="Is Mum up?")
        bedtime = did(WEDNESDAY, "lying_awake")[-1].start
        await look.assert_both_tell("night", "Went to bed last night at {}", bedtime)

    async with look_at(still_moment(rising(THURSDAY) + HOUR)) as look:
        await look.assert_both_tell("night", "Up at {}, later than usual", rising(THURSDAY))


async def test_a_dead_sensor(look_at):
    assert OUTAGE.start < did(FRIDAY, "taking_medicine")[0].start < at(FRIDAY, 9.5)
    async with look_at(still_moment(at(FRIDAY, 9.5))) as look:
        question, dead = "Did she take her pills?", f"Not working since {{}}: {PILL_BOX.device}."
        await look.assert_both_tell("unseen", dead, OUTAGE.start, question=question)
        unknown = "Taking medicine not seen, but the sensors may have missed it."
        await look.assert_both_tell("day", unknown, question=question)
        await look.assert_both_tell("night", "Up at {}, as usual.", rising(FRIDAY))
        await expect(button(look.today, "I will see to it")).to_have_count(0)


async def test_a_notice_comes_when_it_was_said_to_and_is_answered(look_at):
    (fall,) = did(FRIDAY, "on_the_floor")
    async with look_at(fall.start + 45 * MINUTE) as look:
        await look.assert_both_tell("headline", "No recent sign of movement.")
        promised = re.search(r"a notice comes by (\d\d):(\d\d)\.", await look.shown("notice-due"))
    due = at(FRIDAY, int(promised[1]) + int(promised[2]) / 60)
    assert look.moment < due < fall.end - HOUR

    async with look_at(due + TOLERANCE) as look:
        state = look.today.get_by_role("region", name="How things are now")
        await look.assert_both_tell("headline", "No sign of life for longer than usual.")
        assert_tells(await state.get_by_text(re.compile("^Notice")).inner_text(), "at {}.", due)
        await look.assert_last_seen()
        assert "seeing to it" not in await look.client.ask(QUESTION)

        await button(state, "I will see to it").click()
        await expect(button(state, "I will see to it")).to_have_count(0)
        answered = "No sign of life for longer than usual. Somebody is seeing to it."
        await look.assert_both_tell("headline", answered)
