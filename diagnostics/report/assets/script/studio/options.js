// From the user's corrections to the options of the settings file.

import { cellsOf } from "report/studio/cells.js";

const TABLES = ["offsets", "directions", "clips", "joints", "corrections"]; // Any other value is its option.
const MAY_BE_UNSTATED = ["type", "form", "engine"]; // for which "auto" is no value

// The direction that the view with this label has now.
export function directionOf(label, facts, values) {
  const index = facts.order.indexOf(label);
  return values.directions[index] ?? facts.views.find((view) => view.label === label).direction;
}

// The options for a change from `before` to `values`, by Python name, in which null removes one; and any tiles of marks.
export function optionsOf(facts, before, values) {
  const isChanged = (...names) => names.some((name) => JSON.stringify(values[name]) !== JSON.stringify(before[name]));
  const stated = (name) => (values[name] === "auto" && MAY_BE_UNSTATED.includes(name) ? null : values[name]);
  const plain = Object.keys(values).filter((name) => !TABLES.includes(name) && isChanged(name));
  const options = Object.fromEntries(plain.map((name) => [name, stated(name)]));
  if (isChanged("type") && values.type !== "prop") options.form = null;
  // What was guessed of the layout is stated too, or the next build might guess otherwise.
  const isLaidOut = isChanged("directions", "clips", "offsets", "corrections");
  if (isLaidOut) Object.assign(options, facts.layout);
  const isStale = (name) => JSON.stringify(values[name]) !== JSON.stringify(facts.values[name]);
  if (isChanged("directions") || (isLaidOut && isStale("directions"))) options.directions = values.directions;
  if (isChanged("clips") || (isLaidOut && isStale("clips")))
    options.clips = Object.fromEntries(values.clips.map(({ name, ...span }) => [name, spanOf(span)]));
  if (isChanged("offsets") || (isChanged("directions") && (facts.stated.includes("offsets") || isStale("offsets")))) {
    options.pivot = values.pivot;
    options.offsets = Object.fromEntries(
      Object.entries(values.offsets).map(([label, offset]) => [directionOf(label, facts, values), offset]),
    );
  }
  if (isChanged("joints")) {
    const isPinned = Object.keys(values.joints).length > 0;
    Object.assign(
      options,
      isPinned ? { type: values.type, facing: values.facing, joints: values.joints } : { joints: null },
    );
  }
  const tiles = [];
  if (isLaidOut && (values.corrections.length || before.corrections.length)) {
    const corrections = correctionsOf(facts, values, tiles);
    Object.assign(options, { corrections: corrections.length ? corrections : null, marks: null });
  }
  return { options, tiles, canvas: facts.canvas };
}

const spanOf = ({ line, ...span }) => (line ? { ...span, line } : span);

function correctionsOf(facts, values, tiles) {
  const place = placer(facts, values);
  return values.corrections.flatMap(({ joints, marks, ...picture }) => {
    const correction = place(picture);
    const [hasJoints, hasMarks] = [joints, marks].map((table) => Object.keys(table).length > 0);
    if (!correction || !(hasJoints || hasMarks)) return [];
    if (facts.views.length === 1) delete correction.direction;
    return [{ ...correction, ...(hasMarks && { tile: tiles.push(marks) - 1 }), ...(hasJoints && { joints }) }];
  });
}

// Gives the function that says what a picture is called once the layout has changed; undefined if it is left out.
function placer(facts, values) {
  const { sheet, order } = facts;
  const [before, after] = [facts.values, values].map(({ clips }) => (sheet ? cellsOf(sheet, clips, order.length) : []));
  return ({ clip, frame, label }) => {
    const was = before.find((cell) => cell.clip === clip && cell.frame === frame && order[cell.view] === label);
    if (!was) return { clip, frame, direction: directionOf(label, facts, values) };
    const now = after.find(({ row, column }) => row === was.row && column === was.column);
    return now && { clip: now.clip, frame: now.frame, direction: values.directions[now.view] };
  };
}
