// The place in the report, as the address spells it: #character/NAME?mode=shape&clip=walk&frame=3.

const pages = [...document.querySelectorAll(".page")];

const decoded = (path) => new URLSearchParams(`path=${path}`).get("path");

// A page goes by its name, so that a link holds when a rebuild changes the order. Its id will do too.
export function currentPlace() {
  const [path, query] = location.hash.slice(1).split("?");
  const page = pages.find(
    ({ id, dataset }) => path === id || (dataset.address && decoded(path) === decoded(dataset.address)),
  );
  return { page, path, details: Object.fromEntries(new URLSearchParams(query)) };
}

// Notes the details in the address, without a step for Back. An undefined one is removed.
export function noteDetails(changes) {
  const { page, details } = currentPlace();
  if (page) replacePlace(page, { ...details, ...changes });
}

export function replacePlace(page, details) {
  const query = new URLSearchParams(Object.entries(details).filter(([, value]) => value !== undefined)).toString();
  const hash = `#${page.dataset.address ?? page.id}${query && `?${query}`}`;
  if (hash !== location.hash) history.replaceState(history.state, "", hash);
}

export function showOnly(page) {
  for (const other of pages) other.hidden = other !== page;
  document.title = `${page.querySelector("h1 bdi, h1:not(:has(bdi))").textContent} · Sprite Recon`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${page.dataset.address ?? page.id}` ? "page" : null;
  }
}
