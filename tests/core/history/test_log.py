import pytest

from custom_components.habitus.core.history.corrections import confirmed_period, replacement
from custom_components.habitus.core.history.log import Log
from custom_components.habitus.core.model import DAY, NEVER, CorrectionKind, Episode, Span

TEA = Episode("tea", 1000, 1600)


def log_with(episodes, *corrections):
    log = Log(set())
    log.add(episodes)
    log.corrections = corrections
    return log


def rows(log, start=-NEVER, end=NEVER):
    return [(e.activity, e.start, e.end, e.confirmed) for e in log.between(start, end)]


@pytest.mark.parametrize("relearned", [(1000, 1600), (900, 1700), (1100, 1200), (1200, 1900)])
def test_a_deleted_episode_does_not_come_back_with_other_edges(relearned):
    log = log_with([TEA], replacement("1", CorrectionKind.DELETE, TEA, None))
    log.remove([TEA])
    log.add([Episode("tea", *relearned)])
    assert rows(log) == []


def test_a_correction_takes_only_its_own_part_of_a_much_longer_episode():
    log = log_with([Episode("tea", 0, 9000)], replacement("1", CorrectionKind.DELETE, TEA, None))
    assert rows(log) == [("tea", 0, 1000, False), ("tea", 1600, 9000, False)]


def test_a_correction_leaves_neighbours_and_other_activities():
    others = [Episode("tea", 1600, 2000), Episode("radio", 1000, 1600)]
    log = log_with(others, replacement("1", CorrectionKind.ADD, None, TEA))
    assert rows(log) == [
        ("radio", 1000, 1600, False),
        ("tea", 1000, 1600, True),
        ("tea", 1600, 2000, False),
    ]


def test_the_later_correction_wins():
    confirmed = replacement("1", CorrectionKind.CONFIRM, TEA, TEA)
    relabelled = replacement("2", CorrectionKind.RELABEL, TEA, Episode("coffee", 1000, 1600))
    assert rows(log_with([TEA], confirmed, relabelled)) == [("coffee", 1000, 1600, True)]


def test_confirmed_days_join_into_one_episode_whatever_period_is_asked_for():
    away = Episode("away", DAY / 2, 5.5 * DAY)
    days = [
        confirmed_period(str(n), Span(n * DAY, (n + 1) * DAY), ["away"], [away]) for n in range(6)
    ]
    assert rows(log_with([away], *days), 0, DAY) == [("away", away.start, away.end, True)]


def test_confirming_a_day_keeps_a_night_whole():
    night = Episode("sleep", DAY - 3600, DAY + 25000)
    log = log_with([night], confirmed_period("1", Span(DAY, 2 * DAY), ["sleep"], [night]))
    assert rows(log) == [("sleep", night.start, night.end, True)]


def test_parts_that_touch_are_one_episode_whatever_period_is_asked_for():
    log = log_with([Episode("out", n * 0.75 * DAY, (n + 1) * 0.75 * DAY) for n in range(4)])
    for moment in 1, DAY, 2.5 * DAY:
        assert rows(log, moment, moment + 1) == [("out", 0, 3 * DAY, False)]


def test_a_correction_takes_nothing_of_a_part_that_only_touches_it():
    later = Episode("tea", 1600, 2000)
    log = log_with([TEA, later], replacement("1", CorrectionKind.DELETE, TEA, None))
    assert rows(log) == [("tea", 1600, 2000, False)]


def test_removing_an_episode_takes_its_parts_and_nothing_else():
    night = [Episode("sleep", DAY - 900, DAY - 100), Episode("sleep", DAY - 100, DAY + 500)]
    kept = [TEA, Episode("tea", DAY - 50, DAY + 50), Episode("sleep", DAY + 600, DAY + 700)]
    log = log_with([*night, *kept])
    log.remove(log.recognised(DAY, DAY, {"sleep"}))
    assert log.recognised(-NEVER, NEVER) == kept
