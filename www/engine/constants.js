// Generated from Rust by tests/seam.rs. Do not edit.

export default {
  OPTION_NAMES: ["disks","pegs","rules","start","goal","daily","level","homework","homework-title","moves","at","assisted","lang","theme","speed","minimum","help","controls","view","readonly","autoplay","loop","figure","sound","share-url","storage-key"],
  THEMES: ["auto","light","dark","projector"],
  PEGS: ["A","B","C","D"],
  RULE_SETS: [{"kind":"classic","pegs":3,"rules":"classic"},{"kind":"neighbours","pegs":3,"rules":"adjacent"},{"kind":"oneWay","pegs":3,"rules":"cyclic"},{"kind":"fourPegs","pegs":4,"rules":"classic"}],
  INKS: ["text","accent","warning","peg","base","mat","disk-text","ramp","disk-1","disk-2","disk-3","disk-4","disk-5","disk-6","disk-7","disk-8"],
  MOST_DISKS: 64,
  MOST_DISKS_TO_MAKE: 12,
  MOST_HOMEWORK_PUZZLES: 12,
  MOST_HOMEWORK_DISKS: 10,
  MOST_TITLE_LETTERS: 80,
  MOST_SAVE_BYTES: 8388608,
  MOST_CHECK_MEGABYTES: 100,
};
