"""Turn what the user does to an episode or a day into corrections, and take them back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..model import Correction, CorrectionKind, Episode, Span
from .log import Log, within

# Times are shown to the second, so one that is copied from there can be this far off.
SHOWN_PRECISION = 1.0
# The same correction made again within this time is a double click.
DOUBLE_CLICK = 5.0


class BuiltOnError(Exception):
    """A correction cannot be undone while a later one rests on it."""


def episode_at(log: Log, activity: str, moment: float) -> Episode | None:
    """Return the activity's finished episode that holds a moment; of two, the nearer start."""
    found = log.between(moment - SHOWN_PRECISION, moment + SHOWN_PRECISION, {activity})
    return min(found, key=lambda episode: abs(episode.start - moment), default=None)


def replacement(
    correction_id: str, kind: CorrectionKind, old: Episode | None, new: Episode | None
) -> Correction:
    """Return the correction that puts one episode in the place of another. Either may be absent."""
    both = [episode for episode in (old, new) if episode]
    activities = tuple(dict.fromkeys(episode.activity for episode in both))
    return Correction(correction_id, kind, _extent(both), activities, (new,) if new else ())


def neighbours(log: Log, old: Episode | None, new: Episode | None) -> list[Episode]:
    """Return the episodes that a new one would join, if it took the place of the old."""
    if new is None or new == old:
        return []
    return [e for e in log.between(new.start, new.end, {new.activity}) if e != old]


def edit(
    log: Log, correction_id: str, kind: CorrectionKind, old: Episode | None, new: Episode | None
) -> list[Correction]:
    """Return the corrections for a `replacement` whose new episode joins those that it meets."""
    if new and (met := neighbours(log, old, new)):
        start, end = _extent([new, *met])
        evidence = next((e.evidence for e in (new, *met) if e.evidence), ())
        new = replace(new, start=start, end=end, evidence=evidence)
    # One span for both would take in the neighbours of either.
    if old and new and (old.activity != new.activity or not _meet(_extent([old]), _extent([new]))):
        pairs = (old, None), (None, new)
        return [replacement(correction_id, kind, *pair) for pair in pairs]
    return [replacement(correction_id, kind, old, new)]


def confirmed_period(
    correction_id: str, span: Span, activities: Iterable[str], episodes: Iterable[Episode]
) -> Correction:
    """Return the correction that says that these episodes are all that happened in the span."""
    defined = tuple(activities)
    found = within((episode for episode in episodes if episode.activity in defined), span)
    return Correction(correction_id, CorrectionKind.CONFIRM_DAY, span, defined, tuple(found))


def confirmed_day(
    log: Log,
    correction_id: str,
    span: Span,
    activities: Iterable[str],
    in_progress: Mapping[str, Episode],
) -> list[Correction]:
    """Return the corrections that confirm a day as logged, short of what is still in progress."""
    until = defaultdict(list)
    for key in activities:
        until[min(span.end, in_progress[key].start if key in in_progress else span.end)].append(key)
    episodes = log.between(*span)
    return [
        confirmed_period(correction_id, Span(span.start, end), keys, episodes)
        for end, keys in until.items()
        if end > span.start
    ]


def repeated(log: Log, made: Sequence[Correction]) -> str | None:
    """Return the id of the latest correction if these only say the same again."""
    latest = [
        part for part in log.corrections[-len(made) - 1 :] if part.id == log.corrections[-1].id
    ]
    same = len(latest) == len(made) and all(
        again == replace(first, id=again.id, span=again.span)
        and first.span.start <= again.span.start
        and again.span.end <= first.span.end + DOUBLE_CLICK
        for first, again in zip(latest, made, strict=True)
    )
    return latest[0].id if same else None


def undone(log: Log, correction_id: str) -> tuple[Correction, ...]:
    """Return the corrections without one. A day that was confirmed since is amended to match."""
    trial, taken = log.copy(set()), list[Correction]()
    kept: list[Correction] = []
    for made in log.corrections:
        if made.id == correction_id:
            taken.append(made)
            continue
        later = made
        for part in (part for part in taken if _changed_what_it_saw(part, made)):
            if made.kind is not CorrectionKind.CONFIRM_DAY:
                raise BuiltOnError
            trial.corrections = tuple(kept)
            later = _amended(later, part, trial)
        kept.append(later)
    return tuple(kept)


def _changed_what_it_saw(earlier: Correction, later: Correction) -> bool:
    return (
        earlier.kind not in (CorrectionKind.CONFIRM_DAY, CorrectionKind.CONFIRM)
        and earlier.span.start < later.span.end
        and later.span.start < earlier.span.end
        and not set(earlier.activities).isdisjoint(later.activities)
    )


def _amended(day: Correction, taken: Correction, log: Log) -> Correction:
    keys = set(taken.activities) & set(day.activities)
    restored = within(log.between(*taken.span, keys), day.span)
    others = (
        e for e in day.episodes if e.activity not in keys or not _meet(_extent([e]), taken.span)
    )
    return replace(day, episodes=(*others, *restored))


def _extent(episodes: Sequence[Episode]) -> Span:
    return Span(min(e.start for e in episodes), max(e.end for e in episodes))


def _meet(one: Span, other: Span) -> bool:
    return one.start <= other.end and other.start <= one.end
