/** Code that is past a limit of our parsers, which is no verdict on it. */

export class Unreadable extends Error {}

export const TOO_NESTED = "It is nested too deeply to be read here.";
