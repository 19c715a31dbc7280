const PATHS = {
  start: "M4 3v10M12 3.5 6.5 8l5.5 4.5",
  end: "M12 3v10M4 3.5 9.5 8 4 12.5",
  back: "M13 8H3m4-4L3 8l4 4",
  next: "M3 8h10M9 4l4 4-4 4",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10m5-10v10",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  more: "M3 8h.5M7.75 8h.5M12.5 8h.5",
  upDown: "M5 6l3-3 3 3M5 10l3 3 3-3",
  close: "M4 4l8 8m0-8-8 8",
  undo: "M3 6h6.5a3.5 3.5 0 0 1 0 7H6M6 3 3 6l3 3",
  edit: "M3 13l.7-3L11 2.7 13.3 5 6 12.3z",
  bin: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  list: "M2.5 4H3m3 0h7.5M2.5 8H3m3 0h7.5M2.5 12H3m3 0h7.5",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  right: "M6 4l4 4-4 4",
  left: "M10 4 6 8l4 4",
};

export type IconName = keyof typeof PATHS;

/** Drawn, because fonts differ and some turn these characters into emoji. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
