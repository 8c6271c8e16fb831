import { defineWords } from "../language/words";

export const words = defineWords({
  en: {
    playHere: "Play here",
    tryAgain: "Try again",
    goIn: "Go to the room",
    reload: "Load again",
    home: "Home",
    notLoaded: "The game did not load",
    slowAnswer: "Still waiting for an answer…",
  },
  fr: {
    playHere: "Jouer ici",
    tryAgain: "Réessayer",
    goIn: "Aller au salon",
    reload: "Recharger",
    home: "Accueil",
    notLoaded: "Le jeu ne s’est pas chargé",
    slowAnswer: "On attend toujours la réponse…",
  },
  de: {
    playHere: "Hier spielen",
    tryAgain: "Noch mal versuchen",
    goIn: "Zum Raum",
    reload: "Neu laden",
    home: "Startseite",
    notLoaded: "Das Spiel wurde nicht geladen",
    slowAnswer: "Noch keine Antwort…",
  },
  es: {
    playHere: "Jugar aquí",
    tryAgain: "Reintentar",
    goIn: "Ir a la sala",
    reload: "Volver a cargar",
    home: "Inicio",
    notLoaded: "El juego no se ha cargado",
    slowAnswer: "Seguimos esperando respuesta…",
  },
  ja: {
    playHere: "ここで あそぶ",
    tryAgain: "もういちど",
    goIn: "へやへ いく",
    reload: "よみこみなおす",
    home: "ホーム",
    notLoaded: "ゲームを よみこめなかったよ",
    slowAnswer: "へんじを まっているよ…",
  },
});
