// Directions, named as the settings name them: by a point of the compass, or else by degrees clockwise from S.

const POINTS = "S SSW SW WSW W WNW NW NNW N NNE NE ENE E ESE SE SSE".split(" ");

export const turnOf = (direction) =>
  POINTS.includes(direction) ? 22.5 * POINTS.indexOf(direction) : Number(direction);

export function directionAt(turn) {
  const within = Number((((turn % 360) + 360) % 360).toFixed(2));
  return POINTS[within / 22.5] ?? String(within);
}

export const COMPASS = POINTS.filter((_, index) => index % 2 === 0);
