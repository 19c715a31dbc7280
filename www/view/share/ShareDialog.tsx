import type { ComponentChildren } from "preact";
import { encode } from "uqr";
import { addressOf, isLocal } from "../../browser/address";
import { isSandboxed, saveForOffline } from "../../browser/files";
import { writeLink } from "../../model/link";
import type { Page } from "../../model/page";
import { words } from "../../strings";
import type { Mode } from "../mode";
import { Button, Copyable } from "../parts/Button";
import { Dialog } from "../parts/Dialog";
import { Exports } from "./Exports";
import "./share.css";

/** The bytes that the largest QR code holds. */
const QR_BYTES = 2300;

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

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="share-group">
      <h3>{title}</h3>
      <div>{children}</div>
    </section>
  );
}

function PublicAddress({ page }: { page: Page<Mode> }) {
  const [{ share }, text] = [words(), page.publicAddress.value];
  if (!isLocal(new URL(location.href))) return null;
  return (
    <label class="field">
      {share.address}
      <input
        type="url"
        placeholder="https://"
        value={text}
        onInput={(event) => page.setPublicAddress(event.currentTarget.value)}
      />
      {text.trim() && !webAddress(text) && <span class="refusal">{share.badAddress}</span>}
    </label>
  );
}

/** The copy of the page that links should name. */
export function homeOf(page: Page): URL {
  const here = new URL(location.href);
  return (isLocal(here) && webAddress(page.publicAddress.value)) || here;
}

export function ShareDialog({ page }: { page: Page<Mode> }) {
  const { share, header, title } = words();
  const [home, link, sharing] = [homeOf(page), page.link.value, page.mode.value.sharing()];
  const source = addressOf({ ...link, embed: true, present: false }, home)
    .replaceAll("&", "&amp;")
    .replaceAll('"', "&quot;");
  const snippet = `<iframe src="${source}" title="${title}" width="100%" height="560" style="border:0" sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"></iframe>`;
  return (
    <Dialog title={header.share} isWide>
      <div class="share">
        <div class="share-fields">
          {isSandboxed() && <p class="warning">{share.sandboxed}</p>}
          <Group title={share.groups.send}>
            {isLocal(home) && <p class="warning">{share.local}</p>}
            <PublicAddress page={page} />
            <Copyable label={sharing.linkLabel} text={addressOf(link, home)} />
          </Group>
          <Group title={share.groups.embed}>
            <Copyable label={share.embed} text={snippet} />
          </Group>
          <Group title={share.groups.slides}>
            <Exports question={page.question.value} sharing={sharing} />
          </Group>
          <Group title={share.groups.paper}>
            <Button label={share.print} onPress={() => print()} />
            {sharing.holdsAnswer && <p class="muted">{share.noKey}</p>}
          </Group>
          <Group title={share.groups.offline}>
            <Button label={share.save} onPress={() => saveForOffline({ link: writeLink(link) })} />
          </Group>
        </div>
        <QrCode text={addressOf(link, home)} />
      </div>
    </Dialog>
  );
}
