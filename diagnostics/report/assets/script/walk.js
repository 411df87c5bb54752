// Walking through a map at eye height. Blocked cells stop the walker.

import { AnimationMixer, GLTFLoader, MathUtils, PerspectiveCamera, Scene, WebGLRenderer } from "report/three.js";

const EYES = 1.2; // cells above the ground
const PACE = 3; // cells a second
const TURNING = 2; // radians a second
const ELBOW = 0.2; // cells that are kept from a wall
const LONGEST_STEP = 0.1; // seconds
const KEYS = {
  KeyW: [1, 0, 0],
  ArrowUp: [1, 0, 0],
  KeyS: [-1, 0, 0],
  ArrowDown: [-1, 0, 0],
  KeyA: [0, -1, 0],
  KeyD: [0, 1, 0],
  ArrowLeft: [0, 0, 1],
  ArrowRight: [0, 0, -1],
};

const data = JSON.parse(document.getElementById("data").textContent);
const canvas = document.getElementById("walk");
const status = document.getElementById("place");
const blocked = new Set(data.blocked.map(String));
const held = new Set();
const walker = { x: data.start[0], z: data.start[1], yaw: Math.PI / 4, pitch: -0.15 };

function isFree(x, z) {
  const sides = [-ELBOW, ELBOW];
  return sides.every((dx) => sides.every((dz) => !blocked.has(`${Math.floor(x + dx)},${Math.floor(z + dz)}`)));
}

function step(seconds) {
  const [ahead, aside, turn] = [0, 1, 2].map((at) => [...held].reduce((sum, key) => sum + KEYS[key][at], 0));
  walker.yaw += turn * TURNING * seconds;
  const dx = PACE * seconds * (aside * Math.cos(walker.yaw) - ahead * Math.sin(walker.yaw));
  const dz = -PACE * seconds * (aside * Math.sin(walker.yaw) + ahead * Math.cos(walker.yaw));
  const isStuck = !isFree(walker.x, walker.z);
  if (isStuck || isFree(walker.x + dx, walker.z)) walker.x += dx;
  if (isStuck || isFree(walker.x, walker.z + dz)) walker.z += dz;
}

function listen() {
  canvas.addEventListener("keydown", (event) => {
    if (!(event.code in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    held.add(event.code);
    event.preventDefault();
  });
  canvas.addEventListener("keyup", (event) => held.delete(event.code));
  canvas.addEventListener("blur", () => held.clear());
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    if (!event.buttons) return;
    walker.yaw += (2 * event.movementX) / canvas.clientWidth;
    walker.pitch = MathUtils.clamp(walker.pitch + event.movementY / canvas.clientHeight, -1.4, 1.4);
  });
}

// A lit model would be black, since the page has no lamps.
function showUnlit(model) {
  model.traverse((node) => {
    if (!node.material?.isMeshStandardMaterial) return;
    node.material.emissiveMap = node.material.map;
    node.material.emissive.set(0xffffff);
  });
}

async function start() {
  const bytes = Uint8Array.from(atob(data.glb), (letter) => letter.charCodeAt(0));
  const model = await new GLTFLoader().parseAsync(bytes.buffer, "");
  showUnlit(model.scene);
  const scene = new Scene().add(model.scene);
  const mixer = new AnimationMixer(model.scene);
  for (const clip of model.animations) mixer.clipAction(clip).play();
  const renderer = new WebGLRenderer({ canvas, alpha: true, preserveDrawingBuffer: true });
  const camera = new PerspectiveCamera(55, 16 / 9, data.cell / 20, data.cell * 200);
  let before;
  listen();
  renderer.setAnimationLoop((now) => {
    const seconds = Math.min((now - (before ?? now)) / 1000, LONGEST_STEP);
    const isIdle = before !== undefined && document.activeElement !== canvas;
    before = now;
    if (isIdle) return;
    step(seconds);
    mixer.update(seconds);
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.position.set(walker.x, EYES, walker.z).multiplyScalar(data.cell);
    camera.rotation.set(walker.pitch, walker.yaw, 0, "YXZ");
    renderer.render(scene, camera);
    const place = `You are in cell ${Math.floor(walker.x)}, ${Math.floor(walker.z)}.`;
    if (status.textContent !== place) status.textContent = place;
  });
}

start().catch((error) => {
  status.textContent = `The model cannot be shown here (${error.message}); open the page in a browser with WebGL.`;
});
