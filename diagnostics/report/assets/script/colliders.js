// What stops a walker: each figure's own outline from above, up to the walker's height. A hut may be round.

import * as THREE from "report/three.js";

const SAMPLES = 12; // along a line of sight
const SIDES = 24; // of the polygon round a figure
const OUTWARD = Array.from({ length: SIDES }, (_, side) =>
  new THREE.Vector3().setFromCylindricalCoords(1, (2 * Math.PI * side) / SIDES, 0),
);

export class Footprint {
  // Of a figure as it stands now, up to that `height`.
  constructor(figure, height = Infinity) {
    const corners = figure.corners().filter(({ y }) => y <= height);
    this.top = figure.box().max.y;
    this.reaches = OUTWARD.map((away) => corners.reduce((most, corner) => Math.max(most, corner.dot(away)), -Infinity));
  }

  // How far a point is outside it, and the way that leads out most quickly.
  clearance(point) {
    const gaps = OUTWARD.map((away, side) => point.dot(away) - this.reaches[side]);
    const apart = Math.max(...gaps);
    return { apart, away: OUTWARD[gaps.indexOf(apart)] };
  }

  pushOut(position, radius) {
    const { apart, away } = this.clearance(position);
    position.addScaledVector(away, Math.max(radius - apart, 0));
  }

  // Whether it stands on the line from `eye` to `target`, or within `margin` of it.
  isBetween(eye, target, margin) {
    const points = Array.from({ length: SAMPLES }, (_, step) => eye.clone().lerp(target, step / SAMPLES));
    return points.some((point) => point.y < this.top + margin && this.clearance(point).apart < margin);
  }
}
