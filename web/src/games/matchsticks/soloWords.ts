import { defineWords } from "../../language/words";

export const soloWords = defineWords({
  en: {
    you: "You",
    friend: "Robot",
    cards: (cards: number) => `Cards: ${cards}`,
    fastest: (time: string) => `Fastest card: ${time}`,
  },
  fr: {
    you: "Toi",
    friend: "Robot",
    cards: (cards) => `Cartes : ${cards}`,
    fastest: (time) => `Carte la plus rapide : ${time}`,
  },
  de: {
    you: "Du",
    friend: "Roboter",
    cards: (cards) => `Karten: ${cards}`,
    fastest: (time) => `Schnellste Karte: ${time}`,
  },
  es: {
    you: "Tú",
    friend: "Robot",
    cards: (cards) => `Cartas: ${cards}`,
    fastest: (time) => `Carta más rápida: ${time}`,
  },
  ja: {
    you: "きみ",
    friend: "ロボット",
    cards: (cards) => `カード：${cards}まい`,
    fastest: (time) => `いちばん はやい カード：${time}`,
  },
});
