"""A training learns the same whichever of the old days are in memory."""

from dataclasses import replace
from datetime import UTC

import pytest

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history import History, Mode, Snapshot
from custom_components.habitus.core.history.shelf import days_needed
from custom_components.habitus.core.learning.revision import Revisions
from custom_components.habitus.core.learning.training import Model, TrainingInput, train
from custom_components.habitus.core.model import DAY, HOUR, Nature, ObjectDefinition

TODAY = 20_000
NOW = TODAY * DAY + 4 * HOUR
TEA = Activity("tea", ("kettle",))
OBJECTS = {"ada": ObjectDefinition(nature=Nature.CIRCUMSTANCE)}


def home(days_without_tea):
    """Return 120 days, in the latest of which only somebody's presence was recorded."""
    history = History()
    for ago in range(1, 121):
        midnight = (TODAY - ago) * DAY
        history.uses.add("ada", midnight + 17 * HOUR, midnight + 23 * HOUR)
        history.modes.add(Mode.AWAY, midnight + 9 * HOUR, midnight + 17 * HOUR)
        if ago > days_without_tea:
            history.uses.add("kettle", midnight + 8 * HOUR, midnight + 8 * HOUR + 100 + ago)
    history.modes.add(Mode.PAUSED, NOW - 100 * DAY, NOW - 99 * DAY)
    return Snapshot(NOW, NOW - 121 * DAY, UTC, (TEA,), history, objects=OBJECTS)


def as_at_a_start(whole):
    history = whole.history.copy()
    for day in set(history.days) - days_needed(whole):
        history.unload_day(day)
    assert len(history.days) == 64
    return replace(whole, history=history)


def trained(snapshot, previous=None):
    return train(TrainingInput(snapshot, previous or Model(), Revisions(NOW - DAY), 3))


@pytest.mark.parametrize("days_without_tea", [0, 60])
def test_old_days_that_a_query_has_loaded_teach_nothing(days_without_tea):
    whole = home(days_without_tea)
    one, other = trained(whole), trained(as_at_a_start(whole))
    assert plain.dump(one.model) == plain.dump(other.model)
    assert (one.recent, one.questions) == (other.recent, other.questions)


def test_a_model_rests_though_old_days_come_and_go():
    whole = home(0)
    model = trained(as_at_a_start(whole)).model
    whole.history.uses.add("kettle", NOW + DAY, NOW + DAY + 100)
    tomorrow = replace(whole, now=NOW + DAY + HOUR)
    for snapshot in tomorrow, as_at_a_start(tomorrow):
        assert trained(snapshot, model).model.recognition is model.recognition
