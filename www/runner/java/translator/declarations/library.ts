import type { Parse } from "../../../tree/syntax.js";
import lang from "../../library/lang.java?raw";
import streams from "../../library/streams.java?raw";
import util from "../../library/util.java?raw";
import type { Scope } from "../scope.js";
import { type ClassInfo, libraryClasses } from "../types/model.js";
import { readClass } from "./read.js";

let classes: ClassInfo[] | undefined;

/** All of the library's classes, nested ones too. They are read once. */
export function readLibrary(parse: Parse, makeScope: () => Scope): ClassInfo[] {
  if (classes) return classes;
  const root = parse(lang + util + streams);
  const scope = makeScope();
  for (const node of root.children)
    libraryClasses.set(node.need("name").text, readClass(node, scope));
  return (classes = scope.unit.classes);
}
