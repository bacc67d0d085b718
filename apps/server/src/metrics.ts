import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  registry: Registry;
  requests: Counter<"route" | "status">;
  seconds: Histogram<"route">;
  held: Gauge;
  streams: Gauge;
  workers: Gauge;
  restarts: Counter;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `medpunct_${name}`, help, registers: [registry] });
  return {
    registry,
    requests: new Counter({ ...named("requests_total", "HTTP requests answered"), labelNames: ["route", "status"] }),
    seconds: new Histogram({ ...named("request_duration_seconds", "Time to answer a request"), labelNames: ["route"] }),
    held: new Gauge(named("requests_in_flight", "Requests queued or running")),
    streams: new Gauge(named("streams_open", "Live streams open")),
    workers: new Gauge(named("workers_ready", "Worker threads ready")),
    restarts: new Counter(named("worker_restarts_total", "Attempts to replace a dead worker")),
  };
}
