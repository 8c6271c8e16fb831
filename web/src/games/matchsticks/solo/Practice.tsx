import { useMemo, useState } from "preact/hooks";
import { seconds } from "../../../platform/language/format";
import { words } from "../../../platform/language/words";
import { announce } from "../../../platform/senses/speech";
import { keepIfBest, personalBest } from "../../../ui/bests";
import { HEARTS, Hearts } from "../../../ui/Hearts";
import { PracticeResult } from "../../../ui/PracticeResult";
import { practiceDrill } from "./drills";
import { ScorePile, SoloRound } from "./SoloRound";

const GAME = "matchsticks";
/** A player with a best skips a level for every so many cards of it, up to a full table. */
const CARDS_A_LEVEL_SKIPPED = 6;
const HIGHEST_FIRST_LEVEL = 6;

function newRun() {
  const bestBefore = personalBest(GAME);
  const skipped = Math.floor((bestBefore ?? 0) / CARDS_A_LEVEL_SKIPPED);
  const level = Math.min(HIGHEST_FIRST_LEVEL, skipped);
  return { level, hearts: HEARTS, cards: 0, fastestMs: Infinity, over: false, bestBefore };
}

/** Rounds that get harder, until three mistakes. */
export function Practice({ onDone }: { onDone: () => void }) {
  const say = words().matchsticksSolo;
  const [run, setRun] = useState(newRun);
  const { level, hearts, cards, fastestMs, over, bestBefore } = run;
  const drill = useMemo(() => practiceDrill(level, Math.random), [level, over]);

  if (over) {
    const detail = cards > 0 ? say.fastest({ time: seconds(fastestMs, 2) }) : undefined;
    return (
      <PracticeResult
        game={GAME}
        score={cards}
        {...{ bestBefore, detail, onDone }}
        onAgain={() => setRun(newRun())}
      />
    );
  }
  return (
    <SoloRound
      key={level}
      drill={drill}
      corner={
        <div class="ms-tally">
          <Hearts class="ms-hearts" hearts={hearts} />
          <ScorePile cards={cards} />
        </div>
      }
      onFound={(ms) => {
        keepIfBest(GAME, cards + 1);
        setRun({ ...run, cards: cards + 1, fastestMs: Math.min(fastestMs, ms) });
      }}
      onMistake={() => {
        setRun({ ...run, hearts: hearts - 1, over: hearts === 1 });
        announce(words().ui.hearts({ hearts: hearts - 1 }));
      }}
      onEnd={() => setRun({ ...run, level: level + 1 })}
    />
  );
}
