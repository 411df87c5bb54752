// The part of a character's page in which it is corrected. It joins the fields, the board and the saving.

import { noteDetails } from "report/address.js";
import { markPressed, pictureAt } from "report/dom.js";
import { Figure } from "report/figure.js";
import { Board } from "report/mend/board.js";
import { turnOf } from "report/mend/compass.js";
import { Edits } from "report/mend/edits.js";
import { LayoutPanel } from "report/mend/layout.js";
import { directionOf } from "report/mend/options.js";
import { Saving } from "report/mend/saving.js";
import { cameraTool, jointsTool, paintTool, pivotOf } from "report/mend/tools.js";
import * as THREE from "report/three.js";

const TOOLS = { camera: cameraTool, joints: jointsTool, paint: paintTool };
const { degToRad } = THREE.MathUtils;

export class Editor {
  static async of(page, character) {
    const [figure, masks] = await Promise.all([Figure.of(character), pictureAt(character.mending.masks)]);
    return new Editor(page.querySelector(".mend"), character, figure, masks);
  }

  constructor(panel, { name, mending: facts, sprites }, figure, masks) {
    Object.assign(this, { panel, facts, sprites, figure, masks, picture: { ...sprites.rest } });
    this.edits = new Edits(name, facts.stamp, facts.values, (how) => this.show(how));
    this.board = new Board(panel.querySelector(".board"), sprites, pivotOf(this));
    this.saving = new Saving(panel.querySelector(".saving"), facts, this.edits);
    const layout = panel.querySelector(".layout");
    this.layout = layout && new LayoutPanel(layout, facts, this.edits);
    this.tabs = [...panel.querySelectorAll("[data-tool]")];
    this.tool = this.tabs[0].dataset.tool;
    this.listen();
    panel.hidden = false;
    this.show({ isFinal: true });
  }

  field(name) {
    return this.panel.querySelector(`[name="${name}"]`);
  }

  chosen(group) {
    return this.panel.querySelector(`[name="${group}"]:checked`)?.value;
  }

  get view() {
    return this.facts.views.find(({ label }) => label === this.picture.label);
  }

  get isAtRest() {
    return this.picture.clip === this.facts.idle.clip && this.picture.frame === this.facts.idle.frame;
  }

  // `mend` names a tool, or a field of one. The picture follows the address's frame.
  goTo({ mend, clip, frame }, isNew) {
    const field = /^\w+$/.test(mend ?? "") ? this.panel.querySelector(`[data-for] [name=${mend}]`) : null;
    const tool = field?.closest("[data-for]").dataset.for ?? mend;
    if (this.tabs.some(({ dataset }) => dataset.tool === tool)) this.tool = tool;
    if (Object.hasOwn(this.sprites.clips, clip) && frame < this.sprites.clips[clip].frames) {
      Object.assign(this.picture, { clip, frame: Math.max(Math.floor(frame), 0) });
    }
    this.show({ isFinal: true });
    if (!mend || !isNew) return;
    const control =
      mend === "save"
        ? this.saving.part(".settings")
        : (field ?? this.tabs.find(({ dataset }) => dataset.tool === this.tool));
    (mend === "save" ? this.saving.panel : this.panel).scrollIntoView();
    control.focus();
  }

  listen() {
    const { panel, edits } = this;
    const redraw = (change) => {
      Object.assign(this.picture, change);
      this.picture.frame = Math.min(this.picture.frame, this.sprites.clips[this.picture.clip].frames - 1);
      this.show({ isFinal: true });
    };
    for (const tab of this.tabs) {
      tab.onclick = () => {
        this.tool = tab.dataset.tool;
        noteDetails({ mend: this.tool });
        redraw({});
      };
    }
    for (const button of panel.querySelectorAll("[data-label]"))
      button.onclick = () => redraw({ label: button.dataset.label });
    this.field("clip").onchange = ({ target }) => redraw({ clip: target.value });
    this.field("frame").onchange = ({ target }) =>
      redraw(target.checkValidity() ? { frame: target.valueAsNumber } : {});
    for (const input of panel.querySelectorAll("[name=moves], [name=brush]")) input.onchange = () => redraw({});
    for (const input of panel.querySelectorAll("[data-value]")) {
      input.oninput = () => input.type === "range" && edits.preview((values) => this.read(input, values));
      input.onchange = () => edits.commit((values) => input.reportValidity() && this.read(input, values));
    }
    for (const button of panel.querySelectorAll("[data-undo]"))
      button.onclick = () => edits.step(Number(button.dataset.undo));
    panel.querySelector("[data-reset]").onclick = () => edits.reset();
    panel.onkeydown = (event) => {
      const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
      if (!by || !(event.ctrlKey || event.metaKey) || event.target.type === "text") return;
      event.preventDefault();
      edits.step(by);
    };
  }

  // The table and the key that an input stands for. Its data-value is a path such as "pivot 0".
  slotOf(input, values) {
    const path = input.dataset.value.split(" ").map((key) => (key === "view" ? this.picture.label : key));
    return [path.slice(0, -1).reduce((table, key) => table[key], values), path.at(-1)];
  }

  read(input, values) {
    const [table, key] = this.slotOf(input, values);
    table[key] =
      { checkbox: input.checked, number: input.valueAsNumber, range: input.valueAsNumber }[input.type] ?? input.value;
    if (key === "type" || key === "facing") values.joints = {}; // They were pinned on another body.
  }

  show({ isFinal }) {
    const { panel, edits, picture } = this;
    markPressed(this.tabs, ({ dataset }) => dataset.tool === this.tool);
    for (const part of panel.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== this.tool;
    for (const input of panel.querySelectorAll("[data-value]")) {
      const [table, key] = this.slotOf(input, edits.values);
      input[input.type === "checkbox" ? "checked" : "value"] = table[key];
    }
    const labels = panel.querySelectorAll("[data-label]");
    markPressed(labels, ({ dataset }) => dataset.label === picture.label);
    for (const button of labels) button.textContent = directionOf(button.dataset.label, this.facts, edits.values);
    this.field("clip").value = picture.clip;
    Object.assign(this.field("frame"), { value: picture.frame, max: this.sprites.clips[picture.clip].frames - 1 });
    panel.querySelector(".on-board").hidden = !(this.tool in TOOLS);
    if (this.tool in TOOLS) this.drawBoard();
    if (!isFinal) return;
    for (const button of panel.querySelectorAll("[data-undo]"))
      button.ariaDisabled = !edits.canStep(Number(button.dataset.undo));
    if (this.tool === "layout") this.layout.show();
    this.saving.show();
  }

  drawBoard() {
    const { board, figure, picture, sprites } = this;
    const seconds = figure.timeOf(picture.clip, picture.frame);
    const isRest = picture.clip === sprites.rest.clip && picture.frame === sprites.rest.frame;
    const row = sprites.labels.indexOf(picture.label);
    const frames = board.pictureOf(picture.clip, () => this.show({ isFinal: false }));
    figure.pose(seconds === undefined ? undefined : picture.clip, seconds);
    this.aim();
    board.clear();
    if (this.tool !== "paint" && (isRest || seconds !== undefined))
      board.drawOutline(figure.corners().map((corner) => this.projected(corner)));
    if (this.tool === "paint" && isRest) board.drawUnder(this.masks, 0, row, 0.4);
    if (frames) board.drawUnder(frames, picture.frame, row);
    const { handles, brush, onKey = null } = TOOLS[this.tool](this);
    board.setHandles(handles);
    board.brush = brush;
    Object.assign(board.canvas, { onkeydown: onKey, tabIndex: onKey ? 0 : -1 });
    this.panel.querySelector(".no-joints").hidden = this.tool !== "joints" || handles.length > 0;
  }

  // Sets the camera of the picture on the board, as the corrections have it.
  aim() {
    const { facts, edits, view } = this;
    const isTurned = edits.isChanged("directions") || edits.isChanged("facing");
    const direction = edits.isChanged("facing") ? edits.values.facing : directionOf(view.label, facts, edits.values);
    const angles = new THREE.Euler(
      degToRad(edits.values.elevation),
      -degToRad(isTurned ? turnOf(direction) : view.turn),
      0,
    );
    const unmoved = new THREE.Matrix4()
      .makeScale(...facts.scale)
      .setPosition(...facts.translation.map((part) => -part));
    const toPicture = new THREE.Matrix4().makeScale(1, -1, 1).setPosition(...pivotOf(this), 0);
    this.camera = toPicture.multiply(new THREE.Matrix4().makeRotationFromEuler(angles)).multiply(unmoved);
  }

  projected(point) {
    const { x, y } = point.clone().applyMatrix4(this.camera);
    return [x, y];
  }
}
