import { PRESETS, type Setup } from "../../generated/wire";
import { stored } from "../../platform/storage";

export const lastPreset = stored<string>("preset", "classic");

/** For a room that this device opens: as it was last chosen on the home page. */
export const homePreset = (): Setup["preset"] =>
  PRESETS.find((preset) => preset === lastPreset.value) ?? "classic";
