/** From source text to a WebAssembly program. */
import { parseTar } from "nanotar";
import { addChecks } from "./checks.js";
import {
  type Dialect,
  LINK,
  SOURCE,
  TO_OBJECT,
  absentHeaders,
  toIntermediate,
} from "./commands.js";
import { Llvm, type Result } from "./llvm.js";

export interface Job {
  source: string;
  dialect: Dialect;
  isTraced: boolean;
}

export type Compile = (job: Job) => Promise<Result>;

/** `system` is a tar of the headers and libraries. */
export function compilerOf(clang: WebAssembly.Module, system: ArrayBuffer): Compile {
  const entries = parseTar(system).map(({ name, data = "" }) => [name, data] as const);
  const llvm = new Llvm(clang, Object.fromEntries(entries));

  return async ({ source, dialect, isTraced }) => {
    const files = { [SOURCE]: source, ...absentHeaders(source) };
    const intermediate = await llvm.run(toIntermediate(dialect, isTraced), files);
    if (!intermediate.isSuccess) return intermediate;
    const { code, imports } = addChecks(new TextDecoder().decode(intermediate.output));
    const object = await llvm.run(TO_OBJECT, { "program.ll": code });
    if (!object.isSuccess) throw new Error(object.messages);
    const linked = await llvm.run(LINK, {
      "program.o": object.output,
      "imports.txt": imports.join("\n"),
    });
    return { ...linked, messages: intermediate.messages + linked.messages };
  };
}
