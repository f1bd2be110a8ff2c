import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { builtPath, unpacked } from "./built.js";

/** @param {number} port On the loopback address. */
export async function servePlayground(port) {
  /** @param {string} name */
  const plain = (name) => readFileSync(builtPath(`playground/${name}`));
  const page = { type: "text/html", bytes: plain("index.html") };
  const files = new Map(Object.entries({
    "/": page,
    "/index.html": page,
    "/icon.svg": { type: "image/svg+xml", bytes: plain("icon.svg") },
    "/playground.js": { type: "text/javascript", bytes: plain("playground.js") },
    "/playground.wasm": { type: "application/wasm", bytes: await unpacked("playground/playground.wasm") },
    "/resources.bin": { type: "application/octet-stream", bytes: await unpacked("resources.bin") },
    "/NOTICES.txt": { type: "text/plain; charset=utf-8", bytes: plain("NOTICES.txt") },
  }));

  const server = createServer((request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "");
    response.writeHead(file ? 200 : 404, { "Content-Type": file?.type ?? "text/plain" }).end(file?.bytes ?? "Not found\n");
  });
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    console.error(`skewlab: cannot listen on port ${port}: ${error.code === "EADDRINUSE" ? "it is in use" : error.message}. Choose another with --port.`);
    process.exitCode = 1;
  });
  server.listen(port, "127.0.0.1", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`The playground is at http://127.0.0.1:${address.port}/ until Ctrl-C.`);
  });
}
