import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";

import { root } from "./browser.js";

/** Serves the playground as the plainest host would, until `scope` ends. Returns its address. */
export async function servePlayground(scope) {
  const server = createServer((request, response) => {
    const name = basename(request.url) || "index.html";
    response.setHeader("Content-Type", name.endsWith(".html") ? "text/html" : "application/octet-stream");
    response.end(readFileSync(join(root, "build-web/dist/playground", name)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  scope.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}
