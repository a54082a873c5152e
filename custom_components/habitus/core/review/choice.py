"""Choosing the questions whose answers are expected to raise the score most."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..activity import Activity
from ..history import Snapshot
from ..history.pages import whole_milliseconds
from ..localtime import day_around
from ..model import MINUTE, NEVER, Span
from ..recognition import RecognitionModel
from ..recognition.answers import Belief, PseudoLabels, has_bouts
from ..recognition.kinds import kind_of, profile_of
from ..recognition.outlines import closest, dice, evenly
from ..recognition.pseudo_labels import PseudoLabeller
from ..recognition.settings import DEFAULTS, Settings
from ..recognition.use_table import UseTable
from ..spans import NO_SPANS, Floats, Spans, joined, lengths, shared, spans_of, touching
from .questions import Question, is_clear, settled_times

# Of each activity's stretches of a day, this many are weighed, from the most doubted to the least.
WEIGHED = 4
LEFT_ON = 30 * MINUTE
OTHER_TIMES = 5
OTHER_ACTIVITIES = 3
# Times that agree this well, as F1 on seconds, look the same to a person.
SAME_TIMES = 0.9
# Finding a mistake is worth this even if it takes a second one like it to change the model.
MISTAKE_VALUE = 0.01
# An answer that is expected to add less to its activity's score is not worth a tap.
LEAST_VALUE = 0.001


class Candidate(NamedTuple):
    """A question, with the score that its answer is expected to add to its activity."""

    value: float
    question: Question


def choose_questions(
    snapshot: Snapshot, model: RecognitionModel, count: int, settings: Settings = DEFAULTS
) -> list[Question]:
    """Return up to `count` questions about yesterday, best first. No two share any time."""
    chosen: list[Question] = []
    left = candidates(snapshot, model, settings) if count else []
    while left and len(chosen) < count:
        # A second answer about an activity is worth less, by how much only the first can tell.
        asked = [question.activity for question in chosen]
        best = min(left, key=lambda c: (asked.count(c.question.activity), -c.value)).question
        chosen.append(best)
        left = [other for other in left if not _clash(best, other.question)]
    return chosen


def candidates(snapshot: Snapshot, model: RecognitionModel, settings: Settings) -> list[Candidate]:
    """Return the questions that are worth asking."""
    table = UseTable.for_learning(snapshot)
    labeller = PseudoLabeller(table, snapshot.activities, settings)
    pseudo = {a: labeller.episodes(a, profile_of(model, a).yields_to) for a in snapshot.activities}
    return [
        candidate
        for activity, spans in pseudo.items()
        if has_bouts(table, activity, spans, settings)
        for candidate in _about(activity, snapshot, table, pseudo, settings)
        if candidate.value >= LEAST_VALUE
    ]


def _about(
    activity: Activity,
    snapshot: Snapshot,
    table: UseTable,
    pseudo: PseudoLabels,
    settings: Settings,
) -> Iterator[Candidate]:
    history, now = snapshot.history, snapshot.now
    today = day_around(now, snapshot.zone)
    since = day_around(today.start - 1, snapshot.zone).start
    belief = Belief(table, activity, pseudo, history.log.corrections, settings)
    logged = spans_of((e.start, e.end) for e in history.log.between(since, now, {activity.id}))
    # What a condition held back is no matter of doubt.
    doubted = belief.bouts[~touching(logged, belief.bouts) & (not activity.is_gated)]
    stretches = np.concatenate((logged[touching(belief.bouts, logged)], doubted))
    stretches = stretches[(since < stretches[:, 1]) & (stretches[:, 0] < today.start)]
    stretches = stretches[shared(_maybe_left_on(table, activity), stretches) < LEFT_ON]
    settled = settled_times(history, activity.id, Span(snapshot.since, now))
    closed = joined(spans_of([*settled, (now, NEVER), (-NEVER, snapshot.since - 0.001)]))
    stretches = spans_of(_rounded(stretches))
    stretches = stretches[~touching(closed, stretches)]
    order = belief.probabilities[closest(belief.bouts, stretches)].argsort(kind="stable")
    stretches = stretches[order[evenly(len(order), WEIGHED)]]
    rows, outlines = closest(belief.bouts, stretches), belief.outlines
    verdicts, versions = belief.value_of_verdicts(rows), outlines.versions(stretches)
    for index, span in enumerate(_rounded(stretches)):
        times = _other_times(span, versions[:, index], outlines.prior, closed)
        timing = outlines.value_of_choice(versions[:, index], spans_of([span, *times]))
        chance = belief.probabilities[rows[index]]
        is_logged = touching(logged, spans_of([span])).item()
        value = verdicts[index] + chance * belief.expected_score * timing
        value += MISTAKE_VALUE * abs(is_logged - chance)
        used = table.used_in(span)
        question = Question(
            # The letter keeps a template from taking the id for a number.
            f"q{zlib.crc32(f'{today.start} {activity.id} {span.start}'.encode()):08x}",
            activity.id,
            span,
            is_logged,
            tuple(key for key in activity.all_objects if key in used),
            _instead(activity, pseudo, span, used),
            tuple(sorted(times)),
        )
        yield Candidate(float(value), question)


def _other_times(shown: Span, versions: Spans, prior: Floats, closed: Spans) -> list[Span]:
    """Return the few times that come closest to whatever outline is true, chosen greedily."""
    distinct, places = np.unique(versions, axis=0, return_inverse=True)
    # The square root gives a less likely outline a choice too.
    weights, options = np.bincount(places, np.sqrt(prior)), _rounded(distinct)
    likeness, nearest = dice(distinct[:, None], distinct), dice(distinct, np.array(shown))
    allowed = touching(spans_of([shown]), spans_of(options)) & ~touching(closed, spans_of(options))
    found: list[Span] = []
    while len(found) < OTHER_TIMES and (allowed := allowed & (nearest < SAME_TIMES)).any():
        best = int(np.where(allowed, (likeness - nearest).clip(0) @ weights, -1).argmax())
        found.append(options[best])
        nearest = np.maximum(nearest, likeness[best])
    return found


def _maybe_left_on(table: UseTable, activity: Activity) -> Spans:
    """Return the long uses of objects that are mostly touched. They are unlike any other bout."""
    each = [] if kind_of(activity).still else [table.of([key]) for key in activity.objects]
    touched = (uses for uses in each if len(uses) and np.median(lengths(uses)) < MINUTE)
    uses = np.concatenate([NO_SPANS, *touched])
    return joined(uses[lengths(uses) > LEFT_ON])


def _instead(own: Activity, pseudo: PseudoLabels, span: Span, used: set[str]) -> tuple[str, ...]:
    """Return the activities whose objects were used, those that seem to have gone on first."""
    others = [o for o in pseudo if not used.isdisjoint(o.all_objects) and o.id != own.id]
    spans = spans_of([span])
    others.sort(key=lambda other: -shared(pseudo[other], spans).item())
    return tuple(other.id for other in others[:OTHER_ACTIVITIES])


def _clash(one: Question, other: Question) -> bool:
    """Return whether the answer to one could settle the other."""
    if one.activity == other.activity:
        return not is_clear(one.extent, [other.extent])
    related = one.activity in other.instead or other.activity in one.instead
    return related and not is_clear(one.span, [other.span])


def _rounded(spans: Spans) -> list[Span]:
    return [Span(*map(whole_milliseconds, span)) for span in spans.tolist()]
