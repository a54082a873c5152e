"""What HACS would download. tests/live runs a copy of it in a bare Home Assistant."""

import json
import subprocess
from pathlib import Path

import pytest
from homeassistant.const import MAJOR_VERSION, MINOR_VERSION

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a clone")
def test_git_ignores_nothing_that_the_integration_needs():
    """HACS takes the folder from git, where the other tests take it from the disk."""
    command = [
        "git",
        "ls-files",
        "--others",
        "--ignored",
        "--exclude-standard",
        "custom_components",
    ]
    ignored = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert [path for path in ignored if "__pycache__" not in path and ".egg-info" not in path] == []


def test_the_oldest_release_that_hacs_allows_is_the_one_under_test():
    oldest = json.loads((ROOT / "hacs.json").read_text())["homeassistant"]
    assert oldest == f"{MAJOR_VERSION}.{MINOR_VERSION}.0"
