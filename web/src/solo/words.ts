import { defineWords } from "../language/words";

export const words = defineWords({
  en: {
    learn: "How to play",
    practice: "Practise",
    check: "Check what you can feel",
    newHere: "New to this? Try it first!",
    skip: "Skip",
    close: "Close",
  },
  fr: {
    learn: "Comment jouer",
    practice: "S’entraîner",
    check: "Tester le toucher",
    newHere: "Tu découvres\u00a0? Essaie d’abord\u00a0!",
    skip: "Passer",
    close: "Fermer",
  },
  de: {
    learn: "So geht’s",
    practice: "Üben",
    check: "Fühlen testen",
    newHere: "Neu hier? Probier es aus!",
    skip: "Überspringen",
    close: "Schließen",
  },
  es: {
    learn: "Cómo se juega",
    practice: "Practicar",
    check: "Probar el tacto",
    newHere: "¿Primera vez? ¡Pruébalo!",
    skip: "Saltar",
    close: "Cerrar",
  },
  ja: {
    learn: "あそびかた",
    practice: "れんしゅう",
    check: "てざわりの チェック",
    newHere: "はじめて？ためしてみよう！",
    skip: "とばす",
    close: "とじる",
  },
});
