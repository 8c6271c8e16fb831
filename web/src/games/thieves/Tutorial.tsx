import { useEffect, useState } from "preact/hooks";
import type { Action } from "../../generated/thieves";
import { sounds } from "../../senses/sound";
import { fly } from "../../ui/motion";
import { Prompt } from "../../ui/Prompt";
import { Thief } from "./art/figures";
import { Picture } from "./art/Picture";
import { Getaway } from "./Getaway";
import { Guide } from "./Guide";
import { House, marked } from "./House";
import { useNaming } from "./names/naming";
import { Raid } from "./Night";
import { atHome, type Thing } from "./pieces";
import { Pointing } from "./Pointing";
import { Scene, type Standings } from "./Scene";
import { FAMILY, RACCOON, soloPeople, soloView } from "./solo";
import { Study } from "./Study";
import "./Tutorial.css";
import { useSteps, type Timing } from "./useSteps";
import { words } from "./words";

type Step = "study" | "prowl" | "grab" | "morning" | "found" | "raid" | "escape" | "done";

const PROWL_MS = 2_200;
const FLIGHT_MS = 600;
const TIMINGS: Partial<Record<Step, Timing<Step>>> = {
  prowl: { ms: PROWL_MS, then: "grab" },
  grab: { ms: 1_800, then: "morning" },
  found: { ms: 2_000, then: "raid" },
  escape: { ms: 2_000, then: "done" },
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
];

/** For once, the family may watch the thief at work. */
function Peek({ grabbed, standings }: { grabbed: boolean; standings: Standings }) {
  const say = words();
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
          text={grabbed ? say.labelled(say.stolen, name(LOOT.object)) : say.watch}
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

/** A turn as the family and one as the thief, with a hand that shows each touch. */
export function Tutorial({ onDone }: { onDone: () => void }) {
  const { step, stage, go } = useSteps<Step>("study", (step) => TIMINGS[step]);
  const [taken, setTaken] = useState<Thing>("apple");
  useEffect(() => void (step === "done" && onDone()), [step]);

  async function act(action: Action) {
    if (action.do === "sleep") go("prowl");
    else if (action.do === "name" && action.object === LOOT.object) go("found");
    else if (action.do === "steal") {
      setTaken(action.object);
      go("escape");
    } else sounds.wrong();
    return null;
  }

  const asThief = step === "raid" || step === "escape" || step === "done";
  const people = asThief ? soloPeople().reverse() : soloPeople();
  const standings = { people, won: [], turn: asThief ? 2 : 1, turns: 2 };
  const phase = { seats: [asThief ? RACCOON : FAMILY], standings, stage, act };
  const house = soloView(BURGLARY, "study");

  function scene() {
    if (step === "study") return <Study {...phase} view={house} />;
    if (step === "prowl" || step === "grab")
      return <Peek standings={standings} grabbed={step === "grab"} />;
    if (step === "morning")
      return <Pointing {...phase} view={soloView(BURGLARY, "morning")} topsyTurvy={false} />;
    if (step === "raid") return <Raid {...phase} view={house} />;
    const loot = HOUSE.filter((item) => item.object === taken);
    const view = asThief
      ? soloView({ house: HOUSE, loot }, "over")
      : soloView(BURGLARY, "over", [LOOT.object]);
    return view.last && <Getaway {...phase} view={view} last={view.last} />;
  }

  return (
    <>
      {scene()}
      <Guide tour={TOUR} touches={TOUCHES} />
    </>
  );
}
