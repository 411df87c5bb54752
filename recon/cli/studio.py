"""`recon studio`."""

import contextlib
import time
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from diagnostics.studio.cast import Cast
from diagnostics.studio.jobs import Workplace
from diagnostics.studio.server import serving
from recon.base.files import check_writable
from recon.base.threads import core_count
from recon.cli.batch import deliverer_for
from recon.cli.options import Options, Running
from recon.cli.printing import note, say


def studio(
    inputs: Sequence[Path], output: Path, options: Options, running: Running, port: int, *, browser: bool
) -> None:
    check_writable(output)
    cast = Cast(inputs, options, output)
    place = Workplace(deliverer_for(output, running), cast.bounds, running.jobs or core_count())
    with serving(cast, place, port) as addresses, contextlib.suppress(KeyboardInterrupt):
        say(f"Studio: {addresses.page}")
        note(f"Exports go to {output}. Ctrl-C ends it; what you have saved stays.")
        if browser:
            webbrowser.open(addresses.once)
        while True:
            time.sleep(60)
