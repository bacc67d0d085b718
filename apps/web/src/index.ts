/** The folder of static files. It expects an English model in `model/` beside them, and for Stages the paper's in `stages-model/`. */
export const siteUrl: URL = new URL("./site/", import.meta.url);

/** Lets the page and its worker reach their own origin and nothing else. */
export const CONTENT_SECURITY_POLICY: string =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self'; media-src blob:; form-action 'none'; base-uri 'none'";
