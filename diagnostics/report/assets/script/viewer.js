// The panel round the 3D view, which moves to whichever page is open: its modes, and what explains each.

import { noteDetails } from "report/address.js";
import { element, markPressed } from "report/dom.js";
import { Stage } from "report/stage.js";

const panel = document.getElementById("viewer");
const buttons = [...panel.querySelectorAll("[data-mode]")];
let legends = {};

export const stage = Stage.on(panel.querySelector("canvas"));
export let mode = "texture";

// `ownLegends` has one for each mode that is offered.
export function showOn(page, figures, { turn, elevation }, ownLegends) {
  const slot = page.querySelector(".slot");
  for (const standIn of slot.children) standIn.hidden = standIn !== panel;
  if (panel.parentElement !== slot) slot.append(panel);
  panel.hidden = false;
  legends = ownLegends;
  for (const button of buttons) button.hidden = !Object.hasOwn(legends, button.dataset.mode);
  stage.show(figures, turn, elevation);
  panel.dataset.showing = page.id;
}

export const isShowing = (page) => panel.dataset.showing === page.id;

export function setMode(wanted) {
  mode = Object.hasOwn(legends, wanted) ? wanted : "texture";
  const isChosen = (button) => button.dataset.mode === mode;
  const entry = ([label, colour]) => element("span", {}, element("i", { style: `background: ${colour}` }), label);
  markPressed(buttons, isChosen);
  panel.querySelector("#explanation").textContent = buttons.find(isChosen).dataset.explanation;
  panel.querySelector("#legend").replaceChildren(...legends[mode].map(entry));
  for (const figure of stage.figures) figure.dress({ mode });
  stage.draw();
  noteDetails({ mode: mode === "texture" ? undefined : mode });
}

// Without the modes that none of the figures has anything to show in.
export function offered(all, figures) {
  const isEmpty = (name) => figures.every(({ guides }) => guides[name]?.length === 0);
  return Object.fromEntries(Object.entries(all).filter(([name]) => !isEmpty(name)));
}

for (const button of buttons) button.addEventListener("click", () => setMode(button.dataset.mode));
