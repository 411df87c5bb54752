// Which cell of a sheet shows what. It follows the reader's own rules.

// Every cell that the clips use, as { row, column, clip, frame, view }. Those past the sheet's edge are listed too.
export function cellsOf({ directionsIn, start, boxes }, clips, views) {
  const columns = boxes[0].length;
  const place = (clip, frame, view) => {
    const [line, first] = [start[0] + clip.line, start[1] + clip.first];
    if (directionsIn === "rows") return [line + view, first + frame];
    if (directionsIn === "columns") return [first + frame, line + view];
    const index =
      line * columns + first + (directionsIn === "runs" ? view * clip.frames + frame : frame * views + view);
    return [Math.floor(index / columns), index % columns];
  };
  return clips.flatMap((clip) =>
    Array.from({ length: clip.frames * views }, (_, index) => {
      const [frame, view] = [Math.floor(index / views), index % views];
      const [row, column] = place(clip, frame, view);
      return { row, column, clip: clip.name, frame, view };
    }),
  );
}

// What is wrong with the clips, in words; "" if nothing.
export function faultOf(sheet, clips, views) {
  const names = clips.map(({ name }) => name);
  if (names.some((name) => !name.trim())) return "A clip has no name.";
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) return `Two clips are named ${twice}.`;
  const outside = cellsOf(sheet, clips, views).find(({ row, column }) => !sheet.boxes[row]?.[column]);
  return outside ? `The clip ${outside.clip} runs past the edge of the sheet.` : "";
}
