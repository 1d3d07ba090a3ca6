import type { ComponentType } from "preact";
import type { Snapshot } from "../api/types";

/** What the shell hands to a game's screen. */
export interface ScreenProps<View> {
  table: Snapshot<View>;
  /** The seat that this device is showing now, or null for a spectator. */
  seat: number | null;
  view: View;
  /** That seat's legal moves. */
  moves: string[];
  names: string[];
  /** Plays for `seat`. False if refused, in which case the shell has shown why. */
  play: (move: string) => Promise<boolean>;
  /** True while a move is on its way. */
  busy: boolean;
}

/** A game's folder in the client. */
export interface GameClient<View> {
  Screen: ComponentType<ScreenProps<View>>;
  /** A small picture for the home page. */
  Emblem: ComponentType;
  /** Whether a shared device must hide one player's screen from the next. */
  secretHands: boolean;
  /** What `result.scores` counts. */
  unit: "points" | "cents";
}
