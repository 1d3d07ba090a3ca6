function dated(options: Intl.DateTimeFormatOptions) {
  return (seconds: number) => new Date(seconds * 1000).toLocaleString("en-US", options);
}

export const longDay = dated({ dateStyle: "full" });
export const day = dated({ dateStyle: "medium" });
export const shortDay = dated({ month: "short", day: "numeric" });
export const month = dated({ month: "short", year: "numeric" });
export const clock = dated({ timeStyle: "short" });
