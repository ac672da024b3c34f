/** The parts of a screen that a reload or a link need not bring back. */

/** They say what has just been done, or how the screen is being used, and not what it shows. */
export const PASSING = [
  ".menu, .speed, .undo, .start-again, .link-warnings, .kept-versions",
  "#nums-messages > :not(.error), site-set-field .note, .player > .note",
  "#nums-messages .error > :not(.refusal)",
  "button[aria-live], .reset",
  // In a game under way, or a proof, it may be the objection to a jump.
  ".exercise:not(:has(.prompt, .paired)) .feedback, .drawing ~ .sentence",
  // It is the last picture that was good, of whatever came before.
  ".screen.stale",
  // Each page measures these anew.
  ".growth .plot, .growth .figures",
  // A verdict and a run come back only at a press, which `checks.js` makes.
  ".result, .stepper, .option, .cm-gutters, .checker .actions",
].join();

/** What Share may say, and the part of the screen that is then excused. `true` excuses all of it. */
const CAVEATS = [
  [/too long for a link/, true],
  [/was refused/, true],
  [/has not been tried/, ".challenge textarea"],
  [/Your ticks/, ".challenge > label, .challenge [aria-live], .challenge button"],
  [/fresh/, ".exercise, .question, .explanation, .question ~ jump-game"],
  [/only (?:part |“)([^,”]+)/, (part) => `site-lesson-section:not([data-part="${part}"])`],
];

/** Gives a selector, or `true`. */
export function excusedBy(said) {
  const parts = CAVEATS.flatMap(([sentence, part]) => {
    const match = sentence.exec(said);
    return match ? [typeof part === "function" ? part(match[1]) : part] : [];
  });
  return parts.includes(true) || [PASSING, ...parts].join();
}
