// What a user might do. Controls are found by their kind, so new ones are tried with no change here.
import { nameOf } from "./frame.js";
import { answersIn } from "./reference.js";

const PUZZLES = [
  "jugs=8,9,10",
  "jugs=3,5,8",
  "jugs=1,1,1",
  "jugs=4,6,10",
  "jugs=13,17,40",
  "jugs=3,5&tap=1&drain=1&any=4",
  "jugs=2,4&tap=1&drain=1&any=3",
  "jugs=2,9&tap=1&drain=1&total=1&minimize=poured",
  "jugs=8,5,3&start=8,0,0&goal=4,4,_",
  "jugs=5,11,13,24&goal=0,8,8,8",
];
const BAD_PAIRS = ["jugs=0,9,10", "jugs=3,5", "level=x", "view=none", "at=99,99,99", "why=x"];
const BAD_TEXTS = ["", "0", "-3", "8.5", "1o3", "3 5", "3 0 8", "<b>", "99999999999999999999"];
const KEYS = [
  ..."ArrowRight ArrowRight ArrowRight PageDown PageDown PageDown ArrowLeft PageUp".split(" "),
  ..."Home End Escape Escape Enter".split(" "),
  ..." ?abcdtx",
];
const TEXT_FIELD = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const CONTROLS = "button, [role=button], summary, select, input, textarea, [data-c]";
/** These only make a large file or start Python. Printing, tabs and full screen are shut off in the frame. */
const SKIPPED = /PNG|offline|오프라인|9 MB/;

export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  const below = (end) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return (Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39) >>> 8) % end;
  };
  return { below, pick: (list) => list[below(list.length)], oneIn: (odds) => below(odds) === 0 };
}

export function randomLink({ below, pick, oneIn }, searches) {
  const any = `jugs=${1 + below(9)},${1 + below(12)},${1 + below(16)}`;
  const level = `level=${below(7)}`;
  const place = [level, level, "level=end", `state=${1 + below(14)}&pour=${below(7)}`];
  const pairs = [
    oneIn(15) && pick(BAD_PAIRS),
    oneIn(4) ? any : pick(PUZZLES),
    pick(place),
    oneIn(2) && `mode=${pick(["pour", "predict", "predict", "check"])}`,
    oneIn(3) && `step=${pick(["state", "pour"])}`,
    oneIn(2) && `search=${pick(searches)}`,
    oneIn(3) && `view=${pick(["map", "table", "compare", "shortcut"])}`,
    oneIn(6) && `code=${pick(["python", "cpp", "java", "rust"])}`,
    oneIn(6) && `why=${below(12)}`,
    oneIn(3) && "inside=1",
    oneIn(3) && "reveal=0",
    oneIn(10) && pick(["present=1", "present=1", "embed=1"]),
    oneIn(10) && `lang=${pick(["ko", "en"])}`,
  ].filter(Boolean);
  const keyOf = (pair) => pair.split("=")[0];
  return pairs
    .join("&")
    .split("&")
    .filter((pair, at, all) => all.findIndex((other) => keyOf(other) === keyOf(pair)) === at)
    .join("&");
}

const isUsable = (control) =>
  !control.matches(":disabled, [aria-disabled=true], [inert] *, [data-run], [type=file]") &&
  control.checkVisibility({ visibilityProperty: true });

/** Does one action at a time, and tells `note` of each thing that it does, before doing it. */
export class User {
  constructor(page, random, searches, note) {
    Object.assign(this, { page, random, searches, note });
  }

  /** `search` is the independent search of the open puzzle, if that is small. */
  act(search) {
    const { page, random } = this;
    const { mode, reveal } = page.link;
    if (random.oneIn(search ? 14 : 2)) return this.openLink();
    if (random.oneIn(300)) return this.reload();
    if (page.dialog)
      return random.oneIn(4) ? this.press(random.pick(KEYS)) : this.useControl(search);
    if ((mode === "predict" || reveal === "0") && random.oneIn(10)) return this.saveExport();
    if (mode === "predict" && search && random.oneIn(3)) return this.predict(search);
    if (mode === "pour" && random.oneIn(3))
      return this.press(...[0, 1].map(() => random.pick("abctx")));
    if (random.oneIn(25)) return this.clickShape();
    return random.oneIn(3) ? this.press(random.pick(KEYS)) : this.useControl(search);
  }

  openLink() {
    const fragment = randomLink(this.random, this.searches);
    this.note(`open #${fragment}`);
    return this.page.go(fragment);
  }

  reload() {
    this.note("reload");
    return this.page.load(this.page.fragment);
  }

  /** A group first, or the many cards and tiles would crowd out the rest. */
  async useControl(search) {
    const { page, random } = this;
    const controls = page
      .all(CONTROLS, page.dialog ?? page.document)
      .filter((control) => isUsable(control) && !SKIPPED.test(nameOf(control)));
    const groups = [...Map.groupBy(controls, (control) => control.parentElement).values()];
    const control = random.pick(random.pick(groups));
    if (control.matches("select")) return this.set(control, random.pick(control.options).value);
    if (control.matches("[type=range]"))
      return this.set(control, random.below(Number(control.max || 100) + 1));
    if (!control.matches(TEXT_FIELD) || control.readOnly) return this.click(control);
    const number = () => 1 + random.below(12);
    const good = control.matches("textarea")
      ? answersIn(search?.states ?? []).slice(random.below(2))
      : Array.from({ length: random.pick([1, 1, 1, 3]) }, number);
    await this.set(control, random.oneIn(4) ? random.pick(BAD_TEXTS) : good.join(" "));
    if (!random.oneIn(4)) await this.press("Enter");
  }

  /** Drawings have shapes that take a click with no role, such as the dots of the map. */
  clickShape() {
    const shapes = this.page.all("main svg g").filter(isUsable);
    return shapes.length > 0 ? this.click(this.random.pick(shapes)) : this.press("Escape");
  }

  /** Mostly a state that is not on show and is near the start, so that levels do get finished. */
  async predict({ levels }) {
    const { page, random } = this;
    const shown = page.all("[data-state]").map((card) => card.dataset.state);
    const last = levels.findIndex((level) => level.includes(shown[0]));
    const missing = levels
      .slice(last + 1)
      .flat()
      .filter((state) => !shown.includes(state));
    const state = random.pick(missing.slice(0, 3)) ?? levels[0][0];
    const fields = page.all(TEXT_FIELD, page.one("main")).filter(isUsable);
    for (const [jug, amount] of state.split(",").entries())
      if (fields[jug]) await this.set(fields[jug], amount);
    await this.press("Enter");
  }

  async saveExport() {
    const share = this.page.button(/^(Share|공유)$/);
    if (!share) return this.press("Escape");
    await this.click(share);
    const buttons = this.page.all("dialog button").filter((one) => /SVG|JSON/.test(nameOf(one)));
    if (buttons.length > 0) await this.click(this.random.pick(buttons));
    await this.press("Escape");
  }

  /** Tells whether the page let the event have its usual effect. */
  async send(target, kind, type, details) {
    const event = new this.page.window[kind](type, { bubbles: true, cancelable: true, ...details });
    const isLeftAlone = target.dispatchEvent(event);
    await this.page.isolated.rendered();
    return isLeftAlone;
  }

  /** Leaving a field may redraw the page, so this tells whether the target is still there. */
  async reach(target) {
    const focusable = target.closest("button, input, select, textarea, summary, [tabindex]");
    // On the body, because a made-up pointer cannot be captured for a drag.
    await this.send(this.page.document.body, "PointerEvent", "pointerdown");
    if (focusable) focusable.focus({ preventScroll: true });
    else this.page.document.activeElement.blur();
    await this.page.isolated.rendered();
    await this.send(this.page.document.body, "PointerEvent", "pointerup");
    return target.isConnected;
  }

  async click(target) {
    this.note(`click ${nameOf(target) || target.tagName}`);
    if (!(await this.reach(target))) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2, detail: 1 };
    await this.send(target, "MouseEvent", "click", place);
  }

  async set(control, value) {
    this.note(`set ${nameOf(control)} to "${value}"`);
    if (!(await this.reach(control))) return;
    control.value = value;
    await this.send(control, "Event", "input");
    if (!control.matches(TEXT_FIELD)) await this.send(control, "Event", "change");
  }

  /** A made-up key has no effect of the browser's own, so those that matter are made here. */
  async press(...keys) {
    for (const key of keys) {
      const { dialog, document } = this.page;
      const target = document.activeElement;
      const isPress = target.matches("button") && (key === "Enter" || key === " ");
      this.note(`press ${key === " " ? "Space" : key}${isPress ? ` on ${nameOf(target)}` : ""}`);
      const details = { key, code: key.length === 1 ? `Key${key.toUpperCase()}` : key };
      if (await this.send(target, "KeyboardEvent", "keydown", details)) {
        if (isPress) await this.send(target, "MouseEvent", "click");
        if (key === "Escape" && dialog && (await this.send(dialog, "Event", "cancel")))
          dialog.close();
      }
      await this.send(target, "KeyboardEvent", "keyup", details);
    }
  }
}
