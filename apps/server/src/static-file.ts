import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { getMimeType } from "hono/utils/mime";

type Bytes = Uint8Array<ArrayBuffer>;

/** Higher qualities take seconds over the runtime's 15 MB, which the first visitor would wait for. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** The best first. */
const ENCODERS: Readonly<Record<string, (bytes: Bytes) => Promise<Bytes>>> = {
  br: (bytes) => promisify(brotliCompress)(bytes, BROTLI),
  gzip: (bytes) => promisify(gzip)(bytes),
};

/** Browsers list gzip before Brotli, and mean no preference by it. */
function bestEncoding(c: Context): string {
  return accepts(c, {
    header: "Accept-Encoding",
    supports: Object.keys(ENCODERS),
    default: "",
    match: (accepted, { supports }): string =>
      supports.find((name: string): boolean => accepted.some(({ type, q }) => type === name && q > 0)) ?? "",
  });
}

/** A handler for one file that does not change. It is compressed on the first request for each encoding, and kept so. */
export function staticFile(
  name: string,
  read: () => Promise<Uint8Array>,
  headers: Readonly<Record<string, string>>,
): (c: Context) => Promise<Response> {
  const encoded = new Map<string, Promise<Bytes>>();
  const bytes = read as () => Promise<Bytes>;

  function encode(encoding: string): Promise<Bytes> {
    const result = encoded.get(encoding) ?? bytes().then(ENCODERS[encoding]);
    encoded.set(encoding, result);
    result.catch((): boolean => encoded.delete(encoding));
    return result;
  }

  return async (c: Context): Promise<Response> => {
    const encoding = bestEncoding(c);
    return c.body(await (encoding ? encode(encoding) : bytes()), 200, {
      ...headers,
      "Content-Type": getMimeType(name) ?? "application/octet-stream",
      Vary: "Accept-Encoding",
      ...(encoding && { "Content-Encoding": encoding }),
    });
  };
}
