// What is shown until there is a game to show.
import { h, setText, startLink } from "../dom.js";
import { sentence } from "../words.js";
import { LOST } from "./bar.js";
import type { Server } from "./server.js";

export function busyCard(title: string, server: Server): HTMLElement {
  const news = h("p", { role: "status" });
  server.onChange = () => setText(news, server.isLost ? LOST : "");
  return h("section", { class: "card narrow" }, h("h1", {}, title), news, startLink());
}

export function refusalCard(title: string, cause: unknown, ...ways: HTMLElement[]): HTMLElement {
  return h(
    "section",
    { class: "card narrow" },
    h("h1", {}, title),
    h("p", { role: "alert" }, sentence(cause)),
    h("div", { class: "actions" }, ...ways, startLink()),
  );
}
