// Loose triangles for the viewer: { positions, uv }, three corners to a triangle.

const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const normalised = (vector) => vector.map((part) => part / (Math.hypot(...vector) || 1));

// The hull of two spheres, each given as [x, y, z, radius].
function roundCone([start, end]) {
  const span = [0, 1, 2].map((axis) => end[axis] - start[axis] + 1e-9);
  const along = normalised(span);
  const across = normalised(cross(along, Math.abs(along[0]) < 0.7 ? [1, 0, 0] : [0, 1, 0]));
  const third = cross(along, across);
  const waist = Math.asin(Math.max(-1, Math.min(1, (start[3] - end[3]) / Math.hypot(...span))));
  const [rings, sides] = [6, 14];
  const point = (ring, side) => {
    const [sphere, latitude] = ring <= rings
      ? [start, -Math.PI / 2 + (ring / rings) * (waist + Math.PI / 2)]
      : [end, waist + ((ring - rings - 1) / rings) * (Math.PI / 2 - waist)];
    const angle = (2 * Math.PI * side) / sides;
    return [0, 1, 2].map((axis) => {
      const out = across[axis] * Math.cos(angle) + third[axis] * Math.sin(angle);
      return sphere[axis] + sphere[3] * (along[axis] * Math.sin(latitude) + out * Math.cos(latitude));
    });
  };
  const positions = [];
  for (let ring = 0; ring <= 2 * rings; ring++) {
    for (let side = 0; side < sides; side++) {
      for (const [up, over] of [[0, 0], [0, 1], [1, 1], [0, 0], [1, 1], [1, 0]]) positions.push(...point(ring + up, side + over));
    }
  }
  return { positions: new Float32Array(positions), uv: new Float32Array((positions.length / 3) * 2) };
}

// A square on the ground from -1 to 1.
const GROUND_SQUARE = {
  positions: new Float32Array([-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1]),
  uv: new Float32Array([-1, -1, -1, 1, 1, 1, -1, -1, 1, 1, 1, -1]),
};

// A four-sided spike along each line, thickest near its start.
function spikes(lines) {
  const corners = lines.flatMap(([start, end]) => {
    const along = end.map((part, axis) => part - start[axis]);
    const scaled = (vector) => vector.map((part) => (0.12 * Math.hypot(...along) * part) / (Math.hypot(...vector) || 1));
    const aside = scaled(cross(along, [0.3, 0.2, 0.9]));
    const across = scaled(cross(along, aside));
    const ring = [[1, 0], [0, 1], [-1, 0], [0, -1]].map(([a, b]) => start.map((part, axis) => part + 0.2 * along[axis] + a * aside[axis] + b * across[axis]));
    return ring.flatMap((point, at) => [point, ring[(at + 1) % 4], end, point, start, ring[(at + 1) % 4]]);
  });
  return { positions: new Float32Array(corners.flat()), uv: new Float32Array(2 * corners.length) };
}
