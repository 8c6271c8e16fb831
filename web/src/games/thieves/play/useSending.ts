import { useRef, useState } from "preact/hooks";
import type { Action } from "../../../generated/thieves";
import { play } from "../../../platform/senses/sound";
import type { PhaseProps } from "./phase";

/** Rising, like a question. */
const askAgain = () => play({ hz: 392, ms: 120 }, { hz: 494, ms: 220, afterMs: 130 });

/** One action at a time: a second tap must not name an object again, which would be a mistake. */
export function useSending(act: PhaseProps["act"]) {
  const [sending, setSending] = useState(false);
  const [letPass, setLetPass] = useState(false);
  const latch = useRef(false);
  async function send(action: Action): Promise<void> {
    if (latch.current) return;
    setSending((latch.current = true));
    const again = (await act(action, { quiet: ["try-again"] })) === "try-again";
    if (again) askAgain();
    setLetPass(again);
    setSending((latch.current = false));
  }
  return { sending, send, letPass };
}
