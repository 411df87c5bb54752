// One settings file as this tab has it: each revision, for undo, and what is on the disk. Characters may share one.

import { choose } from "report/studio/choosing.js";
import { ask } from "report/studio/server.js";

const MOST_STEPS = 200;
const files = new Map();

export class SettingsFile {
  static at(path) {
    if (!files.has(path)) files.set(path, new SettingsFile(path));
    return files.get(path);
  }

  // A reload keeps the revisions, and another tab has its own.
  constructor(path) {
    Object.assign(this, { path, key: `sprite-recon ${location.pathname} ${path}`, steps: [], at: -1 });
    Object.assign(this, JSON.parse(sessionStorage.getItem(this.key)));
  }

  get step() {
    return this.steps[this.at];
  }

  get revision() {
    return this.step?.revision;
  }

  get isUnsaved() {
    return this.revision?.text !== this.saved?.text;
  }

  // Takes what is on the disk, unless there are changes here. `name` is that of any character that it is for.
  async refresh(name) {
    const found = await ask("settings", { name });
    if (!this.isUnsaved) this.take(found);
  }

  take({ revision: { text }, digest }) {
    this.saved = { text, digest };
    this.add({ revision: { dropped: [], ...this.revision, text } });
  }

  // A step has a `revision`, and may have the `values` that the editor showed, with the model that they were `on`.
  add(step) {
    if (JSON.stringify(step.revision) !== JSON.stringify(this.revision)) {
      this.steps = [...this.steps.slice(0, this.at + 1), step].slice(-MOST_STEPS);
      this.at = this.steps.length - 1;
    }
    this.keep();
  }

  canStep(by) {
    return this.at + by >= 0 && this.at + by < this.steps.length;
  }

  stepBy(by) {
    if (this.canStep(by)) this.at += by;
    this.keep();
  }

  // Gives the server's answer if this revision was saved.
  async save(name, digest = this.saved.digest) {
    const { revision } = this;
    const answer = await ask("save", { name, revision, digest });
    if (!answer.conflict) {
      this.saved = { text: revision.text, digest: answer.digest };
      this.keep();
      return answer;
    }
    const choices = { mine: "Replace it with mine", theirs: "Take that one" };
    const chosen = await choose(`${answer.conflict} If you take that one, Undo brings yours back.`, choices);
    if (chosen === "theirs") this.take(answer);
    return chosen === "mine" ? this.save(name, answer.digest) : undefined;
  }

  keep() {
    const steps = this.steps.map(({ revision }) => ({ revision }));
    sessionStorage.setItem(this.key, JSON.stringify({ steps, at: this.at, saved: this.saved }));
  }
}

export const anyUnsaved = () => [...files.values()].some(({ isUnsaved }) => isUnsaved);
