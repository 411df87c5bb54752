"""The studio's server: its guards, its files, and its work. Each server here is the test's own."""

import contextlib
import http.client
import json
import pickle
import socket
import subprocess
import sys
import time
import tomllib
from urllib.parse import urlsplit

import numpy as np
import psutil
import pytest

import recon
from diagnostics.report.links import link_for_note
from diagnostics.studio import server
from diagnostics.studio.cast import Cast
from diagnostics.studio.character import Revision
from recon.base.findings import Notice
from recon.batch.scene import town_folder
from recon.batch.workload import Workload
from recon.geometry.compass import COMPASS
from recon.sprites.pictures import encode_png
from tests.diagnostics.browsing import studio
from tests.support import TOWN, pawn_views, save_views

pytestmark = pytest.mark.xdist_group("server")
SETTINGS = 'pivot = [32, 50]\nelevation = 30\ntriangles = 600\nquality = "draft"\n'


def sent(address, what="", body=None, **headers):
    """The status and the text of the answer."""
    place = urlsplit(address)
    connection = http.client.HTTPConnection(place.hostname, place.port, timeout=60)
    headers = {"Content-Type": "application/json"} | {name.replace("_", "-"): own for name, own in headers.items()}
    data = json.dumps(body) if isinstance(body, dict) else body
    try:
        connection.request("GET" if body is None else "POST", place.path + what, data, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()
    finally:
        connection.close()


def asked(address, what, **body):
    return json.loads(sent(address, what, body)[1])


def ended(address, order):
    while (report := asked(address, "progress", order=order, seen=0))["state"] not in ("done", "cancelled"):
        time.sleep(0.05)
    return report


def dropped(address, files):
    head = '--x\r\nContent-Disposition: form-data; name="files"; filename="{}"\r\n\r\n'
    body = b"".join(head.format(name).encode() + data + b"\r\n" for name, data in files.items()) + b"--x--\r\n"
    return json.loads(sent(address, "drop", body, Content_Type="multipart/form-data; boundary=x")[1])


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("server")
    (save_views(root / "pawn", pawn_views()) / "recon.toml").write_text(SETTINGS)
    save_views(root / "private", {"secret": pawn_views()["N"]})
    return root


@pytest.fixture(scope="module")
def addresses(root):
    with studio([root / "pawn"], root / "out", lit=True) as addresses:
        yield addresses


@pytest.fixture
def address(addresses):
    return addresses.page


def test_it_listens_on_the_loopback_address_alone(address):
    listening = [own.laddr for own in psutil.Process().net_connections() if own.status == psutil.CONN_LISTEN]
    assert {ip for ip, port in listening if port == urlsplit(address).port} == {"127.0.0.1"}


def test_it_needs_its_token_its_own_host_and_its_own_origin(address):
    place, body = urlsplit(address), {"name": "pawn"}
    assert sent(address)[0] == sent(address, "settings", body, Origin=f"http://{place.netloc}")[0] == 200
    assert sent(address, Host=f"localhost:{place.port}")[0] == 200
    for path in ("/", "/wrong/", place.path[:-2] + "/", "/%C3%A9/"):
        assert (
            sent(f"http://{place.netloc}{path}")[0] == sent(f"http://{place.netloc}{path}", "settings", body)[0] == 403
        )
    for headers in ({"Host": f"example.test:{place.port}"}, {"Origin": "http://example.test"}, {"Origin": "null"}):
        assert sent(address, **headers)[0] == sent(address, "settings", body, **headers)[0] == 403


def test_the_address_that_starts_a_browser_works_once(addresses):
    assert [sent(addresses.once)[0] for _ in range(2)] == [302, 403]


def test_a_request_that_is_too_large_or_not_the_pages_is_refused(address):
    assert sent(address, "settings", b"{}", Content_Length=str(server.LARGEST_REQUEST + 1))[0] == 413
    form = "multipart/form-data; boundary=x"
    assert sent(address, "drop", b"--x--", Content_Length=str(server.LARGEST_DROP + 1), Content_Type=form)[0] == 413
    assert [sent(address, "settings", body)[0] for body in (b"[", b"[]", {"nom": 1}, {"name": "../x"})] == [
        400,
        400,
        400,
        422,
    ]
    assert sent(address, "_character", {"name": "pawn"})[0] == 404


def test_nothing_outside_its_folders_is_read(address, root):
    (root / "pawn" / ".link").symlink_to(root / "private")
    for line in ('input = "../private"', 'back = "../private/secret.png"', 'mask = ".link/secret.png"'):
        order = asked(address, "build", name="pawn", revision={"text": f"{SETTINGS}{line}"})["order"]
        assert all("is outside the input" in result["error"] for result in ended(address, order)["results"])
    (name,) = dropped(address, {"thief.toml": f"input = '{root / 'private' / 'secret.png'}'".encode()})["names"]
    order = asked(address, "build", name=name, **{"revision": asked(address, "settings", name=name)["revision"]})[
        "order"
    ]
    assert "is outside the input" in ended(address, order)["results"][0]["error"]


def test_nothing_outside_its_folders_is_written(address, root, tmp_path):
    dropped(address, {"../../../climber.png": encode_png(pawn_views()["S"])})
    assert [path.is_relative_to(root / "out" / "dropped") for path in root.parent.rglob("climber.png")] == [True]
    folder, target = save_views(tmp_path / "pawn", pawn_views()), root / "private" / "theirs.toml"
    target.write_text(SETTINGS)
    (folder / "recon.toml").symlink_to(target)
    cast = Cast([folder], {}, tmp_path / "out")
    with pytest.raises(recon.ReconError, match="is outside the input"):
        cast.characters["pawn"].save(Revision("lit = true"), cast.characters["pawn"].saved()[1], cast.bounds)
    assert target.read_text() == SETTINGS


def test_the_town_is_corrected_in_a_copy_that_is_kept(tmp_path):
    before = (town_folder() / "pip.toml").read_bytes()
    cast = Cast([TOWN / "pip.png"], {}, tmp_path)
    revision, digest = cast.characters["pip"].saved()
    cast.characters["pip"].save(cast.characters["pip"].changed(revision, {"lit": True}), digest, cast.bounds)
    town = Cast([], {}, tmp_path)
    assert (len(town.characters), town.scenes[0].name) == (12, "town")
    assert "lit = true" in town.characters["pip"].saved()[0].text
    assert (town_folder() / "pip.toml").read_bytes() == before


def test_a_second_tab_does_not_overwrite_the_first(address, root):
    seen = asked(address, "settings", name="pawn")
    first, second = ({"text": f"{SETTINGS}# {tab}\n"} for tab in ("first", "second"))
    assert "conflict" not in asked(address, "save", name="pawn", revision=first, digest=seen["digest"])
    assert (
        asked(address, "save", name="pawn", revision=second, digest=seen["digest"])["revision"]["text"] == first["text"]
    )
    assert (root / "pawn" / "recon.toml").read_text() == first["text"]


def test_a_change_to_a_flags_option_drops_the_flag(address):
    revision = asked(address, "change", name="pawn", revision={"text": SETTINGS}, options={"lit": False})
    found = asked(address, "export", name="pawn", revision=revision)
    assert ("--lit" in found["command"], len(ended(address, found["order"])["results"][0]["files"])) == (False, 1)


def test_a_newer_change_cancels_the_older_work(address):
    slow = asked(address, "build", name="pawn", revision={"text": 'pivot = [32, 50]\nquality = "best"'})["order"]
    while asked(address, "progress", order=slow, seen=1)["state"] != "fitting":
        time.sleep(0.05)
    newer = ended(address, asked(address, "build", name="pawn", revision={"text": SETTINGS})["order"])
    assert [result["stage"] for result in newer["results"]] == ["drafting", "fitting"]
    older = ended(address, slow)
    assert (older["state"], len(older["results"])) == ("cancelled", 1)


def test_killing_it_in_a_fit_loses_nothing_saved_and_leaves_no_process(pawn_folder, tmp_path):
    command = [sys.executable, "-m", "recon", "studio", pawn_folder, "-o", tmp_path / "out", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        address, revision = process.stdout.readline().split()[-1], {"text": 'pivot = [32, 50]\nquality = "best"\n'}
        asked(address, "save", name="pawn", revision=revision, digest=asked(address, "settings", name="pawn")["digest"])
        order = asked(address, "build", name="pawn", revision=revision)["order"]
        while asked(address, "progress", order=order, seen=1)["state"] != "fitting":
            time.sleep(0.05)
        workers = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    for _ in range(300):
        with contextlib.suppress(psutil.NoSuchProcess):
            if not (workers := [own for own in workers if own.is_running() and own.status() != psutil.STATUS_ZOMBIE]):
                break
        time.sleep(0.1)
    assert (workers, (pawn_folder / "recon.toml").read_text()) == ([], revision["text"])


def test_a_port_that_is_taken_is_named(cli, pawn_folder, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("studio", pawn_folder, "-o", tmp_path / "out", "--port", taken.getsockname()[1])
    assert (outcome.status, "cannot be listened on" in outcome.err) == (2, True)


def test_one_of_a_files_characters_is_corrected_and_the_rest_stay(tmp_path):
    column = np.vstack([pawn_views()[name] for name in COMPASS])
    sheet = save_views(tmp_path / "art", {"pair": np.hstack([column, column])}) / "pair.png"
    text = f"cell = [64, 64]\r\ndirections = {list(COMPASS)}\r\n[clips]\r\nidle = {{ first = 0, frames = 1 }}\r\n"
    text += "[characters]\r\nann = { first = 0 }\r\nbob = { first = 1 }\r\n"
    sheet.with_suffix(".toml").write_bytes(text.encode())
    cast = Cast([sheet], {}, tmp_path / "out")
    revision, digest = (bob := cast.characters["bob"]).saved()
    bob.save(bob.changed(revision, {"elevation": 41, "offsets": {"S": [1, 0]}}), digest, cast.bounds)
    for given in (sheet, sheet.parent):
        found = {own.name: own.sprites().settings.elevation for own in Workload.read([given], {}).characters}
        assert found == {"ann": 30, "bob": 41}
    saved = sheet.with_suffix(".toml").read_bytes()
    assert (saved.count(b"\n"), list(tomllib.loads(saved.decode())["sprites"])) == (saved.count(b"\r\n"), ["bob"])
    sheet.with_suffix(".toml").write_bytes(saved.replace(b"sprites.bob", b"sprites.bobb"))
    with pytest.raises(recon.ReconError, match="did you mean 'bob'"):
        recon.load(sheet)


def test_a_notice_links_by_its_data_and_not_by_its_words():
    notice = pickle.loads(pickle.dumps(Notice("clip '--pivot frame 9' is rough", "rig", "joints", at=("a", 2))))
    assert link_for_note("ann", notice) == "#character/ann?mend=joints&clip=a&frame=2"
    assert link_for_note("ann", str(notice)) == "#character/ann?mend=file"
