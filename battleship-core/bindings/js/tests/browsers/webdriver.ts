// As much of WebDriver as it takes to click through the page.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

import { expect } from "@playwright/test";

const HOST = "127.0.0.1";

export interface Driver {
  command: string;
  capabilities: object;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send<T>(method: string, url: string, body?: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, {
    method,
    headers,
    ...(body && { body: JSON.stringify(body) }),
  });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}

export class Browser {
  readonly #driver: ChildProcess;
  readonly #session: string;

  private constructor(driver: ChildProcess, session: string) {
    this.#driver = driver;
    this.#session = session;
  }

  static async start({ command, capabilities }: Driver): Promise<Browser> {
    const port = await freePort();
    const root = `http://${HOST}:${port}`;
    const driver = spawn(command, [`--host=${HOST}`, `--port=${port}`], { stdio: "ignore" });
    await once(driver, "spawn");
    try {
      await expect(() => send("GET", `${root}/status`)).toPass({ timeout: 60_000 });
      const { sessionId } = await send<{ sessionId: string }>("POST", `${root}/session`, {
        capabilities: { alwaysMatch: capabilities },
      });
      return new Browser(driver, `${root}/session/${sessionId}`);
    } catch (error) {
      driver.kill();
      throw error;
    }
  }

  async open(url: string): Promise<void> {
    await this.#post("url", { url });
  }

  async reload(): Promise<void> {
    await this.#post("refresh", {});
  }

  /** Runs the body of a function in the page. */
  run<T>(script: string, ...args: unknown[]): Promise<T> {
    return this.#post("execute/sync", { script, args });
  }

  /** The text of the first element that matches, if one does. */
  text(selector: string): Promise<string | null> {
    return this.run("return document.querySelector(arguments[0])?.textContent ?? null", selector);
  }

  async click(xpath: string): Promise<void> {
    const found = await this.#post<object>("element", { using: "xpath", value: xpath });
    await this.#post(`element/${Object.values(found)[0]}/click`, {});
  }

  async quit(): Promise<void> {
    try {
      await send("DELETE", this.#session);
    } finally {
      this.#driver.kill();
    }
  }

  #post<T>(path: string, body: object): Promise<T> {
    return send("POST", `${this.#session}/${path}`, body);
  }
}
