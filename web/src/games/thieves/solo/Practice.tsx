import { useEffect, useState } from "preact/hooks";
import type { Action, Mistake } from "../../../generated/thieves";
import { words } from "../../../platform/language/words";
import { keepIfBest, personalBest } from "../../../ui/bests";
import { HEARTS } from "../../../ui/Hearts";
import { PracticeResult } from "../../../ui/PracticeResult";
import { Theatre } from "../house/Scene";
import { Getaway } from "../play/Getaway";
import { Asleep } from "../play/Night";
import type { Thing } from "../pieces";
import { Pointing } from "../play/Pointing";
import { deal, FAMILY, levelOf, soloPeople, soloView } from "./solo";
import { Study } from "../play/Study";
import { useForgetting } from "../play/useForgetting";
import { useSteps, type Timing } from "./useSteps";

type Step = "study" | "night" | "morning" | "over" | "done";

const GAME = "thieves";

const TIMINGS: Partial<Record<Step, Timing<Step>>> = {
  night: { ms: 3_000, then: "morning" },
  over: { ms: 2_000, then: "done" },
};

/** As many as a game can put on the shelf. */
const SHELF_OBJECTS = 28;

interface LevelProps {
  level: number;
  hearts: number;
  /** What the earlier levels won. */
  won: Thing[];
  onEnd: (found: Thing[], all: boolean) => void;
}

function Level({ level, hearts, won, onEnd }: LevelProps) {
  const { topsyTurvy } = levelOf(level);
  const [burglary] = useState(() => deal(levelOf(level)));
  const [found, setFound] = useState<Thing[]>([]);
  const [mistake, setMistake] = useState<Mistake | null>(null);
  const { step, stage, go } = useSteps<Step>("study", (step) => TIMINGS[step]);
  useForgetting(step === "done" ? "over" : step);
  useEffect(() => {
    if (step === "done") onEnd(found, found.length === burglary.loot.length);
  }, [step]);

  const view = {
    ...soloView(burglary, step === "done" ? "over" : step, found, mistake),
    turn: level,
  };
  async function act(action: Action) {
    if (action.do !== "name") {
      go(action.do === "sleep" ? "night" : "over");
      return null;
    }
    const { board, object } = action;
    const right =
      !found.includes(object) &&
      burglary.loot.some((item) => item.object === object && item.board === board);
    if (right) {
      keepIfBest(GAME, won.length + found.length + 1);
      setFound([...found, object]);
    } else setMistake({ board, object });
    if (!right || found.length + 1 === burglary.loot.length) go("over");
    return null;
  }

  const shelf = [...won, ...found].slice(-SHELF_OBJECTS);
  const standings = {
    people: soloPeople(),
    won: [shelf],
    turn: level,
    turns: null,
    hearts: view.last?.kept.length ? hearts - 1 : hearts,
  };
  const phase = { view, seats: [FAMILY], standings, stage, act };
  if (view.last) return <Getaway {...phase} last={view.last} />;
  if (step === "study") return <Study {...phase} />;
  return step === "night" ? <Asleep {...phase} /> : <Pointing {...phase} topsyTurvy={topsyTurvy} />;
}

const newRun = () => ({
  level: 1,
  hearts: HEARTS,
  won: [] as Thing[],
  bestBefore: personalBest(GAME),
});

/** Ever fuller houses, until the thief has got away three times. Each object found is a point. */
export function Practice({ onDone }: { onDone: () => void }) {
  const [{ level, hearts, won, bestBefore }, setRun] = useState(newRun);
  if (!hearts) {
    return (
      <PracticeResult
        game={GAME}
        bestBefore={bestBefore}
        score={won.length}
        detail={words().thieves.level({ level })}
        onAgain={() => setRun(newRun())}
        onDone={onDone}
      />
    );
  }
  const onEnd = (found: Thing[], all: boolean) =>
    setRun({
      level: all ? level + 1 : level,
      hearts: all ? hearts : hearts - 1,
      won: [...won, ...found],
      bestBefore,
    });
  return (
    <Theatre>
      <Level key={`${level} ${hearts}`} {...{ level, hearts, won, onEnd }} />
    </Theatre>
  );
}
