import { Buffer } from "node:buffer";

/** An npm registry on loopback that holds only what `npm publish` has sent it. */
export function startRegistry() {
  const [documents, files, downloads] = [new Map(), new Map(), []];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const path = decodeURIComponent(new URL(request.url).pathname);
    if (request.method === "PUT") {
      const { name, versions, "dist-tags": tags, _attachments: attachments } = await request.json();
      const [{ version, dist }] = Object.values(versions);
      const earlier = documents.get(`/${name}`);
      if (earlier?.versions[version]) return Response.json({ error: "already published" }, { status: 403 });
      const file = `/${name}/-/${name.split("/").at(-1)}-${version}.tgz`;
      dist.tarball = url + file;
      files.set(file, Buffer.from(Object.values(attachments)[0].data, "base64"));
      documents.set(`/${name}`, {
        name,
        versions: { ...earlier?.versions, ...versions },
        "dist-tags": { ...earlier?.["dist-tags"], ...tags },
      });
      return Response.json({ ok: true });
    }
    if (documents.has(path)) return Response.json(documents.get(path));
    if (!files.has(path)) return Response.json({ error: "not found" }, { status: 404 });
    downloads.push(path.split("/").at(-1));
    return new Response(files.get(path));
  });
  const url = `http://127.0.0.1:${server.addr.port}`;
  return {
    url,
    documents,
    /** What is served by path; a test may add to it. */
    files,
    downloads,
    npmrc: `registry=${url}/\n${url.slice("http:".length)}/:_authToken=test\nupdate-notifier=false\naudit=false\n`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}
