/** An option's value as a form's text, and back. The server judges whether it is allowed. */

import type { Option } from "../api/types";

export function toText(option: Option, value: unknown): string {
  if (value === null || value === undefined) return "";
  return option.kind === "list" ? JSON.stringify(value) : String(value);
}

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
      return JSON.parse(text);
  }
}
