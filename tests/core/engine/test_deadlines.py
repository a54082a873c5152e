"""Advancing to the deadline that the engine names must meet it, or a replay never ends."""

from datetime import UTC

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.engine import Engine
from custom_components.habitus.core.model import Usage

START = 1_800_000_000


@pytest.mark.parametrize("more", [{}, {"end_delay": 60.0004}], ids=["patience", "end_delay"])
def test_a_deadline_between_two_milliseconds_is_met(more):
    form = {"objects": ["tv"], "only_while": ["sofa"], **more}
    engine = Engine.new(START, [Activity.from_form("watching", form, ())], UTC)
    engine.observe(START, "sofa", Usage.IN_USE)
    engine.observe(START, "tv", Usage.IN_USE)
    engine.observe(START + 2000.001, "sofa", Usage.IDLE)
    while (deadline := engine.next_deadline) < START + 3000:
        engine.advance(deadline)
        assert engine.next_deadline > deadline
    assert not engine.history.live.open
