// Sprites that are dropped on the page, or chosen. The server keeps a copy in the output folder.

import { reloadList } from "report/studio/list.js";
import { ask } from "report/studio/server.js";

const news = document.querySelector(".drop-news");

export function acceptDrops() {
  const isOver = (is) => document.body.classList.toggle("is-over", is);
  for (const input of document.querySelectorAll(".dropping input")) {
    input.onchange = () => send([...input.files].map((file) => [file, file.webkitRelativePath || file.name]));
  }
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    isOver(true);
  });
  addEventListener("dragleave", () => isOver(false));
  addEventListener("drop", async (event) => {
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    if (!items.length) return;
    event.preventDefault();
    isOver(false);
    const found = items.map((item) =>
      item.webkitGetAsEntry() ? filesIn(item.webkitGetAsEntry()) : [[item.getAsFile(), item.getAsFile().name]],
    );
    send((await Promise.all(found)).flat());
  });
}

// Each with its path.
async function filesIn(entry) {
  if (entry.isFile)
    return [[await new Promise((resolve, reject) => entry.file(resolve, reject)), entry.fullPath.slice(1)]];
  const [reader, files] = [entry.createReader(), []];
  for (;;) {
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

async function send(files) {
  const form = new FormData();
  for (const [file, path] of files.filter(([{ name }]) => !name.startsWith("."))) form.append("files", file, path);
  location.hash = "#overview";
  Object.assign(news, { hidden: false, textContent: "Reading them." });
  try {
    const { names } = await ask("drop", form);
    reloadList(names.length === 1 ? `#character/${encodeURIComponent(names[0])}` : "#overview");
  } catch ({ message }) {
    news.textContent = message;
  }
}
