// Shows one page of the report at a time, and moves the one 3D view to it.

const data = JSON.parse(document.getElementById("data").textContent);
const panel = document.getElementById("viewer");
const legend = document.getElementById("legend");
const modeButtons = [...panel.querySelectorAll("[data-mode]")];
const viewer = Viewer.on(panel.querySelector("canvas"));
const models = new Map();
let legends = {};

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children); // Strings become text, never markup.
  return made;
}

function model(number) {
  if (!models.has(number)) models.set(number, viewer.load(data.characters[number]));
  return models.get(number);
}

function setMode(mode) {
  viewer.mode = mode;
  for (const button of modeButtons) button.setAttribute("aria-pressed", button.dataset.mode === mode);
  const entries = legends[mode] ?? [];
  legend.replaceChildren(...entries.map(([label, colour]) => element("span", {}, element("i", { style: `background: ${colour}` }), label)));
  viewer.draw();
}

function select(page, index) {
  const figure = data.scenes[page.dataset.scene][index];
  viewer.selected = index;
  viewer.draw();
  page.querySelectorAll("[data-figure]").forEach((button, at) => button.setAttribute("aria-pressed", at === index));
  const chosen = figure && [element("strong", {}, figure.name), " is selected. ", element("a", { href: `#character-${figure.model}` }, "Review the model")];
  page.querySelector(".selection").replaceChildren(...(chosen || ["Click a figure, or choose a name."]));
}

async function showModels(page) {
  const character = data.characters[page.dataset.character];
  const places = character ? [{ model: Number(page.dataset.character), at: [0, 0, 0], yaw: 0 }] : data.scenes[page.dataset.scene];
  const figures = await Promise.all(places.map(async (place) => ({ ...place, model: await model(place.model) })));
  if (page.hidden) return;
  const slot = page.querySelector(".slot");
  for (const standIn of slot.children) standIn.hidden = standIn !== panel;
  slot.append(panel);
  legends = character?.legends ?? { observed: data.characters[0].legends.observed.map(([label, colour]) => [label.split(",")[0], colour]) };
  const lacking = { primitives: !figures.some((figure) => figure.model.cones.length), source: !character };
  for (const button of modeButtons) button.hidden = Boolean(lacking[button.dataset.mode]);
  viewer.onClick = (index) => character || select(page, index);
  viewer.show(figures, character?.turn ?? 0, character?.elevation ?? 30);
  setMode(lacking[viewer.mode] ? "texture" : viewer.mode);
  if (!character) select(page, -1);
  panel.dataset.showing = page.id;
}

function route(event) {
  const pages = [...document.querySelectorAll(".page")];
  const first = data.characters.length === 1 && !data.scenes.length ? "character-0" : "overview";
  const current = pages.find((page) => `#${page.id}` === location.hash) ?? document.getElementById(first);
  for (const page of pages) page.hidden = page !== current;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${current.id}` ? "page" : null;
  if (event) current.querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, 0);
  if (viewer && current.querySelector(".slot")) showModels(current);
}

for (const button of modeButtons) button.addEventListener("click", () => setMode(button.dataset.mode));
for (const button of document.querySelectorAll("[data-figure]")) {
  button.addEventListener("click", () => viewer && select(button.closest(".page"), Number(button.dataset.figure)));
}
const themeButton = Object.assign(document.getElementById("theme"), { hidden: false });
themeButton.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
});
addEventListener("hashchange", route);
route();
