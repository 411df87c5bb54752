"""Run by Blender: imports GLB files, and writes what shows at each sampled time of each clip."""

import json
import sys

import bpy

request = json.loads(sys.argv[-1])
found = {}
for path, samples in request["files"].items():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    borrowed = {}
    if request["giver"]:  # The rotations of its clips are played in place of the file's own.
        bpy.ops.import_scene.gltf(filepath=request["giver"], import_shading="FLAT")
        for item in list(bpy.context.scene.objects):
            borrowed |= {track.name: track.strips[0].action for track in getattr(item.animation_data, "nla_tracks", ())}
            bpy.data.objects.remove(item)
        for action in borrowed.values():
            for curve in [curve for curve in action.fcurves if curve.data_path.endswith("location")]:
                action.fcurves.remove(curve)
    bpy.ops.import_scene.gltf(filepath=path, import_shading="FLAT")  # Debian 12's Blender fails on any other.
    scene, rows = bpy.context.scene, []
    bodies = [item for item in scene.objects if item.name.startswith("body")]
    for clip, seconds in samples:
        for animated in (item.animation_data for item in scene.objects if item.animation_data):
            animated.action = next(track.strips[0].action for track in animated.nla_tracks if track.name == clip)
            if borrowed:
                animated.action, animated.use_nla = borrowed[clip], False
        for bone in (bone for item in scene.objects if borrowed and item.pose for bone in item.pose.bones):
            bone.location = (0, 0, 0)
        frame = seconds * scene.render.fps
        scene.frame_set(int(frame), subframe=frame % 1)
        shown = [body.evaluated_get(bpy.context.evaluated_depsgraph_get()) for body in bodies if body.scale.x > 0.01]
        points = [body.matrix_world @ vertex.co for body in shown for vertex in body.data.vertices]
        extent = [min(point.z for point in points), max(-point.y for point in points)] if points else None
        rows.append({"shown": [body.name for body in shown], "extent": extent})
    found[path] = rows
print("FOUND", json.dumps(found))
