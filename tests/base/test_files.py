import os

import pytest

from recon import ReconError
from recon.base.files import file_stem, read_text, write_atomically


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "a").write_bytes("café\r\nb\r".encode(encoding))
    assert read_text(tmp_path / "a") == "café\nb\n"


def test_a_failed_write_keeps_the_old_file_and_leaves_no_scrap(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.glb").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ReconError, match=r"a\.glb: cannot be written \(No space"):
        write_atomically(tmp_path / "a.glb", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a.glb", b"old")]


@pytest.mark.parametrize(
    ("name", "stem"), [("../../x", "_.._x"), ("a\\b:c", "a_b_c"), ("CON", "_CON"), ("..", "_"), ("騎士", "騎士")]
)
def test_a_name_stays_one_file_name(name, stem):
    assert file_stem(name) == stem
