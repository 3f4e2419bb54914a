// Marked hand-ins, gathered by homework and by pupil.

/** @import { Grade, MarkedHandIn } from "../../engine/types.js" */

/** @typedef {Grade & { code: string, twin?: Pupil }} Result The twin has the same moves at the same times. */
/** @typedef {{ number: number, name: string, handIns: number, results: Result[] }} Pupil */
/** @typedef {{ key: string, title: string, homework: string, codes: string[], pupils: Pupil[] }} SchoolClass */

/** @param {MarkedHandIn} handIn */
export const classKey = ({ homework, title }) => `${homework} ${title}`;

/** A pupil may type a name in another case, or on another keyboard, the second time. */
const nameKey = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();

/**
 * @param {MarkedHandIn[]} handIns in the order in which they came
 * @returns {Generator<number, SchoolClass[], undefined>}
 */
export function* gather(handIns) {
  /** @type {Map<string, SchoolClass & { byName: Map<string, Pupil> }>} */
  const classes = new Map();
  for (const handIn of handIns) {
    const [{ title, homework, name, code, grades }, key] = [handIn, classKey(handIn)];
    /** @type {SchoolClass & { byName: Map<string, Pupil> }} */
    const group = classes.get(key) ?? { key, title, homework, codes: [], pupils: [], byName: new Map() };
    /** @type {Pupil} */
    const pupil = group.byName.get(nameKey(name)) ?? { number: group.pupils.length + 1, name, handIns: 0, results: [] };
    if (pupil.handIns++ === 0) group.pupils.push(pupil);
    grades.forEach((grade, index) => {
      if (grade.rank > (pupil.results[index]?.rank ?? -1)) pupil.results[index] = { ...grade, code };
    });
    group.codes.push(code);
    group.byName.set(nameKey(name), pupil);
    classes.set(key, group);
    yield 100;
  }
  for (const { pupils } of classes.values()) {
    for (const index of pupils[0].results.keys()) {
      findTwins(pupils, index);
      yield 100;
    }
  }
  return [...classes.values()];
}

/**
 * @param {Pupil[]} pupils
 * @param {number} index of the puzzle
 */
function findTwins(pupils, index) {
  /** @type {Map<number, Pupil>} */
  const firsts = new Map();
  for (const pupil of pupils) {
    const result = pupil.results[index];
    if (result.fingerprint === null) continue;
    result.twin = firsts.get(result.fingerprint);
    if (result.twin) result.twin.results[index].twin ??= pupil;
    else firsts.set(result.fingerprint, pupil);
  }
}

/**
 * @param {Pupil[]} pupils
 * @param {number} index of the puzzle
 * @returns {Pupil[]} those who made the commonest first slip. Of two as common, the earlier counts
 */
export function commonestSlip(pupils, index) {
  /** @type {Pupil[][]} */
  const byMove = [];
  for (const pupil of pupils) {
    const { slip } = pupil.results[index];
    if (slip === null) continue;
    byMove[slip] ??= [];
    byMove[slip].push(pupil);
  }
  return byMove.reduce((most, others) => (others.length > most.length ? others : most), []);
}
