// Like work for Colyseus: a table of cards in memory, and a patch to four clients for each tap.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const CARDS = ["black-blue", "green-red", "yellow-yellow", "blue-red", "black-green"];
const State = schema({ round: "uint32", table: ["string"], scores: ["uint32"] });

class Matchsticks extends Room {
  maxClients = 4;

  onCreate() {
    this.state = new State();
    this.state.round = 0;
    this.state.table.push(...Array.from({ length: 16 }, (_, slot) => CARDS[slot % CARDS.length]));
    this.state.scores.push(0, 0, 0, 0);
    // A patch at once for each action, and none on a timer.
    this.patchRate = null;
    this.onMessage("act", (_, { action }) => {
      this.state.round += 1;
      this.state.table[action.slot] = CARDS[this.state.round % CARDS.length];
      this.state.scores[action.seat] += 1;
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("matchsticks", Matchsticks);
await server.listen(Number(process.argv[2]), "127.0.0.1", 1024);
