// The buttons that any page may have: the theme's, and those that copy a command.

import { recall, remember } from "report/dom.js";

function setTheme(theme) {
  if (theme) document.documentElement.dataset.theme = theme;
}

const themeButton = Object.assign(document.getElementById("theme"), { hidden: false });
themeButton.addEventListener("click", () => {
  const theme =
    document.documentElement.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  setTheme(theme === "dark" ? "light" : "dark");
  remember("theme", document.documentElement.dataset.theme);
});
setTheme(recall("theme"));

addEventListener("click", async ({ target }) => {
  const command = target.closest("[data-copy]")?.closest(".command");
  if (!command) return;
  const text = command.querySelector("pre");
  const selected = () => {
    getSelection().selectAllChildren(text);
    return "It is selected. Copy it with Ctrl+C.";
  };
  const said = await navigator.clipboard?.writeText(text.textContent).then(() => "Copied.", selected);
  command.querySelector("[role=status]").textContent = said ?? selected();
});
