import type { GameModule } from "../contract";
import { Practice } from "./Practice";
import { Replay } from "./Replay";
import { Screen } from "./Screen";
import { Setup } from "./Setup";
import { Outcome } from "./Tally";
import { TouchCheck } from "./TouchCheck";
import { Tutorial } from "./Tutorial";
import type { FishTypes } from "./types";

const fish: GameModule<FishTypes> = {
  Screen,
  Setup,
  Tutorial,
  Practice,
  Replay,
  Outcome,
  SenseCheck: TouchCheck,
};

export default fish;
