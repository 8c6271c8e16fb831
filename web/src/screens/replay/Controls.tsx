import { useEffect } from "preact/hooks";
import { words } from "../../platform/language/words";
import { Button } from "../../ui/Button";
import "./Controls.css";
import type { Moment } from "./film";

interface Props {
  moments: Moment[];
  at: number;
  setAt: (at: number) => void;
  playing: boolean;
  setPlaying: (playing: boolean) => void;
  /** The replay has played through its last moment. */
  onEnd: () => void;
}

/** Play, step, scrub, and go from one photo finish to the next. */
export function Controls({ moments, at, setAt, playing, setPlaying, onEnd }: Props) {
  const say = words().replay;
  const end = moments.length - 1;
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (at < end ? setAt(at + 1) : onEnd()), moments[at]?.holdMs);
    return () => clearTimeout(timer);
  }, [playing, at]);

  const goTo = (to: number) => {
    setPlaying(false);
    setAt(Math.max(0, Math.min(end, to)));
  };
  const play = () => {
    if (!playing && at === end) setAt(0);
    setPlaying(!playing);
  };
  const finishes = moments.flatMap(({ finish }, number) => (finish ? [number] : []));
  const along = (number: number) => `${(100 * number) / Math.max(1, end)}%`;
  return (
    <div class="replay-controls">
      <div class="replay-track" style={{ "--along": along(at) }}>
        <span aria-hidden="true">
          {finishes.map((number) => (
            <i key={number} style={{ insetInlineStart: along(number) }} />
          ))}
        </span>
        <input
          type="range"
          min={0}
          max={end}
          value={at}
          aria-label={say.moves}
          aria-valuetext={say.move({ at, all: end })}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="replay-buttons">
        <Button icon="left" label={say.back} onClick={() => goTo(at - 1)} />
        <Button
          icon={playing ? "pause" : "play"}
          paint="leaf"
          label={playing ? say.pause : say.play}
          onClick={play}
        />
        <Button icon="right" label={say.forward} onClick={() => goTo(at + 1)} />
        {finishes.length > 0 && (
          <Button
            icon="camera"
            paint="coral"
            onClick={() => goTo(finishes.find((number) => number > at) ?? finishes[0] ?? at)}
          >
            <span class="sr-only">{say.nextFinish} </span>
            {finishes.filter((number) => number <= at).length}/{finishes.length}
          </Button>
        )}
      </div>
    </div>
  );
}
