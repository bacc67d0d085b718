import { byId } from "./dom.js";
import { LoadError } from "./models.js";
import type { NamedStyle } from "./work.js";

/** What the page's server was started with, from `clinic/setup.json`. */
export interface Clinic {
  /** It lies under any style that is chosen in the page. */
  readonly style?: NamedStyle;
  /** Word files go into the letterhead at `clinic/template.docx`. */
  readonly template?: boolean;
  /** The codes of the languages besides English whose models are served. */
  readonly languages?: readonly string[];
  /** The one to start in, if not English. */
  readonly language?: string;
}

export const tokenNow = (): string => byId<HTMLInputElement>("token").value.trim();

/** Asks the server that the page came from, with the access token if there is one. */
export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const token = tokenNow();
  if (/[^!-~]/.test(token)) throw new LoadError("token");
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(path, { ...init, headers }).catch((): never => {
    throw new LoadError("download");
  });
  if (response.status === 401) throw new LoadError("token");
  return response;
}

async function fetchOwn(name: string): Promise<Response> {
  const response = await request(`clinic/${name}`);
  if (!response.ok) throw new LoadError("download");
  return response;
}

export const fetchClinic = async (): Promise<Clinic> => (await fetchOwn("setup.json")).json();

export const fetchTemplate = async (): Promise<Uint8Array> =>
  new Uint8Array(await (await fetchOwn("template.docx")).arrayBuffer());
