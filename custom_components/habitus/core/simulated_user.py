"""A user who answers from labels, and can say only what a question's buttons offer."""

from collections.abc import Sequence
from datetime import timedelta, tzinfo

from .localtime import day_span, local_date
from .model import MINUTE, Episode, Interval
from .review import Question
from .spans import closest, dice, joined, lengths, shared, spans_of

# Nobody looks for other times when those that are shown agree this well, as F1 on seconds.
NEAR_ENOUGH = 0.85
# Times that agree less than this are no episode of the activity, unless they lie mostly in one.
RECOGNISABLE = 0.3


class SimulatedUser:
    """Answers up to `a_day` questions at the midnight after each of the first labelled days."""

    def __init__(self, labels: Sequence[Interval], zone: tzinfo, days: int, a_day: int) -> None:
        first = local_date(min(label.start for label in labels), zone)
        dates = sorted({local_date(moment, zone) for label in labels for moment in label[1:]})
        # A day with no label was not labelled, rather than found empty.
        self.midnights = [day_span(day, zone).end for day in dates if day - first < timedelta(days)]
        self.a_day = a_day
        self._labels = labels

    def answer(self, question: Question, now: float) -> Episode | None:
        """Return what the stretch in question was: one tap for yes or no, two for anything else."""
        past = [label for label in self._labels if label.start < now]
        truths = {
            key: joined(spans_of((s, min(e, now)) for k, s, e in past if k == key), MINUTE)
            for key in (question.activity, *question.instead)
        }
        offered = spans_of([question.span, *question.times])
        own, shown = truths.pop(question.activity), offered[:1]
        if len(own) and dice(truth := own[closest(own, shown)], shown).item():
            fits = dice(offered, truth)
            best = 0 if fits[0] >= NEAR_ENOUGH else int(fits.argmax())
            inside = 2 * shared(own, offered) >= lengths(offered)
            if fits[best] >= RECOGNISABLE or inside[best]:
                return Episode(question.activity, *offered[best].tolist())
        seconds = {key: shared(spans, shown).item() for key, spans in truths.items()}
        other = max(seconds, key=seconds.__getitem__, default=None)
        if other is not None and 2 * seconds[other] > lengths(shown).item():
            return Episode(other, *question.span)
        return None
