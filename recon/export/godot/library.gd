@tool
extends MeshLibrary
## Has an item for each tile of a scene, in the scene's order, and collides as the tile is shaped.

@export var tiles: PackedScene:
	set(scene):
		tiles = scene
		clear()
		if scene == null:
			return
		var root := scene.instantiate()
		for tile in root.find_children("*", "MeshInstance3D"):
			var item := get_last_unused_item_id()
			create_item(item)
			set_item_name(item, tile.name)
			set_item_mesh(item, tile.mesh)
			set_item_shapes(item, _shapes_of(tile.mesh))
		root.free()


# Shadows and flames are the surfaces that are see-through.
func _shapes_of(mesh: Mesh) -> Array:
	if mesh.surface_get_material(0).transparency != BaseMaterial3D.TRANSPARENCY_DISABLED:
		return []
	var solid := ArrayMesh.new()
	solid.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, mesh.surface_get_arrays(0))
	return [solid.create_trimesh_shape(), Transform3D.IDENTITY]
