// A question that must be answered before anything else is done.

import { element } from "report/dom.js";

const dialog = document.getElementById("asking");

// Gives the key of the chosen label; "" for Cancel or Escape.
export function choose(question, labels) {
  const buttons = Object.entries({ ...labels, "": "Cancel" }).map(([value, label]) =>
    element("button", { value }, label),
  );
  dialog.querySelector("p").textContent = question;
  dialog.querySelector(".figures").replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  buttons.at(-1).focus();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
