"""Looking after someone: signs of life, and slow change."""

from .model import CareModel, train_care
from .vigil import Vigil, VigilState

__all__ = ["CareModel", "Vigil", "VigilState", "train_care"]
