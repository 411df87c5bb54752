// One of the sprite's pictures, enlarged, with the model's outline over it and handles that can be moved.

import { element, keepingFocus, pictureAt } from "report/dom.js";

const MARGIN = 6; // px of the sprite, round all of its frames
const SIDE = 720; // px that the longer side is drawn with, at least
const GRAB = 28; // px of the screen, within which a pointer takes the nearest handle
const OUTLINE = "#00e5ff";
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  constructor(frame) {
    Object.assign(this, { frame, canvas: frame.querySelector("canvas"), handles: [] });
    this.pen = this.canvas.getContext("2d");
    this.listen();
  }

  // Places are in px of the canvas. `pivot` is kept in sight, wherever it is; but the board stays put while it is.
  fit(sprites, pivot) {
    const [left, top, width, height] = sprites.box;
    const isSame = String(sprites.box) === String(this.sprites?.box) && String(this.inside(pivot)) === String(pivot);
    Object.assign(this, { sprites, pictures: new Map() });
    if (isSame) return;
    this.corner = [left, top].map((edge, axis) => Math.floor(Math.min(edge, pivot[axis])) - MARGIN);
    this.size = [left + width, top + height].map(
      (edge, axis) => Math.ceil(Math.max(edge, pivot[axis])) + MARGIN - this.corner[axis],
    );
    this.zoom = Math.ceil(SIDE / Math.max(...this.size));
    Object.assign(this.canvas, { width: this.size[0] * this.zoom, height: this.size[1] * this.zoom });
    this.frame.style.setProperty("--aspect", this.size[0] / this.size[1]);
    this.frame.dataset.shows = JSON.stringify([...this.corner, this.size[0]]);
  }

  // The picture at that address, if it has been decoded. If not, `onReady` is called once it has.
  pictureAt(url, onReady) {
    const { pictures } = this;
    if (!pictures.has(url)) {
      pictures.set(url, undefined);
      pictureAt(url).then((picture) => {
        pictures.set(url, picture);
        onReady();
      });
    }
    return pictures.get(url);
  }

  clear() {
    const { pen, zoom, corner } = this;
    pen.reset();
    pen.setTransform(zoom, 0, 0, zoom, -zoom * corner[0], -zoom * corner[1]);
    pen.imageSmoothingEnabled = false;
  }

  // The edge of triangles that are given as [column, row] corners, three by three. It must be drawn first.
  drawOutline(corners) {
    const { pen } = this;
    const shape = new Path2D();
    for (let at = 0; at < corners.length; at += 3) {
      const [[ax, ay], [bx, by], [cx, cy]] = corners.slice(at, at + 3);
      if ((bx - ax) * (cy - ay) >= (by - ay) * (cx - ax)) continue; // It is turned away.
      shape.moveTo(ax, ay);
      shape.lineTo(bx, by);
      shape.lineTo(cx, cy);
    }
    const solid = new OffscreenCanvas(this.canvas.width, this.canvas.height).getContext("2d");
    solid.setTransform(pen.getTransform());
    solid.fillStyle = OUTLINE;
    solid.fill(shape);
    pen.save();
    pen.resetTransform();
    for (const [across, down] of Object.values(ARROWS)) pen.drawImage(solid.canvas, 3 * across, 3 * down);
    pen.globalCompositeOperation = "destination-out";
    for (const [across, down] of Object.values(ARROWS)) pen.drawImage(solid.canvas, across / 2, down / 2);
    pen.restore();
  }

  // A tile of a picture that is laid out as the sprites' are, under all that has been drawn.
  drawUnder(picture, column, row, opacity = 1) {
    const { pen } = this;
    const [left, top, width, height] = this.sprites.box;
    pen.save();
    Object.assign(pen, { globalCompositeOperation: "destination-over", globalAlpha: opacity });
    pen.drawImage(picture, column * width, row * height, width, height, left, top, width, height);
    pen.restore();
  }

  // Each has a `name`, a `place` and a `step` for the keys; `move` takes a place, and `drop` ends the moving.
  setHandles(handles) {
    const isSame = handles.map(({ name }) => name).join() === this.handles.map(({ name }) => name).join();
    if (!isSame) {
      keepingFocus(this.frame, () => {
        for (const button of this.buttons ?? []) button.remove();
        this.buttons = handles.map(({ name }, index) => this.buttonFor(name, index));
        this.frame.append(...this.buttons);
      });
    }
    this.handles = handles;
    for (const [index, { place, isSet }] of handles.entries()) {
      const [left, top] = place.map((part, axis) => `${(100 * (part - this.corner[axis])) / this.size[axis]}%`);
      Object.assign(this.buttons[index].style, { left, top });
      this.buttons[index].classList.toggle("set", Boolean(isSet));
    }
  }

  buttonFor(name, index) {
    const button = element(
      "button",
      { type: "button", className: "handle", ariaLabel: name },
      element("span", {}, name),
    );
    button.onkeydown = (event) => {
      const { place, step, move, drop, release } = this.handles[index];
      if (Object.hasOwn(ARROWS, event.key))
        move(this.inside(place.map((part, axis) => part + ARROWS[event.key][axis] * (event.shiftKey ? 5 : step))));
      else if (release && ["Delete", "Backspace"].includes(event.key)) release();
      else return;
      event.preventDefault();
      drop();
    };
    return button;
  }

  inside(place) {
    return place.map((part, axis) => Math.min(Math.max(part, this.corner[axis]), this.corner[axis] + this.size[axis]));
  }

  placeOf({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((part, axis) => this.corner[axis] + (part * this.size[0]) / width);
  }

  // What a pointer at `place` drags: the brush if there is one, or else the nearest handle.
  grabbed(place) {
    if (this.brush) return { ...this.brush, lag: [0, 0] };
    const gaps = this.handles.map((handle) => Math.hypot(handle.place[0] - place[0], handle.place[1] - place[1]));
    const nearest = gaps.indexOf(Math.min(...gaps));
    if (!(gaps[nearest] < (GRAB * this.size[0]) / this.canvas.clientWidth)) return undefined;
    this.buttons[nearest].focus({ preventScroll: true });
    return { ...this.handles[nearest], lag: place.map((part, axis) => this.handles[nearest].place[axis] - part) };
  }

  listen() {
    const { frame } = this;
    const drag = (event) =>
      this.held?.move(this.inside(this.placeOf(event).map((part, axis) => part + this.held.lag[axis])));
    frame.onpointerdown = (event) => {
      this.held = event.isPrimary && event.button === 0 ? this.grabbed(this.placeOf(event)) : undefined;
      if (!this.held) return;
      event.preventDefault();
      frame.setPointerCapture(event.pointerId);
      if (this.brush) drag(event);
    };
    frame.onpointermove = drag;
    frame.onlostpointercapture = () => {
      this.held?.drop();
      this.held = undefined;
    };
  }
}
