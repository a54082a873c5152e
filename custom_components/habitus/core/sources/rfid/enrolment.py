"""Find the unassigned tag that the user is handling."""

from .detector import Detector
from .objects import Candidate, ObjectKind

# A tag must have been read this often before its silence is taken for a cover.
_FAMILIAR_READS = 10


class AlreadyEnrolledError(Exception):
    """The only tag that was handled belongs to an object."""

    def __init__(self, object_id: str) -> None:
        super().__init__(object_id)
        self.object_id = object_id


class ReaderLostError(Exception):
    """A reader stopped reading during a search or a check."""

    def __init__(self, reader_id: str) -> None:
        super().__init__(reader_id)
        self.reader_id = reader_id


class Search:
    """The tags that have moved or been covered since it began."""

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        strangers = detector.strangers
        self._moves = {epc: watch.motion.moves for epc, watch in strangers.items()}
        self._already_silent = {epc for epc, watch in strangers.items() if watch.covered}
        objects = detector.objects
        self._object_moves = {watch: watch.motion.moves for watch in objects.values()}
        self._already_covered = {watch for watch in objects.values() if watch.covered}

    def handled_object(self) -> str | None:
        """Return the enrolled object that has moved most, or else one that is newly covered."""
        ranked = []
        for object_id, watch in self._detector.objects.items():
            if not watch.covered:
                self._already_covered.discard(watch)
            if watch not in self._object_moves:
                continue
            moves = watch.motion.moves - self._object_moves[watch]
            # A handheld object that is silent without having moved is only in a shadow.
            can_be_covered = watch.definition.kind is not ObjectKind.HANDHELD
            if moves or (can_be_covered and watch.covered and watch not in self._already_covered):
                ranked.append((moves, object_id))
        return max(ranked)[1] if ranked else None

    def candidates(self) -> list[Candidate]:
        """Return new tags that moved, liveliest first, then covered ones, best heard first."""
        ranked = []
        for epc, watch in self._detector.strangers.items():
            (tag,) = watch.tags
            if not watch.covered:
                self._already_silent.discard(epc)
            if (moves := watch.motion.moves - self._moves.get(epc, 0)) > 0:
                ranked.append((-moves, tag.usual_gap, Candidate(epc, ObjectKind.HANDHELD)))
            elif (
                watch.covered
                and not watch.motion.in_hand
                and epc not in self._already_silent
                and tag.reads >= _FAMILIAR_READS
            ):
                ranked.append((0, tag.usual_gap, Candidate(epc, ObjectKind.COVERED)))
        return [candidate for _, _, candidate in sorted(ranked)]
