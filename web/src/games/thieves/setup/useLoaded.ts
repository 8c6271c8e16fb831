import { useEffect, useState } from "preact/hooks";
import { noteLacking } from "../../../session/upgrade";

/** What `load` gives, once it has. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | "failed" | undefined {
  const [loaded, setLoaded] = useState<{ value: Value | "failed" }>();
  useEffect(() => {
    void load()
      .catch(() => (noteLacking("houses"), "failed" as const))
      .then((value) => setLoaded({ value }));
  }, []);
  return loaded?.value;
}
