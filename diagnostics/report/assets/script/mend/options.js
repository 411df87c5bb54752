// From the user's corrections to the options of the settings file.

import { cellsOf } from "report/mend/cells.js";

const PLAIN = ["pivot", "elevation", "type", "facing", "shadow", "art", "carving", "triangles", "quality", "ground"];

// The direction that the view with this label has now.
export function directionOf(label, facts, values) {
  const index = facts.order.indexOf(label);
  return values.directions[index] ?? facts.views.find((view) => view.label === label).direction;
}

// The options that differ from the build's, by Python name, in which undefined removes one; and the tiles of any mask.
export function optionsOf(facts, edits) {
  const { values } = edits;
  const isChanged = (...names) => names.some((name) => edits.isChanged(name));
  const options = Object.fromEntries(PLAIN.filter((name) => isChanged(name)).map((name) => [name, values[name]]));
  // What was guessed of the layout is stated too, or a rebuild might guess otherwise.
  const isLaidOut = isChanged("directions", "clips", "offsets", "corrections");
  if (isLaidOut) Object.assign(options, facts.layout);
  if (isChanged("directions")) options.directions = values.directions;
  if (isChanged("clips"))
    options.clips = Object.fromEntries(values.clips.map(({ name, ...span }) => [name, spanOf(span)]));
  if (isChanged("offsets") || (isChanged("directions") && facts.stated.includes("offsets"))) {
    options.pivot = values.pivot;
    options.offsets = Object.fromEntries(
      Object.entries(values.offsets).map(([label, offset]) => [directionOf(label, facts, values), offset]),
    );
  }
  if (isChanged("joints")) {
    const isPinned = Object.keys(values.joints).length > 0;
    Object.assign(
      options,
      isPinned ? { type: values.type, facing: values.facing, joints: values.joints } : { joints: undefined },
    );
  }
  const tiles = [];
  if (isLaidOut && (values.corrections.length || edits.built.corrections.length)) {
    const corrections = correctionsOf(facts, edits, tiles);
    options.corrections = corrections.length ? corrections : undefined;
    options.marks = tiles.length ? facts.file.marks : undefined;
  }
  return { options: Object.keys(options).length ? { ...facts.file.options, ...options } : options, tiles };
}

const spanOf = ({ line, ...span }) => (line ? { ...span, line } : span);

function correctionsOf(facts, edits, tiles) {
  const place = placer(facts, edits);
  return edits.values.corrections.flatMap(({ joints, marks, ...picture }) => {
    const correction = place(picture);
    const [hasJoints, hasMarks] = [joints, marks].map((table) => Object.keys(table).length > 0);
    if (!correction || !(hasJoints || hasMarks)) return [];
    if (facts.views.length === 1) delete correction.direction;
    return [{ ...correction, ...(hasMarks && { tile: tiles.push(marks) - 1 }), ...(hasJoints && { joints }) }];
  });
}

// Gives the function that says what a picture is called once the layout has changed; undefined if it is left out.
function placer(facts, { built, values }) {
  const { sheet, order } = facts;
  const [before, after] = [built, values].map(({ clips }) => (sheet ? cellsOf(sheet, clips, order.length) : []));
  return ({ clip, frame, label }) => {
    const was = before.find((cell) => cell.clip === clip && cell.frame === frame && order[cell.view] === label);
    if (!was) return { clip, frame, direction: directionOf(label, facts, values) };
    const now = after.find(({ row, column }) => row === was.row && column === was.column);
    return now && { clip: now.clip, frame: now.frame, direction: values.directions[now.view] };
  };
}
