/** The whole race as one picture, for the exports. On the screen its words are HTML. */
import { grouped } from "../../common/index.js";
import { type Layout, type Picture, type Shape, pictureOf, shape } from "../../stage/index.js";
import { agreement } from "./agreement.js";
import { footprintOf } from "./footprint.js";
import { type Excluded, type RaceRun, type Racer, answerOf, frameAt, layoutOfLane } from "./run.js";

const [MARGIN, BASELINE, TITLE_HEIGHT, GAP] = [20, 22, 28, 12];

interface LanePicture {
  shapes: Shape[];
  height: number;
  description: string;
}

function lowered(item: Shape, by: number): Shape {
  const lower = (pose: Shape["pose"]): Shape["pose"] => ({ ...pose, y: pose.y + by });
  return { ...item, pose: lower(item.pose), route: item.route?.map(lower) };
}

function drawLane(
  entrant: Racer | Excluded,
  race: RaceRun,
  tick: number,
  layout: Layout,
  top: number,
): LanePicture {
  const { name, wrong, workUnit } = entrant.about;
  const title = wrong ? `Wrong solution: ${name}` : name;
  const write = (key: string, x: number, text: string, look: Shape["look"]): Shape =>
    shape("text", key, { x, y: top + BASELINE }, { fontSize: 16, ...look }, text);
  const heading = write("name", MARGIN, title, {
    fill: wrong ? "danger" : "text",
    weight: 650,
    anchor: "start",
  });
  const right = layout.width - MARGIN;
  if ("refusal" in entrant) {
    const refusal = write("refusal", right, entrant.refusal, {
      fill: "danger",
      fontSize: 13,
      anchor: "end",
    });
    return { shapes: [heading, refusal], height: TITLE_HEIGHT + GAP, description: entrant.refusal };
  }
  const [{ scene }, { totalWork }] = [frameAt(entrant, tick, layout.cells), entrant.run];
  const { verdict } = scene;
  const answer = verdict ? `${verdict.success ? "✓" : "✕"} ${answerOf(entrant)} · ` : "";
  const tally = `${answer}${grouped(Math.min(tick, totalWork))} of ${grouped(totalWork)} ${workUnit}`;
  const ink = verdict ? (verdict.success ? "success" : "danger") : "muted";
  const under = top + TITLE_HEIGHT + layout.height;
  const { height, toDo, done, grid } = footprintOf(entrant.rows, race, tick, layout, under);
  const shapes = [
    heading,
    write("tally", right, tally, { fill: ink, anchor: "end" }),
    ...pictureOf(layout, scene).shapes.map((item) => lowered(item, top + TITLE_HEIGHT)),
    shape("sign", "to do", {}, { fill: "odd" }, toDo),
    shape("sign", "done", {}, { fill: "accent" }, done),
    shape("sign", "grid", {}, { stroke: "surface", strokeWidth: 1.5 }, grid),
  ];
  return { shapes, height: under + height + GAP - top, description: `${title}: ${tally}.` };
}

export function racePicture(
  race: RaceRun,
  tick: number,
  width: number,
): { picture: Picture; say: string; description: string } {
  const layout = layoutOfLane(race, width);
  let height = 0;
  const lanes = race.lanes.map((entrant) => {
    const lane = drawLane(entrant, race, tick, layout, height);
    height += lane.height;
    return lane;
  });
  const shapes = lanes.flatMap((lane, index) =>
    lane.shapes.map((item) => ({ ...item, key: `lane${index}:${item.key}` })),
  );
  return {
    picture: { width, height, scroll: 0, shapes },
    say: agreement(race.racers, tick),
    description: lanes.map(({ description }) => description).join(" "),
  };
}
