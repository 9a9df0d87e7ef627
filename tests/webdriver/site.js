// The built book on loopback. WebDriver can neither run a script before a page's
// own nor read its console, so each page is given one that does.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { BOOK } from "../book.js";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Runs first in each page. It lists what goes wrong, and sends code to `playground`. */
function watch(playground) {
  const faults = (window.faults = []);
  addEventListener(
    "error",
    ({ message, target }) => faults.push(message ?? `cannot load ${target.src ?? target.href}`),
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  console.warn = console.error = (...parts) => faults.push(parts.join(" "));
  let book;
  window.janken = {
    get book() {
      return book;
    },
    set book(given) {
      book = { ...given, playground };
    },
  };
}

/** It is also the browsers' proxy, and passes nothing on. */
export async function startSite(playground) {
  const script = `<script>(${watch})(${JSON.stringify(playground)})</script>`;
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith("/")) return response.writeHead(403).end();
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const bytes = await readFile(new URL(`.${pathname}`, BOOK)).catch(() => null);
    if (!bytes) return response.writeHead(404).end();
    const type = TYPES[extname(pathname)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "max-age=600" });
    response.end(type === "text/html" ? String(bytes).replace("<head>", () => `<head>${script}`) : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { host: `127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
