import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal, reasonOf } from "../api/http";
import { keepNightTokens, keepTokens, keptNight, keptTable, noteTable } from "../shell/memory";
import { navigate, tablePath } from "../shell/router";
import { getNight, type Night } from "./api";
import { usePolled } from "./usePolled";

/** This device at one night. */
export interface Visit {
  night: Night;
  /** Sends a request with this device's tokens, and then shows what came of it. */
  send: (work: (code: string, tokens: string[]) => Promise<unknown>) => Promise<void>;
  /** Goes to one of the night's tables, with this device's tokens. */
  enter: (table: string) => void;
}

const latestOf = ({ ledger }: Night) => ledger.games[ledger.games.length - 1];

/** A token that was got at the latest table, as a walk-in's is, counts at the night too. */
async function lookIn(code: string): Promise<Night> {
  const { tokens } = keptNight(code);
  const night = await getNight(code, tokens);
  const all = keepNightTokens(code, keptTable(latestOf(night)?.code ?? "").tokens);
  return all.length > tokens.length ? getNight(code, all) : night;
}

export function useNight(code: string): { visit?: Visit; problem: string; gone: boolean } {
  const [night, setNight] = useState<Night | null>(null);
  const [error, setError] = useState<unknown>(null);
  const state = useRef({ asked: 0, sending: 0, here: true, games: null as string[] | null });

  function enter(table: string) {
    state.current.here = false;
    keepTokens(table, keptNight(code).tokens);
    noteTable(table, { night: code });
    navigate(tablePath(table));
  }

  async function look() {
    const now = state.current;
    const turn = ++now.asked;
    try {
      const seen = await lookIn(code);
      // The host's own next game is entered only once its tokens have come.
      if (turn < now.asked || now.sending > 0 || !now.here) return;
      const latest = latestOf(seen);
      if (latest && now.games && !now.games.includes(latest.code)) return enter(latest.code);
      now.games = seen.ledger.games.map((game) => game.code);
      setNight(seen);
      setError(null);
    } catch (failure) {
      setError(failure);
    }
  }

  async function send(work: (code: string, tokens: string[]) => Promise<unknown>) {
    state.current.sending++;
    try {
      await work(code, keptNight(code).tokens);
    } finally {
      state.current.sending--;
    }
    if (state.current.here) await look();
  }

  useLayoutEffect(() => {
    look();
    return () => {
      state.current.here = false;
    };
  }, []);
  const gone = error instanceof Refusal && error.status === 404;
  usePolled(look, !gone);
  const problem = error ? reasonOf(error) : "";
  return night ? { visit: { night, send, enter }, problem, gone } : { problem, gone };
}
