// The order of the directions and a sheet's clips, and the sheet with its cells labelled.

import { element } from "report/dom.js";
import { cellsOf } from "report/mend/cells.js";
import { COMPASS, directionAt, turnOf } from "report/mend/compass.js";

const CELL = 64; // px: the least width to which a cell is enlarged
const INKS = ["#aa1414", "#0a46aa", "#0a6e28", "#821e96"]; // for the clips in turn

export class LayoutPanel {
  constructor(panel, facts, edits) {
    Object.assign(this, { panel, facts, edits });
    const turned = (turn) =>
      edits.commit((values) => {
        values.directions = values.directions.map((name) => directionAt(turn(turnOf(name))));
      });
    const choices = [...new Set([...COMPASS, ...edits.built.directions])].sort(
      (one, other) => turnOf(one) - turnOf(other),
    );
    this.selects = [...panel.querySelectorAll("[data-view]")];
    for (const [index, select] of this.selects.entries()) {
      select.append(...choices.map((name) => new Option(name)));
      select.onchange = () => edits.commit((values) => exchange(values.directions, index, select.value));
    }
    this.front = panel.querySelector("[name=front]");
    if (this.front) {
      this.front.onchange = () => {
        const front = turnOf(edits.values.directions[this.front.value]);
        turned((turn) => turn - front);
      };
      panel.querySelector("[data-reverse]").onclick = () => turned((turn) => -turn);
    }
    if (facts.sheet) panel.querySelector("[data-add-clip]").onclick = () => this.addClip();
  }

  show() {
    const { directions } = this.edits.values;
    for (const [index, select] of this.selects.entries()) {
      if (![...select.options].some(({ value }) => value === directions[index]))
        select.append(new Option(directions[index]));
      select.value = directions[index];
    }
    if (this.front) this.front.value = directions.indexOf("S");
    if (!this.facts.sheet) return;
    this.showClips();
    this.showCells();
  }

  addClip() {
    this.edits.commit(({ clips }) => {
      const { first, frames, line } = clips.at(-1);
      clips.push({ name: `clip ${clips.length + 1}`, first: first + frames, frames: 1, line });
    });
    this.panel.querySelector("tbody tr:last-child input").select();
  }

  // Rows are kept where they can be, so that the focus stays in them.
  showClips() {
    const { clips } = this.edits.values;
    const body = this.panel.querySelector("tbody");
    while (body.rows.length > clips.length) body.deleteRow(-1);
    while (body.rows.length < clips.length) body.append(this.clipRow(body.rows.length));
    for (const [index, row] of [...body.rows].entries()) {
      for (const input of row.querySelectorAll("input")) input.value = clips[index][input.name];
      row.querySelector("button").disabled = clips.length < 2;
    }
  }

  clipRow(index) {
    const row = this.panel.querySelector("template").content.firstElementChild.cloneNode(true);
    for (const input of row.querySelectorAll("input")) {
      input.ariaLabel = `${input.ariaLabel} of clip ${index + 1}`;
      input.onchange = () =>
        this.edits.commit(({ clips }) => {
          if (input.reportValidity())
            clips[index][input.name] = input.type === "number" ? input.valueAsNumber : input.value;
        });
    }
    row.querySelector("button").onclick = () => {
      this.edits.commit(({ clips }) => clips.splice(index, 1));
      this.panel.querySelector("[data-add-clip]").focus();
    };
    return row;
  }

  showCells() {
    const { sheet, order } = this.facts;
    const { clips, directions } = this.edits.values;
    const zoom = Math.max(CELL / sheet.boxes[0][0][2], 1);
    const labels = cellsOf(sheet, clips, order.length).flatMap(({ row, column, clip, frame, view }) => {
      const box = sheet.boxes[row]?.[column];
      if (!box) return [];
      const label = element(
        "span",
        {},
        element("bdi", {}, `${clip} ${frame}`),
        element("b", {}, directions[view].replace("?", "")),
      );
      const [left, top, width, height] = box.map((part) => `${zoom * part}px`);
      Object.assign(label.style, {
        left,
        top,
        width,
        height,
        color: INKS[clips.findIndex(({ name }) => name === clip) % INKS.length],
      });
      return [label];
    });
    const picture = this.panel.querySelector(".cells img");
    picture.style.width = `${zoom * sheet.width}px`;
    picture.parentElement.replaceChildren(picture, ...labels);
  }
}

// Gives one view a direction. If another had that, it gets the first one's.
function exchange(directions, index, wanted) {
  const other = directions.indexOf(wanted);
  if (other >= 0) directions[other] = directions[index];
  directions[index] = wanted;
}
