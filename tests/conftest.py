import os
import shutil
from dataclasses import dataclass

import pytest

from recon.cli import main
from recon.settings.groups import CarveOptions, SurfaceOptions
from recon.tasks.executors import THREAD_COUNTS
from tests.support import NO_OUTSIDE_DATA, pawn_views, save_views


def pytest_configure(config):
    """Each of pytest's workers has one core. They inherit this, and so do the commands that they start."""
    if getattr(config.option, "numprocesses", None):
        os.environ.update(dict.fromkeys(THREAD_COUNTS, "1"))


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process."""
    monkeypatch.setenv("COLUMNS", "200")

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main([str(word) for word in words])
        return Outcome(ended.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    from playwright.sync_api import sync_playwright

    flags = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*flags.split(), "--enable-unsafe-swiftshader"])


@pytest.fixture
def unfitted(monkeypatch):
    """Builds in this process get the rounded hull and a draft's finish. It must not reach a cached helper."""
    monkeypatch.setattr(CarveOptions, "is_fitted", False)
    monkeypatch.setattr(SurfaceOptions, "has_quads", False)


@pytest.fixture
def pawn_folder(tmp_path):
    folder = save_views(tmp_path / "pawn", pawn_views())
    (folder / "recon.toml").write_text('pivot = [32, 50]\ntriangles = 1200\nquality = "draft"\n')
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where everything has been installed, a test may skip only for want of other people's art."""
    report = yield
    if report.skipped and os.environ.get("RECON_NO_SKIPS") and NO_OUTSIDE_DATA not in str(report.longrepr):
        report.outcome, report.longrepr = "failed", f"may not skip here: {report.longrepr}"
    return report
