// Who plays on this device, so that nobody has to type before a game.

import { AVATARS, type PlayerView } from "../generated/wire";
import { words } from "../platform/language/words";
import { recall, remember } from "../platform/storage";
import { animalOf } from "../ui/Avatar";

const MOST_SHARERS = 8;

export interface Profile {
  /** Empty for a player who goes by the name of their animal. */
  name: string;
  avatar: number;
  little: boolean;
}

export const animalName = (avatar: number): string => words().animal[animalOf(avatar)];

export const nameOrAnimal = ({ name, avatar }: Profile): string => name || animalName(avatar);

export const profileOf = ({ name, avatar, little }: PlayerView): Profile => ({
  name: name === animalName(avatar) ? "" : name,
  avatar,
  little,
});

const isCalled = (name: string) => (profile: Profile) =>
  nameOrAnimal(profile).toLowerCase() === name.trim().toLowerCase();

function freeAvatar(others: PlayerView[]): number {
  const all = [...Array(AVATARS).keys()];
  const free = all.filter((avatar) => !others.some((player) => player.avatar === avatar));
  const choices = free.length ? free : all;
  return choices[Math.floor(Math.random() * choices.length)] ?? 0;
}

/** As it was kept, but for an animal that somebody else has taken. */
function restore(kept: Partial<Profile> | null | undefined, others: PlayerView[]): Profile {
  const { name, avatar = -1, little } = kept ?? {};
  const free = avatar >= 0 && avatar < AVATARS && !others.some((p) => p.avatar === avatar);
  return {
    name: typeof name === "string" ? name : "",
    avatar: free ? avatar : freeAvatar(others),
    little: little === true,
  };
}

export const newProfile = (others: PlayerView[]): Profile => restore({}, others);

export const ownProfile = (others: PlayerView[]): Profile => restore(recall("profile", {}), others);

export const keepProfile = (profile: Profile): void => remember("profile", profile);

/** Those who have shared this device with its own player, the latest first. */
function sharers(): Profile[] {
  const kept = recall<Partial<Profile>[]>("sharers", []);
  return Array.isArray(kept) ? kept.map((each) => restore(each, [])) : [];
}

/** Whoever last shared this device and is not in the room yet, or else somebody new. */
export const nextSharer = (others: PlayerView[]): Profile =>
  restore(
    sharers().find((sharer) => !others.some(({ name }) => isCalled(name)(sharer))),
    others,
  );

export function forgetSharer(name: string): void {
  const rest = sharers().filter((sharer) => !isCalled(name)(sharer));
  remember("sharers", rest);
}

/** Undefined for a name that this device does not know. */
export const wasLittle = (name: string): boolean | undefined =>
  [ownProfile([]), ...sharers()].find(isCalled(name))?.little;

/** This device's players as the room has them, so a mark that the host gave is kept too. */
export function keepPlayers(players: PlayerView[]): void {
  for (const player of [...players].reverse()) {
    const [own, known] = [ownProfile([]), isCalled(player.name)];
    if (known(own) || (player === players[0] && !sharers().some(known))) {
      keepProfile({ ...own, little: player.little });
    } else {
      forgetSharer(player.name);
      remember("sharers", [profileOf(player), ...sharers()].slice(0, MOST_SHARERS));
    }
  }
}
