import { expect, test } from "vitest";
import { BOARDS, OBJECTS } from "../../../generated/thieves";
import { stanceOf } from "./spots";

test.each(BOARDS)("each spot of the %s has a ninth of the room, whatever stands there", (board) => {
  const ninths = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => `${row} ${column}`));
  for (const object of OBJECTS) {
    const stances = ninths.map((_, spot) => stanceOf({ board, spot, object }));
    expect(stances.map(({ row, column }) => `${row} ${column}`).sort()).toEqual(ninths);
  }
});
