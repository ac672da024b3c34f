/** Source code, as the player shows and copies it. */

export const LANGUAGES = {
  python: "Python",
  cpp: "C++",
  java: "Java",
  javascript: "JavaScript",
  rust: "Rust",
};

export type Language = keyof typeof LANGUAGES;

/** Plain text, or text to be coloured. */
export type Token = string | [kind: "keyword" | "literal" | "comment", text: string];

export interface Line {
  indent: string;
  tokens: Token[];
  /** The names by which a frame points to it. `fault` also marks it as wrong. */
  tags: string[];
}

export type Listings = Partial<Record<Language, Line[]>>;

export function sourceOf(lines: Line[]): string {
  const textOf = (token: Token): string => (typeof token === "string" ? token : token[1]);
  return lines.map(({ indent, tokens }) => `${indent}${tokens.map(textOf).join("")}\n`).join("");
}
