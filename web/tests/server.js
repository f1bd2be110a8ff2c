import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

import { root } from "./browser.js";

const types = { html: "text/html", js: "text/javascript", css: "text/css", png: "image/png", svg: "image/svg+xml" };

/** Serves a folder as the plainest host would, until `scope` ends. Returns its address. */
export async function serve(scope, folder) {
  const server = createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
    if (!existsSync(join(folder, name))) return response.writeHead(404).end();
    response.setHeader("Content-Type", types[name.split(".").at(-1)] ?? "application/octet-stream");
    response.end(readFileSync(join(folder, name)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  scope.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

export const servePlayground = (scope) => serve(scope, join(root, "build-web/dist/playground"));
