import { signal } from "@preact/signals";
import { encode } from "uqr";
import { isLocal } from "../../browser/address";
import { saveForOffline } from "../../browser/files";
import { frame } from "../../model/cursor";
import { type Link, writeLink } from "../../model/link";
import { link } from "../../model/store";
import { words } from "../../strings";
import { Button, CopyButton } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Exports } from "./Exports";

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

export function ShareDialog() {
  const { share, header, title } = words();
  const typed = webAddress(publicAddress.value);
  const page = typed ?? new URL(location.href);
  const addressOf = (patch: Partial<Link>): string =>
    `${page.href.split("#")[0]}#${writeLink({ ...link.value, position: frame.value.position, ...patch })}`;
  const source = addressOf({ embed: true, present: false }).replaceAll("&", "&amp;");
  const snippet = `<iframe src="${source}" title="${title}" width="100%" height="560" style="border:0" sandbox="allow-scripts allow-popups"></iframe>`;
  return (
    <Dialog title={header.share} isWide>
      <div class="share">
        <div class="share-fields">
          {isLocal(page) && <p class="warning">{share.local}</p>}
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
          <Copyable label={share.link} text={addressOf({})} />
          <Copyable label={share.embed} text={snippet} />
          <div class="row">
            <Button class="primary" label={share.save} onPress={saveForOffline} />
            <Button label={share.print} onPress={() => print()} />
          </div>
          <Exports />
        </div>
        <QrCode text={addressOf({})} />
      </div>
    </Dialog>
  );
}
