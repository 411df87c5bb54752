// Small helpers for the page's elements, and for what the browser keeps between visits.

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children); // Strings become text, never markup.
  return made;
}

export function markPressed(buttons, isPressed) {
  for (const [index, button] of [...buttons].entries()) button.setAttribute("aria-pressed", isPressed(button, index));
}

export async function pictureAt(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

// A browser may refuse storage. Then nothing is kept, and `remember` says so.
export function remember(key, value) {
  try {
    localStorage.setItem(`sprite-recon ${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`sprite-recon ${key}`));
  } catch {
    return null;
  }
}

// Calls `step` with the seconds since it last did, for each frame of the display, until the result is called.
export function everyFrame(step) {
  let last = performance.now();
  let request = requestAnimationFrame(function tick() {
    const now = performance.now();
    request = requestAnimationFrame(tick);
    step(Math.min((now - last) / 1000, 0.1));
    last = now;
  });
  return () => cancelAnimationFrame(request);
}

// Makes a change that may remove or move what has the focus, and gives the focus back to that, or to its like.
export function keepingFocus(container, change) {
  const had = document.activeElement;
  const isInside = container.contains(had);
  const isLike = (other) => other.ariaLabel === had.ariaLabel && other.textContent === had.textContent;
  change();
  if (!isInside || document.activeElement === had) return;
  const heir = had.isConnected ? had : [...container.querySelectorAll(had.localName)].find(isLike);
  for (const next of [heir, container.closest(".page").querySelector("h1")]) {
    if (document.activeElement !== heir) next?.focus({ preventScroll: true });
  }
}

// Makes `parent` hold as many children as there are items. Those that it has stay, and so does the focus.
export function childrenFor(parent, items, make) {
  while (parent.children.length > items.length) parent.lastElementChild.remove();
  while (parent.children.length < items.length) parent.append(make(parent.children.length));
  return [...parent.children].map((child, index) => [child, items[index], index]);
}
