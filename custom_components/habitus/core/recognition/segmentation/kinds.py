"""The kind of each activity."""

from ...activity import Activity
from ..model import Profile, RecognitionModel
from .kind import Kind
from .ordinary import Ordinary
from .until_next import UntilNext


def kind_of(activity: Activity) -> Kind:
    """Return the activity's kind."""
    return UntilNext(activity) if activity.until_next else Ordinary(activity)


def profile_of(model: RecognitionModel, activity: Activity) -> Profile:
    """Return the activity's profile. What was learned of another definition does not apply."""
    learned = model.profiles.get(activity.id)
    return learned if learned and learned.definition == activity else kind_of(activity).assumed()
