"""`recon inspect`."""

from pathlib import Path

from recon.cli.options import Options
from recon.cli.printing import complain, note, show_json, show_table
from recon.errors import ReconError
from recon.pipeline import Character
from recon.reconstruction import Reconstruction, rounded
from recon.settings.file import settings_path
from recon.settings.writing import update_settings_file
from recon.sprites.loading import load

FORMAT_VERSION = 1


def inspect(source: Path, options: Options, *, as_json: bool, write_joints: bool) -> None:
    sprites = load(source, **options)
    character = Character(sprites)
    built = character.selected()
    if write_joints:
        update_settings_file(settings_path(source), _pins(character.pose(sprites.idle_clip, 0)))
        note(f"Pinned the joints in {settings_path(source)}. Move those that are wrong and delete the rest.")
    if as_json:
        show_json(
            {"format": "sprite-recon inspect", "version": FORMAT_VERSION, "clips": sprites.frame_counts, **built.facts}
        )
        return
    width, height, depth = built.facts["size_px"]
    rows = [
        ("directions", " ".join(view.direction for view in built.own_views), ""),
        ("clips", ", ".join(f"{name} ({count})" for name, count in sprites.frame_counts.items()), ""),
        ("canvas", "{} x {} px".format(*sprites.canvas), ""),
        *((name.replace("_", " "), finding.text, finding.reason) for name, finding in built.findings.items()),
        ("method", built.method, f"frame {built.frame} of {built.clip}"),
        ("size", f"{width:.0f} x {height:.0f} x {depth:.0f} px", "width, height, depth"),
        ("ground slide", f"{built.contact.slide:.2f} px", ""),
        ("observed", f"{built.observed_share:.0%}", "of the surface; the rest is inferred"),
    ]
    show_table(sprites.name, rows)
    for warning in built.warnings:
        complain("warning", f"{built.source}: {warning}")


def _pins(built: Reconstruction) -> dict[str, object]:
    """The joints in sprite pixels, and the type and facing that give them their meaning."""
    if built.body is None or not built.body.joints:
        raise ReconError(
            f"{built.source}: was built as {'a carving' if built.body is None else 'a prop'}, which has no joints; "
            "only a single view with --type humanoid, robed or quadruped has them"
        )
    camera = built.reference.camera
    joints = {name: rounded(camera.project(place)[:2], 1) for name, place in built.body.joints.items()}
    return {"type": built.body.kind, "facing": built.reference.direction, "joints": joints}
