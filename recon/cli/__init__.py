"""The `recon` command. Its modules import NumPy only when a verb runs, so that help is quick."""

import atexit
import contextlib
import gc
import io
import os
import sys
import warnings

from recon.base.errors import CheckError, ReconError, UnsoundMeshError
from recon.base.questions import QuestionError

SUCCESS, FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def main(arguments: list[str] | None = None) -> None:
    try:
        _run(arguments)
    except KeyboardInterrupt:  # Once a verb runs, Typer does the same.
        sys.exit(INTERRUPTED)


def _run(arguments: list[str] | None) -> None:
    # Imports make many objects and little garbage. Looking for it, then and at exit, takes a fifth of a short run.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Nothing here needs its threads, which spin as it loads.
    atexit.register(gc.freeze)
    warnings.filterwarnings("ignore", module="PIL")  # What matters of a picture is said in the program's own words.
    from recon.cli.printing import complain, show_question
    from recon.cli.verbs import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A name in any script must not break a legacy console.
            with contextlib.suppress(ValueError):
                stream.reconfigure(errors="backslashreplace")
    try:
        app(arguments, prog_name="recon")
    except QuestionError as error:
        show_question(error)
        sys.exit(BAD_INPUT)
    except ReconError as error:
        complain("error", str(error))
        sys.exit(FAILED if isinstance(error, UnsoundMeshError | CheckError) else BAD_INPUT)
    except ImportError as error:
        if ".so" not in str(error) and "DLL" not in str(error):
            raise
        complain("error", f"a system library is missing ({error}); {_LIBRARY_ADVICE}")
        sys.exit(BAD_INPUT)
    except MemoryError:
        complain("error", "ran out of memory; lower --triangles, or scale the sprites down")
        sys.exit(FAILED)


_LIBRARY_ADVICE = (
    "on Debian or Ubuntu run `sudo apt-get install libgl1 libegl1 libgomp1 libusb-1.0-0`; "
    "on Windows install the Microsoft Visual C++ Redistributable"
)
