const DAY = 86_400_000;
export const YEAR = 365.25 * DAY;
/** In milliseconds, from the largest. */
const UNITS = Object.entries({ year: YEAR, day: DAY, hour: 3_600_000, minute: 60_000, second: 1000 });

/**
 * A length of time in the largest unit that it fills, such as "3.5 hours" or "585 billion years".
 * @param {number} milliseconds
 * @param {import("./words.js").Words} words
 * @returns {string}
 */
export function duration(milliseconds, words) {
  const [unit, length] = UNITS.find(([, length]) => milliseconds >= length) ?? UNITS[UNITS.length - 1];
  const count = milliseconds / length;
  const format = (/** @type {Intl.NumberFormatOptions} */ options) =>
    new Intl.NumberFormat(words.lang, { numberingSystem: "latn", ...options }).format(count);
  if (count < 1e6)
    return format({ style: "unit", unit, unitDisplay: "long", maximumFractionDigits: Number(count < 10) });
  // Intl joins millions to a unit wrongly: "585 миллиардов год", "585 milliards ans".
  return words.t("duration.manyYears", { count: format({ notation: "compact", compactDisplay: "long" }) });
}
