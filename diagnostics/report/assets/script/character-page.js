// A character's page: its 3D view, its player and its corrections.

import { characterAt } from "report/characters.js";
import { Figure } from "report/figure.js";
import { Editor } from "report/mend/editor.js";
import { Player } from "report/player.js";
import { offered, showOn, stage } from "report/viewer.js";

export class CharacterPage {
  static async of(page) {
    const character = await characterAt(page.dataset.character);
    return new CharacterPage(page, character, await Figure.of(character), await Editor.of(page, character));
  }

  constructor(page, character, figure, editor) {
    Object.assign(this, { page, character, figure, editor, player: new Player(page, character, figure) });
  }

  enter() {
    if (!stage) return;
    this.figure.pose();
    showOn(this.page, [this.figure], this.character, offered(this.character.legends, [this.figure]));
    stage.onClick = () => {};
  }

  // `isNew` is false for a place that the user has come back to.
  goTo(details, isNew) {
    this.player.goTo(details);
    this.editor.goTo(details, isNew);
    if (isNew && details.frame !== undefined && !details.mend) this.page.querySelector(".split").scrollIntoView();
  }

  leave() {
    this.player.setPlaying(false);
  }
}
