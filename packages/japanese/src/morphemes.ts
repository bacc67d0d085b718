import lindera from "lindera-wasm-nodejs-ipadic";

export interface Morpheme {
  text: string;
  /** UTF-16 offsets in the analysed text. */
  start: number;
  end: number;
  /** IPADIC's part of speech with its subcategories, such as `助詞-格助詞-一般`. */
  pos: string;
  /** The conjugated form, such as `連用形`, or empty. */
  form: string;
}

let tokenizer: lindera.Tokenizer | undefined;

function createTokenizer(): lindera.Tokenizer {
  const builder = new lindera.TokenizerBuilder();
  builder.setDictionary("embedded://ipadic");
  builder.setMode("normal");
  return builder.build();
}

/** Splits text into morphemes with Lindera and IPADIC. White space belongs to none of them. */
export function analyze(text: string): Morpheme[] {
  tokenizer ??= createTokenizer();
  let [unit, byte] = [0, 0];
  /** Lindera counts UTF-8 bytes. A lone surrogate reaches it as a three-byte replacement. */
  const offsetOf = (target: number): number => {
    while (byte < target) {
      const code = text.codePointAt(unit) as number;
      byte += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
      unit += code < 0x10000 ? 1 : 2;
    }
    return unit;
  };
  const isSet = (field?: string): boolean => field !== undefined && field !== "*";
  return tokenizer
    .tokenize(text)
    .map((token: Record<string, string> & { byteStart: number; byteEnd: number }): Morpheme => {
      const [start, end] = [offsetOf(token.byteStart), offsetOf(token.byteEnd)];
      const surface = text.slice(start, end);
      const known = [token.partOfSpeech, token.partOfSpeechSubcategory1, token.partOfSpeechSubcategory2]
        .filter(isSet)
        .join("-");
      const pos =
        known !== "UNK"
          ? known
          : /^\p{N}+$/u.test(surface)
            ? "名詞-数"
            : /\p{L}/u.test(surface)
              ? "名詞-未知語"
              : "記号-一般";
      // This build gives the form under the name of the type, and the type under that of the form.
      return { text: surface, start, end, pos, form: isSet(token.conjugationType) ? token.conjugationType : "" };
    });
}
