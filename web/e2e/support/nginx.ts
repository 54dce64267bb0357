import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import type { Listener } from "./programs";

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The real nginx on loopback, with these `location` blocks and otherwise its defaults. */
export async function startNginx(locations: string): Promise<Listener> {
  const folder = await mkdtemp(join(tmpdir(), "takeback-nginx-"));
  const port = await freePort();
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  await writeFile(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; user ${userInfo().username}; events {}
     http { access_log off; ${buffers.join(" ")} server { listen 127.0.0.1:${port}; ${locations} } }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    env: { PATH: `${process.env.PATH}${delimiter}/usr/sbin` },
    stdio: "inherit",
  });
  await once(nginx, "spawn");
  const closed = once(nginx, "close");
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(() => fetch(url).then(Boolean, () => false)).toBe(true);
  return {
    url,
    async stop() {
      nginx.kill();
      await closed;
      await rm(folder, { recursive: true });
    },
  };
}
