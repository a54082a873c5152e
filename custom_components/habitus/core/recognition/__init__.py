"""From objects in use to episodes of activities. docs/recognition.md has the stages."""

from .bouts import Step
from .model import RecognitionModel
from .offline.hindsight import Hindsight, recognise
from .online.recogniser import Recogniser
from .segmentation.kinds import kind_of
from .state import RecogniserState
from .training import train_recognition
from .uses.table import UseTable

__all__ = [
    "Hindsight",
    "Recogniser",
    "RecogniserState",
    "RecognitionModel",
    "Step",
    "UseTable",
    "kind_of",
    "recognise",
    "train_recognition",
]
