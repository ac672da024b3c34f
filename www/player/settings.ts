/** The attributes that change how a player looks and plays, as against what it shows. */
import { describe, wordsOf } from "../common/index.js";
import { LANGUAGES, type Language } from "./listing.js";
import { readNames } from "./names.js";

const PANELS = ["input", "array", "sentence", "controls", "buttons", "code", "why"] as const;
const PARTS = ["pointers", "arcs", "bands", "rows", "indices"];
export type Panel = (typeof PANELS)[number];

export interface Settings {
  code: Language | null;
  panels: string | null;
  hide: string | null;
  names: string | null;
  from: number | null;
  to: number | null;
  speed: number;
  theme: "auto" | "light" | "dark";
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
}

export const DEFAULTS: Readonly<Settings> = {
  code: null,
  panels: null,
  hide: null,
  names: null,
  from: null,
  to: null,
  speed: 1,
  theme: "auto",
  autoplay: false,
  loop: false,
  editable: false,
};

function oneOf<T extends string>(name: string, choices: readonly T[], value: unknown): T {
  const choice = choices.find((choice) => choice === value);
  if (choice) return choice;
  throw new Error(`${name} can't be ${describe(value)}. Choose from ${choices.join(", ")}.`);
}

function toNumber(value: unknown): number {
  if (typeof value === "string") return value.trim() ? Number(value) : NaN;
  return typeof value === "number" ? value : NaN;
}

export function readWhole(name: string, value: unknown): number {
  const whole = Math.trunc(toNumber(value));
  if (Number.isNaN(whole)) throw new Error(`${name} can't be ${describe(value)}. Give a number.`);
  return whole;
}

function someOf(name: string, choices: readonly string[], value: unknown): string {
  return wordsOf(String(value))
    .map((word) => oneOf(name, choices, word))
    .join(" ");
}

// React 18 passes `false` as the string "false".
const flag = (value: unknown): boolean => value !== false && value !== "false" && value !== 0;

const READERS: { [Name in keyof Settings]: (value: unknown) => Settings[Name] } = {
  code: (value) => oneOf("code", Object.keys(LANGUAGES) as Language[], value || "python"),
  panels: (value) => someOf("panels", PANELS, value),
  hide: (value) => someOf("hide", PARTS, value),
  names: (value) => (readNames(String(value)), String(value)),
  from: (value) => readWhole("from", value),
  to: (value) => readWhole("to", value),
  speed(value) {
    const speed = toNumber(value);
    if (speed > 0 && speed < Infinity) return speed;
    throw new Error(`speed can't be ${describe(value)}. Give a number of steps a second, above 0.`);
  },
  theme: (value) => oneOf("theme", ["auto", "light", "dark"], value),
  autoplay: flag,
  loop: flag,
  editable: flag,
};

/** Throws an error that names the cause. `null` restores the default, as removing an attribute does. */
export function readSetting<Name extends keyof Settings>(
  name: Name,
  value: unknown,
): Settings[Name] {
  return value === null || value === undefined ? DEFAULTS[name] : READERS[name](value);
}

export function shows({ panels, code, editable }: Settings, panel: Panel): boolean {
  if (panels !== null) return wordsOf(panels).includes(panel);
  if (panel === "input") return editable;
  return panel === "code" ? code !== null : panel !== "why" && panel !== "buttons";
}
