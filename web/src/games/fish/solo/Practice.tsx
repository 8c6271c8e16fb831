import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../platform/language/words";
import { noteAnswer } from "../../../platform/senses/touchChannels";
import { attendedTimer, type AttendedTimer } from "../../../ui/attending";
import { keepIfBest, personalBest } from "../../../ui/bests";
import { Icon } from "../../../ui/Icon";
import { PracticeResult } from "../../../ui/PracticeResult";
import { useNow } from "../../../ui/time";
import { limitMs, matches, roundAt } from "./levels";
import { Answer, Search } from "./Solo";
import type { Words } from "../../../generated/words";

const LIVES = 3;

type Verdict = keyof Words["fish"]["solo"];

/** Runs for as long as it is drawn and the player is attending. */
function Clock({ ms, onTimeUp }: { ms: number; onTimeUp: () => void }) {
  const timer = useRef<AttendedTimer>(null);
  useLayoutEffect(() => (timer.current = attendedTimer(ms, onTimeUp)).stop, []);
  useNow(250);
  return (
    <span class="fish-clock">
      <span style={{ transform: `scaleX(${(timer.current?.leftMs() ?? ms) / ms})` }} />
    </span>
  );
}

function Run({ onAgain, onDone }: Record<"onAgain" | "onDone", () => void>) {
  const say = words().fish;
  const [caught, setCaught] = useState(0);
  const [lives, setLives] = useState(LIVES);
  const [bestBefore] = useState(() => personalBest("fish"));
  const [round, setRound] = useState(() => roundAt(0));
  const [answer, setAnswer] = useState<{ tile: number | null; verdict: Verdict; right: boolean }>();

  function settle(tile: number | null, verdict: Verdict) {
    const right = verdict === "caught" || verdict === "noneIndeed";
    setAnswer({ tile, verdict, right });
    if (tile !== null) noteAnswer(right);
    if (!right) return setLives(lives - 1);
    setCaught(caught + 1);
    keepIfBest("fish", caught + 1);
  }

  function judge(tile: number | null) {
    if (tile !== null) return settle(tile, matches(round, tile) ? "caught" : "wrong");
    settle(null, round.tiles.some((_, at) => matches(round, at)) ? "itWasThere" : "noneIndeed");
  }

  const searching = !answer && lives > 0;
  const best = caught > (bestBefore ?? 0) ? caught : bestBefore;
  const status = (
    <div class="fish-status" role="img" aria-label={say.status({ caught, lives })}>
      <Icon name="check" />
      {caught}
      {best !== null && <Icon name="trophy" />}
      <span data-best>{best}</span>
      {searching ? (
        <Clock ms={limitMs(caught)} onTimeUp={() => settle(null, "timeUp")} />
      ) : (
        <span class="fish-clock" />
      )}
      {Array.from({ length: LIVES }, (_, life) => (
        <span key={life} class="fish-life" data-lost={life >= lives || undefined} />
      ))}
    </div>
  );
  if (answer) {
    const onNext = () => {
      setAnswer(undefined);
      setRound(roundAt(caught));
    };
    return (
      <Answer
        {...{ round, onNext }}
        {...answer}
        text={say.solo[answer.verdict]}
        more={say.status({ caught, lives })}
      >
        {status}
      </Answer>
    );
  }
  if (!lives) {
    return (
      <PracticeResult
        game="fish"
        bestBefore={bestBefore}
        score={caught}
        detail={say.count.caught}
        {...{ onAgain, onDone }}
      />
    );
  }
  return (
    <Search round={round} onAnswer={judge}>
      {status}
    </Search>
  );
}

export function Practice({ onDone }: { onDone: () => void }) {
  const [runs, setRuns] = useState(0);
  return <Run key={runs} onAgain={() => setRuns(runs + 1)} onDone={onDone} />;
}
