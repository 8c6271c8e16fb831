import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../platform/language/words";
import { sounds } from "../platform/senses/sound";
import { prompt } from "../platform/senses/speech";
import { isBestEver, keepIfBest, personalBest } from "./bests";
import { Button } from "./Button";
import { Icon } from "./Icon";
import "./overlays.css";

interface Props {
  /** The game's id, under which the best is kept. */
  game: string;
  score: number;
  /** The best when the run began, for a game that keeps each new best as it is made. */
  bestBefore?: number | null;
  /** What the score counts, or anything else worth a line. */
  detail?: string;
  onAgain: () => void;
  onDone: () => void;
}

/** Ends a practice, in the middle of its positioned parent, and keeps the score if it is a best. */
export function PracticeResult({ game, score, bestBefore, detail, onAgain, onDone }: Props) {
  const say = words().ui;
  const [isBest] = useState(() => {
    const beatsKept = keepIfBest(game, score);
    return bestBefore === undefined ? beatsKept : isBestEver(game, score, bestBefore);
  });
  const title = isBest ? say.newBest : score ? say.wellPlayed : say.tryAgain;
  const best = personalBest(game);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    (isBest ? sounds.fanfare : score ? sounds.right : sounds.tap)();
    prompt(`${title} ${score}. ${detail ?? ""}`);
    heading.current?.focus();
  }, []);
  return (
    <div class="practice-result panel">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      <p class="practice-score">
        <Icon name={isBest ? "trophy" : "star"} />
        {score}
      </p>
      {detail && <p>{detail}</p>}
      {!isBest && best !== null && <p class="hint">{say.best({ best: String(best) })}</p>}
      <div class="practice-buttons" data-guard="long">
        <Button paint="leaf" icon="again" onClick={onAgain}>
          {say.again}
        </Button>
        <Button icon="check" onClick={onDone}>
          {say.done}
        </Button>
      </div>
    </div>
  );
}
