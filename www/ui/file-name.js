/**
 * A name that every file system takes, made from text in any script.
 * @param {string} text
 * @param {string} extension
 */
export function fileName(text, extension) {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...["hanoi", ...words].join("-")].slice(0, 60).join("")}.${extension}`;
}
