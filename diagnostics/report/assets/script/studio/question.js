// A build's question, with a picture for each answer.

import { element, keepingFocus } from "report/dom.js";

// With no `question`, it is hidden. `onAnswer` is given the options of the chosen one.
export function showQuestion(panel, { question, answers = [] }, onAnswer) {
  const buttons = answers.map(({ options, meaning, picture, labels }) => {
    const captions = element("span", { className: "captions" }, ...labels.map((label) => element("span", {}, label)));
    const shown = picture ? [element("img", { src: picture, alt: "" }), captions] : [];
    return element(
      "button",
      { type: "button", onclick: () => onAnswer(options) },
      element("strong", {}, meaning),
      ...shown,
    );
  });
  keepingFocus(panel, () => {
    panel.querySelector("h2").textContent = question ?? "";
    panel.querySelector(".answers").replaceChildren(...buttons);
    panel.hidden = !question;
  });
}
