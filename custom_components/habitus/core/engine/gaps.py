"""Carry the home across holes in time: a downtime, a clock that leaps, a period that is erased."""

from collections.abc import Mapping
from dataclasses import replace

from ..changes import SaveDue
from ..clock import undoes
from ..history import Mode
from ..history.backfill import Wanted
from ..history.pages import day_number, whole_milliseconds
from ..learning.revision import BACKFILLED, LONGEST_BRIDGED, Request
from ..learning.training import Model
from ..model import ALL_TIME, MINUTE, Span, Usage
from ..prediction import Predictor, PredictorState
from ..routine import Routine, RoutineProgress
from .present import Present

# A shorter gap is a restart, through which everything is taken to have stayed as it was.
RESTART = 10 * MINUTE


def skip(present: Present, until: float, usages: Mapping[str, Usage]) -> None:
    """Pass over a time in which nothing was heard, at whose end the objects were as in `usages`."""
    state, history, dropouts = present.state, present.history, present.dropouts
    gap = Span(state.now, until)
    if gap.end - gap.start <= RESTART:
        present.advance(until)
        return
    bridged, blind_from = gap.end - gap.start <= LONGEST_BRIDGED, gap.start
    if gap.start < state.set_back_from <= gap.end:
        # The clock was wrong, and the history has what really happened up to that time.
        blind_from = state.revisions.edited_at = state.set_back_from
        state.set_back_from = 0.0
    history.modes.set(Mode.BLIND.value, gap.start, on=False)
    history.modes.set(Mode.BLIND.value, blind_from, on=True)
    dropouts.suspend(gap)
    for key in list(dropouts.awaited):
        usage = usages.get(key, Usage.UNKNOWN)
        if usage is Usage.IDLE or (usage is Usage.UNKNOWN and not bridged):
            present.lose(key, dropouts.awaited.pop(key).start, dead=usage is Usage.UNKNOWN)
    present.assess_outages()
    present.advance(min(gap.end, gap.start + LONGEST_BRIDGED))
    if not bridged:
        present.split_episodes(gap)
        for key in list(history.live.open):
            history.live.set(key, gap.start, on=False)
            history.live.set(key, gap.end, on=True)
        state.now, state.last_gap = gap.end, gap
        _resume(present, gap.end)
        for episode in present.recogniser.in_progress.values():
            present.routine.follow(gap.end, episode)
        present.refresh()
        present.relearn()
    for key in [key for key in dropouts.awaited if usages.get(key) is Usage.IN_USE]:
        present.observe(key, Usage.IN_USE, None)
    for key in sorted(present.watch.presence.sensors.indoors):
        if usages.get(key) is Usage.IN_USE:
            present.watch.presence.seen.find_in_use(state.now, key)
    present.set_mode(Mode.BLIND, on=False)
    present.publish()


def set_back(present: Present, now: float) -> None:
    """Carry on at an earlier time. If that undoes a leap, move what was recorded since the leap."""
    state, history = present.state, present.history
    reached, gap = state.now, state.last_gap
    present.split_episodes(Span(reached, now))
    if gap and undoes(gap, reached, now):

        def corrected(moment: float) -> float:
            if moment <= min(gap.start, now):
                return moment
            return min(max(whole_milliseconds(moment + now - reached), gap.start), now)

        present.watch.monitor.withdraw(now, gap)
        history.retime(min(gap.start, now), corrected)
        state.forgotten = [Span(*map(corrected, span)) for span in state.forgotten]
        state.revisions.edited_at = corrected(state.revisions.edited_at)
    else:

        def corrected(moment: float) -> float:
            # A silence has lasted as long as it has, whatever the clock says.
            return moment + now - reached

        if gap and gap.start <= now < gap.end:
            history.modes.forget(Span(now, gap.end), {Mode.BLIND})
        for track in history.tracks.values():
            for key in list(track.open):
                track.set(key, reached, on=False)
                track.set(key, now, on=True)
        state.set_back_from, state.revisions.edited_at = max(state.set_back_from, reached), now
    state.now, state.since, state.last_gap = now, min(state.since, now), None
    state.revisions.until = min(state.revisions.until, now)
    present.watch.retime(corrected, Span(now, now))
    state.routine = RoutineProgress()
    home = state.activities, present.routine_zone
    present.routine = Routine(state.routine, *home, present.model.routine)
    _predict_afresh(present, PredictorState())
    _resume(present, now)
    for episode in present.recogniser.in_progress.values():
        present.routine.follow(now, episode)
    present.refresh()
    present.publish(present.activities)
    present.relearn(abandon=True)
    present.changes.append(SaveDue(now))


def forget(present: Present, asked: Span) -> None:
    """Erase a period from the history and from every part's memory. What is under way goes on."""
    state, history, now = present.state, present.history, present.state.now
    span = Span(*(whole_milliseconds(min(max(edge, 0), now)) for edge in asked))
    if span.start == span.end:
        return
    present.split_episodes(span)
    history.forget(span)
    # The mark keeps back-fill from bringing it back.
    marked = Span(max(span.start, span.end - BACKFILLED), span.end)
    history.modes.add(Mode.FORGOTTEN.value, *marked)
    state.forgotten = [kept for kept in (*state.forgotten, marked) if kept.end > now - BACKFILLED]
    state.since = span.erased(state.since)
    state.revisions.requests = [
        replace(request, span=Span(*map(span.erased, request.span)))
        for request in state.revisions.requests
    ]
    present.routine.forget(span)
    present.watch.retime(span.erased, span)
    state.agenda.forget(ALL_TIME if asked == ALL_TIME else span)
    predictor = PredictorState(outcomes=state.predictor.outcomes, hit_rate=state.predictor.hit_rate)
    if asked == ALL_TIME:
        # A wrong clock may have left days that lie in the future.
        history.drop_days(day for day in history.days if day > day_number(now))
        history.log.forget_corrections(ALL_TIME)
        state.presence.phones.nights, state.last_gap, state.upkeep.told = None, None, {}
        present.model, predictor = Model(), PredictorState()
    # The model serves until the next one is ready, so that no status or prediction flickers.
    state.model_outdated = True
    _predict_afresh(present, predictor)
    _resume(present, span.end)
    present.refresh(history.log.between(now - LONGEST_BRIDGED, now))
    present.relearn(abandon=True)


def refill(present: Present, lost: Span) -> None:
    """Ask for a period again whose record has been lost, but not for what was forgotten of it."""
    state = present.state
    for span in state.forgotten:
        present.history.modes.forget(span, {Mode.FORGOTTEN})
        present.history.modes.add(Mode.FORGOTTEN.value, *span)
    span = Span(max(lost.start, state.now - BACKFILLED), min(lost.end, state.now))
    if span.start < span.end:
        state.wanted += (Wanted(key, span) for key in state.objects)
        state.revisions.requests += (Request(key, span) for key in present.activities)
    present.relearn()


def _resume(present: Present, resumes: float) -> None:
    now = present.state.now
    present.dropouts.cut(now, resumes)
    present.follow(present.recogniser.cut(now, resumes))


def _predict_afresh(present: Present, fresh: PredictorState) -> None:
    state = present.state
    fresh.prediction, state.predictor = state.predictor.prediction, fresh
    present.predictor = Predictor(fresh, state.activities, present.zone, present.model.prediction)
    for episode in present.recogniser.in_progress.values():
        fresh.context.start(state.now, episode.activity)
