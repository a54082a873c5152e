"""The log: the episodes in past use, found with knowledge of what came after."""

from collections.abc import Iterator
from itertools import compress

import numpy as np

from ..history import Snapshot
from ..model import HOUR, NEVER, Episode, Reason
from ..spans import Spans, meets, preceding, touching
from .answers import relabelled
from .confidence import log_confidence
from .examples import Collector
from .gated import gated
from .kinds import kind_of, profile_of
from .model import Profile, RecognitionModel
from .offline import WholeBouts
from .pseudo_labels import PseudoLabeller
from .reasons import evidence, shares, strongest
from .settings import DEFAULTS, Settings
from .use_table import UseTable

# Bouts are followed from this long before the first episode that is asked for.
RUN_UP = 18 * HOUR

# The episodes that a classifier found, and the reasons for each.
type Decided = tuple[Spans, list[tuple[Reason, ...]]]


def recognise(
    snapshot: Snapshot,
    model: RecognitionModel,
    since: float,
    settings: Settings = DEFAULTS,
    *,
    with_gates: bool = True,
) -> list[Episode]:
    """Return the episodes that end at or after `since`. One that may yet go on ends NEVER."""
    table = UseTable.for_hindsight(snapshot, since)
    profiles = {activity.id: profile_of(model, activity) for activity in snapshot.activities}
    labeller = PseudoLabeller(table, snapshot.activities, settings)
    pseudo = {a: labeller.episodes(a, profiles[a.id].yields_to) for a in snapshot.activities}
    pseudo = relabelled(table, pseudo, {key: p.lesson for key, p in profiles.items()}, settings)
    found = {activity.id: spans for activity, spans in pseudo.items()}
    decided: dict[str, Decided] = {}
    if classifiers := {key: p.offline for key, p in profiles.items() if p.offline}:
        starts = np.concatenate([spans[spans[:, 1] >= since, 0] for spans in found.values()])
        first = (starts - HOUR).min(initial=since - RUN_UP)
        uses = {key: spans[spans[:, 1] >= first] for key, spans in table.uses.items()}
        collector = Collector(table, profiles.values(), (), classifiers).replay(uses, table.now)
        for key, classifier in classifiers.items():
            bouts = WholeBouts(table, profiles[key], collector.offline.pop(key), pseudo)
            found[key], terms = bouts.episodes(classifier)
            decided[key] = found[key], list(map(strongest, terms))
    lately = {key: spans[spans[:, 1] >= since - RUN_UP] for key, spans in found.items()}
    found = gated(snapshot, table, profiles, lately) if with_gates else lately
    episodes = [
        e
        for key, spans in found.items()
        for e in _episodes(table, profiles[key], spans[spans[:, 1] >= since], decided.get(key))
    ]
    return sorted(episodes, key=lambda episode: (episode.start, episode.activity))


def _episodes(
    table: UseTable, profile: Profile, spans: Spans, decided: Decided | None
) -> Iterator[Episode]:
    """Explain the spans: parts of those that a classifier `decided` on, or else pseudo-labels."""
    used = _used(table, profile, spans)
    if profile.offline and decided:
        wholes, of_wholes = decided
        reasons = [
            of_wholes[index - 1] for index in wholes[:, 0].searchsorted(spans[:, 0], "right")
        ]
        objects = [evidence(profile, profile.offline, keys) for keys in used]
    else:
        terms = kind_of(profile.definition).terms(table, profile.rules, spans)
        reasons = [
            strongest({("answers", None): 1.0} if profile.lesson else each) for each in terms
        ]
        objects = [
            shares({key: each.get(("used", key), 1.0) for key in keys})
            for keys, each in zip(used, terms, strict=True)
        ]
    for (start, end), weighed, why in zip(spans.tolist(), objects, reasons, strict=True):
        yield Episode(
            profile.definition.id,
            start,
            end if end < table.now else NEVER,
            weighed,
            confidence=log_confidence(profile, len(weighed), end - start),
            reasons=why,
        )


def _used(table: UseTable, profile: Profile, spans: Spans) -> list[list[str]]:
    """Return the objects that were used in each span."""
    objects = list(profile.rules.limits)
    # A silence whose start was put off holds no use, so look back to the one that began it.
    held = table.held(dict.fromkeys(objects, NEVER))
    starts = np.where(touching(held, spans), spans[:, 0], preceding(held[:, 1], spans[:, 0]))
    used = np.transpose([meets(table.of([key]), starts, spans[:, 1]) for key in objects])
    return [list(compress(objects, flags)) for flags in used]
