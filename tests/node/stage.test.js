/** The stage by itself, on scenes that none of our solvers makes. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundled } from "../../scripts/build/bundle.js";
import { arc, sceneOf } from "../support/scenes.js";

const source = await bundled("stage/index.ts");
const { extentOf, layoutFor, motionBetween, pictureOf } = await import(
  `data:text/javascript,${encodeURIComponent(source)}`
);

const SEVEN = [4, 2, 3, 0, 3, 1, 2];

function drawn(scene, width = 700) {
  const extent = { ...extentOf(scene.values, scene.rows.length), size: scene.size };
  const layout = layoutFor(width, extent);
  const { shapes } = pictureOf(layout, scene);
  const named = (key) => shapes.find((shape) => shape.key === key);
  const starting = (prefix) => shapes.filter(({ key }) => key.startsWith(prefix));
  return { layout, shapes, named, starting, middleOf: (cell) => named(`value${cell}`).pose.x };
}

function assertNear(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
}

test("it needs neither the solvers nor the player", () => {
  assert.doesNotMatch(source, /WebAssembly|customElements/);
});

test("a backward arc is the forward one, travelled the other way", () => {
  const { named, middleOf } = drawn(sceneOf(SEVEN, { arcs: [arc(1, 4), arc(4, 1)] }));
  const [forward, backward] = [named("main1-4").pose, named("main4-1").pose];
  assert.ok(backward.height > 0);
  assertNear(backward.height, forward.height);
  assertNear(backward.x, middleOf(4));
  assertNear(backward.x + backward.width, middleOf(1));
});

test("the whole stroke of the longest arc is inside a picture without labels", () => {
  const scene = sceneOf(SEVEN, { arcs: [arc(0, 6)] });
  const layout = layoutFor(360, extentOf(SEVEN, 0), ["labels"]);
  const { pose, look } = pictureOf(layout, scene).shapes.find(({ key }) => key === "main0-6");
  assert.ok(pose.y - pose.height - look.strokeWidth / 2 >= 0);
});

test("a backward arc's label stands over its middle", () => {
  const scene = sceneOf(SEVEN, { arcs: [arc(5, 1, "main", { label: "5 - 4 = 1" })] });
  const { named, middleOf } = drawn(scene);
  const [{ y, height }, label] = [named("main5-1").pose, named("label5").pose];
  assertNear(label.x, middleOf(3));
  assert.ok(label.y < y - height);
});

test("jumps from one cell nest under the longest on their own side", () => {
  const heights = (targets) => {
    const { named } = drawn(sceneOf(SEVEN, { arcs: targets.map((to) => arc(3, to, "choice")) }));
    return Object.fromEntries(targets.map((to) => [to, named(`choice3-${to}`).pose.height]));
  };
  const both = heights([0, 1, 2, 4, 5, 6]);
  assert.ok(0 < both[2] && both[2] < both[1] && both[1] < both[0]);
  assertNear(both[2], both[4]);
  assertNear(heights([2, 4, 5, 6])[2], heights([2])[2]);
});

test("an arc that crosses the window's edge says so at that edge", () => {
  const crossing = (from, to, beyond) => {
    const scene = sceneOf(SEVEN, {
      size: 900,
      first: 50,
      arcs: [arc(from, to, "main", { beyond })],
    });
    const { named, starting } = drawn(scene, 300);
    const [{ x, width }, [label]] = [named(`main${from}-${to}`).pose, starting("beyond")];
    const side = (at) => (at < 0 ? "left" : at > 300 ? "right" : "inside");
    return [side(x), side(x + width), label.text, label.look.anchor];
  };
  assert.deepEqual(crossing(52, 3, "to 3"), ["inside", "left", "← to 3", "start"]);
  assert.deepEqual(crossing(80, 52, "from 80"), ["right", "inside", "from 80 →", "end"]);
  assert.deepEqual(crossing(52, 80, "to 80"), ["inside", "right", "to 80 →", "end"]);
  assert.deepEqual(crossing(3, 52, "from 3"), ["left", "inside", "← from 3", "start"]);
});

test("the token follows a path that doubles back, one hop after another", () => {
  const scene = sceneOf(SEVEN, {
    arcs: [arc(5, 4, "path"), arc(4, 1, "path"), arc(1, 3, "path")],
    token: 3,
    verdict: { text: "Answer: true", success: true },
  });
  const { shapes, named, middleOf } = drawn(scene);
  const { route } = named("runner");
  assert.equal(route.length, 3);
  [5, 4, 1].forEach((cell, hop) => assertNear(route[hop].x, middleOf(cell)));

  const motion = motionBetween([], shapes, 0, 100);
  const halfway = motion.at(motion.milliseconds / 2);
  const progress = (key) => halfway.find((shape) => shape.key === key).pose.progress;
  assert.deepEqual(["path5-4", "path4-1", "path1-3"].map(progress), [1, 0.5, 0]);
});

test("negative values are written whole, in cells as wide as their signs need", () => {
  const { named, layout } = drawn(sceneOf([-100_000_000, 7, -1]), 320);
  assert.equal(named("value0").text, "-100000000");
  assert.deepEqual(extentOf([-100, 7, -1], 0), extentOf([1000, 7, 1], 0));
  assert.ok(named("value0").look.fontSize >= 12);
  assert.ok(named("value0").look.fontSize * 0.6 * 10 < layout.cellWidth);
});

test("flags stand on the goals and nowhere else, and only the one reached changes colour", () => {
  const verdict = { text: "Answer: true", success: true };
  const { starting, middleOf, layout } = drawn(
    sceneOf(SEVEN, { goals: [0, 3], token: 3, verdict }),
  );
  const flags = starting("flag");
  const cells = flags.map(({ pose }) => Math.round((pose.x - middleOf(0)) / layout.pitch));
  assert.deepEqual(cells, [0, 3]);
  assert.deepEqual(
    flags.map(({ look }) => look.fill),
    ["text", "success"],
  );
  assert.deepEqual(drawn(sceneOf(SEVEN)).starting("flag"), []);
});

test("a level in several pieces has a band and a label for each, around unvisited cells", () => {
  const band = (first, last, level) => {
    return { first, last, tone: level % 2 ? "odd" : "even", label: `${level} jumps` };
  };
  const bands = [band(5, 5, 0), band(4, 4, 1), band(6, 6, 1), band(0, 1, 2), band(3, 3, 3)];
  const { shapes, named, middleOf } = drawn(sceneOf(SEVEN, { bands }));
  const over = (cell) =>
    shapes.filter(
      ({ kind, pose: { x, width } }) =>
        kind === "band" && x < middleOf(cell) && middleOf(cell) < x + width,
    );
  assert.deepEqual(
    SEVEN.map((_, cell) => over(cell).map(({ key }) => named(`${key}:0`).text[0])),
    [["2"], ["2"], [], ["3"], ["1"], ["0"], ["1"]],
  );
  assert.deepEqual(over(4)[0].look, over(6)[0].look);
  assert.ok(named("cell2").look.dash && !named("cell3").look.dash);
});

test("pointers on one cell read as one label, which stays inside the picture", () => {
  const names = ["i", "currentMax", "nextMax", "aVeryLongNameIndeed"];
  const pointers = [...names.map((name) => ({ name, cell: 0 })), { name: "j", cell: 6 }];
  const { shapes, starting } = drawn(sceneOf(SEVEN, { pointers }), 280);
  const words = shapes.filter(({ key }) => /^(name|equals):/.test(key) && key !== "name:j");
  assert.equal(words.map(({ text }) => text).join(" "), names.join(" = "));
  assert.equal(new Set(words.map(({ pose }) => pose.y)).size, 1);
  assert.equal(new Set(starting("tip:").map(({ pose }) => pose.x)).size, 2);
  for (const { pose, text, look } of words) {
    const half = (text.length * look.fontSize * 0.6) / 2;
    assert.ok(pose.x - half >= 0 && pose.x + half <= 280, text);
  }
});
