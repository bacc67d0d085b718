import type { Guard } from "./guard.js";
import type { Metrics } from "./metrics.js";
import type { ServerOptions } from "./options.js";
import type { Pool } from "./pool.js";

/** What the HTTP routes and the live streams share. */
export interface Services {
  options: ServerOptions;
  guard: Guard;
  pool: Pool;
  metrics: Metrics;
  capacity: number;
}
