/** Says whether the coach has worked something out, or only estimated it. */
export function Certainty({ exact }: { exact: boolean }) {
  return <span class={exact ? "tag brass" : "tag estimate"}>{exact ? "Exact" : "Estimate"}</span>;
}
