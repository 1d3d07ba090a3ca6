import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: process.env.GAMENIGHT_CLIENT || "../src/gamenight/server/client",
    emptyOutDir: true,
    // Old phones. Only syntax is lowered, so tsconfig's `lib` keeps newer methods out.
    target: ["es2020", "safari14", "chrome87", "firefox78"],
    // A strict content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: {
    proxy: { "/api": { target: "http://localhost:8000", ws: true } },
  },
});
