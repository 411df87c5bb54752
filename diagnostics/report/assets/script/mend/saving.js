// The settings file and the mask that the corrections come to, and what to do with them.

import { element } from "report/dom.js";
import { faultOf } from "report/mend/cells.js";
import { optionsOf } from "report/mend/options.js";
import { patched } from "report/mend/toml.js";

export class Saving {
  constructor(panel, facts, edits) {
    Object.assign(this, { panel, facts, edits });
    this.part("[data-save=settings]").onclick = () =>
      download(facts.file.name, new Blob([this.text], { type: "application/toml" }));
    this.part("[data-save=marks]").onclick = () => this.marks().toBlob((blob) => download(facts.file.marks, blob));
    for (const button of panel.querySelectorAll("[data-copy]")) button.onclick = () => this.copy(button.dataset.copy);
  }

  part(selector) {
    return this.panel.querySelector(selector);
  }

  show() {
    const { facts, edits } = this;
    const { options, tiles } = optionsOf(facts, edits);
    const overruled = facts.overruled.filter((name) => name in options);
    const fault = facts.sheet ? faultOf(facts.sheet, edits.values.clips, facts.order.length) : "";
    const troubles = [
      fault,
      overruled.length
        ? `The scene file sets ${overruled.join(" and ")} for this family, which beats this file. Remove it there.`
        : "",
      edits.isKept ? "" : "This browser keeps nothing for the page, so save your corrections before you leave it.",
    ].filter(Boolean);
    Object.assign(this, { tiles, text: patched(facts.file.statements, options) });
    this.part(".settings").textContent = this.text;
    this.part(".command").textContent = commandFor(facts.command, options);
    this.part(".has-marks").hidden = !tiles.length;
    Object.assign(this.part(".trouble"), { hidden: !troubles.length, textContent: troubles.join(" ") });
    this.part("[data-save=settings]").disabled = this.part("[data-copy=settings]").disabled = Boolean(fault);
    this.part(".copied").textContent = "";
  }

  // The tiles one under another, each as large as the character's pictures: white is body, and red is shadow.
  marks() {
    const [width, height] = this.facts.canvas;
    const canvas = element("canvas", { width, height: height * this.tiles.length });
    const pen = canvas.getContext("2d");
    for (const [tile, marks] of this.tiles.entries()) {
      for (const [pixel, mark] of Object.entries(marks)) {
        const [column, row] = pixel.split(",").map(Number);
        pen.fillStyle = mark > 0 ? "white" : "red";
        pen.fillRect(column, tile * height + row, 1, 1);
      }
    }
    return canvas;
  }

  async copy(what) {
    const text = this.part(`.${what}`);
    getSelection().selectAllChildren(text);
    const said = await navigator.clipboard?.writeText(text.textContent).then(
      () => "Copied.",
      () => undefined,
    );
    this.part(".copied").textContent = said ?? "It is selected. Copy it with Ctrl+C.";
  }
}

// A flag beats the file, so those that the file now sets are left out.
function commandFor({ start, flags, isWindows }, options) {
  const path = decodeURIComponent(location.pathname).replace(/\/[^/]*$/, "");
  const folder = isWindows
    ? `"${path.slice(1)}"`
    : /^[\w./-]+$/.test(path)
      ? path
      : `'${path.replaceAll("'", "'\\''")}'`;
  const kept = Object.entries(flags).filter(([name]) => !(name in options));
  return [start, "-o", folder, ...kept.map(([, flag]) => flag)].join(" ");
}

function download(name, blob) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
