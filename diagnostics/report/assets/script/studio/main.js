// The studio.

import "report/buttons.js";
import { data } from "report/characters.js";
import { startRouting } from "report/routing.js";
import { ScenePage } from "report/scene-page.js";
import { Bench } from "report/studio/bench.js";
import { acceptDrops } from "report/studio/dropping.js";
import { followList } from "report/studio/list.js";
import { ask, pause } from "report/studio/server.js";
import { mode, setMode, stage } from "report/viewer.js";

const POLLING = 500; // ms

// A scene, with its figures as they were last built when it is entered.
class LiveScene {
  constructor(page) {
    this.page = page;
  }

  async enter() {
    const models = new Map();
    const modelAt = (number) =>
      models.get(number) ?? models.set(number, this.modelOf(data.characters[number].name)).get(number);
    this.isOpen = true;
    try {
      this.scene = await ScenePage.of(this.page, modelAt);
      if (this.isOpen) this.scene.enter();
      if (this.isOpen && stage) setMode(mode);
    } catch ({ message }) {
      Object.assign(this.page.querySelector(".slot .notice"), { hidden: false, textContent: message });
    }
  }

  async modelOf(name) {
    for (; ; await pause(POLLING)) {
      const { model, question, error } = await ask("model", { name });
      if (model) return model;
      if (question ?? error) throw new Error(`Open ${name} first. ${question ?? error}`);
    }
  }

  goTo() {}

  leave() {
    this.isOpen = false;
    this.scene?.leave();
  }
}

startRouting(async (page) => {
  if (page.dataset.scene) return new LiveScene(page);
  return page.dataset.character && new Bench(page, data.characters[page.dataset.character]);
});
acceptDrops();
followList().catch(({ message }) =>
  Object.assign(document.querySelector(".drop-news"), { hidden: false, textContent: message }),
);
