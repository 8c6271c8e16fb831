import type { GameModule } from "../../session/contract";
import { Forgotten } from "./play/Forgotten";
import type { Thieves } from "./pieces";
import { Practice } from "./solo/Practice";
import { Replay } from "./Replay";
import { Screen } from "./play/Screen";
import { Setup } from "./setup/Setup";
import { Tutorial } from "./solo/Tutorial";

export default {
  Screen,
  Setup,
  Tutorial,
  Practice,
  Replay,
  Forgotten,
} satisfies GameModule<Thieves>;
