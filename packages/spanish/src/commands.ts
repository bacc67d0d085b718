import type { Commands } from "@medpunct/language";

/** "De" goes on most literal uses, except in the phrases that open a sentence. */
const OF =
  /^del? (?!(?:momento|nuevo|hecho|acuerdo|forma|manera|modo|todas|todos|igual|lo|no|este|esta|ser|persistir|entrada|resto|inmediato|cara|los|las)$)/;

const KIND_OF_COMA =
  /^(?:(?:diabétic|hepátic|urémic|etílic|alcohólic|barbitúric|mixedematos|hipoglucémic|hiperglucémic|cetoacidótic|hipercápnic|metabólic|tóxic|anóxic|hipóxic|postanóxic|traumátic|postraumátic|farmacológic|terapéutic|inducid|profund|arreactiv|reactiv|vegetativ|prolongad|neurológic|apopléctic|medicamentos|hipotiroide|sobrepasad)o|hiperosmolar|vigil|superficial|irreversible|reversible|persistente|estructural|cerebral|postictal|grado|de glasgow|scale|score)$/;

const KIND_OF_POINT =
  /^(?:doloroso|sangrante|gatillo|ciego|medio|máximo|j|lagrimal|neutro|álgido|crítico|clave|débil|negro|blanco|rojo|hemorrágico|simple|suelto|colchonero|transfixiante|más|por punto|de entrada)$/;

export const COMMANDS: Commands = {
  literalAfter: `el, la, los, las, un, una, unos, unas, al, del, de, en, con, sin, por, para, tras, hasta, desde, hacia,
    entre, y, e, o, u, ni, que, como, este, ese, aquel, estos, esos, esta, esa, su, sus, cada, otro, otros, otra, algún,
    ningún, cierto, dicho, mismo, cuyo, primer, segundo, tercer, último, único, nuevo, pequeño, posible, probable,
    presenta, presentó, presentaba, presentando, tiene, tuvo, hay, hubo, es, era, fue`,
  list: [
    {
      said: "coma",
      mark: "COMMA",
      literal: {
        after: /^(?:no|se|glasgow|sufrió|desarrolló|\S+(?:ó|a|an|ar|ado|ada|ando|ión) a)$/,
        before: (words) => KIND_OF_COMA.test(words) || /^(?:despacio|sano|poco|menos|bien|sin sal)$/.test(words),
      },
    },
    {
      said: "punto",
      mark: "PERIOD",
      literal: {
        after: "medio, tal, qué, buen, da, dio, retira, coloca",
        before: (words) => KIND_OF_POINT.test(words) || OF.test(words),
      },
    },
    { said: "punto y seguido, punto seguido", mark: "PERIOD" },
    { said: "punto final", mark: "PERIOD", literal: { before: OF } },
    { said: "punto y aparte, punto aparte", mark: "PERIOD", break: "PARAGRAPH" },
    { said: "punto y coma", mark: "SEMICOLON" },
    {
      said: "dos puntos",
      mark: "COLON",
      literal: {
        after: `a, baja, bajó, bajado, sube, subió, subido, pierde, perdió, perdido, gana, ganó, cae, cayó, caído, mejora,
          mejoró, mejorado, empeora, empeoró, aumenta, aumentó, disminuye, disminuyó, desciende, descendió, suma, obtiene,
          obtuvo, puntúa, dan, dieron, da, doy, damos, dado, colocan, colocaron, aplican, aplicaron, retiran, retiraron,
          precisa, precisó, requiere, requirió, observan, aprecian, identifican, solo, sólo, quedan`,
        before: (words) =>
          OF.test(words) ||
          /^(?:sobre|más|menos|dolorosos|sangrantes|simples|sueltos|gatillo|porcentuales|en (?:la escala|escala|el|la)|por (?:encima|debajo))$/.test(
            words,
          ),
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
    { said: "signo de interrogación, signo de pregunta, interrogación", mark: "QUESTION", literal: { before: OF } },
    {
      said: "abrir exclamación, abre exclamación, abro exclamación, abrir admiración, abre admiración",
      opens: "EXCLAMATION",
    },
    {
      said: "cerrar exclamación, cierra exclamación, cierro exclamación, cerrar admiración, cierra admiración",
      mark: "EXCLAMATION",
    },
    { said: "signo de exclamación, signo de admiración", mark: "EXCLAMATION", literal: {} },
    { said: "abrir paréntesis, abre paréntesis, abro paréntesis, se abre paréntesis", open: "(" },
    { said: "cerrar paréntesis, cierra paréntesis, cierro paréntesis, se cierra paréntesis", close: ")" },
    { said: "abrir comillas, abre comillas, abro comillas", open: "«" },
    { said: "cerrar comillas, cierra comillas, cierro comillas", close: "»" },
    { said: "nuevo párrafo, párrafo nuevo, párrafo aparte, siguiente párrafo", break: "PARAGRAPH", literal: {} },
    {
      said: "nueva línea, línea nueva, siguiente línea, salto de línea, nuevo renglón",
      break: "LINE",
      literal: {
        after: "inicia, iniciar, inició, iniciamos, canaliza, coloca, plantea, valorar, requiere",
        before: (words) =>
          OF.test(words) || /^(?:terapéutica|arterial|venosa|central|periférica|celular|quimioterápica)$/.test(words),
      },
    },
    { said: "siguiente número, número siguiente", item: "number", literal: { before: OF } },
    { said: "guion, guión, viñeta", item: "dash", literal: { before: OF } },
  ],
};
