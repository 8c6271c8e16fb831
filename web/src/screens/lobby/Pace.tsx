import type { Setup } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { Choice } from "../../ui/Choice";
import { Toggle } from "../../ui/Toggle";
import "./Pace.css";

const TIME_LIMITS = ["short", "normal", "long", "off"] as const;

/** What each part of the form is given. */
export interface SetupProps {
  setup: Setup;
  editable: boolean;
  /** What is left out stays, in `options` and `settings` too. */
  change: (change: Partial<Setup>) => void;
}

/** These two may also change in the middle of a game. */
export function Pace({ setup, editable, change, races }: SetupProps & { races: boolean }) {
  const say = words().lobby;
  return (
    <>
      <Choice
        class="time-limits"
        icon="clock"
        label={say.timeLimits}
        options={TIME_LIMITS.map((value) => ({ value, label: say[value] }))}
        value={setup.time_limits}
        disabled={!editable}
        onChange={(time_limits) => change({ time_limits })}
      />
      {races && (
        <Toggle
          icon="scales"
          label={say.evenOut}
          hint={say.evenOutHow}
          checked={setup.even_out}
          disabled={!editable}
          onChange={(even_out) => change({ even_out })}
        />
      )}
    </>
  );
}
