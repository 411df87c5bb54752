// The controls with which a character is corrected. They stay, with the focus in them, while its models come and go.

import { noteDetails } from "report/address.js";
import { childrenFor, element, markPressed } from "report/dom.js";
import { cameraFor, projected } from "report/projection.js";
import { Board } from "report/studio/board.js";
import { choose } from "report/studio/choosing.js";
import { COMPASS } from "report/studio/compass.js";
import { Edits } from "report/studio/edits.js";
import { onAccepted, setChoices, setField, valueIn } from "report/studio/fields.js";
import { LayoutPanel } from "report/studio/layout.js";
import { directionOf, optionsOf } from "report/studio/options.js";
import { cameraTool, jointsTool, paintTool } from "report/studio/tools.js";

const TOOLS = { camera: cameraTool, joints: jointsTool, paint: paintTool };
const OF_THE_CAMERA = ["pivot", "offsets", "elevation", "directions", "facing"];
const TINT = 0.4; // the opacity of the masks over the sprite

export class Editor {
  // `onChange` is given the options of each change, and `onFrame` the clip and frame that the user chooses.
  constructor(panel, { onChange, onFrame }) {
    Object.assign(this, { panel, onChange, onFrame, tool: "camera", tabs: [...panel.querySelectorAll("[data-tool]")] });
    this.edits = new Edits(
      () => this.show(),
      (before, values) => onChange(optionsOf(this.facts, before, values), values),
    );
    this.board = new Board(panel.querySelector(".board"));
    this.layout = new LayoutPanel(panel.querySelector(".layout"), this);
    this.listen();
    this.show();
  }

  // `figure` is the character's, in the sprites' pixels.
  take({ editor, sprites, elevation }, figure) {
    const row = this.facts?.views.findIndex(({ label }) => label === this.picture.label);
    const facts = { ...editor, views: sprites.views };
    const was = this.picture ?? sprites.rest;
    // A view goes by its place in the files, since a new order gives it another label.
    const label = facts.order[this.facts?.order.indexOf(was.label)] ?? sprites.views[row]?.label ?? sprites.rest.label;
    const isThere = Object.hasOwn(sprites.clips, was.clip) && was.frame < sprites.clips[was.clip].frames;
    Object.assign(this, { facts, sprites, elevation, figure, picture: { ...(isThere ? was : sprites.rest), label } });
    this.edits.set(facts.values);
    this.board.fit(sprites, this.view.pivot);
    this.show();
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

  // Whether a drag is under way, which a new model must wait for.
  get isBusy() {
    return Boolean(this.board.held) || this.edits.isOpen;
  }

  // `mend` names a tool, or a field of one. The picture follows the address's frame and direction.
  goTo({ mend, clip, frame, direction }, isNew) {
    const field = /^\w+$/.test(mend ?? "") ? this.panel.querySelector(`[data-for] [name=${mend}]`) : null;
    if (mend) this.tool = field?.closest("[data-for]").dataset.for ?? mend;
    if (this.facts && Object.hasOwn(this.sprites.clips, clip) && frame < this.sprites.clips[clip].frames) {
      const { label } = this.facts.views.find((view) => view.direction === direction) ?? this.picture;
      this.picture = { clip, frame: Math.max(Math.floor(frame), 0), label };
    }
    this.show();
    if (mend && isNew)
      (field?.checkVisibility() ? field : this.panel.querySelector("[data-tool][aria-pressed=true]")).focus();
  }

  listen() {
    const { panel, edits } = this;
    for (const tab of this.tabs) {
      tab.onclick = () => {
        this.tool = tab.dataset.tool;
        noteDetails({ mend: this.tool });
        this.show();
      };
    }
    onAccepted(this.field("clip"), (clip) => this.look({ clip }));
    onAccepted(this.field("frame"), (frame) => this.look({ frame }));
    for (const input of panel.querySelectorAll("[name=moves], [name=brush]")) input.onchange = () => this.show();
    for (const input of panel.querySelectorAll("[data-value]")) {
      if (input.type === "range")
        input.oninput = () => edits.preview((values) => this.put(input, values, valueIn(input)));
      onAccepted(input, (value) =>
        input.name === "type" ? this.retype(value) : edits.commit((values) => this.put(input, values, value)),
      );
    }
    for (const button of panel.querySelectorAll("[data-estimate]")) {
      button.onclick = () =>
        this.onChange({ options: Object.fromEntries(button.dataset.estimate.split(" ").map((name) => [name, null])) });
    }
  }

  look(change) {
    const { picture } = this;
    Object.assign(picture, change);
    picture.frame = Math.min(picture.frame, this.sprites.clips[picture.clip].frames - 1);
    this.show();
    this.onFrame(picture.clip, picture.frame, this.view);
  }

  // Pins are named for the joints of one type of body.
  async retype(type) {
    const { values } = this.edits;
    const isPinned = [values, ...values.corrections].some(({ joints }) => Object.keys(joints).length > 0);
    if (
      isPinned &&
      !(await choose("Another type has other joints, so the pinned ones must go.", { yes: "Free them" }))
    ) {
      this.show();
      return;
    }
    this.edits.commit((own) => {
      for (const pinned of [own, ...own.corrections]) pinned.joints = {};
      Object.assign(own, { type, form: "auto" });
    });
  }

  // The table and the key that an input stands for. Its data-value is a path such as "pivot 0".
  slotOf(input, values) {
    const path = input.dataset.value.split(" ").map((key) => (key === "view" ? this.picture.label : key));
    return [path.slice(0, -1).reduce((table, key) => table[key], values), path.at(-1)];
  }

  put(input, values, value) {
    const [table, key] = this.slotOf(input, values);
    table[key] = value;
  }

  // What this model has a use for, by the names that the page's data-if and data-tool give.
  get offered() {
    const { facts, edits, sprites } = this;
    if (!facts) return { file: true };
    const hasOrder = facts.order.length > 1;
    return {
      ...facts,
      ...{
        camera: true,
        layout: hasOrder || facts.sheet,
        joints: true,
        paint: !facts.isLayered,
        other: true,
        file: true,
      },
      hasOrder,
      hasPivot: !facts.isCropped,
      hasViews: facts.views.length > 1,
      hasFrames: Object.values(sprites.clips).reduce((sum, { frames }) => sum + frames, 0) > 1,
      isProp: edits.values.type === "prop",
    };
  }

  show() {
    const { panel, offered } = this;
    const tool = offered[this.tool] && this.tabs.some(({ dataset }) => dataset.tool === this.tool) ? this.tool : "file";
    markPressed(this.tabs, ({ dataset }) => dataset.tool === tool);
    for (const tab of this.tabs) tab.hidden = !offered[tab.dataset.tool];
    for (const part of panel.querySelectorAll("[data-if]")) part.hidden = !offered[part.dataset.if];
    for (const part of panel.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== tool;
    panel.querySelector(".on-board").hidden = !Object.hasOwn(TOOLS, tool);
    if (!this.facts) return;
    this.showFields();
    if (Object.hasOwn(TOOLS, tool)) this.drawBoard();
    if (tool === "layout") this.layout.show();
  }

  showFields() {
    const { panel, edits, picture, facts, sprites } = this;
    setChoices(this.field("facing"), [...new Set([...COMPASS, edits.values.facing])]);
    for (const input of panel.querySelectorAll("[data-value]")) {
      const [table, key] = this.slotOf(input, edits.values);
      setField(input, table[key]);
    }
    const make = (row) =>
      element("button", { type: "button", onclick: () => this.look({ label: this.facts.views[row].label }) });
    for (const [button, { label }] of childrenFor(panel.querySelector(".labels"), facts.views, make)) {
      Object.assign(button, {
        textContent: directionOf(label, facts, edits.values),
        ariaPressed: label === picture.label,
      });
    }
    setChoices(this.field("clip"), Object.keys(sprites.clips));
    this.field("frame").max = sprites.clips[picture.clip].frames - 1;
    for (const name of ["clip", "frame"]) setField(this.field(name), picture[name]);
  }

  drawBoard() {
    const { board, figure, picture, sprites, view } = this;
    const seconds = figure.timeOf(picture.clip, picture.frame);
    const isRest = picture.clip === sprites.rest.clip && picture.frame === sprites.rest.frame;
    const [clip, row] = [sprites.clips[picture.clip], sprites.views.indexOf(view)];
    const [frames, masks] = [clip.picture, clip.masks].map((url) => board.pictureAt(url, () => this.show()));
    const pivot = clip.pivots[picture.frame][row] ?? view.pivot;
    this.camera = cameraFor({ turn: view.turn, elevation: this.elevation, pivot }, sprites.box);
    figure.pose(seconds === undefined ? undefined : picture.clip, seconds);
    board.clear();
    // A model that was built with another camera says nothing of this one.
    const isCurrent = OF_THE_CAMERA.every(
      (name) => JSON.stringify(this.edits.values[name]) === JSON.stringify(this.facts.values[name]),
    );
    if (this.tool !== "paint" && isCurrent && (isRest || seconds !== undefined))
      board.drawOutline(figure.corners().map((corner) => this.projected(corner)));
    if (this.tool === "paint" && masks) board.drawUnder(masks, picture.frame, row, TINT);
    if (frames) board.drawUnder(frames, picture.frame, row);
    const { handles, brush, onKey = null } = TOOLS[this.tool](this);
    board.setHandles(handles);
    board.brush = brush;
    Object.assign(board.canvas, { onkeydown: onKey, tabIndex: onKey ? 0 : -1 });
    this.panel.querySelector(".no-joints").hidden = this.tool !== "joints" || handles.length > 0;
  }

  projected(point) {
    return projected(point, this.camera, this.sprites.box);
  }
}
