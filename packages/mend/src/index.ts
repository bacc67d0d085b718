export { createTidier, type Tidier } from "./tidier.js";
