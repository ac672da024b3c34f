/** The two ways in which a translation ends early: Java would refuse the code, or only we do. */
import type { Fault } from "../../sandbox/protocol.js";

interface Located {
  line: number;
}

export class Refusal extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.message);
    this.fault = fault;
  }
}

export function reject({ line }: Located, message: string): never {
  throw new Refusal({ message, line });
}

export function unsupported({ line }: Located, construct: string): never {
  const message = `${construct} is outside the part of Java that runs here.`;
  throw new Refusal({ message, line, unsupported: true });
}

/** For what Java may accept, since its inference of types goes further than ours. */
export function doubt(place: Located): never {
  return unsupported(place, "This use of generics");
}

export function unlessUnsupported<T>(attempt: () => T, instead: (fault: Fault) => T): T {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal && error.fault.unsupported) return instead(error.fault);
    throw error;
  }
}
