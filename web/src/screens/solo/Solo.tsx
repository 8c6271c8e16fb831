import { lid } from "../../games/catalogue";
import { WithGame } from "../../games/WithGame";
import { words } from "../../platform/language/words";
import { ReadAloudButton, SettingsButton } from "../settings/Settings";
import { useBack } from "../../ui/back";
import { GameBox } from "../../ui/GameBox";
import { Button } from "../../ui/Button";
import { Title } from "../../ui/Title";
import { markMet } from "./met";
import "./Solo.css";

interface Props {
  kind: "learn" | "practice";
  game: string;
  /** A game follows, so leaving early is skipping ahead. */
  leadsOn?: boolean;
  onDone: () => void;
  /** For the browser's Back, where this has no address of its own. */
  onBack?: () => void;
}

/** A game's tutorial or practice: played on this device alone. */
export function Solo({ kind, game, leadsOn, onBack, ...props }: Props) {
  const say = words().solo;
  useBack(onBack);
  // A tutorial that was neither finished nor turned down is offered again.
  function onDone() {
    if (kind === "learn") markMet(game);
    props.onDone();
  }
  return (
    <main class="solo" data-solo={kind} data-own-arrows>
      <div class="solo-bar">
        <SettingsButton />
        {kind === "learn" && <ReadAloudButton />}
        <Title text={`${say[kind]} · ${lid(game).title}`}>{say[kind]}</Title>
        <Button
          icon={leadsOn ? "right" : "close"}
          label={leadsOn ? say.skip : say.close}
          onClick={onDone}
        >
          {leadsOn && say.skip}
        </Button>
      </div>
      <GameBox>
        <WithGame game={game}>
          {({ Tutorial, Practice }) =>
            kind === "learn" ? <Tutorial onDone={onDone} /> : <Practice onDone={onDone} />
          }
        </WithGame>
      </GameBox>
    </main>
  );
}
