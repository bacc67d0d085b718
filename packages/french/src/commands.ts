import type { Command } from "@medpunct/language";

/** "De" goes on most literal uses, except in the phrases that open a sentence. */
const OF =
  /^(?:de (?!(?:plus|même|ce|nouveau|fait|surcroît|toute|façon|manière|nombreux|nombreuses|retour)$)|d'(?!(?:autres?|ailleurs|après|où|abord|emblée|éventuel\S*)(?: |$)))/;

const KIND_OF_POINT =
  /^(?:douloureux|gâchette|aveugle|lacrymal|j|mort|noir|blanc|rouge|faible|fort|clé|essentiel|important|principal|positif|négatif|commun|culminant|chaud|critique|simple|hémorragique|par point)$/;

const KIND_OF_LINE =
  /^(?:médiane|blanche|axillaire|médio\S*|mamelonnaire|pectinée|z|articulaire|thérapeutique|artérielle|veineuse|centrale|isoélectrique)$/;

/** No sentence ends in one of these, so a noun follows. */
const LEADS_ON = [
  `le, la, les, une, d'un, d'une, qu'un, du, des, de, au, aux, à, en, avec, sans, par, pour, sur, entre, et, ou, ni, ce,
  cette, ces, son, sa, ses, leur, chaque, quel, tel`,
  /^(?!(?:type|stade|grade|groupe|numéro|sur|classe|niveau|et) )(?:\S+ )un$/,
  /^(?:un|d'un|une|le|la|ce|du|au|en) (?:autre|même|seul|premier|deuxième|second|troisième|dernier|nouveau|petit|bon)$/,
];

export const COMMANDS: readonly Command[] = [
  { said: "virgule", mark: "COMMA", literal: { after: "une, la, en, de" } },
  {
    said: "point",
    mark: "PERIOD",
    literal: { after: [LEADS_ON, "comme, aucun, n'a, n'est"], before: [KIND_OF_POINT, OF] },
  },
  { said: "point final", mark: "PERIOD", literal: { after: LEADS_ON, before: OF } },
  { said: "point à la ligne", mark: "PERIOD", break: "LINE", literal: { before: KIND_OF_LINE } },
  { said: "point-virgule, point virgule", mark: "SEMICOLON", literal: { after: LEADS_ON } },
  {
    said: "deux points, deux-points",
    mark: "COLON",
    literal: {
      after: [
        LEADS_ON,
        `perd, perdu, gagne, gagné, baissé, chuté, pris, vaut, posé, pose, fait, mis, retiré, enlevé, reçu, nécessité,
          réalisé, note, retrouve, existe, reste, a, vingt, trente, quarante, cinquante, soixante`,
      ],
      before: [OF, /^(?:sur|douloureux|simples|séparés|gâchettes?|importants|au score|en (?:moins|plus)|de plus)$/],
      scoreOf:
        /^(?:l')?(?:nihss|wells|eva|sofa|qsofa|news|rankin|apgar|genève|curb(?:-?65)?|cha2?ds2?(?:-vasc)?|vasc|has-?bled|timi|ranson|score)$/,
    },
  },
  { said: "points de suspension", close: "…", literal: { after: LEADS_ON } },
  { said: "point d'interrogation", mark: "QUESTION", literal: { after: LEADS_ON } },
  { said: "point d'exclamation", mark: "EXCLAMATION", literal: { after: LEADS_ON } },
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
    literal: { after: LEADS_ON },
  },
  {
    said: "à la ligne, retour à la ligne, aller à la ligne, nouvelle ligne, ligne suivante, saut de ligne",
    break: "LINE",
    literal: {
      after: [LEADS_ON, "parallèle, perpendiculaire, rapport, retour, revenu, revenue"],
      before: [KIND_OF_LINE, OF],
    },
  },
  { said: "numéro suivant", item: "number", literal: { after: LEADS_ON } },
  { said: "tiret", item: "dash", literal: { after: LEADS_ON } },
];
