"""A condition that is added to `CONDITIONS` holds live and in the log, with no other change."""

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.model import DAY
from custom_components.habitus.core.recognition import conditions
from tests.core.recognition.homes import Live, at, daily, logged, snapshot, use

TEA = Activity("tea", ("kettle",), end_delay=0)


def starts(uses):
    live = [start for start, _ in Live(TEA).play(*uses).on("tea")]
    assert [episode.start for episode in logged(snapshot([TEA], uses), "tea")] == live
    return live


def test_a_condition_on_the_calendar(monkeypatch):
    def even_days_only(activity, scene):
        return [(day * DAY, (day + 1) * DAY) for day in scene.days if day % 2]

    monkeypatch.setitem(conditions.CONDITIONS, "objects", even_days_only)
    assert starts(daily("kettle", 8)) == [at(day, 8) for day in range(0, 10, 2)]


def test_a_condition_on_another_object(monkeypatch):
    def not_with_the_tap(activity, scene):
        return scene.uses("tap")

    monkeypatch.setitem(conditions.CONDITIONS, "objects", not_with_the_tap)
    uses = [*daily("tap", 8, 300, range(2)), use("kettle", at(0, 8, 100))]
    assert starts([*uses, use("kettle", at(1, 8, 100), 900)]) == [at(1, 8, 300)]
