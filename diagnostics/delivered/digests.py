"""Digests of every stage of a build, and the file that keeps them for a later run."""

import json
from dataclasses import replace
from pathlib import Path

from recon.asset.asset import Asset
from recon.asset.part import Part
from recon.base.digests import digest
from recon.base.errors import ReconError
from recon.base.files import read_text, real_path, write_atomically
from recon.base.version import __version__
from recon.export.glb import asset_glb
from recon.pipeline.still import Stills
from recon.sprites.clips import SpriteClip

FORMAT, FORMAT_VERSION = "sprite-recon digests", 1
FrameDigests = dict[str, dict[str, str]]  # by reference view, then by stage in running order
Digests = dict[str, dict[str, FrameDigests]]  # by character, then by "clip/frame"


def frame_key(clip: str, frame: int) -> str:
    return f"{clip}/{frame}"


def part_digests(part: Part) -> dict[str, str]:
    mesh = digest(part.mesh.vertices - part.mesh.vertices[0], part.mesh.faces)
    return {"mesh": mesh, "texture": digest(part.paint.uv, part.paint.atlas)}


def stage_digests(asset: Asset) -> dict[str, str]:
    """Of each stage's result for the frame at rest, in the order that they ran."""
    return {
        "pixels": digest(*(view.matte.picture.rgba for view in asset.views)),
        "masks": digest(*(view.matte.coverage for view in asset.views)),
        "camera": digest(*(view.camera.matrix for view in asset.views)),
        "field": digest(asset.shape.field.values, asset.shape.field.origin),
        **part_digests(asset.rest),
        "ground": digest(asset.placing.contact.translation),
    }


def frame_digests(stills: Stills, clip: SpriteClip, frame: int) -> FrameDigests:
    """A frame's stages, and its file as a still, with each direction as the reference view; the one in force first."""
    first = stills.of(clip, frame)
    possible = stills.of(*stills.sprites.idle_frame).placing.cameras
    by_reference = {first.placing.reference: first}
    for direction in first.placing.cameras:
        if direction in possible and direction not in by_reference:
            by_reference[direction] = stills.of(clip, frame, direction)
    return {
        direction: {**stage_digests(still), "file": digest(asset_glb(replace(still, variants=())))}
        for direction, still in by_reference.items()
    }


def whole_digests(asset: Asset, glb: bytes) -> FrameDigests:
    """The same for a skinned character, which is built whole."""
    return {asset.placing.reference: {**stage_digests(asset), "file": digest(glb)}}


def first_difference(ours: FrameDigests, theirs: FrameDigests | None) -> str | None:
    """Where two builds of a frame part ways, in words; None if they do not."""
    if theirs is None:
        return "has no such pose"
    for reference, stages in ours.items():
        other = theirs.get(reference) or next(iter(theirs.values()), {})
        for stage, value in stages.items():
            if other.get(stage) != value:
                return f"first differs at the stage '{stage}' (reference view {reference})"
    return None


def write_digests(path: Path, digests: Digests) -> None:
    data = {"format": FORMAT, "version": FORMAT_VERSION, "made_by": __version__, "characters": digests}
    write_atomically(real_path(path), (json.dumps(data, indent=1) + "\n").encode())


def read_digests(path: Path) -> Digests:
    wrong = ReconError(f"{path}: is not a digest file; make one with `recon check --save-digests`")
    try:
        data = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise wrong from error
    if not isinstance(data, dict) or data.get("format") != FORMAT or not isinstance(data.get("version"), int):
        raise wrong
    if data["version"] > FORMAT_VERSION:
        raise ReconError(
            f"{path}: is format version {data['version']}, newer than {FORMAT_VERSION}; upgrade sprite-recon"
        )
    if not _is_nested(data.get("characters"), 4):
        raise wrong
    digests: Digests = data["characters"]
    return digests


def refuse_other_file(path: Path) -> None:
    """Digests may replace older digests, but nothing else."""
    if path.is_file() and path.stat().st_size and FORMAT.encode() not in path.read_bytes()[:200]:
        raise ReconError(f"{path}: exists and is not a digest file, so it was left alone; choose another name")


def _is_nested(value: object, depth: int) -> bool:
    if not depth:
        return isinstance(value, str)
    return isinstance(value, dict) and all(_is_nested(item, depth - 1) for item in value.values())
