/** Model-written reports of several kinds. */
export const SAMPLE_REPORTS: readonly string[] = [
  `Motif de consultation : toux et fièvre depuis trois jours.

Antécédents : hypertension, hypothyroïdie et asthme. Elle n'a pas d'allergie connue.

Examen clinique : la patiente est consciente, orientée et eupnéique. Il existe des crépitants de la base droite. L'abdomen est souple, dépressible et indolore.

Conduite à tenir : nous débutons l'amoxicilline et la radiographie sera refaite dans six semaines. Si elle ne va pas mieux vendredi, elle reviendra aux urgences.`,
  `Sous anesthésie générale, le patient est installé en décubitus dorsal. Une incision oblique est pratiquée dans l'aine gauche. Le sac herniaire est repéré, ouvert puis lié. Ensuite, une prothèse est fixée. La plaie est lavée et fermée plan par plan. Le patient a bien supporté l'intervention.`,
  `Technique : coupes axiales de l'abdomen après injection de produit de contraste.

Résultats : le foie, la rate et le pancréas sont normaux. Il existe un calcul de 4 mm dans l'uretère distal droit, avec une discrète dilatation en amont. Il n'y a pas d'épanchement.

Conclusion : lithiase urétérale droite.`,
];
