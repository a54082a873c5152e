"""Advancing to the deadline that the engine names must meet it, or a replay never ends."""

from datetime import UTC

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.model import Usage

START = 1_800_000_000


def test_a_deadline_between_two_milliseconds_is_met():
    form = {"objects": ["hob"], "at_most": 600.0004}
    engine = Engine.new(START, [Activity.from_form("cooking", form, ())], UTC)
    engine.observe(START, "hob", Usage.IN_USE)
    met = []
    while (deadline := engine.next_deadline) < START + 3000:
        engine.advance(deadline)
        assert engine.next_deadline > deadline
        met.append(round(deadline - START, 3))
    assert 600.001 in met
