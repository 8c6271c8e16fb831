// What the build tells an old engine about the styles that it cannot work out by itself.

export const OLD_STYLES = "old-engine.css";
export const OLD_MANIFEST = "old-engine.json";

export interface Container {
  selector: string;
  name?: string;
  /** Only its width can be asked for. */
  inlineOnly: boolean;
}

export interface Test {
  feature: "width" | "height" | "aspect-ratio";
  is: "<" | "<=" | ">" | ">=";
  value: number;
  inRem: boolean;
}

/** One `@container` rule. The elements for which it holds get its number in `data-when`. */
export interface Query {
  name?: string;
  tests: Test[];
  anyOne: boolean;
  selector: string;
}

export interface Manifest {
  containers: Container[];
  queries: Query[];
  /** What has an `aspect-ratio`. */
  shaped: string[];
}
