"""Set the project up on a new machine, then run the demo or the tests. Needs nothing but Python.

python scripts/run.py demo [OPTIONS FOR recon demo]
python scripts/run.py test [OPTIONS FOR pytest]
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SYSTEM_PYTHON = "/usr/bin/python3"  # whose packages Debian's Blender uses
# What Open3D, OpenCV and PyVista load on Linux, and the Debian package of each.
LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libOSMesa.so.8": "libosmesa6",
    "libgomp.so.1": "libgomp1",
    "libusb-1.0.so.0": "libusb-1.0-0",
}
# Programs that the tests drive. A test whose program is absent is skipped.
TEST_PROGRAMS = {
    "chromium": "chromium",
    "firefox-esr": "firefox-esr",
    "npm": "npm",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "blender": "blender",
    "goxel": "goxel",
    "xauth": "xauth",
}


def refusal(python: "tuple[int, int]", system: str, machine: str, glibc: str) -> str:
    """Why this Python on this machine cannot install the project; "" if it can. Open3D's and Numba's wheels decide."""
    machine = {"amd64": "x86_64", "aarch64": "arm64"}.get(machine.lower(), machine.lower())
    libc = tuple(int(part) for part in glibc.split(".")[:2] if part)
    if (system, machine) in (("Windows", "x86_64"), ("Darwin", "arm64")) or (
        system == "Linux" and machine in ("x86_64", "arm64") and libc >= (2, 35)
    ):
        newest = 14
    elif machine == "x86_64" and (system == "Darwin" or (system == "Linux" and libc >= (2, 31))):
        newest = 12
    else:
        library = "" if system != "Linux" else f" with glibc {glibc}" if glibc else " with no glibc"
        return (
            f"Sprite Recon cannot be installed on {system} {machine}{library}, for which Open3D has no wheels. "
            "docs/install.md lists the systems that have them; a container or virtual machine with Debian 12 will do."
        )
    if (3, 11) <= python <= (3, newest):
        return ""
    return (
        f"This is Python {python[0]}.{python[1]}, and on this system Sprite Recon needs 3.11 to 3.{newest}. "
        f"Run this with one of those, as in: uv run --no-project --python 3.{newest} scripts/run.py demo"
    )


def step(text: str) -> None:
    print(f"\n== {text}", flush=True)


def run(*command: object, folder: Path = ROOT) -> None:
    words = [str(word) for word in command]
    print("+", " ".join(words), flush=True)
    if status := subprocess.run(words, cwd=folder, check=False).returncode:
        sys.exit(status)


def works(code: str, python: str = sys.executable) -> bool:
    """Whether Python can run `code`. It gets its own process, since the OpenGL libraries clash in one."""
    if not shutil.which(python):
        return False
    return not subprocess.run([python, "-I", "-c", code], capture_output=True, check=False).returncode


def install_system_packages(*, testing: bool) -> None:
    if not sys.platform.startswith("linux"):
        return
    missing = [package for name, package in LIBRARIES.items() if not works(f"import ctypes; ctypes.CDLL({name!r})")]
    missing += [package for program, package in TEST_PROGRAMS.items() if testing and not shutil.which(program)]
    if testing and not works("import numpy", SYSTEM_PYTHON):
        missing.append("python3-numpy")  # Blender's glTF importer needs that, and Debian only recommends it.
    if not works("import ensurepip"):
        missing.append("python3-venv")
    if not missing:
        return
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not shutil.which("apt-get") or (sudo and not shutil.which("sudo")):
        print(f"If the next steps fail, install your system's equivalents of: {' '.join(missing)}", flush=True)
        return
    step("Installing system packages")
    run(*sudo, "apt-get", "update", "-q")
    run(
        *sudo,
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "install",
        "-yq",
        "--no-install-recommends",
        *missing,
    )


def install_project(*, testing: bool) -> None:
    """Install into `.venv`, unless that was done since `pyproject.toml` last changed."""
    stamp = ENVIRONMENT / ("installed-dev" if testing else "installed")
    if stamp.exists() and stamp.read_text() == digest_of("pyproject.toml"):
        return
    step("Installing the Python packages into .venv")
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    with tempfile.TemporaryDirectory() as folder:
        if not (uv := shutil.which("uv")):
            run(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--target", folder, "uv")
            uv = str(next(path for path in Path(folder).glob("*/uv*") if path.name in ("uv", "uv.exe")))
        wheels_only = ("--only-binary", "numba", "--only-binary", "llvmlite")  # Else an older system would build them.
        run(uv, "pip", "install", "--python", PYTHON, *wheels_only, "--editable", ".[dev]" if testing else ".")
    stamp.write_text(digest_of("pyproject.toml"))


def install_test_scripts() -> None:
    stamp, npm = ROOT / "tests" / "node_modules" / "installed", shutil.which("npm")
    if npm and not (stamp.exists() and stamp.read_text() == digest_of("tests/package.json")):
        step("Installing the tests' JavaScript packages")
        run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund", folder=ROOT / "tests")
        stamp.write_text(digest_of("tests/package.json"))


def digest_of(name: str) -> str:
    return hashlib.sha256((ROOT / name).read_bytes()).hexdigest()


def main() -> None:
    if sys.argv[1:2] not in (["demo"], ["test"]):
        sys.exit(__doc__)
    library, version = platform.libc_ver()
    if why := refusal(sys.version_info[:2], platform.system(), platform.machine(), version * (library == "glibc")):
        sys.exit(why)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # uv leaves the libraries to be compiled as they are imported.
    testing = sys.argv[1] == "test"
    install_system_packages(testing=testing)
    install_project(testing=testing)
    if testing:
        install_test_scripts()
    step("Running the tests" if testing else "Running the demo")
    run(PYTHON, "-m", *(["pytest", "-n", "auto"] if testing else ["recon", "demo"]), *sys.argv[2:])


if __name__ == "__main__":
    main()
