import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { MedpunctError } from "@medpunct/tagger";
import { HttpError } from "./errors.js";
import type { ServerOptions } from "./options.js";

export interface Guard {
  /** Throws unless Host and Origin are ours or allowed. This stops other sites' pages, and DNS rebinding. */
  checkSource(headers: IncomingHttpHeaders): void;
  /** Throws if a token is set and the request lacks it. */
  checkToken(headers: IncomingHttpHeaders): void;
}

const isLoopback = (host: string): boolean => /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const parse = (url: string): URL | undefined => (URL.canParse(url) ? new URL(url) : undefined);

/** Throws if the options would put patient text on a network unprotected. */
export function createGuard({
  host = "127.0.0.1",
  token,
  tls,
  behindProxy,
  allowedHosts = [],
  allowedOrigins = [],
}: ServerOptions): Guard {
  const refuse = (message: string): never => {
    throw new MedpunctError("BAD_OPTION", message);
  };
  if (token !== undefined && !/^[!-~]+$/.test(token))
    refuse("The token must be printable ASCII with no spaces, and not empty.");
  if (!isLoopback(host) && !token)
    refuse("An address other than loopback needs a bearer token. Set MEDPUNCT_TOKEN or --token-file.");
  if (!isLoopback(host) && !tls && !behindProxy)
    refuse(
      "An address other than loopback needs TLS. Give --cert and --key, or --behind-proxy if a proxy provides it.",
    );
  const names = allowedHosts.map(
    (name: string) =>
      parse(`http://${name}`)?.hostname ?? refuse("An allowed host must be a name such as reports.example.org."),
  );
  const origins = allowedOrigins.map(
    (origin: string) =>
      (/^https?:/.test(origin) && parse(origin)?.origin) ||
      refuse("An allowed origin must look like https://app.example.org."),
  );
  // Off loopback the token guards every request for text, and the machine's public names are not known here.
  const anyName = !isLoopback(host) && names.length === 0;

  return {
    checkSource(headers: IncomingHttpHeaders): void {
      const own = parse(`http://${headers.host ?? ""}`);
      if (!own || !(anyName || isLoopback(own.hostname) || names.includes(own.hostname))) {
        throw new HttpError(
          403,
          "BAD_HOST",
          "This Host is not allowed. Use localhost, or start the server with --allow-host.",
        );
      }
      const { origin } = headers;
      if (origin !== undefined && parse(origin)?.host !== own.host && !origins.includes(origin)) {
        throw new HttpError(403, "BAD_ORIGIN", "This Origin is not allowed. Start the server with --allow-origin.");
      }
    },
    checkToken(headers: IncomingHttpHeaders): void {
      // A browser cannot set headers on a WebSocket, so there the token comes as a subprotocol.
      const given =
        /^bearer[ ,]+(\S+)$/i.exec(headers.authorization ?? headers["sec-websocket-protocol"] ?? "")?.[1] ?? "";
      if (token && !timingSafeEqual(digest(given), digest(token))) {
        throw new HttpError(401, "BAD_TOKEN", "The token is missing or wrong. Send it as Authorization: Bearer TOKEN.");
      }
    },
  };
}
