import { useEffect, useState } from "preact/hooks";

/** `value`, a frame late. Draw what is dear from this, and the answer to a tap need not wait. */
export function useAfterPaint<T>(value: T): T {
  const [late, setLate] = useState(value);
  useEffect(() => setLate(value), [value]);
  return late;
}
