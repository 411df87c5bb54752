// Driving one figure through a scene, to judge scale, ground contact and occlusion in motion.

const HEADINGS = { ArrowUp: [0, -1], KeyW: [0, -1], ArrowDown: [0, 1], KeyS: [0, 1], ArrowLeft: [-1, 0], KeyA: [-1, 0], ArrowRight: [1, 0], KeyD: [1, 0] };
const PACE = 0.8; // of the figure's height a second, for a clip that records no speed

const clipLike = ({ model }, ...patterns) =>
  patterns.map((pattern) => Object.keys(model.glb.extras.clips ?? {}).find((name) => pattern.test(name))).find(Boolean);
const walkClip = (figure) => clipLike(figure, /^walk$/i, /walk/i, /run|move/i);
const spun = ([x, z], yaw) => [x * Math.cos(radians(yaw)) + z * Math.sin(radians(yaw)), z * Math.cos(radians(yaw)) - x * Math.sin(radians(yaw))];

// A collider from above, as a rectangle's half sides and the radius that rounds it.
function footprint({ model }) {
  const { centre, size = [0, 0, 0], radius = 0, height = size[1] } = model.glb.extras.collider;
  return { centre: [centre[0], centre[2]], half: [size[0] / 2, size[2] / 2], radius, height };
}

// Moves `walker` out of `other` by the shortest way.
function pushOut(walker, other) {
  const [mine, { centre, half, radius }] = [footprint(walker), footprint(other)];
  const local = spun([walker.at[0] - other.at[0], walker.at[2] - other.at[2]], -other.yaw).map((part, axis) => part - centre[axis]);
  const gap = local.map((part, axis) => Math.sign(part) * Math.max(Math.abs(part) - half[axis], 0));
  const [apart, room] = [Math.hypot(...gap), radius + mine.radius + Math.min(...mine.half)];
  if (apart >= room || !apart) return;
  const [x, z] = spun(gap.map((part) => (part * (room - apart)) / apart), other.yaw);
  walker.at = [walker.at[0] + x, 0, walker.at[2] + z];
}

// `camera` gives "above" or "behind". Returns the function that ends the walk.
function walk(viewer, walker, camera) {
  const [held, start, { canvas }] = [new Set(), { at: walker.at, yaw: walker.yaw }, viewer];
  const framing = { centre: viewer.centre, lens: 0 };
  const [moving, standing, { height }] = [walkClip(walker), clipLike(walker, /^idle$/i, /idle|stan/i), footprint(walker)];
  const speed = walker.model.glb.extras.clips[moving].groundSpeed ?? PACE * height;
  let time = 0;
  viewer.onKey = (event) => event.code in HEADINGS && held.add(event.code);
  canvas.onkeyup = (event) => held.delete(event.code);
  canvas.onblur = () => held.clear();
  const stop = everyFrame((elapsed) => {
    const [across, down] = [0, 1].map((axis) => Math.sign([...held].reduce((sum, code) => sum + HEADINGS[code][axis], 0)));
    const isBehind = camera() === "behind";
    if (isBehind) walker.yaw -= 150 * across * elapsed;
    else if (across || down) walker.yaw = (Math.atan2(across, down) * 180) / Math.PI;
    const pace = isBehind ? -down : Number(Boolean(across || down));
    for (let part = 0; part < 4; part++) { // Short steps cannot jump into a collider.
      const [x, z] = spun([0, (pace * speed * elapsed) / 4], walker.yaw);
      walker.at = [walker.at[0] + x, 0, walker.at[2] + z];
      for (const other of viewer.figures) if (pace && other !== walker) pushOut(walker, other);
    }
    time += pace < 0 ? 1000 * walker.model.glb.extras.clips[moving].seconds - elapsed : elapsed;
    const clip = pace ? moving : standing;
    walker.pose = undefined;
    if (clip) strike(viewer, walker, clip, time);
    canvas.dataset.walking = JSON.stringify({ clip, at: walker.at });
    Object.assign(viewer, { centre: [walker.at[0], 0.6 * height, walker.at[2]], lens: isBehind ? 0.45 : 0 });
    viewer.move({ turn: isBehind ? walker.yaw + 180 : 0, elevation: isBehind ? 16 : 45, zoom: viewer.height / (isBehind ? 1.1 : 1.5) / height });
  });
  return () => {
    stop();
    Object.assign(walker, start, { pose: undefined });
    Object.assign(viewer, framing, { onKey() {} });
    delete canvas.dataset.walking;
    viewer.move(viewer.home);
  };
}
