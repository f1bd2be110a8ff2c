// Our player against PixiJS in one Chromium. bench/pixi.py runs it, with PIXI set to the path of pixi.min.js.
// Each row prints its name, and the milliseconds of CPU time that the page's main thread takes in a frame.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { address, frames, newPage, openLive, root, write } from "./browser.js";

const [columns, rows, side] = [400, 250, 4];
const viewport = { width: 1280, height: 1100 };
const picture = readFileSync(join(root, "assets/art/jellyfish.png"));

/** 100,000 sprites: still under a parent that moves, or each moving by itself. */
function scene(moves, repeat) {
  const sway = (wave) => (moves ? ` + 9 * ${wave}` : "");
  const sprites = { repeat, image: "builtin:jellyfish", width: side, height: side, placement: "anchor", edges: "hard",
    x: `{3 * i${sway("sin(90 * time + j)")}}`, y: `{2.7 * j${sway("cos(90 * time + i)")}}`,
    skewX: `{30 * sin(${moves ? "90 * time + " : ""}i + j)}` };
  return { duration: 1000, entities: [{ x: moves ? 20 : "{20 + 9 * sin(90 * time)}", y: 20, children: [sprites] }] };
}

/** The same in PixiJS, as its manual advises for speed. It runs in the page. A particle cannot skew. */
async function startPixi({ columns, rows, side, moves, usesParticles, source }) {
  const { Application, Assets, Container, Particle, ParticleContainer, Sprite } = window.PIXI;
  const app = new Application();
  await app.init({ width: 1280, height: 720, preference: "webgl", background: "#15171c" });
  document.body.append(app.canvas);
  const texture = await Assets.load({ src: source, data: { autoGenerateMipmaps: true } });
  const parent = usesParticles
    ? new ParticleContainer({ dynamicProperties: { position: moves } })
    : new Container({ isRenderGroup: true, interactiveChildren: false });
  const scale = side / texture.width;
  const all = Array.from({ length: columns * rows }, () => (usesParticles
    ? parent.addParticle(new Particle({ texture, scaleX: scale, scaleY: scale, anchorX: 0.5, anchorY: 0.5 }))
    : parent.addChild(new Sprite({ texture, scale, anchor: 0.5 }))));
  const degree = Math.PI / 180;
  const place = (turn, reach) => {
    for (let j = 0, k = 0; j < rows; j++) {
      const sway = reach * Math.sin((turn + j) * degree);
      for (let i = 0; i < columns; i++, k++) {
        all[k].x = 3 * i + sway;
        all[k].y = 2.7 * j + reach * Math.cos((turn + i) * degree);
        if (!usesParticles) all[k].skew.x = 30 * degree * Math.sin((turn + i + j) * degree);
      }
    }
  };
  place(0, 0);
  app.stage.addChild(parent).position.set(20, 20);
  app.ticker.add(() => {
    const turn = 0.09 * performance.now();
    if (moves) place(turn, 9);
    else parent.x = 20 + 9 * Math.sin(turn * degree);
  });
}

/** Both draw in every animation frame. The first few are left out, while their code is compiled. */
async function mainThreadMs(page, count = columns * rows) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const drawn = await page.evaluate(async () => {
    let indices = 0;
    for (const gl of window.contexts) {
      gl.drawElements = (...words) => {
        indices += words[1];
        WebGL2RenderingContext.prototype.drawElements.apply(gl, words);
      };
    }
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
    for (const gl of window.contexts) delete gl.drawElements;
    return indices / 6;
  }) / count;
  assert.ok(drawn >= 9 && drawn < 12, `it drew the sprites ${drawn} times in 10 frames`);
  const before = await busy();
  await frames(page, 30);
  return 1000 * (await busy() - before) / 30;
}

for (const moves of [false, true]) {
  const row = moves ? "moving" : "still";
  test(row, async () => {
    // One sprite shows what the page costs by itself: its time bar, and copying the picture to its canvas.
    for (const [name, repeat] of [["ours", [columns, rows]], ["ours, one sprite", [1, 1]]]) {
      const page = await openLive([write("scene.json", scene(moves, repeat))], { viewport });
      await page.locator("skewlab-figure").evaluate((figure) => figure.play());
      console.log(`ROW ${row} ${name} ${await mainThreadMs(page, repeat[0] * repeat[1])}`);
      await page.context().close();
    }
    for (const peer of ["sprites", "particles"]) {
      write("pixi.js", readFileSync(process.env.PIXI));
      const page = await newPage({ viewport });
      await page.goto(address(write("pixi.html", '<body><script src="pixi.js"></script>')));
      const source = `data:image/png;base64,${picture.toString("base64")}`;
      await page.evaluate(startPixi, { columns, rows, side, moves, usesParticles: peer === "particles", source });
      console.log(`ROW ${row} ${peer} ${await mainThreadMs(page)}`);
      await page.context().close();
    }
  });
}
