"""What hassfest and HACS check on GitHub, as far as it can be checked offline."""

import ast
import configparser
import json
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
import yaml
from homeassistant.helpers import condition, service, trigger
from homeassistant.setup import async_setup_component

from custom_components.habitus.condition import CONDITIONS
from custom_components.habitus.core.sources.rfid import ReaderProblem
from custom_components.habitus.trigger import TRIGGERS

ROOT = Path(__file__).parents[1]
INTEGRATION = ROOT / "custom_components/habitus"
MANIFEST, TEXTS, ICONS = (
    json.loads((INTEGRATION / name).read_text())
    for name in ("manifest.json", "translations/en.json", "icons.json")
)
SETUP = configparser.ConfigParser()
SETUP.read(ROOT / "setup.cfg")


def texts(tree):
    for key, value in tree.items():
        assert re.fullmatch(r"[a-z0-9]([a-z0-9_-]*[a-z0-9])?", key)
        yield from texts(value) if isinstance(value, dict) else [value]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_the_manifest():
    assert list(MANIFEST) == ["domain", "name", *sorted(MANIFEST.keys() - {"domain", "name"})]
    assert {
        "codeowners",
        "documentation",
        "iot_class",
        "issue_tracker",
        "version",
    } <= MANIFEST.keys()
    assert MANIFEST["version"] == SETUP["metadata"]["version"]
    assert MANIFEST["requirements"] == SETUP["options"]["install_requires"].split()


def test_the_wheel_would_hold_every_package_of_the_core():
    folders = (
        path.parent.relative_to(INTEGRATION / "core")
        for path in (INTEGRATION / "core").rglob("__init__.py")
    )
    assert set(SETUP["options"]["packages"].split()) == {
        ".".join(["habitus", *f.parts]) for f in folders
    }


def test_what_hacs_asks_for():
    assert json.loads((ROOT / "hacs.json").read_text()).keys() == {"name", "homeassistant"}
    assert [path.name for path in INTEGRATION.parent.glob("[a-z]*")] == ["habitus"]
    assert (INTEGRATION / "brand/icon.png").read_bytes()[16:24] == (256).to_bytes(4) * 2
    assert "GNU GENERAL PUBLIC LICENSE" in (ROOT / "LICENSE").read_text()


def test_translations_are_plain_text_with_plain_placeholders():
    for text in texts(TEXTS):
        assert text == text.strip()
        assert not re.search(r"<\w|\[%key|https?://|'\{", text), text
        assert not re.search(r"[{}]", re.sub(r"\{[a-z_]+\}", "", text)), text


def test_forms_have_only_the_parts_that_hassfest_knows():
    parts = {"abort", "create_entry", "error", "flow_title", "initiate_flow", "progress", "step"}
    step_parts = {"title", "description", "submit", "sections", "data", "data_description"}
    step_parts |= {"menu_options", "menu_option_descriptions"}
    assert TEXTS["config"].keys() <= parts
    assert TEXTS["options"].keys() <= parts
    for form in TEXTS["config_subentries"].values():
        assert {"entry_type", "initiate_flow"} <= form.keys() <= {"entry_type", *parts}
    for form in (TEXTS["config"], TEXTS["options"], *TEXTS["config_subentries"].values()):
        for step in form["step"].values():
            assert step.keys() <= step_parts
            for fields in (step, *step.get("sections", {}).values()):
                assert fields.get("data_description", {}).keys() <= fields.get("data", {}).keys()


def test_every_error_has_a_message():
    source = "".join(path.read_text() for path in INTEGRATION.rglob("*.py"))
    forms = [TEXTS["config"], TEXTS["options"], *TEXTS["config_subentries"].values()]
    forms += (issue["fix_flow"] for issue in TEXTS["issues"].values() if "fix_flow" in issue)
    for pattern, known in (
        (r'Problem\("(\w+)"', {key for form in forms for key in form.get("error", ())}),
        (
            r'(?:reason=|AbortFlow\()"(\w+)"',
            {key for form in forms for key in form.get("abort", ())},
        ),
        (r'(?:refusal|failure)\("(\w+)"', TEXTS["exceptions"].keys()),
    ):
        assert set() < set(re.findall(pattern, source)) <= known
    for messages in (
        TEXTS["config"]["error"],
        TEXTS["config_subentries"]["reader"]["error"],
        TEXTS["entity"]["binary_sensor"]["connected"]["state_attributes"]["problem"]["state"],
    ):
        assert set(ReaderProblem) <= messages.keys()


@pytest.mark.parametrize(
    ("kind", "describe"),
    [
        ("services", service.async_get_all_descriptions),
        ("triggers", trigger.async_get_all_descriptions),
        ("conditions", condition.async_get_all_descriptions),
    ],
)
async def test_what_the_editor_offers_is_described(
    hass, enable_custom_integrations, kind, describe
):
    assert await async_setup_component(hass, "habitus", {})
    await hass.async_block_till_done()
    found = await describe(hass)
    ours = {
        key.removeprefix("habitus."): value for key, value in found.items() if "habitus." in key
    }
    described = found["habitus"] if kind == "services" else ours
    provided = {"triggers": TRIGGERS, "conditions": CONDITIONS}.get(kind, described)
    assert described.keys() == provided.keys() == TEXTS[kind].keys() == ICONS[kind].keys()
    for name, description in described.items():
        assert description["fields"].keys() == TEXTS[kind][name].get("fields", {}).keys()


def test_the_core_needs_only_numpy_and_sllurp():
    for path in (INTEGRATION / "core").rglob("*.py"):
        # The network imports scikit-learn only in a method that scikit-learn calls.
        optional = "evaluation" in path.parts or path.name == "rbf.py"
        extras = {"sklearn", "tqdm"} if optional else set()
        packages = {name.partition(".")[0] for name in imports(path)}
        assert packages <= {"numpy", "sllurp", *extras, *sys.stdlib_module_names}, path


def test_each_rule_of_the_quality_scale_that_is_not_met_says_why():
    rules = yaml.safe_load((INTEGRATION / "quality_scale.yaml").read_text())["rules"]
    assert {"action-setup", "test-coverage", "repair-issues", "strict-typing"} <= rules.keys()
    assert all(rule == "done" or rule["comment"] for rule in rules.values())


def test_no_modules_import_each_other_in_a_circle():
    graph = {}
    for path in INTEGRATION.rglob("*.py"):
        graph[path] = set()
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.level:
                source = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                for name in node.names:
                    # The name is a module, or else is defined in a module or a package.
                    bases = source / name.name, source
                    places = (p for b in bases for p in (Path(f"{b}.py"), b / "__init__.py"))
                    graph[path].add(next(place for place in places if place.exists()))
    assert len(list(TopologicalSorter(graph).static_order())) == len(graph)


def test_each_part_of_the_core_imports_only_from_those_below_it():
    levels = ["sources", "history", "recognition prediction routine", "review"]
    levels += ["learning", "engine"]
    level = {part: rank for rank, parts in enumerate(levels) for part in parts.split()}
    for part, rank in level.items():
        for path in (INTEGRATION / "core" / part).glob("*.py"):
            others = set(re.findall(r"^from \.\.(\w+)", path.read_text(), re.MULTILINE))
            assert all(level.get(other, -1) < rank for other in others), path
