import type { Question } from "../../generated/wire";
import type { Play } from "./state";

/** About the longest that a page in view takes to paint what has arrived. */
const PAINT_MS = 100;
/** How long a touch may take from the glass to the browser's queue of events. */
const TOUCH_MS = 40;
/** A finger that has not shown whose it is by then is resting, and keeps nobody waiting. */
const LONGEST_SLIDE_MS = 1_000;

const raceOf = (socket: number, stage: string) => `${socket}/${stage}`;

/** A hidden tab gets no frame until it is shown. Input that is queued is handled before one. */
function afterNextFrame(then: () => void, inFrame?: () => void): void {
  requestAnimationFrame(() => {
    inFrame?.();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      then();
    };
    port2.postMessage(null);
  });
}

/** Times a race from when this socket's first view of it was painted, and answers the referee. */
export class Stopwatch {
  private race?: string;
  private startedAt?: number;
  private question?: Question & { socket: number };
  private timer?: ReturnType<typeof setTimeout>;
  private readonly undecided = new Set<{ at: number }>();

  /** `tell` says on that socket that every touch before this time has been sent. */
  constructor(private readonly tell: (socket: number, passed: Question) => void) {}

  /** Call it once a view is in the DOM, and not before: a game's module may still be loading. */
  drawn({ socket, stage }: Play): void {
    const race = raceOf(socket, stage.id);
    if (!stage.race || race === this.race) return;
    this.race = race;
    this.startedAt = undefined;
    const start = () => {
      if (this.race === race) this.startedAt = performance.now();
    };
    // The task after the frame's callback runs when style, layout and paint are done, so a slow
    // device is not charged for those.
    afterNextFrame(() => {
      start();
      this.tell(socket, { stage: stage.id, ms: 0 });
      this.answerWhenDue();
    }, start);
  }

  /** When it read zero, on the clock of `event.timeStamp`. Undefined until the race is painted. */
  zero({ socket, stage }: Play): number | undefined {
    return this.zeroOf(socket, stage.id);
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

  /** It takes the place of any question that has no answer yet. */
  ask(socket: number, question: Question): void {
    this.question = { ...question, socket };
    this.answerWhenDue();
  }

  /** A touch that may yet become a claim. No answer goes past it until the result is called. */
  readonly hold = (at: number): (() => void) => {
    const touch = { at };
    this.undecided.add(touch);
    return () => {
      if (this.undecided.delete(touch)) this.answerWhenDue();
    };
  };

  private zeroOf(socket: number, stage: string): number | undefined {
    return this.race === raceOf(socket, stage) ? this.startedAt : undefined;
  }

  private answerWhenDue(): void {
    clearTimeout(this.timer);
    const { question } = this;
    const zero = question && this.zeroOf(question.socket, question.stage);
    if (!question || zero === undefined) return;
    const [askedFor, now] = [zero + question.ms, performance.now()];
    const earlier = this.slides(now).filter((at) => at <= askedFor);
    const dueAt = Math.max(askedFor + TOUCH_MS, ...earlier.map((at) => at + LONGEST_SLIDE_MS));
    if (now < dueAt) {
      this.timer = setTimeout(() => this.answerWhenDue(), Math.ceil(dueAt - now));
      return;
    }
    afterNextFrame(() => {
      if (question !== this.question) return;
      const clearUntil = Math.min(now - TOUCH_MS, ...this.slides(now));
      if (clearUntil < askedFor) return this.answerWhenDue();
      this.question = undefined;
      const ms = Math.max(question.ms, Math.floor(clearUntil - zero));
      this.tell(question.socket, { stage: question.stage, ms });
    });
  }

  /** When each touch began that may still become a claim. */
  private slides(now: number): number[] {
    return [...this.undecided].map(({ at }) => at).filter((at) => now < at + LONGEST_SLIDE_MS);
  }
}
