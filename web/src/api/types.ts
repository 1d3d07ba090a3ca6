/** What the server sends and takes. */

export type Level = "random" | "casual" | "expert";
export type Mode = "table" | "pad";
/** `late` has not played yet. */
export type Presence = "here" | "late" | "left";
export type Rules = Record<string, unknown>;

export interface Result {
  over: boolean;
  scores: number[];
  money: number[];
  winners: number[];
}

export interface SeatInfo {
  /** Null while the seat is open. */
  name: string | null;
  bot: Level | null;
  online: boolean;
  /** The bot that holds the seat while its person is away. */
  stand_in: Level | null;
}

export interface Settings {
  pace: "relaxed" | "normal" | "quick" | "instant";
  /** Seconds to answer an offer out of turn, or null for no limit. */
  countdown: number | null;
  hints: boolean;
}

export interface StoryLine {
  /** Rises by one with each line of the game. */
  n: number;
  text: string;
}

export interface Remark {
  n: number;
  seat: number | null;
  name: string | null;
  text: string;
  /** Whether it is the note of an undo. */
  rewound: boolean;
}

export interface Proof {
  commitment: string;
  seeds: string[];
  /** Revealed when the game is over. */
  secret?: string;
}

/** What one seat sees and may do. `seat` is null for a spectator, `view` in the lobby. */
export interface Outlook<View = unknown> {
  seat: number | null;
  view: View | null;
  legal_moves: string[];
  /** Whether the table passes on every offer for this seat. */
  auto_pass: boolean;
  /** Whether this person plays a bot partner's hand. While they do, `view` is that seat's. */
  plays_for_bot: boolean;
}

/** A table as one device sees it. The top-level outlook is of the device's first seat. */
export interface Snapshot<View = unknown> extends Outlook<View> {
  code: string;
  game: string;
  mode: Mode;
  status: "lobby" | "playing" | "over";
  /** Rises with every saved change. Someone coming or going does not raise it. */
  seq: number;
  seats: SeatInfo[];
  settings: Settings;
  /** Every option, in the lobby. Null once play starts: the view has them. */
  rules: Rules | null;
  to_act: number[];
  result: Result | null;
  /** The last few things that happened. */
  story: StoryLine[];
  /** The code of the table that "Play again" made. The same tokens work there. */
  next: string | null;
  /** The code of the night that this table is part of. */
  night: string | null;
  /** Whether one of this device's tokens is the host's. */
  host: boolean;
  /** The seat of each token offered, in order: null for the host's and for a dead one. */
  held: (number | null)[];
  /** The outlooks of the device's other seats. */
  also: Outlook<View>[];
  /** The offer that is open out of turn. A move that names it cannot land on a later one. */
  window: number | null;
  countdown: { seconds: number; seconds_left: number } | null;
  /** Between hands, the seats that have not yet said that they are ready. */
  waiting_for: number[];
  /** How many deals come from a file. */
  stacked: number;
  /** The hash of the secret that this table's chance comes from. */
  commitment: string | null;
  /** Whether any player may start it, as after "Play again". */
  anyone_starts: boolean;
  /** Seconds until a player may take over as host. Null while the host is here. */
  host_away_in: number | null;
  /** New devices that are asking for a seat back. Each sees its own `number`. */
  knocks: { seat: number; number: string }[];
  undo: { seat: number; told: string; waiting: number[] } | null;
  /** The latest remarks. One with no name is a note from the table. */
  chat: Remark[];
  /** In the answer to a move that came too late: a friendly line to show. */
  notice: string | null;
}

/** The body of `POST /api/ui/tables/CODE/actions`, which answers with a snapshot. */
export type Action =
  | { type: "add_seat"; bot: Level | null }
  | { type: "set_seat"; seat: number; bot: Level | null }
  | { type: "remove_seat"; seat: number }
  | { type: "move_seat"; seat: number; to: number }
  | { type: "rename"; name: string }
  | { type: "leave" }
  | { type: "set_rules"; rules: Rules }
  | { type: "set_settings"; settings: Settings }
  | { type: "start"; fill: Level | null; seed?: string | undefined }
  | { type: "add_seed"; seed: string }
  | { type: "pass_for_me"; seat: number; on: boolean }
  | { type: "play_for_bot"; seat: number; on: boolean }
  | { type: "hold_seat"; seat: number; bot: Level | null }
  | { type: "answer_knock"; number: string; admit: boolean }
  | { type: "take_over" }
  | { type: "ask_undo"; seat: number }
  | { type: "answer_undo"; agree: boolean }
  | { type: "say"; text: string; seat: number | null }
  | { type: "ready" }
  | { type: "play_again" };

export interface Option {
  key: string;
  title: string;
  help: string;
  kind: "number" | "switch" | "choice" | "list";
  default: unknown;
  least: number | null;
  most: number | null;
  step: number;
  unit: string | null;
  optional: boolean;
  choices: { value: string; label: string }[];
}

export interface GameInfo {
  name: string;
  title: string;
  blurb: string;
  fewest: number;
  most: number;
  modes: Mode[];
  options: Option[];
  presets: Record<string, Rules>;
}

export interface Invite {
  url: string;
  /** False when only this computer can open `url`. */
  reachable: boolean;
}

/** What came of a file of deals. */
export interface DealsRead {
  deals: number;
  problems: string[];
}

export interface Section {
  title: string;
  paragraphs: string[];
  /** Rows of cells, the first being the heading. */
  table: string[][];
}

export interface Sheet {
  columns: string[];
  rows: { label: string; cells: (number | null)[]; note: string }[];
  totals: number[];
  unit: "points" | "cents";
}
