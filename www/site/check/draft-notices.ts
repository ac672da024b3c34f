/** Tells of other versions of the draft, and offers them. */
import { type TemplateResult, nothing } from "lit";
import { html } from "../../widgets/index.js";
import { notice } from "../notice.js";
import type { Draft } from "../work/index.js";

/** `reopen` shows the draft again, or else the edits of a link's code that it is given. */
export function draftNotices(draft: Draft, reopen: (edits?: string) => void): TemplateResult {
  const [earlier, edits] = [draft.replaced.latest, draft.linkEdits.latest];
  const others = draft.otherVersions.length;
  const swap = (action: () => void) => (): void => {
    action();
    reopen();
  };
  const openEdits = (code: string): void => {
    // Where there are several, the next press gives the next.
    draft.linkEdits.exchange(code, code);
    reopen(code);
  };
  const notices = [
    others > 0 &&
      notice(
        others > 1
          ? `Other tabs have written ${others} different versions of this draft. All are kept.`
          : "Another tab has written a different version of this draft. Both are kept.",
        {
          "Swap to the other": swap(() => draft.swapOther()),
          "Keep only this one": () => draft.discardOthers(),
        },
        "alert",
      ),
    earlier !== undefined &&
      notice(
        "This code took the place of an earlier draft. Both are kept.",
        {
          "Swap to the earlier": swap(() => draft.swapReplaced()),
          "Discard the earlier": () => draft.replaced.remove(earlier),
        },
        "alert",
      ),
    edits !== undefined &&
      notice("Your edits to the code from a link are kept.", {
        "Back to the edits": () => openEdits(edits),
        "Discard the edits": () => draft.linkEdits.remove(edits),
      }),
  ];
  return html`${notices.map((one) => one || nothing)}`;
}
