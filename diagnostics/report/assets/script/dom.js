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
