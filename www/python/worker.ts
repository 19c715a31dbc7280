// Starts Python from the bytes that it is sent, and answers requests. browser/python.ts walls it in.
import type * as Pyodide from "pyodide";
import { limitMemory } from "./guard";
import { installJudge } from "./interpreter";
import type { Bundle } from "./protocol";

/** The frame's policy already forbids the network. Without these, a browser that ignored it would too. */
const WAYS_OUT =
  "fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts Worker BroadcastChannel FontFace caches indexedDB";

function unpacked(base64 = ""): Response {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  // WebKit cannot read a Blob in a worker that has no origin.
  const body = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}

async function startPython(files: Bundle["files"]): Promise<(request: string) => string> {
  const text = (name: string): Promise<string> => unpacked(files[name]).text();
  const imported = async (name: string) =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(await text(name))}`);
  globalThis.fetch = async (address) => unpacked(files[String(address).split("/").at(-1) ?? ""]);
  limitMemory();
  const { loadPyodide }: typeof Pyodide = await imported("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: "memory:/",
    packageBaseUrl: "memory:/",
    createPyodideModule: (await imported("pyodide.asm.mjs")).default,
    lockFileContents: await text("pyodide-lock.json"),
    jsglobals: Object.create(null),
  });
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of WAYS_OUT.split(" ")) Reflect.deleteProperty(scope, name);
  }
  return installJudge(pyodide);
}

globalThis.onmessage = async ({ data, ports: [port] }: MessageEvent<Bundle["files"]>) => {
  if (!port) return;
  // Pyodide reports a fatal error on the console, and the page says it better.
  console.error = console.warn = () => {};
  try {
    const answer = await startPython(data);
    port.onmessage = ({ data: request }: MessageEvent<string>) => {
      try {
        port.postMessage(answer(request));
      } catch {
        port.postMessage("");
      }
    };
    port.postMessage("true");
  } catch {
    port.postMessage("");
  }
};
