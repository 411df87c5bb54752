// What is drawn beside a model to explain it: its bones, its fitted primitives, the ground, and the mark of a chosen one.

import * as THREE from "report/three.js";

const BALL = new THREE.IcosahedronGeometry(1, 2).attributes.position;
const SELECTED = "#ff2bd6";
const SPIKE = 0.12; // of its length: the radius of a bone at its start

const shaded = (geometry, color) => new THREE.Mesh(geometry, new THREE.MeshMatcapMaterial({ color }));

// A spike from each joint to the next, hung on the bones so that it moves with them. The root has none.
export function boneSpikes(bones, colour) {
  return bones.slice(2).map(({ parent, position }) => {
    const length = position.length();
    const spike = shaded(new THREE.ConeGeometry(SPIKE * length, length, 4).translate(0, length / 2, 0), colour);
    spike.quaternion.setFromUnitVectors(THREE.Object3D.DEFAULT_UP, position.clone().normalize());
    parent.add(spike);
    return spike;
  });
}

// The hull of each pair of spheres, which are given as [x, y, z, radius].
export function roundCones(cones) {
  const pointsOn = ([x, y, z, radius]) =>
    Array.from({ length: BALL.count }, (_, vertex) =>
      new THREE.Vector3().fromBufferAttribute(BALL, vertex).multiplyScalar(radius).add({ x, y, z }),
    );
  return cones.map(({ spheres, colour }) => shaded(new THREE.ConvexGeometry(spheres.flatMap(pointsOn)), colour));
}

export function groundGrid({ x, z }, radius) {
  const grid = new THREE.GridHelper(2 * radius, 12, "white", "white");
  grid.material.setValues({ transparent: true, opacity: 0.5, depthWrite: false });
  grid.position.set(x, 0, z);
  return grid;
}

// A ring on the ground round a box, and an arrow over it that nothing hides.
export function selectionMark(box) {
  const [{ x, y, z }, middle] = [box.getSize(new THREE.Vector3()), box.getCenter(new THREE.Vector3())];
  const [radius, side] = [0.75 * Math.max(x, z), 0.3 * Math.max(x, y, z)];
  const [flat, onTop] = [true, false].map((depthTest) => new THREE.MeshBasicMaterial({ color: SELECTED, depthTest }));
  const ring = new THREE.RingGeometry(radius, radius + side / 3, 48).rotateX(-Math.PI / 2).translate(0, y / 50, 0);
  const arrow = new THREE.ConeGeometry(side / 2, side, 12).rotateX(Math.PI).translate(0, box.max.y + side, 0);
  const mark = new THREE.Group().add(
    new THREE.Mesh(ring, flat),
    Object.assign(new THREE.Mesh(arrow, onTop), { renderOrder: 1 }),
  );
  mark.position.set(middle.x, 0, middle.z);
  return mark;
}
