// Keeps the address bar and the model in step.
import { effect } from "@preact/signals";
import { writeLink } from "../model/link";
import { key, link, openLink } from "../model/store";
import { settle } from "../model/watch";
import { LANGUAGES } from "../strings";

/** Browsers refuse more than about 100 history changes in 10 seconds. Past a burst, writes wait. */
const BURST = 50;
const REFILL_MS = 250;

export function followAddress(): void {
  let written = "";
  let writtenKey = "";
  let allowance = BURST;
  let countedAt = 0;
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let isReading = false;

  function read(): void {
    isReading = true;
    settle();
    openLink(location.hash.slice(1), LANGUAGES);
    [written, writtenKey] = [writeLink(link.peek()), key.peek()];
    isReading = false;
  }

  function write(): void {
    clearTimeout(waiting);
    const fragment = writeLink(link.peek());
    if (isReading || fragment === written) return;
    allowance = Math.min(BURST, allowance + (performance.now() - countedAt) / REFILL_MS);
    countedAt = performance.now();
    if (allowance < 1) {
      waiting = setTimeout(write, REFILL_MS);
      return;
    }
    allowance--;
    try {
      history[key.peek() === writtenKey ? "replaceState" : "pushState"](null, "", `#${fragment}`);
    } catch {
      // A sandboxed frame has no history to write to.
    }
    [written, writtenKey] = [fragment, key.peek()];
  }

  read();
  addEventListener("hashchange", read);
  effect(() => {
    link.value;
    write();
  });
}

/** Whether only this computer can open an address. */
export function isLocal({ protocol, hostname }: URL): boolean {
  const isLoopback = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost\.?)$/.test(hostname);
  return isLoopback || !/^https?:$/.test(protocol);
}
