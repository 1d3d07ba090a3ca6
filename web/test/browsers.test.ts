/** The built client uses nothing that the oldest browsers lack, going by MDN's tables. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { build, resolveConfig } from "vite";
import { newerInScripts, newerInStyles } from "./compatibility";

/** Where a browser lacks one of these, the page is only plainer. */
const ORNAMENTS = [
  "cursor: default",
  "cursor: pointer",
  "forced-color-adjust",
  "overflow-x: clip",
  "overscroll-behavior",
  "print-color-adjust: exact",
  "scrollbar-color",
  "scrollbar-width",
  "text-decoration: dotted",
  "text-size-adjust",
  "text-wrap",
  "user-select: all",
  "zoom",
];

/** Preact looks before it calls this. */
const GUARDED = ["moveBefore"];

const floor = [(await resolveConfig({}, "build")).build.target || []].flat();
const built = await build({ logLevel: "silent", build: { write: false } });
const files = [built].flat().flatMap((each) => ("output" in each ? each.output : []));

function textOf(ending: string): string {
  const text = files
    .filter(({ fileName }) => fileName.endsWith(ending))
    .map((file) => (file.type === "chunk" ? file.code : file.source))
    .join("\n");
  assert.ok(text.length > 10_000, `The build made no ${ending} files.`);
  return text;
}

test("the styles work in the oldest browsers", () => {
  const needed = newerInStyles(textOf(".css"), floor).filter((each) => !ORNAMENTS.includes(each));
  assert.deepEqual(needed, []);
});

test("the scripts work in the oldest browsers", () => {
  const needed = newerInScripts(textOf(".js"), floor).filter((each) => !GUARDED.includes(each));
  assert.deepEqual(needed, []);
});

for (const [css, feature] of [
  ["a{container-type:size}", "container-type"],
  ["a{--card:min(4em,33cqh)}", "cqh"],
  ["@container (width<=2em){a{top:0}}", "@container"],
  ["a:has(b){top:0}", ":has"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["a{overflow:clip}", "overflow: clip"],
  ["a{user-select:none}", "user-select"],
] as const) {
  test(`${feature} would be noticed`, () => assert.deepEqual(newerInStyles(css, floor), [feature]));
}

for (const [code, feature] of [
  ["form.requestSubmit()", "requestSubmit"],
  ["AbortSignal.timeout(5)", "AbortSignal.timeout"],
  ["new CompressionStream(`gzip`)", "CompressionStream"],
  ["a=requestIdleCallback(f)", "requestIdleCallback"],
  ["navigator.wakeLock", "navigator.wakeLock"],
  ["RegExp(`(?<=a)b`)", "lookbehind"],
] as const) {
  test(`${feature} would be noticed`, () =>
    assert.deepEqual(newerInScripts(code, floor), [feature]));
}
