import logging

import pytest
from hypothesis import HealthCheck, settings

# Home Assistant's loader finds a custom integration only if it is already imported.
import custom_components.habitus  # noqa: F401

# The Home Assistant plugin would log each SQL statement of the recorder.
logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep each file in one worker, and also each folder whose tests run a real Home Assistant."""
    for item in items:
        folder = item.path.parent.name
        group = folder if folder in ("browser", "live") else str(item.path)
        item.add_marker(pytest.mark.xdist_group(group))
