/** A program's memory, and the arrays in it whose bounds are known. */

export interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __stack_pointer: WebAssembly.Global;
  malloc(size: number): number;
  free(address: number): void;
  unbuffer(): void;
  solve(cells: number, count: number, ...params: number[]): void;
  state(): void;
}

export interface Block {
  start: number;
  end: number;
}

/** What fresh memory holds: on the heap as on LeetCode, and on the stack. */
export const RUBBISH = { heap: 0xbe, stack: 0xaa };

export const rubbishOf = (byte: number, count: number): bigint =>
  BigInt.asIntN(8 * count, BigInt(`0x${byte.toString(16).repeat(count)}`));

export class Memory {
  exports!: Exports;
  /** In order of address, and apart. */
  readonly #blocks: Block[] = [];

  get view(): DataView {
    return new DataView(this.exports.memory.buffer);
  }

  bytes(address: number, count?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, count);
  }

  text(address: number, length = this.bytes(address).indexOf(0)): string {
    return new TextDecoder().decode(this.bytes(address, length));
  }

  pointer(address: number): number {
    return this.view.getUint32(address, true);
  }

  /** The array that an address is in. One just past its end may be the start of anything. */
  blockOf(address: number): Block | undefined {
    const block = this.#blocks[this.#countFrom(address) - 1];
    return block && (address < block.end || address === block.start) ? block : undefined;
  }

  hold(start: number, end: number): void {
    this.#blocks.splice(this.#countFrom(start), 0, { start, end });
  }

  drop(start: number): void {
    const position = this.#countFrom(start) - 1;
    if (this.#blocks[position]?.start === start) this.#blocks.splice(position, 1);
  }

  /** The stack is lowest in memory, and grows downwards. */
  unwind(top: number): void {
    this.#blocks.splice(0, this.#countFrom(top - 1));
  }

  /** Gives 0 if there is no room. */
  allocate(size: number, fill = RUBBISH.heap): number {
    const start = size < 0 || size >= 2 ** 31 ? 0 : this.exports.malloc(size);
    if (start === 0) return 0;
    this.bytes(start, size).fill(fill);
    this.hold(start, start + size);
    return start;
  }

  release(start: number): void {
    this.drop(start);
    this.exports.free(start);
  }

  /** How many blocks start at or before an address. */
  #countFrom(address: number): number {
    let [low, high] = [0, this.#blocks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#blocks[middle] as Block).start <= address) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
