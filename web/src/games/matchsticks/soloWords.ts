import { defineWords } from "../../language/words";

export const soloWords = defineWords({
  en: {
    you: "You",
    friend: "Robot",
    learned: "You can play!",
    play: "Let's go",
    cards: (cards: number) => `Cards: ${cards}`,
    hearts: (hearts: number) => `Hearts: ${hearts}`,
    fastest: (time: string) => `Fastest card: ${time}`,
  },
  fr: {
    you: "Toi",
    friend: "Robot",
    learned: "Tu sais jouer !",
    play: "C’est parti",
    cards: (cards) => `Cartes : ${cards}`,
    hearts: (hearts) => `Cœurs : ${hearts}`,
    fastest: (time) => `Carte la plus rapide : ${time}`,
  },
  de: {
    you: "Du",
    friend: "Roboter",
    learned: "Du kannst es!",
    play: "Los geht’s",
    cards: (cards) => `Karten: ${cards}`,
    hearts: (hearts) => `Herzen: ${hearts}`,
    fastest: (time) => `Schnellste Karte: ${time}`,
  },
  es: {
    you: "Tú",
    friend: "Robot",
    learned: "¡Ya sabes jugar!",
    play: "¡Vamos!",
    cards: (cards) => `Cartas: ${cards}`,
    hearts: (hearts) => `Corazones: ${hearts}`,
    fastest: (time) => `Carta más rápida: ${time}`,
  },
  ja: {
    you: "きみ",
    friend: "ロボット",
    learned: "もう あそべるよ！",
    play: "はじめよう",
    cards: (cards) => `カード：${cards}まい`,
    hearts: (hearts) => `ハート：${hearts}こ`,
    fastest: (time) => `いちばん はやい カード：${time}`,
  },
});
