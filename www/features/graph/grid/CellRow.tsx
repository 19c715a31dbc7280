// One row of the maze's cells, drawn again only when one of them has changed.
import { Component } from "preact";
import { SMALLEST_FONT } from "../../../core/geometry/card";
import { textWidth } from "../../../core/geometry/text";
import { classes } from "../../../core/view/parts/classes";
import { pressable } from "../../../core/view/parts/events";
import type { CardStatus } from "../../../solver/types";
import type { Letter } from "../model/strokes";
import { holdsLetter, holdsNumbers, NUMBER_SHARE } from "./geometry";

export interface DrawnCell {
  letter: Letter;
  /** The classes of its square. */
  look: string;
  /** Its status and its distance once any animation is over. Hooks never lag. */
  status: CardStatus | "wall";
  dist: string | undefined;
  /** What it shows. */
  number: string;
  /** The cell that it was reached from. */
  parent: number | undefined;
}

interface Props {
  row: number;
  cells: DrawnCell[];
  size: number;
  /** For the back row a long number keeps its height, and is made narrower. */
  isLarge?: boolean;
  /** With one, each cell that has been reached is a button. */
  onChoose?(cell: number): void;
}

/** Heavy outlines are painted last, so that they lie on top. */
const isHeavy = (look: string): boolean => /waiting|current|wrong/.test(look);

const isSame = (one: DrawnCell, other: DrawnCell | undefined): boolean =>
  one.letter === other?.letter &&
  one.look === other.look &&
  one.status === other.status &&
  one.dist === other.dist &&
  one.number === other.number &&
  one.parent === other.parent;

/** A triangle that points at a cell's parent: from its edge or, if it holds no number, its middle. */
function arrowOf(
  { row, cells, size }: Props,
  { parent, letter, number }: DrawnCell,
  column: number,
): string {
  if (parent === undefined || (letter === "g" && !holdsNumbers(size))) return "";
  const across = (parent % cells.length) - column;
  const down = Math.floor(parent / cells.length) - row;
  const reach = size * (holdsNumbers(size) ? 0.46 : 0.22);
  const length = size * (holdsNumbers(size) ? 0.13 : 0.4);
  const half = size * (holdsNumbers(size) ? 0.11 : 0.2);
  // A long number reaches both sides, so there the triangle stands under it.
  const isBelow = across !== 0 && holdsNumbers(size) && number.length > 2;
  const middle = size * (isBelow ? 0.81 : 0.5);
  const tip = [(column + 0.5) * size + across * reach, middle + down * reach];
  const toCorner = [-across * length + down * half, -down * length + across * half];
  const base = [-2 * down * half, -2 * across * half];
  const written = (point: number[]): string =>
    point.map((length) => Math.round(length * 8) / 8).join();
  return `M${written(tip)}l${written(toCorner)} ${written(base)}z`;
}

/** Mud has ripples in two corners, so that it is not known by its colour alone. */
function ripplesOf(size: number, column: number): string {
  const unit = size / 14;
  const ripple = `q${unit} ${-unit * 1.4} ${2 * unit} 0t${2 * unit} 0`;
  const left = column * size;
  return `M${left + 1.8 * unit} ${2.8 * unit}${ripple}M${left + 8.2 * unit} ${11.4 * unit}${ripple}`;
}

/** A cell's square, with round corners where it is large enough to show them. */
function squareOf(size: number, column: number): string {
  const left = column * size;
  if (!holdsNumbers(size)) return `M${left + 0.25} 0.25h${size - 0.5}v${size - 0.5}h${0.5 - size}z`;
  const gap = size * 0.03;
  const radius = size / 9;
  const side = size - 2 * (gap + radius);
  const corner = (across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const outline = `h${side}${corner(1, 1)}v${side}${corner(-1, 1)}h${-side}${corner(-1, -1)}v${-side}${corner(1, -1)}`;
  return `M${left + gap + radius} ${gap}${outline}z`;
}

function drawLabel({ letter, look, number }: DrawnCell, x: number, { size, isLarge }: Props) {
  const isMark = letter === "s" || letter === "g";
  const hasRoom = holdsNumbers(size);
  if (!isMark && (!hasRoom || !number)) return null;
  const usual = Math.max(SMALLEST_FONT, size * 0.48);
  const room = size * NUMBER_SHARE;
  const text = isMark ? letter.toUpperCase() : number;
  const fitted = Math.min(usual, room / textWidth(text, 1));
  const fontSize = isLarge ? usual : fitted;
  return (
    <g class={`card ${look}`}>
      {isMark && (
        <circle
          class={`mark ${letter}`}
          cx={x}
          cy={size / 2}
          r={size * (size > 24 ? 0.32 : 0.46)}
        />
      )}
      {holdsLetter(size) && (
        <text
          transform={`translate(${x} ${size / 2}) scale(${fitted / fontSize} 1)`}
          font-size={fontSize}
          dy="0.36em"
        >
          {text}
        </text>
      )}
    </g>
  );
}

export class CellRow extends Component<Props> {
  override shouldComponentUpdate({ cells, size, isLarge, onChoose }: Props): boolean {
    const old = this.props;
    if (size !== old.size || isLarge !== old.isLarge) return true;
    if (cells.length !== old.cells.length || onChoose !== old.onChoose) return true;
    return !cells.every((cell, column) => isSame(cell, old.cells[column]));
  }

  /** All the squares of one look are one path, so that an edit restyles few elements. */
  override render(props: Props) {
    const { row, cells, size, onChoose } = props;
    const pathOf = (isWanted: (cell: DrawnCell) => boolean, shapeOf: typeof squareOf): string =>
      cells.map((cell, column) => (isWanted(cell) ? shapeOf(size, column) : "")).join("");
    const looks = [...new Set(cells.map(({ look }) => look))];
    const squaresOf = (look: string) => (
      <g key={look} class={classes("card", look)}>
        <path class="face" d={pathOf((cell) => cell.look === look, squareOf)} />
      </g>
    );
    const isMud = ({ letter }: DrawnCell): boolean => letter === "m";
    const buttonOf = ({ dist }: DrawnCell, column: number) =>
      onChoose &&
      dist &&
      pressable(`${row}, ${column}`, () => onChoose(row * cells.length + column));
    return (
      <g transform={`translate(0 ${row * size})`}>
        {looks.filter((look) => !isHeavy(look)).map(squaresOf)}
        {/* A cell that waits keeps the frontier's colour, and only its ripples say that it is mud. */}
        <path class="mud" d={pathOf((cell) => isMud(cell) && !isHeavy(cell.look), squareOf)} />
        {looks.filter(isHeavy).map(squaresOf)}
        <path class="ripples" d={pathOf(isMud, ripplesOf)} />
        {cells.map((cell, column) => (
          <g
            key={column}
            data-cell={`${row},${column}`}
            data-status={cell.status}
            data-dist={cell.dist}
            {...buttonOf(cell, column)}
          >
            <rect class="reach" x={column * size} width={size} height={size} />
            {drawLabel(cell, (column + 0.5) * size, props)}
          </g>
        ))}
        <path
          class="parents"
          d={cells.map((cell, column) => arrowOf(props, cell, column)).join("")}
        />
      </g>
    );
  }
}
