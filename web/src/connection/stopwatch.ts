import type { Play } from "./state";

/** About the longest that a page in view takes to paint what has arrived. */
const PAINT_MS = 100;

const raceOf = ({ socket, stage }: Play) => `${socket}/${stage.id}`;

/** Times a race from when this socket's first view of it was painted. */
export class Stopwatch {
  private race?: string;
  private startedAt?: number;

  /** Call it once a view is in the DOM, and not before: a game's module may still be loading. */
  drawn(play: Play): void {
    const race = raceOf(play);
    if (!play.stage.race || race === this.race) return;
    this.race = race;
    this.startedAt = undefined;
    const start = () => {
      if (this.race === race) this.startedAt = performance.now();
    };
    // A hidden tab gets no frame until it is shown. The task after the frame's callback runs
    // when style, layout and paint are done, so a slow device is not charged for those.
    requestAnimationFrame(() => {
      start();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        start();
        port1.close();
      };
      port2.postMessage(null);
    });
  }

  /** When it read zero, on the clock of `event.timeStamp`. Undefined until the race is painted. */
  zero(play: Play): number | undefined {
    return this.race === raceOf(play) ? this.startedAt : undefined;
  }

  /**
   * By seat, when its freeze ends, on the clock of `event.timeStamp`. A freeze runs on while the
   * page is hidden or its game is loading, although the stopwatch has not started.
   */
  thaws(play: Play): Record<number, number> {
    const zero = Math.min(this.zero(play) ?? performance.now(), play.arrivedAt + PAINT_MS);
    const seats = Object.entries(play.frozenUntilMs);
    return Object.fromEntries(seats.map(([seat, ms]) => [seat, zero + ms]));
  }

  /** Null leaves the timing to the server. */
  read(play: Play, at: number): number | null {
    const zero = this.zero(play);
    return zero === undefined ? null : Math.max(0, Math.round((at - zero) * 10) / 10);
  }
}
