// What can be done on the board. Each tool takes the editor, and gives its handles, and its brush if it has one.

import { ARROWS } from "report/studio/board.js";
import { correctionOf } from "report/studio/edits.js";
import * as THREE from "report/three.js";

const FINE = 0.5; // px, to which a place is rounded
const MARKS = { body: 1, shadow: -1 };
const INKS = { 1: "rgb(47 127 209 / 0.85)", "-1": "rgb(240 147 43 / 0.85)" };

const snapped = (part) => Math.round(part / FINE) * FINE;
const tidy = (part) => Number(part.toFixed(2));

// The settings count in the pixels of the files, which may be enlarged. The board counts in the art's own.
export function pivotOf({ facts, edits, view }) {
  const { pivot, offsets } = edits.values;
  const [column, row] = pivot.map((part) => part / facts.enlargement);
  const offset = (offsets[view.label] ?? [0, 0]).map((part) => part / facts.enlargement);
  return [(view.isMirrored ? facts.canvas[0] - column : column) + offset[0], row + offset[1]];
}

export function cameraTool(editor) {
  const { facts, edits, view } = editor;
  if (facts.isCropped) return { handles: [] };
  const isOffset = editor.chosen("moves") === "offset";
  const move = (place) =>
    edits.preview((values) => {
      const shift = pivotOf(editor).map((part, axis) => facts.enlargement * (snapped(place[axis]) - part));
      if (view.isMirrored && !isOffset) shift[0] *= -1;
      const [table, key] = isOffset ? [values.offsets, view.label] : [values, "pivot"];
      table[key] = table[key].map((part, axis) => tidy(part + shift[axis]));
    });
  const name = isOffset ? "This direction's pivot" : "Pivot";
  return { handles: [{ name, place: pivotOf(editor), step: FINE, isSet: true, move, drop: () => edits.commit() }] };
}

// A single view's fitted joints at rest, or else the bones of a skinned frame.
export function jointsTool(editor) {
  const { facts, edits, picture, figure } = editor;
  const isFitted = editor.isAtRest && edits.values.type === facts.values.type;
  const pinsIn = (values, how) => (editor.isAtRest ? values.joints : correctionOf(values, picture, how).joints);
  let joints = isFitted ? Object.entries(facts.joints) : [];
  if (!editor.isAtRest && facts.isTracked) {
    if (!figure.isPosed) figure.pose(); // A flipbook's pose stands in here, so the joints start as they are at rest.
    const headOf = (bone) => editor.projected(bone.getWorldPosition(new THREE.Vector3()));
    joints = figure.bones.slice(1).map((bone) => [bone.userData.name, headOf(bone)]);
  }
  const pins = pinsIn(edits.values);
  const handles = joints.map(([name, found]) => ({
    name,
    place: pins[name]?.map((part) => part / facts.enlargement) ?? found,
    step: 1,
    isSet: name in pins,
    move: (place) =>
      edits.preview((values) => {
        pinsIn(values, { make: true })[name] = place.map((part) => facts.enlargement * snapped(part));
      }),
    release: () => edits.preview((values) => delete pinsIn(values)[name]),
    drop: () => edits.commit(),
  }));
  return { handles };
}

export function paintTool(editor) {
  const { board, edits, picture, facts } = editor;
  const { pen } = board;
  for (const [pixel, mark] of Object.entries(correctionOf(edits.values, picture).marks)) {
    pen.fillStyle = INKS[mark];
    pen.fillRect(...pixel.split(",").map(Number), 1, 1);
  }
  const size = Number(editor.field("brush").value);
  const cornerAt = (place) => place.map((part) => Math.round(part - size / 2));
  editor.cursor ??= pivotOf(editor).map((part) => Math.floor(part) + 0.5);
  Object.assign(pen, { strokeStyle: "#ff2bd6", lineWidth: 2 / board.zoom }).strokeRect(
    ...cornerAt(editor.cursor),
    size,
    size,
  );
  const dab = (marks, place) => {
    const [left, top] = cornerAt(place);
    for (let at = 0; at < size * size; at++) {
      const pixel = [left + (at % size), top + Math.floor(at / size)];
      const mark =
        pixel.every((part, axis) => part >= 0 && part < facts.canvas[axis]) && MARKS[editor.chosen("paints")];
      if (mark) marks[pixel] = mark;
      else delete marks[pixel];
    }
  };
  let last; // where the stroke has got to, since a quick one skips pixels
  const move = (place) =>
    edits.preview((values) => {
      const from = last ?? place;
      const steps = Math.ceil(2 * Math.hypot(place[0] - from[0], place[1] - from[1])) + 1;
      const { marks } = correctionOf(values, picture, { make: true });
      for (let step = 1; step <= steps; step++)
        dab(
          marks,
          from.map((part, axis) => part + ((place[axis] - part) * step) / steps),
        );
      last = editor.cursor = place;
    });
  const onKey = (event) => {
    const arrow = Object.hasOwn(ARROWS, event.key) && ARROWS[event.key];
    if (!arrow && ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (arrow) editor.cursor = board.inside(editor.cursor.map((part, axis) => part + arrow[axis]));
    if (!arrow || event.shiftKey) move(editor.cursor);
    edits.commit();
  };
  return { handles: [], brush: { move, drop: () => edits.commit() }, onKey };
}
