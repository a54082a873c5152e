"""The trends in sentences."""

import pytest

from custom_components.habitus.config.texts import async_load_texts
from custom_components.habitus.core.care.survey import DayKind
from custom_components.habitus.core.care.trends import Trend, Trends
from custom_components.habitus.core.model import HOUR, MINUTE, Measure, Shift
from custom_components.habitus.runtime.trend_summary import summarise_trends, word_shift

NAMES = {key: key.title() for key in ("tea", "lunch", "dinner", "walk", "radio")}
STEADY = "Nothing has changed by more than it usually varies."
NIGHT_AND_DAY = {
    Measure.BEDTIME: 24.25 * HOUR,
    Measure.RISING: 7.5 * HOUR,
    Measure.NIGHT_TRIPS: 3 / 7,
    Measure.TIME_OUT: 237 * MINUTE,
}


@pytest.fixture
async def speaking(house):
    await async_load_texts(house.hass)
    return house.hass


def steady(measure, value, *activities):
    return Trend(activities, measure, [], value, value, compared=True, shift=None)


def unseen(measure, *activities):
    return Trend(activities, measure, [], None, 1.0, compared=False, shift=None)


def changed(measure, before, after, *activities):
    shift = Shift(activities, measure, 7, before, after)
    return Trend(activities, measure, [], after, before, compared=True, shift=shift)


def summary(hass, *trends, last_days=()):
    kinds = [DayKind.BLIND, *[DayKind.COUNTED] * (7 - len(last_days)), *last_days]
    return summarise_trends(hass, Trends([], kinds, list(trends)), NAMES).splitlines()


async def test_an_ordinary_week(speaking):
    figures = (steady(*figure) for figure in NIGHT_AND_DAY.items())
    assert summary(speaking, *figures, steady(Measure.COUNT, 3, "tea")) == [
        STEADY,
        (
            "To bed at about 00:15. Up at about 07:30. Up in the night: 3 times a week. "
            "Out of the house: 3 h 57 min a day."
        ),
    ]


async def test_each_kind_of_figure(speaking):
    shifts = [
        ((), Measure.NIGHT_TRIPS, 1, 2.1),
        (("tea",), Measure.COUNT, 1.4, 1),
        (("tea",), Measure.COUNT, 0.02, 0.3),
        (("walk",), Measure.DURATION, 2 * HOUR - 10, 0),
        (("lunch",), Measure.START, 12 * HOUR, 13.5 * HOUR),
    ]
    worded = [word_shift(speaking, Shift(*s[:2], 14, *s[2:]), NAMES) for s in shifts]
    around = " in the last 14 days, but "
    assert [s.removesuffix(" in the four weeks before.").split(around) for s in worded] == [
        ["Up in the night more often: twice a night", "once a night"],
        ["Tea less often: 7 times a week", "10 times a week"],
        ["Tea more often: twice a week", "once a week"],
        ["Walk for less time: not at all", "2 h a day"],
        ["Lunch later: at about 13:30", "at about 12:00"],
    ]


async def test_many_changes_stay_short_and_the_homes_come_first(speaking):
    lines = summary(
        speaking,
        *(changed(Measure.COUNT, 2, 1, key) for key in (*NAMES, "deleted")),
        changed(Measure.DURATION, HOUR, MINUTE, "tea"),
        changed(Measure.COUNT, 4, 2, "lunch", "dinner"),
        changed(Measure.RISING, 7 * HOUR, 8 * HOUR),
    )
    assert [line.split(":")[0] for line in lines] == [
        "Something has changed.",
        "Getting up later",
        "Lunch + Dinner less often",
        "Tea less often",
        "The Trends page has 4 more.",
    ]


async def test_what_could_not_be_seen_is_said(speaking):
    dead = unseen(Measure.RISING), *(unseen(Measure.DURATION, key) for key in NAMES)
    days = DayKind.BLIND, DayKind.AWAY, DayKind.BLIND
    assert summary(speaking, steady(Measure.TIME_OUT, 0), *dead, last_days=days)[:2] == [
        STEADY,
        (
            "Habitus could not see 2 of the last 7 days. Away from home on 1 of the last 7 days. "
            "Seen on too few days to compare: the nights, Tea, Lunch and 3 more."
        ),
    ]
    assert summary(speaking, *dead, last_days=[DayKind.PAUSED]) == [
        "There are too few days to tell a change.",
        "This leaves out 1 of the last 7 days as unusual.",
    ]


@pytest.mark.parametrize("language", ["en", "de", "fr", "nl"])
async def test_every_phrase_has_its_words(house, language):
    hass = house.hass
    hass.config.language = language
    await async_load_texts(hass)
    shifts = (Shift(("tea",), m, 7, *ends) for m in Measure for ends in ((0, 2), (3, 1), (0.5, 0)))
    lines = [word_shift(hass, shift, NAMES) for shift in shifts]
    figures = (steady(*figure) for figure in NIGHT_AND_DAY.items())
    lines += summary(hass, *figures, *map(unseen, NIGHT_AND_DAY), last_days=list(DayKind))
    assert [line for line in lines if "_" in line] == []
