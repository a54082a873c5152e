"""Why a bout was taken for an episode: the terms of whichever model decided, by cause."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter

from ..model import Reason
from .model import Classifier, Features, Profile, Terms, Trees
from .recency import causes

type Evidence = tuple[tuple[str, float], ...]

MOST_REASONS = 5
SLIGHTEST = 0.02
# The key of a reason, by the first word of a feature's name.
_KEYS = {
    word: key
    for key, words in {
        "definition": "bias",
        "used": "used",
        "several": "two three uses",
        "duration": "lasted busy",
        "silence": "still",
        "stayed": "stayed left",
        "time": "sin cos hour",
        "context": "near lately",
        "earlier": "spent again returned",
        "rival": "early claimed outdone rival taken beside",
        "rules": "drafted",
    }.items()
    for word in words.split()
}


def classifier_terms(profile: Profile, classifier: Classifier, features: Features) -> Terms:
    """Return the log odds that each cause adds. Their sum is the classifier's."""
    terms: Terms = defaultdict(float)
    for name, value in features.items():
        word, _, subject = name.partition(" ")
        if word == "used":
            terms["used", subject] += _log_odds(profile, classifier, subject)
        elif word != "weight" and name in classifier.weights:
            key = "silence" if word == "lasted" and profile.definition.until_next else _KEYS[word]
            terms[key, subject if key == "context" else None] += classifier.weights[name] * value
    if classifier.network_share:
        probability = min(max(classifier.probability(features), 1e-6), 1 - 1e-6)
        terms["pattern", None] = math.log(probability / (1 - probability)) - sum(terms.values())
    return terms


def tree_terms(trees: Trees, row: Sequence[float]) -> Terms:
    """Return the probability that each cause adds to what the trees give any moment."""
    terms: Terms = defaultdict(float)
    of_column = causes(trees)
    for column, amount in trees.forest.contributions(row).items():
        terms[of_column[column]] += amount
    return terms


def strongest(terms: Terms) -> tuple[Reason, ...]:
    """Return the greatest terms, each as a signed share of them all."""
    total = sum(map(abs, terms.values())) or 1.0
    ordered = sorted(terms.items(), key=lambda item: -abs(item[1]))[:MOST_REASONS]
    shares = (Reason(*cause, math.trunc(100 * amount / total) / 100) for cause, amount in ordered)
    return tuple(reason for reason in shares if abs(reason.weight) >= SLIGHTEST)


def evidence(profile: Profile, classifier: Classifier, used: Collection[str]) -> Evidence:
    """Return the used objects, each weighed by the factor by which it multiplies the odds."""
    return shares({key: math.exp(_log_odds(profile, classifier, key)) for key in used})


def shares(amounts: Mapping[str, float]) -> Evidence:
    """Return each object's share of the total, heaviest first."""
    total = sum(amounts.values())
    found = ((key, amount / total) for key, amount in amounts.items())
    return tuple(sorted(found, key=itemgetter(1), reverse=True))


def _log_odds(profile: Profile, classifier: Classifier, used: str) -> float:
    weights = classifier.weights
    return weights.get("used " + used, 0.0) + weights.get("weight", 0.0) * profile.share([used])
