/** Shows each line's work beside the code, and marks the lines that a verdict or a hint names. */
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { grouped } from "../../common/index.js";
import { workOf } from "../../runner/index.js";
import type { Marks } from "./marks.js";

class Count extends GutterMarker {
  readonly #work: number;

  constructor(work: number, isMarked: boolean) {
    super();
    [this.#work, this.elementClass] = [work, isMarked ? "marked" : ""];
  }

  override toDOM(): Node {
    return document.createTextNode(grouped(this.#work));
  }
}

function countGutter({ counts, lines }: Marks): Extension {
  const slow = lines.find(([, kind]) => kind === "slow")?.[0];
  const markers = new Map(
    counts.map((count) => [count.line, new Count(workOf(count), count.line === slow)]),
  );
  const widest = Math.max(0, ...counts.map(workOf));
  return gutter({
    class: "counts",
    lineMarker: ({ state }, { from }) => markers.get(state.doc.lineAt(from).number) ?? null,
    initialSpacer: () => new Count(widest, false),
  });
}

export function editorMarks(marks: Marks): Extension {
  const lines = EditorView.decorations.of(({ state: { doc } }) => {
    const ranges = [...new Map(marks.lines)]
      .filter(([line]) => line <= doc.lines)
      .map(([line, kind]) =>
        Decoration.line({ class: `marked at-${kind}` }).range(doc.line(line).from),
      );
    return Decoration.set(ranges, true);
  });
  return marks.counts.length > 0 ? [countGutter(marks), lines] : lines;
}

export function currentLine(line: number): Extension {
  return EditorView.decorations.of(({ state: { doc } }) =>
    Decoration.set(
      line > doc.lines ? [] : Decoration.line({ class: "at-current" }).range(doc.line(line).from),
    ),
  );
}
