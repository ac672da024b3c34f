/** What a language's folder supplies. `docs/languages.md` says how to add one. */
import type { Problem } from "#generated/glue.js";
import type { LanguageSupport } from "@codemirror/language";
import type { Excerpt, Files, Outcome, Request } from "./sandbox/protocol.js";

export type ReportActivity = (activity: string, progress?: number) => void;

/** The part that the page always has. The rest is loaded when it is needed. */
export interface Language {
  name: string;
  /** The language of our own listings that is nearest to it. */
  listing: string;
  booleans: [no: string, yes: string];
  starter(problem: Problem): string;
  grammar(): Promise<LanguageSupport>;
  toolchain(): Promise<Toolchain>;
}

export interface Toolchain {
  /** A script that hands its interpreter to `serve`. */
  workerScript: string;
  /** Its sandbox is then kept from one use to the next. */
  isSlowToStart?: boolean;
  /** What the worker needs in order to start, since it can fetch nothing. */
  files?(report: ReportActivity, signal: AbortSignal): Promise<Files>;
  /** Whether the code is plainly in this language. */
  recognises(code: string): boolean;
  /** Gives an `outline`, or the `fault` that keeps the code from being read. */
  outline(code: string, ask: (request: Request) => Promise<Outcome>): Outcome | Promise<Outcome>;
  /** Whatever its interpreter's `load` takes. */
  build(excerpt: Excerpt): unknown;
}
