import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

test.each([
  ["src/ui/a.ts", 'import "../session/route";', 1],
  ["src/platform/senses/a.ts", 'export { Icon } from "../../ui/Icon";', 1],
  ["src/ui/a.ts", 'export * from "../session/route";', 1],
  ["src/session/a.ts", 'void import("../games/modules");', 1],
  ["src/games/a.ts", 'import "./fish";', 1],
  ["src/games/fish/play/a.ts", 'import "../../thieves/pieces";', 1],
  ["src/games/fish/a.ts", 'import "../../screens/room/Door";', 1],
  ["src/screens/lobby/a.ts", 'import "../room/Door";', 1],
  ["src/screens/room/a.ts", 'import "../lobby/Lobby";', 0],
  ["src/games/fish/a.ts", 'import "../../generated/thieves";', 0],
])("in %s, %s breaks %i rules", async (filePath, code, broken) => {
  const [result] = await eslint.lintText(code, { filePath });
  expect(result?.messages.map(({ ruleId }) => ruleId)).toEqual(
    Array(broken).fill("no-restricted-syntax"),
  );
});
