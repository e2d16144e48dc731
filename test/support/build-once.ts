import { execFileSync } from "node:child_process";

// In a process of its own: the build resolves packages in a way that vitest's module runner does not support.
export default function setup() {
  execFileSync(process.execPath, ["scripts/build.ts"], { stdio: "inherit" });
}
