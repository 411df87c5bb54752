// Firefox, which Playwright cannot drive. A script is run as: node SCRIPT FIREFOX URL

import puppeteer from "puppeteer-core";

// Prints what `use` saw, and any error of the page's.
export async function inFirefox(use) {
  const [executablePath, url] = process.argv.slice(2);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, defaultViewport: { width: 1200, height: 900 } });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.goto(url);
    const here = (selector) => page.waitForSelector(`.page:not([hidden]) ${selector}`, { visible: true });
    console.log(JSON.stringify({ ...(await use(page, here)), errors }));
  } finally {
    await browser.close();
  }
}
