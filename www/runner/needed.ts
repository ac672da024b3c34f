/** Leaves out a file's own driver: all that the chosen function doesn't need. */
import type { Definition, Statement } from "./sandbox/protocol.js";

/** The positions of the statements to run, in order. */
export function neededStatements(statements: Statement[], chosen: Definition): number[] {
  const positions = statements.map((_, position) => position);
  const own = statements[chosen.statement]?.defines ?? [];
  const kept = new Set([chosen.statement]);
  // A set is also iterated over what is added meanwhile.
  const names = new Set([...chosen.needs, ...own]);
  const keep = (position: number): void => {
    kept.add(position);
    for (const name of statements[position]?.needs ?? []) names.add(name);
  };
  const distance = (position: number): number =>
    Math.abs(position - chosen.statement) + (position > chosen.statement ? 0.5 : 0);

  positions.filter((position) => statements[position]?.isAlwaysKept).forEach(keep);
  for (const name of names) {
    const isOwn = own.includes(name);
    // A file of several attempts defines a helper anew for each.
    const [nearest] = positions
      .filter((position) => !isOwn && statements[position]?.defines.includes(name))
      .sort((a, b) => distance(a) - distance(b));
    if (nearest !== undefined) keep(nearest);
    statements.forEach(({ changes, needs }, position) => {
      const usesSolution = needs.some((needed) => own.includes(needed));
      if (changes.includes(name) && (isOwn || !usesSolution)) keep(position);
    });
  }
  return positions.filter((position) => kept.has(position));
}
