import type { GameModule } from "../contract";
import type { Thieves } from "./pieces";
import { Practice } from "./Practice";
import { Replay } from "./Replay";
import { Screen } from "./Screen";
import { Setup } from "./Setup";
import { Tutorial } from "./Tutorial";

export default { Screen, Setup, Tutorial, Practice, Replay } satisfies GameModule<Thieves>;
