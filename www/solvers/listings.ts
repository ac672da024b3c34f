import { listings } from "#generated/listings.js";
import type { Language, Line, Listings } from "../player/index.js";

/** As the build writes them: without field names, which cost the embed a third of a kilobyte. */
export type Packed = Record<string, [indent: number, tags: string[], ...Line["tokens"]][]>;

export function listingsOf(algorithm: string): Listings {
  return Object.fromEntries(
    Object.entries(listings[algorithm] ?? {}).map(([language, lines]) => [
      language,
      lines.map(([indent, tags, ...tokens]) => ({ indent: " ".repeat(indent), tags, tokens })),
    ]),
  );
}

export function listingOf(algorithm: string, language: Language): Line[] {
  return listingsOf(algorithm)[language] ?? [];
}
