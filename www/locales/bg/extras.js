import check from "./check.js";
import dialogs from "./dialogs.js";
import learn from "./learn.js";

export default { ...dialogs, ...learn, ...check };
