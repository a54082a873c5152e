"""The ROSpec that sets a reader reading.

A reader keeps its stored value for whatever an ROSpec leaves out (LLRP 1.0.1, 12.2.6), and another
program may have stored anything. So this states all that Habitus relies on.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sllurp.llrp_proto import LLRPROSpec

from .reader import ReaderInfo

IMPINJ = 25882
_DUAL_TARGET = 2
_READER_CHOOSES = 1
_REDUCED_POWER, _LOW_DUTY_CYCLE = 27, 28
_TAG_POPULATION = 32
# A mask of no bits at the start of the EPC.
_EVERY_TAG = {"C1G2TagInventoryMask": {"MB": 1, "Pointer": 32, "TagMask": ""}}
_CONTENT = ("EnableAntennaID", "EnableChannelIndex", "EnablePeakRSSI", "EnableFirstSeenTimestamp")
_IMPINJ_CONTENT = {
    "ImpinjEnableRFPhaseAngle": {"RFPhaseAngleMode": True},
    "ImpinjEnablePeakRSSI": {"PeakRSSIMode": True},
}


@dataclass(frozen=True, slots=True)
class Plan:
    """The user's settings, fitted to one reader. Radio settings are indices into its tables."""

    info: ReaderInfo
    antennas: tuple[int, ...]
    power: int
    # The keenest that each antenna allows, where the reader has a choice.
    sensitivities: dict[int, int]
    hop_table: int
    # Used only by a reader that neither hops nor chooses.
    channel: int
    mode: int | None
    session: int
    # A tag filter is stored in the reader.
    filtered: bool


def impinj_parameter(subtype: int, *values: int) -> dict[str, Any]:
    """Return one of Impinj's parameters that sllurp has no encoder for."""
    payload = struct.pack(f"!{len(values)}H", *values)
    return {"VendorID": IMPINJ, "Subtype": subtype, "Payload": payload}


def rospecs(plan: Plan, rospec_id: int) -> Iterator[dict[str, Any]]:
    """Yield the ROSpec that is wanted, and then plainer ones, for older firmware."""
    if not plan.info.is_impinj:
        yield _rospec(plan, rospec_id, {})
        return
    dual_target = {"ImpinjInventorySearchMode": {"InventorySearchMode": _DUAL_TARGET}}
    turned_off = (_REDUCED_POWER, _LOW_DUTY_CYCLE) if plan.info.hopping else (_LOW_DUTY_CYCLE,)
    radio: dict[str, Any] = {"CustomParameter": [impinj_parameter(s, 0, 0, 0) for s in turned_off]}
    if not plan.info.hopping:
        radio["ImpinjFixedFrequencyList"] = {"FixedFrequencyMode": _READER_CHOOSES}
    for extensions in (dual_target | radio, dual_target):
        rospec = _rospec(plan, rospec_id, extensions)
        rospec["ROReportSpec"]["ImpinjTagReportContentSelector"] = _IMPINJ_CONTENT
        yield rospec
    yield _rospec(plan, rospec_id, dual_target)


def _rospec(plan: Plan, rospec_id: int, extensions: dict[str, Any]) -> dict[str, Any]:
    rospec: dict[str, Any] = LLRPROSpec(
        None if plan.mode is None else {"ModeIdentifier": plan.mode},
        rospec_id,
        antennas=plan.antennas,
        tx_power=plan.power,
        session=plan.session,
        tag_population=_TAG_POPULATION,
        frequencies={"HopTableId": plan.hop_table, "ChannelList": [plan.channel]},
    )
    # One report for each read. By default there would be none at all.
    rospec["ROReportSpec"]["N"] = 1
    selector = rospec["ROReportSpec"]["TagReportContentSelector"]
    selector |= {key: key in _CONTENT for key in selector if key.startswith("Enable")}
    for antenna in rospec["AISpec"][0]["InventoryParameterSpec"][0]["AntennaConfiguration"]:
        if (sensitivity := plan.sensitivities.get(antenna["AntennaID"])) is not None:
            antenna["RFReceiver"] = {"ReceiverSensitivity": sensitivity}
        (command,) = antenna["C1G2InventoryCommand"]
        command |= extensions
        # LLRP cannot say "no filter". One that passes every tag costs air time, so it is sent
        # only to override another.
        if plan.filtered:
            command["C1G2Filter"] = [_EVERY_TAG]
    return rospec
