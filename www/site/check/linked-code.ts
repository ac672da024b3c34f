/** Code as a link's `source` field: UTF-8, deflated, in base64 with the alphabet for addresses. */

/** Many servers and chat programs cut a longer address short. */
export const LONGEST_SOURCE = 8000;

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function pack(code: string): Promise<string> {
  const bytes = new Uint8Array(await through(code, new CompressionStream("deflate")).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if it was cut short or changed, which the format's checksum shows. */
export async function unpack(source: string): Promise<string> {
  const text = atob(source.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
  return through(bytes, new DecompressionStream("deflate")).text();
}
