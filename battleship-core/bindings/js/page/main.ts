// The page and its Worker run this one script, so that the file holds the module only once.
import { startApp } from "./app.js";
import { setWorkerSource } from "./work/client.js";
import { serveJobs } from "./work/server.js";

if (typeof document === "undefined") {
  serveJobs();
} else {
  setWorkerSource(document.currentScript?.textContent ?? "");
  startApp();
}
