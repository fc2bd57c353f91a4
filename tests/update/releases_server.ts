import { createHash } from "node:crypto";

export const ASSET = `kasidit-${Deno.build.target}`;

/** A stand-in for a newer executable: it has a version, and says how it was called. */
export const standIn = (install = 'echo "ran $*"') =>
  `#!/bin/sh\nif [ "$1" = --version ]; then echo "kasidit 99.0.0 (stand-in)"; else ${install}; fi\n`;

export const sumLine = (name, content) => `${createHash("sha256").update(content).digest("hex")}  ${name}\n`;

/** Half a body that promised more, then a closed connection. */
export function cutShort(content) {
  const parts = [new TextEncoder().encode(content.slice(0, content.length / 2))];
  const pull = (stream) => parts.length ? stream.enqueue(parts.pop()) : stream.close();
  return new Response(new ReadableStream({ pull }), { headers: { "content-length": String(content.length) } });
}

/**
 * GitHub's releases API on loopback: `/releases/latest`, and assets behind a redirect. `release` overrides fields of
 * the answer, and `answer` replaces it. An asset is its content, a function that gives the response, or undefined.
 * With `links`, the download links that need no API work too.
 */
export function startReleases(
  { executable = standIn(), assets = {}, release = {}, answer = undefined, indent = 2, links = false } = {},
) {
  const all = { [`${ASSET}.tar.gz`]: "an archive", [ASSET]: executable };
  const SHA256SUMS = Object.entries(all).map(([name, content]) => sumLine(name, content)).join("");
  const files = { ...all, SHA256SUMS, ...assets };
  const requests = [];
  const [asked, closed] = [Promise.withResolvers(), Promise.withResolvers()];

  const describe = (origin) => ({
    tag_name: "v99.0.0",
    draft: false,
    prerelease: false,
    assets: Object.keys(files).filter((name) => files[name] !== undefined).map((name, id) => ({
      url: `${origin}/repos/o/r/releases/assets/${id}`,
      name,
      uploader: { login: "o" },
      browser_download_url: `${origin}/o/r/releases/download/v99.0.0/${name}`,
    })),
    body: `Notes, with {"browser_download_url": "${origin}/wrong/${ASSET}"} in them.`,
    ...release,
  });

  function respond({ origin, pathname }) {
    const name = pathname.split("/").at(-1);
    const usual = () => new Response(JSON.stringify(describe(origin), null, indent));
    if (pathname === "/repos/o/r/releases/latest") return answer ? answer(usual) : usual();
    if (links && pathname.startsWith("/o/r/releases/latest/download/")) {
      return Response.redirect(`${origin}/storage/${name}`, 302);
    }
    if (pathname.startsWith("/o/r/releases/download/")) return Response.redirect(`${origin}/storage/${name}`, 302);
    if (!pathname.startsWith("/storage/")) return Response.json({ message: "Not Found" }, { status: 404 });
    return typeof files[name] === "function" ? files[name]() : new Response(files[name]);
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const url = new URL(request.url);
    requests.push({ path: url.pathname + url.search, headers: Object.fromEntries(request.headers) });
    asked.resolve();
    return Promise.race([respond(url), closed.promise]);
  });
  const url = `http://127.0.0.1:${server.addr.port}/repos/o/r/releases`;
  return {
    url,
    env: { KASIDIT_RELEASES_URL: url },
    requests,
    asked: asked.promise,
    async [Symbol.asyncDispose]() {
      closed.resolve(new Response(null, { status: 503 }));
      await server.shutdown();
    },
  };
}

/** Waits for the detached check, which nothing else can wait for. */
export async function answerStored(box) {
  for (let tries = 0; !box.exists(`${box.center}/.update.json`); tries++) {
    if (tries === 3000) throw new Error("the update check stored no answer");
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}
