/** The `contracts` option: a line for each hand, which opens to be changed. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Group } from "../../parts/Group";
import { useTapGuard } from "../../parts/useTapGuard";
import type { ListEditorProps } from "../screen";
import { changesInWords, contractInWords, spelledOut, type Written } from "./contracts";
import type { MayIRules } from "./generated";
import { HandEditor } from "./HandEditor";
import "./contractsEditor.css";

const MOST_HANDS = 30;

export function ContractsEditor({ items, rules, onChange }: ListEditorProps) {
  const hands = items as Written[];
  const [open, setOpen] = useState<number | null>(null);
  const list = useRef<HTMLOListElement>(null);
  /** A selector for what gets the focus, when the button that had it has moved or gone. */
  const refocus = useRef<string | null>(null);
  useTapGuard(`${open} ${hands.length}`);
  useLayoutEffect(() => {
    if (refocus.current) list.current?.querySelector<HTMLElement>(refocus.current)?.focus();
    refocus.current = null;
    if (open !== null) list.current?.children[open]?.scrollIntoView({ block: "nearest" });
  }, [open, hands.length]);

  function move(from: number, step: number) {
    const others = hands.filter((_, at) => at !== from);
    others.splice(from + step, 0, ...hands.slice(from, from + 1));
    refocus.current = `[data-step="${step}"]`;
    onChange(others);
    setOpen(from + step);
  }

  function remove(gone: number) {
    refocus.current = `li:nth-child(${Math.max(1, gone)}) > button`;
    onChange(hands.filter((_, at) => at !== gone));
    setOpen(null);
  }

  function add() {
    refocus.current = "li:last-child > button";
    onChange([...hands, ...hands.slice(-1)]);
    setOpen(hands.length);
  }

  const mover = (at: number, step: number, label: string) => {
    const can = at + step in hands;
    return (
      <button
        type="button"
        class="button quiet"
        data-step={step}
        aria-disabled={!can}
        onClick={() => can && move(at, step)}
      >
        {label}
      </button>
    );
  };

  return (
    <Group class="mayi-contracts" label="Contracts">
      <ol ref={list} class="bare-list">
        {hands.map(spelledOut).map((hand, at) => (
          <li key={at} data-open={at === open}>
            <button
              type="button"
              aria-expanded={at === open}
              onClick={() => setOpen(at === open ? null : at)}
            >
              <b>
                <span class="visually-hidden">Hand </span>
                {at + 1}
              </b>{" "}
              <span>
                {contractInWords(hand)} <small>{changesInWords(hand)}</small>
              </span>
            </button>
            {at === open && (
              <Group class="mayi-contracts-hand" label={`Hand ${at + 1}`}>
                <HandEditor
                  hand={hand}
                  table={rules as MayIRules}
                  onChange={(changed) =>
                    onChange(hands.map((old, n) => (n === at ? changed : old)))
                  }
                />
                <div class="mayi-contracts-buttons">
                  {mover(at, -1, "↑ Earlier")}
                  {mover(at, 1, "↓ Later")}
                  <button
                    type="button"
                    class="button quiet danger"
                    aria-label={`Remove hand ${at + 1}`}
                    disabled={hands.length === 1}
                    onClick={() => remove(at)}
                  >
                    Remove
                  </button>
                </div>
              </Group>
            )}
          </li>
        ))}
      </ol>
      <button type="button" class="button" disabled={hands.length >= MOST_HANDS} onClick={add}>
        Add a hand
      </button>
    </Group>
  );
}
