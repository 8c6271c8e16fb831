import { computed } from "@preact/signals";
import { language } from "./words";

/** As the reader writes it: "0.5s", "0,5 s". */
export const seconds = (ms: number, fewestDigits = 0): string =>
  new Intl.NumberFormat(language.value, {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
    minimumFractionDigits: fewestDigits,
    maximumFractionDigits: Math.max(2, fewestDigits),
  }).format(ms / 1000);

const lists = computed(() => new Intl.ListFormat(language.value));

export const listOf = (items: string[]): string => lists.value.format(items);
