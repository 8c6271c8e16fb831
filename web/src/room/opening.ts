// Opening a room from the home page, and doing in it what was asked for there.

import { createRoom } from "../connection/api";
import type { Connection } from "../connection/connection";
import type { SetLevel } from "../generated/wire";
import { go } from "../route";
import { keepProfile, nameOrAnimal, ownProfile } from "./profile";

const BOTS = 2;

export type Plan =
  { with: "bots"; level: SetLevel["level"] } | { with: "friends" | "one-device" | "big-screen" };

const plans = new Map<string, Plan>();

export async function openRoom(game: string, plan: Plan): Promise<void> {
  const code = await createRoom({ game });
  plans.set(code, plan);
  go({ at: plan.with === "big-screen" ? "table" : "room", code });
}

/** Given once: coming back to a room does not carry its plan out again. */
export function takePlan(code: string): Plan | undefined {
  const plan = plans.get(code);
  plans.delete(code);
  return plan;
}

export async function carryOut(plan: Plan, connection: Connection): Promise<void> {
  if (plan.with === "big-screen") return;
  const profile = ownProfile([]);
  keepProfile(profile);
  let last = connection.ask({ t: "join", name: nameOrAnimal(profile), avatar: profile.avatar });
  if (plan.with === "bots") {
    for (let bots = 0; bots < BOTS; bots++)
      void connection.ask({ t: "add-bot", level: plan.level });
    last = connection.ask({ t: "start" });
  }
  await last;
}
