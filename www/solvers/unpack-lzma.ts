/**
 * Unpacks the full edition, whose module is a sixth smaller as LZMA than gzipped. Browsers have no such
 * decoder, and the libraries either cost a third of that saving or are over ten times slower.
 * It reads the `.lzma` format, with its size in the header.
 */

const HEADER_LENGTH = 13;
/** A probability has 11 bits, and begins at a half. */
const [CERTAIN, EVEN] = [2048, 1024];

/** Where each group of probabilities begins. A group for lengths has two choices, and then three trees. */
const [IS_MATCH, IS_REPEAT, IS_LATER, IS_SECOND, IS_THIRD, IS_LONG] = [0, 192, 204, 216, 228, 240];
const [SLOTS, SHORT_DISTANCES, ALIGNED] = [432, 688, 802];
const [LENGTHS, REPEAT_LENGTHS, LITERALS] = [818, 1332, 1846];
/** States below this follow a literal. */
const AFTER_MATCH = 7;

class RangeDecoder {
  readonly #bytes: Uint8Array;
  readonly #odds: Uint16Array;
  #at = HEADER_LENGTH + 5;
  /** Both are unsigned, and are kept as 32-bit integers for speed. */
  #range = -1;
  #code: number;

  constructor(bytes: Uint8Array, contexts: number) {
    this.#bytes = bytes;
    this.#odds = new Uint16Array(LITERALS + 0x300 * contexts).fill(EVEN);
    this.#code = new DataView(bytes.buffer).getInt32(HEADER_LENGTH + 1);
  }

  bit(index: number): number {
    const odds = this.#odds[index] as number;
    const bound = Math.imul(this.#range >>> 11, odds);
    const isZero = this.#code >>> 0 < bound >>> 0;
    this.#odds[index] = isZero ? odds + ((CERTAIN - odds) >> 5) : odds - (odds >> 5);
    this.#range = isZero ? bound : (this.#range - bound) | 0;
    if (!isZero) this.#code = (this.#code - bound) | 0;
    this.#refill();
    return isZero ? 0 : 1;
  }

  /** With the highest bit first. */
  tree(start: number, bits: number): number {
    let node = 1;
    for (let bit = 0; bit < bits; bit++) node = 2 * node + this.bit(start + node);
    return node - (1 << bits);
  }

  /** A byte that is likely to begin as this one does. */
  literalLike(start: number, like: number): number {
    let node = 1;
    let agrees = true;
    for (let shift = 7; shift >= 0; shift--) {
      const expected = (like >> shift) & 1;
      const bit = this.bit(start + node + (agrees ? (1 + expected) << 8 : 0));
      node = 2 * node + bit;
      agrees &&= bit === expected;
    }
    return node & 0xff;
  }

  /** Less the shortest, which is 2. */
  length(start: number, phase: number): number {
    if (!this.bit(start)) return this.tree(start + 2 + 8 * phase, 3);
    if (!this.bit(start + 1)) return 8 + this.tree(start + 130 + 8 * phase, 3);
    return 16 + this.tree(start + 258, 8);
  }

  /** Less the shortest, which is 1. */
  distance(length: number): number {
    const slot = this.tree(SLOTS + 64 * Math.min(length, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.#reversedTree(SHORT_DISTANCES + base - slot - 1, bits);
    return base + (this.#plainBits(bits - 4) << 4) + this.#reversedTree(ALIGNED, 4);
  }

  #reversedTree(start: number, bits: number): number {
    let node = 1;
    let value = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + this.bit(start + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  #plainBits(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++) {
      this.#range >>>= 1;
      const isSet = this.#code >>> 0 >= this.#range;
      if (isSet) this.#code = (this.#code - this.#range) | 0;
      value = 2 * value + (isSet ? 1 : 0);
      this.#refill();
    }
    return value;
  }

  #refill(): void {
    if (this.#range >>> 24 > 0) return;
    this.#range <<= 8;
    this.#code = (this.#code << 8) | (this.#bytes[this.#at++] ?? 0);
  }
}

/** The build packs with the format's usual settings: 3 bits of the last byte, and 2 of the position. */
export function unpack(packed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const decoder = new RangeDecoder(packed, 8);
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(5, true));
  /** The distances of the last four matches, the latest first. */
  const recent = [1, 1, 1, 1];
  let state = 0;
  for (let at = 0; at < bytes.length;) {
    const phase = at & 3;
    if (!decoder.bit(IS_MATCH + 16 * state + phase)) {
      const start = LITERALS + 0x300 * (at > 0 ? (bytes[at - 1] as number) >> 5 : 0);
      bytes[at] =
        state < AFTER_MATCH
          ? decoder.tree(start, 8)
          : decoder.literalLike(start, bytes[at - (recent[0] as number)] as number);
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      at++;
      continue;
    }
    let length = 1;
    let rank = 3;
    let distance: number;
    if (decoder.bit(IS_REPEAT + state)) {
      rank = decoder.bit(IS_LATER + state);
      if (rank && decoder.bit(IS_SECOND + state)) rank = 2 + decoder.bit(IS_THIRD + state);
      const isLong = rank > 0 || decoder.bit(IS_LONG + 16 * state + phase);
      if (isLong) length = 2 + decoder.length(REPEAT_LENGTHS, phase);
      distance = recent[rank] as number;
      state = state >= AFTER_MATCH ? 11 : isLong ? 8 : 9;
    } else {
      length = 2 + decoder.length(LENGTHS, phase);
      distance = 1 + decoder.distance(length - 2);
      state = state >= AFTER_MATCH ? 10 : 7;
    }
    for (; rank > 0; rank--) recent[rank] = recent[rank - 1] as number;
    recent[0] = distance;
    for (const end = at + length; at < end; at++) bytes[at] = bytes[at - distance] as number;
  }
  return Promise.resolve(bytes.buffer);
}
