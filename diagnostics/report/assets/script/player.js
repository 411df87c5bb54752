// The player on a character's page: one frame of the model beside its sprite, with that frame's checks.

import { noteDetails } from "report/address.js";
import { Comparison } from "report/comparison.js";
import { element, everyFrame, keepingFocus, markPressed } from "report/dom.js";
import { stage } from "report/viewer.js";

const INVENTED_STEPS = 20; // at which a clip that no sprite shows can be stopped
const PAST_THE_KEY = 1e-4; // seconds, since the file's keys are rounded

export class Player {
  constructor(page, character, figure) {
    Object.assign(this, { page, character, figure, shown: character.sprites.rest, stopClock() {} });
    this.comparison = new Comparison(page, character);
    this.panel = page.querySelector(".player");
    for (const button of page.querySelectorAll("[data-clip]")) {
      button.onclick = () => (this.clip === button.dataset.clip ? this.rest() : this.play(button.dataset.clip, 0));
    }
    this.part("[data-pause]").onclick = () => (this.isPlaying ? this.step(0) : this.play(this.clip, this.seconds));
    this.part("input").oninput = ({ target }) => this.pause(this.clip, this.stops[target.value] + PAST_THE_KEY);
    for (const button of this.panel.querySelectorAll("[data-step]")) {
      button.onclick = () => this.step(Number(button.dataset.step));
    }
    page.querySelector(".source").hidden = false;
  }

  part(selector) {
    return this.panel.querySelector(selector);
  }

  get facts() {
    return this.figure.clips[this.clip];
  }

  // The seconds at which the clip can be stopped. Between two frames, the model would match neither sprite.
  get stops() {
    const { times, seconds } = this.facts;
    return times ?? Array.from({ length: INVENTED_STEPS }, (_, step) => (step * seconds) / INVENTED_STEPS);
  }

  get stop() {
    return this.stops.findLastIndex((start) => start <= this.seconds);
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

  pause(clip, seconds) {
    this.setPlaying(false);
    this.show(clip, seconds);
    noteDetails({ clip, frame: this.frame, time: this.frame === undefined ? seconds.toFixed(4) : undefined });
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

  step(by) {
    this.pause(this.clip, this.stops.at((this.stop + by) % this.stops.length) + PAST_THE_KEY);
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
    this.frame = this.facts?.frames?.[this.stop];
    this.figure.pose(clip, seconds);
    stage?.follow(this.figure);
    this.panel.hidden = clip === undefined;
    markPressed(this.page.querySelectorAll("[data-clip]"), (button) => button.dataset.clip === clip);
    const { rest } = this.character.sprites;
    this.describe(...(this.frame === undefined ? [rest.clip, rest.frame] : [clip, this.frame]));
    if (clip === undefined) return;
    const text = this.frame === undefined ? `${seconds.toFixed(2)} s` : `Frame ${this.frame}`;
    Object.assign(this.part("input"), { max: this.stops.length - 1, value: this.stop, ariaValueText: text });
    this.part("output").textContent = text;
  }

  // From the direction that is nearest to the one that the model is seen from.
  showSprite() {
    const { clips, views, box } = this.character.sprites;
    const { clip, frame } = this.shown;
    const turn = stage?.view.turn ?? this.character.turn;
    const nearness = views.map((view) => Math.cos(((view.turn - turn) * Math.PI) / 180));
    const row = nearness.indexOf(Math.max(...nearness));
    const share = (index, count) => `${(100 * index) / Math.max(count - 1, 1)}%`;
    const { style } = this.page.querySelector(".sprite");
    if (this.spriteClip !== clip) style.backgroundImage = `url(${clips[clip].picture})`;
    this.spriteClip = clip;
    style.backgroundSize = `${100 * clips[clip].frames}% ${100 * views.length}%`;
    style.backgroundPosition = `${share(frame, clips[clip].frames)} ${share(row, views.length)}`;
    style.setProperty("--aspect", box[2] / box[3]);
    this.page.querySelector(".source figcaption").textContent = `Sprite, ${views[row].direction}`;
  }

  // Names the frame in the header, and shows its sprite and its checks.
  describe(clip, frame) {
    const { rest } = this.character.sprites;
    const isInvented = this.clip !== undefined && this.frame === undefined;
    const isHeld = this.clip !== undefined || (clip === rest.clip && frame === rest.frame);
    const text = `frame ${frame} of ${clip}${isHeld ? "" : ", which the file does not hold"}`;
    const title = isInvented ? `${this.clip}, which no sprite shows` : text;
    this.shown = { clip, frame };
    this.showSprite();
    if (!this.isPlaying) this.comparison.show(clip, frame);
    if (title === this.title) return;
    this.title = title;
    this.page.querySelector(".frame-title").textContent = title;
    this.page.querySelector(".checked-frame").textContent = `frame ${frame} of ${clip}`;
    const { checks = [] } = this.character.checked.find((own) => own.clip === clip && own.frame === frame) ?? {};
    this.page.querySelector(".unchecked").hidden = checks.length > 0;
    const list = this.page.querySelector(".frame-checks .checks");
    keepingFocus(list, () => list.replaceChildren(...checks.map(checkRow)));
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
