/** What one run of a program may use. The lines are enough for 20 disks. */
export const LIMITS = {
  seconds: 10,
  lines: 1_100_000,
  outputMegabytes: 64,
  memoryMegabytes: 256,
  depth: 1000,
  /** Only so many prints keep their call stack. */
  tracedPrints: 10_000,
  sourceLength: 50_000,
  /** Files that Check takes at once. */
  files: 1000,
};
