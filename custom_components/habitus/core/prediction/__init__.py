"""From episodes to the next activity."""

from .learning import PredictionModel, train_prediction
from .predictor import Predictor, PredictorState

__all__ = ["PredictionModel", "Predictor", "PredictorState", "train_prediction"]
