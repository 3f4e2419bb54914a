const DAY = 86_400_000;
export const YEAR = 365.25 * DAY;
/** In milliseconds, from the largest. */
const UNITS = Object.entries({ year: YEAR, day: DAY, hour: 3_600_000, minute: 60_000, second: 1000 });

/**
 * A length of time in the largest unit that it fills, such as "3.5 hours" or "585 billion years".
 * @param {number} milliseconds
 * @param {string} lang
 * @returns {string}
 */
export function duration(milliseconds, lang) {
  const [unit, length] = UNITS.find(([, length]) => milliseconds >= length) ?? UNITS[UNITS.length - 1];
  const count = milliseconds / length;
  const format = new Intl.NumberFormat(lang, {
    numberingSystem: "latn",
    style: "unit",
    unit,
    unitDisplay: "long",
    notation: count < 1e6 ? "standard" : "compact",
    compactDisplay: "long",
  });
  return format.format(rounded(count));
}

/**
 * To the digits that are shown. Left to round for itself, Intl can get the ending wrong: "585 миллиардов год".
 * @param {number} count
 */
function rounded(count) {
  const zeros = count < 1e6 ? 0 : 3 * Math.floor(Math.log10(count) / 3);
  const shown = count / 10 ** zeros;
  // Multiplying back would leave stray digits, which mislead it just as much.
  return Number(`${shown.toFixed(shown < 10 ? 1 : 0)}e${zeros}`);
}
