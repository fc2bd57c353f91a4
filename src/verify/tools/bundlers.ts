import type { Report, Tool } from "./tool.ts";

const BUNDLER: Report = {
  kind: "build",
  failed:
    /^error during build:|^(?:[✗x] )?Build failed (?:in|with) |^Failed to compile|^> Build error occurred|^webpack .* compiled with \d+ error|^✘ \[ERROR\] |^(?:ESM|CJS|DTS) Build (?:failed|error)/m,
  passed:
    /^✓ built in |^(?:✓ )?Compiled successfully|^webpack .* compiled successfully|^⚡ Done in |^(?:ESM|CJS|DTS) ⚡️ Build success|\[build\] Complete!$|^○ +\(Static\) /m,
};

export const bundler: Tool = {
  commands: [
    "vite build",
    "webpack",
    "esbuild",
    "tsup",
    "tsdown",
    "rollup",
    "astro build",
    "nuxt build",
    "nuxi build",
    "parcel build",
    "rspack build",
    "electron-vite build",
    "react-router build",
    "docusaurus build",
    "vitepress build",
  ],
  spoken: ["vite build", "webpack", "esbuild", "tsup"],
  kinds: ["build"],
  ignoresOperands: true,
  reports: [BUNDLER],
};

export const typedBundler: Tool = {
  ...bundler,
  commands: ["next build", "nest build", "ng build", "react-scripts build"],
  spoken: ["next build"],
  kinds: ["build", "types"],
};
