// What a shelf holds, and the question that is asked when it holds too much.
import { useState } from "preact/hooks";
import { type Kept, MOST_KEPT, overfull, type Shelf } from "../../model/shelf";
import { language, words } from "../../strings";
import { Button, IconButton } from "./Button";
import { closeDialog, Dialog } from "./Dialog";

interface ListProps {
  shelf: Shelf;
  openId: string | undefined;
  /** Without it, items can only be deleted. */
  onOpen?(item: Kept): void;
}

const TIME = { dateStyle: "medium", timeStyle: "short" } as const;

function Row({ shelf, openId, onOpen, item }: ListProps & { item: Kept }) {
  const text = words().kept;
  const [isAsking, setAsking] = useState(false);
  const label = shelf.kind.label(item);
  const isOpen = item.id === openId;
  const about = (
    <>
      <b>{label}</b>
      <small class="muted">
        {item.usedAt > 0 && new Date(item.usedAt).toLocaleString(language.value, TIME)}
      </small>
      <span>{shelf.kind.summary(item)}</span>
    </>
  );
  const look = { class: "example", "aria-current": isOpen || undefined };
  return (
    <li>
      {onOpen ? (
        <button type="button" {...look} onClick={() => onOpen(item)}>
          {about}
        </button>
      ) : (
        <div {...look}>{about}</div>
      )}
      <IconButton
        label={text.remove(label)}
        icon="bin"
        aria-expanded={isAsking}
        onPress={() => setAsking(!isAsking)}
      />
      {isAsking && (
        <div class="row">
          <Button class="small" label={text.confirm} onPress={() => shelf.remove(item)} />
          <Button class="small" label={text.cancel} onPress={() => setAsking(false)} />
        </div>
      )}
    </li>
  );
}

export function KeptList(props: ListProps) {
  // By number, so that a row stays under the pointer when it is chosen.
  const items = props.shelf.items.value.toSorted((one, other) => other.number - one.number);
  return (
    <ul class="kept" aria-label={props.shelf.kind.title()}>
      {items.map((item) => (
        <Row key={item.id} item={item} {...props} />
      ))}
    </ul>
  );
}

/** The list by itself. Choosing an item closes it. */
export function KeptDialog({ shelf, openId, onOpen }: Required<ListProps>) {
  function open(item: Kept): void {
    closeDialog();
    onOpen(item);
  }
  return (
    <Dialog title={shelf.kind.title()}>
      <p class="muted">{words().kept.where}</p>
      <KeptList shelf={shelf} openId={openId} onOpen={open} />
    </Dialog>
  );
}

export function WhichMayGo() {
  const shelf = overfull.value;
  const count = shelf?.items.value.length ?? 0;
  if (!shelf || count <= MOST_KEPT) return null;
  return (
    <Dialog title={shelf.kind.title()} isForm onDismiss={() => (overfull.value = undefined)}>
      <p class="warning">{words().kept.whichMayGo(count, MOST_KEPT)}</p>
      <KeptList shelf={shelf} openId={shelf.open.value?.id} />
    </Dialog>
  );
}
