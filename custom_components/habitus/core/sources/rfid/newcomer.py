"""How surely an object that has only just been heard is lying still."""

from dataclasses import dataclass

from .phase import Evidence

# Rest is counted in seconds, not in reads: a quickly read tag moves little from read to read.
# A stay lasts until a step of these radians, and its first seconds may be a pause in a movement.
_STIR, _PAUSE = 0.15, 0.65
# The seconds of rest beyond that which settle it.
_REST = 1.35
# Between these ages it also settles by its share of calm reads, as a slowly read tag must.
_YOUNG_AGE, SETTLED_AGE = 2.0, 5.0
# Reads that are further apart than at this rate differ for many reasons.
_BRISK_RATE = 12.0


@dataclass(slots=True)
class Newcomer:
    """What has been seen of an object since its tags had been heard for `appeared` seconds."""

    appeared: float = 0.0
    _rest: float = 0.0
    _stay: float = 0.0
    _calm_reads: int = 0
    _restless_reads: float = 0.0

    def settledness(self, evidence: Evidence, rate: float, time_heard: float) -> float:
        """Take the evidence of a read. Return from 0, for no rest yet, to 1."""
        self._calm_reads += evidence.calm_reads
        self._restless_reads += min(1.0, rate / _BRISK_RATE)
        self._stay += evidence.calm_reads / rate
        rest = self._rest + max(0.0, self._stay - _PAUSE)
        if evidence.travel > _STIR:
            self._rest, self._stay = rest, 0.0
        else:
            self._stay += 1 / rate
        age = max(0.0, time_heard - self.appeared - _YOUNG_AGE) / (SETTLED_AGE - _YOUNG_AGE)
        calm_share = (self._calm_reads + 1) / (self._calm_reads + 1 + self._restless_reads)
        return min(1.0, (rest / _REST) ** 2 + min(1.0, age) * calm_share)
