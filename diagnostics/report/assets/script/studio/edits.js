// The editor's values: those that the model was built with, and those that the user has changed them to since.

export class Edits {
  // `onPreview` is told of any change. `onCommit` is given the values before and after each finished one.
  constructor(onPreview, onCommit) {
    Object.assign(this, { onPreview, onCommit });
  }

  set(values) {
    [this.values, this.committed] = [structuredClone(values), structuredClone(values)];
  }

  // Whether a change, such as a drag, is under way.
  get isOpen() {
    return JSON.stringify(this.values) !== JSON.stringify(this.committed);
  }

  preview(change) {
    change(this.values);
    this.onPreview();
  }

  commit(change = () => {}) {
    change(this.values);
    const before = this.committed;
    if (this.isOpen) {
      this.set(this.values);
      this.onCommit(before, this.committed);
    }
    this.onPreview();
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
