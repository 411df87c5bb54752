// Uses a report in Firefox, which Playwright cannot drive, and prints what it saw: node in_firefox.mjs FIREFOX URL

import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false });
try {
  const page = await browser.newPage();
  const seen = { errors: [] };
  page.on("pageerror", (error) => seen.errors.push(String(error)));
  const here = (selector) => page.waitForSelector(`.page:not([hidden]) ${selector}`, { visible: true });
  const text = async (selector) => (await here(selector)).evaluate((element) => element.textContent);
  const picture = async () => (await here("#viewer canvas")).evaluate((canvas) => canvas.toDataURL());
  await page.goto(url);
  const atRest = await picture();
  await (await here("a[data-of=walk][data-frame='1']")).click();
  await here("a[data-of=walk][aria-current]");
  seen.frame = await text(".frame-title");
  seen.hasMoved = (await picture()) !== atRest;

  const ring = await here(".handle");
  await ring.scrollIntoView();
  const { x, y } = await ring.clickablePoint();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y, { steps: 2 });
  await page.mouse.up();
  seen.settings = await text(".settings");
  await page.reload();
  seen.reloaded = await text(".settings");
  console.log(JSON.stringify(seen));
} finally {
  await browser.close();
}
