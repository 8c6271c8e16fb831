import { Prompt } from "../../ui/Prompt";
import { Fish } from "./Fish";
import { Stage } from "./Table";
import { TouchCheck } from "./TouchCheck";
import { words } from "./words";

/** Before a first tutorial or practice: which channels work on this device? */
export function FirstRun() {
  return (
    <Stage>
      <div class="fish-tile fish-greeter">
        <Fish front="red" />
      </div>
      <Prompt icon="phone" text={words().check.first} />
      <TouchCheck first />
    </Stage>
  );
}
