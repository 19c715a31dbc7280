// Starts Python from the bytes that it is sent, and answers requests. sandbox.ts walls it in.
import type * as Pyodide from "pyodide";
import { unpacked } from "../../../solver/unpack";
import { limitMemory } from "./guard";
import { installJudge } from "./interpreter";
import type { Bundle } from "./protocol";
import { safeFor } from "./safari";

/** The frame's policy already forbids the network. Without these, a browser that ignored it would too. */
const WAYS_OUT =
  "fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts Worker BroadcastChannel FontFace caches indexedDB";

async function startPython(files: Bundle["files"]): Promise<(request: string) => string> {
  const file = async (name = "") =>
    new Response(await unpacked(files[name] ?? ""), {
      headers: { "content-type": "application/wasm" },
    });
  const text = async (name: string): Promise<string> => (await file(name)).text();
  const imported = (script: string) =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(script)}`);
  globalThis.fetch = (address) => file(String(address).split("/").at(-1));
  limitMemory();
  const { loadPyodide }: typeof Pyodide = await imported(await text("pyodide.mjs"));
  const runtime = safeFor(navigator.userAgent, await text("pyodide.asm.mjs"));
  const pyodide = await loadPyodide({
    indexURL: "memory:/",
    packageBaseUrl: "memory:/",
    createPyodideModule: (await imported(runtime)).default,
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
        const reply = answer(request);
        // Promises that a program left behind settle first, so their time is not the next one's.
        setTimeout(() => port.postMessage(reply));
      } catch {
        port.postMessage("");
      }
    };
    port.postMessage("true");
  } catch {
    port.postMessage("");
  }
};
