"""Loose frames, named by direction."""

from collections import defaultdict
from pathlib import Path

from recon.errors import ReconError
from recon.settings.options import Settings
from recon.sprites.assembly import assemble
from recon.sprites.names import FrameName, parse_frame_name
from recon.sprites.pictures import PICTURE_SUFFIXES, read_picture
from recon.sprites.sprite_set import STILL, UNKNOWN, Clip, Frame, SpriteSet


def read_folder(folder: Path, settings: Settings) -> SpriteSet:
    names = {path: parse_frame_name(path.relative_to(folder)) for path in _picture_paths(folder, settings)}
    if not names:
        raise ReconError(f"{folder}: holds no pictures; add frames named by direction, such as S.png and SW.png")
    directed = {path: name for path, name in names.items() if name.direction}
    if not directed and len(names) > 1 and settings.facing is None and settings.type is None:
        raise ReconError(
            f"{folder}: none of its {len(names)} pictures names a direction; name them like S.png or "
            "walk_sw_03.png or, if all are frames of one view, pass --facing or --type"
        )
    strays = [path.name for path in names if directed and path not in directed]
    warnings = [f"ignored {len(strays)} picture(s) with no direction in the name: {', '.join(strays[:5])}"]
    by_clip: dict[str, dict[Path, FrameName]] = defaultdict(dict)
    for path, name in (directed or names).items():
        by_clip[name.clip][path] = name
    titles = _without_shared_words(sorted(by_clip))
    clips = [_read_clip(folder, title, by_clip[clip], settings) for clip, title in titles.items()]
    return assemble(str(folder), clips, settings, warnings if strays else ())


def read_lone_picture(path: Path, settings: Settings) -> SpriteSet:
    direction = parse_frame_name(Path(path.name)).direction or UNKNOWN
    return assemble(str(path), [Clip(STILL, ({direction: Frame(read_picture(path, settings.mask))},))], settings)


def _picture_paths(folder: Path, settings: Settings) -> list[Path]:
    """The pictures under `folder` in a fixed order, less hidden files, masks and the back view."""
    reserved = [path.resolve() for path in (settings.mask, settings.back) if path]
    paths = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in PICTURE_SUFFIXES
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and not any(path.resolve().is_relative_to(other) for other in reserved)
    ]
    return sorted(paths, key=lambda path: path.parts)


def _without_shared_words(clips: list[str]) -> dict[str, str]:
    """Clip names less the words that all begin with: `knight_idle` and `knight_walk` are `idle` and `walk`."""
    starts = [place + 1 for place, letter in enumerate(clips[0]) if letter == "_" and len(clips) > 1]
    shared = max((end for end in starts if all(clip.startswith(clips[0][:end]) for clip in clips)), default=0)
    return {clip: clip[shared:] or STILL for clip in clips}


def _read_clip(folder: Path, title: str, names: dict[Path, FrameName], settings: Settings) -> Clip:
    numbered: dict[str, dict[int, Path]] = defaultdict(dict)
    for path, name in names.items():
        twin = numbered[name.direction or UNKNOWN].setdefault(name.number or 0, path)
        if twin != path:
            raise ReconError(
                f"{folder}: {twin.relative_to(folder)} and {path.relative_to(folder)} name the same frame; "
                "remove or rename one"
            )
    numbers = sorted({number for paths in numbered.values() for number in paths})
    if len(numbers) == sum(map(len, numbered.values())):  # Numbered straight through: 0_S.png, 1_SW.png, ...
        numbered = {name: dict(enumerate(paths[key] for key in sorted(paths))) for name, paths in numbered.items()}
        numbers = list(range(max(map(len, numbered.values()))))

    def frame(path: Path) -> Frame:
        masks = settings.mask
        if masks is not None and masks.is_dir():
            masks = masks / path.parent.relative_to(folder)
            masks = masks if masks.is_dir() else None
        return Frame(read_picture(path, masks))

    poses = [{name: frame(paths[number]) for name, paths in numbered.items() if number in paths} for number in numbers]
    return Clip(title, tuple(poses))
