// Driving one figure through a scene, to judge scale, ground contact and occlusion in motion.

import { Footprint } from "report/colliders.js";
import { everyFrame } from "report/dom.js";
import * as THREE from "report/three.js";

const HEADINGS = {
  ...{ ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] },
  ...{ KeyW: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0] },
};
const PACE = 0.8; // of the figure's height a second, for a clip that records no speed
const TURNING = 2.6; // radians a second
const STEPS = 4; // to a frame of the display; short ones cannot jump into a collider
const BEHIND = new THREE.Vector3(0, 1.3, -2.4); // heights of the figure, from its feet to the camera
const ELBOW_ROOM = 0.2; // of that height: what stands this near to the camera's line is made see-through

const clipLike = ({ clips }, ...patterns) =>
  patterns.map((pattern) => Object.keys(clips).find((name) => pattern.test(name))).find(Boolean);

export const walkClip = (figure) => clipLike(figure, /^walk$/i, /walk/i, /run|move/i);

export class Walk {
  // `camera` is "above" or "behind". `pad` holds buttons that stand for keys.
  constructor(stage, walker, camera, pad) {
    Object.assign(this, { stage, walker, camera, held: new Set(), seconds: 0, height: walker.box().max.y });
    const { size, radius = Math.min(size[0], size[2]) / 2 } = walker.extras.collider;
    this.radius = radius;
    this.start = { position: walker.object.position.clone(), yaw: walker.object.rotation.y };
    this.others = stage.figures.filter((figure) => figure !== walker);
    this.walls = this.others.map((other) => new Footprint(other, this.height));
    this.screens = this.others.map((other) => new Footprint(other));
    this.lens = new THREE.PerspectiveCamera(50, 1, this.height / 10, 1000 * this.height);
    this.listening = new AbortController();
    stage.controls.enabled = false;
    this.listen(pad, { signal: this.listening.signal });
    this.stopClock = everyFrame((elapsed) => this.advance(elapsed));
  }

  // The keys are heard anywhere on the page, since any click takes the focus from the view.
  listen(pad, options) {
    const press = (event) => {
      if (!Object.hasOwn(HEADINGS, event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.held.add(event.code);
    };
    addEventListener("keydown", press, options);
    addEventListener("keyup", ({ code }) => this.held.delete(code), options);
    addEventListener("blur", () => this.held.clear(), options);
    for (const button of pad.querySelectorAll("[data-key]")) {
      button.addEventListener("pointerdown", () => this.held.add(button.dataset.key), options);
      for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
        button.addEventListener(type, () => this.held.delete(button.dataset.key), options);
      }
    }
  }

  advance(elapsed) {
    const { walker, stage } = this;
    const { position, rotation, quaternion } = walker.object;
    const [across, down] = [0, 1].map((axis) =>
      Math.sign([...this.held].reduce((sum, code) => sum + HEADINGS[code][axis], 0)),
    );
    const isBehind = this.camera === "behind";
    if (isBehind) rotation.y -= TURNING * across * elapsed;
    else if (across || down) rotation.y = Math.atan2(across, down);
    const pace = isBehind ? -down : Number(Boolean(across || down));
    const { groundSpeed, seconds } = walker.clips[walkClip(walker)];
    const stride = new THREE.Vector3(
      0,
      0,
      (pace * (groundSpeed || PACE * this.height) * elapsed) / STEPS,
    ).applyQuaternion(quaternion);
    for (let step = 0; step < STEPS; step++) {
      position.add(stride);
      for (const wall of this.walls) wall.pushOut(position, this.radius);
    }
    this.seconds += pace < 0 ? seconds - (elapsed % seconds) : elapsed;
    const clip = pace ? walkClip(walker) : clipLike(walker, /^idle$/i, /idle|stan/i);
    walker.pose(clip, this.seconds);
    stage.canvas.dataset.walking = JSON.stringify({ clip, at: position.toArray() });
    this.film(isBehind);
  }

  film(isBehind) {
    const { stage, lens, height, walker } = this;
    const { position, quaternion } = walker.object;
    const target = position.clone().setY(0.6 * height);
    lens.position.copy(BEHIND).multiplyScalar(height).applyQuaternion(quaternion).add(position);
    lens.lookAt(target);
    for (const [index, other] of this.others.entries()) {
      other.dress({
        isInTheWay: isBehind && this.screens[index].isBetween(lens.position, target, ELBOW_ROOM * height),
      });
    }
    stage.camera = isBehind ? lens : stage.flat;
    if (isBehind) stage.draw();
    else stage.move({ turn: 0, elevation: 45, zoom: stage.height / 1.5 / height, target });
  }

  end() {
    const { stage, walker, start } = this;
    this.stopClock();
    this.listening.abort();
    walker.object.position.copy(start.position);
    walker.object.rotation.y = start.yaw;
    walker.pose();
    for (const other of this.others) other.dress({ isInTheWay: false });
    delete stage.canvas.dataset.walking;
    stage.camera = stage.flat;
    stage.controls.enabled = true;
    stage.move(stage.home);
  }
}
