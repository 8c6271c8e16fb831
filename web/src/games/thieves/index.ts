import type { GameModule } from "../contract";
import { Forgotten } from "./Forgotten";
import type { Thieves } from "./pieces";
import { Practice } from "./Practice";
import { Replay } from "./Replay";
import { Screen } from "./Screen";
import { Setup } from "./Setup";
import { Tutorial } from "./Tutorial";

export default {
  Screen,
  Setup,
  Tutorial,
  Practice,
  Replay,
  Forgotten,
} satisfies GameModule<Thieves>;
