// Pour: the player's moves. The solver replays them, and judges each one.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Flow, Hand, Hint, MoveResult } from "../solver";
import { playClips, stopClips } from "./reel";
import { saved } from "./saved";
import { key, solver } from "./store";

/** Each move is its source and target, as "C>A". Those past `made` can be redone. */
const { progress, update } = saved("pour", key, { moves: [] as string[], made: 0 });

export type Remark = Hint | { kind: Exclude<MoveResult["kind"], "made">; from: string; to: string };

/** The source, once it is chosen and the target is not. */
export const picked = signal<string>();
export const remark = signal<Remark>();

export const movesMade = computed(() => progress.value.made);
export const canRedo = computed(() => progress.value.made < progress.value.moves.length);

/** Lends the attempt as it stands, with its last pour, and frees it afterwards. */
export function withHand<T>(use: (hand: Hand, last: Flow | undefined) => T): T {
  const hand = solver().hand();
  try {
    let last: Flow | undefined;
    for (const move of progress.value.moves.slice(0, progress.value.made)) {
      const [from = "", to = ""] = String(move).split(">");
      const result = hand.make(from, to);
      if (result.kind === "made") last = result.flow;
    }
    return use(hand, last);
  } finally {
    hand.free();
  }
}

export const standing = computed(() => withHand((hand, last) => ({ ...hand.standing(), last })));

function clear(): void {
  batch(() => {
    picked.value = undefined;
    remark.value = undefined;
  });
}

export function pour(from: string, to: string): void {
  const result = withHand((hand) => hand.make(from, to));
  batch(() => {
    clear();
    if (result.kind !== "made") {
      remark.value = { kind: result.kind, from, to };
      return;
    }
    const { moves, made } = progress.peek();
    update({ moves: [...moves.slice(0, made), `${from}>${to}`], made: made + 1 });
    playClips([{ flow: result.flow }], result.flow.before);
  });
}

/** The first place picked is the source, and the second the target. The same one twice is neither. */
export function pick(place: string): void {
  const source = picked.peek();
  if (source !== undefined && source !== place) {
    pour(source, place);
    return;
  }
  clear();
  if (source === undefined) picked.value = place;
}

function goToMove(made: number): void {
  batch(() => {
    clear();
    stopClips();
    update({ made: Math.max(0, Math.min(made, progress.peek().moves.length)) });
  });
}

export const undo = (): void => goToMove(movesMade.peek() - 1);
export const redo = (): void => goToMove(movesMade.peek() + 1);
export const restart = (): void => goToMove(0);
export const redoAll = (): void => goToMove(Number.POSITIVE_INFINITY);

export function askForHint(): void {
  clear();
  remark.value = withHand((hand) => hand.hint());
}

export function startPouring(): void {
  effect(() => {
    key.value;
    clear();
  });
}
