import { GZIPPED_WASM } from "./generated/bytes";
import instantiate from "./generated/three_jugs";

let loading: Promise<unknown> | undefined;

/** Starts the solver from bytes held in the script, so nothing is fetched. */
export async function loadSolver(): Promise<void> {
  loading ??= unpack().then((bytes) => instantiate({ module_or_path: bytes }));
  await loading;
}

async function unpack(): Promise<ArrayBuffer> {
  const text = atob(GZIPPED_WASM);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
