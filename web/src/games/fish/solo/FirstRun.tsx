import { words } from "../../../platform/language/words";
import { Prompt } from "../../../ui/Prompt";
import { Fish } from "../pieces/Fish";
import { Stage } from "../pieces/Table";
import { TouchCheck } from "../setup/TouchCheck";

/** Before a first tutorial or practice: which channels work on this device? */
export function FirstRun() {
  return (
    <Stage>
      <div class="fish-tile fish-greeter">
        <Fish front="red" />
      </div>
      <Prompt icon="phone" text={words().fish.check.first} />
      <TouchCheck first />
    </Stage>
  );
}
