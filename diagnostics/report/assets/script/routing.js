// Shows the page that the address names.

import { currentPlace, replacePlace, showOnly } from "report/address.js";
import { data } from "report/characters.js";
import { isShowing, mode, setMode, stage } from "report/viewer.js";

const SETTLING = 150; // ms after scrolling, at which the place is noted
const opened = new Map(); // by page, the promise of what runs it
let current = {};

// `runnerFor` gives the promise of what runs a page, if anything does. That has `enter`, `goTo` and `leave`.
export function startRouting(runnerFor) {
  let settling;
  history.scrollRestoration = "manual"; // The browser would scroll before the page is there.
  addEventListener("scroll", () => {
    clearTimeout(settling);
    settling = setTimeout(noteScroll, SETTLING);
  });
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault(); // The browser would scroll to the page's heading, past the navigation.
    noteScroll();
    history[link.hash === location.hash ? "replaceState" : "pushState"](null, "", link.hash);
    route(runnerFor, true);
  });
  addEventListener("popstate", () => route(runnerFor, true));
  route(runnerFor, false);
}

async function route(runnerFor, isMove) {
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
    if (isMove) page.querySelector("h1").focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  if (!opened.has(page)) opened.set(page, runnerFor(page));
  const runner = await opened.get(page);
  if (page !== current.page) return;
  if (isOther) scrollTo(0, 0);
  if (runner) {
    if (!current.runner) runner.enter();
    current.runner = runner;
    if (stage && isShowing(page)) setMode(details.mode ?? (scrolled === undefined ? mode : "texture"));
    runner.goTo(details, scrolled === undefined);
  }
  if (scrolled !== undefined) scrollTo(0, scrolled);
  noteScroll();
}

const noteScroll = () => history.replaceState({ scrolled: scrollY }, "");
