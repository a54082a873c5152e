"""RF-ARP stage 1 over a whole recording at once, for trying many timings quickly."""

import numpy as np

from ..model import DAY, Activity
from ..spans import Floats, Spans, between, following, meets, runs, spans_of
from .model import FLICKER, Timing
from .recording import Recording
from .tracker import is_return


class Cutter:
    """Cuts the use of an activity's objects into bouts, with any end delay."""

    def __init__(self, recording: Recording, activity: Activity, timing: Timing) -> None:
        self._activity = activity
        self.held = recording.held(timing.limits)
        rests = self.held[:, 1]
        interruptions = following(recording.onsets(recording.interrupters(timing)), rests)
        self._cuts = np.maximum(interruptions, rests + FLICKER)
        self._triggers = recording.onsets(k for k in timing.limits if k not in activity.sustaining)
        # The first moment, from each use on, that lies within the activity's hours.
        self._openings = starts = following(self._triggers, self.held[:, 0])
        if activity.hours:
            starts = np.minimum(starts, recording.now + DAY)
            wait = (activity.hours[0] - recording.wall_clock(starts)) % DAY
            self._openings = np.where(
                recording.within_hours(activity, starts), starts, starts + wait
            )

    def bouts(self, delay: float) -> tuple[Spans, Floats]:
        """Return each bout's span of use, and when it closed."""
        closes = np.minimum(self.held[:, 1] + delay, self._cuts)
        first, last = runs(self.held[:, 0], closes)
        starts, rests = self._openings[first], self.held[last, 1]
        kept = starts <= rests
        return between(starts[kept], rests[kept]), closes[last][kept]


def silences(recording: Recording, activity: Activity, timing: Timing) -> Spans:
    """Return the bouts of an activity that continues until something else is used."""
    edges = recording.of(k for k in timing.limits if k not in activity.sustaining).ravel()
    order = edges.argsort(kind="stable")
    edges, opens = edges[order], order % 2 == 0
    sustained = recording.held({key: timing.limits[key] for key in activity.sustaining})
    onsets = recording.onsets(recording.interrupters(timing))
    onsets = onsets[sustained.ravel().searchsorted(onsets) % 2 == 0]
    ends = np.minimum(following(onsets, edges + 0.001), recording.now)
    opens &= ~meets(sustained, edges, edges)
    allowed = recording.within_hours(activity, edges)
    found: list[list[float]] = []
    for edge, end, is_use, in_hours in zip(
        edges.tolist(), ends.tolist(), opens.tolist(), allowed.tolist(), strict=True
    ):
        if found and found[-1][1] > edge:
            if not (is_use and is_return(activity, edge - found[-1][0], in_hours=in_hours)):
                continue
            found[-1][1] = edge
        if in_hours:
            found.append([edge, end])
    return spans_of(found)
