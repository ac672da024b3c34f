/** For values that could be anything: a caller's arguments, and what was thrown. */

export function describe(value: unknown): string {
  if (typeof value === "string") return `the text “${value.slice(0, 32)}”`;
  if (typeof value === "bigint") return `the BigInt ${value}`;
  return Object(value) === value ? "an object" : String(value);
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

export function isList(value: unknown): value is ArrayLike<unknown> & { slice(): unknown } {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
