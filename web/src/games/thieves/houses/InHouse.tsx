import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Settings } from "../../../generated/thieves";
import { Reload } from "../../../session/connection/Trouble";
import { Loading } from "../../../ui/Loading";
import { Agreed } from "../names/naming";
import { hasUsualNames, lookOf, Looks } from "./look";

const NO_NAMES = {};

/** Its children get the pictures and names that these settings choose, once those have come. */
export function InHouse(props: { settings?: Settings; children: ComponentChildren }) {
  const { house, names = NO_NAMES } = props.settings ?? {};
  const latest = lookOf(house);
  // A change of language must not take the phase down while its names load.
  const last = useRef(latest);
  if (latest !== undefined) last.current = latest;
  const look = last.current;
  if (look === "failed") return <Reload />;
  if (look === undefined) return <Loading />;
  return (
    <Looks.Provider value={look}>
      <Agreed.Provider value={hasUsualNames(house) ? names : NO_NAMES}>
        {props.children}
      </Agreed.Provider>
    </Looks.Provider>
  );
}
