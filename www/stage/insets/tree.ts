/** Draws a recursion as a tree that grows to the right, with a row for each branch. */
import type { Call, Tree } from "#generated/glue.js";
import { clamp } from "../../common/index.js";
import { CELLS, type Inked } from "../cells.js";
import { type Inset, type Placed, SANS_WIDTH } from "../layout.js";
import { type Shape, shape } from "../shape.js";
import { MARGIN, caption, chip, monoWidth, pinned } from "./chip.js";

const [ROW_PITCH, NODE_HEIGHT] = [27, 23];

const WAITING: Inked = { fill: "odd", stroke: "settled", ink: "settled" };
const RETURNED: Inked = { fill: "surface", stroke: "trail", ink: "text" };

const textOf = ({ name, result }: Call): string => (result ? `${name}=${result}` : name);

/** The calls at these depths, each with its row. A call shares the row of the first one that it makes. */
function inRows(calls: Call[], first: number, last: number): [Call, number][] {
  let [row, depth] = [0, -1];
  // Those before the current call's ancestor at the first depth are in other subtrees.
  const root = calls.findLastIndex((call) => call.depth === first);
  const shown = calls.slice(root).filter((call) => call.depth <= last);
  return shown.map((call) => {
    if (call.depth <= depth) row++;
    depth = call.depth;
    return [call, row];
  });
}

/** The subtree that was not made, as a dashed wedge. */
function drawCut(key: string, x: number, y: number, room: number, cutOff: string): Shape[] {
  const wedge = `l26 -8v16z`;
  const text = [`${cutOff} cut off`, cutOff, ""].find(
    (text) => text.length * 12 * SANS_WIDTH + 42 < room,
  );
  return [
    shape(
      "sign",
      `${key}:wedge`,
      { x: x + 10, y },
      { fill: "plain", stroke: "outline", dash: "3 3" },
      wedge,
    ),
    shape(
      "sign",
      `${key}:cut`,
      { x: x + 3, y: y + 8 },
      { stroke: "danger", strokeWidth: 2 },
      "l6 -16",
    ),
    caption(`${key}:saved`, x + 42, y + 4, text ?? "", { anchor: "start", weight: 600 }),
  ];
}

function drawTree(at: Placed, { calls, hasCallers }: Tree, top: number): Shape[] {
  const fontSize = at.namesBeside ? 14 : 11;
  const widest = Math.max(
    0,
    ...calls.map(({ name, result }) => monoWidth(`${name}=${result ?? "0"}`, fontSize)),
  );
  const [width, gap] = [Math.min(widest + 10, at.width / 2.6), at.namesBeside ? 26 : 12];
  const left = at.namesBeside ? clamp(at.left - 40, 64, at.width / 5) : MARGIN;
  const columns = Math.max(Math.floor((at.width - left + gap) / (width + gap)), 2);
  const current = calls.find(({ isCurrent }) => isCurrent);
  // A call that is cut off needs the next column for its wedge.
  const first = clamp(
    (current?.depth ?? 0) - columns + (current?.cutOff ? 3 : 1),
    0,
    current?.depth ?? 0,
  );
  const rows = inRows(calls, first, first + columns - 1);

  const parents: number[] = [];
  const shapes = rows.flatMap(([call, row], index) => {
    const { id, depth, result, isCurrent, cutOff } = call;
    const [key, x, y] = [
      `call${id}`,
      left + (depth - first) * (width + gap),
      top + 2 + row * ROW_PITCH,
    ];
    const [middle, parent] = [y + NODE_HEIGHT / 2, parents[depth - 1]];
    parents[depth] = middle;
    const look = isCurrent ? CELLS.current : result === null ? WAITING : RETURNED;
    const node = chip(key, { x, y, width, height: NODE_HEIGHT }, look, textOf(call), fontSize);
    const isOpen = isCurrent || result === null;
    const edge = { stroke: isOpen ? "settled" : "trail", strokeWidth: isOpen ? 2 : 1.3 } as const;
    const stub = (end: string, from: number): Shape =>
      shape("sign", `${key}:${end}`, { x: from, y: middle }, { ...edge, dash: "1 4" }, "h10");
    if (parent !== undefined)
      node.push(
        shape(
          "link",
          `${key}:edge`,
          { x: x - gap, y: parent, width: gap, height: middle - parent },
          edge,
        ),
      );
    else if (hasCallers || depth > 0) node.push(stub("callers", x - 12));
    const next = calls[calls.indexOf(call) + 1];
    const hasUnseen =
      call.leftOut > 0 || (next && next.depth > depth && rows[index + 1]?.[0] !== next);
    // Three dots, above the edge, stand for the calls that there is no room for.
    if (hasUnseen)
      node.push(caption(`${key}:more`, x + width + 2, y + 5, "…", { anchor: "start" }));
    return cutOff
      ? [...node, ...drawCut(key, x + width, middle, at.width - x - width, cutOff)]
      : node;
  });
  const title = caption("calls", left - 18, top + 17, "calls", {
    fill: "text",
    fontSize: 13,
    anchor: "end",
  });
  const none = caption("calls:none", left, top + 17, "No call has been made yet.", {
    anchor: "start",
  });
  return pinned([...(at.namesBeside ? [title] : []), ...(calls.length > 0 ? shapes : [none])]);
}

function describe({ calls }: Tree): string {
  const open = calls.filter(({ result }) => result === null).map(({ name }) => name);
  const current = calls.find(({ isCurrent }) => isCurrent);
  const cut = current?.cutOff ? `, which cuts off ${current.cutOff}` : "";
  const returned = current?.result ? ` ${current.name} returns ${current.result}${cut}.` : "";
  return `Calls under way: ${open.join(", ") || "none"}.${returned}`;
}

export function treeInset({ rows }: Tree): Inset {
  return {
    height: rows * ROW_PITCH + 4,
    draw: (at, top) => (at.scene.insets.tree ? drawTree(at, at.scene.insets.tree, top) : []),
    describe: ({ insets }) => (insets.tree ? describe(insets.tree) : ""),
  };
}
