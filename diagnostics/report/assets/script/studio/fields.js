// The editor's fields. A wrong value is refused where it was typed, and a new model never overwrites what is being typed.

import { childrenFor, element } from "report/dom.js";

const typing = new WeakSet();

export const valueIn = (input) =>
  ({ checkbox: input.checked, number: input.valueAsNumber, range: input.valueAsNumber })[input.type] ?? input.value;

export function setField(input, value) {
  if (typing.has(input)) return;
  input[input.type === "checkbox" ? "checked" : "value"] = value;
}

export function setChoices(select, labels, values = labels) {
  for (const [option, label, index] of childrenFor(select, labels, () => new Option())) {
    Object.assign(option, { textContent: label, value: values[index] });
  }
}

// `accept` is given each value that the field's own rules allow. It may refuse it too, by giving the reason.
export function onAccepted(input, accept) {
  input.addEventListener("input", () => input.type !== "range" && typing.add(input));
  input.addEventListener("blur", () => !input.ariaInvalid && typing.delete(input));
  input.addEventListener("change", async () => {
    const hint = input.validity.patternMismatch && `Type ${input.title}.`;
    typing.delete(input);
    refuse(input, input.checkValidity() ? await accept(valueIn(input)) : hint || input.validationMessage);
  });
}

// Whether Ctrl+Z belongs to the field, and not to the page.
export const isTyping = (input) => typing.has(input);

// Forgets what was typed and refused, as after an undo.
export function clearFields(form) {
  for (const input of form.elements) {
    typing.delete(input);
    refuse(input, "");
  }
}

function refuse(input, reason) {
  const place = input.closest("label") ?? input;
  if (place.nextElementSibling?.matches(".refusal")) place.nextElementSibling.remove();
  input.ariaInvalid = reason ? "true" : null;
  if (!reason) return;
  typing.add(input);
  place.after(element("span", { className: "refusal", role: "alert" }, reason));
}
