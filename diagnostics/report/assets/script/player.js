// The player on a character's page: one frame of the model beside its sprite, with that frame's checks.

import { noteDetails } from "report/address.js";
import { element, everyFrame, markPressed } from "report/dom.js";
import { stage } from "report/viewer.js";

export class Player {
  constructor(page, character, figure) {
    Object.assign(this, { page, character, figure, stopClock() {} });
    this.panel = page.querySelector(".player");
    for (const button of page.querySelectorAll("[data-clip]")) {
      button.onclick = () => (this.clip === button.dataset.clip ? this.rest() : this.play(button.dataset.clip, 0));
    }
    this.part("[data-pause]").onclick = () => (this.isPlaying ? this.pause() : this.play(this.clip, this.seconds));
    this.part("input").oninput = ({ target }) => this.pause(this.clip, (target.value / 1000) * this.facts.seconds);
    for (const button of this.panel.querySelectorAll("[data-step]")) {
      button.onclick = () => this.step(Number(button.dataset.step));
    }
  }

  part(selector) {
    return this.panel.querySelector(selector);
  }

  get facts() {
    return this.figure.clips[this.clip];
  }

  // As the address asks.
  goTo({ clip, frame, time }) {
    if (frame !== undefined && Object.hasOwn(this.character.sprites.clips, clip)) this.showFrame(clip, Number(frame));
    else if (!Object.hasOwn(this.figure.clips, clip)) this.rest();
    else if (time === undefined) this.play(clip, 0);
    else this.pause(clip, Number(time) || 0);
  }

  rest() {
    this.setPlaying(false);
    this.show(undefined, 0);
    noteDetails({ clip: undefined, frame: undefined, time: undefined });
  }

  play(clip, seconds) {
    this.setPlaying(true);
    this.show(clip, seconds);
    noteDetails({ clip, frame: undefined, time: undefined });
  }

  pause(clip = this.clip, seconds = this.seconds) {
    this.setPlaying(false);
    this.show(clip, seconds);
    noteDetails({ clip, frame: this.frame, time: this.frame === undefined ? seconds.toFixed(2) : undefined });
  }

  showFrame(clip, wanted) {
    const frame = Math.min(Math.max(Math.floor(wanted) || 0, 0), this.character.sprites.clips[clip].frames - 1);
    const seconds = this.figure.timeOf(clip, frame);
    if (seconds !== undefined) return this.pause(clip, seconds);
    this.setPlaying(false);
    this.show(undefined, 0);
    this.describe(clip, frame);
    noteDetails({ clip, frame });
  }

  // To the next or the last frame; for a clip that no sprite shows, by a tenth of it.
  step(by) {
    const { times, seconds } = this.facts;
    if (!times) return this.pause(this.clip, (this.seconds + seconds * (1 + by / 10)) % seconds);
    const step = times.findLastIndex((start) => start <= this.seconds);
    this.pause(this.clip, times.at((step + by) % times.length) + 1e-4);
  }

  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    this.part("[data-pause]").textContent = isPlaying ? "Pause" : "Play";
    this.stopClock();
    if (isPlaying)
      this.stopClock = everyFrame((elapsed) => this.show(this.clip, (this.seconds + elapsed) % this.facts.seconds));
  }

  show(clip, seconds) {
    Object.assign(this, { clip, seconds });
    this.frame = this.facts?.frames?.[this.facts.times.findLastIndex((start) => start <= seconds)];
    this.figure.pose(clip, seconds);
    stage?.follow(this.figure);
    this.panel.hidden = clip === undefined;
    markPressed(this.page.querySelectorAll("[data-clip]"), (button) => button.dataset.clip === clip);
    const { rest } = this.character.sprites;
    const shown = this.frame === undefined ? [rest.clip, rest.frame] : [clip, this.frame];
    this.describe(...shown);
    if (clip === undefined) return;
    this.part("input").value = (1000 * seconds) / this.facts.seconds;
    this.part("output").textContent = this.frame === undefined ? `${seconds.toFixed(2)} s` : `Frame ${this.frame}`;
    this.showSprite(...shown);
  }

  showSprite(clip, frame) {
    const { clips, labels, box, rest } = this.character.sprites;
    const { picture, frames } = clips[clip];
    const share = (index, count) => `${(100 * index) / Math.max(count - 1, 1)}%`;
    const { style } = this.part(".sprite");
    if (this.spriteClip !== clip) style.backgroundImage = `url(${picture})`;
    this.spriteClip = clip;
    style.backgroundSize = `${100 * frames}% ${100 * labels.length}%`;
    style.backgroundPosition = `${share(frame, frames)} ${share(labels.indexOf(rest.label), labels.length)}`;
    style.aspectRatio = box[2] / box[3];
  }

  // Names the frame in the header, and lists its checks.
  describe(clip, frame) {
    const { rest } = this.character.sprites;
    const isInvented = this.clip !== undefined && this.frame === undefined;
    const isHeld = this.clip !== undefined || (clip === rest.clip && frame === rest.frame);
    const text = `frame ${frame} of ${clip}${isHeld ? "" : ", which the file does not hold"}`;
    const title = isInvented ? `${this.clip}, which no sprite shows` : text;
    if (title === this.title) return;
    this.title = title;
    this.page.querySelector(".frame-title").textContent = title;
    this.page.querySelector(".checked-frame").textContent = `frame ${frame} of ${clip}`;
    const { checks = [] } = this.character.checked.find((own) => own.clip === clip && own.frame === frame) ?? {};
    this.page.querySelector(".unchecked").hidden = checks.length > 0;
    this.page.querySelector(".checks").replaceChildren(...checks.map(checkRow));
    for (const cell of this.page.querySelectorAll("a.cell")) {
      cell.ariaCurrent = cell.dataset.of === clip && Number(cell.dataset.frame) === frame ? "true" : null;
    }
  }
}

function checkRow({ status, title, figure, advice, link }) {
  const sign = element("span", { ariaHidden: "true" }, { passed: "✓", failed: "✕" }[status] ?? "–");
  const mend = link
    ? [element("span", { className: "note failed" }, `${advice} `, element("a", { href: link }, "Mend it"))]
    : [];
  const badge = element("span", { className: `badge ${status.replace(" ", "-")}` }, sign, ` ${status}`);
  const detail = element("span", {}, element("span", { className: "quiet" }, figure), ...mend);
  return element("li", {}, badge, element("strong", {}, title), detail);
}
