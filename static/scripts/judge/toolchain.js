// A compiler's files, which sandbox/pack.js has cut into parts. Each part is kept as soon as it has come.

/** @typedef {{ path: string, bytes: number, integrity: string }} Part */
/** @typedef {Record<string, Part[]>} Files */
/** @typedef {"clang" | "python"} Name */

const SITE = new URL("../../../", import.meta.url);
/** Not one of the service worker's names, so that it outlasts a release. */
const CACHE = `paizhuo-compilers ${SITE}`;
/** What Clang needs while it builds, in WebAssembly's pages and as `deviceMemory` counts. */
const CLANG_PAGES = 8192;
const CLANG_GIGABYTES = 2;
const AT_ONCE = 3;

/** The parts that could not be kept on the device. They last for the visit. @type {Map<string, Blob>} */
const unkept = new Map();

/** Plain HTTP and some private modes have none. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/** @param {Part} part */
const address = (part) => new URL(part.path, SITE).href;

/** @param {Part[]} parts */
const bytes = (parts) => parts.reduce((sum, part) => sum + part.bytes, 0);

export class Toolchain {
  /** @param {Name} name @param {Partial<Record<Name, Files>>} list */
  constructor(name, list) {
    this.name = name;
    this.files = list[name] ?? {};
    this.parts = Object.values(this.files).flat();
    this.listed = new Set(Object.values(list).flatMap((files) => Object.values(files).flat().map(address)));
  }

  /** It has no parts in a build that was made without the compilers. @param {Name} name */
  static async named(name) {
    const response = await fetch(new URL("../../compilers.json", import.meta.url));
    return new Toolchain(name, await response.json());
  }

  async #missing() {
    const kept = new Set((await (await openCache())?.keys())?.map((request) => request.url));
    return this.parts.filter((part) => !kept.has(address(part)) && !unkept.has(part.path));
  }

  async missingBytes() {
    return bytes(await this.#missing());
  }

  /** What is known to stand in the way, before anything is downloaded. */
  async hindrances() {
    const { quota = Infinity, usage = 0 } =
      (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
    const lacksRoom = !(await openCache()) || quota - usage < (await this.missingBytes());
    return { lacksRoom, lacksMemory: this.name === "clang" && !hasMemoryForClang() };
  }

  /** @param {AbortSignal} signal @param {(done: number, total: number) => void} onProgress In bytes. */
  async download(signal, onProgress) {
    const [cache, missing, total] = [await openCache(), await this.#missing(), bytes(this.parts)];
    for (const request of (await cache?.keys()) ?? []) {
      if (!this.listed.has(request.url)) await cache?.delete(request);
    }
    let done = total - bytes(missing);
    const failure = new AbortController();
    const fetchRest = async () => {
      for (let part = missing.shift(); part && !failure.signal.aborted; part = missing.shift()) {
        onProgress(done, total);
        const blob = await (await fetch(address(part), { integrity: part.integrity, signal })).blob();
        const isKept = await cache?.put(address(part), new Response(blob)).then(
          () => true,
          () => false,
        );
        if (!isKept) unkept.set(part.path, blob);
        done += part.bytes;
      }
    };
    await Promise.all(
      Array.from({ length: AT_ONCE }, () => fetchRest().catch((error) => failure.abort(error))),
    );
    failure.signal.throwIfAborted();
  }

  /** Each file, still gzipped. @returns {Promise<Record<string, Blob>>} */
  async read() {
    const cache = await openCache();
    const blob = async (/** @type {Part} */ part) => {
      const found = unkept.get(part.path) ?? (await (await cache?.match(address(part)))?.blob());
      if (!found) throw new Error(`${part.path} is no longer kept`);
      return found;
    };
    const files = Object.entries(this.files).map(async ([name, parts]) => [
      name,
      new Blob(await Promise.all(parts.map(blob))),
    ]);
    return Object.fromEntries(await Promise.all(files));
  }
}

function hasMemoryForClang() {
  const { deviceMemory = Infinity } = /** @type {{ deviceMemory?: number }} */ (navigator);
  try {
    new WebAssembly.Memory({ initial: CLANG_PAGES });
  } catch {
    return false;
  }
  return deviceMemory >= CLANG_GIGABYTES;
}

export async function hasKeptAny() {
  return (
    Boolean(await globalThis.caches?.has(CACHE).catch(() => false)) &&
    Boolean((await (await openCache())?.keys())?.length)
  );
}

export async function removeAll() {
  unkept.clear();
  await globalThis.caches?.delete(CACHE);
}
