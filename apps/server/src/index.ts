export type { Listener, Loader, ServerOptions } from "./options.js";
export { type RunningServer, startServer } from "./server.js";
