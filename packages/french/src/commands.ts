import type { Commands } from "@medpunct/language";

/** "De" goes on most literal uses, except in the phrases that open a sentence. */
const OF =
  /^(?:(?:de|du|des) (?!(?:plus|même|ce|nouveau|fait|surcroît|toute|façon|manière|nombreux|nombreuses|coup|reste)$)|d'(?!(?:autres?|ailleurs|après|où|abord|emblée|éventuel\S*)(?: |$)))/;

/** After "point", "du" and "des" open a sentence as often as they go on. */
const POINT_OF = (words: string): boolean => OF.test(words) && !/^(?:du|des) /.test(words);

const KIND_OF_POINT =
  /^(?:douloureux|gâchette|aveugle|lacrymal|j|mort|noir|blanc|rouge|faible|fort|clé|essentiel|important|principal|positif|négatif|commun|culminant|chaud|critique|simple|hémorragique|par point)$/;

const KIND_OF_LINE =
  /^(?:médiane|blanche|axillaire|médio\S*|mamelonnaire|pectinée|z|articulaire|thérapeutique|artérielle|veineuse|centrale|isoélectrique)$/;

export const COMMANDS: Commands = {
  literalAfter: `le, la, les, un, une, d'un, d'une, qu'un, du, des, de, au, aux, à, en, avec, sans, par, pour, sur, entre,
    et, ou, ni, que, comme, ce, cet, cette, ces, son, sa, ses, leur, chaque, quel, tel, aucun, autre, même, seul, premier,
    deuxième, second, troisième, dernier, nouveau, petit, présente, présentait`,
  list: [
    { said: "virgule", mark: "COMMA", literal: {} },
    {
      said: "point",
      mark: "PERIOD",
      literal: { after: "bon, mal, rond, n'a, n'est", before: (words) => KIND_OF_POINT.test(words) || POINT_OF(words) },
    },
    { said: "point final", mark: "PERIOD", literal: { before: OF } },
    { said: "point à la ligne", mark: "PERIOD", break: "LINE", literal: { before: KIND_OF_LINE } },
    { said: "point-virgule, point virgule", mark: "SEMICOLON", literal: {} },
    {
      said: "deux points, deux-points",
      mark: "COLON",
      literal: {
        after: `perd, perdu, gagne, gagné, baissé, chuté, pris, vaut, posé, pose, fait, mis, retiré, enlevé, reçu, nécessité,
          réalisé, note, retrouve, existe, reste, a, vingt, trente, quarante, cinquante, soixante`,
        before: (words) =>
          POINT_OF(words) ||
          /^(?:sur|douloureux|simples|séparés|gâchettes?|importants|au score|en (?:moins|plus)|de plus)$/.test(words),
      },
    },
    { said: "points de suspension", close: "…", literal: {} },
    { said: "point d'interrogation", mark: "QUESTION", literal: {} },
    { said: "point d'exclamation", mark: "EXCLAMATION", literal: {} },
    {
      said: `ouvrez la parenthèse, ouvrir la parenthèse, ouvrez parenthèse, ouvrir parenthèse, ouvre la parenthèse,
        ouvrez les parenthèses, ouvrir les parenthèses, parenthèse ouvrante, parenthèse ouverte`,
      open: "(",
    },
    {
      said: `fermez la parenthèse, fermer la parenthèse, fermez parenthèse, fermer parenthèse, ferme la parenthèse,
        fermez les parenthèses, fermer les parenthèses, parenthèse fermante, parenthèse fermée`,
      close: ")",
    },
    { said: "ouvrez les guillemets, ouvrir les guillemets, ouvrez guillemets, ouvrir guillemets", open: "«\u00a0" },
    { said: "fermez les guillemets, fermer les guillemets, fermez guillemets, fermer guillemets", close: "»" },
    {
      said: "nouveau paragraphe, paragraphe suivant, sauter une ligne, sautez une ligne",
      break: "PARAGRAPH",
      literal: {},
    },
    {
      said: "à la ligne, retour à la ligne, aller à la ligne, nouvelle ligne, ligne suivante, saut de ligne",
      break: "LINE",
      literal: {
        after: "parallèle, perpendiculaire, rapport",
        before: (words) => KIND_OF_LINE.test(words) || POINT_OF(words),
      },
    },
    { said: "numéro suivant", item: "number", literal: {} },
    { said: "tiret", item: "dash", literal: {} },
  ],
};
