"""Take new definitions, and the pasts that they call for, without losing what has happened."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from ..activity import Activity
from ..changes import Ended, SaveDue, Started, UsageChanged
from ..history.backfill import RecordedPast, Wanted
from ..learning.revision import BACKFILLED, Request
from ..model import DAY, NEVER, EndReason, ObjectDefinition, Sign, Span, Usage
from .live import LiveState

# A use that is found to have begun no later than this after its record was read rightly.
SAME_START = 1.0


def redefine(
    live: LiveState,
    activities: tuple[Activity, ...],
    objects: Mapping[str, ObjectDefinition],
    usages: Mapping[str, Usage],
    without_past: Collection[str],
) -> None:
    """Take the activities and objects. `usages` is read for objects that are new or changed."""
    state, history, now = live.state, live.history, live.state.now
    old_activities, old_objects = live.activities, state.objects
    others = {key: defined for key, defined in objects.items() if key not in without_past}
    nothing_to_learn = without_past and (activities, others) == (state.activities, old_objects)
    state.activities, state.objects = activities, dict(objects)
    live.index_definitions()
    changed = [key for key in objects if _reads_differently(old_objects.get(key), objects[key])]
    _want_pasts(live, [key for key in changed if key in others], old_objects)
    if state.since < now:
        edited = [
            a.id for a in activities if _is_recognised_differently(old_activities.get(a.id), a)
        ]
        state.revisions.requests += (Request(key, Span(now - BACKFILLED, now)) for key in edited)
        edited += (a.id for a in activities if not set(a.inputs).isdisjoint(changed))
        state.redefined |= {key: now for key in edited if key in old_activities}
        state.redefined = {k: t for k, t in state.redefined.items() if k in live.activities}
    state.revisions.edited_at = now
    with _editing(live, {key: usages[key] for key in changed if key in usages}):
        live.refresh()
        for key in sorted(old_objects.keys() - objects.keys()):
            _stop_using(live, key, Usage.IDLE)
        for key in (key for key, defined in objects.items() if defined.deleted):
            _stop_using(live, key, Usage.UNKNOWN)
        for key in (key for key in changed if key in usages):
            if key in live.dropouts.stuck:
                # It may have been only the old rule that saw no end.
                _stop_using(live, key, Usage.IDLE)
            if usages[key] is Usage.IN_USE:
                live.observe(key, Usage.IN_USE, None, already=True)
            else:
                _stop_using(live, key, usages[key])
    live.dropouts.keep_only(objects)
    for key in history.automated.open.keys() - objects.keys():
        history.automated.set(key, now, on=False)
    if old_activities.keys() - live.activities.keys():
        history.forget_activities_but(live.activities)
        state.agenda.forget_activities_but(live.activities)
    live.assess_outages()
    live.changes.append(SaveDue(now))
    if (state.since < now or state.wanted) and not nothing_to_learn:
        live.relearn(abandon=True)


def backfill(live: LiveState, past: RecordedPast) -> None:
    """Take an object's recorded past, unless its definition has changed again since."""
    state, history, key = live.state, live.history, past.wanted.object
    if past.wanted not in state.wanted:
        return
    state.wanted.remove(past.wanted)
    believed_since = history.uses.open.get(key, NEVER)
    past.add_to(history)
    if state.objects[key].person:
        # Before their record begins, nobody can say that they were out.
        history.outages.add(key, past.wanted.span.start, max(past.since, past.wanted.span.start))
    else:
        state.since = min(state.since, past.since)
    if past.last_use and key in live.watch.presence.sensors.bodily:
        live.watch.monitor.recall(state.now, Sign(past.last_use.start, key))
        live.publish()
    if past.vanishes:
        live.dropouts.note_vanishing(key)
        live.assess_outages()
    users = [activity.id for activity in state.activities if key in activity.inputs]
    if past.replaces:
        last, until = past.last_use, past.told.end
        found_since = last.start if last and last.end == until else until
        if max(believed_since, past.told.start) + SAME_START < found_since:
            _begin_again(live, key, believed_since)
        replaced = Span(past.told.start, state.now)
        state.revisions.requests += (Request(a, replaced, False, past.replaces) for a in users)
    if past.since < past.wanted.span.end:
        state.revisions.requests += (Request(user, past.wanted.span) for user in users)
        state.training_due = True


def end_deleted(live: LiveState, activities: Collection[str]) -> None:
    """End the episodes of activities that the user has deleted."""
    with _editing(live, deleted=activities):
        for key in sorted(activities):
            live.follow(live.recogniser.end(live.state.now, key))
    live.publish()


def erase_deleted(live: LiveState, activities: Collection[str]) -> Iterator[None]:
    """Erase their past in steps, which leaves little for `redefine` to do at one go."""
    history, kept = live.history, live.activities.keys() - set(activities)
    for day in sorted(history.days):
        history.live.forget(Span(day * DAY, (day + 1) * DAY), activities)
        history.log.narrow_day(day, kept)
        yield


def withdraw(live: LiveState, object_id: str) -> None:
    """End a use as an edit of its object's rule would, but leave the past as it is."""
    with _editing(live):
        _stop_using(live, object_id, Usage.IDLE)
    live.publish()
    live.changes.append(SaveDue(live.state.now))


@contextmanager
def _editing(
    live: LiveState, incoming: Mapping[str, Usage] | None = None, deleted: Collection[str] = ()
) -> Iterator[None]:
    """Announce only the net effect of an edit: what stops and starts again has gone on.

    Conditions take the `incoming` usages of new objects as known throughout.
    """
    first, before = len(live.changes), set(live.recogniser.in_progress)
    live.incoming = incoming or {}
    try:
        yield
    finally:
        live.incoming = {}
    gone_on, made = before & live.recogniser.in_progress.keys(), live.changes[first:]
    del live.changes[first:]
    for change in made:
        if isinstance(change, Started | Ended) and change.episode.activity in gone_on:
            continue
        if isinstance(change, Ended):
            kept = (key := change.episode.activity) in live.activities and key not in deleted
            reason = EndReason.EDITED if kept else EndReason.DELETED
            live.changes.append(change._replace(reason=reason))
        elif isinstance(change, UsageChanged):
            live.changes.append(change._replace(fresh_use=False))
        else:
            live.changes.append(change)


def _is_recognised_differently(old: Activity | None, new: Activity) -> bool:
    return old is None or (old != new and old.as_recognised != new.as_recognised)


def _reads_differently(old: ObjectDefinition | None, new: ObjectDefinition) -> bool:
    return old is None or (bool(old.source) and (old.source, old.rule) != (new.source, new.rule))


def _want_pasts(live: LiveState, keys: list[str], old: Mapping[str, ObjectDefinition]) -> None:
    state = live.state
    span = Span(state.now - BACKFILLED, state.now)
    pending = {wanted.object: wanted.replaces for wanted in state.wanted}
    state.wanted = [w for w in state.wanted if w.object in state.objects and w.object not in keys]
    for key in keys:
        new = state.objects[key]
        # The same entity may have been another object before, under its default rule or its own.
        earlier = (
            other
            for other, defined in old.items()
            if (other == key or other not in state.objects)
            and defined.source == new.source
            and defined.rule != new.rule
        )
        state.wanted.append(Wanted(key, span, pending.get(key) or next(earlier, None)))


def _stop_using(live: LiveState, object_id: str, usage: Usage) -> None:
    """End a use that was only the old definition's, and the episodes that had nothing else."""
    dropouts, recogniser, now = live.dropouts, live.recogniser, live.state.now
    was_in_use = object_id in live.history.uses.open or object_id in dropouts.awaited
    if was_in_use or object_id in dropouts.stuck:
        dropouts.record(now, object_id, Usage.IDLE)
        live.changes.append(UsageChanged(now, object_id, fresh_use=False))
        live.lose(object_id, now, dead=False)
        for key in list(recogniser.in_progress):
            if object_id in live.activities[key].all_objects and recogniser.resting(key):
                live.follow(recogniser.end(now, key))
    live.observe(object_id, usage, None)


def _begin_again(live: LiveState, object_id: str, believed_since: float) -> None:
    """Take back a use that has been under way only by the wrong rule, and start it from now."""
    with _editing(live):
        live.lose(object_id, believed_since, dead=False)
        live.follow(live.recogniser.find_in_use(live.state.now, object_id))
    live.publish()
