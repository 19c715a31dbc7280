#!/usr/bin/env node
// The `three-jugs` command: serves the built page on loopback.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { parseArgs } from "node:util";

const USAGE = `Usage: three-jugs [--port N]

Serves the Three Jugs page on this computer and prints its address.
The port is 2251 or, if that is taken, any free one.`;
const USUAL_PORT = 2251;

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  console.error(`three-jugs: ${message}`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    return refuse(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

const { port, help } = readOptions();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
  refuse(`the port must be from 0 to 65535, not "${port}"`);
}

const built = (/** @type {string} */ name) =>
  readFileSync(new URL(`../dist/${name}`, import.meta.url));
const server = createServer((request, response) => {
  if (/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) {
    response
      .writeHead(200, { "content-type": "text/html; charset=utf-8" })
      .end(built("index.html"));
  } else if (request.url === "/python.js") {
    response
      .writeHead(200, { "content-type": "text/javascript; charset=utf-8" })
      .end(built("python.js"));
  } else {
    response.writeHead(404).end();
  }
});
server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Three Jugs is at http://127.0.0.1:${address.port}/`);
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (port === undefined && error.code === "EADDRINUSE") server.listen(0, "127.0.0.1");
  else refuse(error.message);
});
server.listen(Number(port ?? USUAL_PORT), "127.0.0.1");
