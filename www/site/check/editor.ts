/** The code editor. It is loaded only when the view opens. */
import { indentWithTab } from "@codemirror/commands";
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
import { countGutter } from "./count-gutter.js";
import { LONGEST_CODE } from "./linked-code.js";
import type { Counts } from "./work-report.js";

/** Colouring a line that is longer than this, such as a test's array, takes seconds. */
const LONGEST_COLOURED_LINE = 10_000;

const PLAIN: Extension = [];
const [counting, language] = [new Compartment(), new Compartment()];

function hasLongLine(text: Text): boolean {
  for (const line of text.iterLines()) if (line.length > LONGEST_COLOURED_LINE) return true;
  return false;
}

export class Editor extends EditorView {
  #shown: Counts["lines"] | undefined;

  showCounts(counts: Counts | undefined): void {
    if (counts?.lines === this.#shown) return;
    this.#shown = counts?.lines;
    this.dispatch({ effects: counting.reconfigure(counts ? countGutter(counts) : []) });
    if (!counts?.marked || counts.marked > this.state.doc.lines) return;
    // The editor's own way of showing a line would scroll the page too.
    const { top, height } = this.lineBlockAt(this.state.doc.line(counts.marked).from);
    this.scrollDOM.scrollTop = top + (height - this.scrollDOM.clientHeight) / 2;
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
      counting.of([]),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      EditorView.lineWrapping,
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
