// The report.

import "report/buttons.js";
import { CharacterPage } from "report/character-page.js";
import { characterAt } from "report/characters.js";
import { startRouting } from "report/routing.js";
import { ScenePage } from "report/scene-page.js";

startRouting(async (page) => {
  if (page.dataset.scene) return ScenePage.of(page, characterAt);
  if (page.dataset.character) return CharacterPage.of(page, await characterAt(page.dataset.character));
  return undefined;
});
