import check from "./check.js";
import dialogs from "./dialogs.js";
import faults from "./faults.js";
import learn from "./learn.js";

export default { ...dialogs, ...faults, ...learn, ...check };
