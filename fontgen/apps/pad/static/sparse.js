// Over plain HTTP, and in older Safari, a page gets one position of the pen for each frame.
// A hand moves smoothly in time, so a cubic through the timed positions restores a fast curve.

const FRAME = [12, 50]; // ms between two points that are a frame or two apart
const STEP = 20; // thousandths of the cell between the points that are added

export function filledIn(points) {
  const velocity = (k, axis) => {
    const [before, after] = [points[k - 1] ?? points[k], points[k + 1] ?? points[k]];
    return (after[axis] - before[axis]) / (after[2] - before[2] || 1);
  };
  return points.flatMap((from, k) => {
    const to = points[k + 1];
    const ms = to && to[2] - from[2];
    if (!(ms >= FRAME[0] && ms <= FRAME[1])) return [from];
    const count = Math.max(Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / STEP), 1);
    return Array.from({ length: count }, (_, step) => {
      const t = step / count;
      const along = (axis) => {
        const chord = to[axis] - from[axis];
        const [start, end] = [k, k + 1].map((at) => ms * velocity(at, axis) - chord);
        return from[axis] + t * chord + t * (1 - t) * ((1 - t) * start - t * end);
      };
      const pressure = from[3] === null ? null : Number((from[3] + t * (to[3] - from[3])).toFixed(3));
      return [...[along(0), along(1), from[2] + t * ms].map((value) => Number(value.toFixed(1))), pressure];
    });
  });
}
