"""Set the project up on a new machine, then run the demo or the tests. Needs nothing but Python.

python scripts/run.py demo [OPTIONS FOR recon demo]
python scripts/run.py test [OPTIONS FOR pytest]
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What Open3D, OpenCV and PyVista load on Linux, and the Debian package of each.
LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libOSMesa.so.8": "libosmesa6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgomp.so.1": "libgomp1",
    "libusb-1.0.so.0": "libusb-1.0-0",
}
# Programs that the tests drive. A test whose program is absent is skipped.
TEST_PROGRAMS = {
    "chromium": "chromium",
    "npm": "npm",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "blender": "blender",
    "goxel": "goxel",
    "xauth": "xauth",
}


def run(*command: object, folder: Path = ROOT) -> None:
    words = [str(word) for word in command]
    print("+", " ".join(words), flush=True)
    if status := subprocess.run(words, cwd=folder, check=False).returncode:
        sys.exit(status)


def works(code: str) -> bool:
    """Whether Python can run `code`. It gets its own process, since the OpenGL libraries clash in one."""
    return not subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode


def install_system_packages(*, testing: bool) -> None:
    if not sys.platform.startswith("linux"):
        return
    missing = [package for name, package in LIBRARIES.items() if not works(f"import ctypes; ctypes.CDLL({name!r})")]
    missing += [package for program, package in TEST_PROGRAMS.items() if testing and not shutil.which(program)]
    if "blender" in missing:
        missing.append("python3-numpy")  # Its glTF importer needs that, and Debian only recommends it.
    if not works("import ensurepip"):
        missing.append("python3-venv")
    if not missing:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not shutil.which("apt-get") or (sudo and not shutil.which("sudo")):
        print(f"If the next steps fail, install your system's equivalents of: {' '.join(missing)}", flush=True)
        return
    run(*sudo, "apt-get", "update", "-qq")
    run(
        *sudo,
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "install",
        "-yqq",
        "--no-install-recommends",
        *missing,
    )


def install_project(*, testing: bool) -> None:
    """Install into `.venv`, unless that was done since `pyproject.toml` last changed."""
    stamp = ENVIRONMENT / ("installed-dev" if testing else "installed")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    if not stamp.exists() or stamp.read_text() != wanted:
        run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[dev]" if testing else ".")
        stamp.write_text(wanted)
    npm = shutil.which("npm")
    if testing and npm and not (ROOT / "tests" / "node_modules" / "three").is_dir():
        run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund", folder=ROOT / "tests")


def main() -> None:
    if sys.argv[1:2] not in (["demo"], ["test"]):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036 (This script is what an older Python meets first.)
        sys.exit("Sprite Recon needs Python 3.11 or later.")
    testing = sys.argv[1] == "test"
    install_system_packages(testing=testing)
    install_project(testing=testing)
    run(PYTHON, "-m", *(["pytest", "-n", "auto"] if testing else ["recon", "demo"]), *sys.argv[2:])


if __name__ == "__main__":
    main()
