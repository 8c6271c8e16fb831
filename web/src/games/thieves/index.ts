import type { GameModule } from "../../session/contract";
import { isReady } from "./houses/look";
import { Forgotten } from "./play/Forgotten";
import { Missed } from "./play/Missed";
import type { Thieves } from "./pieces";
import { Practice } from "./solo/Practice";
import { Replay } from "./Replay";
import { Screen } from "./play/Screen";
import { Setup } from "./setup/Setup";
import { Tutorial } from "./solo/Tutorial";

const game = {
  Screen,
  Setup,
  Tutorial,
  Practice,
  Replay,
  Forgotten,
  Missed,
} satisfies GameModule<Thieves>;

export default { ...game, isReady };
