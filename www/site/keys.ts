/** Gets keys to the view, wherever the focus happens to be. */
import { focusedElement } from "./form-events.js";
import type { View } from "./view.js";

const isModal = (): boolean => !!document.querySelector("dialog[open]");

export function routeKeys(currentView: () => View | undefined): void {
  let byMouse = false;
  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType !== "touch"), true);
  addEventListener("keydown", () => (byMouse = false), true);
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isModal()) return;
    const view = currentView();
    view?.handleKey?.(event);
    // At the end of a run a clicker's key is left over, and a list would take it as a choice.
    const isLeftOver = event.key.startsWith("Page") && focusedElement()?.matches("select");
    if (view?.handleKey && isLeftOver) event.preventDefault();
  });

  // A control that was used with the mouse would keep the focus, and take Space for itself.
  const release = (controls: string) => (): void => {
    const control = focusedElement();
    const inUse = isModal() || control?.matches("[aria-expanded=true], .menu *");
    if (byMouse && control?.matches(controls) && !inUse) currentView()?.focusPicture?.();
  };
  addEventListener("click", release("button"));
  addEventListener("input", release("select, [type=checkbox]"));
}
