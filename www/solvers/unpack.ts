/** The two ways in which an edition's module is packed. */
import { bytesOf } from "../common/index.js";

export type Unpack = (packed: Uint8Array<ArrayBuffer>) => Promise<BufferSource>;

const PAGE_BYTES = 65_536;
/** Where the `.lzma` format says how long its contents are. */
const SIZE_AT = 5;

interface Decoder {
  memory: WebAssembly.Memory;
  unpack(start: number, length: number, size: number): void;
}

export const gzip: Unpack = async (packed) => {
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  const [bytes] = await Promise.all([
    new Response(stream.readable).arrayBuffer(),
    writer.write(packed),
    writer.close(),
  ]);
  return bytes;
};

/** `decoder` is the module of `scripts/unpack`, as base64. */
export const lzma =
  (decoder: string): Unpack =>
  async (packed) => {
    const { instance } = await WebAssembly.instantiate(bytesOf(decoder));
    const exports = instance.exports as unknown as Decoder;
    const size = new DataView(packed.buffer).getUint32(SIZE_AT, true);
    const start = PAGE_BYTES * exports.memory.grow(Math.ceil((packed.length + size) / PAGE_BYTES));
    new Uint8Array(exports.memory.buffer).set(packed, start);
    exports.unpack(start, packed.length, size);
    return new Uint8Array(exports.memory.buffer, start + packed.length, size);
  };
