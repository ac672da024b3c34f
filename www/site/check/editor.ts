/** The code editor. It is loaded only when the view opens. */
import { indentWithTab } from "@codemirror/commands";
import {
  type LanguageSupport,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

export type Editor = EditorView;

/** `changed` also gets the text as it was, where most of that has just gone. */
export function createEditor(
  code: string,
  grammar: LanguageSupport,
  changed: (code: string, replaced?: string) => void,
): Editor {
  return new EditorView({
    doc: code,
    extensions: [
      minimalSetup,
      grammar,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Your solution",
        "aria-describedby": "editor-help",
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
}
