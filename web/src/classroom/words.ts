import { defineWords } from "../language/words";

export const words = defineWords({
  en: {
    title: "Tables for a class",
    how: "Each table gets its own code and these settings. You take no seat: the first child to join a table starts its game.",
    tables: "Tables",
    fewer: "Fewer tables",
    more: "More tables",
    seats: (seats: number) => `Seats for up to ${seats}`,
    open: "Open the tables",
    table: (number: number) => `Table ${number}`,
    watch: "Watch",
    gone: "This table has been tidied away.",
    print: "Print",
    addTable: "One more table",
    startOver: "New tables",
    lasting: (code: string, names: string) =>
      `A code works until it has been unused for ${code}. A table’s names and games are deleted after ${names} without use.`,
    ordinary: (time: string) =>
      `A table that is unused for ${time} can be deleted, with its code, names and games.`,
  },
  fr: {
    title: "Tables pour une classe",
    how: "Chaque table a son code et ces réglages. Vous ne jouez pas\u00a0: le premier enfant arrivé à une table lance sa partie.",
    tables: "Tables",
    fewer: "Moins de tables",
    more: "Plus de tables",
    seats: (seats) => `Jusqu’à ${seats} places`,
    open: "Ouvrir les tables",
    table: (number) => `Table ${number}`,
    watch: "Regarder",
    gone: "Cette table a été rangée.",
    print: "Imprimer",
    addTable: "Une table de plus",
    startOver: "Nouvelles tables",
    lasting: (code, names) =>
      `Un code reste valable jusqu’à ${code} sans utilisation. Les noms et les parties d’une table sont supprimés après ${names} sans utilisation.`,
    ordinary: (time) =>
      `Après ${time} sans utilisation, une table peut être supprimée, avec son code, ses noms et ses parties.`,
  },
  de: {
    title: "Tische für eine Klasse",
    how: "Jeder Tisch bekommt einen eigenen Code und diese Einstellungen. Sie spielen nicht mit: Das erste Kind am Tisch startet das Spiel.",
    tables: "Tische",
    fewer: "Weniger Tische",
    more: "Mehr Tische",
    seats: (seats) => `Bis zu ${seats} Plätze`,
    open: "Tische öffnen",
    table: (number) => `Tisch ${number}`,
    watch: "Zuschauen",
    gone: "Dieser Tisch wurde aufgeräumt.",
    print: "Drucken",
    addTable: "Noch ein Tisch",
    startOver: "Neue Tische",
    lasting: (code, names) =>
      `Ein Code gilt, bis er ${code} lang unbenutzt war. Namen und Spiele werden gelöscht, wenn ein Tisch ${names} lang unbenutzt war.`,
    ordinary: (time) =>
      `Ein Tisch, der ${time} lang unbenutzt war, kann samt Code, Namen und Spielen gelöscht werden.`,
  },
  es: {
    title: "Mesas para una clase",
    how: "Cada mesa tiene su código y estos ajustes. Usted no juega: quien llegue primero a una mesa empieza su partida.",
    tables: "Mesas",
    fewer: "Menos mesas",
    more: "Más mesas",
    seats: (seats) => `Hasta ${seats} sitios`,
    open: "Abrir las mesas",
    table: (number) => `Mesa ${number}`,
    watch: "Mirar",
    gone: "Esta mesa ya se ha borrado.",
    print: "Imprimir",
    addTable: "Otra mesa",
    startOver: "Mesas nuevas",
    lasting: (code, names) =>
      `Un código solo caduca tras ${code} sin usarse. Los nombres y las partidas de una mesa se borran tras ${names} sin uso.`,
    ordinary: (time) =>
      `Tras ${time} sin usarse, una mesa puede borrarse, con su código, nombres y partidas.`,
  },
  ja: {
    title: "クラスの テーブル",
    how: "テーブルごとにコードを作り、同じ設定にします。先生は席につきません。最初に入った子がゲームを始めます。",
    tables: "テーブルの数",
    fewer: "減らす",
    more: "増やす",
    seats: (seats) => `最大${seats}人`,
    open: "テーブルを開く",
    table: (number) => `テーブル ${number}`,
    watch: "見る",
    gone: "このテーブルは削除されました。",
    print: "印刷",
    addTable: "テーブルを追加",
    startOver: "作り直す",
    lasting: (code, names) =>
      `コードは、使われないまま${code}たつまで有効です。名前とゲームは、${names}使われないと削除されます。`,
    ordinary: (time) =>
      `${time}使われなかったテーブルは、コード・名前・ゲームごと削除されることがあります。`,
  },
});
