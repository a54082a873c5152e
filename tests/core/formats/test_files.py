import gzip

import pytest

from custom_components.habitus.core.formats.files import (
    MEGABYTE,
    InputError,
    open_text,
    read_bytes,
    write_files,
)


def read(path):
    with open_text(path, read_bytes(path, MEGABYTE)) as file:
        return file.read()


def test_unpacks_gzip(saved):
    assert read(saved(gzip.compress("tasse à thé".encode()), "a.csv.GZ")) == "tasse à thé"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"x" * (MEGABYTE + 1), "limit of 1 MB"),
        ("a.gz", gzip.compress(b"x" * (MEGABYTE + 1)), "limit of 1 MB"),
        ("a.gz", gzip.compress(b"x" * 1000)[:-12], "cannot be read"),
        ("a.gz", b"plain", "Not a gzipped file"),
        ("a.csv", "thé".encode("utf-16"), "Save it again as UTF-8"),
    ],
    ids=["large", "large when unpacked", "truncated", "not gzip", "utf-16"],
)
def test_refusals_name_the_file(saved, name, content, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read(saved(content, name))


def test_missing_file(tmp_path):
    with pytest.raises(InputError, match="absent: cannot be read: No such file"):
        read(tmp_path / "absent")


def test_a_failed_write_changes_no_file(saved, tmp_path):
    old, blocker = saved("old", "first"), saved("", "blocker")
    with pytest.raises(FileExistsError):
        write_files({old: "new", blocker / "second": "new"})
    assert old.read_text() == "old"
    assert sorted(tmp_path.iterdir()) == [blocker, old]
