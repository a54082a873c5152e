"""The day's account, of a home that a real engine has lived through."""

import random
import re
from dataclasses import replace
from datetime import timedelta
from functools import cache
from zoneinfo import ZoneInfo

import pytest

from custom_components.habitus.core.account import (
    Hidden,
    Phrases,
    Storyteller,
    account_of,
    usual_day,
)
from custom_components.habitus.core.account.facts import State, Verdict
from custom_components.habitus.core.account.phrases import languages
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.history import usage_events
from custom_components.habitus.core.localtime import local_date
from custom_components.habitus.core.model import (
    HOUR,
    MINUTE,
    VISITOR,
    Answer,
    Interval,
    Nature,
    ObjectDefinition,
    Role,
    Span,
    Usage,
)
from tests.core.care.flat import OBJECTS, SLEEPING, Flat, a_day, at, days, use

LUNCH = Activity("lunch", ("kitchen",), hours=(11 * HOUR, 15 * HOUR), end_delay=60)
MEDICINE = Activity("medicine", ("pills",), end_delay=60, expected_by=14 * HOUR)
WASHING = Activity("washing", ("bathroom",), end_delay=60)
THINGS = {**OBJECTS, "pills": ObjectDefinition()}
TODAY = 8


def with_pills(uses, numbers):
    return uses + [use("pills", at(day, 12, 35)) for day in numbers]


@cache
def _lived():
    flat = Flat(SLEEPING, LUNCH, MEDICINE, WASHING, objects=THINGS)
    uses = with_pills(days(range(TODAY)), range(TODAY))
    return until(flat, uses, at(TODAY, 0) - 1)


def until(flat, uses, moment):
    flat.feed(e for e in usage_events(uses) if flat.engine.now <= e.time <= moment)
    flat.run_until(moment)
    return flat


def today(hour, minutes=0, uses=None, **habits):
    """Return the home at a time of its ninth day."""
    uses = uses or a_day(TODAY, random.Random(1), **habits)
    return until(_lived().restarted(), uses, at(TODAY, hour, minutes))


def account(flat, ago=0, hidden=None):
    snapshot, live = flat.engine.snapshot(), flat.engine.live_facts()
    day = local_date(snapshot.now, snapshot.zone) - timedelta(days=ago)
    return account_of(snapshot, live, usual_day(snapshot, live.sensors, day), hidden or Hidden())


def story(flat, ago=0, hidden=None, language="en", **renamed):
    engine = flat.engine
    keys = (*engine.objects, *(activity.id for activity in engine.activities))
    names = {key: key.capitalize() for key in keys} | renamed
    phrases = Phrases(language, engine.zone, engine.now)
    return Storyteller(account(flat, ago, hidden), names, phrases).story()


def day_until(moment, **habits):
    """Return a day whose resident is last seen in the hall at a moment."""
    before = (u for u in a_day(TODAY, random.Random(1), **habits) if u.start < moment - 60)
    return [*(u._replace(end=min(u.end, moment - 5)) for u in before), use("hall", moment)]


def test_an_ordinary_day():
    assert story(today(13, 0)).summary == (
        "At home and well. Up at 07:05, as usual. Up once in the night. Lunch at 12:39. "
        "Medicine not yet, due by 14:00. Last seen in the hall just now."
    )


def test_a_day_that_is_over_has_no_present():
    told = story(today(9), ago=1)
    assert (told.headline, told.last_seen, told.notice_due) == ("", "", "")
    assert re.fullmatch(
        r"Up at 07:00, as usual\. Up once in the night\. Medicine at 12:35\. "
        r"Lunch at 12:\d\d\. To bed at 22:\d\d\.",
        told.summary,
    )
    assert story(today(23)).day[-1] == "To bed at 22:22, as usual."


def test_a_late_morning():
    assert "Not up yet, usually at about 07:0" in story(today(7, 20, rises=9.5)).summary
    late = story(today(9, rises=9.5))
    assert late.headline == "Seems to be in bed."
    assert "Not up yet, later than usual (about 07:0" in late.summary
    assert late.day == ("Medicine not yet, due by 14:00.",)
    assert re.search(
        r"Up at 09:\d\d, later than usual \(about 07:0", story(today(11, rises=9.5)).summary
    )


def test_a_trip_in_the_night_is_no_rising():
    uses = a_day(TODAY, random.Random(1))
    trip = next(u.start for u in uses if u.key == "bathroom")
    flat = until(_lived().restarted(), uses, trip + 2 * MINUTE)
    (night,) = account(flat).nights
    assert not night.has_risen
    assert night.rising.timing is None
    assert account(today(7, 55)).nights[0].has_risen


def test_an_outing_excuses_what_usually_happens_then():
    uses = [*day_until(at(TODAY, 10, 30)), use("door", at(TODAY, 10, 31), 0.1)]
    assert story(today(10, 40, uses=uses)).headline == "May have just gone out."
    out = story(today(12, uses=uses))
    assert out.summary.startswith("Out since 10:31. Last seen (Door) 1 hour 29 minutes ago.")
    uses += use("door", at(TODAY, 13, 40), 0.1), use("hall", at(TODAY, 13, 41))
    back = story(today(13, 50, uses=uses))
    assert back.day == ("Out from 10:31 until 13:40.", "Medicine not yet, due by 14:00.")


def test_a_missed_meal_and_a_missed_deadline():
    told = story(today(15, 15, meals=(8, 18)))
    assert told.headline == "At home and moving about."
    assert "Lunch is overdue." in told.day or told.day[0].startswith("Lunch not yet, usually at")
    assert "Medicine is overdue: it was due by 14:00." in told.day
    uses = [*a_day(TODAY, random.Random(1)), use("pills", at(TODAY, 15, 30))]
    assert "Medicine at 15:30, though due by 14:00." in story(today(16, uses=uses)).day


def test_a_cup_of_tea_is_only_perhaps_lunch():
    uses = [*a_day(TODAY, random.Random(1), meals=(8, 18))]
    uses += (use("kitchen", at(TODAY, 11, 15 + minute)) for minute in range(4))
    assert story(today(12, uses=uses)).day[0] == "Lunch perhaps, but only briefly, at 11:15."


def test_what_may_have_been_missed_earlier_is_not_called_late():
    uses = a_day(TODAY, random.Random(1), meals=(8, 14.3, 18))
    flat = today(11, uses=uses)
    assert "later than usual" in " ".join(story(until(flat.restarted(), uses, at(TODAY, 15))).day)
    flat.engine.observe(at(TODAY, 11), "kitchen", Usage.UNKNOWN)
    until(flat, uses, at(TODAY, 14)).engine.observe(at(TODAY, 14), "kitchen", Usage.IDLE)
    assert re.search(r"Lunch at 14:\d\d\.", story(until(flat, uses, at(TODAY, 15))).summary)


def test_far_more_of_something():
    extra = [use("bathroom", at(TODAY, 8.6 + n / 2), 4) for n in range(12)]
    flat = today(16, uses=a_day(TODAY, random.Random(1)) + extra)
    (told,) = (line for line in story(flat).day if line.startswith("Washing"))
    count = flat.engine.tally("washing").count
    assert told == f"Washing {count} times so far, usually 6 times a day."


def test_a_dead_sensor_is_named_and_makes_nothing_missed():
    flat = today(10)
    flat.engine.observe(at(TODAY, 10), "kitchen", Usage.UNKNOWN)
    uses = [u for u in a_day(TODAY, random.Random(1)) if u.key != "kitchen"]
    told = story(until(flat, uses, at(TODAY, 13, 50)))
    assert told.unseen == ("Not working since 10:00: Kitchen.",)
    assert "Lunch not seen, but the sensors may have missed it." in told.day


def test_what_is_never_overdue_is_unseen_too_while_its_sensor_is_dead():
    flat = Flat(replace(WASHING, never_overdue=True))
    flat.engine.observe(at(0, 1), "bathroom", Usage.UNKNOWN)
    flat.run_until(at(0, 9))
    assert [one.verdict for one in account(flat).activities] == [Verdict.UNSEEN]


def test_a_bed_that_drops_out_is_no_rising():
    flat = today(5)
    flat.engine.observe(at(TODAY, 5), "bed", Usage.UNKNOWN)
    flat.run_until(at(TODAY, 6, 30))
    assert "Up at" not in story(flat).summary


def test_a_notice_comes_when_the_account_said_it_would():
    flat = today(11, uses=day_until(at(TODAY, 10, 40)))
    due = account(flat).status.notice_due
    flat.run_until(due - 1)
    assert account(flat).status.state is State.QUIET
    flat.run_until(due + 1)
    assert flat.notices(since=at(TODAY, 11))[0][0] == pytest.approx(due, abs=0.01)
    assert story(flat).summary.startswith(
        "No sign of life for longer than usual. Last seen in the hall"
    )
    flat.engine.answer(flat.engine.now, Answer.SEEN)
    assert story(flat).headline.endswith("Somebody is seeing to it.")
    flat.live([use("hall", due + HOUR)])
    assert any(line.startswith("No sign of life from 10:40 until") for line in story(flat).day)


@pytest.mark.parametrize("span", [(0, 9), (6, 8), (12, 13.5)])
def test_forgotten_time_is_in_no_fact(span):
    flat, (start, end) = today(13, 55), (at(TODAY, hour) for hour in span)
    assert account(flat).nights[0].rising.time
    flat.engine.forget(flat.engine.now, Span(start, end))
    found = account(flat)
    moments = [found.first_sign and found.first_sign.time, found.nights[0].rising.time]
    moments += (edge for room in found.rooms for used in room.spans for edge in used)
    moments += (edge for one in found.activities for done in one.episodes for edge in done)
    assert not [moment for moment in moments if moment and start < moment < end]
    assert not [one for one in found.activities if one.verdict in (Verdict.MISSED, Verdict.FEWER)]
    assert story(flat).unseen[0].endswith("has been erased.")


def test_time_that_is_erased_from_the_beginning_is_told_once():
    flat = today(9)
    flat.engine.forget(flat.engine.now, Span(at(-1, 0), flat.engine.now))
    assert story(flat).unseen == ("The time from 00:00 until 09:00 has been erased.",)


def test_what_is_hidden_is_in_no_sentence_and_no_room():
    uses = [*day_until(at(TODAY, 10, 30)), use("door", at(TODAY, 10, 31), 0.1)]
    flat = today(9, uses=uses)
    flat.engine.observe(at(TODAY, 9), "pills", Usage.UNKNOWN)
    until(flat, uses, at(TODAY, 12))
    assert re.search("Out since.*Door.*Up at.*Pills", story(flat).summary)
    hidden = Hidden({"door", "pills", "sleeping"}, outings=True)
    assert not re.search("Out|Door|Up at|Pills", story(flat, hidden=hidden).summary)
    assert {"door", "pills"}.isdisjoint(room.place for room in account(flat, hidden=hidden).rooms)
    bare = account(flat, hidden=Hidden(signs=True))
    assert (bare.status, bare.first_sign, bare.rooms, bare.outings) == (None, None, (), ())
    assert bare.nights[0].trips is None


def test_a_name_is_no_template():
    assert "{name} {0} %s at 12:39." in story(today(13, 0), lunch="{name} {0} %s").day


def with_only_motion(night, until_hour):
    """Return the home on its fifth morning, of someone who moves about from 08:00 to 21:30."""
    rooms = {
        k: ObjectDefinition(device_class="motion", area=k) for k in ("bedroom", "bath", "hall")
    }
    sleep = Activity("sleeping", ("bedroom",), hours=(21 * HOUR, 6 * HOUR), until_next=True)
    uses = [use("bedroom", at(day, 22)) for day in range(3)]
    uses += (use("hall", at(day, 8, 10 * n)) for day in range(5) for n in range(82))
    uses += (use(key, at(4, 0, minutes)) for key, minutes in night)
    return until(Flat(sleep, objects=rooms), uses, at(4, until_hour))


@pytest.mark.parametrize("trips", [[390], [355, 390]])
def test_with_only_motion_short_stirs_at_dawn_are_no_rising(trips):
    night = [("bedroom", -120), *(("bath", minutes) for minutes in trips)]
    assert "Not seen up and about yet." in story(with_only_motion(night, 7.5)).night
    assert story(with_only_motion(night, 9)).night[0] == "Up at 08:00."


def test_with_only_motion_a_trip_is_no_bedtime_and_dressing_is_no_sleep():
    evening = [("bedroom", -141), ("hall", -140)]
    trip = [("bedroom", 98), ("bath", 99), ("bedroom", 101)]
    (night,) = account(with_only_motion([*evening, *trip, ("bedroom", 485)], 9)).nights
    assert (night.bedtime.time, night.rising.time) == (at(3, 21, 40), at(4, 8))
    assert night.trips == 1
    # This one stayed up, and went to bed by way of the bathroom.
    (night,) = account(with_only_motion([*evening, *trip[1:]], 9)).nights
    assert night.bedtime.time == at(4, 1, 41)


def test_a_family_is_told_by_person():
    people = {
        who: ObjectDefinition(who, nature=Nature.CIRCUMSTANCE, person=who, role=Role.NONE)
        for who in ("ada", "ben")
    }
    objects = {**OBJECTS, **people, "cot": OBJECTS["bed"]}
    flat = Flat(
        replace(SLEEPING, person="ada"),
        Activity("dozing", ("cot",), end_delay=60, person="ben"),
        Activity("everyone", ("bed",), only_with=("cot",)),
        objects=objects,
    )
    flat.engine.locate(at(0, 0), {"ada": True, "ben": True}, chosen=True)
    uses = [use("bed", at(day, 22), 9 * 60) for day in range(3)]
    uses += (use("cot", at(day, 20), 12 * 60) for day in range(3))
    uses += Interval("ada", at(0, 0), at(3, 8, 10)), Interval("ben", at(0, 0), at(4, 0))
    uses += (use("hall", at(day, 8, 5 + 30 * n)) for day in range(4) for n in range(23))
    until(flat, uses, at(3, 9, 10))
    assert story(flat).summary == (
        "Somebody is at home. Ada: Out since 08:10. Up at 07:00. Ben: At home. Up at 08:00. "
        "Last movement in the hall 5 minutes ago."
    )
    assert "Ada" not in story(flat, hidden=Hidden({"ada"}, outings=True)).summary


def test_the_night_the_clocks_change_is_no_late_morning():
    # Summer time ended on day 20.
    zone, flat = ZoneInfo("Europe/Amsterdam"), Flat()
    flat.engine = Engine.new(at(12, 0), [SLEEPING], zone, OBJECTS)
    uses = [Interval("bed", at(day, 21), at(day + 1, 5 + (day == 19))) for day in range(12, 20)]
    uses += (use("hall", at(day, 6.1, 30 * n)) for day in range(12, 21) for n in range(29))
    assert story(until(flat, uses, at(20, 9))).night == ("Up at 07:00, as usual.",)


@pytest.mark.parametrize("seed", range(4))
def test_all_is_well_only_after_a_recent_sign_whatever_happens(seed):
    chance, flat = random.Random(seed), _lived().restarted()
    now, last_sign, states = at(TODAY, 0), 0, set()
    for _ in range(60):
        now += chance.choice([20, 200, 2000, 9000])
        flat.run_until(now)
        key, usage = chance.choice(list(THINGS)), chance.choice([*Usage, Usage.IDLE, Usage.IN_USE])
        if usage is Usage.IN_USE and key in flat.engine.witnesses.indoors:
            last_sign = now
        if chance.random() < 0.05:
            flat.engine.forget(now, Span(now - chance.uniform(0, 5 * HOUR), now))
        flat.engine.observe(now, key, usage)
        flat.run_until(now := now + chance.choice([1, 600, 2400]))
        found = account(flat)
        states.add(found.status.state)
        if found.status.state is State.WELL:
            assert now - last_sign <= 30 * MINUTE
            assert not found.notices
        for one in found.activities:
            episode = flat.engine.in_progress.get(one.activity)
            running = episode is not None and episode.person != VISITOR
            assert one.count == flat.engine.tally(one.activity).count + running
        told = story(flat, ago=chance.random() < 0.2, language=chance.choice(list(languages())))
        assert not re.search(r"[{}]|None|nan|inf\b|  | \.", told.summary)
    assert len(states) >= 3


def test_every_language_has_every_phrase_with_the_same_values():
    def values(words):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in words["phrases"].items()}

    assert languages().keys() == {"de", "en", "fr", "nl"}
    for words in languages().values():
        assert values(words) == values(languages()["en"])
        assert len(words["months"]) == 12


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("de-CH", "Zu Hause und wohlauf. Um 07:05 aufgestanden, wie gewohnt."),
        ("fr", "À la maison, tout va bien. Lever à 07:05, comme d’habitude."),  # noqa: RUF001
        ("nl", "Thuis, en alles is goed. Om 07:05 opgestaan, zoals gewoonlijk."),
        ("sv", "At home and well. Up at 07:05, as usual."),
    ],
)
def test_languages(language, told):
    assert story(today(13, 0), language=language).summary.startswith(told)
