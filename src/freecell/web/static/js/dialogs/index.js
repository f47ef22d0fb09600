export { watchEndings } from "./endings.js";
export { showKeys } from "./keys.js";
export { showMenu } from "./menu.js";
