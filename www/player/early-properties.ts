/** A property set before an element was defined hides its accessor, until it is set again. */
export function adoptEarlyProperties(element: HTMLElement, names: string[]): void {
  for (const name of names.filter((name) => Object.hasOwn(element, name))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
