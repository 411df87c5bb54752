// The line that says whether a character's changes are saved and built, and what went wrong.

const BUILDING = {
  waiting: ["needs-review", "Not built yet"],
  drafting: ["needs-review", "Not built yet"],
  fitting: ["needs-review", "Draft; fitting"],
  refitting: ["needs-review", "Not built yet; fitting"],
  cancelled: ["needs-review", "Stopped for another tab"],
  question: ["needs-review", "Needs an answer"],
  error: ["failed", "Cannot be built"],
  failed: ["failed", "Built; failed a check"],
  "needs review": ["passed", "Built; see its notes"],
  passed: ["passed", "Built"],
};
const UNDER_WAY = ["waiting", "drafting", "fitting", "refitting"];
const NEARLY = 0.95; // of the bar, until the end

export class Bar {
  constructor(panel) {
    this.panel = panel;
  }

  part(selector) {
    return this.panel.querySelector(selector);
  }

  showFile(file) {
    setBadge(this.part(".saving"), ...(file.isUnsaved ? ["needs-review", "Unsaved"] : ["passed", "Saved"]));
    this.part("[data-save]").ariaDisabled = !file.isUnsaved;
    for (const button of this.panel.querySelectorAll("[data-undo]")) {
      button.ariaDisabled = !file.canStep(Number(button.dataset.undo));
    }
  }

  // `share` is that of the full fit which is done, if any is.
  showBuild(state, share = 0) {
    const progress = this.part("progress");
    setBadge(this.part(".building"), ...BUILDING[state]);
    this.panel.dataset.state = state;
    progress.hidden = !UNDER_WAY.includes(state);
    progress.value = Math.min(share, NEARLY); // One with no value is animated, which takes a core where there is no GPU.
    this.part("[data-again]").hidden = state !== "cancelled";
  }

  showTrouble(text) {
    Object.assign(this.part(".trouble"), { hidden: !text, textContent: text });
  }
}

export function setBadge(badge, tone, text) {
  for (const own of ["passed", "failed", "needs-review", "not-checked"]) badge.classList.toggle(own, own === tone);
  if (badge.textContent !== text) badge.textContent = text;
}
