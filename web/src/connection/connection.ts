// This device's place in one room: what it has been told, and what it asks.

import { batch, signal } from "@preact/signals";
import type { GameTypes, ScreenProps } from "../games/contract";
import { PROTOCOL, type Answer, type Message, type Reason, type Update } from "../generated/wire";
import { obstacleTo, socketUrl } from "./api";
import { isFinal, Line, type Trouble } from "./line";
import { Outbox, type Wish } from "./outbox";
import { applyUpdate, type RoomState } from "./state";
import { Stopwatch } from "./stopwatch";
import { toJson } from "./text";

export class Connection {
  readonly state = signal<RoomState>({});
  readonly trouble = signal<Trouble | null>(null);
  readonly stopwatch = new Stopwatch();
  private readonly outbox = new Outbox();
  private readonly line: Line;
  private sockets = 0;
  /** The present socket has been let in, and sent the whole room. */
  private live = false;
  private ticket?: string;

  constructor(
    code: string,
    private readonly key: string,
    private readonly onRefusal: (reason: Reason) => void,
  ) {
    this.line = new Line({
      dial: () => new WebSocket(socketUrl(code)),
      probe: () => obstacleTo(code),
      onOpen: () => this.greet(),
      onFrame: (text) => this.receive(JSON.parse(text) as Update),
      onTrouble: (trouble) => this.suffer(trouble),
    });
  }

  /** Also takes the room back from another tab. A ticket brings a player from another device. */
  open(ticket?: string): void {
    this.ticket = ticket;
    this.live = false;
    batch(() => {
      if (this.trouble.peek()) this.state.value = {};
      this.trouble.value = null;
    });
    document.addEventListener("visibilitychange", this.onVisibility);
    addEventListener("online", this.onOnline);
    this.line.open();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.onVisibility);
    removeEventListener("online", this.onOnline);
    this.live = false;
    this.line.close();
  }

  /** The player is told of a refusal, unless it is listed in `quiet`. */
  ask(wish: Wish, quiet: readonly Reason[] = []): Promise<Answer> {
    return new Promise((resolve) => this.submit(wish, quiet, resolve));
  }

  readonly act: ScreenProps<GameTypes>["act"] = (action, { at, quiet = [] } = {}) =>
    new Promise((resolve) => {
      const { play } = this.state.peek();
      if (!play) return resolve("not-now");
      const ms = play.stage.race ? this.stopwatch.read(play, at ?? performance.now()) : null;
      const wish = { t: "act", stage: play.stage.id, action: action as object, ms } as const;
      this.submit(wish, quiet, ({ refused }) => resolve(refused ?? null));
    });

  private submit(wish: Wish, quiet: readonly Reason[], done: (answer: Answer) => void): void {
    const frame = this.outbox.add(wish, (answer) => {
      done(answer);
      const worthTelling = answer.refused && !quiet.includes(answer.refused) && this.live;
      if (answer.refused && worthTelling) this.onRefusal(answer.refused);
    });
    if (frame && this.live) this.line.send(frame);
  }

  private tell(message: Message): void {
    this.line.send(toJson(message));
  }

  private greet(): void {
    const { key, ticket } = this;
    this.sockets += 1;
    this.tell({ t: "hello", protocol: PROTOCOL, key, ticket, hidden: document.hidden });
  }

  private receive(update: Update): void {
    const now = performance.now();
    const first = !this.live;
    this.live = true;
    this.ticket = undefined;
    // Answers go first: whoever awaits one then runs before the render that the view causes.
    for (const answer of update.answers ?? []) this.outbox.settle(answer);
    batch(() => {
      this.state.value = applyUpdate(this.state.peek(), update, this.sockets, now);
      this.trouble.value = null;
    });
    if (first) for (const frame of this.outbox.frames()) this.line.send(frame);
  }

  private suffer(trouble: Trouble): void {
    this.live = false;
    if (isFinal(trouble)) this.outbox.abandon();
    // A server that said why it closed is still away for that reason when it does not answer.
    if (trouble === "lost" && this.trouble.peek() === "restarting") return;
    this.trouble.value = trouble;
  }

  private readonly onVisibility = () => {
    this.tell({ t: "presence", hidden: document.hidden });
    if (!document.hidden) this.line.check();
  };

  private readonly onOnline = () => this.line.check();
}
