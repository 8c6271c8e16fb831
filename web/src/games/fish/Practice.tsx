import { useEffect, useState } from "preact/hooks";
import { channels } from "../../senses/touchChannels";
import { personalBest } from "../../ui/bests";
import { Icon } from "../../ui/Icon";
import { PracticeResult } from "../../ui/PracticeResult";
import { useProgress, type Span } from "../../ui/time";
import { FirstRun } from "./FirstRun";
import { limitMs, matches, roundAt } from "./levels";
import { Answer, Search } from "./Solo";
import { words } from "./words";

const LIVES = 3;

type Verdict = keyof ReturnType<typeof words>["solo"];

function nextRound(level: number) {
  const beganAt = performance.now();
  return { round: roundAt(level), span: { beganAt, endsAt: beganAt + limitMs(level) } };
}

const Clock = ({ span }: { span: Span }) => (
  <span class="fish-clock">
    <span style={{ width: `${100 * (1 - useProgress(span, 250))}%` }} />
  </span>
);

function Run({ onAgain, onDone }: Record<"onAgain" | "onDone", () => void>) {
  const say = words();
  const [caught, setCaught] = useState(0);
  const [lives, setLives] = useState(LIVES);
  const [{ round, span }, setRound] = useState(() => nextRound(0));
  const [answer, setAnswer] = useState<{ tile: number | null; verdict: Verdict; right: boolean }>();

  function settle(tile: number | null, verdict: Verdict) {
    const right = verdict === "caught" || verdict === "noneIndeed";
    setAnswer({ tile, verdict, right });
    if (right) setCaught(caught + 1);
    else setLives(lives - 1);
  }

  function judge(tile: number | null) {
    if (tile !== null) return settle(tile, matches(round, tile) ? "caught" : "wrong");
    settle(null, round.tiles.some((_, at) => matches(round, at)) ? "itWasThere" : "noneIndeed");
  }

  const searching = !answer && lives > 0;
  useEffect(() => {
    if (!searching) return;
    const timer = setTimeout(() => settle(null, "timeUp"), span.endsAt - performance.now());
    return () => clearTimeout(timer);
  }, [searching, span]);

  const best = personalBest("fish");
  const status = (
    <div class="fish-status" role="img" aria-label={say.status(caught, lives)}>
      <Icon name="check" />
      {caught}
      {best !== null && <Icon name="trophy" />}
      <span data-best>{best}</span>
      {searching ? <Clock span={span} /> : <span class="fish-clock" />}
      {Array.from({ length: LIVES }, (_, life) => (
        <span key={life} class="fish-life" data-lost={life >= lives || undefined} />
      ))}
    </div>
  );
  if (answer) {
    const onNext = () => {
      setAnswer(undefined);
      setRound(nextRound(caught));
    };
    return (
      <Answer {...{ round, onNext }} {...answer} text={say.solo[answer.verdict]}>
        {status}
      </Answer>
    );
  }
  if (!lives) {
    return (
      <PracticeResult
        game="fish"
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
  if (!channels.value) return <FirstRun />;
  return <Run key={runs} onAgain={() => setRuns(runs + 1)} onDone={onDone} />;
}
