import { inFirefox } from "./firefox.mjs";

await inFirefox(async (_, here) => {
  const picture = async () => (await here("#viewer canvas")).evaluate((canvas) => canvas.toDataURL());
  const atRest = await picture();
  await (await here("a[data-of=walk][data-frame='1']")).click();
  await here(".chosen canvas");
  const frame = await (await here(".frame-title")).evaluate((title) => title.textContent);
  return { frame, hasMoved: (await picture()) !== atRest };
});
