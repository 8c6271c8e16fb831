import { partsOf } from "./speech";

/** A sentence in which each quoted word is marked with its language, for fonts and screen readers. */
export const withLanguages = (sentence: string) =>
  partsOf(sentence).map(({ text, tag }) => (tag ? <bdi lang={tag}>{text}</bdi> : text));
