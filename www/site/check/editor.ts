/** The code editor. It is loaded only when the view opens. */
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import {
  type LanguageSupport,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { hunksOf } from "../diff.js";
import { currentLine, editorMarks } from "./editor-marks.js";
import { hangingIndent } from "./hanging-indent.js";
import { LONGEST_CODE } from "./linked-code.js";
import type { Marks } from "./marks.js";

/** Colouring a line that is longer than this, such as a test's array, takes seconds. */
const LONGEST_COLOURED_LINE = 10_000;

const PLAIN: Extension = [];
const [marking, language] = [new Compartment(), new Compartment()];
const stepping = new Compartment();

function hasLongLine(text: Text): boolean {
  for (const line of text.iterLines()) if (line.length > LONGEST_COLOURED_LINE) return true;
  return false;
}

export class Editor extends EditorView {
  #shown = "";
  #current: number | undefined;

  showMarks(marks: Marks | undefined): void {
    const shown = JSON.stringify(marks) ?? "";
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.dispatch({ effects: marking.reconfigure(marks ? editorMarks(marks) : []) });
    this.#reveal(marks?.lines.at(-1)?.[0], true);
  }

  showCurrent(line: number | undefined): void {
    if (line === this.#current) return;
    this.#current = line;
    this.dispatch({ effects: stepping.reconfigure(line ? currentLine(line) : []) });
    this.#reveal(line, false);
  }

  /** The editor's own way of showing a line would scroll the page too. */
  #reveal(line: number | undefined, evenIfSeen: boolean): void {
    if (!line || line > this.state.doc.lines) return;
    const { top, height } = this.lineBlockAt(this.state.doc.line(line).from);
    const { scrollTop, clientHeight } = this.scrollDOM;
    const isSeen = top >= scrollTop && top + 2 * height <= scrollTop + clientHeight;
    if (evenIfSeen || !isSeen) this.scrollDOM.scrollTop = top + (height - clientHeight) / 2;
  }

  /**
   * Makes the changes from `before` to `after`, as one step of the history. `before` has the editor's
   * lines, but may have been tidied, so only the lines that differ are touched.
   */
  patch(before: string, after: string): void {
    const { doc } = this.state;
    const startOf = (line: number): number => (line > doc.lines ? doc.length : doc.line(line).from);
    const changes = hunksOf(before, after, 0).map(({ oldStart, oldLines, lines }) => {
      const insert = lines
        .flatMap((line) => (line.startsWith("+") ? `${line.slice(1)}\n` : []))
        .join("");
      const [from, to] = [startOf(oldStart), startOf(oldStart + oldLines)];
      // The last line has no break after it.
      if (oldStart + oldLines <= doc.lines) return { from, to, insert };
      return { from, to, insert: `${oldLines > 0 ? "" : "\n"}${insert.slice(0, -1)}` };
    });
    this.dispatch({
      changes,
      selection: { anchor: changes[0]?.from ?? 0 },
      annotations: isolateHistory.of("full"),
    });
  }
}

export interface EditorListener {
  /** It also gets the text as it was, where most of that has just gone. */
  changed(this: void, code: string, replaced?: string): void;
  /** Hears of a change that would have made the text too long. */
  refused(this: void): void;
}

/** The code is plain text until its grammar has loaded, and stays so if that fails. */
export function createEditor(
  code: string,
  grammar: Promise<LanguageSupport>,
  { changed, refused }: EditorListener,
): Editor {
  let loaded = PLAIN;
  const grammarFor = (text: Text): Extension => (hasLongLine(text) ? PLAIN : loaded);
  const editor = new Editor({
    doc: code,
    extensions: [
      minimalSetup,
      language.of(PLAIN),
      EditorState.transactionExtender.of(({ docChanged, newDoc, startState }) => {
        const wanted = docChanged && grammarFor(newDoc);
        return wanted && wanted !== language.get(startState)
          ? { effects: language.reconfigure(wanted) }
          : null;
      }),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      marking.of([]),
      stepping.of([]),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      EditorView.lineWrapping,
      hangingIndent,
      EditorView.contentAttributes.of({
        "aria-label": "Your solution",
        "aria-describedby": "editor-help",
      }),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= Math.max(LONGEST_CODE, change.startState.doc.length))
          return change;
        refused();
        return [];
      }),
      EditorView.updateListener.of(({ changes, startState, state }) => {
        if (changes.empty) return;
        let kept = 0;
        changes.iterGaps((_before, _after, length) => (kept += length));
        const isReplaced = kept < startState.doc.length / 2 && startState.doc.length - kept > 1;
        changed(state.doc.toString(), isReplaced ? startState.doc.toString() : undefined);
      }),
    ],
  });
  grammar.then(
    (support) => {
      loaded = support;
      editor.dispatch({ effects: language.reconfigure(grammarFor(editor.state.doc)) });
    },
    () => undefined,
  );
  return editor;
}
