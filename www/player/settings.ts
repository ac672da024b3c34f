/** The attributes that change how a player looks and plays, as against what it shows. */
import { describe } from "../common/index.js";
import { LANGUAGES, type Language } from "./listing.js";

const PANELS = ["input", "array", "sentence", "controls", "code", "why"] as const;
export type Panel = (typeof PANELS)[number];

export interface Settings {
  code: Language | null;
  panels: string | null;
  speed: number;
  theme: "auto" | "light" | "dark";
  autoplay: boolean;
  loop: boolean;
  editable: boolean;
}

export const DEFAULTS: Readonly<Settings> = {
  code: null,
  panels: null,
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

function panelNames(value: string): string[] {
  return value.split(/[\s,]+/).filter(Boolean);
}

// React 18 passes `false` as the string "false".
const flag = (value: unknown): boolean => value !== false && value !== "false" && value !== 0;

const READERS: { [Name in keyof Settings]: (value: unknown) => Settings[Name] } = {
  code: (value) => oneOf("code", Object.keys(LANGUAGES) as Language[], value || "python"),
  panels: (value) =>
    panelNames(String(value))
      .map((name) => oneOf("panels", PANELS, name))
      .join(" "),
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
  if (panels !== null) return panelNames(panels).includes(panel);
  if (panel === "input") return editable;
  return panel === "code" ? code !== null : panel !== "why";
}
