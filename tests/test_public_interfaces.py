"""Habitus uses nothing of Home Assistant that a monthly release is free to rename."""

import ast
import re
from functools import cache
from pathlib import Path

import homeassistant
import pytest
from homeassistant.helpers.entity import Entity

from custom_components import habitus

RECORDER = "homeassistant.components.recorder"
COMPONENTS = Path(homeassistant.__file__).parent / "components"
SHELL = [p for p in Path(habitus.__file__).parent.rglob("*.py") if "core" not in p.parts[-4:]]
# The logbook and others that are built on the recorder's tables are no example to follow.
INSIDERS = {"recorder", "logbook", "usage_prediction", "sql"}


def imported_names(path):
    """Return the full name of each absolute import, by the name that it goes by."""
    imported = {}
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and not node.level:
            imported |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
        elif isinstance(node, ast.Import):
            imported |= {a.asname or a.name: a.name for a in node.names}
    return imported


def used_names(path):
    """Yield each imported name in full, and what is taken from it or from the recorder."""
    imported = imported_names(path)
    yield from imported.values()
    for node in ast.walk(ast.parse(path.read_text())):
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


def test_no_private_attribute_of_an_entity_is_used():
    private = {name for name in vars(Entity) if re.match(r"_(?!_|attr_)", name)}
    platforms = (path for path in SHELL if "HabitusEntity" in path.read_text())
    nodes = (node for path in platforms for node in ast.walk(ast.parse(path.read_text())))
    assert "_context" in private
    assert {node.attr for node in nodes if isinstance(node, ast.Attribute)} & private == set()


def test_the_data_of_other_integrations_is_not_read():
    for path in SHELL:
        keys = set(re.findall(r"hass\.data(?:\[|\.\w+\()(\w+)", path.read_text()))
        theirs = (name for name in imported_names(path).items() if "homeassistant" in name[1])
        assert keys.isdisjoint(dict(theirs)), path
