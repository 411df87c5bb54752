// The user's corrections to one character, with undo. They are kept until a rebuild has other settings or sprites.

import { recall, remember } from "report/dom.js";

const MOST_STEPS = 200;
const MOST_KEPT = 20; // of those, over a reload

export class Edits {
  // `built` holds the values that the model was built with.
  constructor(name, stamp, built, onChange) {
    Object.assign(this, { stamp, built, onChange, key: `edits ${location.pathname} ${name}`, isKept: true });
    const kept = recall(this.key);
    const { steps, at } = kept?.stamp === stamp ? kept : { steps: [JSON.stringify(built)], at: 0 };
    Object.assign(this, { steps, at, values: JSON.parse(steps[at]) });
  }

  isChanged(name) {
    return JSON.stringify(this.values[name]) !== JSON.stringify(this.built[name]);
  }

  // Shows a change that is still under way, such as a drag.
  preview(change) {
    change(this.values);
    this.onChange({ isFinal: false });
  }

  // Makes all since the last step into one that can be undone.
  commit(change = () => {}) {
    change(this.values);
    const step = JSON.stringify(this.values);
    if (step === this.steps[this.at]) return this.goTo(this.at);
    this.steps = [...this.steps.slice(0, this.at + 1), step].slice(-MOST_STEPS);
    this.goTo(this.steps.length - 1);
  }

  reset() {
    this.values = structuredClone(this.built);
    this.commit();
  }

  canStep(by) {
    return this.at + by >= 0 && this.at + by < this.steps.length;
  }

  step(by) {
    if (this.canStep(by)) this.goTo(this.at + by);
  }

  goTo(at) {
    Object.assign(this, { at, values: JSON.parse(this.steps[at]) });
    const first = Math.max(at - MOST_KEPT, 0);
    this.isKept = remember(this.key, {
      stamp: this.stamp,
      steps: this.steps.slice(first, at + MOST_KEPT),
      at: at - first,
    });
    this.onChange({ isFinal: true });
  }
}

// What `values` say of one picture, which is named by the clip, frame and label that it was built with.
export function correctionOf(values, { clip, frame, label }, { make = false } = {}) {
  let found = values.corrections.find((own) => own.clip === clip && own.frame === frame && own.label === label);
  if (!found) {
    found = { clip, frame, label, joints: {}, marks: {} };
    if (make) values.corrections.push(found);
  }
  return found;
}
