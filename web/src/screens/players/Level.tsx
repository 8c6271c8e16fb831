import { LEVELS, type SetLevel } from "../../generated/wire";
import { words } from "../../platform/language/words";
import { stored } from "../../platform/storage";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import "./Players.css";

type Level = SetLevel["level"];

const lastChosen = stored<Level>("bot-level", "child");

/** For the next bot: the level that was last chosen on this device. */
export const botLevel = (): Level => LEVELS.find((level) => level === lastChosen.value) ?? "child";

export function LevelChoice(props: { value: Level; onChange?: (level: Level) => void }) {
  const say = words().players;
  return (
    <Choice
      class="level"
      icon="robot"
      label={say.level}
      options={LEVELS.map((value, rank) => ({
        value,
        label: say[value],
        picture: (
          <span class="level-stars">
            {LEVELS.slice(0, rank + 1).map((star) => (
              <Icon key={star} name="star" />
            ))}
          </span>
        ),
      }))}
      value={props.value}
      onChange={(level) => {
        lastChosen.value = level;
        props.onChange?.(level);
      }}
    />
  );
}
