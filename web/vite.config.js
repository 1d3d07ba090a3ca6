import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** The typeface's licence asks to go wherever the typeface does. */
const typefaceLicence = {
  name: "typeface-licence",
  generateBundle() {
    const source = readFileSync(new URL(import.meta.resolve("@fontsource/sansita/LICENSE")));
    this.emitFile({ type: "asset", fileName: "sansita-licence.txt", source });
  },
};

export default defineConfig({
  plugins: [typefaceLicence],
  build: {
    outDir: process.env.GAMENIGHT_CLIENT || "../src/gamenight/server/client",
    emptyOutDir: true,
    // The oldest browsers, for both scripts and styles. Chrome 109 and Firefox 115 are the last
    // for Windows 7. Only syntax is lowered, so test/browsers.test.ts keeps newer features out.
    target: ["safari15.4", "ios15.4", "chrome109", "firefox115"],
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: {
    proxy: { "/api": { target: "http://localhost:8000", ws: true } },
  },
});
