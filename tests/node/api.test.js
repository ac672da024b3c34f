import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { decompress } from "lzma1";
import * as api from "jump-game";
import { inRoot, root } from "../../scripts/support/shell.js";
import { watchWasmMemory } from "../../scripts/support/wasm-memory.js";
import { runIn } from "../support/scratch.js";
import { problems } from "../support/site-wasm.js";

const { init, parse, solve, trace } = api;

test("using it before init says what to do, and init is safe to repeat", async () => {
  assert.throws(() => solve("bfs", [0]), /await init\(\)/);
  watchWasmMemory();
  await Promise.all([init(), init()]);
  await init();
  assert.equal(globalThis.wasmMemories.length, 1);
});

test("the package exports only what is promised", async () => {
  assert.deepEqual(Object.keys(api).sort(), ["init", "parse", "solve", "trace"]);
  assert.deepEqual(Object.keys(await import("jump-game/element")), []);
});

test("results are plain data", () => {
  assert.deepEqual(parse("nums = [2,3,1,1,4]"), { nums: [2, 3, 1, 1, 4], notes: [] });
  assert.deepEqual(solve("greedy", [3, 2, 1, 0, 4]), { answer: false, path: null, furthest: 3 });
  assert.deepEqual(solve("bfs", [2, 3, 1, 1, 4]), { answer: 2, path: [0, 1, 4], furthest: 4 });
  assert.equal(solve("bfs", Int32Array.of(9, 1, 1, 0).subarray(1)).answer, 2);
  assert.deepEqual(solve("dp", Float64Array.of(0, 1)), { answer: null, path: null, furthest: 0 });
});

test("frames survive JSON, and name the listing's variables", () => {
  const run = trace("dp", Uint8Array.of(2, 3, 1));
  assert.deepEqual(run.result, solve("dp", [2, 3, 1]));
  for (let step = 0; step < run.length; step++) {
    assert.deepEqual(JSON.parse(JSON.stringify(run.frame(step))), run.frame(step));
  }
  assert.deepEqual(Object.keys(run.frame(0)), ["step", "event", "say", "vars", "work", "scene"]);
  assert.deepEqual(run.frame(0).vars, { reach: 0, i: null, j: null });
  assert.deepEqual(run.frame(5).vars, { reach: 4, i: 2, j: 0 });
});

test("bad input is refused by name, and never wrapped into range", () => {
  const refusals = [
    [() => solve("bfs", [1, -1]), /nums\[1\] is -1/],
    [() => solve("bfs", Int32Array.of(-5)), /nums\[0\] is -5/],
    [() => solve("bfs", [2.7]), /2\.7/],
    [() => solve("bfs", [NaN]), /NaN/],
    [() => solve("bfs", ["2"]), /the text “2”/],
    [() => solve("bfs", [2 ** 31]), /2147483648/],
    [() => solve("bfs", [2 ** 32 + 1]), /4294967297/],
    [() => solve("bfs", new Array(2)), /undefined/],
    [() => solve("bfs", "2,3"), /must be an array/],
    [() => solve("bfs", []), /at least one cell/],
    [() => solve("bfs", new Array(2 ** 32 - 1)), /1,000,000/],
    [() => trace("dp", new Uint8Array(30_001)), /30,000/],
    [() => trace("dfs", [0]), /“dfs”/],
    [() => trace(undefined, [0]), /must be a name/],
    [() => parse(null), /needs text/],
    [() => parse("é".repeat(9 << 20)), /16 MiB/],
    ...[-1, 2, 0.5, NaN, "1", 2 ** 32].map((step) => [
      () => trace("bfs", [0]).frame(step),
      /from 0 to 1\./,
    ]),
  ];
  for (const [call, message] of refusals) assert.throws(call, { name: "Error", message });
  assert.equal(solve("bfs", [1, 0]).answer, 1);
});

test("a freed trace says so, and its memory is used again", () => {
  const nums = new Uint32Array(100_000).fill(1);
  const bytesAfter = (count) => {
    for (let round = 0; round < count; round++) trace("bfs", nums).free();
    return globalThis.wasmMemories[0].buffer.byteLength;
  };
  assert.equal(bytesAfter(2), bytesAfter(60));

  const run = trace("bfs", [0]);
  run.free();
  run.free();
  assert.throws(() => run.frame(0), /freed/);
});

test("any of the DP's 50 million steps can be read", () => {
  const run = trace("dp", new Array(10_000).fill(1));
  assert.equal(run.length, 2 + 10_000 + (10_000 * 9999) / 2);
  const stepOf = (i, j) => 10_000 + (i * (i - 1)) / 2 + j + 1;
  for (const [i, j] of [
    [9999, 9998],
    [1, 0],
    [5000, 17],
  ]) {
    assert.deepEqual(run.frame(stepOf(i, j)).vars, { reach: 10_000, i, j });
  }
});

for (const [script, budget] of [
  ["jump-game.js", 90],
  ["jump-game-full.js", 220],
]) {
  test(`${script} is within its budget of ${budget} kB gzipped`, () => {
    const bytes = gzipSync(readFileSync(inRoot("dist", script))).length;
    assert.ok(bytes <= budget * 1000, `It is ${bytes} bytes.`);
  });
}

/** A script's text, and its wasm's. */
function contentsOf(name) {
  const script = readFileSync(inRoot("dist", name), "utf8");
  const packed = Buffer.from(/packedWasm=.([\w+/=]+)/.exec(script)[1], "base64");
  return script + (name.includes("full") ? Buffer.from(decompress(packed)) : gunzipSync(packed));
}

test("the wrong solvers are in neither the package nor the embed script", () => {
  const everything = contentsOf("jump-game.js");
  assert.ok(everything.includes("Greedy reach"));
  for (const solver of problems().flatMap(({ wrongSolvers }) => wrongSolvers)) {
    assert.throws(() => solve(solver.id, [0]), /no algorithm.*jump-game-full\.js/);
    assert.ok(!everything.includes(solver.id) && !everything.includes(solver.name), solver.id);
  }
});

test("the full entry has the same API, with every algorithm", async () => {
  const full = await import("jump-game/full");
  assert.deepEqual(Object.keys(full).sort(), Object.keys(api).sort());
  await full.init();
  assert.deepEqual(full.solve("bfs", [2, 2, 0, 0]), solve("bfs", [2, 2, 0, 0]));
  assert.deepEqual(full.trace("full-jump", [2, 2, 0, 0]).result, {
    answer: false,
    path: null,
    furthest: 3,
  });
  const ids = problems().flatMap(({ solvers }) => solvers.map(({ id }) => id));
  const message = `There is no algorithm “dfs”. Choose from ${ids.join(", ")}.`;
  assert.throws(() => full.solve("dfs", [0]), { message });
});

test("what only the site needs stays out of the full script", () => {
  // The wasm's exports are numbered, so their names are only in its glue.
  const glueOf = (edition) => readFileSync(inRoot("www/generated", edition, "glue.js"), "utf8");
  const everything = contentsOf("jump-game-full.js") + glueOf("full");
  const site = glueOf("site");
  assert.ok(everything.includes("Always the full jump"));
  assert.ok(!everything.includes("Try every last clip") && !everything.includes("Try twenty 0s"));
  for (const name of ["checkRound", "Shrinker", "lessonQuestion", "counterexample"]) {
    assert.ok(site.includes(name) && !everything.includes(name), name);
  }
});

test("running out of memory says so, and freeing a trace makes room", () => {
  const script = `import { init, solve, trace } from "jump-game";
    await init();
    const nums = new Uint32Array(1e6).fill(1);
    const runs = [];
    try {
      for (;;) runs.push(trace("bfs", nums));
    } catch (error) {
      console.log(error.name, error.message);
    }
    runs.pop().free();
    console.log(solve("bfs", nums).answer);`;
  const flags = ["--wasm-max-mem-pages=2000", "--input-type=module", "--eval", script];
  assert.match(
    runIn(root, process.execPath, flags),
    /^Error WebAssembly is out of memory.*\n999999\n$/,
  );
});
