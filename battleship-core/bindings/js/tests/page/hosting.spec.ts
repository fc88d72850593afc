import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";

import { expect, test } from "@playwright/test";

const FILES: Record<string, [string, string | Buffer]> = {
  "/battleship.html": ["text/html", readFileSync("dist/battleship.html")],
  "/index.js": ["text/javascript", readFileSync("dist/index.js")],
  "/": [
    "text/html",
    '<script type="module">import { analyze } from "./index.js"; document.title = analyze("rules sploosh").layouts;</script>',
  ],
};

test("the page is at most 600 KiB gzipped", () => {
  expect(gzipSync(readFileSync("dist/battleship.html")).length).toBeLessThanOrEqual(600 * 1024);
});

test("a static host serves the page, and the package to a plain module script", async ({
  page,
}) => {
  const server = createServer(({ url = "" }, response) => {
    const [type, body] = FILES[url] ?? ["text/plain", ""];
    response.setHeader("content-type", type).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const host = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await page.goto(host);
    await expect(page).toHaveTitle("604584");
    await page.goto(`${host}/battleship.html#solve?rules=sploosh`);
    await expect(page.getByRole("status")).toContainText("604,584 layouts");
    expect(page.workers()).toHaveLength(1);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
