"""A review as plain data: `report.json`, and what `recon check --json` prints."""

from dataclasses import asdict
from typing import Any

from diagnostics.reviewing.review import CharacterReview, Review, SceneReview
from recon.base.version import __version__
from recon.batch.workload import glb_name

FORMAT, FORMAT_VERSION = "sprite-recon results", 1


def results(review: Review) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "made_by": __version__,
        "ok": not review.has_failed_check and not review.failures,
        "characters": [_character(character) for character in review.characters],
        "scenes": [_scene(scene) for scene in review.scenes],
        "scenery": [asdict(own) for own in review.scenery],
        "models": [
            {"name": name, "checks": [asdict(check) for check in checks]} for name, checks in review.models.items()
        ],
        "errors": [{"source": failure.source, "message": str(failure.error)} for failure in review.failures],
    }


def _character(character: CharacterReview) -> dict[str, Any]:
    frames = [
        {
            "clip": frame.clip,
            "frame": frame.frame,
            "status": frame.status,
            "checks": [asdict(check) for check in frame.checks],
            "matches": [asdict(match) for match in frame.matches],
            "digests": frame.digests,
        }
        for frame in character.frames
    ]
    summary: dict[str, Any] = {"file": character.file, "verdict": character.verdict, "notes": character.notes}
    summary["flicker"] = {clip: asdict(found) for clip, found in character.flicker.items()}
    summary["worst"] = character.worst_view
    return {**character.facts, **summary, "coverage": character.coverage, "poses": frames}


def _scene(review: SceneReview) -> dict[str, Any]:
    figures = [
        {"name": place.name, "family": place.family, "selection": [asdict(pick) for pick in review.picks[place.name]]}
        for place in review.scene.placements
    ]
    checks = [asdict(check) for check in review.checks]
    return {"name": review.name, "file": glb_name(review.name), "checks": checks, "figures": figures}
