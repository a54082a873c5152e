import pytest

from custom_components.habitus.core.sources.rfid import normalise_epc

EPC = "e2806995000050182224441d"


@pytest.mark.parametrize(
    "text",
    [
        EPC.upper(),
        " E280 6995 0000 5018 2224 441d\n",
        "E280-6995-0000-5018-2224-441D",
        "e2:80:69:95:00:00:50:18:22:24:44:1d",
        f"0x{EPC}",
    ],
)
def test_an_epc_may_be_typed_in_any_form(text):
    assert normalise_epc(text) == EPC


@pytest.mark.parametrize("text", ["", " - ", EPC[:-1], EPC[:-2], "g" * 24, "a" * 128, "١٢٣٤"])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="hexadecimal"):
        normalise_epc(text)
