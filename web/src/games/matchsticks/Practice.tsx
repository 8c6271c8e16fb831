import { useMemo, useState } from "preact/hooks";
import { seconds } from "../../language/format";
import { announce } from "../../senses/speech";
import { personalBest } from "../../ui/bests";
import { PracticeResult } from "../../ui/PracticeResult";
import { practiceDrill } from "./drills";
import { ScorePile, SoloRound } from "./SoloRound";
import { soloWords } from "./soloWords";

const GAME = "matchsticks";
const HEARTS = 3;
/** A player with a best skips a level for every so many cards of it, up to a full table. */
const CARDS_A_LEVEL_SKIPPED = 6;
const HIGHEST_FIRST_LEVEL = 6;

function newRun() {
  const skipped = Math.floor((personalBest(GAME) ?? 0) / CARDS_A_LEVEL_SKIPPED);
  const level = Math.min(HIGHEST_FIRST_LEVEL, skipped);
  return { level, hearts: HEARTS, cards: 0, fastestMs: Infinity, over: false };
}

/** Rounds that get harder, until three mistakes. */
export function Practice({ onDone }: { onDone: () => void }) {
  const say = soloWords();
  const [run, setRun] = useState(newRun);
  const { level, hearts, cards, fastestMs, over } = run;
  const drill = useMemo(() => practiceDrill(level, Math.random), [level, over]);

  if (over) {
    const detail = cards > 0 ? say.fastest(seconds(fastestMs, 2)) : undefined;
    return (
      <PracticeResult
        game={GAME}
        score={cards}
        {...{ detail, onDone }}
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
          <Hearts hearts={hearts} />
          <ScorePile cards={cards} />
        </div>
      }
      onFound={(ms) => setRun({ ...run, cards: cards + 1, fastestMs: Math.min(fastestMs, ms) })}
      onMistake={() => {
        setRun({ ...run, hearts: hearts - 1, over: hearts === 1 });
        announce(say.hearts(hearts - 1));
      }}
      onEnd={() => setRun({ ...run, level: level + 1 })}
    />
  );
}

function Hearts({ hearts }: { hearts: number }) {
  return (
    <div class="ms-hearts" role="img" aria-label={soloWords().hearts(hearts)} data-hearts={hearts}>
      {Array.from({ length: HEARTS }, (_, index) => (
        <svg viewBox="0 0 24 24" data-lost={index >= hearts}>
          <path d="M12 21C-6 9 7-2 12 7c5-9 18 2 0 14Z" />
        </svg>
      ))}
    </div>
  );
}
