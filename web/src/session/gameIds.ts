import { DEFAULT_SETUPS } from "../generated/wire";

export type GameId = keyof typeof DEFAULT_SETUPS;

export const GAMES = Object.keys(DEFAULT_SETUPS) as GameId[];

export const isGame = (id: string): id is GameId => GAMES.includes(id as GameId);
