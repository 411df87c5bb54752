// The dialog that writes a character's model, or new sprites of it.

import { ask, progressOf } from "report/studio/server.js";

const dialog = document.getElementById("exporting");
const [form, outcome, again] = ["form", ".outcome", ".again"].map((part) => dialog.querySelector(part));

// `saved` saves the character's settings, and gives their revision; or nothing, if they were not saved.
export function offerExport(name, saved) {
  outcome.textContent = "";
  again.hidden = true;
  for (const button of dialog.querySelectorAll("[data-kind]")) {
    button.onclick = async () => {
      const sprites = button.dataset.kind === "sprites" ? Object.fromEntries(new FormData(form)) : undefined;
      if (sprites && !form.reportValidity()) return;
      again.hidden = true;
      outcome.textContent = "Exporting.";
      outcome.textContent = await exported(name, saved, sprites).catch(({ message }) => message);
    };
  }
  dialog.showModal();
}

async function exported(name, saved, sprites) {
  const revision = await saved();
  if (!revision) return "Nothing was exported, since your changes were not saved.";
  const { order, command } = await ask("export", { name, revision, sprites });
  for await (const { results } of progressOf(order)) {
    for (const { files, error, question } of results) {
      again.querySelector("pre").textContent = command;
      again.hidden = !files;
      return files ? ["Written:", ...files].join("\n") : `Nothing was exported. ${error ?? question}`;
    }
  }
  return "Nothing was exported.";
}
