// The choices for a game, apart from who plays it: a lobby and a class both make them.

import { lid } from "../../games/catalogue";
import { GAMES } from "../../session/gameIds";
import { Lid } from "../../games/Lid";
import { WithGame } from "../../games/WithGame";
import { words } from "../../platform/language/words";
import { Choice, type Option } from "../../ui/Choice";
import type { SetupProps } from "./Pace";
import "./PresetChoice.css";
import "./SetupForm.css";

const ALL = "all";

interface Props extends SetupProps {
  /** Chosen, and not yet confirmed. */
  wishedGame?: string;
  /** With this, all three in a row are a fourth choice. */
  tour?: { chosen: boolean; choose: (onlyGame?: string) => void };
  hint?: string;
}

export function GameChoice({ setup, wishedGame, tour, hint, editable, change }: Props) {
  const options: Option<string>[] = GAMES.map((game) => ({
    value: game,
    label: lid(game).title,
    picture: <Lid game={game} />,
  }));
  const lids = (
    <span class="all-lids">
      {GAMES.map((game) => (
        <Lid key={game} game={game} />
      ))}
    </span>
  );
  if (tour) options.push({ value: ALL, label: words().lobby.allThree, picture: lids });
  return (
    <Choice
      class="game-choice"
      label={words().lobby.game}
      hint={hint}
      options={options}
      value={tour?.chosen ? ALL : (wishedGame ?? setup.game)}
      disabled={!editable}
      onChange={(game) => (tour ? tour.choose(game === ALL ? undefined : game) : change({ game }))}
    />
  );
}

export function GameRules({ setup: { game, options, settings }, editable, change }: SetupProps) {
  return (
    <WithGame key={game} game={game}>
      {({ Setup }) => <Setup {...{ options, settings, editable, change }} />}
    </WithGame>
  );
}
