import { PRESETS, type Setup } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { Choice } from "../../ui/Choice";
import "./PresetChoice.css";

type Preset = Setup["preset"];

/** A rule book, a duckling, a flash and a summit. Each part is a paint and a path. */
const PICTURES: Record<Preset, [string, string][]> = {
  classic: [
    ["coral", "M2 10h36v24H2z"],
    ["toy-white", "M20 10Q13 4 5 7v22q8-2 15 3q7-5 15-3V7q-8-3-15 3v22"],
    ["toy-white", "M9 14l7 1M9 20l7 1M24 15l7-1M24 21l7-1"],
  ],
  little: [
    ["coral", "M31 10l8 3-8 4"],
    ["sun", "M18 19A8.5 8.5 0 1 1 29 20q9 15-10 15Q3 35 3 17q6 5 15 2z"],
    ["sun", "M26 11v1M12 26q5 5 10 0"],
  ],
  quick: [["sea", "M25 2L7 23h11l-3 15 18-22H22z"]],
  expert: [
    ["coral", "M19 14V2l12 4-12 4"],
    ["plum", "M2 36l17-23 9 12 3-3 7 14z"],
    ["toy-white", "M19 13l7 9-4 3-3-3-3 3-4-3z"],
  ],
};

export const PresetPicture = ({ preset }: { preset: Preset }) => (
  <svg class="preset-picture" viewBox="0 0 40 40" aria-hidden="true">
    {PICTURES[preset].map(([paint, d]) => (
      <path key={d} d={d} fill={`var(--${paint})`} />
    ))}
  </svg>
);

interface Props {
  value: Preset;
  /** Some switch differs from the preset. */
  customised?: boolean;
  disabled?: boolean;
  onChange: (preset: Preset) => void;
}

export function PresetChoice({ customised, ...props }: Props) {
  const say = words().lobby;
  return (
    <Choice
      class="preset-choice"
      label={say.preset}
      hint={customised ? say.customised : say.presetHow[props.value]}
      options={PRESETS.map((value) => ({
        value,
        label: say[value],
        picture: <PresetPicture preset={value} />,
      }))}
      {...props}
    />
  );
}
