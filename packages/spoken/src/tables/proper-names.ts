/** Eponyms and trade names that have a hyphen, as they are written. */
export const PROPER_NAMES: string = `
Adson-Brown Army-Navy Bard-Parker Crowe-Davis Gardner-Wells Jackson-Pratt Swan-Ganz Passy-Muir Nezhat-Dorsey Ivor-Lewis
Carter-Thomason Kocher-Langenbeck Smith-Petersen Caldwell-Luc Blalock-Taussig Heineke-Mikulicz Sengstaken-Blakemore
Carpentier-Edwards Roux-en-Y Mallory-Weiss Epstein-Barr Guillain-Barre Wolff-Parkinson-White Charcot-Marie-Tooth
Ehlers-Danlos Stevens-Johnson Henoch-Schonlein Fitz-Hugh-Curtis Hippel-Lindau Shy-Drager Arnold-Chiari Dandy-Walker
Budd-Chiari Zollinger-Ellison Peutz-Jeghers Creutzfeldt-Jakob Lambert-Eaton Lennox-Gastaut Sturge-Weber Prader-Willi
Churg-Strauss Li-Fraumeni Osgood-Schlatter Legg-Calve-Perthes Hill-Sachs Salter-Harris Cheyne-Stokes Dix-Hallpike
Reed-Sternberg Ziehl-Neelsen Kleihauer-Betke Cockcroft-Gault Bender-Gestalt Delis-Kaplan Woodcock-Johnson Stanford-Binet
Accu-Chek Accu-Cheks Band-Aid Kool-Aid Steri-Strip Steri-Strips Gore-Tex Port-A-Cath Pleur-evac Angio-Seal Hem-o-lok
Ray-Tec Weck-Cel Tono-Pen Ortho-Glass Lap-Band K-Dur Klor-Con Micro-K Os-Cal Mag-Ox Nephro-Vite Lac-Hydrin Lacri-Lube
Peri-Colace Pepto-Bismol Alka-Seltzer Solu-Medrol Solu-Cortef Depo-Medrol Depo-Provera Neo-Synephrine Tri-Cyclen Retin-A
Toprol-XL Darvocet-N
`;
