// A scene's page: choosing a figure, and taking a walk.

import { data } from "report/characters.js";
import { element, markPressed } from "report/dom.js";
import { Figure } from "report/figure.js";
import { selectionMark } from "report/guides.js";
import * as THREE from "report/three.js";
import { offered, showOn, stage } from "report/viewer.js";
import { Walk, walkClip } from "report/walking.js";

export class ScenePage {
  // `characterAt` gives the promise of a character, by its number.
  static async of(page, characterAt) {
    const places = data.scenes[page.dataset.scene];
    const figures = await Promise.all(places.map(async ({ model }) => Figure.of(await characterAt(model))));
    return new ScenePage(page, places, figures);
  }

  constructor(page, places, figures) {
    Object.assign(this, { page, places, figures, selected: -1 });
    for (const [index, { at, yaw }] of places.entries()) {
      figures[index].object.position.set(...at);
      figures[index].object.rotation.y = THREE.MathUtils.degToRad(yaw);
      figures[index].pose();
    }
    if (!stage) return;
    for (const button of page.querySelectorAll("[data-figure]"))
      button.onclick = () => this.select(Number(button.dataset.figure));
    for (const button of page.querySelectorAll("[data-walk]")) {
      button.onclick = () => this.setWalk(this.walk?.camera === button.dataset.walk ? undefined : button.dataset.walk);
    }
    addEventListener("keydown", ({ code, ctrlKey, metaKey }) => {
      if (this.walk && code === "Escape") this.setWalk(undefined);
      if (this.walk && code === "KeyC" && !ctrlKey && !metaKey)
        this.setWalk(this.walk.camera === "above" ? "behind" : "above");
    });
  }

  enter() {
    if (!stage) return;
    const { source, primitives, observed, ...legends } = this.figures[0].character.legends;
    legends.observed = observed.map(([label, colour]) => [label.split(",")[0], colour]);
    legends.primitives = [...new Map(this.figures.flatMap(({ character }) => character.legends.primitives))];
    stage.onTurn = () => {};
    showOn(this.page, this.figures, { turn: 0, elevation: 30 }, offered(legends, this.figures));
    stage.onClick = (index) => this.select(index);
    this.select(this.selected);
  }

  goTo() {}

  leave() {
    if (this.walk) this.setWalk(undefined);
  }

  get walker() {
    return (
      this.walk?.walker ?? [this.figures[this.selected], ...this.figures].find((figure) => figure && walkClip(figure))
    );
  }

  select(index) {
    const { page, places, figures } = this;
    this.selected = index;
    this.mark?.removeFromParent();
    if (index >= 0 && !this.walk) {
      this.mark = selectionMark(figures[index].box());
      stage.scene.add(this.mark);
    }
    stage.draw();
    markPressed(page.querySelectorAll("[data-figure]"), (_, at) => at === index);
    const link = () =>
      element(
        "a",
        { href: `#${document.getElementById(`character-${places[index].model}`).dataset.address}` },
        "Review the model",
      );
    const words =
      index < 0
        ? ["Click a figure, or choose a name."]
        : [element("strong", {}, places[index].name), " is selected. ", link()];
    page.querySelector(".selection").replaceChildren(...words);
    page.querySelector(".walk").hidden = !this.walker;
    page.querySelector(".walker").textContent = places[figures.indexOf(this.walker)]?.name;
  }

  // With no `camera`, the walk ends.
  setWalk(camera) {
    const pad = this.page.querySelector(".pad");
    if (camera) {
      this.walk ??= new Walk(stage, this.walker, camera, pad);
      this.walk.camera = camera;
    } else {
      this.walk.end();
      this.walk = undefined;
    }
    pad.hidden = !camera;
    if (camera) for (const part of [pad, stage.canvas]) part.scrollIntoView({ block: "nearest" });
    markPressed(this.page.querySelectorAll("[data-walk]"), (button) => button.dataset.walk === camera);
    this.select(this.selected);
  }
}
