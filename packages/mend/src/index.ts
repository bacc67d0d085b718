export { createTidier, type Tidier, type TidierOptions } from "./tidier.js";
