"""What can be varied in learning and hindsight. One set of defaults serves every home."""

from dataclasses import dataclass

from ..model import MINUTE


@dataclass(frozen=True, slots=True)
class Settings:
    """The argument of `train_recognition` and `recognise`. Each switch removes one mechanism."""

    # Pseudo-labels: the longest pause in an episode, and the seconds that it outlasts its use.
    pause: float = 5 * MINUTE
    run_on: float = MINUTE
    # The share of the day's greatest bout that another in the same hours needs to be a meal.
    main_bout_share: float = 0.65
    # The sample weight of a week of pseudo-labels, where a correction has 1.
    pseudo_label_weight: float = 0.5
    # The cost of a false bout in the search. It is under 1 because a classifier stops most.
    false_bout_cost: float = 0.2

    # What pseudo-labelling does.
    limit_left_on: bool = True
    follow_places: bool = True
    bridge_silences: bool = True
    tolerate_pets: bool = True
    drop_minor_bouts: bool = True
    explain_away: bool = True
    extend_to_closing_object: bool = True
    # What is fitted to the labels.
    search_rules: bool = True
    search_limits: bool = True
    search_interruptions: bool = True
    add_objects: bool = True
    online_classifier: bool = True
    offline_classifier: bool = True
    rbf_network: bool = True
    fit_edges: bool = True
    live_trees: bool = True
    log_trees: bool = True


DEFAULTS = Settings()
