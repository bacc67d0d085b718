import type { Command } from "@medpunct/language";

/** "De" goes on most literal uses, except in the phrases that open a sentence. */
const OF =
  /^del? (?!(?:momento|nuevo|hecho|acuerdo|forma|manera|modo|todas|todos|igual|lo|no|este|esta|ser|persistir|entrada|resto|inmediato|cara|los|las)$)/;

const KIND_OF_COMA =
  /^(?:(?:diabétic|hepátic|urémic|etílic|alcohólic|barbitúric|mixedematos|hipoglucémic|hiperglucémic|cetoacidótic|hipercápnic|metabólic|tóxic|anóxic|hipóxic|postanóxic|traumátic|postraumátic|farmacológic|terapéutic|inducid|profund|arreactiv|reactiv|vegetativ|prolongad|neurológic|apopléctic|medicamentos|hipotiroide|sobrepasad)o|hiperosmolar|vigil|superficial|irreversible|reversible|persistente|estructural|cerebral|postictal|grado|de glasgow|scale|score)$/;

const KIND_OF_POINT =
  /^(?:doloroso|sangrante|gatillo|ciego|medio|máximo|j|lagrimal|neutro|álgido|crítico|clave|débil|negro|blanco|rojo|hemorrágico|simple|suelto|colchonero|transfixiante|más|por punto|de entrada)$/;

/** No sentence ends in one of these, so a noun follows. */
const LEADS_ON = [
  `el, la, los, las, un, una, unos, unas, al, del, de, en, con, sin, por, para, tras, hasta, desde, hacia, entre, y, o,
  ni, este, ese, aquel, estos, esos, esa, su, sus, cada, algún, ningún, dicho, cuyo, primer, tercer`,
  /^(?:un|una|el|del|al|este|ese|como) (?:mismo|segundo|último|único|nuevo|pequeño|posible|probable|solo|buen)$/,
];

/** "Evoluciona a coma", but "hepatitis A, …". */
const TOWARDS =
  /^(?!(?:vitamina|hepatitis|grupo|tipo|gripe|influenza|child|clase|estadio|grado|factor|proteína) )\S+ a$/;

export const COMMANDS: readonly Command[] = [
  {
    said: "coma",
    mark: "COMMA",
    literal: {
      after: [
        LEADS_ON,
        TOWARDS,
        "que, que no, cuando, aunque, se, presenta, presentó, presentaba, presentando, sufrió, desarrolla, desarrolló",
      ],
      before: [KIND_OF_COMA, "despacio, sin sal"],
      around: [
        `además, asimismo, también, sin embargo, no obstante, por tanto, por lo tanto, por otro lado, por otra parte,
          por último, en cambio, a su vez, al parecer, sobre todo, por ejemplo`,
        /^\S+mente$/,
      ],
      among:
        "convulsiones, estupor, obnubilación, letargia, letargo, somnolencia, confusión, encefalopatía, shock, y, muerte",
    },
  },
  {
    said: "punto",
    mark: "PERIOD",
    literal: { after: [LEADS_ON, TOWARDS, "otro, cierto, tal, qué, como"], before: [KIND_OF_POINT, OF] },
  },
  { said: "punto y seguido, punto seguido", mark: "PERIOD" },
  { said: "punto final", mark: "PERIOD", literal: { after: [LEADS_ON, "poner, pone, como"], before: OF } },
  { said: "punto y aparte, punto aparte", mark: "PERIOD", break: "PARAGRAPH" },
  { said: "punto y coma", mark: "SEMICOLON" },
  {
    said: "dos puntos",
    mark: "COLON",
    literal: {
      after: [
        LEADS_ON,
        TOWARDS,
        `otros, baja, bajó, bajado, sube, subió, subido, pierde, perdió, perdido, gana, ganó, cae, cayó, caído, mejora,
          mejoró, mejorado, empeora, empeoró, aumenta, aumentó, disminuye, disminuyó, desciende, descendió, suma, obtiene,
          obtuvo, puntúa, dan, dieron, da, doy, damos, dado, colocan, colocaron, aplican, aplicaron, retiran, retiraron,
          precisa, precisó, requiere, requirió, observan, aprecian, identifican, solo, sólo, quedan`,
      ],
      before: [
        OF,
        /^(?:sobre|más|menos|dolorosos|sangrantes|simples|sueltos|gatillo|porcentuales|en escala|por (?:encima|debajo))$/,
      ],
      beforeInProse: "en el, en la",
      scoreOf:
        /^(?:nihss|wells|eva|sofa|qsofa|news|rankin|apgar|centor|curb(?:-?65)?|cha2?ds2?(?:-vasc)?|vasc|has-?bled|timi|ranson|score|puntuación)$/,
    },
  },
  { said: "puntos suspensivos", close: "…" },
  {
    said: "abrir interrogación, abre interrogación, abro interrogación, abrir signo de interrogación, abre signo de interrogación",
    opens: "QUESTION",
  },
  {
    said: "cerrar interrogación, cierra interrogación, cierro interrogación, cerrar signo de interrogación, cierra signo de interrogación",
    mark: "QUESTION",
  },
  {
    said: "signo de interrogación, signo de pregunta, interrogación",
    mark: "QUESTION",
    literal: { after: LEADS_ON, before: OF },
  },
  {
    said: "abrir exclamación, abre exclamación, abro exclamación, abrir admiración, abre admiración",
    opens: "EXCLAMATION",
  },
  {
    said: "cerrar exclamación, cierra exclamación, cierro exclamación, cerrar admiración, cierra admiración",
    mark: "EXCLAMATION",
  },
  { said: "signo de exclamación, signo de admiración", mark: "EXCLAMATION", literal: { after: LEADS_ON } },
  { said: "abrir paréntesis, abre paréntesis, abro paréntesis, se abre paréntesis", open: "(" },
  { said: "cerrar paréntesis, cierra paréntesis, cierro paréntesis, se cierra paréntesis", close: ")" },
  { said: "abrir comillas, abre comillas, abro comillas", open: "«" },
  { said: "cerrar comillas, cierra comillas, cierro comillas", close: "»" },
  {
    said: "nuevo párrafo, párrafo nuevo, párrafo aparte, siguiente párrafo",
    break: "PARAGRAPH",
    literal: { after: LEADS_ON },
  },
  {
    said: "nueva línea, línea nueva, siguiente línea, salto de línea, nuevo renglón",
    break: "LINE",
    literal: {
      after: [LEADS_ON, "otra, esta, inicia, iniciar, inició, iniciamos, canaliza, coloca, plantea, valorar, requiere"],
      before: [OF, /^(?:terapéutica|arterial|venosa|central|periférica|celular|quimioterápica)$/],
    },
  },
  { said: "siguiente número, número siguiente", item: "number", literal: { after: LEADS_ON, before: OF } },
  { said: "guion, guión, viñeta", item: "dash", literal: { after: LEADS_ON, before: OF } },
];
