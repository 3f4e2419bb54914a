// The browser's storage under one key. It stays bounded, by dropping the least valuable thing first.

/** What may be dropped, from the least valuable, with the most entries of each kind. Anything else never is. */
const DROPPABLE = Object.entries({ "cleared:": 500, "aside:": 5, "game?": 100 });
/** Lists the entries that may be dropped, from the one written longest ago. */
const ORDER = "order";

export class Store {
  /** @type {Map<string, string>} What waits for room. */
  #unwritten = new Map();
  /** @type {Set<string>} Entries that could not be set aside, and so must not be overwritten. */
  #guarded = new Set();

  /** @param {string | null | undefined} key without one, nothing can be written */
  constructor(key) {
    this.prefix = key?.trim() ? `hanoi-tower:${encodeURIComponent(key.trim())}:` : "";
  }

  /** Nobody need hear of a failed write where nothing was to be kept, or where a host's sandbox allows no storage. */
  get isMissed() {
    return Boolean(this.prefix) && (window.parent === window || Boolean(this.#attempt((storage) => storage)));
  }

  /** @param {string} name */
  get(name) {
    return this.#unwritten.get(name) ?? this.#attempt((storage) => storage.getItem(this.prefix + name)) ?? undefined;
  }

  /**
   * @param {string} name
   * @returns {Record<string, any> | undefined} an entry of JSON, if it can be read
   */
  peek(name) {
    try {
      return JSON.parse(this.get(name) ?? "");
    } catch {
      return undefined;
    }
  }

  /** @param {string} start */
  names(start) {
    const keys = this.#attempt(Object.keys)?.filter((key) => key.startsWith(this.prefix)) ?? [];
    const names = [...keys.map((key) => key.slice(this.prefix.length)), ...this.#unwritten.keys()];
    return names.filter((name) => name.startsWith(start));
  }

  /**
   * Makes room if it must, but drops nothing that is worth more, and nothing in vain.
   * @param {string} name
   * @param {string} text
   * @returns {boolean} whether it is written
   */
  write(name, text) {
    if (this.#guarded.has(name)) return false;
    const worth = DROPPABLE.findIndex(([start]) => name.startsWith(start));
    /** @type {[string, string][]} */
    const dropped = [];
    for (let lesser; !this.#put(name, text); ) {
      lesser ??= DROPPABLE.slice(0, worth + 1 || undefined)
        .flatMap(([start]) => this.#byAge(start, name))
        // A clearing is not to push out its own entries, or those of a later one.
        .filter((other) => worth !== 0 || other.split(":")[1] < name.split(":")[1]);
      const next = lesser.shift();
      if (!next) {
        for (const entry of dropped) this.#put(...entry);
        return false;
      }
      dropped.push([next, this.get(next) ?? ""]);
      this.remove(next);
    }
    // What Start fresh took has no other copy, so it goes back once there is room.
    for (const entry of dropped) if (entry[0].startsWith("cleared:")) this.#unwritten.set(...entry);
    if (worth < 0) return true;
    const [start, most] = DROPPABLE[worth];
    for (const old of this.#byAge(start, name).slice(0, 1 - most)) this.remove(old);
    this.#put(ORDER, [...DROPPABLE.flatMap(([start]) => this.#byAge(start, name)), name].join("\n"));
    return true;
  }

  /**
   * Writes an entry, or else holds it until `retry` can.
   * @param {string} name
   * @param {string} text
   */
  keep(name, text) {
    this.#unwritten.delete(name);
    if (!this.write(name, text)) this.#unwritten.set(name, text);
  }

  retry() {
    for (const entry of [...this.#unwritten]) this.keep(...entry);
  }

  /** @param {string} name */
  remove(name) {
    this.#unwritten.delete(name);
    if (!this.#guarded.has(name)) this.#attempt((storage) => storage.removeItem(this.prefix + name));
  }

  /**
   * Moves an entry that cannot be read out of the way.
   * @param {string} name
   * @returns {boolean} false if that has been tried before
   */
  setAside(name) {
    if (this.#guarded.has(name)) return false;
    if (!this.write(`aside:${Date.now()}:${name}`, this.get(name) ?? "")) this.#guarded.add(name);
    this.remove(name);
    return true;
  }

  /** @type {(start: string, except: string) => string[]} The stored entries of one kind, the oldest first. */
  #byAge(start, except) {
    const order = this.get(ORDER)?.split("\n") ?? [];
    const names = this.names(start).filter((name) => name !== except && !this.#unwritten.has(name));
    return names.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  }

  /** @type {(name: string, text: string) => boolean | undefined} */
  #put(name, text) {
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
