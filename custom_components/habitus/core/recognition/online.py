"""The online classifier and the live trees, fitted to a replay of an activity's decision points."""

from dataclasses import replace

import numpy as np

from ..logistic import sigmoid
from ..spans import Spans, joined, spans_of, touching, widened
from .classifiers import fit_classifier
from .examples import Examples
from .kinds import kind_of
from .labels import Labels
from .model import THRESHOLD, Profile
from .sample_weights import Decisions
from .settings import Settings
from .tracking import Tracking
from .use_table import UseTable

# A classifier that announces no more than this share of an activity's episodes has silenced it.
SILENCED = 0.25


def fit_online(
    table: UseTable, profile: Profile, examples: Examples, labels: Labels, settings: Settings
) -> tuple[Profile, Spans]:
    """Return the profile with them, and when the classifier would have had the sensor on."""
    lingering = kind_of(profile.definition).lingering(profile.rules) or 0
    # What is left of its bout at each decision point.
    rests = spans_of(zip(examples.times, (bout.close for bout in examples.bouts), strict=True))
    _, bouts = np.unique([bout.start for bout in examples.bouts], return_inverse=True)
    names, x = examples.dense(list(profile.online.weights))
    decisions = Decisions(labels, widened(rests, 0, lingering), bouts)
    online, accepted = fit_classifier(profile.online, names, x, decisions, settings)
    found = joined(rests[accepted])
    announced = touching(found, labels.episodes)
    if not len(labels.known) and announced.sum() <= SILENCED * len(announced):
        # Only the user's word may silence an activity.
        online = profile.online
        prior = np.array([online.weights.get(name, 0.0) for name in names])
        found = joined(rests[sigmoid(x @ prior) >= THRESHOLD])
    episodes = joined(widened(found, 0, lingering))
    tracking = Tracking(table, profile, joined(rests), found, ahead=False)
    trees = tracking.fitted(labels, episodes) if settings.live_trees else None
    return replace(profile, online=online, live_trees=trees), episodes
