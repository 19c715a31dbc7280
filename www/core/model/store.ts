// What the page remembers: progress in the exercises, and settings. docs/links.md has the format.
import { batch, computed, signal } from "@preact/signals";

const PREFIX = "three-jugs/2/";
const FORMAT_1 = "three-jugs/1/";
/** Stays when a record is removed, since other tabs take a storage with no record to be erased. */
const IN_USE = `${PREFIX}in-use/all`;

/** Reads one field of a stored record. Whatever is missing or of the wrong type takes its default. */
type Field<T> = (stored: unknown) => T;

const isCount = (stored: unknown): stored is number =>
  typeof stored === "number" && stored === stored >>> 0;
const isText = (stored: unknown): stored is string => typeof stored === "string";

export const count: Field<number> = (stored) => (isCount(stored) ? stored : 0);
export const text: Field<string> = (stored) => (isText(stored) ? stored : "");
export const flag: Field<boolean> = (stored) => stored === true;
export const counts: Field<number[]> = (stored) =>
  Array.isArray(stored) && stored.every(isCount) ? stored : [];
export const texts: Field<string[]> = (stored) =>
  Array.isArray(stored) && stored.every(isText) ? stored : [];

/** Even asking for a storage throws in a sandboxed frame, and a full storage refuses writes. */
function unlessRefused<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function keysIn(storage: () => Storage, prefix: string): string[] {
  const keyAt = (_: unknown, place: number): string => storage().key(place) ?? "";
  const keys = unlessRefused(() => Array.from({ length: storage().length }, keyAt));
  return keys?.filter((key) => key.startsWith(prefix)) ?? [];
}

function objectIn(json: string): Record<string, unknown> {
  const parsed: unknown = unlessRefused(() => JSON.parse(json));
  return typeof parsed === "object" && !Array.isArray(parsed) ? { ...parsed } : {};
}

type Fields<T> = { [Key in keyof T]: Field<T[Key]> };

function readFields<T>(fields: Fields<T>, stored: Record<string, unknown>): T {
  const entries = Object.entries<Field<unknown>>(fields);
  return Object.fromEntries(entries.map(([name, read]) => [name, read(stored[name])])) as T;
}

export class Store {
  /** The records that storage refused, by key. They last as long as the page does. */
  private readonly unwritten = new Map<string, { json: string; inPlaceOf: string }>();
  /** Whatever reads a record reads this too, and so is brought up to date by every write. */
  private readonly revision = signal(0);
  private readonly erased = signal(0);

  /** Whether some work lives only in memory, because storage refused it. */
  readonly isRefusing = computed(() => {
    this.revision.value;
    return this.unwritten.size > 0;
  });
  /** How many times all work has been forgotten, in this tab or in another. */
  readonly erasures = computed(() => this.erased.value);

  constructor(
    private readonly lasting: () => Storage,
    private readonly ofTab: () => Storage,
  ) {
    // Format 1 has the same records, kept only for the tab.
    for (const oldKey of keysIn(ofTab, FORMAT_1)) {
      const key = oldKey.replace(FORMAT_1, PREFIX);
      this.write(key, ofTab().getItem(oldKey) ?? "");
      if (!this.unwritten.has(key)) ofTab().removeItem(oldKey);
    }
  }

  record<T extends object>(name: string, scope: string, fields: Fields<T>) {
    const key = `${PREFIX}${name}/${scope}`;
    const json = computed(() => {
      this.revision.value;
      return this.unwritten.get(key)?.json ?? this.stored(key);
    });
    const saved = computed(() => readFields(fields, objectIn(json.value)));
    /** Fields that a later release has added are written back as they were. */
    const update = (patch: Partial<T>): void =>
      this.write(key, JSON.stringify({ ...objectIn(json.peek()), ...saved.peek(), ...patch }));
    const remove = (): void => this.remove(key);
    const reread = (): void => this.reread(key);
    return { saved, update, remove, reread, blank: readFields(fields, {}) };
  }

  /** The scopes that have a record of this name. */
  scopes(name: string): string[] {
    this.revision.value;
    const prefix = `${PREFIX}${name}/`;
    const unwritten = [...this.unwritten.keys()].filter((key) => key.startsWith(prefix));
    const keys = new Set([...keysIn(this.lasting, prefix), ...unwritten]);
    return [...keys].map((key) => key.slice(prefix.length));
  }

  /** Reads every record again, after another tab has written or removed one. */
  refresh(): void {
    const hasRecords = keysIn(this.lasting, PREFIX).length > 0;
    if (hasRecords) this.revision.value = this.revision.peek() + 1;
    else this.forgetAll();
  }

  /** For a shared computer. */
  forgetAll(): void {
    this.unwritten.clear();
    for (const key of keysIn(this.lasting, PREFIX)) this.lasting().removeItem(key);
    for (const key of keysIn(this.ofTab, FORMAT_1)) this.ofTab().removeItem(key);
    batch(() => {
      this.erased.value = this.erased.peek() + 1;
      this.revision.value = this.revision.peek() + 1;
    });
  }

  private stored(key: string): string {
    return unlessRefused(() => this.lasting().getItem(key)) ?? "";
  }

  /** What storage refused gives way to what another tab has stored since. */
  private reread(key: string): void {
    if (this.unwritten.get(key)?.inPlaceOf !== this.stored(key)) this.unwritten.delete(key);
    this.revision.value = this.revision.peek() + 1;
  }

  private remove(key: string): void {
    unlessRefused(() => this.lasting().setItem(IN_USE, "{}"));
    unlessRefused(() => this.lasting().removeItem(key));
    this.unwritten.delete(key);
    this.revision.value = this.revision.peek() + 1;
  }

  private write(key: string, json: string): void {
    this.unwritten.set(key, { json, inPlaceOf: this.stored(key) });
    unlessRefused(() => {
      this.lasting().setItem(key, json);
      this.unwritten.delete(key);
    });
    this.revision.value = this.revision.peek() + 1;
  }
}

/** Whether a change to storage is one of this page's. Pages opened from disk share one storage. */
export const isOwnKey = (key: string | null | undefined): boolean =>
  key?.startsWith(PREFIX) ?? true;
