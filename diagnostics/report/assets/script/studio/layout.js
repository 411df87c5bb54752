// The order of the directions and a sheet's clips, and the sheet with its cells labelled.

import { childrenFor, element } from "report/dom.js";
import { cellsOf, faultOf } from "report/studio/cells.js";
import { COMPASS, directionAt, turnOf } from "report/studio/compass.js";
import { onAccepted, setChoices, setField } from "report/studio/fields.js";

const CELL = 64; // px: the least width to which a cell is enlarged
const INKS = ["#aa1414", "#0a46aa", "#0a6e28", "#821e96"]; // for the clips in turn

export class LayoutPanel {
  // `editor` has the facts of the model that shows, and the edits.
  constructor(panel, editor) {
    Object.assign(this, { panel, editor, edits: editor.edits, front: panel.querySelector("[name=front]") });
    this.front.onchange = () => {
      const front = turnOf(this.edits.values.directions[this.front.value]);
      this.turn((turn) => turn - front);
    };
    panel.querySelector("[data-reverse]").onclick = () => this.turn((turn) => -turn);
    panel.querySelector("[data-add-clip]").onclick = () => this.addClip();
  }

  get facts() {
    return this.editor.facts;
  }

  turn(change) {
    this.edits.commit((values) => {
      values.directions = values.directions.map((name) => directionAt(change(turnOf(name))));
    });
  }

  show() {
    this.showOrder();
    if (!this.facts.sheet) return;
    this.showClips();
    this.showCells();
  }

  showOrder() {
    const { directions } = this.edits.values;
    const line = { rows: "Row", columns: "Column" }[this.facts.sheet?.directionsIn] ?? "View";
    const choices = [...new Set([...COMPASS, ...directions])].sort((one, other) => turnOf(one) - turnOf(other));
    const places = directions.map((_, index) => `${line.toLowerCase()} ${index + 1}`);
    setChoices(this.front, places, Object.keys(places));
    this.front.value = directions.indexOf("S");
    const make = (index) => {
      const onchange = ({ target }) => this.edits.commit((values) => exchange(values.directions, index, target.value));
      return element("label", {}, element("span", {}), element("select", { onchange }));
    };
    for (const [label, direction, index] of childrenFor(this.panel.querySelector(".order"), directions, make)) {
      label.firstChild.textContent = `${line} ${index + 1} faces `;
      setChoices(label.lastChild, choices);
      label.lastChild.value = direction;
    }
  }

  addClip() {
    this.edits.commit(({ clips }) => {
      const { first, frames, line } = clips.at(-1);
      const name = `clip ${clips.length + 1}`;
      const next = {
        name: clips.some((clip) => clip.name === name) ? `${name}b` : name,
        first: first + frames,
        frames: 1,
        line,
      };
      const isRoom = !faultOf(this.facts.sheet, [next], this.facts.order.length);
      clips.push(isRoom ? next : { ...next, first: next.first - 1 });
    });
    this.panel.querySelector("tbody tr:last-child input").select();
  }

  showClips() {
    const { clips } = this.edits.values;
    for (const [row, clip] of childrenFor(this.panel.querySelector("tbody"), clips, (index) => this.clipRow(index))) {
      for (const input of row.querySelectorAll("input")) setField(input, clip[input.name]);
      row.querySelector("button").disabled = clips.length < 2;
    }
  }

  clipRow(index) {
    const row = this.panel.querySelector("template").content.firstElementChild.cloneNode(true);
    for (const input of row.querySelectorAll("input")) {
      input.ariaLabel = `${input.ariaLabel} of clip ${index + 1}`;
      onAccepted(input, (value) => {
        const clips = this.edits.values.clips.with(index, { ...this.edits.values.clips[index], [input.name]: value });
        const fault = faultOf(this.facts.sheet, clips, this.facts.order.length);
        if (!fault) this.edits.commit((values) => Object.assign(values, { clips }));
        return fault;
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
    if (picture.src !== this.facts.sheetPicture) picture.src = this.facts.sheetPicture;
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
