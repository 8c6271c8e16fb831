import { useState } from "preact/hooks";
import { lid } from "../../games/catalogue";
import type { GameId } from "../../session/gameIds";
import { gameModule } from "../../games/modules";
import { words } from "../../platform/language/words";
import { botLevel, LevelChoice } from "../players/Level";
import { PresetChoice } from "../lobby/PresetChoice";
import { LittleToggle } from "../players/Little";
import { keepProfile, ownProfile } from "../../session/profile";
import type { Plan } from "../../session/opening";
import { go } from "../../session/route";
import { Avatar } from "../../ui/Avatar";
import { personalBest } from "../../ui/bests";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { homePreset, lastPreset } from "./preset";

interface Props {
  game: GameId;
  onPlan: (plan: Plan) => unknown;
  onClose: () => void;
}

/** The ways to play one game. */
export function GameSheet({ game, onPlan, onClose }: Props) {
  const say = words().home;
  const best = personalBest(game);
  const [profile, setProfile] = useState(() => ownProfile([]));
  function mark(little: boolean) {
    keepProfile({ ...profile, little });
    setProfile({ ...profile, little });
  }
  // Fetched while the player makes up their mind.
  gameModule(game);
  return (
    <Sheet title={lid(game).title} onClose={onClose}>
      <div class="home-ways">
        <Button paint="leaf" onClick={() => onPlan({ with: "bots", level: botLevel() })}>
          <span class="home-heads">
            <Avatar avatar="robot" />
          </span>
          {say.playNow}
        </Button>
        <Button paint="sun" onClick={() => onPlan({ with: "friends" })}>
          <span class="home-heads">
            <Avatar avatar={0} />
            <Avatar avatar={5} />
          </span>
          {say.withFriends}
        </Button>
      </div>
      <LittleToggle checked={profile.little} onChange={mark} />
      <PresetChoice value={homePreset()} onChange={(preset) => (lastPreset.value = preset)} />
      <div class="home-ways home-other-ways">
        <Button icon="phone" onClick={() => onPlan({ with: "one-device" })}>
          {say.oneDevice}
        </Button>
        <Button icon="tv" onClick={() => onPlan({ with: "big-screen" })}>
          {say.bigScreen}
        </Button>
        <Button icon="help" onClick={() => go({ at: "learn", game })}>
          {words().solo.learn}
        </Button>
        <Button icon="target" onClick={() => go({ at: "practice", game })}>
          {words().solo.practice}{" "}
          {best !== null && <span class="hint">{say.best({ score: best })}</span>}
        </Button>
      </div>
      <LevelChoice value={botLevel()} />
    </Sheet>
  );
}
