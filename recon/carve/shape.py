"""Eight views of a pose to its shape."""

from collections.abc import Mapping

from recon.camera import Camera
from recon.carve.pivot import estimate_pivot
from recon.carve.rounding import carve
from recon.carve.silhouettes import Silhouettes
from recon.compass import turn_of
from recon.errors import ReconError
from recon.reconstruction import Finding, Shape
from recon.settings.options import ESTIMATED, Settings
from recon.shadow.agreement import settle
from recon.views import Layers, View


def carved_shape(source: str, layers: Mapping[str, Layers], settings: Settings, idle: Shape | None) -> Shape:
    """`idle` is the character's standing pose, whose pivot every other pose shares."""
    if idle is not None:
        pivot, found = idle.views[0].camera.pivot, idle.findings["pivot"]
    elif settings.pivot is not None:
        pivot, found = settings.pivot, Finding(list(settings.pivot), settings.origin("pivot"))
    else:
        pivot, evidence = estimate_pivot(layers, settings.elevation)
        found = Finding(list(pivot), ESTIMATED, f"the column from opposite views, the row from {evidence}")
    views = settle([View(name, Camera(turn_of(name), settings.elevation, pivot), layers[name]) for name in layers])
    field = carve(Silhouettes.of(views), settings.triangles)
    if field is None:
        raise ReconError(
            f"{source}: its views have no volume in common with the pivot at {pivot[0]:g},{pivot[1]:g}; "
            "check --pivot, --elevation and that each picture is named for the way it faces"
        )
    findings = {"pivot": found}
    if settings.type is not None:
        findings["type"] = Finding(settings.type, settings.origin("type"), "eight views are carved whatever the type")
    unused = [name for name in ("facing", "joints", "back") if getattr(settings, name) is not None]
    warnings = tuple(f"ignored '{name}', which applies to a single view only" for name in unused)
    return Shape(tuple(views), field, findings, warnings)
