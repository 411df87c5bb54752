// "Against the sprites". The frame at rest comes drawn with the page; any other is drawn here, when it is chosen.

import { element, pictureAt } from "report/dom.js";
import { Figure } from "report/figure.js";
import { cameraFor, unmoved } from "report/projection.js";
import * as THREE from "report/three.js";
import { stage } from "report/viewer.js";

let renderer;

export class Comparison {
  constructor(page, character) {
    Object.assign(this, {
      page,
      character,
      key: JSON.stringify([character.sprites.rest.clip, character.sprites.rest.frame]),
    });
  }

  async show(clip, frame) {
    const { page, character } = this;
    const key = JSON.stringify([clip, frame]);
    if (key === this.key || !stage) return;
    this.key = key;
    const [chosen, atRest, title] = [".chosen", ".at-rest", ".compared-frame"].map((name) => page.querySelector(name));
    const isRest = clip === character.sprites.rest.clip && frame === character.sprites.rest.frame;
    const rows = isRest ? [] : await this.rows(clip, frame);
    if (key !== this.key) return;
    chosen.replaceChildren(...rows);
    [chosen.hidden, atRest.hidden] = [isRest, !isRest];
    title.textContent = `frame ${frame} of ${clip}`;
  }

  async rows(clip, frame) {
    const { character } = this;
    const { views, clips, box } = character.sprites;
    this.figure ??= Figure.of(character).then(unmoved);
    const [figure, sprites, masks] = await Promise.all([
      this.figure,
      ...["picture", "masks"].map((kind) => pictureAt(clips[clip][kind])),
    ]);
    const seconds = figure.timeOf(clip, frame);
    if (seconds === undefined) return [element("p", { className: "quiet" }, "The file does not hold this frame.")];
    const { shares = {} } = character.outlines.find((own) => own.clip === clip && own.frame === frame) ?? {};
    const scene = new THREE.Scene().add(figure.object);
    figure.pose(clip, seconds);
    for (const mesh of figure.trimmings) mesh.visible = false;
    renderer ??= new THREE.WebGLRenderer({ alpha: true });
    renderer.setSize(box[2], box[3], false);
    return views.map(({ direction, turn, pivot }, row) => {
      renderer.render(
        scene,
        cameraFor({ turn, elevation: character.elevation, pivot: clips[clip].pivots[frame][row] ?? pivot }, box),
      );
      const [sprite, mask] = [sprites, masks].map((picture) => tileOf(picture, frame, row, box));
      const mesh = tileOf(renderer.domElement, 0, 0, box);
      const pictures = {
        Sprite: sprite,
        Masks: mask,
        Mesh: mesh,
        Difference: difference(sprite, mask, mesh, character.colours),
      };
      return rowOf(direction, shares[direction], pictures);
    });
  }
}

function tileOf(picture, column, row, [, , width, height]) {
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(picture, -column * width, -row * height);
  return pen.getImageData(0, 0, width, height);
}

// As the page's own pictures have it.
function difference(sprite, mask, mesh, { BODY, MISSING, EXTRA }) {
  const found = new ImageData(sprite.width, sprite.height);
  for (let at = 0; at < found.data.length; at += 4) {
    const [isBody, isCovered] = [mask.data[at + 2] === BODY[2], mesh.data[at + 3] > 0];
    const error = [0, 1, 2].reduce(
      (sum, channel) => sum + Math.abs(sprite.data[at + channel] - mesh.data[at + channel]),
      0,
    );
    const colour = isBody && isCovered ? Array(3).fill(245 - error) : isBody ? MISSING : EXTRA;
    if (isBody || isCovered) found.data.set([...colour, 255], at);
  }
  return found;
}

function rowOf(direction, share, pictures) {
  const figures = Object.entries(pictures).map(([caption, pixels]) => {
    const { width, height } = pixels;
    const canvas = element("canvas", {
      width,
      height,
      className: "stage pixels",
      role: "img",
      ariaLabel: `${caption}, ${direction}`,
    });
    canvas.getContext("2d").putImageData(pixels, 0, 0);
    return element("figure", {}, canvas, element("figcaption", {}, caption));
  });
  const outline = share === undefined ? "" : `outline ${(100 * share).toFixed(1)}%`;
  const heading = element(
    "p",
    { className: "row" },
    element("strong", {}, direction),
    element("span", { className: "quiet" }, outline),
  );
  return element("div", {}, heading, element("div", { className: "four" }, ...figures));
}
