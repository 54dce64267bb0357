import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const built = (path: string) => fileURLToPath(new URL(`../../../build/${path}`, import.meta.url));

export const TAKEBACK = process.env.TAKEBACK_PROGRAM ?? built("takeback");
export const STAND_IN = process.env.TAKEBACK_STAND_IN ?? built("tests/stand_in/stand_in");

export interface Listener {
  url: string;
  stop: () => Promise<void>;
}

/** The developer's own settings, such as a token, must not reach a test. The engine is the exception. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/^TAKEBACK_(?!ENGINE$)/.test(name));
  return Object.fromEntries(kept);
}

/** Starts a server, and waits for the address that it prints. */
export async function listen(program: string, args: string[], variables: NodeJS.ProcessEnv = {}): Promise<Listener> {
  const child = spawn(program, args, { env: { ...cleanEnvironment(), ...variables } });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  await once(child, "spawn");
  const closed = once(child, "close");
  const stop = async () => {
    child.kill();
    await closed;
  };

  for await (const line of createInterface(child.stdout)) {
    const url = /(?:http|smtp):\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!url) continue;
    child.stdout.resume();
    return { url, stop };
  }
  await closed;
  throw new Error(`${program} ended without an address:\n${log}`);
}
