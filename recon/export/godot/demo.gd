extends Node3D
## The figure walks, attacks and changes its weapon by itself, until a key is pressed.

const EYE := Vector3(0, 3.4, 4.4)

@onready var figure: CharacterBody3D = $Figure
var camera := Camera3D.new()


func _ready() -> void:
	_add_ground()
	add_child(camera)
	camera.fov = 40
	var help := Label.new()
	help.text = "Arrows: walk    Space: attack    Tab: change weapon"
	help.position = Vector2(16, 12)
	add_child(help)
	figure.follows_keys = false
	_show_off()


func _process(_delta: float) -> void:
	camera.look_at_from_position(figure.position + EYE, figure.position + Vector3.UP)


func _input(event: InputEvent) -> void:
	figure.follows_keys = figure.follows_keys or event is InputEventKey
	if event.is_action_pressed("ui_focus_next"):
		change_weapon()


func change_weapon() -> void:
	var weapons: Array = figure.slots.keys().filter(func(part: String) -> bool: return figure.slots[part] == "weapon")
	figure.wear(weapons[(weapons.find(figure.worn["weapon"]) + 1) % weapons.size()])


func _show_off() -> void:
	var way := Vector3(1, 0, 1)
	while not figure.follows_keys:
		figure.heading = way
		await get_tree().create_timer(1.6).timeout
		if not figure.follows_keys:
			figure.act(figure.attack_clip)
			await get_tree().create_timer(0.9).timeout
			change_weapon()
		way = way.rotated(Vector3.UP, -PI / 2)


func _add_ground() -> void:
	var squares := Image.create_from_data(2, 2, false, Image.FORMAT_L8, PackedByteArray([200, 230, 230, 200]))
	var grass := StandardMaterial3D.new()
	grass.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	grass.texture_filter = BaseMaterial3D.TEXTURE_FILTER_NEAREST
	grass.albedo_texture = ImageTexture.create_from_image(squares)
	grass.albedo_color = Color(0.45, 0.6, 0.38)
	grass.uv1_scale = Vector3(50, 50, 1)
	var lawn := MeshInstance3D.new()
	lawn.mesh = PlaneMesh.new()
	lawn.mesh.size = Vector2(100, 100)
	lawn.position.y = -0.01
	lawn.material_override = grass
	var ground := StaticBody3D.new()
	var plane := CollisionShape3D.new()
	plane.shape = WorldBoundaryShape3D.new()
	ground.add_child(plane)
	ground.add_child(lawn)
	add_child(ground)
