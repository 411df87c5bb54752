// Shows the page that the address names, and keeps the theme.

import { currentPlace, replacePlace, showOnly } from "report/address.js";
import { CharacterPage } from "report/character-page.js";
import { data } from "report/characters.js";
import { recall, remember } from "report/dom.js";
import { ScenePage } from "report/scene-page.js";
import { isShowing, mode, setMode, stage } from "report/viewer.js";

const SETTLING = 150; // ms after scrolling, at which the place is noted
const opened = new Map(); // by page, the promise of what runs it
let current = {};

async function route(event) {
  const { page: named, path, details } = currentPlace();
  const isAlone = data.characters.length === 1 && !data.scenes.length && !path;
  const page = named ?? document.getElementById(isAlone ? "character-0" : "overview");
  const scrolled = history.state?.scrolled;
  const isOther = page !== current.page;
  document.getElementById("lost").hidden = Boolean(named) || !path;
  if (named || !path) replacePlace(page, details);
  if (isOther) {
    current.runner?.leave();
    current = { page };
    showOnly(page);
    if (event) page.querySelector("h1").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  const Kind = page.dataset.character ? CharacterPage : page.dataset.scene && ScenePage;
  if (Kind) {
    if (!opened.has(page)) opened.set(page, Kind.of(page));
    const runner = await opened.get(page);
    if (page !== current.page) return;
    if (!current.runner) runner.enter();
    current.runner = runner;
    if (stage && isShowing(page)) setMode(details.mode ?? (scrolled === undefined ? mode : "texture"));
    runner.goTo(details, scrolled === undefined);
  }
  if (scrolled !== undefined) scrollTo(0, scrolled);
  noteScroll();
}

const noteScroll = () => history.replaceState({ scrolled: scrollY }, "");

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

let settling;
history.scrollRestoration = "manual"; // The browser would scroll before the page is there.
addEventListener("scroll", () => {
  clearTimeout(settling);
  settling = setTimeout(noteScroll, SETTLING);
});
addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (link?.hash !== location.hash) return link && noteScroll();
  history.replaceState(null, ""); // A link to where the user already is changes no address, but must still lead there.
  route();
});
addEventListener("hashchange", route);
route();
