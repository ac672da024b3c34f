/** The imports of the crate and of the browser code. ESLint guards the boundaries of the latter. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { inRoot } from "../../scripts/support/shell.js";

/** `a::{b, c::D}` as `a::b` and `a::c::D`. */
function pathsIn(tree) {
  const [group, prefix, items] = /([\w:]*)\{([^{}]*)\}/.exec(tree) ?? [];
  if (!group) return tree.split(",").filter(Boolean);
  const spread = items.split(",").filter(Boolean);
  return pathsIn(tree.replace(group, spread.map((item) => prefix + item).join()));
}

/** Each module, as `crate::engine::trace`, and the modules that it names outside its tests. */
function importGraph() {
  const files = readdirSync(inRoot("src"), { recursive: true }).filter(
    (file) => file.endsWith(".rs") && !/\btests\b/.test(file),
  );
  const nameOf = (file) =>
    ["crate", ...file.split(/[\\/]/)].join("::").replace(/(::mod|::lib)?\.rs$/, "");
  const modules = new Set(files.map(nameOf));

  function resolve(from, path) {
    const parent = from.replace(/::\w+$/, "");
    let whole = /^crate\b/.test(path) ? path : `${from}::${path}`.replace(`${from}::super`, parent);
    while (!modules.has(whole)) whole = whole.replace(/::[^:]*$/, "");
    return whole;
  }

  const importsOf = (file) => {
    const [code] = readFileSync(inRoot("src", file), "utf8")
      .replace(/\/\/.*/g, "")
      .split(/mod tests \{/);
    const used = [...code.matchAll(/^(?:pub )?use ([^;]*);/gm)];
    const inline = code.replace(/^(?:pub )?use [^;]*;/gm, "").match(/\bcrate(::\w+)+/g) ?? [];
    const paths = [...used.flatMap(([, tree]) => pathsIn(tree.replace(/\s/g, ""))), ...inline];
    const name = nameOf(file);
    return [name, paths.map((path) => resolve(name, path)).filter((other) => other !== name)];
  };
  return new Map(files.map(importsOf));
}

/** Each TypeScript file of `www/`, and those that it imports, if only for a type or on demand. */
function browserImportGraph() {
  const files = new Set(
    readdirSync(inRoot("www"), { recursive: true }).filter((file) => /(?<!\.d)\.ts$/.test(file)),
  );
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(inRoot("www", file), "utf8"))
      .importedFiles.map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, ".ts")))
      .filter((other) => files.has(other));
  return new Map([...files].map((file) => [file, importsOf(file)]));
}

function cycleIn(graph) {
  const cleared = new Set();
  function visit(name, trail) {
    if (trail.includes(name)) return [...trail.slice(trail.indexOf(name)), name];
    if (cleared.has(name)) return undefined;
    const cycle = graph
      .get(name)
      .reduce((found, next) => found ?? visit(next, [...trail, name]), undefined);
    cleared.add(name);
    return cycle;
  }
  return [...graph.keys()].map((name) => visit(name, [])).find(Boolean);
}

test("no module of the crate imports itself by way of others", () => {
  const graph = importGraph();
  assert.equal(cycleIn(graph), undefined);

  graph.get("crate::engine::tables").push("crate::api::solving");
  assert.ok(cycleIn(graph).includes("crate::api::solving"));
});

test("no file of the browser code imports itself by way of others, even for a type", () => {
  const graph = browserImportGraph();
  assert.equal(cycleIn(graph), undefined);

  // `keys.ts` imports only a type from `view.ts`.
  const [keys, view] = [join("site", "keys.ts"), join("site", "view.ts")];
  graph.get(view).push(keys);
  assert.deepEqual(new Set(cycleIn(graph)), new Set([keys, view]));
});

test("only the list of problems imports a problem's folder", () => {
  const problemOf = (name) => /^crate::problems::p\d+/.exec(name)?.[0];
  const importers = [...importGraph()].flatMap(([name, imports]) =>
    imports.some((other) => problemOf(other) && problemOf(other) !== problemOf(name)) ? name : [],
  );
  assert.deepEqual(importers, []);
});

test("the engine imports no problem, and so no rule of a game", () => {
  const isEngine = (name) => name.startsWith("crate::engine");
  const imported = [...importGraph()].flatMap(([name, imports]) => (isEngine(name) ? imports : []));
  const outside = new Set(imported.filter((name) => !isEngine(name)));
  assert.deepEqual([...outside].sort(), ["crate::error", "crate::solution", "crate::text"]);
});
