/** Controls that the player and the site's views share. */
export { MOST_CELLS_AS_TEXT, textOf } from "./array-text.js";
export { adoptStyles } from "./adopt-styles.js";
export { Clock } from "./clock.js";
export { copyFrom } from "./copy.js";
export { feedback } from "./feedback.js";
export { blurWithin, focusWithin } from "./focus.js";
export { html } from "./html.js";
export { type IconName, icon } from "./icons.js";
export { belongsToControl, directionOf } from "./keys.js";
export { numberField, refuseLongNumber } from "./number-field.js";
export { WHOLE_RUN, speedAt } from "./pace.js";
export { scrollToStart } from "./scroll.js";
export { speedSelect } from "./speed-select.js";
export { tinted, withCode } from "./with-code.js";
