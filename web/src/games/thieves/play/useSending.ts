import { useRef, useState } from "preact/hooks";
import type { Action } from "../../../generated/thieves";
import { sounds } from "../../../platform/senses/sound";
import type { PhaseProps } from "./phase";

/** One action at a time: a second tap must not name an object again, which would be a mistake. */
export function useSending(act: PhaseProps["act"]) {
  const [sending, setSending] = useState(false);
  const [letPass, setLetPass] = useState(false);
  const latch = useRef(false);
  async function send(action: Action): Promise<void> {
    if (latch.current) return;
    setSending((latch.current = true));
    const again = (await act(action, { quiet: ["try-again"] })) === "try-again";
    if (again) sounds.again();
    setLetPass(again);
    setSending((latch.current = false));
  }
  return { sending, send, letPass };
}
