import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Reload } from "../connection/Trouble";
import { Loading } from "../ui/Loading";
import { gameModule, type AnyGame } from "./modules";

interface Props {
  game: string;
  children: (module: AnyGame) => ComponentChildren;
}

/** Draws a part of a game once its module has come. A part that breaks leaves the rest standing. */
export function WithGame({ game, children }: Props) {
  const module = gameModule(game);
  const [error] = useErrorBoundary((thrown: unknown) => reportError(thrown)) as [unknown, unknown];
  // A browser never asks again for a module that it failed to fetch, so only a reload helps.
  if (module === "failed" || error) return <Reload />;
  return module ? <>{children(module)}</> : <Loading />;
}
