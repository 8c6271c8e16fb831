import { useEffect, useState } from "preact/hooks";
import type { Action, Mistake } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { sounds } from "../../../platform/senses/sound";
import { Button } from "../../../ui/Button";
import { fly } from "../../../ui/motion";
import { Prompt } from "../../../ui/Prompt";
import { Thief } from "../art/figures";
import { Picture } from "../art/Picture";
import { Getaway } from "../play/Getaway";
import { Guide } from "./Guide";
import { House, marked } from "../house/House";
import { useNaming } from "../names/naming";
import { Raid } from "../play/Night";
import { atHome, type Thing } from "../pieces";
import { Pointing } from "../play/Pointing";
import { Sacks } from "../house/Sacks";
import { Scene, Theatre, type Standings } from "../house/Scene";
import { FAMILY, RACCOON, soloPeople, soloView } from "./solo";
import { Study } from "../play/Study";
import "./Tutorial.css";
import { useSteps, type Timing } from "./useSteps";

type Step = "study" | "prowl" | "grab" | "morning" | "slip" | "found" | "raid" | "learned";

const PROWL_MS = 2_200;
const FLIGHT_MS = 600;
const TIMINGS: Partial<Record<Step, Timing<Step>>> = {
  prowl: { ms: PROWL_MS, then: "grab" },
  grab: { ms: 1_800, then: "morning" },
  slip: { ms: 2_500, then: "morning" },
  found: { ms: 2_000, then: "raid" },
};

const LOOT = atHome("teddy");
const HOUSE = [LOOT, ...(["bicycle", "apple", "guitar"] as const).map(atHome)];
const BURGLARY = { house: HOUSE, loot: [LOOT] };

/** The hand first shows each object, and then the first of the touches that is on the screen. */
const TOUR = HOUSE.map(({ object }) => `[data-scene="study"] [data-thing="${object}"]`);
const TOUCHES = [
  '[data-do="sleep"]',
  `[data-choice="${LOOT.object}"]:not([data-chosen])`,
  `[data-board="${LOOT.board}"]:not([data-chosen]) .th-door:not([inert])`,
  '[data-do="name"]:enabled',
  '[data-do="back"]',
  'button[data-thing="apple"]',
  '[data-do="play"]',
];

/** For once, the family may watch the thief at work. */
function Peek({ grabbed, standings }: { grabbed: boolean; standings: Standings }) {
  const say = words().thieves;
  const { name } = useNaming();
  useEffect(() => {
    const timer = setTimeout(() => {
      const picture = document.querySelector(`[data-thing="${LOOT.object}"] svg`);
      void fly(picture, document.querySelector(".th-thief-sack"), { ms: FLIGHT_MS });
    }, PROWL_MS - FLIGHT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Scene
      name="peek"
      standings={standings}
      prompt={
        <Prompt
          text={grabbed ? say.labelled({ label: say.stolen, what: name(LOOT.object) }) : say.watch}
          icon="eye"
          picture={grabbed ? <Picture thing={LOOT.object} /> : undefined}
        />
      }
    >
      <House night items={grabbed ? HOUSE.slice(1) : HOUSE} marks={marked([LOOT.object], "stolen")}>
        <div class="th-prowler">
          <Thief full={grabbed ? 1 : 0} />
        </div>
      </House>
    </Scene>
  );
}

interface LearnedProps {
  taken: Thing;
  standings: Standings;
  onDone: () => void;
}

/** The child runs off with the loot. */
function Learned({ taken, standings, onDone }: LearnedProps) {
  const say = words().ui;
  useEffect(sounds.fanfare, []);
  const loot = [{ thief: RACCOON, item: atHome(taken) }];
  return (
    <Scene
      name="learned"
      standings={standings}
      focus='[data-do="play"]'
      prompt={<Prompt text={say.learned} icon="star" tone="good" />}
      controls={
        <>
          <Sacks
            people={standings.people}
            family={FAMILY}
            quota={1}
            counts={[0, 1]}
            loot={loot}
            gait="run"
          />
          <Button big paint="sun" icon="play" data-do="play" onClick={onDone}>
            {say.play}
          </Button>
        </>
      }
    >
      <House items={HOUSE.filter((item) => item.object !== taken)} />
    </Scene>
  );
}

/** A turn as the family and one as the thief, with a hand that shows each touch. */
export function Tutorial({ onDone }: { onDone: () => void }) {
  const { step, stage, go } = useSteps<Step>("study", (step) => TIMINGS[step]);
  const [taken, setTaken] = useState<Thing>("apple");
  const [mistake, setMistake] = useState<Mistake | null>(null);

  async function act(action: Action) {
    if (action.do === "sleep") go("prowl");
    else if (action.do === "name") {
      const { board, object } = action;
      const right = object === LOOT.object;
      setMistake(right ? null : { board, object });
      go(right ? "found" : "slip");
    } else if (action.do === "steal") {
      setTaken(action.object);
      go("learned");
    }
    return null;
  }

  const asThief = step === "raid" || step === "learned";
  const people = asThief ? soloPeople().reverse() : soloPeople();
  const standings = { people, won: [], turn: asThief ? 2 : 1, turns: 2 };
  const phase = { seats: [asThief ? RACCOON : FAMILY], standings, stage, act };
  const house = soloView(BURGLARY, "study");

  function scene() {
    if (step === "study") return <Study {...phase} view={house} />;
    if (step === "prowl" || step === "grab")
      return <Peek standings={standings} grabbed={step === "grab"} />;
    if (step === "morning") {
      const view = soloView(BURGLARY, "morning");
      return <Pointing {...phase} view={view} topsyTurvy={false} mayGiveUp={false} />;
    }
    if (step === "raid") return <Raid {...phase} view={house} />;
    if (step === "learned") return <Learned {...{ taken, standings, onDone }} />;
    const view = soloView(BURGLARY, "over", mistake ? [] : [LOOT.object], mistake);
    return view.last && <Getaway {...phase} view={view} last={view.last} />;
  }

  return (
    <Theatre>
      {scene()}
      <Guide tour={TOUR} touches={TOUCHES} />
    </Theatre>
  );
}
