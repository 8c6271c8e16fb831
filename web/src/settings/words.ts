import { defineWords } from "../language/words";

export const words = defineWords({
  en: {
    settings: "Settings",
    language: "Language",
    sound: "Sound",
    speak: "Read aloud",
    speakHow: "A voice says what to do.",
    noVoice: "This device has no voice for this language.",
  },
  fr: {
    settings: "Réglages",
    language: "Langue",
    sound: "Son",
    speak: "Lire à voix haute",
    speakHow: "Une voix dit quoi faire.",
    noVoice: "Cet appareil n’a pas de voix pour cette langue.",
  },
  de: {
    settings: "Einstellungen",
    language: "Sprache",
    sound: "Ton",
    speak: "Vorlesen",
    speakHow: "Eine Stimme sagt, was zu tun ist.",
    noVoice: "Dieses Gerät hat keine Stimme für diese Sprache.",
  },
  es: {
    settings: "Ajustes",
    language: "Idioma",
    sound: "Sonido",
    speak: "Leer en voz alta",
    speakHow: "Una voz dice qué hacer.",
    noVoice: "Este dispositivo no tiene voz para este idioma.",
  },
  ja: {
    settings: "せってい",
    language: "ことば",
    sound: "おと",
    speak: "よみあげ",
    speakHow: "することを こえで おしえるよ。",
    noVoice: "この たんまつには にほんごの こえが ないよ。",
  },
});
