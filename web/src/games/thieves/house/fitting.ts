/**
 * As a CSS length, the largest side at which squares fit a box. Each group begins a new row, and
 * each row has `spare` squares' width taken by something else.
 */
export function fitting(groups: readonly number[], wide: string, tall: string, spare = 0): string {
  const sides = Array.from({ length: Math.max(1, ...groups) }, (_, index) => {
    const columns = index + 1;
    const rows = groups.reduce((sum, count) => sum + Math.max(1, Math.ceil(count / columns)), 0);
    return `min(${wide} / ${columns + spare}, ${tall} / ${Math.max(1, rows)})`;
  });
  return `max(${sides.join()})`;
}
