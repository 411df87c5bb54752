// A character's page in the studio. Each change becomes a revision of its settings file, which the server builds.

import { currentPlace, replacePlace } from "report/address.js";
import { CharacterPage } from "report/character-page.js";
import { keepingFocus } from "report/dom.js";
import { Figure } from "report/figure.js";
import { unmoved } from "report/projection.js";
import { Bar } from "report/studio/bar.js";
import { Editor } from "report/studio/editor.js";
import { offerExport } from "report/studio/exporting.js";
import { clearFields, isTyping, onAccepted, setField } from "report/studio/fields.js";
import { reloadList } from "report/studio/list.js";
import { showQuestion } from "report/studio/question.js";
import { ask, pause, progressOf } from "report/studio/server.js";
import { SettingsFile } from "report/studio/settings-file.js";
import { isShowing, mode, setMode, stage } from "report/viewer.js";

const SETTLING = 120; // ms after a change, in which another may follow before anything is built

export class Bench {
  constructor(page, { name, file }) {
    page.append(document.getElementById("bench").content.cloneNode(true));
    Object.assign(this, { page, name, file: SettingsFile.at(file), queue: Promise.resolve(), attempt: 0 });
    this.bar = new Bar(page.querySelector(".bar"));
    this.editor = new Editor(page.querySelector(".mend"), {
      onChange: (change, values) => this.change(change, values),
      onFrame: (clip, frame, { turn }) => {
        this.viewer.player.showFrame(clip, frame);
        stage?.move({ turn });
      },
    });
    page.querySelector(".file-name").textContent = file;
    this.listen();
  }

  listen() {
    const { bar } = this;
    for (const button of bar.panel.querySelectorAll("[data-undo]"))
      button.onclick = () => this.undo(Number(button.dataset.undo));
    bar.part("[data-save]").onclick = () => this.save();
    bar.part("[data-export]").onclick = () => offerExport(this.name, () => this.save());
    bar.part("[data-again]").onclick = () => this.build();
    onAccepted(this.editor.field("file"), (text) => this.inTurn(() => this.revise({ options: {} }, undefined, text)));
    addEventListener("keydown", (event) => {
      if (!this.isOpen || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      const key = event.key.toLowerCase();
      const by = { z: event.shiftKey ? 1 : -1, y: 1 }[key];
      if (key === "s") {
        event.target.dispatchEvent(new Event(isTyping(event.target) ? "change" : "blur"));
        this.save();
      } else if (by && (!isTyping(event.target) || event.target.ariaInvalid)) this.undo(by);
      else return;
      event.preventDefault();
    });
  }

  enter() {
    this.isOpen = true;
    this.viewer?.enter();
    this.bar.showBuild("waiting");
    this.inTurn(() => this.file.refresh(this.name)).then((trouble) => trouble || this.build());
  }

  goTo(details, isNew) {
    this.unreached = this.viewer ? undefined : [details, isNew];
    this.viewer?.goTo(details, isNew);
    this.editor.goTo(details, isNew && Boolean(this.viewer));
  }

  leave() {
    this.isOpen = false;
    this.attempt++;
    this.viewer?.leave();
  }

  // Changes, undoing and saving take effect in the order of the user's actions. Gives the trouble, if there was any.
  inTurn(action) {
    this.queue = this.queue.then(async () => {
      const trouble = await action().then(
        () => "",
        ({ message }) => message,
      );
      if (trouble) this.bar.showTrouble(trouble);
      this.showFile();
      return trouble;
    });
    return this.queue;
  }

  showFile() {
    this.bar.showFile(this.file);
    setField(this.editor.field("file"), this.file.revision?.text ?? "");
  }

  // `values` are the editor's, after it.
  async change(change, values) {
    const on = this.shown?.revision;
    this.attempt++;
    this.bar.showBuild("waiting");
    const trouble = await this.inTurn(() => this.revise(change, values && { values, on }));
    if (!trouble) return;
    this.restore();
    this.build({ trouble });
  }

  async revise(change, seen, text = this.file.revision.text) {
    const revision = await ask("change", { name: this.name, revision: { ...this.file.revision, text }, ...change });
    this.file.add({ revision, ...seen });
    this.build();
  }

  undo(by) {
    this.inTurn(async () => {
      if (!this.file.canStep(by)) return;
      this.file.stepBy(by);
      clearFields(this.editor.panel);
      this.restore();
      this.build();
    });
  }

  // Gives the editor the values of the file's step, if they are known without building it.
  restore() {
    const { step } = this.file;
    const values =
      step.revision === this.shown?.revision
        ? this.editor.facts.values
        : step.on === this.shown?.revision && step.values;
    if (!values) return;
    this.editor.edits.set(values);
    this.editor.show();
  }

  // Gives the revision that was saved, if it was.
  async save() {
    let saved;
    await this.inTurn(async () => {
      const { revision } = this.file;
      const answer = this.file.isUnsaved ? await this.file.save(this.name) : {};
      if (answer?.isListChanged) reloadList("#overview");
      if (revision !== this.file.revision) this.build();
      saved = answer && revision;
    });
    return saved;
  }

  // `trouble` is that of a change which was refused, and stays in sight.
  async build({ trouble = "" } = {}) {
    const attempt = ++this.attempt;
    const isWanted = () => attempt === this.attempt;
    const { revision } = this.file;
    this.bar.showTrouble(trouble);
    this.bar.showBuild("waiting");
    this.page.classList.toggle("unbuilt", revision !== this.shown?.revision);
    try {
      await pause(SETTLING);
      if (!isWanted()) return;
      const { order } = await ask("build", { name: this.name, revision });
      for await (const { state, share, results } of progressOf(order)) {
        for (const result of results) await this.take(result, revision, isWanted);
        if (!isWanted()) return;
        const { verdict, question, error } = results.at(-1) ?? {};
        if (results.length) this.bar.showTrouble(error ?? trouble);
        const isOld = state === "fitting" && revision !== this.shown?.revision;
        this.bar.showBuild(
          state === "done" ? (verdict ?? (question ? "question" : "error")) : isOld ? "refitting" : state,
          share,
        );
      }
    } catch ({ message }) {
      this.bar.showTrouble(message);
      this.bar.showBuild("error");
    }
  }

  async take(result, revision, isWanted) {
    if (!isWanted()) return;
    showQuestion(this.page.querySelector(".question"), result, (options) => this.change({ options }));
    if (result.hasSeveral) this.page.classList.remove("unbuilt");
    // A draft that is like the last one shows nothing of the change, and the old fit is better to work on.
    const { model, digest = this.draftDigest } = result;
    const isNothingNew = result.digest && digest === this.shown?.digest && this.shown.isFitted;
    this.draftDigest = digest;
    if (!model || isNothingNew) return;
    const [figure, flat] = await Promise.all([Figure.of(model), Figure.of(model)]);
    while (this.editor.isBusy) await pause(SETTLING);
    if (!isWanted()) return;
    this.shown = { revision, digest, isFitted: !result.digest };
    keepingFocus(this.page, () => this.showModel(model, figure, unmoved(flat)));
  }

  showModel(model, figure, flat) {
    const { page } = this;
    const { details } = currentPlace();
    const { target, ...view } = stage && isShowing(page) ? stage.view : {};
    this.viewer?.leave();
    page.querySelector(".content").innerHTML = model.html; // It was escaped when it was written.
    page.classList.remove("unbuilt");
    this.editor.take(model, flat);
    this.viewer = new CharacterPage(page, model, figure);
    this.viewer.enter();
    if (stage) {
      setMode(details.mode ?? mode);
      stage.move(view);
    }
    if (this.unreached) this.goTo(...this.unreached);
    else this.viewer.goTo(details, false);
    replacePlace(page, details); // A draft lacks the clips and bones that the fit will have.
  }
}
