import type { Standing } from "../view";

export interface BridgePadView {
  standing: Standing;
  dealer: number;
  over: boolean;
  /** By strain, what honours can be worth. Empty where they are not counted. */
  honours: Record<string, number[] | undefined>;
}
