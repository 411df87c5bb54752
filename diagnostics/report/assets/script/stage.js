// The one 3D view, with the project's own axes: +Y is up, and a figure faces +Z.

import { groundGrid } from "report/guides.js";
import * as THREE from "report/three.js";

const { degToRad, radToDeg, clamp } = THREE.MathUtils;
const ROOM = 1.12; // times the figures' size, that the view holds at first
const DISTANCE = 20; // times that size, from which the flat camera looks
const CLICK = 5; // px that a pointer may travel and still click
const PAN = 0.1; // of the view's height, for one key
const SLACK = 0.08; // of that height: how far a figure moves before the view follows it

export class Stage {
  // Null where there is no WebGL 2.
  static on(canvas) {
    const context = canvas.getContext("webgl2", { alpha: true, antialias: true, preserveDrawingBuffer: true });
    return context && new Stage(canvas, context);
  }

  constructor(canvas, context) {
    Object.assign(this, { canvas, figures: [], scene: new THREE.Scene(), onClick() {}, onTurn() {} });
    this.renderer = new THREE.WebGLRenderer({ canvas, context, alpha: true });
    this.flat = new THREE.OrthographicCamera();
    this.camera = this.flat;
    this.controls = new THREE.OrbitControls(this.flat, canvas);
    Object.assign(this.controls, { zoomToCursor: true, minZoom: 0.4, maxZoom: 40 });
    this.controls.addEventListener("change", () => {
      this.onTurn();
      this.draw();
    });
    this.listen();
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  show(figures, turn, elevation) {
    this.figures = figures;
    const box = figures.reduce((all, figure) => all.union(figure.box()), new THREE.Box3());
    const { x, y, z } = box.getSize(new THREE.Vector3());
    this.middle = box.getCenter(new THREE.Vector3());
    this.width = Math.max(x, z) / 2 + Math.min(x, z) / 8;
    this.height = 0.44 * y + 0.5 * this.width;
    this.followed = new THREE.Vector3();
    this.home = { turn, elevation, zoom: 1, target: this.middle };
    const ground = groundGrid(this.middle, 1.3 * Math.max(this.width, this.height));
    this.scene.clear().add(ground, ...figures.map(({ object }) => object));
    this.move(this.home);
  }

  get view() {
    const { controls, flat } = this;
    const turn = radToDeg(controls.getAzimuthalAngle());
    return { turn, elevation: 90 - radToDeg(controls.getPolarAngle()), zoom: flat.zoom, target: controls.target };
  }

  move(changes) {
    const { turn, elevation, zoom, target } = { ...this.view, ...changes };
    const distance = DISTANCE * (this.width + this.height);
    this.controls.target.copy(target);
    this.flat.position.setFromSphericalCoords(distance, degToRad(90 - clamp(elevation, -89, 89)), degToRad(turn));
    this.flat.position.add(target);
    Object.assign(this.flat, { zoom: clamp(zoom, this.controls.minZoom, this.controls.maxZoom), far: 2 * distance });
    this.controls.update();
    this.draw();
  }

  // Moves the view as far as it must to keep up with a figure, whatever the user has panned.
  follow(figure) {
    const box = figure.box();
    const away = box.isEmpty() ? this.followed.clone() : box.getCenter(new THREE.Vector3()).sub(this.middle);
    const gap = away.sub(this.followed);
    const step = gap.setLength(Math.max(gap.length() - 2 * SLACK * this.height, 0));
    this.followed.add(step);
    this.controls.target.add(step);
    this.flat.position.add(step);
    this.draw();
  }

  draw() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height || !this.figures.length) return;
    const half = ROOM * Math.max(this.height, (this.width * height) / width);
    const aspect = width / height;
    Object.assign(this.flat, { left: -half * aspect, right: half * aspect, top: half, bottom: -half });
    Object.assign(this.camera, { aspect }).updateProjectionMatrix();
    const [columns, rows] = [width, height].map((side) => Math.floor(side * devicePixelRatio));
    if (this.canvas.width !== columns || this.canvas.height !== rows) this.renderer.setSize(columns, rows, false);
    this.renderer.render(this.scene, this.camera);
  }

  // The index of the figure under a point of the page, or -1.
  figureAt({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const caster = new THREE.Raycaster();
    caster.setFromCamera({ x: (2 * (clientX - left)) / width - 1, y: 1 - (2 * (clientY - top)) / height }, this.camera);
    const [hit] = caster.intersectObjects(
      this.figures.flatMap(({ shown }) => shown),
      false,
    );
    return this.figures.findIndex(({ bodies }) => bodies.includes(hit?.object));
  }

  listen() {
    let pressed;
    this.canvas.addEventListener("pointerdown", (event) => {
      pressed = event.isPrimary ? event : undefined;
    });
    this.canvas.addEventListener("pointerup", (event) => {
      const isClick = pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < CLICK;
      if (isClick) this.onClick(this.figureAt(event));
    });
    this.canvas.addEventListener("keydown", (event) => {
      const isOurs = this.controls.enabled && !(event.ctrlKey || event.metaKey || event.altKey);
      const change = isOurs && this.changeFor(event);
      if (!change) return;
      event.preventDefault();
      this.move(change);
    });
  }

  changeFor({ key, shiftKey }) {
    const { turn, elevation, zoom, target } = this.view;
    const [across, up] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[key] ?? [];
    if (across === undefined) {
      const home = { ...this.home, target: this.middle.clone().add(this.followed) };
      return { "+": { zoom: zoom * 1.2 }, "=": { zoom: zoom * 1.2 }, "-": { zoom: zoom / 1.2 }, 0: home }[key];
    }
    if (!shiftKey) return { turn: turn - 15 * across, elevation: elevation + 10 * up };
    const step = new THREE.Vector3(across, up, 0).applyQuaternion(this.flat.quaternion);
    return { target: target.clone().addScaledVector(step, (2 * PAN * this.flat.top) / zoom) };
  }
}
