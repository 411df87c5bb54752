"""What each engine wants of a GLB. All of them get a T-pose, and bones whose +Y points along them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from recon.asset.asset import Asset
from recon.settings.values import ONCE

_NODE_HINTS = "col|convcol|colonly|convcolonly|rigid|noimp|navmesh|occ|occonly|vehicle|wheel|alpha|vcol"
# Godot first makes each of .:@/"% into _.
_HINT = re.compile(rf"[-_.:@/\"%](?=({_NODE_HINTS})[\d\s_]*$)|\$(?={_NODE_HINTS})", re.IGNORECASE)
_LOOPS_FIRST, _LOOPS_LAST = (
    re.compile("^(loop|cycle)", re.IGNORECASE),
    re.compile(r"(loop|cycle)[\d\s_]*$", re.IGNORECASE),
)


@dataclass(frozen=True)
class Engine:
    is_quantized: bool = False
    has_shapes: bool = False  # whether it reads the colliders of a scene's figures from OMI_physics_shape
    reads_names: bool = False  # whether it takes words in names for orders, as Godot does
    lead: float = 0.0  # seconds by which a stepped key comes early, so that a sample which falls on it cannot miss it

    def name(self, given: str) -> str:
        """A user's name for a node, a mesh or a material, with no import hint in it."""
        return _HINT.sub(" ", given) if self.reads_names else given

    def clip_name(self, given: str, loop: str) -> str:
        """A clip's name, which says that it loops if and only if it does."""
        if not self.reads_names:
            return given
        if loop != ONCE:
            return f"{given}-loop"
        return ("once " if _LOOPS_FIRST.search(given) else "") + given + (" once" if _LOOPS_LAST.search(given) else "")


PLAIN = Engine()
ENGINES = {  # by the value of `engine`
    "godot": Engine(has_shapes=True, reads_names=True, lead=5e-5),
    "unity": Engine(),
    "blender": Engine(is_quantized=True),
    "three": Engine(is_quantized=True),
}


def engine_of(assets: Iterable[Asset]) -> Engine:
    """That of the first of a scene's figures that names one."""
    return next((ENGINES[asset.writing.engine] for asset in assets if asset.writing.engine), PLAIN)
