from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from custom_components.habitus.core.formats.tag_list import TagListError, read_tag_list
from custom_components.habitus.core.sources.rfid import ObjectKind, normalise_epc
from tests.test_panel_languages import LANGUAGES

A, B = "e280116060000209000000a1", "300833b2ddd9014000000002"
SPACED = "E280 1160 6000 0209 0000 00A1"


def pairs(text):
    return [(tag.epc, tag.name) for tag in read_tag_list(text)]


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\tMug\r\n{B}\tTea tin\r\n",
        f"Mug\t{A}\nTea tin\t{B}",
        f"\ufeffEPC,Name\n{A},Mug\n\n{B}, Tea tin\n,\n",
        f"Name;EPC\rMug;{SPACED}\rTea\xa0tin;0x{B}",
        f"EPC,Name\n{A};Mug\n{B};Tea tin",
        f'"{A}","Mug"\n"{B}", "Tea tin"',
        f'\'{A}\tMug\n="{B}"\tTea tin',
        f"{SPACED} Mug\n{B}   Tea tin",
        f"Mug {SPACED}\nTea tin: {B}",
        f"{A}: Mug\n{B} - Tea tin",
        f"E2-80-11-60-60-00-02-09-00-00-00-A1 = Mug\n| {B} | Tea tin |",
        f"1\t{A}\tMug\t-61.5\n2\t{B}\tTea tin\t2026-01-02",
        f"Room\tTag ID\tObject\tNote\nKitchen\t{A}\tMug\t\nHall\t{B}\tTea tin\tblue",
        f"Room name;EPC;Object\nKitchen;{A};Mug\nHall;{B};Tea tin",
        f"Reader name,Tag name,EPC (hex)\nHall,Mug,{A}\nHall,Tea tin,{B}",
        f"Nom de la pièce;Nom de l'objet;EPC\nSalon;Mug;{A}\nSalon;Tea tin;{B}",
        f"My tags\n2026-01-02 10:11:12\n\nEPC\tobject_name\n{A}\tMug\n{B}\tTea tin",
        f"| EPC | Name |\n|---|---|\n| {A} | Mug |\n| {B} | Tea tin |",
        f"Name EPC\nMug {SPACED}\nTea tin {B}",
        f"TID;EPC;Naam\n{B};{A};Mug\n{A};{B};Tea tin",
    ],
)
def test_lists_as_people_paste_them(text):
    assert pairs(text) == [(A, "Mug"), (B, "Tea tin")]


@pytest.mark.parametrize(
    "name", ["Cafe", "Bed", "Switch", "12", "Mug, blue", "<b>Tag</b>", "Café 2"]
)
@pytest.mark.parametrize(
    "form", ["{epc}\t{name}", "{name};{epc}", '{epc},"{name}"', "{epc} {name}"]
)
@pytest.mark.parametrize("epc", [A, SPACED, A + "0000ffff"])
def test_awkward_names_stay_whole(epc, form, name):
    assert pairs(form.format(epc=epc, name=name)) == [(normalise_epc(epc), name)]


def test_a_column_may_give_the_kind():
    tags = read_tag_list(f"{A},Sofa,Covered\n{B},Switch,switch\n{A},Mug")
    assert [(tag.name, tag.kind) for tag in tags] == [
        ("Sofa", "covered"),
        ("Switch", "switch"),
        ("Mug", None),
    ]


@pytest.mark.parametrize("kind", ObjectKind)
@pytest.mark.parametrize("texts", LANGUAGES.values(), ids=list(LANGUAGES))
def test_columns_and_kinds_may_be_called_what_the_panel_calls_them(texts, kind):
    header = f"EPC;{texts['tags.name']};{texts['tags.kind']}\n"
    for above in (header, ""):
        (tag,) = read_tag_list(f"{above}{A};Sofa;{texts[f'tags.kind.{kind}']}")
        assert (tag.name, tag.kind) == ("Sofa", kind)


def test_a_header_vouches_for_a_short_epc():
    assert pairs(f"EPC,Name\n0000 1234,Mug\n{B},Tin") == [("00001234", "Mug"), (B, "Tin")]


@pytest.mark.parametrize(
    ("text", "flaw", "line"),
    [
        (f"{A},Mug\n\n{B[:-1]},Tin", "no_epc", 3),
        (f"{A[:-1]},Name tag\n{B},Tin", "no_epc", 1),
        (f"Mug\n{B},Tin", "no_epc", 1),
        (f"{A},Mug\nEPC,Name", "no_epc", 2),
        (f"{SPACED[:-1]} Mug", "no_epc", 1),
        (f"{SPACED[:-5]} Mug", "no_epc", 1),
        (f"{SPACED} 0001 Mug", "no_epc", 1),
        ("EPC\tName\n3,00833E+23\tMug", "rounded", 2),
        ("3.00833E+23,Mug,20260102", "rounded", 1),
        (A, "no_name", 1),
        (SPACED, "no_name", 1),
        (f"EPC,Name,Room\n{A},,Hall", "no_name", 2),
        (f"{A},Mug,Kitchen", "unclear", 1),
        (f"EPC,Name\n{A},Mug, blue", "unclear", 2),
        (f"{A},{B},Mug", "unclear", 1),
        (f"EPC,Name,Added\n{A},Mug,2026-01-02\n,Tin,2026-01-02", "no_epc", 3),
        (f"EPC,Name,Serial\n{A},Mug,1234abcd\n,Tin,1234abce", "no_epc", 3),
        (f"Name,EPC,Added\nMug,{A},2026-01-02\nTin,2026-01-02", "no_epc", 3),
        (f"Name,EPC\nMug,{A}\nTin,02-01-2026 10:11", "no_epc", 3),
        (f"EPC,Name,TID\n,Tin,{B}", "unclear", 2),
        (f"{A},Mug,2026-01-02\n,Tin,2026-01-02", "no_epc", 2),
        (f"{A},Mug\nTin 20260102", "no_epc", 2),
        (f"{A},Mug\nTin,00:16:25:12:34:56", "unclear", 2),
        (f"EPC,Name,Kind\n{A},Sofa,coverd", "unknown_kind", 2),
        (f"{A},Sofa,coverd", "unclear", 1),
        (f"EPC,Name,Use\n{A},Sofa,covered", "unclear", 2),
        (f"EPC Name Kind\n{A} Sofa covered", "unclear", 2),
        (f"EPC,Room name\n{A},Kitchen", "unclear", 1),
        (f"EPC,Name,Name\n{A},Mug,Kitchen", "unclear", 1),
        *((f"{name}\n{B},Tin", "no_epc", 1) for name in ("Label maker", "Name tag", "Dog tag;")),
        (f"{A[:-1]},Mug\nEPC,Name\n{B},Tin", "no_epc", 1),
    ],
)
def test_a_line_in_doubt_is_named(text, flaw, line):
    with pytest.raises(TagListError) as raised:
        read_tag_list(text)
    assert (raised.value.flaw, raised.value.line) == (flaw, line)


@given(st.lists(st.sampled_from([A, SPACED, "Mug", "EPC", "Name", "1", *"\t;,|\"' \n\r\0-"])))
def test_any_text_gives_named_tags_or_a_line(pieces):
    with suppress(TagListError):
        for tag in read_tag_list("".join(pieces)):
            assert tag.epc == normalise_epc(tag.epc)
            assert tag.name == tag.name.strip() != ""
