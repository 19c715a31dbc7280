import { signal } from "@preact/signals";
import { encode } from "uqr";
import { addressOf, isLocal } from "../../browser/address";
import { saveForOffline } from "../../browser/files";
import type { Page } from "../../model/page";
import { words } from "../../strings";
import type { Mode } from "../mode";
import { Button, CopyButton } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Exports } from "./Exports";
import "./share.css";

/** The bytes that the largest QR code holds. */
const QR_BYTES = 2300;

/** Where the user has put a copy of the page, if this one cannot be reached by others. */
const publicAddress = signal("");

function webAddress(text: string): URL | undefined {
  try {
    const address = new URL(text.trim());
    return /^https?:$/.test(address.protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}

function QrCode({ text }: { text: string }) {
  if (text.length > QR_BYTES) return <p>{words().share.tooLongForQr}</p>;
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words().share.qr}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <div class="paste">
      <label class="field">
        {label}
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <CopyButton text={() => text} />
    </div>
  );
}

export function ShareDialog({ page }: { page: Page<Mode> }) {
  const { share, header, title } = words();
  const typed = webAddress(publicAddress.value);
  const home = typed ?? new URL(location.href);
  const [link, sharing] = [page.link.value, page.mode.value.sharing()];
  const source = addressOf({ ...link, embed: true, present: false }, home).replaceAll("&", "&amp;");
  const snippet = `<iframe src="${source}" title="${title}" width="100%" height="560" style="border:0" sandbox="allow-scripts allow-popups"></iframe>`;
  return (
    <Dialog title={header.share} isWide>
      <div class="share">
        <div class="share-fields">
          {isLocal(home) && <p class="warning">{share.local}</p>}
          {isLocal(new URL(location.href)) && (
            <label class="field">
              {share.address}
              <input
                type="url"
                placeholder="https://"
                value={publicAddress.value}
                onInput={(event) => (publicAddress.value = event.currentTarget.value)}
              />
              {publicAddress.value.trim() && !typed && (
                <span class="refusal">{share.badAddress}</span>
              )}
            </label>
          )}
          <Copyable label={sharing.linkLabel} text={addressOf(link, home)} />
          <Copyable label={share.embed} text={snippet} />
          <div class="row">
            <Button class="primary" label={share.save} onPress={saveForOffline} />
            <Button label={share.print} onPress={() => print()} />
          </div>
          {sharing.holdsAnswer && <p class="muted">{share.noKey}</p>}
          <Exports question={page.question.value} sharing={sharing} />
        </div>
        <QrCode text={addressOf(link, home)} />
      </div>
    </Dialog>
  );
}
