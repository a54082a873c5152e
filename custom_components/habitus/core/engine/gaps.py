"""Carry the home across holes in time: a downtime, a clock that leaps, a period that is erased."""

from collections.abc import Mapping
from dataclasses import replace

from ..changes import SaveDue
from ..clock import undoes
from ..history import Mode
from ..history.pages import day_number, whole_milliseconds
from ..learning.revision import BACKFILLED, LONGEST_BRIDGED
from ..learning.training import Model
from ..model import ALL_TIME, MINUTE, NEVER, Span, Usage
from ..prediction import Predictor, PredictorState
from ..routine import Routine, RoutineProgress
from .live import LiveState

# A shorter gap is a restart, through which everything is taken to have stayed as it was.
RESTART = 10 * MINUTE


def skip(live: LiveState, until: float, usages: Mapping[str, Usage]) -> None:
    """Pass over a time in which nothing was heard, at whose end the objects were as in `usages`."""
    state, history, dropouts = live.state, live.history, live.dropouts
    gap = Span(state.now, until)
    if gap.end - gap.start <= RESTART:
        live.advance(until)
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
            live.lose(key, dropouts.awaited.pop(key).start, dead=usage is Usage.UNKNOWN)
    live.assess_outages()
    live.advance(min(gap.end, gap.start + LONGEST_BRIDGED))
    if not bridged:
        _split_episodes(live, gap)
        for key in list(history.live.open):
            history.live.set(key, gap.start, on=False)
            history.live.set(key, gap.end, on=True)
        state.now, state.last_gap = gap.end, gap
        _resume(live, gap.end)
        for episode in live.recogniser.in_progress.values():
            live.routine.follow(gap.end, episode)
        live.refresh()
        live.relearn()
    for key in [key for key in dropouts.awaited if usages.get(key) is Usage.IN_USE]:
        live.observe(key, Usage.IN_USE, None)
    for key in sorted(live.watch.presence.sensors.indoors):
        if usages.get(key) is Usage.IN_USE:
            live.watch.presence.seen.find_in_use(state.now, key)
    live.set_mode(Mode.BLIND, on=False)
    live.publish()


def set_back(live: LiveState, now: float) -> None:
    """Carry on at an earlier time. If that undoes a leap, move what was recorded since the leap."""
    state, history = live.state, live.history
    reached, gap = state.now, state.last_gap
    _split_episodes(live, Span(reached, now))
    if gap and undoes(gap, reached, now):

        def corrected(moment: float) -> float:
            if moment <= min(gap.start, now):
                return moment
            return min(max(whole_milliseconds(moment + now - reached), gap.start), now)

        live.watch.monitor.withdraw(now, gap)
        history.retime(min(gap.start, now), corrected)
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
    live.watch.retime(corrected, Span(now, now))
    state.routine = RoutineProgress()
    home = state.activities, live.routine_zone
    live.routine = Routine(state.routine, *home, live.model.routine)
    _predict_afresh(live, PredictorState())
    _resume(live, now)
    for episode in live.recogniser.in_progress.values():
        live.routine.follow(now, episode)
    live.refresh()
    live.publish(live.activities)
    live.relearn(abandon=True)
    live.changes.append(SaveDue(now))


def forget(live: LiveState, asked: Span) -> None:
    """Erase a period from the history and from every part's memory. What is under way goes on."""
    state, history, now = live.state, live.history, live.state.now
    span = Span(*(whole_milliseconds(min(max(edge, 0), now)) for edge in asked))
    if span.start == span.end:
        return
    _split_episodes(live, span)
    history.forget(span)
    # The mark keeps back-fill from bringing it back.
    history.modes.add(Mode.FORGOTTEN.value, max(span.start, span.end - BACKFILLED), span.end)
    state.since = span.erased(state.since)
    state.revisions.requests = [
        replace(request, span=Span(*map(span.erased, request.span)))
        for request in state.revisions.requests
    ]
    live.routine.forget(span)
    live.watch.retime(span.erased, span)
    state.agenda.forget(ALL_TIME if asked == ALL_TIME else span)
    predictor = PredictorState(outcomes=state.predictor.outcomes, hit_rate=state.predictor.hit_rate)
    if asked == ALL_TIME:
        # A wrong clock may have left days that lie in the future.
        history.drop_days(day for day in history.days if day > day_number(now))
        history.log.forget_corrections(ALL_TIME)
        state.presence.phones.nights, state.last_gap, state.upkeep.told = None, None, {}
        live.model, predictor = Model(), PredictorState()
    # The model serves until the next one is ready, so that no status or prediction flickers.
    state.model_outdated = True
    _predict_afresh(live, predictor)
    _resume(live, span.end)
    live.refresh(history.log.between(now - LONGEST_BRIDGED, now))
    live.relearn(abandon=True)


def _split_episodes(live: LiveState, hole: Span) -> None:
    """Log what is in progress up to a hole in time, and let it go on after the hole."""
    for key, episode in live.recogniser.in_progress.items():
        end, _ = live.recogniser.resting(key) or (NEVER, NEVER)
        if episode.start < hole.start:
            live.log(replace(episode, end=max(episode.start, min(end, hole.start))))
    live.state.cut_at = hole.end


def _resume(live: LiveState, resumes: float) -> None:
    now = live.state.now
    live.dropouts.cut(now, resumes)
    live.follow(live.recogniser.cut(now, resumes))


def _predict_afresh(live: LiveState, fresh: PredictorState) -> None:
    state = live.state
    fresh.prediction, state.predictor = state.predictor.prediction, fresh
    live.predictor = Predictor(fresh, state.activities, live.zone, live.model.prediction)
    for episode in live.recogniser.in_progress.values():
        fresh.context.start(state.now, episode.activity)
