"""Choosing the day's questions: of what a person can answer, what hindsight is least sure of."""

import zlib
from collections.abc import Iterable
from operator import itemgetter

import numpy as np

from ..activity import Activity
from ..history import Snapshot
from ..history.pages import whole_milliseconds
from ..localtime import day_around, wall_times
from ..model import DAY, MINUTE, NEVER, Span
from ..recognition import Hindsight, RecognitionModel, Step
from ..recognition.offline.features import at_same_time
from ..recognition.offline.segmentations import Committee
from ..spans import Flags, Floats, Spans, closest, dice, joined, lengths, shared, spans_of, touching
from .questions import Question, is_clear, settled_times

OTHER_TIMES = 5
OTHER_ACTIVITIES = 3
# Times that agree this well, as F1 on seconds, look the same to a person.
SAME_TIMES = 0.9
# Nobody remembers anything briefer.
SHORTEST = MINUTE / 2
# A stretch may be an activity if it is within this factor of the middle half of its lengths.
LENGTH_FACTOR = 4
# What the user's own conditions held back, or a rival explains, is no matter of doubt.
_DOUBTFUL = {Step.TOO_BRIEF, Step.MINOR, Step.CAME_BACK, Step.DOUBTED}


def choose_questions(snapshot: Snapshot, model: RecognitionModel, count: int) -> list[Question]:
    """Return up to `count` questions about yesterday, the most doubted first."""
    if not count:
        return []
    day = _Yesterday(snapshot, model)
    left = [(doubt, a, span) for a in snapshot.activities for doubt, span in day.stretches(a)]
    left.sort(key=itemgetter(0), reverse=True)
    chosen: list[Question] = []
    while left and len(chosen) < count:
        # They are about different activities where that is possible.
        asked = [question.activity for question in chosen]
        best = min(range(len(left)), key=lambda index: asked.count(left[index][1].id))
        question = day.question(*left.pop(best)[1:])
        if not any(_clash(question, other) for other in chosen):
            chosen.append(question)
    return chosen


class _Yesterday:
    """Yesterday's log, beside the table of bouts."""

    def __init__(self, snapshot: Snapshot, model: RecognitionModel) -> None:
        self._snapshot = snapshot
        self._span = day_around(day_around(snapshot.now, snapshot.zone).start - 1, snapshot.zone)
        self._hindsight = Hindsight(snapshot, model, self._span.start)
        self._log = snapshot.history.log.between(self._span.start, snapshot.now)

    def stretches(self, activity: Activity) -> list[tuple[float, Span]]:
        """Return its episodes and its doubtful bouts that can be asked about, with their doubt."""
        bouts, logged = self._hindsight.bouts[activity.id], self._logged([activity])
        doubtful = [each is None or each.step in _DOUBTFUL for each in bouts.rejections]
        # A use that the log gives to another activity is remembered as that one.
        own = set(activity.all_objects)
        explained = self._logged(a for a in self._snapshot.activities if own & set(a.all_objects))
        left_out = bouts.spans[
            np.array(doubtful, bool)
            & ~touching(logged, bouts.spans)
            & (2 * shared(explained, bouts.spans) < lengths(bouts.spans))
        ]
        left_out = left_out[self._is_at_its_hours(activity, left_out) & (not activity.is_gated)]
        spans = _rounded(np.concatenate((logged[touching(joined(bouts.spans), logged)], left_out)))
        spans = spans[
            (self._span.start < spans[:, 1])
            & (spans[:, 0] < self._span.end)
            & (lengths(spans) >= SHORTEST)
            & self._is_of_its_length(activity, spans)
            & ~touching(self._closed(activity), spans)
        ]
        chances = bouts.probabilities[closest(bouts.spans, spans)] if len(spans) else np.zeros(0)
        return list(zip(chances * (1 - chances), map(Span._make, spans.tolist()), strict=True))

    def question(self, activity: Activity, span: Span) -> Question:
        """Return the question about a stretch, with the other answers that make sense."""
        table, spans = self._hindsight.uses, spans_of([span])
        committee = Committee(table, activity, self._hindsight.bouts[activity.id].spans)
        versions, closed = committee.versions(spans)[:, 0], self._closed(activity)
        fits = self._is_of_its_length(activity, versions) & ~touching(closed, _rounded(versions))
        used = {key for key, uses in table.uses.items() if touching(uses, spans).item()}
        instead = [
            other
            for other in self._snapshot.activities
            if other != activity
            and not used.isdisjoint(other.all_objects)
            and self._is_of_its_length(other, spans).item()
            and not touching(table.barred(other), spans[:, [0, 0]]).item()
        ]
        instead.sort(key=lambda other: -shared(self._logged([other]), spans).item())
        return Question(
            # The letter keeps a template from taking the id for a number.
            f"q{zlib.crc32(f'{self._span.end} {activity.id} {span.start}'.encode()):08x}",
            activity.id,
            span,
            touching(self._logged([activity]), spans).item(),
            tuple(key for key in activity.all_objects if key in used),
            tuple(other.id for other in instead[:OTHER_ACTIVITIES]),
            _other_times(span, versions[fits], committee.prior[fits]),
        )

    def _logged(self, activities: Iterable[Activity]) -> Spans:
        keys = {activity.id for activity in activities}
        return joined(spans_of((e.start, e.end) for e in self._log if e.activity in keys))

    def _closed(self, activity: Activity) -> Spans:
        now, since = self._snapshot.now, self._snapshot.since
        settled = settled_times(self._snapshot.history, activity.id, Span(since, now))
        return joined(spans_of([*settled, (now, NEVER), (-NEVER, since - 0.001)]))

    def _is_of_its_length(self, activity: Activity, spans: Spans) -> Flags:
        if not len(episodes := self._hindsight.bouts[activity.id].episodes):
            return np.zeros(len(spans), bool)
        short, long = np.quantile(lengths(episodes), (0.25, 0.75))
        least, most = short / LENGTH_FACTOR, (long + MINUTE) * LENGTH_FACTOR
        fits: Flags = (least <= lengths(spans)) & (lengths(spans) <= most)
        return fits

    def _is_at_its_hours(self, activity: Activity, spans: Spans) -> Flags:
        """Flag the spans that begin near a time of day at which one of its episodes did."""
        starts = np.append(spans[:, 0], self._hindsight.bouts[activity.id].episodes[:, 0])
        is_episode = np.arange(len(starts)) >= len(spans)
        alike = at_same_time(wall_times(starts, self._snapshot.zone) % DAY, is_episode)
        return alike[: len(spans)] > 0


def _other_times(shown: Span, versions: Spans, prior: Floats) -> tuple[Span, ...]:
    """Return the few times that come closest to whichever version is true, chosen greedily."""
    options, places = np.unique(_rounded(versions), axis=0, return_inverse=True)
    # The square root gives a less likely version a choice too.
    weights = np.bincount(places, np.sqrt(prior))
    likeness, nearest = dice(options[:, None], options), dice(options, np.array(shown))
    allowed, found = touching(spans_of([shown]), options), list[Span]()
    while len(found) < OTHER_TIMES and (allowed := allowed & (nearest < SAME_TIMES)).any():
        best = int(np.where(allowed, (likeness - nearest).clip(0) @ weights, -1).argmax())
        found.append(Span(*options[best].tolist()))
        nearest = np.maximum(nearest, likeness[best])
    return tuple(sorted(found))


def _clash(one: Question, other: Question) -> bool:
    """Return whether the answer to one could settle the other."""
    if one.activity == other.activity:
        return not is_clear(one.extent, [other.extent])
    related = one.activity in other.instead or other.activity in one.instead
    return related and not is_clear(one.span, [other.span])


def _rounded(spans: Spans) -> Spans:
    return spans_of([whole_milliseconds(edge) for edge in span] for span in spans.tolist())
