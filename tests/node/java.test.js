/** The translator, with the JDK as referee. */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/support/shell.js";
import { REJECTED, UNSUPPORTED } from "../corpus/java-refusals.js";
import { runIn, scratch } from "../support/scratch.js";
import { callOn, load, startJava, traceOf } from "../support/toolchains.js";

const ARRAYS = [[0], [2, 3, 1, 1, 4], [3, 2, 1, 0, 4], [1, 2, 2, 0, 1, 4, 1, 3]];
const JUDGES_IMPORTS =
  "import java.util.*; import java.util.function.*; import java.util.stream.*;";
const PAIR = "record Pair<K, V>(K getKey, V getValue) {}";

const filesIn = (folder) =>
  readdirSync(inRoot(folder))
    .filter((file) => file.endsWith(".java"))
    .map((file) => [file.replace(".java", ""), readFileSync(inRoot(folder, file), "utf8")]);

function solutionOf(snippet) {
  const [body, members = ""] = snippet.split(" | ");
  return `class Solution {\n  int jump(int[] nums) {\n    ${body}\n  }\n  ${members}\n}`;
}

const programs = filesIn("tests/corpus/java");
const refused = (rows, kind) => rows.map(([snippet], index) => [kind + index, solutionOf(snippet)]);
const sources = [
  ...programs,
  ...refused(REJECTED, "rejected"),
  ...refused(UNSUPPORTED, "unsupported"),
];
const files = Object.fromEntries(
  sources.map(([name, code]) => [`${name}.java`, JUDGES_IMPORTS + code]),
);
const rulings = runIn(scratch({ ...files, "Pair.java": PAIR }), "java", [
  ...["-XX:TieredStopAtLevel=1", inRoot("tests/corpus/Referee.java")],
  ...[ARRAYS.join(";"), ...Object.keys(files)],
])
  .split(/\r?\n/)
  .map((line) => line.split("\t"));
const errorLineOf = (name) => rulings.find(([file]) => file === name)[2];
const java = await startJava();

for (const [name, code] of programs) {
  test(`${name} prints and throws what it does on the JDK, traced or not`, async (t) => {
    assert.equal(errorLineOf(name), "");
    const calls = rulings.filter(([file, method]) => file === name && method);
    const methods = new Set(calls.map(([, method]) => method));
    assert.equal(methods.size, code.match(/void \w+\(int\[\] nums\)/g).length);
    for (const method of methods) {
      const expected = calls
        .filter((call) => call[1] === method)
        .map(([, , thrown, printed]) => [
          thrown,
          Buffer.from(printed, "base64").toString().replaceAll("\r", ""),
        ]);
      await t.test(method, async () => {
        for (const isTraced of [false, true]) {
          const { interpreter, fault } = await load(java, code, method, isTraced);
          assert.equal(fault, undefined);
          const outcomes = ARRAYS.map((nums) =>
            isTraced ? traceOf(interpreter, nums) : callOn(interpreter, nums),
          );
          const thrownBy = ({ fault }) =>
            fault?.unsupported ? fault.message : (fault?.message.split(":")[0] ?? "");
          assert.deepEqual(
            outcomes.map((outcome) => [thrownBy(outcome), outcome.output]),
            expected,
          );
        }
      });
    }
  });
}

test("the corpus uses every method and constant of the library", () => {
  const corpus = programs.map(([, code]) => code).join("");
  const library = filesIn("www/runner/java/library")
    .map(([, code]) => code)
    .join("");
  const names = new Set(library.match(/(?<![@\w])([a-z]\w+(?=\()|[A-Z_]{4,})/g));
  assert.ok(names.size > 150);
  // It prints to the other stream, and with the JDK's own frames.
  names.delete("printStackTrace");
  assert.deepEqual(
    [...names].filter((name) => !new RegExp(`[.:]${name}\\b`).test(corpus)),
    [],
  );
});

async function faultOf(snippet) {
  const { interpreter, fault } = await load(java, solutionOf(snippet), "jump");
  return fault ?? callOn(interpreter, [1, 0]).fault ?? {};
}

test("what is said not to compile doesn't on the JDK, on the same line", async (t) => {
  for (const [index, [snippet, message]] of REJECTED.entries()) {
    await t.test(snippet, async () => {
      const fault = await faultOf(snippet);
      assert.match(fault.message, message);
      assert.deepEqual(
        [fault.unsupported, String(fault.line)],
        [undefined, errorLineOf(`rejected${index}`)],
      );
    });
  }
});

test("valid Java that can't be run is named, with its line", async (t) => {
  for (const [index, [snippet, construct]] of UNSUPPORTED.entries()) {
    await t.test(snippet, async () => {
      assert.equal(errorLineOf(`unsupported${index}`), "");
      const { message, line, unsupported } = await faultOf(snippet);
      assert.match(message, construct);
      assert.deepEqual([unsupported, line], [true, snippet.includes(" | ") ? 5 : 3]);
    });
  }
});

test("an import of what doesn't exist doesn't compile", async () => {
  const faultAfter = async (line) =>
    (await load(java, line + solutionOf("return max(1, 2);"), "jump")).fault?.message;
  assert.equal(await faultAfter("import static java.lang.Math.max;"), undefined);
  assert.match(await faultAfter("import java.lang.Math.max;"), /needs import static/);
  assert.match(await faultAfter("import java.lang.Math.*;"), /no method called max/);
  assert.match(await faultAfter("import java.util.Math;"), /no java\.util\.Math/);
  assert.match(await faultAfter("import java.utils.*;"), /no java\.utils\.\* to import/);
  assert.match(await faultAfter("import java.util.ArrayLst;"), /no java\.util\.ArrayLst/);
});

test("the first wrap-around of a call is remarked on, and nothing else is", async () => {
  const remarks = {
    "return Integer.MAX_VALUE + nums[0];":
      "2147483647 + 1 doesn't fit in an int, so it wraps around to -2147483648.",
    "return (int) (5_000_000_000L * nums[0]);":
      "5000000000 doesn't fit in an int, so it wraps around to 705032704.",
    "long far = Long.MIN_VALUE; far--; return 0;":
      "-9223372036854775808 - 1 doesn't fit in a long, so it wraps around to 9223372036854775807.",
    "return -2147483648 + (int) 1e20 + (1 << 31 >> 31);": undefined,
  };
  for (const [snippet, message] of Object.entries(remarks)) {
    const { interpreter } = await load(java, solutionOf(snippet), "jump");
    assert.deepEqual(callOn(interpreter, [1, 0]).remark, message && { line: 3, message });
  }
});
