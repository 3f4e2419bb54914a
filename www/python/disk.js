// The files that a program sees, which are in the worker's memory. Only its home can be written, and each run has a
// new one.

const HOME = "/home/pyodide";
const STREAMS = [
  [".input", "r"],
  [".output", "a"],
  [".errors", "a"],
];

export class Disk {
  /** @param {any} FS Emscripten's file system */
  constructor(FS) {
    this.FS = FS;
    this.#protect("/");
    FS.mount(FS.filesystems.MEMFS, {}, HOME);
  }

  /** @param {Record<string, string>} files */
  renew(files) {
    const { FS } = this;
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.chdir("/");
    FS.unmount(HOME);
    FS.mount(FS.filesystems.MEMFS, {}, HOME);
    FS.chdir(HOME);
    for (const [name, text] of Object.entries(files)) FS.writeFile(name, text);
    // With nothing else open, they get the numbers 0, 1 and 2.
    this.input = STREAMS.map(([name, flags]) => FS.open(name, flags))[0];
  }

  get hasReadInput() {
    return this.input.position > 0;
  }

  /**
   * @param {string} name
   * @returns {Uint8Array<ArrayBuffer>} empty if the program has done away with it
   */
  read(name) {
    try {
      return this.FS.readFile(`${HOME}/${name}`);
    } catch {
      return new Uint8Array();
    }
  }

  /** @param {string} path */
  #protect(path) {
    const { FS } = this;
    const { mode } = FS.lstat(path);
    if (path === "/proc/" || !(FS.isDir(mode) || FS.isFile(mode))) return;
    const names = FS.isDir(mode) ? FS.readdir(path).filter((/** @type {string} */ name) => !/^\.\.?$/.test(name)) : [];
    for (const name of names) this.#protect(path + name + (FS.isDir(FS.lstat(path + name).mode) ? "/" : ""));
    FS.chmod(path, mode & ~0o222);
  }
}
