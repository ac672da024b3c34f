/** Classroom mode belongs to the page, so it lasts from view to view until it is left on purpose. */
import { consume } from "../../common/index.js";
import { focusedElement } from "../form-events.js";

/** It fires `change` when Present starts or stops, and when its window is resized. */
export const presentChanges = new EventTarget();

let session: { stopper: AbortController; opener: Element | null } | undefined;

export const isPresenting = (): boolean => !!session;

const announce = (): unknown => presentChanges.dispatchEvent(new Event("change"));

const isTyping = (): boolean => !!focusedElement()?.matches("textarea, [type=number]");

/**
 * A clicker sends the page keys, or the arrows, and "b" or "." to blank the screen. A list or a field
 * that has the focus would take those as a choice, so they are sent on from the page instead.
 */
function divertClicker(event: KeyboardEvent): void {
  const { key, shiftKey } = event;
  const [target] = event.composedPath() as [Element];
  const isClickers =
    key.startsWith("Page") ||
    (target.matches("select") && /^(ArrowLeft|ArrowRight|[b.])$/.test(key));
  // A player keeps from the page every key that is pressed in one of its fields.
  const isKeptEscape =
    key === "Escape" &&
    target.getRootNode() !== document &&
    target.matches("input, textarea, select");
  if (!(isClickers || isKeptEscape) || target === document.body) return;
  consume(event);
  document.body.dispatchEvent(
    new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true }),
  );
}

/** An Escape that closes something, or leaves a field, is not meant for Present. */
function onEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  if (isTyping()) (focusedElement() as HTMLElement).blur();
  else stopPresenting();
}

/** The browser keeps Escape for itself in full screen, and leaves that for a file picker too. */
function onFullScreenChange(): void {
  const isBusy = isTyping() || document.querySelector("main [aria-expanded=true]");
  if (!document.fullscreenElement && !isBusy) stopPresenting();
}

export function startPresenting(): void {
  if (session) return;
  session = { stopper: new AbortController(), opener: document.activeElement };
  const { signal } = session.stopper;
  addEventListener("keydown", divertClicker, { signal, capture: true });
  addEventListener("keydown", onEscape, { signal });
  addEventListener("resize", announce, { signal });
  addEventListener("fullscreenchange", onFullScreenChange, { signal });
  // Where full screen is refused, as on an iPhone, filling the window will do.
  if (document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
  document.body.classList.add("presenting");
  scrollTo(0, 0);
  announce();
}

export function stopPresenting(): void {
  if (!session) return;
  const { stopper, opener } = session;
  session = undefined;
  stopper.abort();
  if (document.fullscreenElement) void document.exitFullscreen();
  document.body.classList.remove("presenting");
  announce();
  if (opener instanceof HTMLElement) opener.focus();
}
