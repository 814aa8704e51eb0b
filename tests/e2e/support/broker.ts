import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Mosquitto on loopback, as `./dev serve` sets it up, behind a door that a test may shut. */
export class Broker {
  /** While it is shut, new connections are refused. */
  shut = false;
  #port = 0;
  #process?: ChildProcess;
  readonly #sockets = new Set<Socket>();
  readonly #door = createServer({ noDelay: true }, (outer) => {
    if (this.shut) return void outer.destroy();
    const inner = connect({ port: this.#port, host: "127.0.0.1", noDelay: true });
    outer.pipe(inner).pipe(outer);
    for (const socket of [outer, inner]) {
      this.#sockets.add(socket);
      socket.on("error", () => [outer.destroy(), inner.destroy()]);
    }
  });

  /** With a `login`, it admits nobody else. */
  static async start(login?: { username: string; password: string }): Promise<Broker> {
    const broker = new Broker();
    await once(broker.#door.listen(0, "127.0.0.1"), "listening");
    broker.#port = await freePort();
    const folder = mkdtempSync(join(tmpdir(), "broker-"));
    const passwords = login ? join(folder, "passwords") : "";
    if (login) execFileSync("mosquitto_passwd", ["-c", "-b", passwords, login.username, login.password]);
    broker.#process = spawn("bash", ["scripts/broker.sh", "127.0.0.1", String(broker.#port), passwords]);
    let said = "";
    broker.#process.stderr?.on("data", (text) => {
      said += text;
    });
    await expect.poll(() => said, { intervals: [20] }).toMatch(/mosquitto version .* running/);
    rmSync(folder, { recursive: true });
    return broker;
  }

  get url(): string {
    return `ws://127.0.0.1:${(this.#door.address() as AddressInfo).port}`;
  }

  /** Leaves every connection looking open, with nothing passing, as a change of network does. */
  stall(): void {
    for (const socket of this.#sockets) socket.unpipe();
  }

  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  stop(): void {
    this.cut();
    this.#door.close();
    this.#process?.kill();
  }
}
