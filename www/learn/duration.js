// A length of time, in units that people can feel.

const YEAR = 365.25 * 86_400_000;
/** In milliseconds, from the largest. */
const UNITS = Object.entries({ year: YEAR, day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 });
/** The age of the universe, and a long human life. */
const YARDSTICKS = Object.entries({ universes: 13.8e9 * YEAR, lifetimes: 80 * YEAR });

/**
 * @param {number} milliseconds
 * @param {import("../words.js").Words} words
 */
export function describeDuration(milliseconds, words) {
  const [unit, length] = UNITS.find(([, length]) => milliseconds >= length) ?? [];
  if (!unit || !length) return words.t("duration.instant");
  const time = amount(milliseconds / length, unit, words);
  const [yardstick, span] = YARDSTICKS.find(([, span]) => milliseconds >= 2 * span) ?? [];
  if (!span) return time;
  return words.t(`duration.${yardstick}`, { time, count: Math.round(Number((milliseconds / span).toPrecision(2))) });
}

/**
 * @param {number} count
 * @param {string} unit
 * @param {import("../words.js").Words} words
 */
function amount(count, unit, words) {
  const [scale, size] = Object.entries({ billion: 1e9, million: 1e6 }).find(([, size]) => count >= size) ?? [];
  const rounded = (/** @type {number} */ number) => (number < 10 ? Math.round(number * 10) / 10 : Math.round(number));
  return words.t(`duration.${scale ?? unit}`, { count: rounded(count / (size ?? 1)) });
}
