// The game of benchmarks/server/trivial.py on boardgame.io: node server.cjs PORT [FOLDER]
const { FlatFile, Server } = require("boardgame.io/server");

/** @typedef {{ id: number, owner: number, value: number }} Cell */
/** @typedef {{ count: number, cells: Cell[], hands: Cell[][] }} State */

/** @type {(count: number, owner: number) => Cell[]} */
const cells = (count, owner) => Array.from({ length: count }, (_, id) => ({ id, owner, value: 0 }));

const trivial = {
  name: "trivial",
  disableUndo: true,
  /** @type {() => State} */
  setup: () => ({ count: 0, cells: cells(66, 0), hands: [0, 1, 2, 3].map((n) => cells(33, n)) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @type {(context: { G: State, playerID: string }) => void} */
    mark: ({ G, playerID }) => {
      G.count += 1;
      const id = G.count % G.cells.length;
      G.cells[id] = { id, owner: Number(playerID), value: G.count % 10 };
    },
  },
  /** @type {(context: { G: State, playerID: string | null }) => object} */
  playerView: ({ G, playerID }) => ({
    count: G.count,
    cells: G.cells,
    hand: G.hands[Number(playerID)],
  }),
};

const [port, folder] = process.argv.slice(2);
const db = folder ? new FlatFile({ dir: folder }) : undefined;
const server = Server({ games: [trivial], origins: false, db });
// Its own `run` takes no address, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
/** @type {(port: number, ready: () => void) => unknown} */
const listenOnLoopback = (number, ready) => listen(number, "127.0.0.1", ready);
Object.assign(server.app, { listen: listenOnLoopback });
server.run(Number(port));
