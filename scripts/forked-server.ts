import type { ChildProcess } from "node:child_process";

/** The address that a forked server sends once it is ready. */
export const originOf = (child: ChildProcess, name: string): Promise<string> =>
  new Promise((resolve, reject) => {
    child.once("message", (origin) => resolve(String(origin)));
    child.once("exit", () => reject(new Error(`The ${name} did not start`)));
  });
