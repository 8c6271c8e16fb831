import { defineWords } from "../language/words";

export const words = defineWords({
  en: {
    invite: "Invite",
    scanToJoin: "Scan to join",
    orType: (address: string) => `or type this code at ${address}`,
    qrOf: (address: string) => `QR code of ${address}`,
    link: "Link",
    copy: "Copy link",
    copied: "Copied! Send it to a friend.",
  },
  fr: {
    invite: "Inviter",
    scanToJoin: "Scanne pour jouer",
    orType: (address) => `ou tape ce code sur ${address}`,
    qrOf: (address) => `Code QR de ${address}`,
    link: "Lien",
    copy: "Copier le lien",
    copied: "Copié\u00a0! Envoie-le à un ami.",
  },
  de: {
    invite: "Einladen",
    scanToJoin: "Scannen und mitspielen",
    orType: (address) => `oder Code eintippen auf ${address}`,
    qrOf: (address) => `QR-Code für ${address}`,
    link: "Link",
    copy: "Link kopieren",
    copied: "Kopiert! Schick ihn weiter.",
  },
  es: {
    invite: "Invitar",
    scanToJoin: "Escanea para jugar",
    orType: (address) => `o escribe este código en ${address}`,
    qrOf: (address) => `Código QR de ${address}`,
    link: "Enlace",
    copy: "Copiar enlace",
    copied: "¡Copiado! Envíalo a un amigo.",
  },
  ja: {
    invite: "さそう",
    scanToJoin: "よみとって さんか",
    orType: (address) => `または ${address} で コードを いれてね`,
    qrOf: (address) => `${address} の QRコード`,
    link: "リンク",
    copy: "リンクを コピー",
    copied: "コピーしたよ！おくってね。",
  },
});
