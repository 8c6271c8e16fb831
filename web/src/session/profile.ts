// Who plays on this device, so that nobody has to type before a game.

import { AVATARS, type PlayerView } from "../generated/wire";
import { words } from "../platform/language/words";
import { recall, remember } from "../platform/storage";
import { animalOf } from "../ui/Avatar";

export interface Profile {
  /** Empty for a player who goes by the name of their animal. */
  name: string;
  avatar: number;
}

export const animalName = (avatar: number): string => words().animal[animalOf(avatar)];

export const nameOrAnimal = ({ name, avatar }: Profile): string => name || animalName(avatar);

export function newProfile(others: PlayerView[]): Profile {
  const all = [...Array(AVATARS).keys()];
  const free = all.filter((avatar) => !others.some((player) => player.avatar === avatar));
  const choices = free.length ? free : all;
  return { name: "", avatar: choices[Math.floor(Math.random() * choices.length)] ?? 0 };
}

/** As last time, but for an animal that somebody else has taken. */
export function ownProfile(others: PlayerView[]): Profile {
  const { name, avatar = -1 } = recall<Partial<Profile>>("profile", {});
  const free = avatar >= 0 && avatar < AVATARS && !others.some((p) => p.avatar === avatar);
  return {
    name: typeof name === "string" ? name : "",
    avatar: free ? avatar : newProfile(others).avatar,
  };
}

export const keepProfile = (profile: Profile): void => remember("profile", profile);
