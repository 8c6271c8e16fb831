// Opening a room from the home page, and doing in it what was asked for there.

import { createRoom } from "../connection/api";
import type { Connection } from "../connection/connection";
import { words } from "../connection/words";
import type { SetLevel } from "../generated/wire";
import { go } from "../route";
import { tell } from "../ui/Notices";
import { keepProfile, nameOrAnimal, ownProfile } from "./profile";

const BOTS = 2;
const SLOW_MS = 2_000;

export type Plan =
  { with: "bots"; level: SetLevel["level"] } | { with: "friends" | "one-device" | "big-screen" };

const plans = new Map<string, Plan>();

/** It leads nowhere if the player has given up waiting. */
export async function openRoom(game: string, plan: Plan, wanted: AbortSignal): Promise<void> {
  const slow = setTimeout(() => wanted.aborted || tell(words().slowAnswer, "hourglass"), SLOW_MS);
  const code = await createRoom({ game }).finally(() => clearTimeout(slow));
  if (wanted.aborted) return;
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
  await connection.ask({ t: "join", name: nameOrAnimal(profile), avatar: profile.avatar });
  if (plan.with !== "bots") return;
  for (let bots = 0; bots < BOTS; bots++) await connection.ask({ t: "add-bot", level: plan.level });
  await connection.ask({ t: "start" });
}
