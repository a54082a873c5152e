"""The labels that training fits: the user's where there are any, else the pseudo-labels."""

from collections.abc import Iterable

import numpy as np

from ..history.overlay import Overlay
from ..model import DAY, MINUTE, Correction, CorrectionKind, Span
from ..spans import Floats, Spans, joined, lengths, shared, spans_of, touching, without

# One correction may be an exception. It takes this many, or a whole day, to make a pattern.
FEWEST_EPISODES = 3
# Users correct only mistakes, so an episode that they left alone counts this much as confirmed.
UNCORRECTED = 0.1
# How fast each corrected day lowers the weight of the pseudo-labels.
PSEUDO_LABELS_FADE = 0.1
# Pseudo-labels that answers have mended weigh this much more.
ANSWERED_GAIN = 2


class Labels:
    """One activity's episodes, with sample weights for how well each is known."""

    def __init__(
        self,
        activity: str,
        corrections: Iterable[Correction],
        pseudo_weight: float,
        held_back: Spans,
        pseudo: Spans,
    ) -> None:
        """Take the pseudo-labels, and the parts of them that conditions `held_back`."""
        own = [made for made in corrections if activity in made.activities]
        answers = [made for made in own if made.asked]
        known, real = corrected(activity, own)
        # Nobody watched the television from an empty sofa, but that is no reason to doubt it.
        held_back = without(held_back, without(held_back, known))
        self.known, self.confirmed = known, joined(np.concatenate((real, held_back)))
        # What the user ruled on by themselves, and what each answer was about.
        self.unasked = joined(spans_of(made.span for made in own if not made.asked))
        self.asked = spans_of(span for made in answers for span in _stretches(made))
        # A relabelled episode has the times of what it was taken for.
        timed = (made.span for made in answers if made.kind is not CorrectionKind.RELABEL)
        self.timed = real[touching(joined(spans_of(timed)), real)]
        # Answers are about odd cases and have rough times, so no rule is searched for in them.
        real, answered = self.confirmed, known[~touching(self.unasked, known)]
        self.volunteered = real[~touching(answered, real)]
        days, count = float(lengths(known).sum()) / DAY, len(known)
        # From 0 to 1: how far the user has ruled on whole days, and not just on mistakes.
        self.taught = min(1.0, days / FEWEST_EPISODES)
        self.has_day = days >= 0.9
        self.has_pattern = self.has_day or count - len(answered) >= FEWEST_EPISODES
        pseudo_weight *= ANSWERED_GAIN if len(answered) else 1
        self.pseudo_weight = pseudo_weight / (1 + PSEUDO_LABELS_FADE * days) ** 2
        self._known_weight = min(1, max(days, self.pseudo_weight + (count - 1) / (count + 1)))
        mostly_known = touching(known, pseudo) & (2 * shared(known, pseudo) >= lengths(pseudo))
        overruled = touching(real, pseudo) | mostly_known
        if len(real) >= FEWEST_EPISODES and self.taught == 1:
            # A pseudo-label can mistake something left on for hours of the activity.
            overruled |= lengths(pseudo) > 3 * lengths(real).max()
        self.episodes = joined(np.concatenate((pseudo[~overruled], real)))
        self.weights = self.weigh(self.episodes)
        self.count = float(self.weights.sum())
        self.seconds = float(self.weights @ lengths(self.episodes))

    def weigh(self, spans: Spans) -> Floats:
        """Return the sample weight of each span."""
        return np.where(touching(self.known, spans), self._known_weight, self.pseudo_weight)

    def score(self, found: Spans, false_cost: float = 1.0) -> float:
        """Return the mean of F1 on seconds and on episodes, counting false ones at `false_cost`."""
        if not len(found) or not len(self.episodes):
            return 0.0
        first = self.episodes[:, 1].searchsorted(found[:, 0])
        hit = self.episodes[:, 0].searchsorted(found[:, 1], "right") > first
        weights = self.weigh(found) * np.where(hit, 1.0, false_cost)
        matched = np.zeros(len(self.episodes), bool)
        matched[first[hit]] = True
        seconds = self.seconds + weights @ lengths(found)
        on_time = weights @ shared(self.episodes, found) / max(seconds, 1)
        return float(on_time + self.weights @ matched / (self.count + weights.sum()))


def _stretches(answer: Correction) -> list[Span]:
    return [Span(episode.start, episode.end) for episode in answer.episodes] or [answer.span]


def corrected(activity: str, corrections: Iterable[Correction]) -> tuple[Spans, Spans]:
    """Return the times that the user has ruled on, and their episodes. The later one wins."""
    own, overlay = [made for made in corrections if activity in made.activities], Overlay()
    for made in own:
        overlay.clear_for(made)
        overlay.add(episode for episode in made.episodes if episode.activity == activity)
    episodes = spans_of((episode.start, episode.end) for episode in overlay.episodes)
    return joined(spans_of(made.span for made in own)), joined(episodes, MINUTE)
