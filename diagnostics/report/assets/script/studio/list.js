// The list of characters, with those that need an answer first.

import { data } from "report/characters.js";
import { keepingFocus } from "report/dom.js";
import { setBadge } from "report/studio/bar.js";
import { ask, pause } from "report/studio/server.js";
import { anyUnsaved, SettingsFile } from "report/studio/settings-file.js";

const POLLING = 500; // ms
const page = document.getElementById("overview");
const list = page.querySelector(".cards");
const cards = [...list.children].map((card, number) => ({ card, rank: 2, ...data.characters[number] }));

export async function followList() {
  for (let since = 0; ; await pause(POLLING)) {
    if (page.hidden) continue;
    const news = await ask("news", { since });
    since = Math.max(since, ...Object.values(news).map(({ number }) => number));
    for (const own of cards) {
      if (Object.hasOwn(news, own.name)) own.rank = show(own.card, news[own.name]);
      own.card.querySelector(".unsaved").hidden = !SettingsFile.at(own.file).isUnsaved;
    }
    const order = cards.toSorted((one, other) => one.rank - other.rank).map(({ card }) => card);
    if (order.some((card, index) => card !== list.children[index])) keepingFocus(list, () => list.append(...order));
  }
}

// Gives its rank in the list.
function show(card, { question, error, verdict, thumbnail }) {
  const [rank, tone, text] = question
    ? [0, "needs-review", "needs an answer"]
    : error || verdict === "failed"
      ? [1, "failed", "failed"]
      : [2, verdict?.replace(" ", "-") ?? "not-checked", verdict ?? "draft"];
  setBadge(card.querySelector(".badge"), tone, text);
  card.querySelector(".note").textContent = question ?? error ?? "";
  if (thumbnail) card.querySelector("img").src = thumbnail;
  return rank;
}

const warn = (event) => anyUnsaved() && event.preventDefault();
addEventListener("beforeunload", warn);

// After the server's list has changed. The tab keeps its unsaved changes over a reload.
export function reloadList(hash) {
  removeEventListener("beforeunload", warn);
  history.pushState(null, "", hash);
  location.reload();
}
