// Mends a sheet's pivot and front, and a lone view's joint, and exports both.

import { inFirefox } from "./firefox.mjs";

await inFirefox(async (page, here) => {
  const click = async (selector) => (await here(selector)).click();
  const built = () => here(".bar:is([data-state=passed], [data-state='needs review'], [data-state=failed])");
  const drag = async (selector, across, down) => {
    const handle = await here(selector);
    await handle.scrollIntoView();
    const { x, y } = await handle.clickablePoint();
    const zoom = await (await here(".board")).evaluate((board) => board.clientWidth / JSON.parse(board.dataset.shows)[2]);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + zoom * across, y + zoom * down, { steps: 2 });
    await page.mouse.up();
  };
  const exported = async () => {
    await click("[data-export]");
    await page.click("#exporting [data-kind=model]");
    await page.waitForFunction(() => /^(Written|Nothing)/.test(document.querySelector(".outcome").textContent));
    await page.keyboard.press("Escape");
    return page.$eval(".outcome", (outcome) => outcome.textContent);
  };

  await click("li[data-name=fox] a");
  await drag(".handle", -3, 2);
  await click("[data-tool=layout]");
  await (await here("[name=front]")).select("0");
  await built();
  const outcomes = [await exported()];

  await page.click("nav a");
  await click("li[data-name=vixen] a");
  await built();
  await click("[data-tool=joints]");
  await drag(".handle.set", 0, 9);
  await built();
  return { outcomes: [...outcomes, await exported()] };
});
