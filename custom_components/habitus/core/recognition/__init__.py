"""From objects in use to episodes of activities."""

from .hindsight import recognise
from .kinds import kind_of
from .learning import train_recognition
from .live import Recogniser
from .model import RecognitionModel, learned_objects
from .settings import Settings
from .state import RecogniserState

__all__ = [
    "Recogniser",
    "RecogniserState",
    "RecognitionModel",
    "Settings",
    "kind_of",
    "learned_objects",
    "recognise",
    "train_recognition",
]
