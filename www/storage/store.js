// The browser's storage under one key. Where there is no key, or storage is blocked or full, things last for the visit.

/** The version of the stored results and settings. A saved game carries its own. */
const VERSION = 1;

export class Store {
  /** @type {Map<string, string>} What could not be written. */
  #unwritten = new Map();
  /** @type {Set<string>} Entries that could not be set aside, and so must not be overwritten. */
  #guarded = new Set();

  /**
   * @param {string | null | undefined} key
   * @param {(trouble: string) => void} [report] takes a locale key
   */
  constructor(key, report) {
    this.prefix = key?.trim() ? `hanoi-tower:${encodeURIComponent(key.trim())}:` : "";
    this.report = report;
  }

  /** @param {string} name */
  get(name) {
    return this.#unwritten.get(name) ?? this.#attempt((storage) => storage.getItem(this.prefix + name)) ?? undefined;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    if (!this.#guarded.has(name) && this.#write(name, text)) return void this.#unwritten.delete(name);
    this.#unwritten.set(name, text);
    if (this.prefix) this.report?.("storage.unavailable");
  }

  /** @param {string} name */
  remove(name) {
    this.#unwritten.delete(name);
    if (!this.#guarded.has(name)) this.#attempt((storage) => storage.removeItem(this.prefix + name));
  }

  names() {
    const keys = this.#attempt(Object.keys)?.filter((key) => key.startsWith(this.prefix)) ?? [];
    return [...keys.map((key) => key.slice(this.prefix.length)), ...this.#unwritten.keys()];
  }

  /**
   * Moves an entry that cannot be read out of the way.
   * @param {string} name
   */
  setAside(name) {
    if (!this.#write(`aside:${Date.now()}:${name}`, this.get(name) ?? "")) this.#guarded.add(name);
    this.remove(name);
  }

  /**
   * @param {string} name
   * @returns {Record<string, any> | undefined} a versioned entry, if it can be read
   */
  peek(name) {
    try {
      const entry = JSON.parse(this.get(name) ?? "");
      return entry.version === VERSION ? entry : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {(entry: Record<string, any>) => boolean} [isSound]
   * @returns {Record<string, any>} a versioned entry; one that cannot be read is set aside
   */
  read(name, isSound) {
    const entry = this.peek(name);
    if (entry && isSound?.(entry) !== false) return entry;
    if (this.get(name) !== undefined && !this.#guarded.has(name)) {
      this.setAside(name);
      this.report?.("storage.unreadable");
    }
    return { version: VERSION };
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #write(name, text) {
    return this.#attempt((storage) => {
      storage.setItem(this.prefix + name, text);
      return true;
    });
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #attempt(use) {
    try {
      return this.prefix ? use(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }
}
