// The least that Node can do for a request with a body: what an answer is measured against.
import { createServer } from "node:http";

const server = createServer((request, response) => {
  request
    .resume()
    .on("end", () => response.setHeader("Content-Type", "application/json").end('{"progress":0}'));
}).listen(0, "127.0.0.1", () => process.send?.(server.address() ?? {}));
