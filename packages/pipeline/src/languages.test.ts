import { FRENCH } from "@medpunct/french";
import { SPANISH } from "@medpunct/spanish";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createConversation } from "./documents/conversation.js";
import { punctuateTranscript } from "./documents/punctuate-transcript.js";
import { createPunctuator, joinWords } from "./index.js";
import { erraticTagger, scriptedTagger } from "./taggers.fixture.js";

const tagger = scriptedTagger({
  alergias: "COLON",
  allergies: "COLON",
  dijo: "COLON",
  doctor: "COMMA",
  colega: "COMMA",
  confrère: "COMMA",
  dra: "PERIOD",
  mme: "COMMA",
  sin: "PERIOD",
  sans: "PERIOD",
  pregunta: "PERIOD",
  jueves: "CAPITAL",
  fiebre: "COMMA",
  reposo: "PERIOD LINE",
  1: "PERIOD",
  36: "COMMA",
  vidal: "CAPITAL",
  "d'addison": "MIXED",
  "l'eeg": "MIXED",
});
const [spanish, french, english] = await Promise.all(
  [SPANISH, FRENCH, undefined].map((language) => createPunctuator({ tagger, language })),
);

/** The report, with `~` for a no-break space. */
const written = async (punctuator, text, options) =>
  (await punctuator.punctuate(text, options)).text.replaceAll("\u00a0", "~");

test.each([
  ["alergias ninguna", "Alergias: Ninguna."],
  ["ella dijo que vuelve", "Ella dijo: que vuelve."],
  ["firma la dra vidal", "Firma la Dra. Vidal."],
  ["desde cuándo tose", "¿Desde cuándo tose?"],
  ["doctor cuándo vuelvo", "Doctor, cuándo vuelvo."],
  ["Doctor, cuándo vuelvo?", "Doctor, ¿cuándo vuelvo?"],
  ["Le duele? Mucho!", "¿Le duele? ¡Mucho!"],
  ["¿le duele", "¿Le duele?"],
  ["pregunta cuándo vuelve el jueves", "Pregunta cuándo vuelve el jueves."],
  ["fiebre no mareo sí desde ayer", "Fiebre: no. Mareo: sí desde ayer."],
  ["1 reposo 2 hielo", "1. Reposo.\n2. Hielo."],
  ["1 reposo 2 semanas", "1. Reposo.\n2 semanas."],
  ["Urea: 40 mg/dl.", "Urea: 40 mg/dl."],
  ["urea 40 mg/dl", "Urea 40 mg/dl."],
  ["marca 36 coma 8", "Marca 36 coma 8."],
  ["la dra prieto opera", "La Dra. Prieto opera."],
  ["la dra indica reposo", "La Dra. indica reposo."],
  ["toma lexatin y ranitidina", "Toma Lexatin y ranitidina."],
  ["Guarda reposo cada tarde?", "¿Guarda reposo cada tarde?"],
  ["la dra de guardia opera", "La Dra. de guardia opera."],
  ["el doctor opera", "El doctor, opera."],
  ["Recibe 3 amp. diarias, p. ej. al comer.", "Recibe 3 amp. diarias, p. ej. al comer."],
  ["marca 36 coma 8mg", "Marca 36 coma 8mg."],
  ["suspender naproxeno ranitidina 150 mg", "Suspender naproxeno. Ranitidina 150 mg."],
  ["evitar naproxeno colesterol 240 mg", "Evitar naproxeno colesterol 240 mg."],
  ["querida colega gracias", "Querida colega:\n\nGracias."],
])("Spanish: %j", async (text, report) => {
  expect(await written(spanish, text)).toBe(report);
});

test.each([
  ["allergies aucune", "Allergies~: aucune."],
  ["vue par mme vidal et m vidal", "Vue par Mme Vidal et M. Vidal."],
  ["il marche 20 m vidal", "Il marche 20 m Vidal."],
  ["l'eeg exclut la maladie d'addison", "L'EEG exclut la maladie d'Addison."],
  ["en 2020 l'examen", "En 2020 l'examen."],
  ["depuis quand fumez-vous", "Depuis quand fumez-vous~?"],
  ["fumez-vous encore", "Fumez-vous encore~?"],
  ["Poids : 70,5 kg ; il dit « non » ! Bilan: normal.", "Poids~: 70,5 kg~; il dit «~non~»~! Bilan~: normal."],
  ["vu par le dr meunier et anne-laure", "Vu par le Dr Meunier et Anne-Laure."],
  ["relais d'innohep par lovenox", "Relais d'Innohep par Lovenox."],
  ["une PR sévère", "Une PR sévère."],
  ["Revu en févr. avec 2 cp. le soir.", "Revu en févr. avec 2 cp. le soir."],
  ["l' eeg n’ est pas fait", "L'EEG n’est pas fait."],
  ["le groupe 'd' est rare", "Le groupe 'd' est rare."],
  ["arrêter l'aspirine énoxaparine 40 mg", "Arrêter l'aspirine. Énoxaparine 40 mg."],
  ["cher confrère merci", "Cher confrère,\n\nMerci."],
])("French: %j", async (text, report) => {
  expect(await written(french, text)).toBe(report);
});

test.each([
  ["tos coma mocos punto y aparte mejora punto y coma sigue punto", "Tos, mocos.\n\nMejora; sigue."],
  ["sigue en coma punto causa dos puntos coma urémico", "Sigue en coma. Causa: coma urémico."],
  ["hay un punto blanco punto de momento nada", "Hay un punto blanco. De momento nada."],
  ["lleva dos puntos de seda", "Lleva dos puntos de seda."],
  ["vitamina a coma hierro", "Vitamina a, hierro."],
  ["pesa 70 coma 5 kg", "Pesa 70 coma 5 kg."],
  ["le pica signo de interrogación", "¿Le pica?"],
  ["hierro abre paréntesis oral cierra paréntesis coma dieta", "Hierro (oral), dieta."],
  ["plan dos puntos siguiente número dieta siguiente número paseo", "Plan:\n1. Dieta.\n2. Paseo."],
  ["Tos, coma, mocos. Punto.", "Tos, mocos."],
  ["punto", "Punto."],
  ["toma 2 coma 5mg", "Toma 2 coma 5mg."],
  ["toma cero coma un gramo", "Toma cero coma un gramo."],
  ["toma dos coma eh cinco mg", "Toma dos coma eh cinco mg."],
  ["visto en 2021 punto dos meses después vuelve", "Visto en 2021. Dos meses después vuelve."],
  ["ocular dos puntos punto sigue igual", "Ocular dos puntos. Sigue igual."],
  ["rankin dos puntos camina solo", "Rankin dos puntos camina solo."],
  ["motivo de consulta dos puntos en la calle cae", "Motivo de consulta: En la calle cae."],
  ["plan dos puntos dos puntos en la ceja", "Plan: Dos puntos en la ceja."],
  ["lleva dos puntos en la ceja", "Lleva dos puntos en la ceja."],
  ["marca 2,4 punto un mes después baja", "Marca 2,4. Un mes después baja."],
  ["rankin dos puntos 3", "Rankin: 3."],
  ["plan dos puntos punto y aparte dieta", "Plan:\n\nDieta."],
  ["come y coma por tanto coma mejora", "Come y, por tanto, mejora."],
])("Spanish commands: %j", async (text, report) => {
  expect(await written(spanish, text, { commands: true })).toBe(report);
});

test.each([
  ["bilan deux points normal point à la ligne revoir virgule si besoin", "Bilan~: normal.\nRevoir, si besoin."],
  ["un point de côté point de plus il vit seul point", "Un point de côté. De plus il vit seul."],
  ["fermé par deux points point", "Fermé par deux points."],
  ["un virgule cinq litre", "Un virgule cinq litre."],
  ["plan deux points point à la ligne repos", "Plan~:\nRepos."],
  ["marche deux points virgule stable", "Marche deux points, stable."],
  ["une nouvelle ligne de traitement", "Une nouvelle ligne de traitement."],
  ["il dit ouvrez les guillemets non fermez les guillemets point d'exclamation", "Il dit «~non~»~!"],
])("French commands: %j", async (text, report) => {
  expect(await written(french, text, { commands: true })).toBe(report);
});

/** Gives "repos" a period with this probability, and the rest to no mark. */
const withPeriod = (probability) =>
  createPunctuator({
    language: FRENCH,
    tagger: {
      ...tagger,
      async tag(sequences) {
        const results = await tagger.tag(sequences);
        sequences.forEach((tokens, n) => {
          const at = tokens.findIndex(({ text }) => text.endsWith("repos"));
          if (at >= 0) results[n].marks.set([1 - probability, 0, 0, probability], at * 4);
        });
        return results;
      },
    },
  });

test.each([
  [0.8, "toux point repos strict conseillé point", "Toux. Repos strict conseillé."],
  [0.99, "toux point repos strict conseillé point", "Toux. Repos. Strict conseillé."],
  [0.8, "toux point repos strict conseillé", "Toux. Repos. Strict conseillé."],
  [0.99, "Il garde le repos chaque soir ?", "Il garde le repos chaque soir~?"],
  [0.99, "Il garde le repos chaque soir.", "Il garde le repos. Chaque soir."],
])("given marks speak against a period of probability %d between them: %j", async (probability, text, report) => {
  expect(await written(await withPeriod(probability), text, { commands: true })).toBe(report);
});

test.each([
  [0.8, "il part au repos bleu ce soir", "Il part au Repos Bleu ce soir."],
  [0.99, "il part au repos bleu ce soir", "Il part au Repos. Bleu ce soir."],
  [0.8, "suivi à l'espace santé", "Suivi à l'Espace Santé."],
  [0.8, "le dr vidal voit mme vidal", "Le Dr. Vidal voit Mme Vidal."],
])("a French style, with a period of probability %d: %j", async (probability, text, report) => {
  const houseStyle = { titleDot: true, terms: [{ write: "Repos Bleu" }, { write: "Espace Santé" }] };
  expect(await written(await withPeriod(probability), text, { houseStyle })).toBe(report);
});

test("7: no French number is split at its decimal sign", async () => {
  const numbers = "zéro un sept dix-neuf vingt-et-un trente-huit soixante-quinze quatre-vingts nonante-deux 12".split(
    " ",
  );
  for (const said of numbers.flatMap((whole) => numbers.map((part) => `${whole} virgule ${part}`))) {
    const { text, words } = await french.punctuate(`prendre ${said} mg`, { commands: true });
    expect([text, words.filter(({ review }) => review)]).toEqual([`Prendre ${said} mg.`, []]);
  }
});

test.each([
  [spanish, "pulso 80 punto tres lesiones", "instruction"],
  [spanish, "marca 37 punto tres en la axila", undefined],
  [spanish, "ocular dos puntos punto y aparte sigue", "removal"],
  [spanish, "alergias dos puntos punto y aparte polen", undefined],
  [spanish, "tratamiento dos puntos en la ceja", "removal"],
  [french, "pouls 80 point un scanner suit", "instruction"],
  [french, "stopper ramipril losartan 50 mg", "polarity"],
])("8: a command or an order that has two readings is listed: %$", async (punctuator, text, reason) => {
  const { words } = await punctuator.punctuate(text, { commands: true });
  expect(words.find(({ severity }) => severity === "high")?.review).toBe(reason);
});

test("4: an elision that was closed up points to both its halves", async () => {
  const { words } = await french.punctuate("voir l' eeg");
  expect(words[1]).toMatchObject({ text: "l'EEG", start: 5, end: 11 });
});

test("8: a negation before a mark is listed, and so is a coma that was taken for a comma", async () => {
  const reasons = async (punctuator, text) =>
    (await punctuator.punctuate(text, { commands: true })).words.flatMap(({ review }) => review ?? []);
  expect(await reasons(spanish, "sigue sin fiebre")).toEqual(["negation"]);
  expect(await reasons(french, "reste sans fièvre")).toEqual(["negation"]);
  const analysis = await spanish.analyze("estupor coma muerte", { commands: true });
  const [{ review, alternative }] = analysis.report().words;
  expect([review, analysis.report({ edits: new Map(alternative.edits) }).text]).toEqual([
    "removal",
    "Estupor coma muerte.",
  ]);
});

test.each([
  ["mejora con el reposo desde el lunes", "Mejora con el reposo desde el lunes."],
  ["mejora con el reposo desde ayer no tose", "Mejora con el reposo. Desde ayer no tose."],
  ["tras el reposo la herida cierra", "Tras el reposo, la herida cierra."],
  ["si empeora en reposo debe volver", "Si empeora en reposo, debe volver."],
])("a doubtful period leaves no fragment: %j", async (text, report) => {
  const rowOf = ({ text }) => (text === "reposo" ? [0.2, 0, 0.1, 0.7] : [1, 0, 0, 0]);
  const tag = async (sequences) => sequences.map((tokens) => ({ marks: Float32Array.from(tokens.flatMap(rowOf)) }));
  const unsure = { outputs: { marks: tagger.outputs.marks }, context: 1, tag };
  expect(await written(await createPunctuator({ tagger: unsure, language: SPANISH }), text)).toBe(report);
});

test("a usual heading with no article is one, if the model finds a colon possible", async () => {
  const rowOf = ({ text }) => (text === "actuel" ? [0.95, 0.05, 0, 0] : [1, 0, 0, 0]);
  const tag = async (sequences) => sequences.map((tokens) => ({ marks: Float32Array.from(tokens.flatMap(rowOf)) }));
  const unsure = { outputs: { marks: tagger.outputs.marks }, context: 1, tag };
  const own = await createPunctuator({ tagger: unsure, language: FRENCH });
  expect(await written(own, "traitement actuel aucun")).toBe("Traitement actuel~: aucun.");
  expect(await written(own, "le traitement actuel suffit")).toBe("Le traitement actuel suffit.");
});

test("a style drops or adds a title's dot", async () => {
  expect(await written(spanish, "la dra vidal", { houseStyle: { titleDot: false } })).toBe("La Dra Vidal.");
  expect(await written(french, "le dr vidal", { houseStyle: { titleDot: true } })).toBe("Le Dr. Vidal.");
});

test.each(["numbers", "spoken", "tidy"])("9: %s is refused by name", async (option) => {
  await expect(spanish.punctuate("dos", { [option]: true })).rejects.toThrow(
    `--${option} is not available for Spanish`,
  );
});

describe.each([
  [
    SPANISH,
    "coma punto y aparte dos puntos nueva línea abre cierra paréntesis qué dra en no 0,5 mg ¿tos fin? Tos. guion",
  ],
  [
    FRENCH,
    "point virgule deux points à la ligne de un ouvrez fermez parenthèse l'eeg mme dr jean-luc 0,5 mg : ? « » Toux. tiret",
  ],
])("$name, with any marks from the model", async (language, vocabulary) => {
  const own = await createPunctuator({ tagger: erraticTagger, language });
  const texts = fc
    .array(fc.constantFrom(...vocabulary.split(" ")), { maxLength: 40, size: "max" })
    .map((words) => words.join(" "));
  const holds = (...property) => fc.assert(fc.asyncProperty(texts, ...property), { seed: 1, numRuns: 100 });
  const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

  test("1: no word changes", () =>
    holds(async (text) => {
      expect(wordsOf((await own.punctuate(text)).text)).toEqual(wordsOf(text));
    }));

  test("7: every word of a command can be traced", () =>
    holds(async (text) => {
      const { words } = await own.punctuate(text, { commands: true });
      const traced = words.flatMap(({ text, spoken = text, removed = [] }) => [spoken, ...removed.map((r) => r.text)]);
      expect(wordsOf(traced.join(" ")).sort()).toEqual(wordsOf(text).sort());
    }));

  test("5: the result does not depend on how the text was cut", () =>
    holds(fc.integer({ min: 1, max: 9 }), async (text, size) => {
      let streamed = "";
      for await (const words of own.stream(text.match(new RegExp(`.{1,${size}}`, "g")) ?? [], { commands: true }))
        streamed += joinWords(words);
      expect(streamed).toBe((await own.punctuate(text, { commands: true })).text);
    }));
});

test.each([
  [english, "la paciente refiere dolor en el costado desde hace una semana", "es"],
  [english, "elle se plaint de douleurs dans le dos depuis une semaine", "fr"],
  [spanish, "she has had pain in the back for a week", "en"],
  [french, "der patient hat seit einer woche schmerzen und kein fieber", "de"],
  [spanish, "il est sorti avec une ordonnance et un arrêt de travail", "fr"],
  [english, "aspirin 81 mg metoprolol 25 mg la dilated de novo lesion en bloc resection of the mass", undefined],
  [english, "she said no me duele and left", undefined],
  [spanish, "no fiebre no tos no disnea", undefined],
])("text in another language is named, and a few foreign words are not: %$", async (punctuator, text, code) => {
  expect((await punctuator.punctuate(text)).otherLanguage).toBe(code);
});

test("a transcript in another language gets one warning, with the remedy", async () => {
  const notices = [];
  const chunks = Array(30).fill("la paciente refiere dolor en el costado ");
  for await (const _ of punctuateTranscript(english, chunks, { onNotice: (notice) => notices.push(notice) }));
  expect(notices).toEqual(["Warning: this text looks Spanish, and the model is for English. Use --lang es."]);
});

test("each live text in another language gets one warning, without waiting for its end", async () => {
  const answer = createConversation(french);
  const send = async (text, flush) => (await answer(JSON.stringify({ text, flush }))).notice;
  const notices = [];
  for (let i = 0; i < 30; i++) notices.push(await send("she has had pain in the back"));
  expect(notices.filter(Boolean)).toEqual([expect.stringContaining("looks English")]);
  expect(await send("and it is worse", true)).toBeUndefined();
  expect(await send("elle a une douleur dans le dos", true)).toBeUndefined();
  expect(await send("la paciente tiene dolor en el costado", true)).toContain("looks Spanish");
});
