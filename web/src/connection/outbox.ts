import { MAX_UNANSWERED, type Answer, type Command } from "../generated/wire";
import { randomHex, toJson } from "./text";

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
export type Wish = WithoutId<Command>;

/** Commands that have no answer yet. The room acts once for each id, however often it is sent. */
export class Outbox {
  private readonly waiting = new Map<string, { frame: string; done: (answer: Answer) => void }>();
  /** Ids must be new for this key, also after a reload. */
  private readonly prefix = randomHex(5);
  private count = 0;

  /** The frame to send, or null if more wait than the room would remember. */
  add(wish: Wish, done: (answer: Answer) => void): string | null {
    const id = this.prefix + (this.count++).toString(36);
    if (this.waiting.size >= MAX_UNANSWERED) {
      done({ id, refused: "not-now" });
      return null;
    }
    const frame = toJson({ ...wish, id });
    this.waiting.set(id, { frame, done });
    return frame;
  }

  frames(): string[] {
    return [...this.waiting.values()].map(({ frame }) => frame);
  }

  settle(answer: Answer): void {
    const entry = this.waiting.get(answer.id);
    this.waiting.delete(answer.id);
    entry?.done(answer);
  }

  /** For when nothing more will be answered. */
  abandon(): void {
    for (const id of [...this.waiting.keys()]) this.settle({ id, refused: "not-now" });
  }
}
