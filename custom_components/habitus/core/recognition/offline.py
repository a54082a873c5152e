"""The offline classifier: whole bouts are classified, extended to their likely edges and joined."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..activity import Activity
from ..spans import (
    NO_SPANS,
    Flags,
    Floats,
    Spans,
    between,
    following,
    joined,
    lengths,
    preceding,
    shared,
    spans_of,
    touching,
    widened,
)
from .classifiers import fit_classifier
from .examples import Examples
from .kinds import kind_of
from .labels import Labels
from .model import Classifier, Edges, Profile, Terms
from .reasons import classifier_terms
from .rivals import rivals
from .sample_weights import Decisions
from .settings import Settings
from .tracking import Tracking
from .use_table import UseTable

# It agrees with the pseudo-labels.
PRIOR = Classifier({"bias": -0.5, "drafted": 2.5})
EDGES = {
    "after": (0, 15, 30, 60, 120, 300, 600, 1200),
    "before": (0, 15, 30, 60, 120, 300),
    "gap": (0, 60, 180, 420, 900),
}


class WholeBouts:
    """One activity's bouts, with the room that each has to grow before it meets another use."""

    def __init__(
        self, table: UseTable, profile: Profile, found: Examples, pseudo: Mapping[Activity, Spans]
    ) -> None:
        self._table, self._profile, self._found, self._pseudo = table, profile, found, pseudo
        active_until = kind_of(profile.definition).active_until
        self._spans = spans_of((b.eligible, max(b.eligible, active_until(b))) for b in found.bouts)
        others = np.sort(table.of(table.interrupters(profile.rules)).ravel())
        ceilings = np.minimum(following(others, self._spans[:, 1]), table.now)
        self._room = between(preceding(others, self._spans[:, 0]), ceilings)

    def episodes(self, classifier: Classifier) -> tuple[Spans, list[Terms]]:
        """Return the episodes that the accepted bouts make, and what counted for each."""
        names, x = self._features(classifier)
        rows = [{k: v for k, v in zip(names, row, strict=True) if v} for row in x.tolist()]
        accepted = np.array([classifier.accepts(row) for row in rows], bool)
        found = self._extended(accepted, self._profile.edges)
        if trees := self._profile.log_trees:
            return self._tracking(found).episodes(trees)
        # An episode of several bouts is explained by its first.
        firsts = np.flatnonzero(accepted)[self._spans[accepted, 1].searchsorted(found[:, 0])]
        return found, [classifier_terms(self._profile, classifier, rows[i]) for i in firsts]

    def fitted(self, labels: Labels, settings: Settings) -> tuple[Profile, Spans]:
        """Return the profile with what reproduces the labels, and the classifier's episodes."""
        spans = spans_of((bout.eligible, bout.close) for bout in self._found.bouts)
        decisions = Decisions(labels, spans, np.arange(len(spans)))
        classifier, accepted = fit_classifier(PRIOR, *self._features(PRIOR), decisions, settings)
        edges = Edges()
        for name, values in EDGES.items() if settings.fit_edges else ():
            trials = [edges._replace(**{name: value}) for value in values]
            edges = max(trials, key=lambda trial: labels.score(self._extended(accepted, trial)))
        found = self._extended(accepted, edges)
        log_trees = self._tracking(found).fitted(labels, found) if settings.log_trees else None
        return replace(self._profile, offline=classifier, edges=edges, log_trees=log_trees), found

    def _tracking(self, found: Spans) -> Tracking:
        return Tracking(self._table, self._profile, joined(self._spans), found, ahead=True)

    def _features(self, classifier: Classifier) -> tuple[list[str], Floats]:
        """Lead with the overlap with its own pseudo-labels, its rivals' and all others'."""
        own, pseudo = self._profile.definition, self._pseudo
        names, x = self._found.dense(["drafted", "taken", "beside", *classifier.weights])
        contenders = rivals(own, pseudo, self._profile.yields_to)
        x[:, 0], spans = touching(pseudo[own], self._spans), widened(self._spans, 0, 1)
        for column, group in (1, contenders), (2, pseudo.keys() - {own, *contenders}):
            theirs = joined(np.concatenate([NO_SPANS, *(pseudo[member] for member in group)]))
            x[:, column] = shared(theirs, spans) / lengths(spans)
        return names, x

    def _extended(self, accepted: Flags, edges: Edges) -> Spans:
        spans = widened(self._spans[accepted], edges.before, edges.after)
        room = self._room[accepted]
        return joined(spans.clip(room[:, :1], room[:, 1:]), edges.gap)
