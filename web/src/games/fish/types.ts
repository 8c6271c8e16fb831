import type { Action, Backs, Hint, Options, Settings, View } from "../../generated/fish";
import type { ScreenProps } from "../../session/contract";

export interface FishTypes {
  view: View;
  action: Action;
  options: Options;
  settings: Settings;
  aid: Backs;
  hint: Hint;
}

export type Props = ScreenProps<FishTypes>;
export type BackName = Backs["backs"][number];
