// Farkle on boardgame.io, with its in-memory store. Like gamenight, it lists the legal moves.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const TARGET = 100000;

// 0 unless every die scores.
function score(dice) {
  let points = 0;
  for (let face = 1; face <= 6; face++) {
    const count = dice.filter((die) => die === face).length;
    if (count >= 3) points += (face === 1 ? 1000 : face * 100) * 2 ** (count - 3);
    else if (face === 1 || face === 5) points += count * (face === 1 ? 100 : 50);
    else if (count) return 0;
  }
  return points;
}

// Remembered for each roll, as gamenight's are.
const keepsByRoll = new Map();

function keeps(roll) {
  const key = roll.join("");
  if (!keepsByRoll.has(key)) {
    const found = new Map();
    for (let mask = 1; mask < 1 << roll.length; mask++) {
      const dice = roll.filter((_, place) => mask & (1 << place));
      if (score(dice)) found.set(`keep ${dice.join(" ")}`, score(dice));
    }
    keepsByRoll.set(key, new Map([...found].sort((a, b) => b[1] - a[1])));
  }
  return keepsByRoll.get(key);
}

const newTurn = () => ({ roll: [], kept: [], turnPoints: 0, diceLeft: 6, moves: ["roll"] });

function endTurn(G, events) {
  Object.assign(G, newTurn());
  events.endTurn();
}

function play({ G, ctx, events, random }, move) {
  if (!G.moves.includes(move)) return INVALID_MOVE;
  if (move === "roll") {
    const roll = random.D6(G.diceLeft).sort();
    const moves = [...keeps(roll).keys()];
    if (moves.length) Object.assign(G, { roll, moves });
    else endTurn(G, events);
  } else if (move === "bank") {
    G.scores[ctx.playOrderPos] += G.turnPoints;
    endTurn(G, events);
  } else {
    const dice = move.split(" ").slice(1).map(Number);
    G.turnPoints += keeps(G.roll).get(move);
    G.kept.push(dice);
    G.diceLeft = G.diceLeft - dice.length || 6;
    G.moves = ["roll", "bank"];
  }
}

const farkle = {
  name: "farkle",
  disableUndo: true,
  setup: ({ ctx }) => ({ scores: Array(ctx.numPlayers).fill(0), ...newTurn() }),
  moves: { play: { move: play, client: false } },
  endIf: ({ G }) => G.scores.some((points) => points >= TARGET) || undefined,
};

Server({ games: [farkle], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://localhost:${appServer.address().port}`));
