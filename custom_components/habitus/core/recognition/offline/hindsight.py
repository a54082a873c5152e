"""The stages of hindsight in their order, and the log that they give."""

from collections.abc import Iterator

import numpy as np

from ...history import Snapshot
from ...model import HOUR, NEVER, Episode
from ..gating.sweep import gated
from ..model import RecognitionModel
from ..segmentation.kinds import profile_of
from ..uses.table import UseTable
from .candidates import Candidates
from .classifier import BoutClassifier
from .reasons import explained

# Conditions are followed from this long before the first episode that is asked for.
RUN_UP = 18 * HOUR


class Hindsight:
    """Each activity's table of bouts, which is final from `since` on."""

    def __init__(self, snapshot: Snapshot, model: RecognitionModel, since: float) -> None:
        self.uses, self._since = UseTable.for_hindsight(snapshot, since), since
        self.profiles = {a.id: profile_of(model, a) for a in snapshot.activities}
        finder = Candidates(self.uses, snapshot.activities)
        candidates = {a: finder.of(a, self.profiles[a.id].yields_to) for a in snapshot.activities}
        classifier = BoutClassifier(self.uses, candidates)
        found = {k: classifier.classify(p.definition, p.offline) for k, p in self.profiles.items()}
        self.bouts = gated(snapshot, self.uses, self.profiles, found, since - RUN_UP)

    def episodes(self, activity: str) -> Iterator[Episode]:
        """Yield those that end at or after `since`. One that may yet go on ends NEVER."""
        bouts = self.bouts[activity]
        rows = np.flatnonzero(bouts.accepted & (bouts.spans[:, 1] >= self._since))
        confidences = bouts.probabilities[rows].round(2).clip(0.01, 0.99).tolist()
        why = explained(self.uses, self.profiles, self.bouts, activity, rows) if len(rows) else ()
        found = zip(bouts.spans[rows].tolist(), confidences, why, strict=True)
        for (start, end), confidence, (evidence, reasons) in found:
            until = end if end < self.uses.now else NEVER
            yield Episode(activity, start, until, evidence, confidence=confidence, reasons=reasons)


def recognise(snapshot: Snapshot, model: RecognitionModel, since: float) -> list[Episode]:
    """Return every activity's episodes from `since` on, in order."""
    hindsight = Hindsight(snapshot, model, since)
    episodes = (episode for key in hindsight.bouts for episode in hindsight.episodes(key))
    return sorted(episodes, key=lambda episode: (episode.start, episode.activity))
