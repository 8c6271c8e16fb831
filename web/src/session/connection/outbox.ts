import { signal } from "@preact/signals";
import { MAX_UNANSWERED, type Answer, type Command } from "../../generated/wire";
import { randomHex, toJson } from "./text";

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
export type Wish = WithoutId<Command>;

/** `heldUp` says that the connection failed or stalled while the command waited. */
type Done = (answer: Answer, heldUp: boolean) => void;

/** Commands that have no answer yet. The room acts once for each id, however often it is sent. */
export class Outbox {
  /** Those that are no moves, in order. */
  readonly wishes = signal<Command[]>([]);
  private readonly waiting = new Map<string, { frame: string; done: Done; heldUp: boolean }>();
  /** Ids must be new for this key, also after a reload. */
  private readonly prefix = randomHex(5);
  private count = 0;

  /** The frame to send, or null if more wait than the room would remember. */
  add(wish: Wish, done: Done): string | null {
    const id = this.prefix + (this.count++).toString(36);
    if (this.waiting.size >= MAX_UNANSWERED) {
      done({ id, refused: "not-now" }, false);
      return null;
    }
    const command = { ...wish, id };
    const frame = toJson(command);
    if (wish.t !== "act") this.wishes.value = [...this.wishes.peek(), command];
    this.waiting.set(id, { frame, done, heldUp: false });
    return frame;
  }

  frames(): string[] {
    return [...this.waiting.values()].map(({ frame }) => frame);
  }

  holdUp(): void {
    for (const entry of this.waiting.values()) entry.heldUp = true;
  }

  settle(answer: Answer): void {
    const entry = this.waiting.get(answer.id);
    this.waiting.delete(answer.id);
    const wishes = this.wishes.peek().filter(({ id }) => id !== answer.id);
    if (wishes.length < this.wishes.peek().length) this.wishes.value = wishes;
    entry?.done(answer, entry.heldUp);
  }

  /** For when nothing more will be answered. */
  abandon(): void {
    for (const id of [...this.waiting.keys()]) this.settle({ id, refused: "not-now" });
  }
}
