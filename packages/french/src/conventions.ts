import { type Conventions, capitalize, titleRules, upperCase } from "@medpunct/language";
import type { Case } from "@medpunct/tagger";
import { COMMANDS } from "./commands.js";
import { BRANDS, DRUGS } from "./drugs.js";
import { ORTHOGRAPHY } from "./orthography.js";
import { SAMPLE_REPORTS } from "./samples.js";

/** A word this short after an elision is an acronym, and a longer one a name: "l'IRM", "d'Alzheimer". */
const LONGEST_ACRONYM = 4;
/** Short words after an elision that are neither. */
const EVERYDAY = /^\p{L}+['’](?:a|ai|as|est|ont|y|en|on|ils?|elles?|une?|eau|œil|âge)$/u;

const NUMBER_PART = `(?:${Object.keys(ORTHOGRAPHY.numbers).join("|")}|un|une|et|vingts|septante|huitante|octante|nonante)`;
/** "Vingt-cinq", "quatre-vingt-dix-huit". */
const COMPOUND_NUMBER = new RegExp(`^${NUMBER_PART}(?:-${NUMBER_PART})+$`);

function inCase(text: string, tag: Case): string | undefined {
  if (tag === "MIXED" && EVERYDAY.test(text)) return text;
  const [, elided, word] = (tag === "MIXED" && /^(\p{L}+['’])(.+)$/u.exec(text)) || [];
  return word ? elided + (word.length <= LONGEST_ACRONYM ? upperCase(word) : capitalize(word)) : undefined;
}

const TITLES = titleRules("Dr, Mme, Mmes, Mlle", "M., Pr, Mr");
/** Those who write "Dr." still write "Mme". */
const NEVER_DOTTED = /^(?:mmes?|mlle)$/;

export const CONVENTIONS: Conventions = {
  code: "fr",
  name: "French",
  orthography: ORTHOGRAPHY,
  marks: { space: true },
  words: {
    filler: /^(?:h?euh+|heu|hum+|hm+)$/,
    negation: /^(?:ne|n'.*|pas|non|ni|sans|jamais|aucune?|nie|nient|niait|négati(?:fs?|ves?))$/,
    plainNegation: /^(?:négati(?:fs?|ves?)|aucune?)$/,
    yes: "oui",
    order: `arrêter, arrêt, arrêtez, stop, suspendre, stopper, interrompre, poursuivre, continuer, maintenir, débuter,
      introduire, reprendre`,
    stopping: "arrêter, arrêt, arrêtez, stop, suspendre, stopper, interrompre, éviter",
    drug: DRUGS,
    properNoun: BRANDS,
    shortened: `cp, cps, cpr, gél, amp, inj, sol, susp, gtt, ttt, hôp, serv, tél, max, min, sem, janv, févr, fév, avr, juil,
      juill, oct, nov, déc, p, ex, ant, post, sup, inf, dt, dte, gche, réf, resp, éch, hosp`,
    beforeFalseGreeting: "mon, ma, mes, notre, nos, votre, vos, son, sa, ses, et",
    courtesy:
      "dr, pr, m, mr, mme, mmes, mlle, docteur, docteure, professeur, professeure, monsieur, madame, mademoiselle",
    compoundName: /^(?:jean|marie|anne|pierre|paul|louis|charles|françois|marc|sainte?)-\p{L}/u,
    auxiliary: "ne, pas, jamais, doit, faut",
    adverbial: /^(?:si|jusqu'.*|pendant|avant|aujourd'hui|demain|hier)$/,
    affirming: /^(?:présents?|présentes|positi(?:fs?|ves?))$/,
    ofFinding: "de",
    binding: `est, sont, était, étaient, été, a, ont, avait, avec, pour, par, de, du, des, à, au, aux, en, dans, sur,
      depuis, après, et, ou, mais, que, qui, si, comme, quand, comment, où, le, la, les, un, une, son, sa, ses, il, elle, je, nous, on,
      présente, montre, retrouve, gram`,
    clause:
      "est, sont, était, étaient, a, ont, il, elle, je, nous, on, dit, montre, montrait, retrouve, retrouvait, présente, comprend, suit, suivant, suivants, suivantes",
    copula: "est, était, sont, a, de, du, des",
    interjection: "bon, ben, alors, bien, voilà, ah, oh, d'accord",
    greeting: "cher, chère, chers, chères",
    afterFalseClose: "à, de, pour, par",
    conjunction: "et, ou",
    subject: "il, elle, ils, elles, je, nous, on",
    minor: "de, du, des, la, le, les, et, ou, à, au, aux, en, par, pour, sur, avec",
    unit: "heure, heures, h, minute, minutes, min, secondes, jour, jours, semaine, semaines, mois, an, ans, mètres, battements, fois",
    number: ["un, septante, huitante, octante, nonante", COMPOUND_NUMBER],
    reporting: "demande, demandé, demandait, sait, savoir, ignore, explique, expliqué",
    subordinator: "si, s'il, s'ils, lorsque, lorsqu'il, lorsqu'elle, puisque",
    preposition: "à, au, aux, après, avant, avec, dans, depuis, en, lors, par, pendant, pour, sur",
    finite:
      /^(?:il|elle|on|je|nous|se|ne|pas|est|sont|a|ont|présente|montre|retrouve|reste|persiste|(?:[jns]|qu)'.*|\S+(?:ait|aient|era|eront|ons|er))$/,
    lowerCase: [
      `lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, janvier, février, mars, avril, mai, juin,
      juillet, août, septembre, octobre, novembre, décembre`,
      COMPOUND_NUMBER,
    ],
    decimal: "virgule, point",
    proclitic: /^(?:le|la|les|du|des|au|aux|ses|ces|vouloir|veuillez|dr|mme|mlle|mmes|\p{L}+')$/u,
    interrogative:
      /^(?:(?:qu')?est-ce|pourquoi|combien|quel(?:le)?s?|(?:avez|êtes|pouvez|prenez|fumez|buvez|souffrez|ressentez|voulez|pourriez|pensez|savez)-vous|(?:\p{L}+-t|est|était|faut|peut|doit|s'agit|sont|ont)-(?:ils?|elles?|on))$/u,
  },
  negatingPairs: /^(?:(?:l')?absence|pas|plus|indemne) de$/,
  answers: [
    "oui, non, aucun, aucune, néant",
    /^(?:posi|néga)ti(?:fs?|ves?)$/,
    /^(?:présents?|présentes|absente?s?)$/,
    /^(?:arrêté|suspendu|stoppé|interrompu|poursuivi|maintenu|débuté|introduit|refusé)e?s?$/,
  ],
  samples: SAMPLE_REPORTS,
  headings: {
    holder: `examen clinique, examen physique, examen, examen neurologique, revue des systèmes, examens complémentaires,
      bilan paraclinique, résultats`,
    system: `état général, constantes, signes vitaux, tête et cou, thorax, auscultation, auscultation cardiaque,
      auscultation pulmonaire, cardiovasculaire, cardio-vasculaire, pulmonaire, respiratoire, abdomen, digestif, membres,
      membres inférieurs, peau, neurologique, biologie, imagerie, ecg`,
    main: `motif, motif de consultation, motif d'hospitalisation, motif d'admission, antécédents, antécédents médicaux,
      antécédents chirurgicaux, antécédents familiaux, antécédents personnels, allergies, mode de vie, traitement habituel,
      traitement actuel, traitement en cours, histoire de la maladie, anamnèse, évolution, évolution dans le service,
      diagnostic, diagnostics, diagnostic principal, diagnostic retenu, synthèse, au total, conclusion, impression,
      traitement, traitement de sortie, conduite à tenir, plan, recommandations, suivi, intervention, indication,
      examen macroscopique, examen microscopique, macroscopie, microscopie, renseignements cliniques,
      compte rendu opératoire, suites opératoires, antécédents obstétricaux, technique, comparaison`,
  },
  bareHeadings: true,
  asksByTone: true,
  closes: `cordialement, bien cordialement, confraternellement, bien confraternellement, bien à vous, salutations distinguées,
    sincères salutations, salutations confraternelles`,
  capitalAfterColon: "none",
  commands: COMMANDS,
  inCase,
  caseRuleOf: TITLES.caseRuleOf,
  dotRuleOf: (word) => (NEVER_DOTTED.test(word) ? undefined : TITLES.dotRuleOf?.(word)),
};
