"""Run by Blender: paints the highest faces of a GLB magenta and saves the picture; then joins triangles into quads."""

import sys

import bpy
import numpy as np

model, picture = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=model, import_shading="FLAT")
body = bpy.data.objects["body"]
image = next(node.image for node in body.active_material.node_tree.nodes if node.type == "TEX_IMAGE")
width, height = image.size
pixels = np.array(image.pixels).reshape(height, width, 4)
top, uv = max(vertex.co.z for vertex in body.data.vertices), body.data.uv_layers.active.data
shares = np.random.default_rng(0).dirichlet([0.5] * 3, 400)
for face in body.data.polygons:
    if face.center.z > 0.85 * top:
        columns, rows = (shares @ np.array([uv[loop].uv for loop in face.loop_indices]) * (width, height)).astype(int).T
        pixels[rows, columns] = 1, 0, 1, 1
image.pixels = pixels.ravel()
image.filepath_raw, image.file_format = picture, "PNG"
image.save()

before = len(body.data.polygons)
bpy.context.view_layer.objects.active = body
bpy.ops.object.mode_set(mode="EDIT")
bpy.ops.mesh.select_all(action="SELECT")
bpy.ops.mesh.tris_convert_to_quads()
bpy.ops.object.mode_set(mode="OBJECT")
print("FOUND", 2 * sum(len(face.vertices) == 4 for face in body.data.polygons) / before)
