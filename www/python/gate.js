// The sandbox's wall. WebAssembly can call nothing but its imports, so whatever a program does to the interpreter,
// through `js`, `ctypes` or a fault in CPython, it is left with the functions named here. Each takes and gives only
// numbers, and none leads further than the clock and the files in the worker's memory.

const ALLOWED = new Set(
  `fd_read fd_write fd_seek fd_close fd_fdstat_get _try_fcntl64 __syscall_fcntl64 __syscall_ioctl __syscall_openat
  __syscall_stat64 __syscall_lstat64 __syscall_fstat64 __syscall_newfstatat __syscall_faccessat __syscall_getdents64
  __syscall_readlinkat __syscall_getcwd __syscall_chdir __syscall_mkdirat __syscall_unlinkat
  clock_time_get clock_res_get emscripten_date_now emscripten_get_now _tzset_js _localtime_js _gmtime_js _mktime_js
  _timegm_js random_get environ_get environ_sizes_get emscripten_get_heap_max emscripten_resize_heap
  _PyEM_TrampolineCall_JS`.split(/\s+/),
);

const NOT_PERMITTED = -63;

/** Thrown through the interpreter, which cannot catch it. */
export class Halt {
  /** @param {"exit" | "blocked" | "output"} cause */
  constructor(cause) {
    this.cause = cause;
  }
}

/** @typedef {Record<string, (original: Function, ...values: number[]) => unknown>} Guards */

/**
 * Puts a gate before every imported function. It stands open while Python starts.
 * @param {Record<string, any>} imports changed in place, since Emscripten also fills its function table from them
 * @returns {(guards: Guards) => void} shuts it for good. A guard stands in for the import of its name.
 */
export function gate(imports) {
  /** @type {Guards | undefined} */
  let guards;
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== "function") continue;
    const gated = (/** @type {number[]} */ ...values) => {
      if (!guards) return original(...values);
      if (guards[name]) return guards[name](original, ...values);
      if (ALLOWED.has(name)) return original(...values);
      // Python turns this into an error with a line.
      if (name.startsWith("__syscall_")) return NOT_PERMITTED;
      throw new Halt(name === "exit" || name === "proc_exit" ? "exit" : "blocked");
    };
    imports[name] = Object.assign(gated, original);
  }
  return (given) => {
    guards = given;
  };
}

/** Behind the gate, the worker gives up everything but the language itself and these. */
const KEPT = new Set(
  `globalThis undefined NaN Infinity Object Array Number String Boolean Symbol BigInt Math JSON Date RegExp Map Set
  WeakMap WeakSet Promise Reflect Intl isNaN parseInt Error TypeError RangeError ArrayBuffer DataView Int8Array
  Uint8Array Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array
  WebAssembly TextEncoder TextDecoder crypto performance console`.split(/\s+/),
);

/** Takes away `fetch`, `caches`, `indexedDB`, `Worker`, `eval` and whatever browsers add in future. */
export function stripGlobals() {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) if (!KEPT.has(name)) Reflect.deleteProperty(owner, name);
  }
}
