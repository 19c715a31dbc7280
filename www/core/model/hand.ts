// Pouring by hand: by a drag from one place to another, or by choosing the two in turn.
import { computed, signal } from "@preact/signals";
import type { Place } from "../../solver/types";

export class Hand {
  private readonly source = signal<Place>();
  /** The source, once it is chosen and the target is not. */
  readonly picked = computed(() => this.source.value);

  /** `onLift` is told when a jug is taken up, so that whatever else moves the jugs can stop. */
  constructor(
    private readonly onPour: (from: Place, to: Place) => void,
    readonly onLift: () => void,
  ) {}

  pour(from: Place, to: Place): void {
    this.putDown();
    this.onPour(from, to);
  }

  /** The first place picked is the source, and the second the target. The same one twice is neither. */
  pick(place: Place): void {
    const source = this.source.peek();
    if (source === place) this.putDown();
    else if (source !== undefined) this.pour(source, place);
    else {
      this.onLift();
      this.source.value = place;
    }
  }

  /** Tells whether a source had been picked. */
  putDown(): boolean {
    const wasPicked = this.source.peek() !== undefined;
    this.source.value = undefined;
    return wasPicked;
  }
}
