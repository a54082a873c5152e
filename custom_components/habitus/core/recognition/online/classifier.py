"""The online classifier: a logistic model held near its prior, and the RBF network beside it."""

import math

import numpy as np

from ...logistic import BinaryPosterior, sigmoid
from ...model import DAY
from ...spans import Flags, Floats, Spans, joined, spans_of, touching, widened
from ..labels import Labels
from ..model import THRESHOLD, Classifier, Profile, blend
from ..rbf import Network, NetworkSearch
from ..segmentation.kinds import kind_of
from .examples import Examples
from .sample_weights import Decisions

# The best choice at one decision point depends on the others, so this is policy iteration.
ROUNDS = 3
# By the first word of a feature's name; any other has 0.5. Context is easy to overfit.
PRIOR_PRECISION = {"bias": 0.3, "spent": 0.3, "sin": 1, "cos": 1, "used": 1.5, "hour": 3}
PRIOR_PRECISION |= {"weight": 1.5, "near": 5, "lately": 30}
NETWORK_INPUTS = 10
SEARCH = NetworkSearch(width=1.5, ridge=0.3, max_units=12)
# The fewest of the user's examples, both for and against, from which the network learns.
FEWEST_EXAMPLES = 5
FOLDS = 3
NETWORK_SHARES = (0.0, 0.25, 0.5, 0.75)
# A share of 1 must gain this much score on held-out days, over the root of the episodes.
NETWORK_PENALTY = 0.2
# A classifier that announces no more than this share of an activity's episodes has silenced it.
SILENCED = 0.25


def fit_online(profile: Profile, examples: Examples, labels: Labels) -> tuple[Classifier, Spans]:
    """Return the classifier, and when it would have had the sensor on."""
    lingering = kind_of(profile.definition).lingering(profile.rules) or 0
    # What is left of its bout at each decision point.
    rests = spans_of(zip(examples.times, (bout.close for bout in examples.bouts), strict=True))
    _, bouts = np.unique([bout.start for bout in examples.bouts], return_inverse=True)
    names, x = examples.dense(list(profile.online.weights))
    decisions = Decisions(labels, widened(rests, 0, lingering), bouts)
    online, accepted = fit_classifier(profile.online, names, x, decisions)
    announced = touching(joined(rests[accepted]), labels.episodes)
    if not labels.has_pattern and announced.sum() <= SILENCED * len(announced):
        # Only the user's repeated corrections may silence an activity.
        return profile.online, joined(rests)
    return online, joined(rests[accepted])


def fit_classifier(
    prior: Classifier, names: list[str], x: Floats, decisions: Decisions
) -> tuple[Classifier, Flags]:
    """Return the classifier and the rows of `x` that it accepts."""
    labels, mean = decisions.labels, np.array([prior.weights.get(name, 0.0) for name in names])
    precision = np.array([PRIOR_PRECISION.get(name.split()[0], 0.5) for name in names])
    precision = precision * math.sqrt(max(labels.pseudo_weight, labels.taught))

    def logistic(rows: Flags | slice) -> Floats:
        posterior = BinaryPosterior(x[rows], y[rows], sample_weight[rows], mean, precision)
        return np.asarray(posterior.maximise(weights, tolerance=0.1), float)

    def network(rows: Flags) -> Network:
        classes = np.column_stack((y[rows], 1 - y[rows]))
        return SEARCH.best(x[rows][:, inputs], classes, sample_weight[rows]).network

    weights, probabilities = mean, np.full(len(x), 0.4)
    for done in range(ROUNDS):
        y, sample_weight = decisions.targets(probabilities)
        weights = weights + (logistic(slice(None)) - weights) / (1 + done)
        probabilities = sigmoid(x @ weights)
    stored = {name: w for name, w in zip(names, weights.round(3).tolist(), strict=True) if w}
    known = decisions.known & (sample_weight > 0)
    if min(y[known].sum(), (1 - y[known]).sum()) < FEWEST_EXAMPLES:
        return Classifier(stored), probabilities >= THRESHOLD

    # The network gets the share that scores best on days that neither model was fitted to.
    # It reads the objects themselves, so their tf-idf share would only take up an input.
    influence = abs(weights - mean) * x.std(axis=0) * (np.array(names) != "weight")
    inputs = np.argsort(-influence, kind="stable")[:NETWORK_INPUTS]
    linear, outputs = probabilities.copy(), np.zeros((len(x), 2))
    for fold in range(FOLDS):
        seen = decisions.starts // DAY % FOLDS != fold
        if (held_out := known & ~seen).any() and (seen & known).any():
            linear[held_out] = sigmoid(x[held_out] @ logistic(seen))
            outputs[held_out] = network(seen & known).outputs(x[held_out][:, inputs])
    penalty = NETWORK_PENALTY / math.sqrt(len(labels.volunteered) + 1)
    share = max(
        NETWORK_SHARES, key=lambda s: decisions.score(blend(linear, outputs, s)) - s * penalty
    )
    if not share:
        return Classifier(stored), probabilities >= THRESHOLD
    fitted = network(known)
    accepted = blend(probabilities, fitted.outputs(x[:, inputs]), share) >= THRESHOLD
    return Classifier(stored, fitted, tuple(names[index] for index in inputs), share), accepted
