/** What is owed is read here from the sources and the licences, and not from the build's lists. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bundle } from "../../scripts/build/bundle.js";
import { asComment } from "../../scripts/build/notices/comment.js";
import { asElement } from "../../scripts/build/notices/documents.js";
import { noticesOf } from "../../scripts/build/notices/notices.js";
import { packagesOf, recording } from "../../scripts/build/notices/packages.js";
import { inRoot } from "../../scripts/support/shell.js";
import { scratch } from "../support/scratch.js";

const read = (file) => readFileSync(inRoot(file), "utf8");
const unwrapped = (text) => text.replace(/\s+/g, " ").trim();

/** Every paragraph of each licence is there, however it is wrapped. */
function assertHolds(notices, licences) {
  const held = unwrapped(notices);
  for (const file of licences) {
    const paragraphs = read(file)
      .split(/\n\s*\n/)
      .map(unwrapped);
    const missing = paragraphs.filter((text) => text !== "MIT License" && !held.includes(text));
    assert.deepEqual(missing, [], file);
  }
}

function assertNames(notices, names) {
  const words = new Set(notices.split(/[\s,:]+/));
  const missing = names.filter((name) => !words.has(name));
  assert.deepEqual(missing, []);
}

const CRATES = ["js-sys", "serde", "serde-wasm-bindgen", "talc", "tsify", "wasm-bindgen"];
const IN_SCRIPTS = [
  "LICENSE-MIT",
  "licences/hashbrown.txt",
  "licences/rust.txt",
  "node_modules/lit-html/LICENSE",
];
const IN_PACKAGE = [...IN_SCRIPTS, "LICENSE-APACHE"];
const IN_OFFLINE_FILE = [
  ...IN_PACKAGE,
  "licences/emscripten.txt",
  "node_modules/@codemirror/view/LICENSE",
  "node_modules/@fontsource-variable/inter/LICENSE",
  "node_modules/@fontsource-variable/jetbrains-mono/LICENSE",
  "node_modules/jszip/LICENSE.markdown",
  "node_modules/lodash/LICENSE",
  "node_modules/pako/LICENSE",
  "node_modules/tree-sitter-java/LICENSE",
];

for (const script of ["jump-game.js", "jump-game-full.js"]) {
  test(`${script} begins with its notices`, () => {
    const [comment] = /^\/\*![^]*?\*\//.exec(read(`dist/${script}`));
    assertHolds(comment, IN_SCRIPTS);
    assertNames(comment, CRATES);
  });
}

test("the package has its notices, and each of its modules points to them", () => {
  assertHolds(read("lib/licences.md"), IN_PACKAGE);
  assertNames(read("lib/licences.md"), CRATES);
  for (const name of ["index", "element", "full", "solvers"])
    assert.match(read(`lib/${name}.js`), /^\/\*! .*licences\.md/, name);
});

test("the offline file holds its notices, and none for the runtimes that it lacks", () => {
  const element = /<script type="text\/plain" id="licences">([^]*?)<\/script>/;
  const [, notices] = element.exec(read("dist/jump-game.html"));
  assertHolds(notices, IN_OFFLINE_FILE);
  assertNames(notices, CRATES);
  assert.doesNotMatch(notices, /CPython|@yowasp\/clang/);
});

test("the site has its notices, as Markdown and as a page", () => {
  const kept = readdirSync(inRoot("licences")).map((name) => `licences/${name}`);
  const markdown = read("dist/licences.md");
  assertHolds(markdown, [...IN_OFFLINE_FILE, ...kept, "node_modules/tree-sitter-cpp/LICENSE"]);
  assertNames(markdown, [...CRATES, "CPython", "Emscripten", "pyodide", "@yowasp/clang"]);
  const [, escaped] = /<pre[^>]*>([^<]*)<\/pre>/.exec(read("dist/licences.html"));
  assert.ok(escaped.replaceAll("&lt;", "<").replaceAll("&amp;", "&") === markdown);
});

test("the site's notices name every package that its code imports", () => {
  const imports = /^(?:import|export) (?!type )[^;]*?from "((?:@[\w-]+\/)?\w[\w.-]*)/gm;
  const names = readdirSync(inRoot("www"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...read(`www/${file}`).matchAll(imports)].map(([, name]) => name));
  assert.ok(names.includes("lodash"));
  assertNames(read("dist/licences.md"), names);
});

const manifestOf = (name) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: "1.0.0" }),
});

test("a package is found whether a module, a worker or a style sheet brings it in", async () => {
  const root = scratch({
    "index.html": '<link rel="stylesheet" href="a.css"><script type="module" src="a.js"></script>',
    "a.css": '@import "sheet/a.css"; @font-face { src: url("./node_modules/font/a.woff2") }',
    "a.js": 'import "plain"; import Aside from "./aside.js?worker&inline"; new Aside();',
    "aside.js": 'import "@in/worker";',
    "node_modules/@in/worker/index.js": "console.log(1);",
    "node_modules/font/a.woff2": "font",
    "node_modules/plain/index.js": "console.log(2);",
    "node_modules/sheet/a.css": "a { color: red }",
    ...Object.assign({}, ...["@in/worker", "font", "plain", "sheet", "unused"].map(manifestOf)),
  });
  const files = new Set();
  await bundle({ root, plugins: [recording(files)], build: { write: false } });
  const names = packagesOf(files).map(({ name }) => name);
  assert.deepEqual(names.sort(), ["@in/worker", "font", "plain", "sheet"]);
});

test("a shipped package with no licence text is refused, by name", () => {
  const noticesWith = (files) => {
    const folder = scratch({ ...manifestOf("bare"), ...files });
    return noticesOf([path.join(folder, "node_modules/bare/index.js")], "core");
  };
  const refusal = /bare 1\.0\.0 is shipped, but has no licence text/;
  assert.throws(() => noticesWith({}), refusal);
  assert.throws(() => noticesWith({ "node_modules/bare/LICENSE": "\n" }), refusal);
  const notices = noticesWith({ "node_modules/bare/LICENSE": "Use it.\n" });
  assert.deepEqual(notices.find(({ name }) => name === "bare").texts, ["Use it."]);
});

test("no licence's text can end the comment or the element that holds it", () => {
  const text = "*/ </SCRIPT> <!-- <script>";
  assert.equal(asComment([{ name: "odd", texts: [text] }]).match(/\*\//g).length, 1);
  assert.deepEqual(asElement(text).match(/<\/script|<!--/gi), ["</script"]);
});
