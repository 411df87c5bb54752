// Shows one page of the report at a time, and moves the one 3D view to it.

const data = JSON.parse(document.getElementById("data").textContent);
const panel = document.getElementById("viewer");
const legend = document.getElementById("legend");
const modeButtons = [...panel.querySelectorAll("[data-mode]")];
const viewer = Viewer.on(panel.querySelector("canvas"));
const models = new Map();
let legends = {};
let stopMotion = () => {};

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children); // Strings become text, never markup.
  return made;
}

// A large report keeps most characters in files of their own.
function fetched(number) {
  const character = data.characters[number];
  character.ready ??= !character.file ? character : new Promise((resolve) => {
    const script = element("script", { src: character.file });
    script.onload = () => {
      document.querySelector(`#character-${number} .content`).innerHTML = script.character.html; // Escaped when it was written.
      resolve(Object.assign(character, script.character));
    };
    document.head.append(script);
  });
  return character.ready;
}

function model(number) {
  if (!models.has(number)) models.set(number, Promise.resolve(fetched(number)).then((character) => viewer.load(character)));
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
  page.querySelector(".walk").hidden = !walker();
  page.querySelector(".walker").textContent = walker()?.name;
  page.querySelector(".selection").replaceChildren(...(chosen || ["Click a figure, or choose a name."]));
}

// Stops what was moving, and marks `button` alone as pressed. False if it was pressed already.
function press(page, button) {
  const isNew = Boolean(button) && button.ariaPressed !== "true";
  stopMotion();
  stopMotion = () => {};
  for (const other of page.querySelectorAll("[data-clip], [data-walk]")) other.setAttribute("aria-pressed", isNew && other === button);
  viewer.draw();
  return isNew;
}

function playClip(page, button) {
  if (!press(page, button)) return;
  if (!["texture", "shape", "wireframe", "bones"].includes(viewer.mode)) setMode("texture");
  const { sprites } = data.characters[page.dataset.character];
  stopMotion = play(viewer, page.querySelector(".player"), button.dataset.clip, sprites[button.dataset.clip]);
}

const walker = () => [viewer.figures[viewer.selected], ...viewer.figures].find((figure) => figure && walkClip(figure));

function takeWalk(page, button) {
  const buttons = [...page.querySelectorAll("[data-walk]")];
  const pressed = () => buttons.find((other) => other.ariaPressed === "true");
  const swapCamera = () => buttons.forEach((other) => other.setAttribute("aria-pressed", other.ariaPressed !== "true"));
  viewer.canvas.focus();
  if (pressed() && pressed() !== button) return swapCamera();
  if (!press(page, button)) return;
  stopMotion = walk(viewer, walker(), () => pressed().dataset.walk);
  viewer.selected = -1;
  const drive = viewer.onKey;
  viewer.onKey = (event) => (event.code === "KeyC" ? swapCamera() : event.code === "Escape" ? press(page) : drive(event));
}

async function showModels(page) {
  const character = page.dataset.character && (await fetched(page.dataset.character));
  if (!viewer) return;
  const places = character ? [{ model: Number(page.dataset.character), at: [0, 0, 0], yaw: 0 }] : data.scenes[page.dataset.scene];
  const figures = await Promise.all(places.map(async (place) => ({ ...place, model: await model(place.model) })));
  if (page.hidden) return;
  const slot = page.querySelector(".slot");
  for (const standIn of slot.children) standIn.hidden = standIn !== panel;
  slot.append(panel);
  legends = character?.legends ?? { observed: data.characters[places[0].model].legends.observed.map(([label, colour]) => [label.split(",")[0], colour]) };
  const lacking = { primitives: !figures.some((figure) => figure.model.cones.length), source: !character };
  lacking.bones = !figures.some((figure) => figure.model.poses[0].bones);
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
  if (viewer) press(document);
  if (current.dataset.character || current.dataset.scene) showModels(current);
}

for (const button of modeButtons) button.addEventListener("click", () => setMode(button.dataset.mode));
for (const button of document.querySelectorAll("[data-figure]")) {
  button.addEventListener("click", () => viewer && select(button.closest(".page"), Number(button.dataset.figure)));
}
addEventListener("click", ({ target }) => {
  const button = viewer && target.closest("[data-clip], [data-walk]");
  if (button) (button.dataset.walk ? takeWalk : playClip)(button.closest(".page"), button);
});
const themeButton = Object.assign(document.getElementById("theme"), { hidden: false });
themeButton.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
});
addEventListener("hashchange", route);
route();
