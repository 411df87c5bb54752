// A character's model as its sprites' cameras see it.

import * as THREE from "report/three.js";

const { degToRad } = THREE.MathUtils;
const DEPTH = 10_000; // px before and behind the pivot

// A figure in the sprites' pixels, and where it stood before ground contact.
export function unmoved(figure) {
  const { scale, translation } = figure.character;
  figure.object.scale.set(...scale);
  figure.object.position.set(...translation).negate();
  return figure;
}

// The camera that shows `box` of a picture's canvas, in which the ground point is at `pivot`.
export function cameraFor({ turn, elevation, pivot: [column, row] }, [left, top, width, height]) {
  const edges = [left - column, left + width - column, row - top, row - top - height];
  const camera = new THREE.OrthographicCamera(...edges, -DEPTH, DEPTH);
  camera.rotation.set(-degToRad(elevation), degToRad(turn), 0, "YXZ");
  camera.updateMatrixWorld();
  return camera;
}

// The column and row on the canvas of a point of an `unmoved` figure.
export function projected(point, camera, [left, top, width, height]) {
  const { x, y } = point.clone().project(camera);
  return [left + ((1 + x) * width) / 2, top + ((1 - y) * height) / 2];
}
