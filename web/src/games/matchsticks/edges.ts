// Who sits where round a tablet that lies flat, and whose a sliding card is.

/** Named for a wide screen. A tall one turns them all, so that `start` is its bottom. */
export type Edge = "start" | "far" | "end" | "near";

export interface Chair {
  seat: number;
  edge: Edge;
  /** Which way this player slides a card: clockwise on the screen, from 0 for right. */
  degrees: number;
  /** How far to turn something for it to face this player. */
  facing: number;
}

const EDGE_DEGREES: Record<Edge, number> = { start: 180, far: 270, end: 0, near: 90 };
const SLANT_DEGREES = 35;

type Plan = [edge: Edge, slant?: number][];

/** Clockwise, like the seats. */
const PLANS: Record<number, Plan> = {
  2: [["start"], ["end"]],
  3: [["start"], ["end"], ["near"]],
  4: [["start"], ["far"], ["end"], ["near"]],
  5: [["start"], ["far", -SLANT_DEGREES], ["far", SLANT_DEGREES], ["end"], ["near"]],
};

const turned = (degrees: number) => (degrees + 360) % 360;

export function chairsFor(seats: readonly number[], wide: boolean): Chair[] {
  return seats.map((seat, index) => {
    const [edge, slant = 0] = PLANS[seats.length]?.[index] ?? ["near"];
    const outwards = EDGE_DEGREES[edge] - (wide ? 0 : 90);
    return { seat, edge, degrees: turned(outwards + slant), facing: turned(outwards - 90) };
  });
}

const WIDEST_DEGREES = 60;
const CLEAR_LEAD_DEGREES = 12;

/** The chair that a slide heads for. None while it goes between two, or towards nobody. */
export function chairTowards(chairs: readonly Chair[], dx: number, dy: number): Chair | undefined {
  const heading = turned((Math.atan2(dy, dx) * 180) / Math.PI);
  const off = (chair: Chair) => 180 - Math.abs(Math.abs(chair.degrees - heading) - 180);
  const [best, second] = [...chairs].sort((a, b) => off(a) - off(b));
  if (!best || off(best) > WIDEST_DEGREES) return undefined;
  return second && off(second) - off(best) < CLEAR_LEAD_DEGREES ? undefined : best;
}
