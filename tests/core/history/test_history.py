import json
import tracemalloc

from hypothesis import given
from hypothesis import strategies as st

from custom_components.habitus.core.history import History, Mode, Snapshot, usage_events
from custom_components.habitus.core.history.backfill import Wanted, recorded_past
from custom_components.habitus.core.history.dropouts import LONGEST_OFF, WAKING, real_outages
from custom_components.habitus.core.model import (
    ALL_TIME,
    DAY,
    NEVER,
    Interval,
    Span,
    Usage,
    UsageEvent,
)

START = 1_800_000_000
GAPS = st.sampled_from([0.001, 1, 500, 0.7 * DAY])
STREAMS = st.lists(st.tuples(GAPS, st.sampled_from("abc"), st.sampled_from(Usage)), max_size=40)


def recorded(stream):
    history, now, events = History(), START, []
    for gap, key, usage in stream:
        now = round(now + gap, 3)
        if usage is not history.usage(key):
            history.record(now, key, usage)
            events.append(UsageEvent(now, key, usage))
    return history, events


def uses(history):
    return history.uses.between(-NEVER, NEVER)


@given(STREAMS)
def test_the_history_gives_back_the_events_that_it_took(stream):
    history, events = recorded(stream)
    assert list(usage_events(uses(history), history.outages.between(-NEVER, NEVER))) == events


@given(STREAMS)
def test_stored_days_load_whole(stream):
    history, loaded = recorded(stream)[0], History()
    for day in history.days:
        loaded.merge(History.of_day(day, json.loads(json.dumps(history.dump_day(day)))))
    assert uses(loaded) == [use for use in uses(history) if use.end < NEVER]


@given(STREAMS)
def test_a_copy_and_its_original_go_their_own_ways(stream):
    history = recorded(stream)[0]
    before, copy = uses(history), history.copy()
    ends = [use.end for use in before if use.end < NEVER]
    for end in ends:
        history.uses.add("original", end, end)
    assert uses(copy) == before
    copy.forget(Span(-NEVER, START + 99 * DAY))
    assert len(uses(history)) == len(before) + len(ends)


@given(STREAMS, st.integers(0, 5 * DAY), st.integers(1, 3 * DAY))
def test_forgetting_erases_the_span_and_only_the_span(stream, offset, length):
    history = recorded([*stream, *((1, key, Usage.IDLE) for key in "abc")])[0]
    span = Span(START + offset, START + offset + length)

    def seconds_within(start, end):
        return round(sum(max(0, min(u.end, end) - max(u.start, start)) for u in uses(history)), 3)

    outside = seconds_within(-NEVER, span.start), seconds_within(span.end, NEVER)
    history.forget(span)
    assert seconds_within(*span) == 0
    assert (seconds_within(-NEVER, span.start), seconds_within(span.end, NEVER)) == outside


def test_overlapping_uses_of_one_object_are_one_use_and_a_pulse_keeps_its_order():
    rows = [Interval("a", 0, 10), Interval("a", 5, 20), Interval("a", 6, 7), Interval("b", 20, 20)]
    assert [(t, key, usage.value) for t, key, usage in usage_events(rows)] == [
        (0, "a", "in_use"),
        (20, "a", "idle"),
        (20, "b", "in_use"),
        (20, "b", "idle"),
    ]


def test_back_fill_adds_only_what_is_neither_known_nor_forgotten():
    history = History()
    history.uses.add("a", START + 50, START + 60)
    history.uses.add("a", START + 70, START + 70)
    history.uses.set("a", START + 95, on=True)
    history.modes.add(Mode.FORGOTTEN, START + 15, START + 40)
    told = [(10, 20), (25, 30), (50, 60), (70, 70), (80, 80), (90, NEVER)]
    events = usage_events(Interval("a", START + start, START + end) for start, end in told)
    past = recorded_past(
        Snapshot(START + 100, START, None, (), history),
        Wanted("a", Span(START, START + 100)),
        events,
    )
    uses = past.found.uses.between(*ALL_TIME)
    assert [(s - START, e - START) for _, s, e in uses] == [(10, 15), (80, 80), (90, 95)]
    assert past.since == START + 10


def test_back_fill_makes_no_object_for_each_use_that_is_known():
    history, end = History(), START + 30 * DAY
    for start in range(START, end, 20):
        history.uses.add("a", start, start + 5)
    snapshot, wanted = Snapshot(end, START, None, (), history), Wanted("a", Span(START, end))
    tracemalloc.start()
    try:
        past = recorded_past(snapshot, wanted, usage_events([Interval("a", end - 20, end - 10)]))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (past.since, past.last_use) == (START, (end - 15, end - 10))
    assert [use[1:] for use in past.found.uses.between(*ALL_TIME)] == [past.last_use]
    assert peak < 16 * 30 * DAY / 20


@given(STREAMS, st.sets(st.sampled_from("abcd")))
def test_some_keys_are_read_as_all_are(stream, keys):
    history = recorded(stream)[0]
    names, numbers, starts, ends = history.uses.columns(-NEVER, NEVER, keys)
    found = zip((names[number] for number in numbers), starts, ends, strict=True)
    assert list(found) == [use for use in uses(history) if use.key in keys]


@given(STREAMS, st.integers(0, 5 * DAY))
def test_an_outage_is_real_unless_a_use_ended_it(stream, seconds):
    history, period = recorded(stream)[0], (START, START + seconds)
    onsets = history.uses.between(*period)
    assert real_outages(history, *period) == [
        outage
        for outage in history.outages.between(*period)
        if outage.end - outage.start > LONGEST_OFF
        or not any(u.key == outage.key and 0 <= u.start - outage.end < WAKING for u in onsets)
    ]
