/** Model-written reports of several kinds. */
export const SAMPLE_REPORTS: readonly string[] = [
  `Motivo de consulta: Tos y fiebre de tres días.

Antecedentes personales: Hipertensión, hipotiroidismo y asma. No tiene alergias conocidas.

Exploración física: Está consciente, orientada y eupneica. Se auscultan crepitantes en la base derecha. El abdomen es blando, depresible e indoloro.

Plan: Se inicia amoxicilina y se repetirá la radiografía en seis semanas. Si no mejora antes del viernes, volverá a urgencias.`,
  `Bajo anestesia general, se coloca al paciente en decúbito supino. Se practica una incisión oblicua en la ingle izquierda y se identifica el saco herniario, que se abre y se liga. A continuación, se fija una malla. La herida se lava y se cierra por planos. El paciente tolera bien el procedimiento.`,
  `Técnica: Se realizan cortes axiales del abdomen tras la administración de contraste.

Hallazgos: El hígado, el bazo y el páncreas son normales. Hay un cálculo de 4 mm en el uréter distal derecho, con leve dilatación de la vía. No se observa líquido libre.

Conclusión: Litiasis ureteral derecha.`,
];
