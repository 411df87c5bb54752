extends CharacterBody3D
## A figure that stands, walks and attacks. Edit this freely: a rebuild leaves an edited scene as it is.

## Whether the arrow keys walk it, and Space or Enter makes it attack.
@export var follows_keys := true
## Units a second, at which its feet do not slide.
@export var speed := 1.0
@export var idle_clip := ""
@export var walk_clip := ""
@export var attack_clip := ""
@export var has_root_motion := false
## Each part's slot.
@export var slots := {}
## By slot, the part that shows.
@export var worn := {}

## The way that it walks, in the world. Your own code may set this if it does not follow the keys.
var heading := Vector3.ZERO

var _is_acting := false
@onready var _player: AnimationPlayer = $Model.find_child("AnimationPlayer")
@onready var _skeletons := $Model.find_children("*", "Skeleton3D")


func _ready() -> void:
	if _skeletons:  # A flipbook's clips cannot be blended.
		_player.playback_default_blend_time = 0.1
	if has_root_motion:
		_player.root_motion_track = _player.get_animation(idle_clip).track_get_path(_root_track())
	_player.animation_finished.connect(func(_clip: StringName) -> void: _is_acting = false)
	_show_worn()
	_player.play(idle_clip, 0)
	_player.advance(0)


func _physics_process(delta: float) -> void:
	if follows_keys and walk_clip:
		var keys := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
		heading = Vector3(keys.x, 0, keys.y)
		if attack_clip and Input.is_action_just_pressed("ui_accept"):
			act(attack_clip)
	var way := Vector3.ZERO if _is_acting else heading.normalized()
	if way:
		global_rotation.y = rotate_toward(global_rotation.y, atan2(way.x, way.z), 12 * delta)
	velocity = Vector3(speed * way.x, 0.0 if is_on_floor() else velocity.y + get_gravity().y * delta, speed * way.z)
	move_and_slide()
	var wanted := walk_clip if way and walk_clip else idle_clip
	if not _is_acting and _player.assigned_animation in [idle_clip, walk_clip, attack_clip, ""]:
		if _player.assigned_animation != wanted:
			_player.play(wanted)


## Plays a clip once. After an attack it goes on as before; after any other clip it stays so until you act again.
func act(clip: String) -> void:
	_is_acting = clip not in [idle_clip, walk_clip]
	_player.play(clip)
	var played := _player.get_animation(clip)
	if _is_acting and played.loop_mode != Animation.LOOP_NONE:
		await get_tree().create_timer(played.length).timeout
		_is_acting = false


## Shows a part in place of the one in its slot.
func wear(part: String) -> void:
	worn = worn.merged({slots[part]: part}, true)
	_show_worn()


func _show_worn() -> void:
	for mesh: MeshInstance3D in $Model.find_children("*", "MeshInstance3D"):
		if String(mesh.name) in slots:
			mesh.visible = String(mesh.name) in worn.values()


func _root_track() -> int:
	var clip := _player.get_animation(idle_clip)
	for track in clip.get_track_count():
		if clip.track_get_path(track).get_concatenated_subnames() == "Root":
			return track
	return 0
