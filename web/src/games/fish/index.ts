import type { GameModule } from "../../session/contract";
import { Practice } from "./solo/Practice";
import { Replay } from "./Replay";
import { Screen } from "./play/Screen";
import { Setup } from "./setup/Setup";
import { Outcome } from "./play/Tally";
import { TouchCheck } from "./setup/TouchCheck";
import { Tutorial } from "./solo/Tutorial";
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
