import { useEffect, useState } from "preact/hooks";

const FIRST_RETRY_MS = 3_000;
const LAST_RETRY_MS = 30_000;

/** The server's answer about `topic`, once it has come. After a failure it asks ever more seldom. */
export function useAnswer<T>(topic: string, ask: () => Promise<T>): T | undefined {
  const [known, setKnown] = useState<{ topic: string; answer: T }>();
  useEffect(() => {
    let wanted = true;
    const attempt = (waitMs: number): unknown =>
      ask().then(
        (answer) => wanted && setKnown({ topic, answer }),
        () => setTimeout(() => wanted && attempt(Math.min(2 * waitMs, LAST_RETRY_MS)), waitMs),
      );
    attempt(FIRST_RETRY_MS);
    return () => (wanted = false);
  }, [topic]);
  return known?.topic === topic ? known.answer : undefined;
}
