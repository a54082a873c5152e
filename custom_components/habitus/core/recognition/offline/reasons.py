"""Why a bout is in the log. A reason states a fact of the home, so it is given only where true."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

from ...localtime import wall_times
from ...model import DAY, NEVER, Reason
from ...spans import Flags, Floats, Indices, Spans, lengths, meets, preceding, shared, touching
from ..bouts import Bouts
from ..model import Cause, Evidence, Profile, shares, strongest
from ..segmentation.ordinary import SIZE_OF_A_USE
from ..uses.table import UseTable
from .classifier import weight_of
from .features import at_same_time, share_within

# Nothing is called usual or unusual among fewer episodes.
ENOUGH_EPISODES = 7
# A time of day is usual if this share of the episodes start near it, and unusual if none does.
USUAL_SHARE = 0.25
# The log odds that the objects are credited with at least.
LEAST_CREDIT = 0.5


def explained(
    table: UseTable,
    profiles: Mapping[str, Profile],
    found: Mapping[str, Bouts],
    activity: str,
    rows: Indices,
) -> Iterator[tuple[Evidence, tuple[Reason, ...]]]:
    """Yield the evidence and the reasons of some of an activity's bouts."""
    profile, bouts = profiles[activity], found[activity]
    odds = defaultdict[str, Floats](lambda: np.zeros(len(bouts.spans)))
    odds |= {name: weight_of(name, profile.offline) * x for name, x in bouts.features.items()}
    count, seconds = bouts.accepted.sum(), lengths(bouts.spans)
    is_known, usual = count >= ENOUGH_EPISODES, np.median(seconds[bouts.accepted])
    alike = at_same_time(wall_times(bouts.spans[:, 0], table.zone) % DAY, bouts.accepted)
    time, size = odds["usual"] + odds["sin"] + odds["cos"], odds["size"] + odds["middling"]
    # Each cause counts where its fact holds, by what the classifier made of it on that side.
    facts: dict[Cause, tuple[Flags, Floats]] = {
        ("usual_time", None): (is_known & (alike >= USUAL_SHARE * count), time.clip(min=0)),
        ("odd_time", None): (is_known & (alike == 0), time.clip(max=0)),
        ("long", None): (is_known & (seconds > 1.5 * usual), size.clip(min=0)),
        ("short", None): (is_known & (seconds < usual / 2), size.clip(max=0)),
    }
    for key, other in profiles.items():
        if key != activity and {*profile.definition.objects} & {*other.definition.objects}:
            is_amid = share_within([found[key].episodes], bouts.spans) > 0.5
            facts["amid", key] = is_amid, odds["rival"].clip(max=0)
    counted = {cause: (holds * amounts)[rows] for cause, (holds, amounts) in facts.items()}
    # Whatever else counted is credited to the objects.
    rest = np.maximum(np.sum([*odds.values()], axis=0)[rows] - sum(counted.values()), LEAST_CREDIT)
    for index, evidence in enumerate(_evidence(table, profile, bouts.spans[rows])):
        causes = {cause: float(amounts[index]) for cause, amounts in counted.items()}
        yield evidence, strongest(causes | profile.credited(evidence, float(rest[index])))


def _evidence(table: UseTable, profile: Profile, spans: Spans) -> list[Evidence]:
    """Return the objects that were used in each span, each with its share of all their use."""
    limits, sizes = profile.rules.limits, {}
    # A silence whose start was put off holds no use, so look back to the one that began it.
    held = table.held(dict.fromkeys(limits, NEVER))
    starts = np.where(touching(held, spans), spans[:, 0], preceding(held[:, 1], spans[:, 0]))
    for (key, limit), counts in zip(limits.items(), table.counts(spans, [*limits]).T, strict=True):
        size = shared(table.held({key: limit}), spans) + SIZE_OF_A_USE * (counts + 2)
        sizes[key] = (size * meets(table.of([key]), starts, spans[:, 1])).tolist()
    return [shares({key: size[row] for key, size in sizes.items()}) for row in range(len(spans))]
