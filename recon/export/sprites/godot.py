"""New sprites as Godot's SpriteFrames, and a scene that holds them on their pivot."""

from recon.asset.sheet import Sheet
from recon.export.godot.text import Code, node_name, section, spelt
from recon.export.sprites.plain import pictures
from recon.export.written import Export
from recon.settings.values import BACK_AND_FORTH, ONCE


def write(sheet: Sheet, stem: str) -> Export:
    """A clip that goes back and forth is spelt out. With a normal map, each texture is one that 2D lights shade."""
    sections = [section("gd_resource", {"type": "SpriteFrames", "format": 3}, {})]
    sections.append(section("ext_resource", {"type": "Texture2D", "path": f"{stem}.png", "id": "sheet"}, {}))
    atlas, animations = Code('ExtResource("sheet")'), []
    if "normal" in sheet.others:
        sections.append(
            section("ext_resource", {"type": "Texture2D", "path": f"{stem}.normal.png", "id": "normal"}, {})
        )
        maps = {"diffuse_texture": atlas, "normal_texture": Code('ExtResource("normal")')}
        sections.append(section("sub_resource", {"type": "CanvasTexture", "id": "lit"}, maps))
        atlas = Code('SubResource("lit")')
    for name, run, row in sheet.strips():
        frames = []
        for column, seconds in zip(run.columns, run.seconds, strict=True):
            region = {"atlas": atlas, "region": Code("Rect2({}, {}, {}, {})".format(*sheet.box(row, column)))}
            sections.append(section("sub_resource", {"type": "AtlasTexture", "id": f"at_{row}_{column}"}, region))
            frames.append(
                {"duration": round(seconds / run.seconds[0], 6), "texture": Code(f'SubResource("at_{row}_{column}")')}
            )
        frames += frames[-2:0:-1] if run.loop == BACK_AND_FORTH else []
        keys = {"frames": _listed(frames), "loop": run.loop != ONCE, "name": Code(f"&{spelt(name)}")}
        animations.append({**keys, "speed": round(1 / run.seconds[0], 6)})
    sections.append(section("resource", {}, {"animations": _listed(animations)}))
    first = Code(f"&{spelt(next(sheet.strips())[0])}")
    placed = {"centered": False, "offset": Code("Vector2({}, {})".format(*(0 - own for own in sheet.pivot)))}
    scene = [
        section("gd_scene", {"format": 3}, {}),
        section("ext_resource", {"type": "SpriteFrames", "path": f"{stem}.frames.tres", "id": "frames"}, {}),
        section(
            "node",
            {"name": node_name(sheet.name), "type": "AnimatedSprite2D"},
            {"sprite_frames": Code('ExtResource("frames")'), "animation": first, **placed},
        ),
    ]
    files = {f"{stem}.frames.tres": "".join(sections).encode(), f"{stem}.frames.tscn": "".join(scene).encode()}
    return Export({**pictures(sheet, stem), **files}, {f"{stem}.frames.tscn": "an AnimatedSprite2D for Godot"})


def _listed(items: list[dict[str, object]]) -> Code:
    return Code(f"[{', '.join(map(spelt, items))}]")
