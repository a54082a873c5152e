"""Motion sensors: people are where they were last seen, until they are seen to leave."""

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.model import HOUR, MINUTE, Nature, ObjectDefinition, Role
from tests.core.recognition.homes import Live, at, daily, learn, logged, snapshot, use

HOLD = 30
READING = Activity("reading", ("armchair",))
SLEEPING = Activity("sleeping", ("bedroom",), hours=(22 * HOUR, 8 * HOUR), until_next=True)
AWAY = Activity("away", ("door",), until_next=True)
OBJECTS = {
    "armchair": ObjectDefinition(device_class="motion", area="lounge"),
    "bedroom": ObjectDefinition(device_class="motion"),
    "bookcase": ObjectDefinition(device_class="door", area="lounge"),
    "door": ObjectDefinition(device_class="door"),
    "hall": ObjectDefinition(device_class="motion", context=True),
    "porch": ObjectDefinition(device_class="motion", context=True, role=Role.NONE),
    "mat": ObjectDefinition(nature=Nature.OCCUPIED),
}
T = at(10, 15)


def visit(room, start, seconds):
    """Come in from the hall, keep still, and go back."""
    moments = ("hall", -8), (room, 0), (room, seconds), ("hall", seconds + 8)
    return [use(key, start + after, HOLD) for key, after in moments]


def visits(room, hour, seconds):
    return [u for day in range(10) for u in visit(room, at(day, hour, 400 * (day % 4)), seconds)]


def trained(activity, uses):
    return Live(activity, model=learn([activity], uses, objects=OBJECTS), objects=OBJECTS)


def reader(*more):
    passing = [*visits("armchair", 9, 5), *visits("armchair", 12, 5)]
    return trained(READING, [*visits("armchair", 15, 40 * MINUTE), *passing, *more])


def test_someone_who_keeps_still_is_there_until_they_leave():
    ((on, off),) = reader().play(*visit("armchair", T, 50 * MINUTE)).on("reading")
    assert on <= T + 3 * MINUTE
    assert off == pytest.approx(T + 50 * MINUTE + HOLD, abs=MINUTE)


def test_passing_through_is_no_episode():
    assert reader().play(*visit("armchair", T, 5)).on("reading") == []


def test_a_departure_that_no_sensor_saw_does_not_leave_it_on_for_ever():
    ((_, off),) = reader().play(*visit("armchair", T, 0)[:2]).on("reading")
    assert off <= T + 1.5 * HOUR


def test_using_something_in_the_same_area_is_not_leaving():
    live = reader(*daily("bookcase", 15.5)).play(
        *visit("armchair", T, 50 * MINUTE), use("bookcase", T + 35), use("bookcase", T + 600)
    )
    assert [off > T + 50 * MINUTE for _, off in live.on("reading")] == [True]


def test_someone_else_in_the_hall_does_not_end_sleep_but_getting_up_does():
    live = trained(SLEEPING, [*visits("bedroom", 22.5, 7 * HOUR), *daily("hall", 2, HOLD)])
    night = at(10, 23)
    live.play(*visit("bedroom", night, 7 * HOUR), use("hall", night + 2 * HOUR, HOLD))
    assert [off for _, off in live.on("sleeping")] == [night + 7 * HOUR + HOLD]


def test_a_context_object_interrupts_nothing_on_the_first_day():
    live = Live(SLEEPING, objects=OBJECTS)
    live.play(use("bedroom", at(0, 23)), use("hall", at(1, 2)), use("bookcase", at(1, 7)))
    assert [off for _, off in live.on("sleeping")] == [at(1, 7)]


@pytest.mark.parametrize(("sensor", "ends"), [("hall", True), ("porch", False)])
def test_motion_ends_an_absence_only_indoors(sensor, ends):
    outings = [*daily("door", 9), *daily("porch", 9, HOLD, after=8), *daily("door", 17)]
    live = trained(AWAY, [*outings, *daily("hall", 17, after=8), *daily("bookcase", 18)])
    live.play(use("door", at(10, 9)), use(sensor, at(10, 11)), use("bookcase", at(10, 18)))
    assert live.on("away")[0][1] == at(10, 11 if ends else 18)


def test_a_late_report_of_whoever_left_does_not_end_an_absence():
    live = trained(AWAY, [*daily("door", 9), *daily("door", 17), *daily("hall", 17, after=8)])
    live.play(use("door", at(10, 9)), use("hall", at(10, 9) + 20), use("hall", at(10, 11)))
    assert [end for _, end in live.on("away")] == [at(10, 11)]


def test_a_cat_does_not_end_sleep_in_a_gap_of_the_mat():
    def night(day):
        return [use("mat", at(day, 0), 3 * HOUR), use("mat", at(day, 3, 100), 4 * HOUR)]

    life = [*daily("basket", 1), *daily("basket", 5), *daily("basket", 7, after=200)]
    live = trained(Activity("asleep", ("mat",)), [*life, *(u for d in range(10) for u in night(d))])
    assert len(live.play(*night(10), use("basket", at(10, 3, 50))).on("asleep")) == 1


def test_in_a_bed_around_which_others_stir_nobody_else_ends_the_night():
    uses = [use("mat", at(day, hour), 7100) for day in range(10) for hour in (0, 2, 4)]
    others = [f"thing {number}" for number in range(30)]
    # Each is used once in a gap of the mat, and as often as a night ends.
    uses += [use(key, at(n % 10, 2 + 2 * (n // 10), -50)) for n, key in enumerate(others)]
    uses += [use(key, at(n % 10, 6, -50 + n // 10)) for n, key in enumerate(others)]
    uses += daily("basket", 1) + daily("basket", 3)
    objects = {"mat": ObjectDefinition(nature=Nature.OCCUPIED)}
    assert (
        len(logged(snapshot([Activity("asleep", ("mat",))], uses, objects=objects), "asleep")) == 10
    )
