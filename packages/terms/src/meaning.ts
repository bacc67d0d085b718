import { isQuantity } from "@medpunct/normalize";

const NEGATION =
  /^(?:no|not|non|nor|none|nil|never|neither|without|cannot|den(?:y|ies|ied|ying)|negative|absent|.+n't)$/;
const SIDE = /^(?:left|right|bilateral(?:ly)?|unilateral|ipsilateral|contralateral)(?:-|$)/;
const ORDINAL =
  /^(?:once|twice|first|second|third|fifth|eighth|ninth|twelfth|(?:four|six|seven|ten|eleven|\w+teen|\w+tie)th)$/;

/** Why a wrong word here could harm a patient, if it is not for being a drug. */
export function stakeOf(key: string): "number" | "side" | "negation" | undefined {
  if (/\d/.test(key) || ORDINAL.test(key) || key.split("-").some(isQuantity)) return "number";
  if (SIDE.test(key)) return "side";
  return NEGATION.test(key) ? "negation" : undefined;
}

/** Each matches the parts that turn a word into its opposite, or into another procedure or condition. */
const CONTRASTS: readonly RegExp[] = [
  /^(?:hyper|hypo)/,
  /^(?:ab|ad)(?=duc)/,
  /^(?:inter|intra|extra|infra|supra)/,
  /^(?:micro|macro)/,
  /^(?:pre|post|peri)/,
  /^(?:brady|tachy)/,
  /^(?:ante|retro)/,
  /^(?:in|de)(?=creas)/,
  /(?:cyte|blast|osis|itis|oma|emia|uria|pathy|plasia|trophy|algia|penia)(?=s?$)/,
  /(?:ectom|ostom|otom|oscop)(?=y|ies)/,
];
const NEGATING_PREFIX = /^(?:non|un|in|im|ir|an|a|dis)/;

/** Whether two spellings say opposite things: "hypotension" and "hypertension", "afebrile" and "febrile". */
export function areOpposed(a: string, b: string): boolean {
  const negates = (longer: string, shorter: string): boolean => {
    const prefix = NEGATING_PREFIX.exec(longer)?.[0];
    if (!prefix || shorter.startsWith(prefix) || shorter.length < 5) return false;
    return longer.startsWith(shorter.slice(0, 3), prefix.length) || longer.startsWith(shorter.slice(0, 3), 1);
  };
  const differ = (pattern: RegExp): boolean => {
    const [one, other] = [pattern.exec(a)?.[0], pattern.exec(b)?.[0]];
    return one !== undefined && other !== undefined && one !== other;
  };
  return negates(a, b) || negates(b, a) || CONTRASTS.some(differ);
}
