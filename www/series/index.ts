/** Every problem of the series, as the crate describes it. The core script has none of this. */
export {
  type Params,
  type Posed,
  checkInput,
  inputOf,
  parseFor,
  posed,
  posedOf,
  refusalOf,
} from "./input.js";
export { isForward, numbered, problemOf, problems } from "./problems.js";
export { everySolver } from "./source.js";
