/** An option's value as a form's text, and back. The server judges whether it is allowed. */

import type { Option } from "../api/types";

export function toText(option: Option, value: unknown): string {
  if (value === null || value === undefined) return "";
  return option.kind === "list" ? JSON.stringify(value) : String(value);
}

/** Throws an error that names the option if the text cannot be read. */
export function fromText(option: Option, text: string): unknown {
  if (option.optional && text.trim() === "") return null;
  switch (option.kind) {
    case "switch":
      return text === "true";
    case "choice":
      return text;
    case "number":
      return Number(text);
    case "list":
      try {
        return JSON.parse(text);
      } catch {
        const example = JSON.stringify(option.default ?? [1, 2]);
        throw new Error(`“${option.title}” must be written like this: ${example}`);
      }
  }
}
