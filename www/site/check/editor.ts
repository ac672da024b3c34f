/** The code editor. It is loaded only when the view opens. */
import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import type { CodeLanguage } from "../../runner/index.js";

export type Editor = EditorView;

export function createEditor(
  code: string,
  language: CodeLanguage,
  changed: (code: string) => void,
): Editor {
  return new EditorView({
    doc: code,
    extensions: [
      minimalSetup,
      language === "python" ? python() : javascript(),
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
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) changed(state.doc.toString());
      }),
    ],
  });
}
