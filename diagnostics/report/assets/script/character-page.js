// A character's page: its 3D view, its player and its equipment.

import { Figure } from "report/figure.js";
import { Player } from "report/player.js";
import { offered, showOn, stage } from "report/viewer.js";

export class CharacterPage {
  static async of(page, character) {
    return new CharacterPage(page, character, await Figure.of(character));
  }

  constructor(page, character, figure) {
    Object.assign(this, { page, character, figure, player: new Player(page, character, figure) });
    const boxes = [...page.querySelectorAll("[data-layer]")];
    for (const box of boxes) box.onchange = () => this.wear(box, boxes);
  }

  wear(chosen, boxes) {
    for (const box of boxes) {
      if (box !== chosen && chosen.checked && box.dataset.slot === chosen.dataset.slot) box.checked = false;
      this.figure.layers.get(box.dataset.layer).visible = box.checked;
    }
    stage?.draw();
  }

  enter() {
    if (!stage) return;
    this.figure.pose();
    stage.onClick = () => {};
    stage.onTurn = () => this.player.showSprite();
    showOn(this.page, [this.figure], this.character, offered(this.character.legends, [this.figure]));
  }

  // `isNew` is false for a place that the user has come back to.
  goTo(details, isNew) {
    const view = this.character.sprites.views.find(({ direction }) => direction === details.direction);
    this.player.goTo(details);
    if (!isNew) return;
    if (view) stage?.move({ turn: view.turn, elevation: this.character.elevation });
    const command = details.mend && this.page.querySelector(".to-studio");
    if (command) {
      command.scrollIntoView({ block: "center" });
      command.querySelector("pre").focus();
    } else if (details.frame !== undefined && !details.mend && stage) {
      stage.canvas.scrollIntoView({ block: "center" });
      stage.canvas.focus();
    }
  }

  leave() {
    this.player.setPlaying(false);
  }
}
