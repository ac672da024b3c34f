export { numbered } from "../../www/catalogue/index.js";
export { readSet, writeSet } from "../../www/site/array/set-text.js";
export { start } from "../../www/solvers/index.js";
