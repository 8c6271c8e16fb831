// One download for both.

export { BigLobby } from "./BigLobby";
export { Lobby } from "./Lobby";
