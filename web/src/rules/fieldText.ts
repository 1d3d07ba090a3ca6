/** An option's value as a form's text, and back. The server judges whether it is allowed. */

import type { Option } from "../api/types";

export function toText(option: Option, value: unknown): string {
  if (value === null || value === undefined) return "";
  // A field shows this as its placeholder, so that there is nothing to erase.
  if (option.kind === "text" && value === option.default) return "";
  return option.kind === "list" ? JSON.stringify(value) : String(value);
}

export function fromText(option: Option, text: string): unknown {
  if (option.optional && text.trim() === "") return null;
  switch (option.kind) {
    case "switch":
      return text === "true";
    case "choice":
      return text;
    case "text":
      return text.trim() || option.default;
    case "number":
      return Number(text);
    case "list":
      return JSON.parse(text);
  }
}
