"""Follow an appliance's power, reading by reading."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, Self, override

from ... import plain
from ...history.dropouts import TIMEOUT
from ...model import DAY, HOUR, MINUTE, NEVER, Nature, Span, Usage
from ..meter import REMEMBERED, Found, Meter
from .calibration import Calibration, calibrate
from .cycles import BLIP, BREATH, HEATING, PROGRAMME, PROGRAMME_PAUSE
from .levels import HIGHEST_STANDBY, STANDBY_DAYS, Levels
from .trace import Trace

# Until this many uses are known, it calibrates after each, and waits out any short pause.
FEW_USES = 3
CALIBRATED_WITHIN = 15 * MINUTE
# The limits stay as they are during a use, unless it lasts so long that they may be wrong.
DOUBTED_AFTER = 4 * HOUR
# The shortest waits: of a use, and of a programme or of weak bursts that may add up to a start.
# The right one is worked out only for a pause that outlasts them.
BLINK = 2.0
DRUM_PAUSE = BREATH / 2


@dataclass(slots=True)
class Run:
    """A use, or some weak power that may yet become one."""

    since: float
    burst_since: float
    peak: float
    is_use: bool = False
    pause_before: float = 0.0
    # While the power is down: since when, and until when the run is kept.
    fell_at: float = NEVER
    kept_until: float = NEVER
    # The least wait, which is raised if it follows hard on the last use.
    least_wait: float = BLINK
    # The peak of all its bursts so far.
    highest: float = 0.0

    def retimed(self, first: float, last: float) -> Run:
        """Return it with no time outside these."""

        def clamped(moment: float) -> float:
            return moment if moment == NEVER else min(max(moment, first), last)

        fell_at = clamped(self.fell_at)
        kept_until = NEVER if fell_at == NEVER else fell_at + self.kept_until - self.fell_at
        since, burst_since = clamped(self.since), clamped(self.burst_since)
        return replace(
            self, since=since, burst_since=burst_since, fell_at=fell_at, kept_until=kept_until
        )


@dataclass(slots=True)
class Memory:
    """What is saved. The calibration is worked out again from the trace."""

    heard: float = 0.0
    watts: float = math.nan
    trace: Trace = field(default_factory=Trace)
    run: Run | None = None
    # A level that new limits would count as a use, though nothing has happened.
    ignored: float = 0.0


class ApplianceMeter(Meter):
    """In use from a rise above the limit until a pause that is no part of the cycle."""

    def __init__(
        self,
        typed_limit: float | None = None,
        memory: Memory | None = None,
        fixed: Calibration | None = None,
    ) -> None:
        memory = memory or Memory()
        super().__init__(memory.heard)
        self._learns = fixed is None
        self._typed_limit, self._trace, self._run = typed_limit, memory.trace, memory.run
        self._watts, self._ignored, self._ended_at = memory.watts, memory.ignored, -NEVER
        # Since when the power has been up with no burst begun, as it may be only a blip.
        self._stirred_at = NEVER
        self._calibrate_at = self.heard + CALIBRATED_WITHIN if self._trace.times else NEVER
        self._known = fixed or calibrate(self._trace.steps(self.heard), typed_limit)
        self._ignore_present_level()
        self._settle(self.heard)

    @property
    @override
    def nature(self) -> Nature:
        return Nature.MACHINE if self._known.runs_by_itself else Nature.ORDINARY

    @override
    def found(self) -> Found:
        known = self._known
        by_itself = known.runs_by_itself and known.uses > 0
        standby, limit, _ = known.levels
        return Found(known.uses, known.days, standby, limit, None, known.pauses.longest, by_itself)

    @override
    def agree(self, moment: float, in_use_since: float | None) -> None:
        if in_use_since is None:
            if self._run and self._run.is_use:
                self._run, self._watts = None, self._known.levels.standby
                self._stirred_at = NEVER
        elif not (self._run and self._run.is_use):
            self._run = Run(in_use_since, in_use_since, self._known.weak, is_use=True)
            self._stirred_at = NEVER
        self._settle(moment)

    @override
    def begin(self, moment: float, value: float) -> None:
        self._run, self._watts, self._ignored, self._stirred_at = None, math.nan, 0.0, NEVER
        super().begin(moment, value)
        if self._run or self._stirred_at != NEVER:
            # It was running already, so its start is not to be announced later.
            self.agree(moment, moment)

    @override
    def take_stock(self, moment: float) -> None:
        super().take_stock(moment)
        self._calibrate(self.heard)
        self._settle(self.heard)

    @override
    def learn_from(self, earlier: Self) -> None:
        self._trace.prepend(earlier._trace)
        self.take_stock(earlier.heard)

    @override
    def for_the_past(self) -> Self:
        return type(self)(self._typed_limit, fixed=self._known)

    @override
    def forget(self, span: Span) -> None:
        self._trace.forget(span)
        self._ended_at = -NEVER
        if span.start <= self._stirred_at < span.end:
            self._stirred_at = span.end
        if (run := self._run) and run.since < span.end and span.start <= self.heard:
            self._run = run.retimed(span.end, NEVER)
        self.heard = span.erased(self.heard)
        levels = self._known.levels
        self._known = calibrate(self._trace.steps(self.heard), self._typed_limit)
        if self._run:
            # With nothing else to go by, the use under way would be taken for the standby.
            self._known = replace(self._known, levels=levels)
        self._ignore_present_level()
        self._settle(self.heard)

    @override
    def save(self) -> dict[str, Any]:
        trace = self._trace
        memory = Memory(self.heard, self._watts, Trace(), self._run, self._ignored)
        saved: dict[str, Any] = plain.dump(memory)
        # Thousands of numbers are copied faster than they are dumped.
        watts = ["nan" if math.isnan(watts) else watts for watts in trace.watts]
        return saved | {"trace": {"times": trace.times.copy(), "watts": watts}}

    @override
    def _take(self, moment: float, value: float) -> None:
        before, self._watts, stop = self._watts, value, self._known.levels.stop
        if self._learns and self._trace.add(
            moment, value, crosses=(value > stop) != (before > stop)
        ):
            self._calibrate_at = min(self._calibrate_at, moment + CALIBRATED_WITHIN)
            if not (self._run or self._known.days or self._known.levels != Levels()):
                # The very first reading is the standby, unless it is too high for one.
                self._known = calibrate(self._trace.steps(moment), self._typed_limit)
        run = self._run
        is_down = run is None or run.fell_at != NEVER
        if is_down and value > max(self._known.levels.start, 0 if run else self._ignored):
            self._stirred_at = min(self._stirred_at, moment)
            if value > HIGHEST_STANDBY or not self._known.programme:
                self._begin_burst()
        elif not value > stop:
            self._stirred_at = NEVER
        if run:
            self._carry(moment, run)
        elif value <= stop:
            self._ignored = 0.0
        self._settle(moment)

    def _begin_burst(self) -> None:
        since, self._stirred_at = self._stirred_at, NEVER
        if run := self._run:
            run.pause_before, run.burst_since, run.peak = since - run.fell_at, since, self._watts
            run.fell_at = run.kept_until = NEVER
        else:
            self._run = run = Run(since, since, self._watts)
            if since - self._ended_at <= BREATH / 2:
                run.least_wait = BREATH

    def _carry(self, moment: float, run: Run) -> None:
        watts, levels = self._watts, self._known.levels
        if run.fell_at == NEVER:
            if watts > levels.stop:
                run.peak = max(run.peak, watts)
            else:
                blinks = run.is_use and not self._known.programme
                run.fell_at, run.kept_until = moment, moment + (BLINK if blinks else DRUM_PAUSE)
                run.highest = max(run.highest, run.peak)
                if math.isnan(watts) and run.is_use:
                    # It is not known to have stopped, so its cycle goes on if it comes back.
                    run.kept_until = moment + TIMEOUT
        elif self.usage is Usage.UNKNOWN and run.is_use and not math.isnan(watts):
            run.kept_until = run.fell_at + self._wait(run)
            if run.kept_until <= moment:
                self._run = None

    @override
    def _meet_deadline(self, moment: float) -> None:
        if self._stirred_at + BLIP <= moment:
            self._begin_burst()
        if (run := self._run) and self._kept_until(run) <= moment:
            run.kept_until = run.fell_at + self._wait(run) if run.is_use else moment
            if run.kept_until <= moment:
                self._run = None
                if run.is_use:
                    self._ended_at = moment
                    if self._learns and self._known.uses < FEW_USES:
                        self._calibrate_at = moment
        if self._calibration_due() <= moment:
            self._calibrate(moment)
        self._settle(moment)

    def _kept_until(self, run: Run) -> float:
        """Return when a run is given up. A rise that began in time may yet be its next burst."""
        return NEVER if self._stirred_at < run.kept_until else run.kept_until

    def _wait(self, run: Run) -> float:
        known, age, least = self._known, run.fell_at - run.since, run.least_wait
        if known.uses < FEW_USES:
            is_programme = known.programme or (age >= PROGRAMME and run.highest >= HEATING)
            least = PROGRAMME_PAUSE if is_programme else BREATH
        if not known.uses:
            return least
        burst = run.fell_at - run.burst_since
        wait = known.pauses.wait(burst, run.peak, run.pause_before, age, known.usual_length)
        return max(least, wait)

    def _calibration_due(self) -> float:
        if self._run is None:
            return self._calibrate_at
        return max(self._calibrate_at, self._run.since + DOUBTED_AFTER)

    def _calibrate(self, moment: float) -> None:
        if self._trace.times and self._trace.times[0] < moment - REMEMBERED:
            self._trace.forget(Span(-NEVER, moment - REMEMBERED))
        self._known = calibrate(self._trace.steps(moment), self._typed_limit)
        run = self._run
        if run and run.fell_at == NEVER and self._watts <= self._known.levels.stop:
            self._run, self.reconsidered = None, run.is_use
        self._ignore_present_level()
        # The longer a level has held, the less there is to learn from its holding on.
        held = moment - self._trace.times[-1] if self._trace.times else NEVER
        wait = HOUR if self._run and held < STANDBY_DAYS else max(DAY / 4, 3 * held)
        self._calibrate_at = moment + min(wait, STANDBY_DAYS)

    def _ignore_present_level(self) -> None:
        if self._watts <= self._known.levels.stop:
            self._stirred_at = NEVER
        elif self._run is None and self._stirred_at == NEVER and not math.isnan(self._watts):
            self._ignored = 1.5 * self._watts

    def _settle(self, moment: float) -> None:
        """Work out the usage and the next deadline."""
        run, self.deadline = self._run, min(self._calibration_due(), self._stirred_at + BLIP)
        if run:
            works = max(run.peak, run.highest) > self._known.waiting
            if works and not run.is_use and run.fell_at == NEVER:
                believed_at = run.since + self._known.doubted
                if run.peak >= self._known.weak or believed_at <= moment:
                    run.is_use, self.reconsidered = True, False
                else:
                    self.deadline = min(self.deadline, believed_at)
            self.deadline = min(self.deadline, self._kept_until(run))
        if math.isnan(self._watts):
            self.usage = Usage.UNKNOWN
        else:
            self.usage = Usage.IN_USE if run and run.is_use else Usage.IDLE

    @override
    def _set_back(self, moment: float) -> None:
        self._trace.forget(Span(moment, NEVER))
        self._run = self._run and self._run.retimed(-NEVER, moment)
        self._ended_at, self._calibrate_at = -NEVER, moment + CALIBRATED_WITHIN
        self._stirred_at = NEVER
