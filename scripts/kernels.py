"""List the kernels that spare cores compile on a first run: `python -m scripts.kernels`."""

import json
from pathlib import Path

import recon
from recon.base import kernels
from recon.tasks.precompiling import LISTING, Spelling, spelling_of

_TOWN = Path(__file__).parents[1] / "fixtures" / "town"


def used_so_far() -> dict[str, list[Spelling]]:
    return {
        f"{function.__module__}:{function.__name__}": list(map(spelling_of, signature))
        for function, signature in kernels.used
    }


def main() -> None:
    """A still's come first, from its last to its first, to meet a build that starts from the other end."""
    recon.reconstruct(recon.load(_TOWN / "cow"))
    of_a_still = dict(reversed(used_so_far().items()))
    recon.reconstruct(recon.load(_TOWN / "warrior.png", clip="walk"))
    for name in ("garrick.png", "fern.png", "hut.png"):
        recon.reconstruct(recon.load(_TOWN / name))
    lines = [f"{json.dumps(name)}: {json.dumps(own)}" for name, own in (of_a_still | used_so_far()).items()]
    LISTING.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
