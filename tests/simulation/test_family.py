from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from simulation.family.definitions import NAMES
from simulation.family.entities import ENTITIES, GERMAN
from simulation.family.life import live
from simulation.family.sensors import report

ZONE = ZoneInfo("Europe/Berlin")


@pytest.fixture(scope="module")
def life():
    return live(date(2026, 10, 19), 14, ZONE, seed=1)


def test_a_seed_gives_one_home(life):
    assert live(date(2026, 10, 19), 14, ZONE, seed=1) == life
    assert live(date(2026, 10, 19), 14, ZONE, seed=2) != life
    assert report(life, 1) == report(life, 1)


def test_everyone_does_one_thing_at_a_time_even_as_the_clocks_change(life):
    assert life.end - life.start == 14 * 86400 + 3600
    for diary in life.diaries.values():
        assert (diary[0].start, diary[-1].end) == (life.start, life.end)
        assert all(a.start < a.end == b.start for a, b in pairwise(diary))
    assert {label.key for label in life.labels()} == NAMES.keys()


def test_each_entity_reports_changes_in_order_and_some_drop_out(life):
    states = report(life, 1)
    assert list(states) == [entity.id for entity in ENTITIES]
    for series in states.values():
        assert all(a[0] <= b[0] and a[1] != b[1] for a, b in pairwise(series))
    assert sum(state == "unavailable" for series in states.values() for _, state in series) > 50


def test_each_name_has_its_german():
    names = {name for e in ENTITIES for name in (e.area, e.device, e.name) if name}
    assert names | set(NAMES.values()) == GERMAN.keys()
