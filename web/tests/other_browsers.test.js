import assert from "node:assert/strict";
import { after, test } from "node:test";

import { decode, folder, skewlab, until, write } from "./browser.js";
import { serve, servePlayground } from "./server.js";
import { browsers, startBrowser } from "./webdriver.js";

const [site, playground] = [await serve({ after }, folder), await servePlayground({ after })];
const [right, enter] = ["\uE014", "\uE007"];
const box = { id: "box", color: "#ff0000", x: 100, y: 100, width: 200, height: 100 };
skewlab("render", write("box.json", { width: 600, height: 400, entities: [box] }), "--embed", "live", "-o", "box.png", "--player", "skewlab.js");
skewlab("render", "builtin:talk", "--slide", "all", "-o", "talk.html");
write("page.html", `<!doctype html><script src="skewlab.js" defer></script><body style="margin: 0; color: white; background: black">
  <skewlab-figure id="figure"><img src="box.png" alt="A box"></skewlab-figure>`);

for (const [name, kind] of Object.entries(browsers)) {
  test(`in ${name}: a drag, a talk, and a reload of the playground`, async (context) => {
    const browser = await startBrowser(context, kind);
    await browser.go(`${site}page.html`);
    await until(() => browser.run(() => Boolean(window.figure.shadowRoot?.querySelector(".live"))));
    await browser.drag([150, 130], [350, 280]);
    assert.deepEqual(await browser.run(() => ["x", "y"].map((key) => window.figure.get(`box.${key}`))), [300, 250]);
    await until(async () => {
      const { data, width } = decode(await browser.screenshot());
      const colorAt = (x, y) => String(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).toJSON().data);
      return colorAt(450, 320) === "255,0,0" && colorAt(150, 130) === "20,23,28";
    });

    await browser.go(`${site}talk.html#scale`);
    const isAt = (place) => until(async () => await browser.run(() => document.querySelector("skewlab-figure").shadowRoot?.querySelector(".bar .reading")?.textContent) === place);
    await isAt("3 / 24");
    await browser.type(right);
    await isAt("4 / 24");
    await browser.reload();
    await isAt("4 / 24");

    await browser.go(playground);
    await until(() => browser.run(() => window.skewlab?.frames() > 0 && Boolean(window.skewlab.call({ do: "probe" }))));
    await browser.drag([5, 5], [6, 6]);
    const field = () => browser.run(() => Object.entries(window.skewlab.call({ do: "probe" }).controls).find(([path]) => path.endsWith("skewX/field"))?.[1]);
    await until(field);
    const [left, top] = await field();
    await browser.drag([left + 15, top + 10], [left + 15, top + 10]);
    await until(() => browser.run(() => document.querySelector("textarea").inputMode === "text"));
    await browser.type(`12${enter}`);
    const isEdited = () => until(() => browser.run(() => window.skewlab?.frames() > 0 && document.title.includes("edited")));
    await isEdited();
    await browser.reload();
    await isEdited();
  });
}
