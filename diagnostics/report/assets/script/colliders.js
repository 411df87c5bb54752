// The figures' colliders from above, each as a rectangle with rounded corners.

import * as THREE from "report/three.js";

const SAMPLES = 12; // along a line of sight

export function footprint({ extras }) {
  const { centre, size = [0, 0, 0], radius = 0, height = size[1] } = extras.collider;
  return {
    centre: new THREE.Vector3(centre[0], 0, centre[2]),
    half: new THREE.Vector3(size[0] / 2, 0, size[2] / 2),
    radius,
    height,
  };
}

// How far a point is outside a figure's footprint, and the way that leads out most quickly.
function clearance(point, figure) {
  const { centre, half, radius } = footprint(figure);
  const { position, quaternion } = figure.object;
  const local = point.clone().sub(position).setY(0).applyQuaternion(quaternion.clone().invert()).sub(centre);
  const gap = local.clone().sub(local.clone().clamp(half.clone().negate(), half));
  if (gap.lengthSq() > 0) return { apart: gap.length() - radius, away: gap.normalize().applyQuaternion(quaternion) };
  const axis = half.x - Math.abs(local.x) < half.z - Math.abs(local.z) ? "x" : "z";
  gap[axis] = Math.sign(local[axis]) || 1;
  return { apart: Math.abs(local[axis]) - half[axis] - radius, away: gap.applyQuaternion(quaternion) };
}

export function pushOut(walker, other) {
  const { radius, half } = footprint(walker);
  const { apart, away } = clearance(walker.object.position, other);
  walker.object.position.addScaledVector(away, Math.max(radius + Math.min(half.x, half.z) - apart, 0));
}

// Whether a figure stands on the line from `eye` to `target`, or within `margin` of it.
export function isBetween(figure, eye, target, margin) {
  const points = Array.from({ length: SAMPLES }, (_, step) => eye.clone().lerp(target, step / SAMPLES));
  return points.some((point) => point.y < footprint(figure).height + margin && clearance(point, figure).apart < margin);
}
