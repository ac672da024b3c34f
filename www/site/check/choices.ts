/** All that is submitted besides the code, as a link holds it. */
import { CODE_LANGUAGE_IDS, type Submission } from "../../runner/index.js";
import type { Fields } from "../fields.js";
import type { Link } from "../link.js";

/** Each draft has its own. `hidesFix` comes from a link that asks its reader to find the fault. */
export type Settings = Pick<Submission, "choice" | "asksAll"> & { hidesFix?: boolean };
export type Choices = Omit<Submission, "code"> & Settings;

export function readChoices(link: Link): Omit<Choices, "problem"> {
  const minusOne = link.choice("minus1", ["on", "off", "auto"], "auto");
  return {
    language: link.choice("code", CODE_LANGUAGE_IDS, IS_OFFLINE_FILE ? "javascript" : "python"),
    choice: link.text("function"),
    asksAll: minusOne === "auto" ? undefined : minusOne === "on",
    hidesFix: link.choice("fix", ["on", "off"], "on") === "off",
  };
}

export function fieldsOf({ problem, language, choice, asksAll, hidesFix }: Choices): Fields {
  const minus1 = asksAll === undefined ? undefined : asksAll ? "on" : "off";
  return {
    problem: problem.number,
    code: language,
    function: choice,
    minus1,
    fix: hidesFix ? "off" : undefined,
  };
}
