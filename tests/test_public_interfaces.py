"""Habitus uses nothing of Home Assistant that a monthly release is free to rename."""

import ast
from functools import cache
from pathlib import Path

import homeassistant
import pytest

from custom_components import habitus

RECORDER = "homeassistant.components.recorder"
COMPONENTS = Path(homeassistant.__file__).parent / "components"
SHELL = [p for p in Path(habitus.__file__).parent.rglob("*.py") if "core" not in p.parts[-4:]]
# The logbook and others that are built on the recorder's tables are no example to follow.
INSIDERS = {"recorder", "logbook", "usage_prediction", "sql"}


def used_names(path):
    """Yield each imported name in full, and what is taken from it or from the recorder."""
    nodes, imported = list(ast.walk(ast.parse(path.read_text()))), {}
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and not node.level:
            imported |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
        elif isinstance(node, ast.Import):
            imported |= {a.asname or a.name: a.name for a in node.names}
    yield from imported.values()
    for node in nodes:
        if isinstance(node, ast.Attribute):
            first, dot, rest = ast.unparse(node).partition(".")
            if first in imported and "(" not in rest:
                yield imported[first] + dot + rest
            elif first.startswith("get_instance("):
                yield f"{RECORDER}.get_instance().{rest}"


@cache
def used_by_habitus():
    return {name for path in SHELL for name in used_names(path)}


def test_the_recorder_is_used_as_other_integrations_use_it():
    others = (p for p in COMPONENTS.glob("*/**/*.py") if "recorder" in p.read_text())
    theirs = {
        name
        for path in others
        if path.relative_to(COMPONENTS).parts[0] not in INSIDERS
        for name in used_names(path)
    }
    ours = {name for name in used_by_habitus() if "recorder" in name.split(".")}
    assert f"{RECORDER}.get_instance().async_clear_statistics" in ours
    assert ours - theirs == set()


@pytest.mark.parametrize("internal", ["db_schema", "session_scope", "tasks", "helpers.recorder"])
def test_the_database_is_not_reached_directly(internal):
    assert [name for name in used_by_habitus() if f".{internal}." in f"{name}."] == []


def test_only_an_error_class_comes_from_sqlalchemy():
    used = {name for name in used_by_habitus() if name.startswith("sqlalchemy")}
    assert used == {"sqlalchemy.exc.SQLAlchemyError"}


def test_no_private_name_is_imported():
    names = (name for name in used_by_habitus() if name.startswith("homeassistant."))
    assert [name for name in names if "._" in name or name.endswith("_internal")] == []
