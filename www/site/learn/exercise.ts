import { consume } from "../../common/index.js";
import { Part } from "../view.js";
import type { Board } from "./board.js";

/** What the game and the quiz share. */
export abstract class Exercise extends Part {
  /** Leads to the next array, where there is one. */
  onward: (() => void) | undefined;

  constructor() {
    super();
    // A click changes the buttons, so the second of a double click would land on another one.
    const ignoreRepeat = (event: MouseEvent): void => {
      if (event.detail > 1 && !(event.target as Element).closest(".repeatable")) consume(event);
    };
    this.addEventListener("click", ignoreRepeat, { capture: true });
  }

  /** Takes a key that was pressed with the focus elsewhere on the page. */
  handleKey(event: KeyboardEvent): void {
    this.querySelector<Board>("site-board")?.handleKey(event);
  }
}
