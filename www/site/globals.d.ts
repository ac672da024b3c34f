/** Set by the build: true in `jump-game.html`, which has no other file beside it. */
declare const IS_OFFLINE_FILE: boolean;

/** Set by the build: the size in bytes of each file of Pyodide that the site serves. */
declare const PYODIDE_FILES: Record<string, number>;

/** Set by the build: the same for the C++ compiler, whose files' names change with their contents. */
declare const CLANG_FILES: Record<string, number>;

/** A module bundled on its own, as source text. */
declare module "*?script" {
  const source: string;
  export default source;
}

declare module "gifenc" {
  type Palette = number[][];
  interface FrameOptions {
    palette: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(pixels: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(pixels: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
