// The choices for a game, apart from who plays it: a lobby and a class both make them.

import { lid } from "../../games/catalogue";
import { GAMES } from "../../session/gameIds";
import { Lid } from "../../games/Lid";
import { WithGame } from "../../games/WithGame";
import type { Setup } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { Choice } from "../../ui/Choice";
import { Toggle } from "../../ui/Toggle";
import "./SetupForm.css";

const TIME_LIMITS = ["short", "normal", "long", "off"] as const;

interface Props {
  setup: Setup;
  /** Chosen, and not yet confirmed. */
  wishedGame?: string;
  editable: boolean;
  /** What is left out stays, in `options` and `settings` too. */
  change: (change: Partial<Setup>) => void;
}

export function GameChoice({ setup, wishedGame, editable, change }: Props) {
  return (
    <Choice
      class="game-choice"
      icon="star"
      label={words().lobby.game}
      hint={editable ? undefined : words().lobby.hostChooses}
      options={GAMES.map((game) => ({
        value: game as string,
        label: lid(game).title,
        picture: <Lid game={game} />,
      }))}
      value={wishedGame ?? setup.game}
      disabled={!editable}
      onChange={(game) => change({ game })}
    />
  );
}

export function GameRules({ setup: { game, options, settings }, editable, change }: Props) {
  return (
    <WithGame key={game} game={game}>
      {({ Setup }) => <Setup {...{ options, settings, editable, change }} />}
    </WithGame>
  );
}

/** These two may also change in the middle of a game. */
export function Pace({ setup, editable, change, races }: Props & { races: boolean }) {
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
