"""What there is to gain by announcing a bout at one look rather than waiting for the next."""

import numpy as np

from ..model import MINUTE
from ..spans import Floats, Indices, Spans, lengths, shared, touching
from .model import THRESHOLD
from .target import Target

# The credit for a bout whose episode another bout matches better.
FRAGMENT = 0.3
# A look that an earlier announcement would forestall still counts for this much.
FORESTALLED = 0.1
# Added to the present F1, which sets the price of a false episode.
AMBITION = 0.1
# A few examples look easier to tell apart than they are, so hits count double when this few.
FEW = 4


class Stakes:
    """The looks at one activity's bouts, valued by their effect on F1 for episodes and seconds."""

    def __init__(self, target: Target, spans: Spans, bouts: Indices) -> None:
        """Take the episode that each look would announce, and the rising number of its bout."""
        self.target, self._spans, self._bouts = target, spans, bouts
        firsts = np.flatnonzero(np.diff(bouts, prepend=-1))
        places = np.arange(len(bouts)) - firsts[bouts]
        self._steps = [np.flatnonzero(places == place) for place in range(places.max() + 1)]
        self._shared = shared(target.episodes, spans)
        self._weights = target.weigh(spans[firsts])[bouts]
        self.starts = spans[firsts, 0][bouts]
        self.known = touching(target.known, spans)
        hit = touching(target.episodes, spans)
        order = np.argsort(-self._shared[firsts], kind="stable")
        order = order[hit[firsts][order]]
        episodes = target.episodes[:, 1].searchsorted(spans[firsts[order], 0])
        credit = np.full(len(firsts), FRAGMENT)
        credit[order[np.unique(episodes, return_index=True)[1]]] = 1
        self._hits = hit * credit[bouts]

    def score(self, chances: Floats) -> float:
        """Return the score of announcing each bout at the first look that passes."""
        passing = np.flatnonzero(chances >= THRESHOLD)
        firsts = passing[np.diff(self._bouts[passing], prepend=-1) > 0]
        return self.target.score(self._spans[firsts])

    def examples(self, chances: Floats) -> tuple[Floats, Floats]:
        """Return whether to announce at each look and how much it matters, given the others."""
        reach, waiting = np.ones(len(chances)), np.ones(len(self._steps[0]))
        for step in self._steps:
            reach[step] = waiting[self._bouts[step]]
            waiting[self._bouts[step]] *= 1 - chances[step]
        advantage = self._gains(reach * chances * self._weights)
        later = np.zeros(len(waiting))
        for step in reversed(self._steps):
            advantage[step] -= later[self._bouts[step]]
            later[self._bouts[step]] += chances[step] * advantage[step]
        importance = self._weights * abs(advantage) * (FORESTALLED + (1 - FORESTALLED) * reach)
        return (advantage > 0).astype(float), importance

    def _gains(self, announced: Floats) -> Floats:
        """Return the derivative of the two F1s by each announcement, in episodes."""
        target, seconds = self.target, lengths(self._spans)
        by_count = 2 * announced @ self._hits / (target.count + announced.sum() + 1e-9)
        by_time = 2 * announced @ self._shared / (target.seconds + announced @ seconds + 1)
        by_count, by_time = np.clip(np.add((by_count, by_time), AMBITION), 0.2, 0.9)
        usual = (target.seconds + MINUTE / 2) / (target.count + 0.5)
        gains: Floats = 2 * self._hits - by_count
        gains += np.clip((2 * self._shared - by_time * seconds) / usual, -3, 4)
        gains[gains > 0] *= 1 + FEW * target.taught / (len(target.said) + 1)
        return gains
