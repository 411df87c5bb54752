"""Fetch Godot 4 and Woof for the tests, from Debian's unstable suite. They go into `.engines`, and nowhere else.

python -m scripts.engines
"""

import shutil
import subprocess
import sys
from pathlib import Path

HOME = Path(__file__).resolve().parents[1] / ".engines"
PROGRAMS = {"godot": "usr/bin/godot", "woof": "usr/games/woof"}
_PACKAGES = ("godot", "woof-doom", "freedoom")
_KEYS = "/usr/share/keyrings/debian-archive-keyring.gpg"


def command(program: str) -> list[str] | None:
    """The words that run it with the C library that came with it; None if it has not been fetched."""
    root = HOME / "root"
    if not (HOME / "fetched").exists():
        return None
    loader = next(root.glob("usr/lib/*-linux-gnu/ld-linux*.so*"))
    return [
        str(loader),
        "--library-path",
        f"{loader.parent}:{loader.parent / 'pulseaudio'}",
        str(root / PROGRAMS[program]),
    ]


def fetch() -> None:
    """A private apt, which knows of no installed package, downloads them with all that they need."""
    state, archives, nothing = HOME / "apt", HOME / "apt" / "archives", HOME / "apt" / "nothing"
    for folder in (state / "lists" / "partial", archives / "partial", nothing):
        folder.mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    (state / "sources.list").write_text(f"deb [signed-by={_KEYS}] {_mirror()} sid main\n")
    places = {
        **{"State": state, "State::status": state / "status", "Cache": state},
        **{"Etc::sourcelist": state / "sources.list", "Etc::sourceparts": nothing, "Etc::preferencesparts": nothing},
    }
    apt = ["apt-get", "-qq", *(f"-oDir::{key}={place}" for key, place in places.items())]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--yes", "--download-only", "--no-install-recommends", *_PACKAGES], check=True)
    for package in sorted(archives.glob("*.deb")):
        subprocess.run(["dpkg-deb", "--extract", package, HOME / "root"], check=True)
    if not (data := HOME / "root" / "usr" / "lib" / "share").is_symlink():
        data.symlink_to("../share")  # Woof finds its own files from the path of the program that runs, the loader.
    shutil.rmtree(state)
    (HOME / "fetched").touch()


def _mirror() -> str:
    """The one that this system takes Debian from."""
    query = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    listed = subprocess.run(query, capture_output=True, text=True, check=True).stdout.split()
    if not (mirrors := [address for address in listed if address.rstrip("/").endswith("/debian")]):
        sys.exit("This system has no Debian mirror to fetch the engines from.")
    return mirrors[0]


if __name__ == "__main__" and not (HOME / "fetched").exists():
    fetch()
