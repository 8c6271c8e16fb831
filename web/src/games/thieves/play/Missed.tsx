import type { Settings } from "../../../generated/thieves";
import { Picture } from "../art/Picture";
import { InHouse } from "../houses/InHouse";
import { useNaming } from "../names/naming";
import type { Thing } from "../pieces";
import "./Forgotten.css";

interface Props {
  missed: [piece: string, times: number][];
}

function Words({ missed }: Props) {
  const { name } = useNaming();
  return (
    <ol class="th-missed">
      {missed.map(([thing, times]) => (
        <li key={thing}>
          <Picture thing={thing as Thing} />
          <bdi>{name(thing as Thing)}</bdi> <span class="hint">× {times}</span>
        </li>
      ))}
    </ol>
  );
}

/** The words that a class's families forgot most often. */
export const Missed = ({ missed, settings }: Props & { settings: Settings }) => (
  <InHouse settings={settings}>
    <Words missed={missed} />
  </InHouse>
);
