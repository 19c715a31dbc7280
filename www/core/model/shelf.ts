// Keeps what a person has made, as texts of one kind. Nothing leaves a shelf unless they say so.
import { batch, computed, signal } from "@preact/signals";
import { count, type Store, text } from "./store";

/** One more is kept too, but the person is then asked which may go. */
export const MOST_KEPT = 20;

export interface Kept {
  id: string;
  /** Tells it from the others of its kind, from 1. */
  number: number;
  text: string;
  /** When it was last changed or chosen, in milliseconds since 1970, or 0 if that is not known. */
  usedAt: number;
}

/** A field of another record that holds an item's text. It is read and changed where it is. */
export interface OlderField {
  id: string;
  name: string;
  scope: string;
  field: string;
}

export interface Kind {
  /** Its part of the records' keys. */
  name: string;
  /** The heading of its list. */
  title(): string;
  label(item: Kept): string;
  /** A few words by which to know an item. */
  summary(item: Kept): string;
  older?: OlderField[];
}

const FIELDS = {
  number: count,
  text,
  usedAt: (stored: unknown): number => (Number.isSafeInteger(stored) ? Number(stored) : 0),
};

/** Random, so that two tabs never make the same one. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("");

/** One item's place in storage. */
function placeOf(store: Store, kind: Kind, id: string) {
  const record = store.record(`kept/${kind.name}`, id, FIELDS);
  const olderAt = kind.older?.findIndex((older) => older.id === id) ?? -1;
  const older = kind.older?.[olderAt];
  const field = older?.field ?? "text";
  const holder = older && store.record(older.name, older.scope, { [field]: text });

  const item = computed((): Kept | undefined => {
    const stored = { id, ...record.saved.value };
    if (!holder) return stored.number > 0 ? stored : undefined;
    const held = holder.saved.value[field] ?? "";
    return held || stored.number > 0 ? { ...stored, number: olderAt + 1, text: held } : undefined;
  });

  function write({ number, text, usedAt }: Kept): void {
    holder?.update({ [field]: text });
    record.update({ number, usedAt, text: holder ? "" : text });
  }

  function remove(): void {
    holder?.update({ [field]: "" });
    record.remove();
  }

  return { item, write, remove, reread: (holder ?? record).reread };
}

/** The shelf whose question, "which may go?", has not been answered or dismissed. */
export const overfull = signal<Shelf>();

export class Shelf {
  private readonly places = new Map<string, ReturnType<typeof placeOf>>();
  private readonly chosen = signal<{ item: Kept | undefined; erasures: number }>();

  /** The one that was used last comes first. */
  readonly items = computed((): Kept[] => {
    const olderIds = this.kind.older?.map(({ id }) => id) ?? [];
    const ids = new Set([...olderIds, ...this.store.scopes(`kept/${this.kind.name}`)]);
    const items = [...ids].flatMap((id) => this.place(id).item.value ?? []);
    return items.sort((one, other) => other.usedAt - one.usedAt);
  });
  /** The item that this tab works on, as this tab last saw it. At first it is the one used last. */
  readonly open = computed((): Kept | undefined => {
    const chosen = this.chosen.value;
    return chosen?.erasures === this.store.erasures.value ? chosen.item : undefined;
  });

  constructor(
    private readonly store: Store,
    readonly kind: Kind,
  ) {
    this.setOpen(this.items.peek()[0]);
  }

  get(id: string): Kept | undefined {
    return this.items.value.find((item) => item.id === id);
  }

  find(text: string): Kept | undefined {
    return this.items.value.find((item) => item.text === text);
  }

  /** Stores nothing. With no item open, the next save makes one. */
  setOpen(item: Kept | undefined): void {
    this.chosen.value = { item, erasures: this.store.erasures.peek() };
  }

  /**
   * Stores and opens a new version of `base`. With no base, or one that another tab has since changed
   * or deleted, it makes another item.
   */
  save(base: Kept | undefined, text: string): Kept {
    return batch(() => {
      const isCurrent = base !== undefined && this.isCurrent(base);
      const items = this.items.peek();
      const usedAt = Math.max(Date.now(), (items[0]?.usedAt ?? 0) + 1);
      const number = 1 + Math.max(0, ...items.map((item) => item.number));
      const item = isCurrent ? { ...base, text, usedAt } : { id: newId(), number, text, usedAt };
      this.place(item.id).write(item);
      this.setOpen(item);
      if (!isCurrent && items.length >= MOST_KEPT) overfull.value = this;
      return item;
    });
  }

  /** Opens a text that came whole, as a file does. It is kept once, however often it comes. */
  keep(text: string): Kept {
    return this.save(this.find(text), text);
  }

  /** A version that the caller has not seen stays. */
  remove(item: Kept): void {
    batch(() => {
      if (!this.isCurrent(item)) return;
      this.place(item.id).remove();
      if (this.open.peek()?.id === item.id) this.setOpen(undefined);
      if (overfull.peek() === this && this.items.peek().length <= MOST_KEPT)
        overfull.value = undefined;
    });
  }

  /** Asks storage itself, since word of another tab's write may not have come yet. */
  private isCurrent({ id, text }: Kept): boolean {
    const place = this.place(id);
    place.reread();
    return place.item.peek()?.text === text;
  }

  private place(id: string): ReturnType<typeof placeOf> {
    const place = this.places.get(id) ?? placeOf(this.store, this.kind, id);
    this.places.set(id, place);
    return place;
  }
}

const shelves = new WeakMap<Store, Map<string, Shelf>>();

/** A tab has one shelf of each kind, which outlasts its modes. */
export function shelfOf(store: Store, kind: Kind): Shelf {
  const ofStore = shelves.get(store) ?? new Map<string, Shelf>();
  const shelf = ofStore.get(kind.name) ?? new Shelf(store, kind);
  shelves.set(store, ofStore.set(kind.name, shelf));
  return shelf;
}
