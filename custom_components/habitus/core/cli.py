"""The `habitus` command. Each subcommand imports what it needs only when it runs."""

import argparse
import logging
import sys
from collections.abc import Iterable, Sequence
from datetime import UTC
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from .formats.files import InputError, write_files
from .formats.intervals import MAX_DAYS
from .formats.times import Clock, DateOrder
from .model import NEVER

if TYPE_CHECKING:
    from .formats.home import Home
    from .sources.rule import Rule

type Commands = argparse._SubParsersAction[argparse.ArgumentParser]  # noqa: SLF001

EXPERIMENTS = ("stages", "prediction", "classifiers", "noise")


class CommandError(Exception):
    """A subcommand cannot do what was asked."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a subcommand and return the exit status."""
    parser = argparse.ArgumentParser(
        prog="habitus",
        description="Run Habitus on recorded data, without Home Assistant.",
    )
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    _add_replay(commands)
    _add_detect(commands)
    _add_evaluate(commands)
    options = parser.parse_args(arguments)
    logging.basicConfig(format="habitus: warning: %(message)s")
    try:
        options.run(options)
    except (CommandError, InputError, OSError) as error:
        print(f"habitus: error: {error}", file=sys.stderr)
        return 1
    except MemoryError:
        print("habitus: error: out of memory. Give it a shorter period", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _add_replay(commands: Commands) -> None:
    parser = commands.add_parser(
        "replay",
        help="recognise and predict activities from recorded object use",
        description="Run the engine over a home's recorded use, as Home Assistant runs it live.",
        epilog="example: habitus replay usage.csv --definitions definitions.json --out result",
    )
    _add_home(parser, needs_definitions=False)
    parser.add_argument(
        "--suggest",
        action="store_true",
        help="define nothing, but take the suggestions that come ticked after the first 7 days; "
        "also writes definitions.json and kinds.json",
    )
    parser.add_argument(
        "--labels",
        type=Path,
        metavar="FILE",
        help="what really happened (activity,start,end), taught day by day at midnight",
    )
    parser.add_argument(
        "--label-days",
        type=partial(_count, 0, MAX_DAYS),
        metavar="N",
        help="teach only the first N calendar days of the labels (default: all)",
    )
    parser.add_argument(
        "--answers",
        type=partial(_count, 0, 100),
        metavar="N",
        help="confirm no day, but answer up to N questions from the labels at each midnight",
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="FOLDER",
        help="where to write live.csv, log.csv, predictions.csv and notices.csv",
    )
    parser.set_defaults(run=_replay, parser=parser)


def _add_detect(commands: Commands) -> None:
    parser = commands.add_parser(
        "detect",
        help="find the uses of tagged objects in recorded RFID reads",
        description="Run the phase detector over recordings. Each file gets a fresh detector.",
        epilog="example: habitus detect reads.csv.gz --kind handheld --out uses.csv",
    )
    parser.add_argument(
        "recordings",
        type=Path,
        nargs="+",
        metavar="RECORDING",
        help="time,epc,antenna,channel,phase,rssi, or an Impinj ItemTest export; may be .gz",
    )
    parser.add_argument(
        "--kind",
        choices=("handheld", "covered", "switch"),
        help="how the objects are used: picked up, sat or lain on, or a tag covered to toggle "
        "(default: as recorded, or else handheld)",
    )
    parser.add_argument(
        "--sensitivity",
        choices=("low", "medium", "high"),
        help="how slight a movement counts (default: as recorded, or else medium)",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="where to write file,epc,start,end"
    )
    _add_date_order(parser)
    parser.set_defaults(run=_detect)


def _add_evaluate(commands: Commands) -> None:
    parser = commands.add_parser(
        "evaluate",
        help="run the papers' experiments on a labelled home",
        description="Run the experiments of the RF-ARP and RBF papers and print them as Markdown. "
        "All of them take several minutes.",
        epilog="example: habitus evaluate usage.csv --definitions definitions.json "
        "--labels activities.csv --only stages",
    )
    _add_home(parser, needs_definitions=True)
    parser.add_argument(
        "--labels",
        type=Path,
        required=True,
        metavar="FILE",
        help="what really happened (activity,start,end)",
    )
    parser.add_argument(
        "--only",
        nargs="+",
        choices=EXPERIMENTS,
        default=EXPERIMENTS,
        metavar="PART",
        help="stages (RF-ARP 1 and 2), prediction (RF-ARP 3), classifiers (the RBF paper's table) "
        "or noise (that table with sensor values flipped)",
    )
    parser.add_argument(
        "--methods",
        nargs="+",
        default=(),
        metavar="METHOD",
        help="rbf-lgem, rbf, mlp, autoencoder, cart, knn, adaboost, bagging, naive-bayes, svm or "
        "forest (default: all)",
    )
    parser.add_argument(
        "--repeats",
        type=partial(_count, 1, 100),
        default=5,
        metavar="N",
        help="rounds of cross-validation, and seeds of the prediction (default: %(default)s)",
    )
    parser.add_argument(
        "--train-days",
        type=partial(_count, 1, MAX_DAYS),
        default=7,
        metavar="N",
        help="days that stage 2 learns from; the rest are the test (default: %(default)s)",
    )
    parser.set_defaults(run=_evaluate)


def _add_home(parser: argparse.ArgumentParser, *, needs_definitions: bool) -> None:
    parser.add_argument(
        "usage",
        type=Path,
        metavar="USAGE",
        help="object,start,end, what detect wrote, Home Assistant's history download, or a UCI "
        "sensor file",
    )
    parser.add_argument(
        "--definitions",
        type=Path,
        required=needs_definitions,
        metavar="FILE",
        help='the activities, as JSON like {"sleeping": {"objects": ["bed"]}}'
        + ("" if needs_definitions else " (default: none, and only signs of life are watched)"),
    )
    parser.add_argument(
        "--objects",
        type=Path,
        metavar="FILE",
        help='what Home Assistant knows of the objects, as JSON like {"sensor.kettle": '
        '{"device_class": "power", "unit": "W", "area": "kitchen"}}',
    )
    parser.add_argument(
        "--in-use",
        type=_rule,
        action="append",
        default=[],
        metavar="RULE",
        help="when an entity of a history download is in use, like 'sensor.kettle_power>10' or "
        "'climate.hall=heat,cool'; may be repeated",
    )
    parser.add_argument(
        "--time-zone",
        type=_zone,
        metavar="ZONE",
        help="the home's zone, like Europe/Madrid (default: the file's own clock)",
    )
    _add_date_order(parser)


def _add_date_order(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--date-order",
        type=DateOrder,
        choices=DateOrder,
        help="how to read 01/02/2024, if no other date in the file tells",
    )


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except ZoneInfoNotFoundError, ValueError, OSError:
        raise argparse.ArgumentTypeError(f"{name!r} is not a zone like Europe/Madrid") from None


def _rule(text: str) -> tuple[str, Rule]:
    from .formats.states import parse_rule

    try:
        return parse_rule(text)
    except ValueError:
        example = "ENTITY=STATE,STATE or ENTITY>NUMBER or ENTITY<NUMBER"
        raise argparse.ArgumentTypeError(f"{text!r} is not like {example}") from None


def _count(least: int, most: int, text: str) -> int:
    if not (text.isdecimal() and least <= float(text) <= most):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
    return int(text)


def _replay(options: argparse.Namespace) -> None:
    from .formats.definitions import definitions_text
    from .formats.episodes import episodes_text, notices_text, predictions_text
    from .formats.suggested import accepted
    from .replay import confirmed_days, replay
    from .simulated_user import SimulatedUser

    if options.suggest and options.definitions:
        options.parser.error("--suggest makes the definitions, so it cannot have --definitions")
    if options.labels and not options.definitions:
        options.parser.error("--labels needs --definitions")
    if options.label_days is not None and not options.labels:
        options.parser.error("--label-days needs --labels")
    if options.answers is not None and not options.labels:
        options.parser.error("--answers needs --labels")
    live, log, predictions, notices = (
        options.out / f"{name}.csv" for name in ("live", "log", "predictions", "notices")
    )
    definitions, kinds = (options.out / f"{name}.json" for name in ("definitions", "kinds"))
    _check_outputs(
        [live, log, predictions, notices, *([definitions, kinds] if options.suggest else [])],
        [options.usage, options.definitions, options.objects, options.labels],
    )
    home, files, defined_at = _read_home(options), {}, -NEVER
    if options.suggest:
        taken = accepted(home)
        files = {definitions: definitions_text(taken.activities), kinds: taken.kinds_text}
        if taken.activities:
            home, defined_at = home.with_activities(taken.activities), taken.made
    if options.answers is not None and home.unconfirmed:
        raise InputError(options.labels, "has unconfirmed episodes, so it cannot answer questions")
    zone = home.zone or UTC
    days = MAX_DAYS if options.label_days is None else options.label_days
    labels, answers = home.labels, options.answers
    user = SimulatedUser(labels, zone, days, answers) if labels and answers is not None else None
    confirmed = confirmed_days(labels, home.activities, zone, days) if labels and not user else ()
    # A day with no label was not labelled, rather than found empty. Nor was one that still has
    # an episode to confirm.
    taught = (
        day
        for day in confirmed
        if day.episodes
        and not any(e.start < day.span.end and e.end > day.span.start for e in home.unconfirmed)
    )
    run = replay(
        home.uses, home.activities, zone, taught, home.outages, home.objects, user, home.redefined
    )
    # Before the suggestions were made there was no sensor, though the log reaches back.
    on = [s._replace(start=max(s.start, defined_at)) for s in run.live if s.end > defined_at]
    changes = [change for change in run.changes if change.time >= defined_at]
    write_files(
        {
            **files,
            live: episodes_text(on, home.zone),
            log: episodes_text(run.log, home.zone),
            predictions: predictions_text(changes, home.zone),
            notices: notices_text(changes, home.zone),
        }
    )
    print(f"Found {len(run.log)} episodes in {len(home.uses)} uses. Wrote {options.out}.")


def _detect(options: argparse.Namespace) -> None:
    from .formats.reads import detections_text, read_recording
    from .sources.rfid import ObjectKind, Sensitivity, detect

    _check_outputs([options.out], options.recordings)
    kind = options.kind and ObjectKind(options.kind)
    sensitivity = options.sensitivity and Sensitivity(options.sensitivity)
    found = []
    for path in options.recordings:
        reads, contexts = read_recording(path, options.date_order)
        found += [(path, use) for use in detect(reads, kind, sensitivity, contexts)]
    write_files({options.out: detections_text(found)})
    print(f"Found {len(found)} uses in {len(options.recordings)} recordings. Wrote {options.out}.")


def _evaluate(options: argparse.Namespace) -> None:
    if not (find_spec("sklearn") and find_spec("tqdm")):
        raise CommandError("evaluate needs its extra. Run: pip install scikit-learn tqdm")
    from .evaluation.report import Experiments, UnsuitableError

    if not (home := _read_home(options)).labels:
        problem = "has no confirmed episode, and Habitus cannot be scored against its own guesses"
        raise InputError(options.labels, f"{problem}. Confirm some days, and export again")
    try:
        run = Experiments(home, options.train_days, options.repeats, options.methods)
        for part in dict.fromkeys(options.only):
            print(*getattr(run, part)(), sep="\n", flush=True)
    except UnsuitableError as error:
        raise CommandError(error) from error


def _read_home(options: argparse.Namespace) -> Home:
    from .formats.home import read_home

    clock, rules = Clock(options.time_zone, options.date_order), dict(options.in_use)
    return read_home(
        options.usage, options.definitions, options.labels, clock, rules, options.objects
    )


def _check_outputs(outputs: Iterable[Path], inputs: Iterable[Path | None]) -> None:
    """Refuse, before any long work, to write over an input or where no file can go."""
    read = {path.resolve() for path in inputs if path}
    for path in outputs:
        if path.resolve() in read:
            raise InputError(path, "is an input, and --out would overwrite it")
        if path.exists() and not path.is_file():
            raise InputError(path, "cannot be written, because it is not a regular file")
        if blocked := next((folder for folder in path.parents if folder.is_file()), None):
            raise InputError(blocked, "is a file, where --out needs a folder")
