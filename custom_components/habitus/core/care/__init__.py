"""Looking after someone: signs of life, and slow change."""

from .model import CareModel, train_care
from .monitor import InactivityMonitor, MonitorState
from .upkeep import Upkeep, UpkeepState

__all__ = ["CareModel", "InactivityMonitor", "MonitorState", "Upkeep", "UpkeepState", "train_care"]
