"""The extra trees, against scikit-learn's, and their features live against those of training."""

import json

import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesClassifier

from custom_components.habitus.core import plain
from custom_components.habitus.core.history import usage_events
from custom_components.habitus.core.localtime import time_of_day
from custom_components.habitus.core.model import NEVER
from custom_components.habitus.core.recognition.model import Trees
from custom_components.habitus.core.recognition.recency import Recencies, causes, recency_row
from custom_components.habitus.core.recognition.trees import ExtraTrees, Forest
from custom_components.habitus.core.recognition.use_table import UseTable
from custom_components.habitus.core.spans import spans_of
from tests.core.recognition.homes import MIDNIGHT, Live, at, snapshot, use

TREES = 100


def problem(seed, rows):
    """Return noisy labels that depend on two features at once, and weights that favour ones."""
    random = np.random.default_rng(seed)
    x = random.uniform(0, 4, (rows, 6))
    y = random.random(rows) < np.where((x[:, 0] > 2) ^ (x[:, 1] > 1), 0.85, 0.1)
    return x, y, random.uniform(0.5, 1.5, rows) * np.where(y, 2, 1)


@pytest.fixture(scope="module")
def forest():
    return ExtraTrees().fit(*problem(0, 800), np.ones((TREES, 800), bool))


def test_it_gives_the_probabilities_that_scikit_learn_does(forest):
    ours, (unseen, _, _) = ExtraTrees(), problem(1, 1000)
    oracle = ExtraTreesClassifier(
        TREES,
        # Ours draws features with replacement, so its five are about four different ones.
        max_features=4,
        max_depth=ours.max_depth,
        min_samples_leaf=ours.min_samples_leaf,
        random_state=0,
    ).fit(*problem(0, 800))
    expected = oracle.predict_proba(unseen)[:, 1]
    assert expected.std() > 0.2
    assert abs(forest.votes(unseen).mean(axis=1) - expected).mean() < 0.04


def test_one_row_gets_the_mean_vote_and_its_contributions_add_up_to_it(forest):
    x, roots = problem(1, 20)[0], forest.value[:TREES].mean()
    for row, votes in zip(x.tolist(), forest.votes(x), strict=True):
        assert forest.probability(row) == pytest.approx(votes.mean())
        assert roots + sum(forest.contributions(row).values()) == pytest.approx(votes.mean())


def test_a_tree_learns_nothing_from_the_rows_that_it_is_kept_from():
    x, y, weights = problem(0, 100)
    votes = ExtraTrees().fit(x, y, weights, np.array([y, ~y])).votes(x)
    assert votes.tolist() == [[1, 0]] * 100


def test_it_is_stored_as_plain_numbers(forest):
    assert plain.load(Forest, json.loads(json.dumps(plain.dump(forest)))) == forest


def test_training_sees_the_features_that_the_present_does(forest):
    random = np.random.default_rng(0)
    starts = (at(0, 8) + random.exponential(25, 150).cumsum()).round(2).tolist()
    uses = [use(str(random.choice(list("abcd"))), t, int(random.integers(1, 40))) for t in starts]
    trees = Trees(("a", "b"), ("c", "d", "unused"), forest, 0.5, 0.3)
    began, accepted, close = starts[20], starts[40], starts[100]
    home, live, moments, rows = snapshot([], uses), Live(), [], []
    for event in usage_events(uses):
        live.see(*event)
        bout = (t if t <= event.time < close else NEVER for t in (began, accepted))
        moments.append(event.time)
        clock = time_of_day(event.time, home.zone)
        rows.append(recency_row(trees, live.state.memory.uses, event.time, clock, *bout))
    spans = spans_of([(began, close)]), spans_of([(accepted, close)])
    past = Recencies(UseTable.for_hindsight(home, MIDNIGHT), trees.own, trees.others, *spans)
    np.testing.assert_allclose(past.features(np.array(moments), ahead=False), rows, atol=1e-3)
    assert past.features(np.array(moments), ahead=True).shape[1] == len(causes(trees))
