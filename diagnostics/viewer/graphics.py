"""Finding out whether PyVista can draw here. Without OpenGL it crashes the process, so another process tries first."""

import os
import subprocess
import sys

from recon.base.errors import ReconError

_TRIAL = """
import sys, pyvista
plotter = pyvista.Plotter(off_screen=True, window_size=(32, 32))
plotter.add_mesh(pyvista.Sphere())
plotter.screenshot()
on_screen = not any(name in type(plotter.render_window).__name__ for name in ("EGL", "OSOpenGL"))
sys.exit(0 if on_screen or sys.argv[1] == "False" else 3)
"""
_NO_DISPLAY = (
    "there is no display to open a window on; run this on a desktop (or install xvfb and use xvfb-run), "
    "or pass --screenshot FILE.png or --turntable FILE.gif, which need none"
)
_NO_OPENGL = (
    "OpenGL 3.2 is not available; on Debian or Ubuntu run `sudo apt-get install libgl1 libegl1 libosmesa6`, "
    "elsewhere update the graphics driver. `recon report` needs no OpenGL"
)


def require_graphics(*, window: bool) -> None:
    if window and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise ReconError(_NO_DISPLAY)
    status = subprocess.run(
        [sys.executable, "-P", "-c", _TRIAL, str(window)], capture_output=True, check=False
    ).returncode
    if status:
        raise ReconError(_NO_DISPLAY if status == 3 else _NO_OPENGL)
