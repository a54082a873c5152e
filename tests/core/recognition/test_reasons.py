"""An episode's reasons are those of the model that decided it, and its confidence is earned."""

import math
from dataclasses import replace

import pytest

from custom_components.habitus.core.activity import Activity
from custom_components.habitus.core.history.log import Log
from custom_components.habitus.core.history.pages import day_number
from custom_components.habitus.core.model import ALL_TIME, Episode, Reason
from custom_components.habitus.core.recognition import RecognitionModel, kind_of
from custom_components.habitus.core.recognition.model import Classifier
from custom_components.habitus.core.recognition.reasons import classifier_terms
from tests.core.recognition.homes import Live, at, daily, learn, logged, reviews, snapshot, use

TEA = Activity("tea", ("kettle", "mug"))
T = at(10, 8)
CLASSIFIER = Classifier(
    {"bias": -2.0, "used mug": 1.0, "weight": 2.0, "two objects": 1.0, "near tap": -1.0}
)
PROFILE = replace(kind_of(TEA).assumed(), online=CLASSIFIER, weights={"kettle": 3, "mug": 1})


def test_the_terms_add_up_to_the_log_odds():
    features = {"bias": 1, "used mug": 1, "weight": 0.25, "near tap": 0.4, "hour 6": 1}
    probability = CLASSIFIER.probability(features)
    terms = classifier_terms(PROFILE, CLASSIFIER, features)
    assert sum(terms.values()) == pytest.approx(math.log(probability / (1 - probability)))


def test_a_start_has_the_terms_of_the_decision_that_made_it():
    live = Live(TEA, model=RecognitionModel({"tea": PROFILE}))
    live.play(use("kettle", T, 60), use("mug", T + 20))
    when, started = live.changes[0]
    assert when == T + 20
    # The bias is -2, each object adds 1.5 with its tf-idf share, and their being two adds 1.
    assert set(started.reasons) == {
        Reason("definition", None, -0.33),
        Reason("used", "kettle", 0.25),
        Reason("used", "mug", 0.25),
        Reason("several", None, 0.16),
    }
    assert dict(started.evidence) == {"kettle": 0.5, "mug": 0.5}


def test_a_start_by_hand_says_so_and_claims_no_confidence():
    ((_, started),) = Live(TEA).call("start", T, "tea").changes
    assert (started.reasons, started.confidence) == ((Reason("by_hand", None, 1),), None)


def test_without_corrections_the_log_credits_each_object_with_its_part_of_the_bout():
    episode = logged(snapshot([TEA], [*daily("kettle", 8, 105), *daily("mug", 8, 5)]), "tea")[-1]
    assert episode.evidence == (("kettle", 0.75), ("mug", 0.25))
    assert episode.reasons == (Reason("used", "kettle", 0.75), Reason("used", "mug", 0.25))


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
