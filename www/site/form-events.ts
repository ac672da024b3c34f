/** Reads the control that is in use: the one that fired an event, or has the focus. */

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** It empties the control, so that the same file can be picked again. */
export function takeFile(event: Event): File | undefined {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  input.value = "";
  return file;
}

export function isChecked(event: Event): boolean {
  return (event.target as HTMLInputElement).checked;
}

export function focusedElement(): Element | null {
  const outer = document.activeElement;
  return outer?.shadowRoot?.activeElement ?? outer;
}
