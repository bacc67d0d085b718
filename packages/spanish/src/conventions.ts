import { type Conventions, titleRules } from "@medpunct/language";
import { COMMANDS } from "./commands.js";
import { ORTHOGRAPHY } from "./orthography.js";
import { SAMPLE_REPORTS } from "./samples.js";

export const CONVENTIONS: Conventions = {
  code: "es",
  name: "Spanish",
  orthography: ORTHOGRAPHY,
  marks: { opening: true },
  words: {
    filler: /^(?:e+h+m*|e+m+|mmm+|hm+)$/,
    negation:
      /^(?:no|ni|sin|nunca|jamás|tampoco|ningún|ningun[oa]|niegan?|negó|negaba|descarta[n]?|descartó|negativ[oa]s?)$/,
    plainNegation: /^(?:negativ[oa]s?|niega|ningun[oa])$/,
    yes: "sí",
    order: `suspender, suspende, retirar, interrumpir, omitir, mantener, continuar, iniciar, reiniciar, reanudar,
      reintroducir`,
    stopping: "suspender, suspende, retirar, interrumpir, omitir, evitar",
    auxiliary: "no, nunca, debe, deberá, se",
    adverbial: /^(?:si|hasta|mientras|durante|antes|hoy|mañana|ayer|\S+mente)$/,
    affirming: /^(?:presentes?|positiv[oa]s?)$/,
    ofFinding: "de",
    binding: `es, son, era, eran, fue, fueron, está, están, estaba, ha, han, había, hay, se, le, lo, con, para, por, de,
      del, a, al, en, desde, hasta, tras, y, e, o, u, pero, que, si, como, cuando, el, la, los, las, un, una, su, sus,
      presenta, refiere, muestra, tiene, también, gram`,
    clause:
      "es, son, era, fue, fueron, ha, han, se, que, dice, dijo, refiere, muestra, mostró, presenta, presentaba, incluye, destaca, destacaba, siguiente, siguientes",
    copula: "es, era, fue, son, de, del, que, se",
    interjection: "vale, bueno, pues, bien, claro, ya, ahora",
    greeting: /^(?:estimad|querid|apreciad|distinguid)[oa]s?$/,
    afterFalseClose: "a, al, de, para, por",
    conjunction: "y, e, o, u",
    subject: "se, no, él, ella",
    minor: "de, del, la, el, los, las, y, e, o, a, al, en, por, para, con",
    unit: "hora, horas, h, minuto, minutos, min, segundos, día, días, semana, semanas, mes, meses, año, años, metros, latidos, puntos",
    reporting:
      /^(?:pregunt(?:a|an|ó|ado|ar|amos)|sabe|sé|saber|recuerda|desconoce|explica|explicó|explicado|indica|consulta)$/,
    subordinator: "si, cuando, aunque, mientras",
    preposition: "a, al, con, de, del, desde, durante, en, hasta, para, por, tras",
    finite:
      /^(?:se|le|no|sin|es|son|era|fue|está|están|hay|ha|han|tiene|presentan?|refiere|muestra|destacan?|sigue|continúa|persiste|acude|ingresa|permanece|toma|inicia|precisa|debe|niega|\S+(?:ó|aban?|aron|ieron|rá|rán|mos|ar|er|ir))$/,
    lowerCase: `lunes, martes, miércoles, jueves, viernes, sábado, enero, febrero, marzo, abril, mayo, junio, agosto,
      septiembre, octubre, noviembre, diciembre`,
    decimal: "coma, punto",
    proclitic: "el, los, las, del, al, sus, dr, dra, dres, dras, sra, srta, sres, dña, prof, profa",
    interrogative: /^(?:qué|cómo|cuándo|a?dónde|cuál(?:es)?|quién(?:es)?|cuánt[oa]s?)$/,
  },
  negatingPairs:
    "ausencia de, evidencia de, libre de, negativo para, negativa para, no hay, no presenta, no refiere, no tiene",
  answers: [
    "sí, no, ninguno, ninguna",
    /^(?:positiv|negativ)[oa]s?$/,
    /^(?:pres|aus)entes?$/,
    /^(?:suspendid|retirad|iniciad|reiniciad|mantenid|administrad|rechazad)[oa]s?$/,
  ],
  samples: SAMPLE_REPORTS,
  headings: {
    holder: `exploración física, exploración, examen físico, exploración neurológica, revisión por sistemas,
      anamnesis por aparatos, pruebas complementarias, exploraciones complementarias, hallazgos`,
    system: `general, estado general, constantes, constantes vitales, signos vitales, cabeza y cuello, cuello, tórax,
      auscultación cardiaca, auscultación cardíaca, auscultación pulmonar, auscultación cardiopulmonar, cardiovascular,
      respiratorio, abdomen, extremidades, miembros inferiores, piel, neurológico, analítica, hemograma, bioquímica,
      coagulación, electrocardiograma, radiografía de tórax`,
    main: `motivo de consulta, motivo de ingreso, antecedentes, antecedentes personales, antecedentes familiares,
      antecedentes médicos, antecedentes quirúrgicos, alergias, hábitos tóxicos, medicación, medicación habitual,
      tratamiento habitual, enfermedad actual, historia actual, anamnesis, evolución, evolución y comentarios,
      diagnóstico, diagnósticos, diagnóstico principal, diagnósticos secundarios, diagnóstico diferencial,
      juicio clínico, juicio diagnóstico, impresión diagnóstica, impresión, tratamiento, tratamiento al alta, plan,
      plan terapéutico, plan de actuación, recomendaciones, seguimiento, procedimiento, intervención, indicación,
      descripción macroscópica, descripción microscópica, diagnóstico anatomopatológico, información clínica,
      diagnóstico preoperatorio, diagnóstico postoperatorio, técnica quirúrgica, antecedentes obstétricos,
      técnica, comparación, resultados, conclusión, conclusiones`,
  },
  bareHeadings: true,
  litre: "l",
  closes:
    "atentamente, le saluda atentamente, cordialmente, un saludo, un cordial saludo, reciba un cordial saludo, saludos cordiales",
  greetingMark: "COLON",
  capitalAfterColon: "headings",
  commands: COMMANDS,
  ...titleRules("Dr., Dra., Dres., Dras., Sra., Srta., Sres., Dña., Prof., Profa.", "Sr., Lic."),
};
