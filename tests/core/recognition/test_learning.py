"""What is learned from use alone, and from corrections."""

from dataclasses import replace

import pytest

from custom_components.habitus.core import plain
from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history import Mode
from custom_components.habitus.core.history.corrections import replacement
from custom_components.habitus.core.model import (
    DAY,
    HOUR,
    CorrectionKind,
    Episode,
    ObjectDefinition,
    Span,
)
from custom_components.habitus.core.recognition import (
    RecognitionModel,
    train_recognition,
)
from tests.core.recognition.homes import Live, at, daily, learn, logged, reviews, snapshot, use

T = at(10, 8)
TEA = Activity("tea", ("kettle",))
TEAS = daily("kettle", 8, 120) + daily("kettle", 16, 120)


def bustle(key, hours):
    return [use(key, at(day, hour, s)) for day in range(10) for hour in hours for s in (200, 2000)]


def test_a_plain_activity_still_starts_at_once_and_outlasts_its_habit():
    live = Live(TEA, model=learn([TEA], TEAS)).play(use("kettle", at(10, 3), 5 * HOUR))
    ((start, end),) = live.on("tea")
    assert start == at(10, 3)
    assert at(10, 8) < end <= at(10, 8, 120)


def test_the_end_delay_grows_to_the_pauses_of_the_activity():
    uses = [u for n in range(5) for u in daily("kettle", 8, after=240 * n)]
    live = Live(TEA, model=learn([TEA], uses)).play(*(use("kettle", T + 240 * n) for n in range(5)))
    assert len(live.on("tea")) == 1


def test_a_fixed_end_delay_is_not_relearned():
    fixed = replace(TEA, end_delay=20)
    uses = [u for n in range(5) for u in daily("kettle", 8, after=240 * n)]
    assert Live(fixed, model=learn([fixed], uses)).play(use("kettle", T)).on("tea") == [(T, T + 25)]


def test_a_mat_that_feels_only_turning_makes_one_night():
    sleep, night = Activity("sleep", ("mat",)), range(0, 7 * HOUR, 1700)
    uses = [u for after in night for u in daily("mat", 0.5, after=after)] + daily("kettle", 7.6)
    live = Live(sleep, model=learn([sleep], uses))
    live.play(*(use("mat", at(10, 0.5, after)) for after in night), use("kettle", at(10, 7.6)))
    assert live.on("sleep") == [(at(10, 0.5), at(10, 7.6))]


def test_a_door_that_is_often_left_open_stops_counting():
    snack = Activity("snack", ("pantry",))
    uses = daily("pantry", 7) + daily("pantry", 9) + daily("pantry", 12, 5 * HOUR)
    model = learn([snack], uses + bustle("tap", range(8, 20)))
    ((start, end),) = Live(snack, model=model).play(use("pantry", T, 5 * HOUR)).on("snack")
    assert end - start < 300


def test_a_bed_that_is_also_sat_on_is_not_taken_for_left_on():
    sleep = Activity("sleep", ("bed",))
    uses = daily("bed", 0, 7 * HOUR) + daily("bed", 12) + daily("bed", 18)
    model = learn([sleep], uses + bustle("tap", (3, *range(8, 23))))
    ((start, end),) = Live(sleep, model=model).play(use("bed", at(10, 0), 8 * HOUR)).on("sleep")
    assert end - start > 7.9 * HOUR


def test_a_pet_does_not_end_an_absence():
    away = Activity("away", ("door",), until_next=True)
    uses = daily("door", 8) + daily("door", 17) + daily("hall", 11) + daily("hall", 14)
    uses += [u for n in range(6) for u in daily(f"thing {n}", 17, after=40 + 300 * n)]
    objects = {used.key: ObjectDefinition() for used in uses}
    live = Live(away, model=learn([away], uses, objects=objects))
    live.play(use("door", T), use("hall", T + HOUR), use("thing 0", T + 5 * HOUR))
    assert [end for _, end in live.on("away")] == [T + 5 * HOUR]


def test_other_people_do_not_cut_an_activity_into_pieces():
    own = [u for n in range(10) for u in daily("kettle", 8, after=50 * n)]
    others = [use(f"thing {int(u.start) % 97}", u.start + 20) for u in own]
    live = Live(TEA, model=learn([TEA], own + others))
    live.play(use("kettle", T), use("unseen", T + 20), use("kettle", T + 50))
    assert len(live.on("tea")) == 1


def test_a_machine_changes_nothing_that_is_learned_of_pauses_or_absences():
    activities = [Activity("sleep", ("mat",)), Activity("away", ("door",), until_next=True)]
    uses = [u for after in range(0, 7 * HOUR, 1700) for u in daily("mat", 0.5, after=after)]
    uses += daily("kettle", 7.6) + daily("door", 8) + daily("kettle", 17)
    robot = [u for hour in range(24) for u in daily("robot", hour + 0.2, 300)]
    homes = [snapshot(activities, uses + more, machines={"robot"}) for more in ([], robot)]
    for key in "sleep", "away":
        without, beside = ([(e.start, e.end) for e in logged(home, key)] for home in homes)
        assert len(without) == 10
        assert beside == without


@pytest.mark.parametrize(("sensors", "period"), [(1, 8), (1, 20), (4, 60)])
def test_chattering_sensors_do_not_stop_corrections_from_teaching(sensors, period):
    halls = tuple(f"hall {n}" for n in range(sensors))
    chatter = [use(key, at(0, 0, s), 3) for key in halls for s in range(0, 12 * DAY, period)]
    uses = daily("kettle", 8, 120, range(12)) + daily("kettle", 15, 120, range(12)) + chatter
    truth = [Episode("tea", at(day, 8), at(day, 8, 120)) for day in range(3)]
    model = learn([TEA, Activity("hall", halls)], uses, reviews([TEA], truth, 3), days=12)
    live = Live(TEA, model=model).play(*(use("kettle", at(12, hour), 120) for hour in (8, 15)))
    assert [start // HOUR for start, _ in live.on("tea")] == [at(12, 8) // HOUR]


@pytest.mark.parametrize("mode", [mode for mode in Mode if mode is not Mode.AWAY])
def test_paused_time_teaches_nothing(mode):
    home = snapshot([TEA], TEAS + daily("mug", 8) + daily("mug", 16, days=range(7)))
    home.history.modes.add(mode.value, at(0, 0), at(7, 0))
    unpaused = snapshot([TEA], [u for u in TEAS + daily("mug", 8) if u.start > at(7, 0)])
    models = [train_recognition(h, RecognitionModel()) for h in (home, unpaused)]
    assert models[0].profiles == models[1].profiles


def nightly_deletions(count):
    false = (Episode("tea", at(day, 3), at(day, 3, 180)) for day in range(count))
    return [replacement(str(e.start), CorrectionKind.DELETE, e, None) for e in false]


@pytest.mark.parametrize(("count", "at_night"), [(0, 1), (1, 1), (7, 0)])
def test_a_repeated_deletion_teaches_and_a_single_one_is_an_exception(count, at_night):
    model = learn([TEA], TEAS + daily("kettle", 3, 120), nightly_deletions(count))
    live = Live(TEA, model=model).play(use("kettle", at(10, 3), 120), use("kettle", T, 120))
    assert len(live.on("tea")) == at_night + 1
    assert live.on("tea")[-1][0] <= T + 15


def test_trimmed_episodes_teach_the_end_delay():
    pairs = [[Episode("tea", at(d, 8), at(d, 8, s)) for s in (180, 720)] for d in range(6)]
    corrections = [replacement(str(old.start), CorrectionKind.TRIM, old, new) for old, new in pairs]
    model = learn([TEA], daily("kettle", 8, 120), corrections)
    ((start, end),) = Live(TEA, model=model).play(use("kettle", T, 120)).on("tea")
    assert 500 < end - start < 1100


def test_reviewed_days_mend_a_definition_that_names_the_wrong_object():
    truth = [Episode("tea", at(day, 8), at(day, 8, 100)) for day in range(7)]
    model = learn([TEA], daily("urn", 8, 50) + daily("kettle", 20, 50), reviews([TEA], truth))
    live = Live(TEA, model=model).play(use("urn", T, 50), use("kettle", at(10, 20), 50))
    assert [start // HOUR for start, _ in live.on("tea")] == [T // HOUR]


def test_old_corrections_still_teach():
    days = range(60)
    uses = daily("kettle", 3, 120, days) + daily("kettle", 8, 120, days)
    truth = [Episode("tea", at(day, 8), at(day, 8, 120)) for day in range(7)]
    live = Live(TEA, model=learn([TEA], uses, reviews([TEA], truth), days=60))
    assert live.play(use("kettle", at(60, 3), 120)).on("tea") == []


def test_a_model_rests_until_it_is_old_or_its_sources_change():
    model = learn([TEA], TEAS)
    later = snapshot([TEA], TEAS, days=11)
    assert train_recognition(later, model) is model
    forgetful = snapshot([TEA], TEAS, days=11)
    forgetful.history.forget(Span(at(2, 0), at(3, 0)))
    for changed in (
        replace(later, now=later.now + 4 * DAY),
        replace(later, now=at(9, 0)),
        replace(later, activities=(replace(TEA, end_delay=5),)),
        snapshot([TEA], TEAS, nightly_deletions(1), days=11),
        forgetful,
    ):
        assert train_recognition(changed, model).learned_at == changed.now


def test_a_model_is_deterministic_and_survives_storage():
    arguments = [TEA], TEAS + daily("kettle", 3, 120), nightly_deletions(7)
    model = learn(*arguments)
    assert model == learn(*arguments) == plain.load(RecognitionModel, plain.dump(model))


def test_what_was_learned_of_another_definition_is_ignored():
    model = learn([TEA], TEAS + daily("kettle", 3, 120), nightly_deletions(7))
    live = Live(replace(TEA, objects=("kettle", "pot")), model=model)
    assert len(live.play(use("kettle", at(10, 3))).on("tea")) == 1
