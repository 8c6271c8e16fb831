// Who sits where round a tablet that lies flat, and whose a sliding card is.

/** Named for a wide screen. A tall one turns them all, so that `start` is its bottom. */
export type Edge = "start" | "far" | "end" | "near";

export interface Chair {
  seat: number;
  edge: Edge;
  /** The way out to this player's edge: clockwise on the screen, from 0 for right. */
  degrees: number;
  /** How far to turn something for it to face this player. */
  facing: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A chair, and where on the screen its player's place is. */
export interface Goal extends Chair, Pick<DOMRect, "left" | "top" | "right" | "bottom"> {}

const EDGE_DEGREES: Record<Edge, number> = { start: 180, far: 270, end: 0, near: 90 };

/** Clockwise, like the seats. */
const PLANS: Record<number, Edge[]> = {
  2: ["start", "end"],
  3: ["start", "end", "near"],
  4: ["start", "far", "end", "near"],
  5: ["start", "far", "far", "end", "near"],
};

const WIDEST_DEGREES = 60;
const CLEAR_LEAD_DEGREES = 12;

const turned = (degrees: number) => (degrees + 360) % 360;

export function chairsFor(seats: readonly number[], wide: boolean): Chair[] {
  return seats.map((seat, index) => {
    const edge = PLANS[seats.length]?.[index] ?? "near";
    const outwards = EDGE_DEGREES[edge] - (wide ? 0 : 90);
    return { seat, edge, degrees: turned(outwards), facing: turned(outwards - 90) };
  });
}

const degreesTo = (from: Point, to: Point) =>
  turned((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);

/** The way from a point to a player's animal. */
export const wayTo = (from: Point, { left, top, right, bottom }: Goal): number =>
  degreesTo(from, { x: (left + right) / 2, y: (top + bottom) / 2 });

/** How far clockwise of `heading` a direction is, from -180 to 180. */
const offBy = (degrees: number, heading: number) => turned(degrees - heading + 180) - 180;

function liesAhead(goal: Goal, from: Point, heading: number): boolean {
  const corners = [goal.left, goal.right].flatMap((x) =>
    [goal.top, goal.bottom].map((y) => offBy(degreesTo(from, { x, y }), heading)),
  );
  const [least, most] = [Math.min(...corners), Math.max(...corners)];
  return least <= 0 && most >= 0 && most - least < 180;
}

/**
 * The place that a finger has reached, or else the one that it was flicked towards: at the animal,
 * or just out to that edge. None while it goes between two, or towards nobody.
 */
export function goalOf(goals: readonly Goal[], from: Point, to: Point): Goal | undefined {
  const { x, y } = to;
  const reached = goals.find((g) => g.left <= x && x <= g.right && g.top <= y && y <= g.bottom);
  if (reached) return reached;
  const heading = degreesTo(from, to);
  const offAnimal = (goal: Goal) => Math.abs(offBy(wayTo(from, goal), heading));
  const ahead = goals.filter((goal) => liesAhead(goal, from, heading));
  if (ahead.length > 0) return ahead.sort((a, b) => offAnimal(a) - offAnimal(b))[0];
  const off = (goal: Goal) => Math.min(offAnimal(goal), Math.abs(offBy(goal.degrees, heading)));
  const [best, second] = [...goals].sort((a, b) => off(a) - off(b));
  if (!best || off(best) > WIDEST_DEGREES) return undefined;
  return second && off(second) - off(best) < CLEAR_LEAD_DEGREES ? undefined : best;
}
