"""The log: the episodes in past use, found with knowledge of what came after."""

from heapq import heappop, heappush
from itertools import compress

import numpy as np

from ..history import Snapshot
from ..history.pages import day_number
from ..model import HOUR, NEVER, Episode, Span
from ..spans import Spans, first_inside, meets, preceding, spans_of, touching
from .conditions import barred_until, precedence
from .examples import Collector
from .kinds import kind_of, profile_of
from .labels import corrected
from .model import Profile, RecognitionModel
from .offline import WholeBouts
from .pseudo_labels import PseudoLabeller
from .settings import DEFAULTS, Settings
from .use_table import UseTable

# Bouts are followed from this long before the first episode that is asked for.
RUN_UP = 18 * HOUR


def recognise(
    snapshot: Snapshot, model: RecognitionModel, since: float, settings: Settings = DEFAULTS
) -> list[Episode]:
    """Return the episodes that end at or after `since`. One that may yet go on ends NEVER."""
    table = UseTable.for_hindsight(snapshot, since)
    profiles = {activity.id: profile_of(model, activity) for activity in snapshot.activities}
    labeller = PseudoLabeller(table, snapshot.activities, settings)
    pseudo = {a: labeller.episodes(a, profiles[a.id].yields_to) for a in snapshot.activities}
    found = {activity.id: spans for activity, spans in pseudo.items()}
    if classifiers := {key: p.offline for key, p in profiles.items() if p.offline}:
        starts = np.concatenate([spans[spans[:, 1] >= since, 0] for spans in found.values()])
        first = (starts - HOUR).min(initial=since - RUN_UP)
        uses = {key: spans[spans[:, 1] >= first] for key, spans in table.uses.items()}
        collector = Collector(table, profiles.values(), (), classifiers).replay(uses, table.now)
        for key, classifier in classifiers.items():
            bouts = WholeBouts(table, profiles[key], collector.offline[key], pseudo)
            found[key] = bouts.episodes(classifier)
    if any(activity.not_while for activity in snapshot.activities):
        found = _in_turn(table, profiles, found, snapshot)
    episodes = [e for key in found for e in _episodes(table, profiles[key], found[key], since)]
    return sorted(episodes, key=lambda episode: (episode.start, episode.activity))


def _in_turn(
    table: UseTable, profiles: dict[str, Profile], found: dict[str, Spans], snapshot: Snapshot
) -> dict[str, Spans]:
    """Start the episodes in order of time, so that each one's conditions see the earlier ones."""
    ranks, chances, known = precedence(snapshot.activities), dict(found), {}
    # When to ask, in which order at one moment, and whose episode. Rank -1 is the user's word.
    queue: list[tuple[float, int, str, Span]] = []
    # An episode is in progress through a fixed end delay, and at the instant of its last use.
    delays = {activity.id: activity.end_delay or 0 for activity in snapshot.activities}
    for key, profile in profiles.items():
        if kind_of(profile.definition).waits:
            delays[key] += 0.001
            chances[key] = table.held(profile.rules.starting(profile.definition))
        known[key], said = corrected(key, snapshot.history.log.corrections)
        queue += [(start, -1, key, Span(start, end)) for start, end in said.tolist()]
        firsts = first_inside(chances[key], found[key][:, 0])
        for first, start, end in np.column_stack((firsts, found[key])).tolist():
            queue.append((min(first, end), ranks[key], key, Span(start, end)))
    queue.sort()
    latest: dict[str, Span] = {}
    kept: dict[str, list[Span]] = {key: [] for key in found}
    while queue:
        moment, rank, key, span = heappop(queue)
        scene = table.scene._replace(days=[day_number(moment)], episodes=latest)
        if rank < 0:
            latest[key] = span
        elif (free := barred_until(profiles[key].definition, scene, moment)) == moment:
            kept[key].append(span)
            # Where the user has ruled, only their own episodes bar others.
            if not touching(known[key], spans_of([(moment, moment)])).item():
                latest[key] = Span(span.start, span.end + delays[key])
        elif (later := first_inside(chances[key], np.array([free])).item()) < span.end:
            heappush(queue, (later, rank, key, Span(later, span.end)))
    return {key: spans_of(spans) for key, spans in kept.items()}


def _episodes(table: UseTable, profile: Profile, spans: Spans, since: float) -> list[Episode]:
    spans = spans[spans[:, 1] >= since]
    spans[spans[:, 1] >= table.now, 1] = NEVER
    objects = list(profile.rules.limits)
    # A silence whose start was put off holds no use, so look back to the one that began it.
    held = table.held(dict.fromkeys(objects, NEVER))
    starts = np.where(touching(held, spans), spans[:, 0], preceding(held[:, 1], spans[:, 0]))
    used = np.transpose([meets(table.of([key]), starts, spans[:, 1]) for key in objects])
    return [
        Episode(profile.definition.id, start, end, profile.evidence(list(compress(objects, flags))))
        for (start, end), flags in zip(spans.tolist(), used, strict=True)
    ]
