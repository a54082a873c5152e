"""Cost-sensitive labels: what announcing a bout at a decision point gains in F1 over waiting."""

import numpy as np

from ...model import MINUTE
from ...spans import Floats, Indices, Spans, lengths, shared, touching
from ..labels import Labels
from ..model import THRESHOLD

# The credit for a bout whose episode another bout matches better.
FRAGMENT = 0.3
# The least weight of a decision point that an earlier announcement would forestall.
FORESTALLED = 0.1
# The price of a false episode is the present F1 plus this.
PRICE_MARGIN = 0.1
# A few examples look easier to tell apart than they are, so hits count double when this few.
FEW = 4


class Decisions:
    """One activity's decision points, valued by their effect on F1 for episodes and seconds."""

    def __init__(self, labels: Labels, spans: Spans, bouts: Indices) -> None:
        """Take the episode that each would announce, and the rising number of its bout."""
        self.labels, self._spans, self._bouts = labels, spans, bouts
        firsts = np.flatnonzero(np.diff(bouts, prepend=-1))
        places = np.arange(len(bouts)) - firsts[bouts]
        self._steps = [np.flatnonzero(places == place) for place in range(places.max() + 1)]
        self._shared = shared(labels.episodes, spans)
        self._weights = labels.weigh(spans[firsts])[bouts]
        self.starts, self.known = spans[firsts, 0][bouts], touching(labels.known, spans)
        hit = touching(labels.episodes, spans)
        order = np.argsort(-self._shared[firsts], kind="stable")
        order = order[hit[firsts][order]]
        episodes = labels.episodes[:, 1].searchsorted(spans[firsts[order], 0])
        credit = np.full(len(firsts), FRAGMENT)
        credit[order[np.unique(episodes, return_index=True)[1]]] = 1
        self._hits = hit * credit[bouts]

    def score(self, probabilities: Floats) -> float:
        """Return the score of announcing each bout at its first decision point that is accepted."""
        accepted = np.flatnonzero(probabilities >= THRESHOLD)
        firsts = accepted[np.diff(self._bouts[accepted], prepend=-1) > 0]
        return self.labels.score(self._spans[firsts])

    def targets(self, probabilities: Floats) -> tuple[Floats, Floats]:
        """Return whether to announce at each and its sample weight, by backward induction."""
        reach, waiting = np.ones(len(probabilities)), np.ones(len(self._steps[0]))
        for step in self._steps:
            reach[step] = waiting[self._bouts[step]]
            waiting[self._bouts[step]] *= 1 - probabilities[step]
        advantage = self._gains(reach * probabilities * self._weights)
        later = np.zeros(len(waiting))
        for step in reversed(self._steps):
            advantage[step] -= later[self._bouts[step]]
            later[self._bouts[step]] += probabilities[step] * advantage[step]
        weights = self._weights * abs(advantage) * (FORESTALLED + (1 - FORESTALLED) * reach)
        return (advantage > 0).astype(float), weights

    def _gains(self, announced: Floats) -> Floats:
        """Return the derivative of the two F1s by each announcement, in episodes."""
        labels, seconds = self.labels, lengths(self._spans)
        by_count = 2 * announced @ self._hits / (labels.count + announced.sum() + 1e-9)
        by_time = 2 * announced @ self._shared / (labels.seconds + announced @ seconds + 1)
        by_count, by_time = np.clip(np.add((by_count, by_time), PRICE_MARGIN), 0.2, 0.9)
        usual = (labels.seconds + MINUTE / 2) / (labels.count + 0.5)
        gains: Floats = 2 * self._hits - by_count
        gains += np.clip((2 * self._shared - by_time * seconds) / usual, -3, 4)
        gains[gains > 0] *= 1 + FEW * labels.taught / (len(labels.volunteered) + 1)
        return gains
