// Firefox through geckodriver, and WebKitGTK through its own driver, each on an X server of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { until } from "./browser.js";

export const browsers = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: "/usr/lib/firefox-esr/firefox-esr", prefs: { "webgl.force-enabled": true } } },
  },
  WebKitGTK: {
    driver: "WebKitWebDriver",
    capabilities: { "webkitgtk:browserOptions": { binary: "/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser", args: ["--automation"] } },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

/** It is closed when the test ends. */
export async function startBrowser(test, { driver, capabilities }) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1500x1100x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const DISPLAY = `:${String((await once(display.stdout, "data"))[0]).trim()}`;
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { env: { ...process.env, DISPLAY }, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  test.after(async () => {
    await fetch(base, { method: "DELETE" }).catch(() => {});
    child.kill();
    display.kill();
  });
  async function post(path, body = {}) {
    const response = await fetch(base + path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  await until(() => fetch(`${base}/status`).catch(() => false));
  base += `/session/${(await post("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  await post("/window/rect", { x: 0, y: 0, width: 1400, height: 1000 });

  const act = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 100 });
  const run = (script) => post("/execute/sync", { script: `return (${script})()`, args: [] });
  // WebKitGTK may answer before the new page is there, and a script that is sent just then fails.
  const loaded = () => until(() => run(() => document.readyState === "complete" && location.href !== "about:blank").catch(() => false));
  return {
    go: (url) => post("/url", { url }).then(loaded),
    reload: () => post("/refresh").then(loaded),
    run,
    drag: (from, to) => act("pointer", [moveTo(from), { type: "pointerDown", button: 0 }, moveTo(to), { type: "pointerUp", button: 0 }]),
    type: (text) => act("key", [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }])),
    screenshot: async () => Buffer.from((await (await fetch(`${base}/screenshot`)).json()).value, "base64"),
  };
}
