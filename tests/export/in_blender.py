"""Run by Blender: imports GLB files, and writes what shows at each sampled time of each clip."""

import json
import sys

import bpy

request = json.loads(sys.argv[-1])
found = {}
for path, samples in request["files"].items():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=path, import_shading="FLAT")  # Debian 12's Blender fails on any other.
    scene, rows = bpy.context.scene, []
    bodies = [item for item in scene.objects if item.name.startswith("body")]
    for clip, seconds in samples:
        for animated in (item.animation_data for item in scene.objects if item.animation_data):
            animated.action = next(track.strips[0].action for track in animated.nla_tracks if track.name == clip)
        frame = seconds * scene.render.fps
        scene.frame_set(int(frame), subframe=frame % 1)
        shown = [body.evaluated_get(bpy.context.evaluated_depsgraph_get()) for body in bodies if body.scale.x > 0.01]
        points = [body.matrix_world @ vertex.co for body in shown for vertex in body.data.vertices]
        extent = [min(point.z for point in points), max(-point.y for point in points)] if points else None
        rows.append({"shown": [body.name for body in shown], "extent": extent})
    found[path] = rows
print("FOUND", json.dumps(found))
