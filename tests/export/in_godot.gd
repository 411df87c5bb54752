extends SceneTree
## Run by Godot in a project of built figures. Prints what it finds of them.

var found := {}


func _initialize() -> void:
	var main: Node3D = load("res://main.tscn").instantiate()
	main.set_script(null)
	root.add_child(main)
	var ground := StaticBody3D.new()
	var plane := CollisionShape3D.new()
	plane.shape = WorldBoundaryShape3D.new()
	ground.add_child(plane)
	main.add_child(ground)
	await process_frame
	await _walk(main.get_node("Figure"))
	var asked: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://asked.json"))
	found["flips"] = _flips(asked["flipbook"])
	found["bones"] = _bones("warrior", asked["moments"])
	found["borrowed"] = _borrowed("warrior", "pip", "walk", 0.2)
	print("FOUND", JSON.stringify(found))
	quit()


func _walk(figure: CharacterBody3D) -> void:
	figure.follows_keys = false
	var player: AnimationPlayer = figure.find_child("AnimationPlayer")
	for step in ["stood", "walked"]:
		for _tick in 60:
			await physics_frame
		var at := figure.position
		found[step] = [at.x, at.y, at.z, player.current_animation, figure.is_on_floor()]
		figure.heading = Vector3.RIGHT
	found["worn"] = [_shown(figure)]
	figure.wear("axe")
	found["worn"].append(_shown(figure))
	var body: MeshInstance3D = figure.find_child("body")
	var image: Image = body.mesh.surface_get_material(0).albedo_texture.get_image()
	found["compressed"] = image.is_compressed()
	image.save_png("res://seen.png")


func _shown(node: Node) -> Array:
	var meshes := node.find_children("*", "MeshInstance3D")
	var shown := meshes.filter(func(mesh: Node3D) -> bool: return mesh.visible and mesh.scale.x > 0.01)
	return shown.map(func(mesh: Node) -> String: return mesh.name).filter(func(name: String) -> bool: return not name.begins_with("shadow"))


func _opened(name: String) -> Node:
	var model: Node = load("res://%s.glb" % name).instantiate()
	root.add_child(model)
	return model


func _seek(model: Node, clip: String, seconds: float) -> void:
	var player: AnimationPlayer = model.find_child("AnimationPlayer")
	player.play(clip)
	player.seek(seconds, true)


func _flips(times: Array) -> Array:
	var model := _opened("flip")
	return times.map(func(seconds: float) -> Array:
		_seek(model, "flap", seconds)
		return _shown(model))


func _places(model: Node) -> Dictionary:
	var skeleton: Skeleton3D = model.find_children("*", "Skeleton3D")[0]
	var places := {"skeleton": skeleton.name}
	for bone in skeleton.get_bone_count():
		var at := skeleton.get_bone_global_pose(bone).origin
		places[skeleton.get_bone_name(bone)] = [at.x, at.y, at.z]
	return places


func _bones(name: String, moments: Array) -> Array:
	var model := _opened(name)
	return moments.map(func(moment: Array) -> Dictionary:
		_seek(model, moment[0], moment[1])
		return _places(model))


func _borrowed(giver: String, taker: String, clip: String, seconds: float) -> Dictionary:
	var lent: Animation = _opened(giver).find_child("AnimationPlayer").get_animation(clip).duplicate()
	var model := _opened(taker)
	for track in range(lent.get_track_count() - 1, -1, -1):
		var bone := lent.track_get_path(track).get_concatenated_subnames()
		if bone.ends_with("Held") or (lent.track_get_type(track) == Animation.TYPE_POSITION_3D and bone != "Hips"):
			lent.remove_track(track)
	var library := AnimationLibrary.new()
	library.add_animation(clip, lent)
	model.find_child("AnimationPlayer").add_animation_library("lent", library)
	_seek(model, "lent/" + clip, seconds)
	return _places(model)
