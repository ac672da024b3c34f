/** Lists the parts of a WebAssembly module. */
import binaryen from "binaryen";

const HEADER_LENGTH = 8;
const CODE_SECTION = 10;

/** @param {binaryen.Module} module */
export function exportsOf(module) {
  return Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
}

/** @param {binaryen.Module} module */
export function functionsOf(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
}

/**
 * The bytes of each function that is not imported, as text.
 * @param {Uint8Array} wasm
 */
export function bodiesIn(wasm) {
  const bytes = Buffer.from(wasm);
  let at = HEADER_LENGTH;
  const readNumber = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = bytes.readUInt8(at++);
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  };
  const readSized = () => {
    const length = readNumber();
    return bytes.toString("latin1", at, (at += length));
  };
  while (readNumber() !== CODE_SECTION) readSized();
  readNumber(); // The section's length.
  return Array.from({ length: readNumber() }, readSized);
}
