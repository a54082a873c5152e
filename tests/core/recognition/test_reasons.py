"""An episode's reasons are facts of the home, and its confidence is earned."""

import random
from dataclasses import replace

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history.corrections import replacement
from custom_components.habitus.core.history.log import Log
from custom_components.habitus.core.history.pages import day_number
from custom_components.habitus.core.model import (
    ALL_TIME,
    DAY,
    HOUR,
    CorrectionKind,
    Episode,
    Reason,
)
from custom_components.habitus.core.recognition import RecognitionModel, kind_of
from custom_components.habitus.core.recognition.model import Classifier
from tests.core.recognition.homes import Live, at, daily, learn, logged, reviews, snapshot, use

TEA = Activity("tea", ("kettle", "mug"))
T = at(10, 8)
CLASSIFIER = Classifier(
    {"bias": -2.0, "used mug": 1.0, "weight": 2.0, "two objects": 1.0, "near tap": -1.0}
)
PROFILE = replace(kind_of(TEA).assumed(), online=CLASSIFIER, weights={"kettle": 3, "mug": 1})


def test_a_start_names_the_objects_that_were_used():
    live = Live(TEA, model=RecognitionModel({"tea": PROFILE}))
    live.play(use("kettle", T, 60), use("mug", T + 20))
    when, started = live.changes[0]
    assert when == T + 20
    # Each object adds 1.5 to the log odds, with its tf-idf share.
    assert set(started.reasons) == {Reason("used", "kettle", 0.5), Reason("used", "mug", 0.5)}
    assert dict(started.evidence) == {"kettle": 0.5, "mug": 0.5}


def keys(episode):
    return {reason.key for reason in episode.reasons}


def test_one_deleted_episode_makes_no_usual_time_unusual():
    shower = Activity("shower", ("tap",))
    uses = [use("tap", at(day, 6.35, 40 * (day % 4) - 60), 500) for day in range(10)]
    deleted = replacement("1", CorrectionKind.DELETE, Episode("shower", *uses[5][1:]), None)
    for made in deleted, replace(deleted, asked=True):
        home = snapshot([shower], uses, [made])
        live = Live(shower, model=learn([shower], uses, [made])).play(use("tap", at(10, 6.32), 500))
        for episode in live.changes[0][1], *logged(home, "shower"):
            assert keys(episode) <= {"used", "usual_time"}


def test_an_odd_time_and_a_short_length_count_against_an_episode():
    uses = [*daily("kettle", 8, 900), use("kettle", at(8, 15), 200)]
    *usual, odd, last = logged(snapshot([TEA], uses), "tea")
    assert keys(last) == keys(usual[0]) == {"used", "usual_time"}
    assert {r.key for r in odd.reasons if r.weight < 0} == {"short"} | keys(odd) & {"odd_time"}


def test_only_an_activity_that_shares_an_object_and_went_on_is_named():
    meal, music = Activity("meal", ("kettle", "mug", "hob")), Activity("music", ("radio",))
    uses = daily("kettle", 8, 200) + daily("kettle", 18, 200) + daily("hob", 17.9, 1800)
    uses += daily("radio", 7, 12 * HOUR)
    meal = replace(meal, hours=(17 * HOUR, 20 * HOUR))
    morning, evening = logged(snapshot([TEA, meal, music], uses), "tea")[-2:]
    assert "amid" not in keys(morning)
    assert [r.subject for r in evening.reasons if r.key == "amid"] == ["meal"]


@pytest.mark.parametrize("seed", range(5))
def test_in_a_random_taught_home_every_reason_is_true(seed):
    rng, snack = random.Random(seed), Activity("snack", ("mug", "tin"))
    uses = [
        use(
            rng.choice(["kettle", "mug", "tin"]),
            round(at(day, rng.gauss(hour, 1))),
            3 ** rng.randrange(7),
        )
        for day in range(10)
        for hour in (8, 8, 8, 8, 13, rng.uniform(4, 20))
    ]
    truth = [
        Episode("tea", u.start, u.end + 60) for u in uses if u.key != "tin" and rng.random() < 0.7
    ]
    home = snapshot([TEA, snack], uses, reviews([TEA], truth, seed))
    teas, snacks = logged(home, "tea"), logged(home, "snack")
    lengths = sorted(episode.duration for episode in teas)
    assert len({key for episode in teas for key in keys(episode)}) >= 3
    for episode in teas:
        apart = [
            abs((e.start - episode.start + DAY / 2) % DAY - DAY / 2) for e in teas if e != episode
        ]
        facts = {
            "usual_time": sum(gap <= 1.5 * HOUR for gap in apart) >= len(teas) / 4,
            "odd_time": min(apart) >= 1.5 * HOUR,
            "long": episode.duration > lengths[len(lengths) // 2],
            "short": episode.duration < lengths[len(lengths) // 2],
            "amid": any(e.start < episode.end and episode.start < e.end for e in snacks),
        }
        used = {u.key for u in uses if u.start <= episode.end and episode.start <= u.end}
        for key, subject, weight in episode.reasons:
            assert subject in used if key == "used" else facts[key]
            assert (weight > 0) == (key in ("used", "usual_time", "long"))


def test_a_start_by_hand_says_so_and_claims_no_confidence():
    ((_, started),) = Live(TEA).call("start", T, "tea").changes
    assert (started.reasons, started.confidence) == ((Reason("by_hand", None, 1),), None)


def test_without_corrections_the_log_credits_each_object_with_its_part_of_the_bout():
    episode = logged(snapshot([TEA], [*daily("kettle", 8, 105), *daily("mug", 8, 5)]), "tea")[-1]
    assert episode.evidence == (("kettle", 0.75), ("mug", 0.25))
    kettle, mug = (reason for reason in episode.reasons if reason.key == "used")
    assert (kettle.subject, kettle.weight) == ("kettle", pytest.approx(3 * mug.weight, abs=0.03))


@pytest.mark.parametrize("every", [1, 2])
def test_confirmed_days_move_the_confidence_to_the_share_that_was_real(every):
    # Nothing tells the real ones from the others.
    uses = [u for hour in range(6, 22, 2) for u in daily("kettle", hour, 120)]
    truth = [
        Episode("tea", u.start, u.end) for n, u in enumerate(uses) if (n + n // 10) % every == 0
    ]
    corrections = reviews([TEA], truth)
    started = Live(TEA, model=learn([TEA], uses, corrections)).play(use("kettle", T, 120))
    home = snapshot([TEA], uses, corrections)
    for episode in started.changes[0][1], logged(home, "tea")[-1]:
        assert episode.confidence == pytest.approx(1 / every, abs=0.15)


def test_the_log_keeps_them_and_still_reads_rows_without():
    reasons = Reason("used", "mug", 0.6), Reason("time", None, -0.25)
    episode, day = Episode("tea", T, T + 9, (("mug", 1),), False, None, 0.8, reasons), day_number(T)
    log, again = Log(set()), Log(set())
    log.add([episode])
    again.load_day(day, [*log.dump_day(day), ["tea", T + 60, T + 70, {}]])
    assert again.between(*ALL_TIME) == [episode, Episode("tea", T + 60, T + 70)]
