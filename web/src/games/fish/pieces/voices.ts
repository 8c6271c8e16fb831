import type { Voice } from "../../../platform/senses/touchChannels";
import type { BackName } from "../types";

/** Pitches that a phone's small speaker can play, or whose overtones it can. */
export const VOICES: Record<BackName, Voice> = {
  dots: { pitches: [1250], wave: "sine", volume: 0.6, slide: 1.4 },
  waves: { pitches: [390], wave: "triangle", volume: 0.7, slide: 0.6 },
  rings: { pitches: [700, 520], wave: "triangle", volume: 0.7, slide: 0.9 },
  grid: { pitches: [120], wave: "sawtooth", volume: 0.4, slide: 0.8 },
  starry: { pitches: [1319, 1568, 2093], wave: "sine", volume: 0.4, slide: 1 },
};
