"""The RBF network's place in a classifier."""

import numpy as np
import pytest

from custom_components.habitus.core import plain
from custom_components.habitus.core.history.corrections import confirmed_period
from custom_components.habitus.core.logistic import sigmoid
from custom_components.habitus.core.model import Episode, Span
from custom_components.habitus.core.recognition.labels import Labels
from custom_components.habitus.core.recognition.model import THRESHOLD, Classifier, blend
from custom_components.habitus.core.recognition.online.classifier import fit_classifier
from custom_components.habitus.core.recognition.online.sample_weights import Decisions
from custom_components.habitus.core.recognition.rbf import Network
from custom_components.habitus.core.spans import NO_SPANS, between
from tests.core.recognition.homes import at

NAMES = ["bias", "a", "b"]


def fitted(rule):
    """Fit a classifier to 200 confirmed bouts, and return it with their features and truth."""
    features = np.column_stack((np.ones(200), np.random.default_rng(0).integers(0, 2, (200, 2))))
    wanted, starts = rule(*features[:, 1:].T), np.linspace(at(0, 1), at(9, 0), 200)
    spans = between(starts, starts + 60)
    episodes = [Episode("a", *span) for span in spans[wanted].tolist()]
    days = confirmed_period("", Span(at(0, 0), at(10, 0)), ["a"], episodes)
    labels = Labels("a", [days], 0.5, NO_SPANS, NO_SPANS)
    decisions = Decisions(labels, spans, np.arange(200))
    classifier, _ = fit_classifier(Classifier({"bias": 2.0}), NAMES, features, decisions)
    return classifier, [dict(zip(NAMES, row, strict=True)) for row in features], wanted.tolist()


def test_the_network_earns_a_share_where_no_line_separates_the_examples():
    classifier, rows, wanted = fitted(lambda a, b: a != b)
    stored = plain.load(Classifier, plain.dump(classifier))
    assert classifier.network_share > 0
    assert [stored.accepts(row) for row in rows] == wanted
    assert [Classifier(classifier.weights).accepts(row) for row in rows] != wanted


def test_the_network_earns_none_where_it_adds_nothing():
    classifier, rows, wanted = fitted(lambda a, b: a > 0)
    assert classifier.network_share == 0
    assert [classifier.accepts(row) for row in rows] == wanted


def test_far_from_its_examples_the_network_has_no_say():
    assert blend(0.8, np.zeros(2), share=0.75) == 0.8


@pytest.mark.parametrize("share", [0.0, 0.25, 0.5, 0.75])
def test_one_bout_is_decided_as_training_blends_many(share):
    random = np.random.default_rng(0)
    x, weights = random.random((500, 3)), np.array([1.0, -6.0, 5.0])
    # Its weights are large enough for the outputs to need clipping.
    network = Network(random.random((6, 3)), random.normal(0, 3, (6, 2)), width=0.3)
    classifier = Classifier(dict(zip(NAMES, weights, strict=True)), network, tuple(NAMES), share)
    wanted = blend(sigmoid(x @ weights), network.outputs(x), share) >= THRESHOLD
    assert [classifier.accepts(dict(zip(NAMES, row, strict=True))) for row in x] == wanted.tolist()
