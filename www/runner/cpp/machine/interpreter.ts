/** Runs a compiled program inside the worker. */
import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Input } from "#generated/glue.js";
import { isStackOverflow } from "../../sandbox/faults.js";
import { type Runtime, Transcript, interpreterOf } from "../../sandbox/interpreter.js";
import type { Fault, Interpreter } from "../../sandbox/protocol.js";
import type { Events } from "../../tracing/events.js";
import { STACK_BYTES } from "../compiler/commands.js";
import { look } from "../stepping/mirror.js";
import { Tracer } from "../stepping/tracer.js";
import type { Build } from "./build.js";
import { Crash, type Position, Unsupported, checksOf } from "./faults.js";
import { type Exports, Memory } from "./memory.js";

/** A judge forgives code that never frees, so its program is started afresh once it holds this much. */
const MOST_LEAKED = 128 << 20;

type Answer = number | boolean | undefined;

/** One start of a program. */
class Process {
  readonly #memory = new Memory();
  readonly #position: Position = {};
  readonly #tracer: Tracer | undefined;
  readonly #items: Build["items"];
  readonly #start: () => void;
  #holdings: [string, string][] = [];
  #answer: Answer;
  #complaint = "";
  /** A call that was cut short leaves the stack in disarray. */
  #isMidCall = false;

  constructor(
    module: WebAssembly.Module,
    { catches, items, tracing }: Build,
    transcript: Transcript,
  ) {
    this.#items = items;
    const memory = this.#memory;
    const decoder = new TextDecoder();
    const stream = (hear: (text: string) => void): ConsoleStdout =>
      new ConsoleStdout((bytes) => hear(decoder.decode(bytes, { stream: true })));
    const output = stream((text) => transcript.print(text));
    const complaints = stream((text) => (this.#complaint = (this.#complaint + text).slice(-500)));
    const wasi = new WASI([], [], [new OpenFile(new File([])), output, complaints], {
      debug: false,
    });
    const checks = checksOf(memory, this.#position, catches);
    this.#tracer = tracing && new Tracer(memory, tracing);
    const instance = new WebAssembly.Instance(module, {
      ...checks,
      judge: {
        ...checks.judge,
        answer: (number: number, isBoolean: number) =>
          (this.#answer = isBoolean ? !!number : number),
        holds: (name: number, address: number, count: number) => {
          const digest = memory
            .bytes(address, count)
            .reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
          this.#holdings.push([memory.text(name), String(digest)]);
        },
      },
      trace: this.#tracer?.imports() ?? {},
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    memory.exports = instance.exports as unknown as Exports;
    this.#start = () => wasi.initialize({ exports: memory.exports });
  }

  get isSpent(): boolean {
    return this.#isMidCall || this.#memory.exports.memory.buffer.byteLength > MOST_LEAKED;
  }

  /** Runs the initialisers of its globals. */
  start(): void {
    this.#start();
    this.#memory.exports.unbuffer();
  }

  solve({ nums, params }: Input, events?: Events): Answer {
    const memory = this.#memory;
    const bytes =
      this.#items === "bits"
        ? new TextEncoder().encode(`${nums.join("")}\0`)
        : new Uint8Array(Int32Array.from(nums).buffer);
    const cells = memory.allocate(bytes.length);
    memory.bytes(cells, bytes.length).set(bytes);
    [this.#answer, this.#complaint, this.#isMidCall] = [undefined, "", true];
    if (events) this.#tracer?.start(events, this.#items === "numbers" ? nums : []);
    memory.exports.solve(cells, nums.length / (this.#items === "pairs" ? 2 : 1), ...params);
    this.#isMidCall = false;
    if (memory.blockOf(cells)) memory.release(cells);
    return this.#answer;
  }

  state(): [string, string][] {
    this.#holdings = [];
    this.#memory.exports.state();
    return this.#holdings;
  }

  faultOf(error: unknown): Fault {
    const { line } = this.#position;
    if (error instanceof Crash) return { line, message: error.message };
    if (error instanceof Unsupported) return { line, message: error.message, unsupported: true };
    if (error instanceof WASIProcExit)
      return {
        line,
        message: "It calls exit, where a judge wants a value returned.",
        unsupported: !this.#isMidCall,
      };
    const stackTop = (this.#memory.exports.__stack_pointer.value as number) >>> 0;
    if (isStackOverflow(error) || stackTop > STACK_BYTES)
      return {
        line,
        message: "Stack overflow: its calls or its local arrays need more room than there is.",
        deep: true,
      };
    const complaint = this.#complaint.trim().split("\n").at(-1) ?? "";
    if (/bad_alloc/.test(complaint)) return { line, message: "It runs out of memory." };
    const message = /unreachable/i.test(String(error))
      ? complaint.replace(/ \(solution: .*| in -fno-exceptions mode.*/, "") || "It aborts."
      : "It reads or writes memory that is not its own.";
    return { line, message };
  }
}

export function compiled(): Interpreter {
  const transcript = new Transcript();
  let make: () => Process;
  let process: Process | undefined;
  const renew = (): Process => {
    process = undefined;
    (process = make()).start();
    return process;
  };
  const ready = (): Process => (process && !process.isSpent ? process : renew());

  const runtime: Runtime = {
    look,
    renew,
    load(loadable) {
      const build = loadable as Build;
      const module = new WebAssembly.Module(build.wasm);
      make = () => new Process(module, build, transcript);
      return build.tracing?.program;
    },
    solve: (input, events) => ready().solve(input, events),
    answerOf: (answer) => ({
      value: (answer as Answer) ?? null,
      shown: String((answer as Answer) ?? "nothing"),
    }),
    faultOf: (error) =>
      process?.faultOf(error) ?? {
        message: `It could not be started: ${String(error)}`,
        unsupported: true,
      },
    state: () => ready().state(),
  };
  return interpreterOf(runtime, transcript);
}
