// What is drawn beside a model to explain it: its bones, its fitted primitives and the ground.

import * as THREE from "report/three.js";

const BALL = new THREE.IcosahedronGeometry(1, 2).attributes.position;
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
